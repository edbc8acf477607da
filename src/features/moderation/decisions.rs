//! What an operator decides about a player: a ban, lifting it, releasing held play, or nothing.

use super::Task;
use crate::features::duels;
use crate::features::scores::{Ban, Case, Run, enter_run};
use crate::features::sets::{Attempt, enter_attempt};
use crate::game::SetId;
use crate::host::{Asker, Job, Replies, SWEPT_AT_ONCE, Served, sweep};
use crate::ids::{PlayerId, VenueId};
use crate::store::{Board, Cursor, Record, Result, Txn};
use crate::text::{Argument, Notice};
use crate::time::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Ban,
    Unban,
    /// Puts all that is held on the boards.
    Release,
    /// Closes the case, and leaves the boards as they are.
    Dismiss,
}

/// A search through a player's games, which may be many, for those that are held.
pub struct Held {
    player: PlayerId,
    unread: (Cursor<Run>, Cursor<Attempt>),
    runs: Vec<Run>,
    attempts: Vec<Attempt>,
}

impl Held {
    pub fn of(player: PlayerId) -> Self {
        let unread = (Cursor::of(player), Cursor::of(player));
        Self { player, unread, runs: Vec::new(), attempts: Vec::new() }
    }

    /// Reads one step's worth, and says whether that was all.
    fn read_on(&mut self, txn: &Txn) -> Result<bool> {
        for _ in 0..SWEPT_AT_ONCE {
            match (self.unread.0.next(txn)?, self.unread.1.next(txn)?) {
                (None, None) => return Ok(true),
                (run, attempt) => {
                    self.runs.extend(run.filter(|run| run.held));
                    self.attempts.extend(attempt.filter(|attempt| attempt.held));
                }
            }
        }
        Ok(false)
    }
}

/// A tap leaves its list as it is, or a second tap would fall on whoever had moved up.
pub fn decide(job: &mut Job, asker: &Asker, decision: Decision, mut held: Held) -> Served {
    if decision == Decision::Release && !held.read_on(job.txn)? {
        return job.go_on(asker, move |job, asker| decide(job, asker, decision, held));
    }
    let id = Argument::Text(held.player.0.to_string());
    let notice = carry_out(job.txn, &mut job.out, decision, held, job.now)?;
    job.out.notify(notice.with("id", id));
    Ok(())
}

fn carry_out(
    txn: &mut Txn,
    out: &mut Replies,
    decision: Decision,
    held: Held,
    now: Moment,
) -> Result<Notice> {
    let player = held.player;
    let notice = match decision {
        Decision::Ban => {
            ban(txn, player, now)?;
            let refunded = duels::refund(txn, out, player, now)?;
            Notice::new("banned").with("refunded", Argument::Number(refunded as u64))
        }
        Decision::Unban => return unban(txn, out, player, now).map(|()| Notice::new("unbanned")),
        Decision::Release if txn.get::<Ban>(player)?.is_some() => {
            return Ok(Notice::new("release-banned"));
        }
        Decision::Release => {
            if !release(txn, out, held, now)? {
                return Ok(Notice::new("nothing-held"));
            }
            out.then(move |job| job.owe(VenueId::Player(player), "case:released".into()));
            Notice::new("released")
        }
        Decision::Dismiss => Notice::new("dismissed"),
    };
    txn.delete::<Case>(player)?;
    Ok(notice)
}

fn ban(txn: &mut Txn, player: PlayerId, now: Moment) -> Result<()> {
    txn.put(&Ban { player })?;
    duels::leave_queue(txn, player, now)?;
    let boards = txn.boards_of(player)?.into_iter().filter(|board| board.is_worldwide());
    // Those that anyone can see now go at once, and those of days and weeks past after them.
    let (today, week) = (now.day(), Some(now.day().monday()));
    let daily = Board::of_attempts(player, SetId::Daily(today));
    let runs = [None, week].map(|week| Board::of_runs(player, week));
    let shown = [runs[0], runs[1], daily, Board::Rating, Board::of_rushes(player)];
    let (shown, past): (Vec<_>, Vec<_>) = boards.partition(|board| shown.contains(board));
    txn.leave(None, Task::TakeOffBoard, past.iter().map(|_| (player, 0)));
    shown.into_iter().try_for_each(|board| txn.unplace(board, player))
}

fn unban(txn: &mut Txn, out: &mut Replies, player: PlayerId, now: Moment) -> Result<()> {
    txn.delete::<Ban>(player)?;
    duels::review_standing(txn, player, now)?;
    out.then(move |job| sweep(job, Cursor::of(player), |job, run| enter_run(job.txn, &run)));
    let daily = txn.get::<Attempt>((player, SetId::Daily(now.day())))?;
    daily.map_or(Ok(()), |daily| enter_attempt(txn, &daily))
}

/// Says whether anything was held.
fn release(txn: &mut Txn, out: &mut Replies, held: Held, now: Moment) -> Result<bool> {
    // Each is read again, since its player may have erased it during the search.
    let (player, mut runs, mut attempts) = (held.player, Vec::new(), Vec::new());
    for run in held.runs {
        runs.extend(txn.get::<Run>(run.id())?);
    }
    for attempt in held.attempts {
        attempts.extend(txn.get::<Attempt>(attempt.id())?);
    }
    runs.retain_mut(|run| std::mem::take(&mut run.held));
    attempts.retain_mut(|attempt| std::mem::take(&mut attempt.held));
    for run in &runs {
        txn.put(run)?;
        enter_run(txn, run)?;
    }
    attempts.sort_by_key(|attempt| attempt.at);
    for attempt in &attempts {
        if let SetId::Duel(id) = attempt.set {
            txn.put(attempt)?;
            duels::release(txn, out, id, player, now)?;
        } else {
            enter_attempt(txn, attempt)?;
        }
    }
    Ok(!runs.is_empty() || !attempts.is_empty())
}
