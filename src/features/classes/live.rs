//! A class's room: who may come in, and its games as columns of the gradebook.

use std::time::Duration;

use super::access::{Role, belongs_to, role_in, row_of};
use super::pupil_records::{Go, Mark, Pupil};
use super::records::Work;
use super::{MOST_WORK, Task, queue};
use crate::features::rooms;
use crate::features::rooms::{Member, Room, RoomRecord};
use crate::features::sets::{Attempt, Set};
use crate::game::{
    Deal, ExtraTime, Format, HandEnd, HandResult, HandResults, Options, Outcome, SetId,
};
use crate::host::{Games, Job, Served, refuse};
use crate::ids::{ClassId, GameId, Player, PlayerId, RoomCode, VenueId, WorkId};
use crate::puzzle::Puzzle;
use crate::store::{Result, Txn};
use crate::text::Notice;
use crate::time::Moment;

const CLASS_ONLY: Notice = Notice::new("room-class-only");

/// A pupil has the roster's name. It is asked anew each time, since the class may have lost them.
pub fn admit(games: &mut Games, player: &mut Player) -> Served {
    let Some((class, room)) =
        games.venue.parts.get::<Room>().and_then(|room| Some((room.record.class?, room)))
    else {
        return Ok(());
    };
    match role_in(games.txn, class.id, player.id)? {
        Some(Role::Teacher(mut class)) if !class.archived => {
            if games.txn.get::<RoomRecord>(room.record.code)?.is_none() {
                class.room = Some(room.record.code);
                games.txn.put(&class)?;
            }
            let room = games.venue.parts.get_mut::<Room>();
            if let Some(room) = room.filter(|room| !room.record.is_host(player.id)) {
                room.record.other_hosts.push(player.id);
            }
            find_host(games)
        }
        Some(Role::Pupil(_, pupil)) if !room.record.is_host(player.id) => {
            player.name = pupil.name;
            let extra = extra_time_at_seat(games.txn, class.id, room, player.id)?;
            let room = games.venue.parts.get_mut::<Room>();
            room.map(|room| room.deadlines.given.insert(player.id, extra));
        }
        _ => return Err(CLASS_ONLY.into()),
    }
    Ok(())
}

/// The most that any pupil at the player's device has.
fn extra_time_at_seat(
    txn: &Txn,
    class: ClassId,
    room: &Room,
    player: PlayerId,
) -> Result<ExtraTime> {
    let sharers = room.member(player).into_iter().flat_map(|member| &member.shared_with);
    let rows = sharers.filter_map(|one| Some(txn.get::<Pupil>((class, one.pupil?))));
    let rows = Result::<Vec<_>>::from_iter(rows.chain([row_of(txn, class, player)]))?;
    Ok(rows.iter().flatten().map(|row| row.extra_time).max().unwrap_or_default())
}

/// The marks of a seat go to whoever has it.
pub fn may_hand_over(games: &Games, from: PlayerId, to: PlayerId) -> Served {
    let Some(class) = games.venue.parts.get::<Room>().and_then(|room| room.record.class) else {
        return Ok(());
    };
    match row_of(games.txn, class.id, to)? {
        Some(row) if row.accounts.iter().any(|account| account.player == from) => Ok(()),
        _ => refuse("room-another-pupil"),
    }
}

/// After a change to a class. Its rooms close if it is archived or deleted, and else lose those of
/// `players` whom it has lost, and give the others the extra time that they now have.
pub fn follow_class(job: &mut Job, class: ClassId, players: &[PlayerId]) -> Result<()> {
    let is_active = job.txn.class(class)?.is_some_and(|class| !class.archived);
    let mut gone = Vec::new();
    for &player in players {
        gone.extend((!belongs_to(job.txn, class, player)?).then_some(player));
    }
    let follow = |games: &mut Games| {
        if let Some(room) = games.venue.parts.get_mut::<Room>() {
            room.keep_sharers(games.out, |pupil| {
                games.txn.get::<Pupil>((class, pupil)).is_ok_and(|row| row.is_some())
            });
        }
        if !is_active {
            return rooms::close(games);
        }
        gone.iter().try_for_each(|player| rooms::unseat(games, *player, CLASS_ONLY))?;
        find_host(games);
        if let Some(room) = games.venue.parts.get_mut::<Room>() {
            let may_change =
                |one: &&Member| players.contains(&one.player) || !one.shared_with.is_empty();
            let extra = |one: &Member| {
                Ok((one.player, extra_time_at_seat(games.txn, class, room, one.player)?))
            };
            let extra_times =
                Result::<Vec<_>>::from_iter(room.members().filter(may_change).map(extra))?;
            room.follow_extra_times(&extra_times);
        }
        Ok(())
    };
    RoomRecord::codes_of_class(job.txn, class)?
        .into_iter()
        .try_for_each(|room| job.enter(VenueId::Room(room), follow))
}

pub fn follow_holds(job: &mut Job, class: ClassId) -> Result<()> {
    let rooms = RoomRecord::codes_of_class(job.txn, class)?;
    rooms.into_iter().try_for_each(|room| job.enter(VenueId::Room(room), rooms::follow_holds))
}

/// A room that has lost its teacher goes to the next of its hosts.
fn find_host(games: &mut Games) {
    let record = games.venue.parts.get_mut::<Room>().map(|room| &mut room.record);
    if let Some(record) = record.filter(|record| record.host == Player::NOBODY)
        && let Some(heir) = record.other_hosts.pop()
    {
        (record.maker, record.host, record.host_plays) = (heir, heir, false);
    }
}

