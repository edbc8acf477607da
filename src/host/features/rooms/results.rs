//! What comes of a room's hands: each member's answers, and a group's points and its result.

use std::collections::HashMap;
use std::sync::Arc;

use super::room::Room;
use super::view::leaders;
use super::{class, game_of};
use crate::game::{Ending, Game, Outcome, Points};
use crate::host::features::play::MOST_UNDELIVERED;
use crate::host::games::Games;
use crate::ids::{ChatTopic, Player, PlayerId};
use crate::puzzle::Hand;
use crate::store::{EarlierGame, EarlierSolves, Member, MemberSolve, Result, StoredGame, Txn};
use crate::time::{Day, Moment, millis};

/// The games before its latest whose files a room keeps.
const MOST_EARLIER_GAMES: usize = 20;

/// All that the host's file has.
#[derive(Debug)]
pub struct RoomResults {
    pub day: Day,
    /// Which of the room's games it was, from 1.
    pub number: u32,
    pub hands: Vec<Hand>,
    /// Best first.
    pub players: Vec<(Arc<str>, Points, Vec<MemberSolve>)>,
}

/// Notes an answer to the open hand.
pub fn solved(room: &mut Room, outcome: &Outcome) {
    let hand = room.record.hands().len() as u32 + 1;
    for solve in outcome.end.solves() {
        let Some(member) = room.member_mut(solve.player.id) else { continue };
        let (sum, points) = (solve.sum.clone().unwrap_or_default(), solve.points);
        let (ms, points) = (millis(solve.time), points.unwrap_or_default().0);
        member.solves.push(MemberSolve { hand, sum, ms, points });
    }
}

pub fn hand_closed(games: &mut Games, outcome: &Outcome) -> Result<()> {
    let Some(room) = &mut games.venue.room else { return Ok(()) };
    room.record.hands_mut().push(outcome.hand);
    room.record.active = games.now;
    class::take_attendance(room);
    for solve in outcome.end.solves() {
        let (player, points) = (solve.player.id, solve.points.unwrap_or_default().0);
        if let Some(group) = group_of(room, player) {
            games.txn.add_group_points(group.chat, player, points, games.now)?;
        }
    }
    Ok(())
}

/// A group's room counts as a race there, and the group is told its leaders. A class's is marked.
pub fn game_ended(games: &mut Games) -> Result<()> {
    let (Some(room), Some(game)) = (&games.venue.room, game_of(&games.venue.games)) else {
        return Ok(());
    };
    class::record(games.txn, room, game, games.now)?;
    let was_played = game.players.iter().next().is_some();
    let Some(group) = room.record.group.filter(|_| was_played) else { return Ok(()) };
    let leaders = leaders(room, game);
    let best = leaders.first().map(|score| score.points);
    for part in game.players.iter().filter(|part| group_of(room, part.player.id).is_some()) {
        games.txn.update_player(&part.player, |record| {
            record.count_race(group.chat, Some(part.points) == best)
        })?;
    }
    let (players, ended) =
        (game.players.only(&leaders), Some(Ending { at: games.now, outcome: None }));
    let result = Game { players, ended, dealer: Player::nobody(), ..game.clone() };
    games.out.then(move |job| {
        job.enter(group.chat.into(), |games| {
            // A room can end faster than a group takes messages, and must leave it room to race.
            if games.venue.undelivered().count() >= MOST_UNDELIVERED / 2 {
                return Ok(());
            }
            let id = result.id;
            games.venue.add(StoredGame::new(result, group.topic));
            games.announce_result(id)
        })
    });
    Ok(())
}

/// Before a new game: the last becomes an earlier one, if any of its hands closed.
pub(super) fn put_away(txn: &mut Txn, room: &mut Room, now: Moment) -> Result<()> {
    let (code, number, day) = (room.record.code, latest_number(room), room.record.active.day());
    let hands = std::mem::take(room.record.hands_mut());
    let is_kept = !hands.is_empty();
    if is_kept {
        let last_seat = room.all_members().map(|member| member.seat).max().unwrap_or_default();
        room.record.earlier.push(EarlierGame::new(number, day, last_seat, hands));
    }
    if room.record.earlier.len() > MOST_EARLIER_GAMES {
        txn.delete_earlier_game(code, room.record.earlier.remove(0).number)?;
    }
    room.record.active = now;
    let players = room.all_members().filter(|member| member.attended || !member.solves.is_empty());
    for player in players.map(|member| member.player).collect::<Vec<_>>() {
        let Some(member) = room.member_mut(player) else { continue };
        member.attended = false;
        let solves = std::mem::take(&mut member.solves);
        if is_kept && !solves.is_empty() {
            txn.put(&EarlierSolves { room: code, game: number, player, solves })?;
        }
    }
    Ok(())
}

/// With no `number`, of the last game in which a hand has closed. `None` if it is not kept.
pub(super) fn of(
    txn: &Txn,
    room: &Room,
    game: Option<&Game>,
    number: Option<u32>,
) -> Result<Option<RoomResults>> {
    let earlier = match (number, room.record.earlier.last()) {
        (Some(number), _) => room.record.earlier.iter().find(|game| game.number == number),
        (None, Some(last)) if room.record.hands().is_empty() => Some(last),
        (None, _) => return Ok(Some(of_latest(room, game))),
    };
    earlier.map(|game| of_earlier(txn, room, game)).transpose()
}

fn latest_number(room: &Room) -> u32 {
    room.record.earlier.last().map_or(1, |game| game.number + 1)
}

fn of_earlier(txn: &Txn, room: &Room, game: &EarlierGame) -> Result<RoomResults> {
    let solves = txn.earlier_solves(room.record.code, game.number)?;
    let mut solves: HashMap<_, _> =
        solves.into_iter().map(|one| (one.player, one.solves)).collect();
    let members = room.members().filter(|one| one.seat <= game.last_seat && room.plays(one.player));
    let mut members: Vec<_> = members.collect();
    members.sort_by_key(|member| member.seat);
    let row = |member: &Member| row(member, solves.remove(&member.player).unwrap_or_default());
    let mut players: Vec<_> = members.into_iter().map(row).collect();
    players.sort_by_key(|(_, points, _)| std::cmp::Reverse(*points));
    Ok(RoomResults { day: game.day, number: game.number, hands: game.hands().into(), players })
}

fn row(member: &Member, solves: Vec<MemberSolve>) -> (Arc<str>, Points, Vec<MemberSolve>) {
    (Arc::clone(&member.name), Points(solves.iter().map(|solve| solve.points).sum()), solves)
}

fn of_latest(room: &Room, game: Option<&Game>) -> RoomResults {
    let part = |player| game.and_then(|game| game.players.get(player));
    let mut members: Vec<_> = room.members().filter(|member| room.plays(member.player)).collect();
    members.sort_by_key(|member| {
        let (points, reached) =
            part(member.player).map_or((Points::NONE, 0), |part| (part.points, part.reached));
        (std::cmp::Reverse(points), reached, member.seat)
    });
    let players =
        members.into_iter().map(|member| row(member, room.closed_solves(member).to_vec()));
    RoomResults {
        number: latest_number(room),
        day: room.record.active.day(),
        hands: room.record.hands().into(),
        players: players.collect(),
    }
}

/// The group on whose board a member's points go.
fn group_of(room: &Room, player: PlayerId) -> Option<ChatTopic> {
    room.record.group.filter(|_| room.is_of_its_group(player))
}
