//! What an operator decides about a player: a ban, lifting it, releasing held play, or nothing.

mod cases;

pub use cases::{CaseList, CaseView, Evidence, Subject, game_ended, open_case};

use super::Action;
use super::duels::{self, fair_play};
use crate::game::SetId;
use crate::host::announcement::{Announcement, Argument, Notice};
use crate::host::job::Job;
use crate::host::later::{SWEPT_AT_ONCE, sweep};
use crate::host::replies::{Audience, Replies};
use crate::host::settle::{enter_attempt, enter_run};
use crate::ids::PlayerId;
use crate::store::{Attempt, Ban, Board, Case, Cursor, Record, Result, Run, Task, Txn};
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
            return decide(txn, out, decision, Held::of(player), now);
        }
    }
    Ok(())
}

/// A search through a player's games, which may be many, for those that are held.
struct Held {
    player: PlayerId,
    unread: (Cursor<Run>, Cursor<Attempt>),
    runs: Vec<Run>,
    attempts: Vec<Attempt>,
}

impl Held {
    fn of(player: PlayerId) -> Self {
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

fn decide(
    txn: &mut Txn,
    out: &mut Replies,
    decision: Decision,
    mut held: Held,
    now: Moment,
) -> Result<()> {
    if decision == Decision::Release && !held.read_on(txn)? {
        out.later(move |games| decide(games.txn, games.out, decision, held, games.now));
        return Ok(());
    }
    let id = Argument::Text(held.player.0.to_string());
    let notice = carry_out(txn, out, decision, held, now)?;
    out.notify(notice.with("id", id));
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
            let refunded = fair_play::refund(txn, out, player, now)?;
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
            fair_play::release(txn, out, id, player, now)?;
        } else {
            enter_attempt(txn, attempt)?;
        }
    }
    Ok(!runs.is_empty() || !attempts.is_empty())
}
