//! What an operator decides about a player: a ban, lifting it, releasing held play, or nothing.

mod cases;

pub use cases::{CaseList, CaseView, Evidence, Subject, game_ended, open_case};

use super::Action;
use super::duels::{self, fair_play};
use crate::game::SetId;
use crate::host::announcement::{Announcement, Argument, Notice};
use crate::host::job::Job;
use crate::host::later::sweep;
use crate::host::replies::{Audience, Replies};
use crate::host::settle::{enter_attempt, enter_run};
use crate::ids::PlayerId;
use crate::store::{Attempt, Ban, Board, Case, Cursor, Result, Task, Txn};
use crate::time::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModerationRequest {
    List,
    /// With no player, the id could not be read.
    Decide(Decision, Option<PlayerId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Ban,
    Unban,
    /// Puts all that is held on the boards.
    Release,
    /// Closes the case, and leaves the boards as they are.
    Dismiss,
}

impl Decision {
    /// A command for it, from the words after the command's name.
    pub fn read(self, id: &str) -> Action {
        Action::Moderate(ModerationRequest::Decide(self, id.parse().ok().map(PlayerId)))
    }
}

pub(super) fn serve(
    txn: &mut Txn,
    out: &mut Replies,
    request: ModerationRequest,
    now: Moment,
) -> Result<()> {
    // A tap leaves its list as it is, or a second tap would fall on whoever had moved up.
    let is_tap = out.tapped().is_some();
    match request {
        ModerationRequest::List => out.show(cases::list(txn)?),
        ModerationRequest::Decide(_, None) => out.notify(Notice::new("usage-ban")),
        // Another operator may have decided otherwise since the list was sent.
        ModerationRequest::Decide(_, Some(player))
            if is_tap && txn.get::<Case>(player)?.is_none() =>
        {
            out.notify(Notice::new("case-closed"))
        }
        ModerationRequest::Decide(decision, Some(player)) => {
            let notice = decide(txn, out, decision, player, now)?;
            out.notify(notice.with("id", Argument::Text(player.0.to_string())));
        }
    }
    Ok(())
}

fn decide(
    txn: &mut Txn,
    out: &mut Replies,
    decision: Decision,
    player: PlayerId,
    now: Moment,
) -> Result<Notice> {
    let notice = match decision {
        Decision::Ban => {
            ban(txn, player, now)?;
            let refunded = fair_play::refund(txn, out, player, now)?;
            Notice::new("banned").with("refunded", Argument::Number(refunded as u64))
        }
        Decision::Unban => return unban(txn, out, player, now).map(|()| Notice::new("unbanned")),
        Decision::Release if txn.get::<Ban>(player)?.is_some() => {
            return Ok(Notice::new("release-banned"));
        }
        Decision::Release => {
            if !release(txn, out, player, now)? {
                return Ok(Notice::new("nothing-held"));
            }
            let news = Announcement::Notice(None, Notice::new("released-yours"));
            out.tell(Audience::ChatOf(player), news);
            Notice::new("released")
        }
        Decision::Dismiss => Notice::new("dismissed"),
    };
    txn.delete::<Case>(player);
    Ok(notice)
}

fn ban(txn: &mut Txn, player: PlayerId, now: Moment) -> Result<()> {
    txn.put(&Ban { player })?;
    duels::leave_queue(txn, player, now)?;
    let boards = txn.boards_of(player)?.into_iter().filter(|board| board.is_worldwide());
    // Those that anyone can see now go at once, and those of days and weeks past after them.
    let (today, week) = (now.day(), Some(now.day().monday()));
    let daily = Board::of_attempts(player, SetId::Daily(today));
    let shown = [Board::of_runs(player, None), Board::of_runs(player, week), daily, Board::Rating];
    let (shown, past): (Vec<_>, Vec<_>) = boards.partition(|board| shown.contains(board));
    txn.leave(None, Task::TakeOffBoard, past.iter().map(|_| (player, 0)));
    shown.into_iter().try_for_each(|board| txn.unplace(board, player))
}

fn unban(txn: &mut Txn, out: &mut Replies, player: PlayerId, now: Moment) -> Result<()> {
    txn.delete::<Ban>(player);
    duels::ratings::review_standing(txn, player, now)?;
    let enter = |job: &mut Job, (): &mut (), run| enter_run(job.txn, &run);
    out.then(move |job| sweep(job, Cursor::of(player), (), enter, |_, ()| Ok(())));
    let daily = txn.get::<Attempt>((player, SetId::Daily(now.day())))?;
    daily.map_or(Ok(()), |daily| enter_attempt(txn, &daily))
}

/// Says whether anything was held.
fn release(txn: &mut Txn, out: &mut Replies, player: PlayerId, now: Moment) -> Result<bool> {
    let (mut runs, mut attempts) = (txn.runs_of(player)?, txn.attempts_of(player)?);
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
            fair_play::release(txn, out, id, player, now)?;
        } else {
            enter_attempt(txn, attempt)?;
        }
    }
    Ok(!runs.is_empty() || !attempts.is_empty())
}
