//! When a hand's clock starts, and when it may run out.

use std::time::Duration;

use super::event::{Hearing, Receipt};
use super::happening::{Fate, Occasion};
use super::round::{Phase, Start};
use super::scoring::SCORING_WINDOW;
use super::state::{Context, Game};
use crate::time::Moment;

/// On a healthy link an overdue hand is judged within this time. Any longer was an outage.
const HEALTHY_LAG: Duration = Duration::from_secs(4);

impl Game {
    /// The moment up to which the bot must hear before this game goes on by itself.
    pub fn waits_until(&self) -> Option<Moment> {
        match self.round.phase {
            Phase::Interrupted => Some(Moment::default()),
            _ => self.round.deadline(),
        }
    }

    /// Stops the clock of a game whose players may not have been heard, or may not see the hand.
    pub fn interrupt(&mut self) {
        self.round.phase = Phase::Interrupted;
        self.round.disturbed = true;
    }

    /// Stops counting the time of a game that has no deadline.
    pub fn put_aside(&mut self, now: Moment) {
        self.round.spent = self.round.elapsed(None, now);
    }

    pub(super) fn resume(&mut self, cx: &mut Context) {
        self.round.started = Start::local(cx.now);
        self.round.disturbed = true;
        self.show(Occasion::Asked, cx);
    }

    pub(super) fn shown(&mut self, receipt: Receipt, cx: &mut Context) {
        if receipt.showing != self.showing() || self.round.phase != Phase::Dealt {
            return;
        }
        let round = &mut self.round;
        round.phase = Phase::Running;
        round.started = Start { at: cx.now, second: receipt.stamp.second };
        round.disturbed |= receipt.retried;
        if !round.covered {
            round.opened.get_or_insert(receipt.stamp);
        }
        self.read_held(cx);
    }

    /// Before a move that could close a hand whose receipt has not come: the right answers that
    /// wait for it came first, and show by themselves that the hand was seen.
    pub(super) fn catch_up(&mut self, cx: &mut Context) {
        if self.round.opened.is_some() || self.round.held.is_empty() {
            return;
        }
        self.round.disturbed = true;
        self.read_held(cx);
    }

    fn read_held(&mut self, cx: &mut Context) {
        for message in std::mem::take(&mut self.round.held) {
            self.read(message, cx);
        }
    }

    pub(super) fn heard(&mut self, hearing: Hearing, cx: &mut Context) {
        let Some(deadline) = self.waits_until().filter(|due| *due <= hearing.until) else { return };
        let held = std::mem::take(&mut self.round.held);
        // Taps carry no date and expire, so after an outage nobody can say what was in time.
        let cut_off = hearing.recovered > self.round.started.at || cx.now > deadline + HEALTHY_LAG;
        if cut_off {
            self.round.disturbed = true;
            if self.round.in_window() {
                self.round.allowed = Some(SCORING_WINDOW);
            }
            self.show(Occasion::Again, cx);
            self.repeat_hint(cx);
        } else {
            self.give_up(Fate::TimedOut, cx);
        }
        for message in held {
            self.read(message, cx);
        }
    }
}
