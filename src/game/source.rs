//! Where a game's hands come from.

use std::collections::VecDeque;

use rand::RngCore;

use super::rules::Rules;
use super::shoe::{Deal, Shoe};
use crate::puzzle::{Hand, rate};

/// A game with no set length reaches the hardest hands at this one.
const SUMMIT: u32 = 25;
/// In practice, every third hand is one that was missed, while there are any.
const REVIEW_EVERY: u32 = 3;
/// A miss takes back three clean solves, so practice settles where three hands in four are solved.
const SKILL_GAIN: u8 = 4;
const SKILL_LOSS: u8 = 3 * SKILL_GAIN;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// Easy at first, then harder.
    Climb(Shoe),
    /// At the player's own level.
    Tutor(Shoe, Pupil),
    Fixed(Vec<Deal>),
}

impl Source {
    /// The cards for hand `number`, counted from 1; `None` once the game has had them all.
    /// `last` is the hand that the players have just had.
    pub(super) fn deal(
        &mut self,
        number: u32,
        rules: &Rules,
        last: Option<Hand>,
        rng: &mut dyn RngCore,
    ) -> Option<Deal> {
        if rules.hands.is_some_and(|hands| number > hands) {
            return None;
        }
        let hand = match self {
            Self::Fixed(deals) => return deals.get(number as usize - 1).copied(),
            Self::Climb(shoe) => {
                let summit = rules.hands.unwrap_or(SUMMIT).max(2);
                shoe.draw(rules, (number - 1) as f32 / (summit - 1) as f32, last, rng)
            }
            Self::Tutor(shoe, pupil) => pupil
                .review(number, rules, last)
                .unwrap_or_else(|| shoe.draw(rules, f32::from(pupil.skill) / 100.0, last, rng)),
        };
        Some(Deal::of(hand, rng))
    }

    /// The hands of a new set: a whole climb, dealt ahead.
    pub fn lay_out(rules: &Rules, rng: &mut dyn RngCore) -> Vec<Deal> {
        let mut climb = Self::Climb(Shoe::default());
        (1..=rules.hands.unwrap_or(0))
            .map_while(|number| climb.deal(number, rules, None, rng))
            .collect()
    }
}

/// What practice knows about a player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pupil {
    /// From 0, the easiest hands, to 100, the hardest.
    pub skill: u8,
    /// Oldest first.
    pub missed: VecDeque<Hand>,
}

impl Pupil {
    pub(super) fn solved(&mut self, hand: Hand, hints: u8) {
        self.missed.retain(|missed| *missed != hand);
        if hints == 0 {
            self.skill = self.skill.saturating_add(SKILL_GAIN).min(100);
        }
    }

    pub(super) fn missed(&mut self, hand: Hand) {
        self.missed.retain(|missed| *missed != hand);
        self.missed.push_back(hand);
        self.skill = self.skill.saturating_sub(SKILL_LOSS);
    }

    /// Never `last`, whose solution is still on the screen.
    fn review(&self, number: u32, rules: &Rules, last: Option<Hand>) -> Option<Hand> {
        let allowed =
            |hand: &Hand| rules.deck.holds(*hand) && (rules.traps || rate(*hand).is_some());
        let mut due = self.missed.iter().copied().filter(|hand| Some(*hand) != last);
        due.find(allowed).filter(|_| number.is_multiple_of(REVIEW_EVERY))
    }
}
