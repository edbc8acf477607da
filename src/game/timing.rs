//! How long a hand took its player. Neither a slow bot nor an outage adds to it or takes from it.

use std::time::Duration;

use super::effect::Effect;
use super::round::{Round, Start};
use super::rules::{Destination, Format, Rules, Tally};
use super::rush::TOO_LITTLE;
use super::state::{Context, Game};
use crate::ids::Stamp;
use crate::time::Moment;

/// A hand with no clock counts as at most this long: its player went away.
const LONGEST_THINK: Duration = Duration::from_secs(30 * 60);

impl Game {
    /// Whether a hand is open whose time decides a rank, or goes into a room's file.
    pub fn is_being_timed(&self) -> bool {
        let Rules { tally, results, format, .. } = self.rules;
        (tally == Tally::SolvesAndTime || format == Format::Rush || results == Destination::Room)
            && !self.round.face_down
    }

    /// Keeps the time that the open hand had had by `at`, and counts none since.
    pub fn stop_timing(&mut self, at: Moment) {
        if self.is_being_timed() && self.round.started.shown {
            let Round { started, allowed, .. } = self.round;
            self.keep_time(at.since(started.at).min(allowed.unwrap_or(LONGEST_THINK)), at);
        }
    }

    /// A rush's hand does not get the time back.
    fn keep_time(&mut self, spent: Duration, now: Moment) {
        let round = &mut self.round;
        (round.spent, round.started) = (round.spent + spent, Start::local(now));
        if self.rules.format == Format::Rush {
            round.allowed = round.allowed.map(|left| left.saturating_sub(spent).max(TOO_LITTLE));
        }
    }

    /// The time on `round` up to a message, or with no stamp up to now.
    ///
    /// A tap has no date, so after an outage only bounds are known: the time in which the bot
    /// could hear, and all of it. The player's own pace in the set decides between them.
    pub(super) fn time_taken(&self, round: &Round, stamp: Option<Stamp>, cx: &Context) -> Duration {
        let dated = stamp.and_then(|stamp| round.time_by_date(stamp, cx.now));
        let (latest, unheard) = dated.map_or_else(|| self.time_heard(cx), |t| (t, Duration::ZERO));
        let least = round.spent + latest.min(round.allowed.unwrap_or(LONGEST_THINK));
        let time = self.hands.pace().clamp(least, least + round.unheard + unheard);
        if round.allowed.is_some() { time } else { time.min(LONGEST_THINK) }
    }

    /// Before the hand is shown again: keeps the time that it has had.
    pub(super) fn carry_time_over(&mut self, cx: &Context) {
        if self.is_being_timed() && self.round.started.shown {
            let (heard, unheard) = self.time_heard(cx);
            self.round.unheard += unheard;
            self.keep_time(heard, cx.now);
        }
    }

    /// Stops counting the time of a game that has no deadline.
    pub(super) fn pause(&mut self, cx: &mut Context) {
        self.carry_time_over(cx);
        cx.report(Effect::Paused);
    }

    /// The time since the latest showing in which the bot could hear, and the rest of it.
    fn time_heard(&self, cx: &Context) -> (Duration, Duration) {
        let since = self.round.started.at;
        let unheard =
            if self.is_being_timed() { (cx.unheard_since)(since) } else { Duration::ZERO };
        (cx.now.since(since).saturating_sub(unheard), unheard)
    }
}

impl Round {
    /// Our own clock is finer, and Telegram's whole seconds keep it honest.
    fn time_by_date(&self, stamp: Stamp, now: Moment) -> Option<Duration> {
        let dated = stamp.second - self.started.second?;
        let bound = |seconds: i64| Duration::from_secs(seconds.max(0).unsigned_abs());
        Some(now.since(self.started.at).clamp(bound(dated - 1), bound(dated + 1)))
    }
}
