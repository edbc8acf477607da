//! Where a game's hands come from.

use std::collections::VecDeque;

use rand::RngCore;

use super::drawing::{Deal, DealtHands};
use super::options::Options;
use super::rules::Dealing;
use crate::puzzle::Puzzle;

/// A game with no set length reaches the hardest hands at this one.
const HARDEST_AT: u32 = 25;
/// In practice, every third hand is one that was missed, while there are any.
const REVIEW_EVERY: u32 = 3;
/// Of more missed hands than this, the oldest are forgotten.
const MOST_MISSED: usize = 50;
/// A miss takes back three clean solves, so practice settles where three hands in four are solved.
const SKILL_GAIN: u8 = 4;
const SKILL_LOSS: u8 = 3 * SKILL_GAIN;

#[derive(Clone, Debug, PartialEq)]
pub enum HandSource {
    Rising(DealtHands),
    Adaptive(DealtHands, PracticeLevel),
    Fixed(Vec<Deal>),
}

impl HandSource {
    /// `level` is what practice knows of the player so far.
    pub fn new(dealing: Dealing, level: &PracticeLevel) -> Self {
        match dealing {
            Dealing::Rising => Self::Rising(DealtHands::default()),
            Dealing::Adaptive => Self::Adaptive(DealtHands::default(), level.clone()),
        }
    }

    /// These hands, in this order.
    pub fn of(hands: &[Puzzle], rng: &mut dyn RngCore) -> Self {
        Self::Fixed(hands.iter().map(|hand| Deal::of(*hand, rng)).collect())
    }

    /// The cards for hand `number`, counted from 1; `None` once the game has had them all.
    /// `last` is the hand that the players have just had.
    pub(super) fn deal(
        &mut self,
        number: u32,
        options: &Options,
        last: Option<Puzzle>,
        rng: &mut dyn RngCore,
    ) -> Option<Deal> {
        if options.hands.is_some_and(|hands| number > hands) {
            return None;
        }
        let hand = match self {
            Self::Fixed(deals) => return deals.get(number as usize - 1).copied(),
            Self::Rising(dealt) => {
                let hardest_at = options.hands.unwrap_or(HARDEST_AT).max(2);
                dealt.draw(options, (number - 1) as f32 / (hardest_at - 1) as f32, last, rng)?
            }
            Self::Adaptive(dealt, level) => level
                .review(number, options, last)
                .or_else(|| dealt.draw(options, f32::from(level.skill) / 100.0, last, rng))?,
        };
        Some(Deal::of(hand, rng))
    }

    /// A hand so far up the ladder, from 0 to 1.
    pub(super) fn deal_at(
        &mut self,
        height: f32,
        options: &Options,
        last: Option<Puzzle>,
        rng: &mut dyn RngCore,
    ) -> Option<Deal> {
        let Self::Rising(dealt) = self else { return None };
        Some(Deal::of(dealt.draw(options, height, last, rng)?, rng))
    }

    /// The hands of a new set: a whole climb, dealt ahead.
    pub fn lay_out(options: &Options, rng: &mut dyn RngCore) -> Vec<Deal> {
        Self::lay_out_unseen(options, Vec::new(), rng)
    }

    /// The same, with none of the hands that have been `seen`.
    pub fn lay_out_unseen(
        options: &Options,
        seen: Vec<Puzzle>,
        rng: &mut dyn RngCore,
    ) -> Vec<Deal> {
        let mut rising = Self::Rising(DealtHands::having_seen(seen));
        (1..=options.hands.unwrap_or(0))
            .map_while(|number| rising.deal(number, options, None, rng))
            .collect()
    }
}

/// What practice knows about a player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeLevel {
    /// From 0, the easiest hands, to 100, the hardest.
    pub skill: u8,
    /// Oldest first.
    pub missed: VecDeque<Puzzle>,
}

impl PracticeLevel {
    pub(super) fn solved(&mut self, hand: Puzzle, hints: u8) {
        self.missed.retain(|missed| *missed != hand);
        if hints == 0 {
            self.skill = self.skill.saturating_add(SKILL_GAIN).min(100);
        }
    }

    /// A hand comes back once. To miss it again says nothing new of the player.
    pub(super) fn missed(&mut self, hand: Puzzle) {
        if self.missed.contains(&hand) {
            return self.missed.retain(|missed| *missed != hand);
        }
        self.missed.push_back(hand);
        self.missed.drain(..self.missed.len().saturating_sub(MOST_MISSED));
        self.skill = self.skill.saturating_sub(SKILL_LOSS);
    }

    /// Never `last`, whose solution is still on the screen.
    fn review(&self, number: u32, options: &Options, last: Option<Puzzle>) -> Option<Puzzle> {
        let is_trap = |hand: &Puzzle| {
            options.traps
                && options.deck.holds(*hand)
                && options.filter().pool().traps.contains(hand)
        };
        let mut due = self.missed.iter().copied().filter(|hand| Some(*hand) != last);
        number
            .is_multiple_of(REVIEW_EVERY)
            .then(|| due.find(|hand| options.filter().allows(*hand) || is_trap(hand)))?
    }
}
