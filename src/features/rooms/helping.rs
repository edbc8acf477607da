//! What keeps everyone at work on an open hand: hints, further ways for those who have it, and the
//! host's list of those who have not.

use std::sync::Arc;

use serde::Serialize;

use super::seats::seated;
use super::views::tell_seat;
use super::{NO_SUCH_ROOM, Room, game_of};
use crate::game::{Price, hint_for};
use crate::host::{Asker, Games, Served, View, held_hands, refuse};
use crate::ids::{GameId, PlayerId};
use crate::puzzle::{Finding, Puzzle, read, solve};
use crate::text::{Notice, Worded};

const STALE: Notice = Notice::new("stale");

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct RoomHint {
    text: Worded,
}

/// Those who are there, and have not solved the open hand.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct StillAtIt {
    names: Vec<Arc<str>>,
}

fn open_hand(games: &mut Games, player: PlayerId, id: GameId, number: u32) -> Served<Puzzle> {
    if !seated(games, player)?.plays(player) {
        return refuse("host-does-not-play");
    }
    let game = games.here().filter(|game| game.id == id && !game.round.face_down);
    let own = game.and_then(|game| game.hand_of(player)).filter(|own| own.0 == number);
    Ok(own.ok_or(STALE)?.1.hand())
}

pub fn hint(games: &mut Games, asker: &Asker, game: GameId, number: u32) -> Served {
    let hand = open_hand(games, asker.player.id, game, number)?;
    let is_held = hand.is_among(&held_hands(games.txn, games.venue.id, games.now)?)
        || hand.is_among(&games.look(asker).held_hands()?);
    let room = games.venue.parts.get_mut::<Room>().filter(|room| room.record.hints && !is_held);
    let member = room.and_then(|room| room.member_mut(asker.player.id));
    let member = member.ok_or(Notice::new("room-no-hints"))?;
    let count = (member.hints_for(game, number) + 1).min(2);
    member.hinted = Some((game, number, count));

    let look = games.look(asker);
    let words = look.words();
    let text = words.worded(words.hint(hint_for(solve(hand).first(), count), Price::Free));
    games.out.show(View::on_page(RoomHint { text }));
    Ok(())
}

/// It brings no points.
pub fn another_way(
    games: &mut Games,
    player: PlayerId,
    game: GameId,
    number: u32,
    sum: &str,
) -> Served {
    let hand = open_hand(games, player, game, number)?;
    let solutions = solve(hand);
    let way_of = |sum: &str| {
        let Finding::Right(sum) = read(hand, sum).finding else { return None };
        Some((solutions.iter().position(|one| one.is_same_as(&sum))?, sum.to_string()))
    };
    let (way, sum) = way_of(sum).ok_or(Notice::new("room-no-way"))?;
    let room = games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?;
    let solve = room.member_mut(player).and_then(|member| member.solves.last_mut());
    let solve = solve.filter(|solve| solve.hand == number).ok_or(STALE)?;
    let is_this_way = |known: &String| way_of(known).is_some_and(|(known, _)| known == way);
    if is_this_way(&solve.sum) || solve.other_ways.iter().any(is_this_way) {
        return refuse("room-same-way");
    }
    solve.other_ways.push(sum);
    tell_seat(games.out, room, game_of(&games.venue.games), player);
    Ok(())
}

pub fn still_at_it(games: &mut Games) -> Served {
    let is_open = games.here().is_some_and(|game| !game.round.face_down || game.round.paused);
    let room = games.venue.parts.get::<Room>().filter(|_| is_open).ok_or(STALE)?;
    let trying = room.members().filter(|member| room.presence.trying.contains(&member.player));
    let mut names = Vec::from_iter(trying.map(|member| member.name.clone()));
    names.sort_unstable();
    games.out.show(View::on_page(StillAtIt { names }));
    Ok(())
}
