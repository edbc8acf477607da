//! What comes of a room's hands: each member's answers, and a group's points and its result.

use super::records::{EarlierGame, EarlierSolves};
use super::standings::{leaders, places_beyond_points};
use super::{MemberSolve, Room, Task};
use crate::features::friends::befriend_racers;
use crate::features::scores::ScoreTask;
use crate::game::{Ending, Game, Outcome, Placing, Score};
use crate::host::{MOST_UNDELIVERED, Told};
use crate::ids::{GameId, Player};
use crate::store::{Result, StoredGame, Txn};
use crate::time::{Moment, millis};

/// The games before its latest whose files a room keeps.
const MOST_EARLIER_GAMES: usize = 20;
/// Members whose solves one job moves to an earlier game.
const PUT_AWAY_AT_ONCE: usize = 10;

/// Notes an answer to the open hand.
pub fn solved(room: &mut Room, game: GameId, hand: u32, outcome: &Outcome) {
    for solve in outcome.end.solves() {
        let extra_time = room.deadlines.given.get(&solve.player.id).copied().unwrap_or_default();
        let Some(member) = room.member_mut(solve.player.id) else { continue };
        let (sum, points) = (solve.sum.clone().unwrap_or_default(), solve.points);
        let (ms, points) = (millis(solve.time), points.unwrap_or_default().0);
        let hints = member.hints_for(game, hand);
        member.solves.push(MemberSolve {
            hand,
            sum,
            ms,
            points,
            hints,
            extra_time,
            other_ways: Vec::new(),
        });
    }
}

pub fn hand_closed(told: &mut Told, outcome: &Outcome) {
    let Some(room) = told.parts.get_mut::<Room>() else { return };
    room.record.hands_mut().push(outcome.hand);
    room.record.active = told.now;

    if let Some(group) = room.record.group {
        let solves = outcome.end.solves().iter().filter(|one| room.is_of_its_group(one.player.id));
        let points =
            solves.map(|solve| (solve.player.id, solve.points.unwrap_or_default().0.into()));
        told.txn.leave(None, Task::AddPoints { group: group.chat, at: told.now }, points);
    }
}

/// A rush's hands all close as it ends.
pub fn close_rush(told: &mut Told) {
    let rush = Some(told.game).filter(|game| game.is_shared_rush());
    if let Some((room, game)) = told.parts.get_mut::<Room>().zip(rush) {
        *room.record.hands_mut() = game.hands_rushed().iter().map(|deal| deal.hand()).collect();
        room.record.active = told.now;
    }
}

/// A group's room counts as a race there, and the group is told its leaders.
pub fn game_ended(told: &mut Told) -> Result<()> {
    let (Some(room), game) = (told.parts.get::<Room>(), told.game) else {
        return Ok(());
    };
    // Pupils have not chosen one another, and are promised that their play stays private.
    if room.record.class.is_none() && room.record.contest.is_none() {
        befriend_racers(told.txn, game)?;
    }
    let was_played = game.players.iter().next().is_some();
    let Some(group) = room.record.group.filter(|_| was_played) else { return Ok(()) };
    let score = |Placing { player, points, .. }| Score { player, points };
    let leaders = Vec::from_iter(leaders(room, game).into_iter().map(score));
    let best = leaders.first().map(|score| score.points);
    let racers = game.players.iter().filter(|part| room.is_of_its_group(part.player.id));
    let best = best.filter(|_| racers.clone().nth(1).is_some());
    let racers = racers.map(|part| (part.player.id, (Some(part.points) == best).into()));
    told.txn.leave(None, ScoreTask::CountRace { group: group.chat }, racers);
    let (players, ended) =
        (game.players.only(&leaders), Some(Ending { at: told.now, outcome: None }));
    let result = Game { players, ended, dealer: Player::nobody(), ..game.clone() };
    told.out.then(move |job| {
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
pub(super) fn put_away(
    txn: &mut Txn,
    room: &mut Room,
    game: Option<&Game>,
    now: Moment,
) -> Result<bool> {
    // Attendance and a class's marks are about the seats as they are.
    if room.record.queue().map_or(Ok(false), |queue| txn.has_chores(queue))? {
        return Ok(false);
    }
    let (code, number, day) =
        (room.record.code, room.record.latest_number(), room.record.active.day());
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
    let players = room.all_members().filter(|one| one.took_part() || !one.wrong.is_empty());
    let places = places_beyond_points(room, game);
    let players: Vec<_> = players.map(|member| member.player).take(PUT_AWAY_AT_ONCE + 1).collect();
    for &player in players.iter().take(PUT_AWAY_AT_ONCE) {
        let Some(member) = room.member_mut(player) else { continue };
        (member.attended, member.wrong) = Default::default();
        let solves = std::mem::take(&mut member.solves);
        let side = std::mem::take(&mut member.side);
        if let Some(game) = last.filter(|_| !solves.is_empty() || side.team.is_some()) {
            txn.put(&EarlierSolves {
                room: code,
                game,
                player,
                solves,
                side,
                place: places.get(&player).copied(),
            })?;
        }
    }
    Ok(players.len() <= PUT_AWAY_AT_ONCE)
}
