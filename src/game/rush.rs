//! A rush: one clock for all the hands. It runs only while a hand is before its player.

use std::time::Duration;

use super::effect::HandEnd;
use super::state::Game;
use super::units::Clock;

pub const RUSH_CLOCK: Clock = Clock::new(3 * 60).expect("three minutes are in range");
pub const RUSH_SKIP: Duration = Duration::from_secs(10);
/// With less than this left, no hand is dealt.
pub(super) const TOO_LITTLE: Duration = Duration::from_secs(1);

impl Game {
    /// As a hand closes: the time for the next, or `None` if the rush is over.
    pub(super) fn spend_time(&mut self, end: &HandEnd, lasted: Duration) -> Option<Duration> {
        let left = self.round.allowed?.saturating_sub(lasted.saturating_sub(self.round.spent));
        let left = match end {
            HandEnd::Solved(solves) => {
                if solves.iter().any(|solve| solve.points.is_some()) {
                    self.last_solve = self.options.clock?.duration().saturating_sub(left);
                }
                left
            }
            HandEnd::Skipped => left.saturating_sub(RUSH_SKIP),
            _ => Duration::ZERO,
        };
        (left >= TOO_LITTLE).then_some(left)
    }
}
