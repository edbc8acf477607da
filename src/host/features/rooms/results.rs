//! What comes of a room's hands: each member's answers, and a group's points and its result.

use std::collections::HashMap;
use std::sync::Arc;

use super::room::Room;
use super::view::leaders;
use super::{RoomEvent, class, game_of};
use crate::game::{Ending, Game, Outcome, Points};
use crate::host::announcement::{Announcement, Notice};
use crate::host::features::play::MOST_UNDELIVERED;
use crate::host::games::Games;
use crate::ids::{Player, PlayerId, RoomCode};
use crate::puzzle::Hand;
use crate::store::{EarlierGame, EarlierSolves, MemberSolve, Result, StoredGame, Task, Txn};
use crate::time::{Day, Moment, millis};

/// The games before its latest whose files a room keeps.
const MOST_EARLIER_GAMES: usize = 20;
/// Members whose solves one job moves to an earlier game.
const PUT_AWAY_AT_ONCE: usize = 10;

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
    class::take_attendance(games.txn, room);
    if let Some(group) = room.record.group {
        let solves = outcome.end.solves().iter().filter(|one| room.is_of_its_group(one.player.id));
        let points =
            solves.map(|solve| (solve.player.id, solve.points.unwrap_or_default().0.into()));
        games.txn.leave(None, Task::AddPoints { group: group.chat, at: games.now }, points);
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
    let racers = game.players.iter().filter(|part| room.is_of_its_group(part.player.id));
    let racers = racers.map(|part| (part.player.id, (Some(part.points) == best).into()));
    games.txn.leave(None, Task::CountRace { group: group.chat }, racers);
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

/// Before a new game: the last becomes an earlier one, if any of its hands closed. Its solves move
/// there a step at a time, and this says whether all have.
pub(super) fn put_away(txn: &mut Txn, room: &mut Room, now: Moment) -> Result<bool> {
    // A class's marks are read from the seats.
    if room.record.class.map_or(Ok(false), |class| txn.has_chores(class.id))? {
        return Ok(false);
    }
    let (code, number, day) = (room.record.code, latest_number(room), room.record.active.day());
    let hands = std::mem::take(room.record.hands_mut());
    if !hands.is_empty() {
        let last_seat = room.all_members().map(|member| member.seat).max().unwrap_or_default();
        room.record.earlier.push(EarlierGame::new(number, day, last_seat, hands));
    }
    if room.record.earlier.len() > MOST_EARLIER_GAMES {
        let oldest = room.record.earlier.remove(0).number.into();
        let members = room.all_members().map(|member| (member.player, oldest));
        txn.leave(None, Task::DeleteEarlierSolves { room: code }, members);
    }
    room.record.active = now;
    let last = room.record.earlier.last().map(|game| game.number);
    let players = room.all_members().filter(|member| member.attended || !member.solves.is_empty());
    let players: Vec<_> = players.map(|member| member.player).take(PUT_AWAY_AT_ONCE + 1).collect();
    for &player in players.iter().take(PUT_AWAY_AT_ONCE) {
        let Some(member) = room.member_mut(player) else { continue };
        member.attended = false;
        let solves = std::mem::take(&mut member.solves);
        if let Some(game) = last.filter(|_| !solves.is_empty()) {
            txn.put(&EarlierSolves { room: code, game, player, solves })?;
        }
    }
    Ok(players.len() <= PUT_AWAY_AT_ONCE)
}

/// With no `number`, of the last game in which a hand has closed.
pub(super) fn send(games: &mut Games, number: Option<u32>) -> Result<()> {
    let Some(room) = &games.venue.room else { return Ok(()) };
    let announce = |results: RoomResults| Announcement::Room(RoomEvent::Results(results.into()));
    let earlier = match (number, room.record.earlier.last()) {
        (Some(number), _) => room.record.earlier.iter().find(|game| game.number == number),
        (None, Some(last)) if room.record.hands().is_empty() => Some(last),
        (None, _) => {
            games.out.announce(announce(of_latest(room, game_of(&games.venue.games))));
            return Ok(());
        }
    };
    let Some(game) = earlier.cloned() else {
        games.out.notify(Notice::new("expired"));
        return Ok(());
    };
    let members = room.members().filter(|one| one.seat <= game.last_seat && room.plays(one.player));
    let seats = members.map(|one| (one.seat, one.player, Arc::clone(&one.name))).collect();
    let code = room.record.code;
    games.read_aside(move |txn| of_earlier(txn, code, &game, seats).map(announce))
}

fn latest_number(room: &Room) -> u32 {
    room.record.earlier.last().map_or(1, |game| game.number + 1)
}

fn of_earlier(
    txn: &Txn,
    room: RoomCode,
    game: &EarlierGame,
    mut seats: Vec<(u32, PlayerId, Arc<str>)>,
) -> Result<RoomResults> {
    let solves = txn.earlier_solves(room, game.number)?;
    let mut solves: HashMap<_, _> =
        solves.into_iter().map(|one| (one.player, one.solves)).collect();
    seats.sort();
    let row = |(_, player, name)| row(name, solves.remove(&player).unwrap_or_default());
    let mut players: Vec<_> = seats.into_iter().map(row).collect();
    players.sort_by_key(|(_, points, _)| std::cmp::Reverse(*points));
    Ok(RoomResults { day: game.day, number: game.number, hands: game.hands().into(), players })
}

fn row(name: Arc<str>, solves: Vec<MemberSolve>) -> (Arc<str>, Points, Vec<MemberSolve>) {
    (name, Points(solves.iter().map(|solve| solve.points).sum()), solves)
}

fn of_latest(room: &Room, game: Option<&Game>) -> RoomResults {
    let part = |player| game.and_then(|game| game.players.get(player));
    let mut members: Vec<_> = room.members().filter(|member| room.plays(member.player)).collect();
    members.sort_by_key(|member| {
        let (points, reached) =
            part(member.player).map_or((Points::NONE, 0), |part| (part.points, part.reached));
        (std::cmp::Reverse(points), reached, member.seat)
    });
    let players = members
        .into_iter()
        .map(|member| row(Arc::clone(&member.name), room.closed_solves(member).to_vec()));
    RoomResults {
        number: latest_number(room),
        day: room.record.active.day(),
        hands: room.record.hands().into(),
        players: players.collect(),
    }
}
