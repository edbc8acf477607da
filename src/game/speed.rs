//! Telling play that no person can do.
//!
//! A solve is timed here from when its hand began to be sent until its answer was read. The player
//! cannot have had longer, so an outage or a slow link makes nobody look quick.

use std::time::Duration;

use super::mode::SetId;
use super::rules::Destination;
use super::state::{Context, Game};
use crate::puzzle::Puzzle;

/// A run with fewer solves says too little.
const FEWEST_SOLVES: u32 = 10;
/// In this many hands, a run climbs from the easiest to the hardest.
const SOLVES_KEPT: usize = 25;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speed {
    pub solves: u32,
    /// Those that were quicker than a person's.
    pub quick: u32,
    /// A run's first solves, for an operator to look at. A set has its results.
    pub first: Vec<TimedSolve>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedSolve {
    pub hand: Puzzle,
    pub ms: u32,
}

impl Speed {
    /// Whether no person plays so: a set of so many `hands` with every one quick, or else a run
    /// whose median solve is.
    pub fn is_beyond_people(&self, hands: Option<u32>) -> bool {
        match hands {
            Some(hands) => self.quick == hands,
            None => self.solves >= FEWEST_SOLVES && self.quick > self.solves / 2,
        }
    }
}

impl Game {
    /// Whether its result is to be held off the public boards.
    pub fn is_too_fast(&self) -> bool {
        self.speed.is_beyond_people(self.options.hands)
    }

    /// Notes a solve that took `at_most` so long, if that is known.
    pub(super) fn note_speed(&mut self, hand: Puzzle, at_most: Option<Duration>, cx: &Context) {
        let is_run = match self.rules.results {
            Destination::WorldBoard if self.options.ranked => true,
            Destination::RushBoard => true,
            Destination::Set(SetId::Daily(_) | SetId::Duel(_)) => false,
            _ => return,
        };
        let speed = &mut self.speed;
        speed.solves += 1;
        let Some(time) = at_most else { return };
        speed.quick += u32::from(time < cx.hold_under);
        if is_run && speed.first.len() < SOLVES_KEPT {
            let ms = time.as_millis().try_into().unwrap_or(u32::MAX);
            speed.first.push(TimedSolve { hand, ms });
        }
    }
}