/// A rush's hands close only as it ends, so its column begins once anybody is past the first.
pub fn begin_rush_s_column(games: &mut Games) -> Result<()> {
    let rush = games.here().filter(|game| game.is_shared_rush());
    let rush = rush.and_then(|game| Some((game.id, game.hands_rushed().first()?.hand())));
    match games.venue.parts.get_mut::<Room>().zip(rush) {
        Some((room, (game, first))) if room.record.column.is_none_or(|column| column.0 != game) => {
            record(games.txn, room, game, &[first], games.now)
        }
        _ => Ok(()),
    }
}

/// If the teacher broke off the `last` hand before anybody had it, it is nobody's miss.
pub fn record_closed(
    txn: &mut Txn,
    room: &mut Room,
    game: GameId,
    last: Option<&Outcome>,
    now: Moment,
) -> Result<()> {
    let mut hands = room.record.hands().to_vec();
    hands.pop_if(|_| last.is_some_and(|last| matches!(last.end, HandEnd::Stopped)));
    record(txn, room, game, &hands, now)
}

/// The hands are a column of the gradebook, once any pupil has been there.
fn record(
    txn: &mut Txn,
    room: &mut Room,
    game: GameId,
    hands: &[Puzzle],
    now: Moment,
) -> Result<()> {
    let class = room.record.class.map(|class| txn.class(class.id)).transpose()?.flatten();
    let Some(mut class) = class else { return Ok(()) };
    // A pupil whom the teacher has sent out of the room keeps what they had solved.
    let players = room.all_members().filter(|one| room.has_played(one));
    let players = Vec::from_iter(players.map(|member| member.player));
    let id = match room.record.column {
        Some((marked, id)) if marked == game => id,
        _ => {
            let mut rows = players.iter().map(|player| row_of(txn, class.id, *player));
            let has_a_pupil = rows.find_map(Result::transpose).transpose()?.is_some();
            if !has_a_pupil || hands.is_empty() || class.work.len() >= MOST_WORK {
                return Ok(());
            }
            let mut work = Work::new(WorkId(class.next_number()), now);
            let Options { format, clock, .. } = room.record.options();
            (work.hands, work.live, work.begun) = (0, true, true);
            work.raced = format != Format::Together;
            work.clock = clock.filter(|_| !work.raced);
            let id = work.id;
            class.work.push(work);
            id
        }
    };
    // A column that the teacher has deleted stays so.
    let Some(work) = class
        .work_mut(id)
        .filter(|work| work.hands < hands.len() as u32 || work.raced && !hands.is_empty())
    else {
        return Ok(());
    };
    work.hands = hands.len() as u32;
    let deals = hands.iter().map(|hand| Deal::of(*hand, &mut rand::rng())).collect();
    txn.put(&Set::new(SetId::Work(class.id, id), None, now, Options::default(), deals))?;
    let task = Task::MarkLive { class: class.id, work: id, room: room.record.code, at: now };
    txn.leave(Some(queue(class.id)), task, players.into_iter().map(|player| (player, 0)));
    room.record.column = Some((game, id));
    txn.put(&class)
}

pub fn mark(
    txn: &mut Txn,
    class: ClassId,
    work: WorkId,
    room: RoomCode,
    by: PlayerId,
    at: Moment,
) -> Result<()> {
    let id = SetId::Work(class, work);
    let pupil = row_of(txn, class, by)?;
    let (Some(pupil), Some(set), Some(seat)) =
        (pupil, txn.get::<Set>(id)?, txn.get::<Member>((room, by))?)
    else {
        return Ok(());
    };
    let results = live_results(&Vec::from_iter(set.hands()), &seat);
    let go = if seat.shared_with.is_empty() { Go::Done } else { Go::Team };
    let mark = Mark { work, by, go, at, solved: results.solved(), help: results.help() };
    give(txn, pupil, mark, &results)?;
    for sharer in seat.shared_with.iter().filter_map(|one| one.pupil) {
        let Some(pupil) = txn.get::<Pupil>((class, sharer))? else { continue };
        let by = pupil.players().next().unwrap_or(Player::NOBODY);
        give(txn, pupil, Mark { by, ..mark }, &results)?;
    }
    Ok(())
}

/// One who is there twice has the better mark, and of two that are level their own.
fn give(txn: &mut Txn, mut pupil: Pupil, mark: Mark, results: &HandResults) -> Result<()> {
    let worth = |mark: Mark| (mark.solved, mark.go == Go::Done);
    match pupil.mark(mark.work) {
        Some(other) if worth(other) > worth(mark) => return Ok(()),
        Some(other) if other.by != mark.by => txn.delete_answers(pupil.class, other)?,
        _ => {}
    }
    pupil.set_mark(mark);
    txn.put(&pupil)?;
    // One who has never come in has no account to keep the answers under.
    if mark.by != Player::NOBODY {
        txn.put(&Attempt::new(
            mark.by,
            SetId::Work(pupil.class, mark.work),
            results,
            true,
            mark.at,
        ))?;
    }
    Ok(())
}

fn live_results(hands: &[Puzzle], Member { solves, wrong, .. }: &Member) -> HandResults {
    let result = |(hand, number): (&Puzzle, u32)| {
        let solve = solves.iter().find(|solve| solve.hand == number);
        let wrong =
            Vec::from_iter(wrong.iter().filter(|one| one.0 == number).map(|one| one.1.clone()));
        HandResult {
            hand: *hand,
            answer: solve.map(|solve| solve.sum.clone()),
            ways: None,
            tries: u32::from(solve.is_some()) + wrong.len() as u32,
            hints: solve.map_or(0, |solve| solve.hints),
            wrong,
            time: Duration::from_millis(solve.map_or(0, |solve| solve.ms)),
            is_held: false,
        }
    };
    HandResults(hands.iter().zip(1..).map(result).collect())
}
