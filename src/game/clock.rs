//! When a hand's clock starts, and when it may run out.

use std::time::Duration;

use super::effect::{HandEnd, ShowReason};
use super::event::{HeardUpTo, ShowReport};
use super::knockout::GATHERING;
use super::round::{Phase, Round, Start};
use super::rules::{Format, NextHand, Scoring};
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
            _ if self.round.face_down => {
                self.gathers_until().or(self.turns_over_at()).or(self.is_left_at())
            }
            // A later timeout can be taken back, but the end of a game cannot.
            _ if self.ends_on_a_timeout() => Some(self.round.deadline()? + self.round.lag),
            _ => self.round.deadline(),
        }
    }

    /// When a hand that waits face down is turned over by itself.
    pub fn turns_over_at(&self) -> Option<Moment> {
        let NextHand::Waits(Some(wait)) = self.rules.next_hand else { return None };
        let Round { face_down, on_hold, phase, started, .. } = self.round;
        (face_down && !on_hold && phase == Phase::Running).then(|| started.at + wait)
    }

    /// When the player of a hand that waits face down is taken to have left.
    fn is_left_at(&self) -> Option<Moment> {
        let absence = self.rules.longest_absence()?;
        (self.round.phase == Phase::Running).then(|| self.round.started.at + absence)
    }

    fn ends_on_a_timeout(&self) -> bool {
        let last_life = self.lives_left().is_some_and(|lives| lives.left == 1);
        let is_last = self.options.hands.is_some_and(|hands| self.round.number >= hands);
        !self.round.in_window() && (last_life || is_last || self.rules.format == Format::Rush)
    }

    /// Stops the clock of a game whose players may not have been heard, or may not see the hand.
    pub fn interrupt(&mut self) {
        self.round.phase = Phase::Interrupted;
        self.round.disturbed = true;
    }

    pub(super) fn resume(&mut self, cx: &mut Context) {
        self.round.started = Start::local(cx.now);
        self.round.disturbed = true;
        self.show(ShowReason::Asked, cx);
    }

    pub(super) fn shown(&mut self, report: ShowReport, cx: &mut Context) {
        if report.show_id != self.show_id() || self.round.phase != Phase::Dealt {
            return;
        }
        if let Some(timed_out) = &mut self.timed_out {
            timed_out.announced = timed_out.announced.or(report.stamp);
        }
        let (is_gathering, round) = (self.is_gathering(), &mut self.round);
        round.phase = Phase::Running;
        round.started =
            Start { at: cx.now, second: report.stamp.map(|stamp| stamp.second), shown: true };
        round.lag = report.lag;
        round.disturbed |= report.retried;
        if round.opened.is_none() && !round.disturbed {
            round.unseen_until = round.unseen_until.max(Some(cx.now - report.took));
        }
        if !round.face_down || is_gathering {
            round.opened = round.opened.or(report.stamp);
        }
        self.read_held(cx);
    }

    /// Before a move that could close a hand that is not yet reported as shown: the right answers that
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

    pub(super) fn heard(&mut self, hearing: HeardUpTo, cx: &mut Context) {
        let Some(deadline) = self.waits_until().filter(|due| *due <= hearing.until) else { return };
        let held = std::mem::take(&mut self.round.held);
        // Taps carry no date and expire, so after an outage nobody can say what was in time.
        let cut_off = hearing.recovered > self.round.started.at || cx.now > deadline + HEALTHY_LAG;
        if cut_off {
            self.round.disturbed = true;
            if self.round.in_window() && self.rules.scoring == Scoring::Everyone {
                self.round.allowed = Some(SCORING_WINDOW);
            } else if self.is_gathering() {
                self.round.allowed = Some(GATHERING);
            } else if !self.round.paused && self.rules.format != Format::Rush {
                let clock = self.hand_clock();
                self.round.allowed = clock.map(|clock| clock.duration() + self.round.overtime);
            }
            self.carry_time_over(cx);
            // No clock starts until its player is known to be back.
            if cx.at_table && self.options.clock.is_some() && !self.round.face_down {
                (self.round.face_down, self.round.paused) = (true, true);
            }
            self.show(ShowReason::Again, cx);
            self.repeat_hint(cx);
        } else if self.is_gathering() {
            self.begin_knockout(cx);
        } else if self.round.face_down && self.rules.longest_absence().is_some() {
            self.abandon(cx);
        } else if self.round.face_down {
            self.turn_over(cx);
        } else {
            self.give_up(HandEnd::TimedOut, cx);
        }
        for message in held {
            self.read(message, cx);
        }
    }
}
