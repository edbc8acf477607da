//! Hands that need a technique: a drill's, and every third one in practice.

use std::collections::HashSet;

use rand::RngCore;
use rand::seq::index::sample;

use super::drawing::{Deal, solvable};
use super::options::{Deck, Options};
use super::results::HandResults;
use super::source::HandSource;
use crate::mastery::{DRILL_HANDS, Lean, PASSES_TO_HOLD};
use crate::puzzle::{Hand, Technique, rate};

/// Practice leans on hands 2, 5, 8 and so on, each just before one that may be a review.
const LEAN_EVERY: u32 = 3;
/// How far from the player's level on the ladder it may reach for one. For a technique that they
/// are weak in, it goes as far down as it must.
const REACH_UP: f32 = 0.15;
const REACH_DOWN: f32 = 0.3;
/// A drill's hands are drawn from a quarter of those that there are, or at least from so many.
const DRILL_CHOICE: usize = 15;

impl HandSource {
    /// Easiest first, and from further up with each of the player's `passes`. A deck with too few
    /// such hands gives way to the full one. `None` if too few are neither `barred` nor the
    /// lesson's example.
    pub fn drill(
        technique: Technique,
        passes: u8,
        deck: Deck,
        barred: &[Hand],
        rng: &mut dyn RngCore,
    ) -> Option<Self> {
        let count = DRILL_HANDS as usize;
        let barred: HashSet<_> = barred.iter().collect();
        let is_shown = |hand: &Hand| barred.contains(hand) || hand.values() == technique.example();
        let mut hands: Vec<Hand> = technique.hands().filter(|hand| !is_shown(hand)).collect();
        if hands.iter().filter(|hand| deck.holds(**hand)).count() >= count {
            hands.retain(|hand| deck.holds(*hand));
        }
        if hands.len() < count {
            return None;
        }
        let choice = (hands.len() / 4).max(DRILL_CHOICE).min(hands.len());
        let steps = usize::from(PASSES_TO_HOLD);
        let start = (hands.len() - choice) * usize::from(passes).min(steps) / (steps + 1);
        let mut chosen = sample(rng, choice, count).into_vec();
        chosen.sort_unstable();
        Some(Self::Fixed(chosen.into_iter().map(|nth| Deal::of(hands[start + nth], rng)).collect()))
    }

    /// In practice, if it is the turn for one: a new hand near the player's level that needs the
    /// first technique of `leaning` that has one.
    pub(super) fn lean(
        &mut self,
        number: u32,
        options: &Options,
        last: Option<Hand>,
        leaning: impl FnOnce() -> Vec<Lean>,
        rng: &mut dyn RngCore,
    ) -> Option<Deal> {
        let (Self::Adaptive(dealt, level), 2) = (self, number % LEAN_EVERY) else { return None };
        let height = f32::from(level.skill) / 100.0;
        let is_new = |hand: &Hand| {
            let is_seen = Some(*hand) == last || dealt.seen().binary_search(hand).is_ok();
            !is_seen && !level.missed.contains(hand) && options.deck.holds(*hand)
        };
        let hand = leaning().into_iter().find_map(|Lean { technique, is_weak }| {
            let reach = if is_weak { 0.0 } else { height - REACH_DOWN }..=height + REACH_UP;
            let in_reach = |hand| rate(hand).is_some_and(|one| reach.contains(&one.difficulty));
            let fits = |hand: &Hand| in_reach(*hand) && technique.is_needed_by(*hand);
            solvable(None, height, rng).filter(fits).find(is_new)
        })?;
        dealt.note(hand);
        Some(Deal::of(hand, rng))
    }
}

impl HandResults {
    pub fn solved_without_hints(&self) -> u32 {
        self.0.iter().filter(|hand| hand.answer.is_some() && hand.hints == 0).count() as u32
    }
}
