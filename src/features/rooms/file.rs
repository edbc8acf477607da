//! A room's game as a file: a row for each player, and three columns for each hand.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::records::{EarlierGame, Side};
use super::standings::places_beyond_points;
use super::{MemberSolve, NO_SUCH_ROOM, Room, game_of};
use crate::game::Points;
use crate::host::{Games, Served, View};
use crate::ids::RoomCode;
use crate::puzzle::Puzzle;
use crate::text::{Field, FileKind, Notice, Words};

/// A player's name, their place if the points do not say, their solves, and their side.
type Row = (Arc<str>, Option<usize>, Vec<MemberSolve>, Side);

/// With no `number`, of the last game in which a hand has closed.
pub fn send(games: &mut Games, number: Option<u32>, kind: FileKind) -> Served {
    let room = games.venue.parts.get::<Room>().ok_or(NO_SUCH_ROOM)?;
    let (record, code, game) = (&room.record, room.record.code, game_of(&games.venue.games));
    let earlier = match number {
        Some(number) => Some(
            record
                .earlier
                .iter()
                .find(|game| game.number == number)
                .ok_or(Notice::new("expired"))?,
        ),
        None => record.earlier.last().filter(|_| record.hands().is_empty()),
    };
    let mut members = Vec::from_iter(room.members().filter(|member| room.plays(member.player)));
    games.out.answer.read = Some(match earlier.cloned() {
        Some(game) => {
            members.retain(|member| member.seat <= game.last_seat);
            members.sort_by_key(|member| member.seat);
            let seats = Vec::from_iter(members.iter().map(|one| (one.player, one.name.clone())));
            Arc::new(move |look| {
                let mut solves: HashMap<_, _> = look
                    .txn
                    .earlier_solves(code, game.number)?
                    .into_iter()
                    .map(|one| (one.player, (one.place, one.solves, one.side)))
                    .collect();
                let rows = seats.iter().map(|(player, name)| {
                    let (place, solves, side) = solves.remove(player).unwrap_or_default();
                    (name.clone(), place, solves, side)
                });
                write(look.words(), kind, code, &game, rows.collect())
            })
        }
        None => {
            members.sort_by_key(|member| {
                let part = game.and_then(|game| game.players.get(member.player));
                let (points, reached) =
                    part.map_or((Points::NONE, 0), |it| (it.points, it.reached));
                (Reverse(points), reached, member.seat)
            });
            let places = places_beyond_points(room, game);
            let rows = Vec::from_iter(members.iter().map(|one| {
                (
                    one.name.clone(),
                    places.get(&one.player).copied(),
                    room.closed_solves(one).to_vec(),
                    one.side.clone(),
                )
            }));
            let game = EarlierGame::new(
                record.latest_number(),
                record.active.day(),
                0,
                record.hands().into(),
            );
            Arc::new(move |look| write(look.words(), kind, code, &game, rows.clone()))
        }
    });
    Ok(())
}

fn write(
    words: Words,
    kind: FileKind,
    room: RoomCode,
    game: &EarlierGame,
    mut rows: Vec<Row>,
) -> Served<View> {
    let points = |solves: &[MemberSolve]| Points(solves.iter().map(|solve| solve.points).sum());
    let standing = |(_, place, solves, _): &Row| place.ok_or(Reverse(points(solves)));
    rows.sort_by_cached_key(standing);
    let has_teams = rows.iter().any(|(.., side)| side.team.is_some());
    let mut player = vec!["csv-rank", "csv-name", "csv-points", "csv-solved"];
    player.extend(has_teams.then_some("csv-team"));
    let mut file = words.file_with_heading(
        kind,
        &player,
        &["csv-cards", "csv-answer", "csv-hand-seconds"],
        game.hands().len(),
    )?;
    for ((name, _, solves, side), rank) in
        rows.iter().zip(crate::game::places(rows.iter().map(standing)))
    {
        let hand = |(hand, number): (&Puzzle, u32)| {
            let solve = solves.iter().find(|solve| solve.hand == number);
            let (sum, seconds) = solve
                .map(|solve| {
                    (solve.sum.clone().into(), Field::Seconds(Duration::from_millis(solve.ms)))
                })
                .unwrap_or_default();
            [hand.to_string().into(), sum, seconds]
        };
        for name in [name].into_iter().chain(&side.with) {
            let player = [
                Field::Number(rank as u64),
                name.to_string().into(),
                points(solves).0.into(),
                Field::Number(solves.len() as u64),
            ];
            let team = side.team.map(|team| Field::Number(team.0.into())).unwrap_or_default();
            let hands = game.hands().iter().zip(1..).flat_map(hand);
            file.row(player.into_iter().chain(has_teams.then_some(team)).chain(hands))?;
        }
    }
    let number = if game.number > 1 { format!("-{}", game.number) } else { String::new() };
    View::file(format!("make24-{}-{room}{number}", game.day), file)
}
