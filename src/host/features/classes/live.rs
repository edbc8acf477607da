//! A class's live games, as columns of its gradebook.

use std::time::Duration;

use super::{MOST_WORK, row_of};
use crate::game::{Deal, HandResult, HandResults, Options, SetId};
use crate::ids::{ClassId, PlayerId, RoomCode, WorkId};
use crate::puzzle::Hand;
use crate::store::{Attempt, Class, Go, Mark, Member, MemberSolve, Result, Set, Task, Txn, Work};
use crate::time::Moment;

pub fn set_room(txn: &mut Txn, class: ClassId, room: RoomCode) -> Result<()> {
    let Some(mut class) = txn.class(class)? else { return Ok(()) };
    class.room = Some(room);
    txn.put(&class)
}

/// Gives a game of the class's room a column in the gradebook, if any pupil was in it.
/// Those who solved the most come first, so a pupil who was there twice has the better mark.
pub fn record_live(
    txn: &mut Txn,
    class: ClassId,
    options: Options,
    hands: &[Hand],
    room: RoomCode,
    players: &[PlayerId],
    now: Moment,
) -> Result<()> {
    let has_room = |class: &Class| class.work.len() < MOST_WORK;
    let Some(mut class) = txn.class(class)?.filter(|class| has_room(class) && !hands.is_empty())
    else {
        return Ok(());
    };
    let mut work = Work::new(WorkId(class.next_number()), now);
    (work.hands, work.live) = (hands.len() as u32, true);
    work.set_clock(options.clock);
    let id = SetId::Work(class.id, work.id);
    for player in players {
        work.begun = work.begun || row_of(txn, class.id, *player)?.is_some();
    }
    if !work.begun {
        return Ok(());
    }
    let deals = hands.iter().map(|hand| Deal::of(*hand, &mut rand::rng())).collect();
    txn.put(&Set::new(id, None, now, Options::default(), deals))?;
    let task = Task::MarkLive { class: class.id, work: work.id, room, at: now };
    txn.leave(Some(class.id), task, players.iter().map(|player| (*player, 0)));
    class.work.push(work);
    txn.put(&class)
}

pub fn mark_live(
    txn: &mut Txn,
    class: ClassId,
    work: WorkId,
    room: RoomCode,
    by: PlayerId,
    at: Moment,
) -> Result<()> {
    let id = SetId::Work(class, work);
    let pupil = row_of(txn, class, by)?.filter(|pupil| pupil.mark(work).is_none());
    let (Some(mut pupil), Some(set), Some(seat)) =
        (pupil, txn.get::<Set>(id)?, txn.get::<Member>((room, by))?)
    else {
        return Ok(());
    };
    let results = live_results(&Vec::from_iter(set.hands()), &seat.solves);
    pupil.set_mark(Mark { work, by, go: Go::Done, at, solved: results.solved() });
    txn.put(&pupil)?;
    txn.put(&Attempt::new(by, id, &results, true, at))
}

fn live_results(hands: &[Hand], solves: &[MemberSolve]) -> HandResults {
    let result = |(hand, number): (&Hand, u32)| {
        let solve = solves.iter().find(|solve| solve.hand == number);
        HandResult {
            hand: *hand,
            answer: solve.map(|solve| solve.sum.clone()),
            tries: solve.is_some().into(),
            hints: 0,
            time: Duration::from_millis(solve.map_or(0, |solve| solve.ms)),
            is_held: false,
        }
    };
    HandResults(hands.iter().zip(1..).map(result).collect())
}
