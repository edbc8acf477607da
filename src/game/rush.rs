//! A rush: one clock for all the hands. It runs only while a hand is before its player.
//!
//! Where many play, the game's one round is that clock, and each has their own place in its list.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::drawing::Deal;
use super::effect::{Closing, Effect, HandEnd, Miss, Outcome, Remark, Solve, To};
use super::event::Move;
use super::rules::Format;
use super::source::HandSource;
use super::state::{Context, Game};
use super::units::{Clock, Points};
use crate::ids::{Player, PlayerId};
use crate::puzzle::{Finding, read};
use crate::time::millis;

pub const RUSH_CLOCK: Clock = Clock::new(3 * 60).expect("three minutes are in range");
pub const RUSH_SKIP: Duration = Duration::from_secs(10);
/// With less than this left, no hand is dealt.
pub(super) const TOO_LITTLE: Duration = Duration::from_secs(1);

/// One player's way through a rush of many. Stored as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pace {
    /// The hands that they have solved or skipped.
    done: u32,
    skips: u32,
    /// How far into the rush their present hand came.
    since_ms: u64,
}

impl Game {
    pub fn is_shared_rush(&self) -> bool {
        self.rules.format == Format::Rush && !self.rules.is_solo()
    }

    /// The hand that a player is at, with its number. In a rush of many they may have had them all.
    pub fn hand_of(&self, player: PlayerId) -> Option<(u32, Deal)> {
        match &self.source {
            HandSource::Fixed(deals) if self.is_shared_rush() => {
                let done = self.pace_of(player).done;
                Some((done + 1, *deals.get(done as usize)?))
            }
            _ => Some((self.round.number, self.round.deal)),
        }
    }

    /// Those of a rush of many that anybody has solved or skipped.
    pub fn hands_rushed(&self) -> &[Deal] {
        let HandSource::Fixed(deals) = &self.source else { return &[] };
        let furthest = self.players.iter().map(|one| one.pace.done).max().unwrap_or(0);
        &deals[..deals.len().min(furthest as usize)]
    }

    /// By how much a player's skips end their rush before the others'.
    pub fn time_lost(&self, player: PlayerId) -> Duration {
        RUSH_SKIP * self.pace_of(player).skips
    }

    fn pace_of(&self, player: PlayerId) -> Pace {
        self.players.get(player).map(|one| one.pace).unwrap_or_default()
    }

    pub(super) fn move_at_own_pace(
        &mut self,
        player: &Player,
        number: u32,
        action: Move,
        cx: &mut Context,
    ) {
        let own = self.hand_of(player.id).filter(|own| own.0 == number && !self.round.face_down);
        let Some(hand) = own.map(|(_, deal)| deal.hand()) else {
            return cx.tell(player, To::Screen, Remark::Stale);
        };
        let sum = match action {
            Move::Skip => None,
            Move::Answer(text) => match read(hand, &text).finding {
                Finding::Right(_) if (cx.looked_up)(player.id, hand) => {
                    return cx.tell(player, To::Screen, Remark::LookedUp);
                }
                Finding::Right(sum) => Some(sum.to_string()),
                finding => return self.wrong(player, Miss::Sum(finding), To::Screen, cx),
            },
            _ => return cx.tell(player, To::Screen, Remark::Stale),
        };
        let now_ms = millis(self.time_taken(&self.round, None, cx));
        let pace = &mut self.players.enter(player).pace;
        let time = Duration::from_millis(now_ms.saturating_sub(pace.since_ms));
        *pace =
            Pace { done: number, skips: pace.skips + u32::from(sum.is_none()), since_ms: now_ms };
        if sum.is_some() {
            let (points, well_timed) = (Some(Points::prize(0)), !self.round.disturbed);
            self.players.credit(player, points);
            let solve = Solve { player: player.clone(), sum, time, well_timed, points };
            let outcome = Outcome { hand, end: HandEnd::Solved(vec![solve]), is_held: false };
            cx.report(Effect::Solved(outcome, Closing { number, lasted: time, is_review: false }));
        }
    }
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
