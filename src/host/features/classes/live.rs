//! A class's live games, as columns of its gradebook.

use std::time::Duration;

use super::{MOST_WORK, row_of};
use crate::game::{Deal, HandResult, HandResults, Options, SetId};
use crate::ids::{ClassId, PlayerId, RoomCode, WorkId};
use crate::puzzle::Hand;
use crate::store::{Attempt, Class, Go, Mark, MemberSolve, Result, Set, Txn, Work};
use crate::time::Moment;

pub fn set_room(txn: &mut Txn, class: ClassId, room: RoomCode) -> Result<()> {
    let Some(mut class) = txn.class(class)? else { return Ok(()) };
    class.room = Some(room);
    txn.put(&class)
}

/// Gives a game of the class's room a column in the gradebook, if any pupil was in it.
pub fn record_live(
    txn: &mut Txn,
    class: ClassId,
    options: Options,
    hands: &[Hand],
    players: &[(PlayerId, &[MemberSolve])],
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
    let mut players = players.to_vec();
    players.sort_by_key(|(_, solves)| std::cmp::Reverse(solves.len()));
    for (by, solves) in players {
        // A pupil who was there twice has the better mark.
        let pupil = row_of(txn, class.id, by)?.filter(|pupil| pupil.mark(work.id).is_none());
        let Some(mut pupil) = pupil else { continue };
        let results = live_results(hands, solves);
        pupil.set_mark(Mark { work: work.id, by, go: Go::Done, at: now, solved: results.solved() });
        txn.put(&pupil)?;
        txn.put(&Attempt::new(by, id, &results, true, now))?;
        work.begun = true;
    }
    if !work.begun {
        return Ok(());
    }
    let deals = hands.iter().map(|hand| Deal::of(*hand, &mut rand::rng())).collect();
    txn.put(&Set::new(id, None, now, Options::default(), deals))?;
    class.work.push(work);
    txn.put(&class)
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
