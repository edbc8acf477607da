//! Choosing the hands of a set: drawn from those that pass a filter, or listed one by one.

use std::collections::HashSet;

use rand::RngCore;
use rand::seq::IndexedRandom;

use super::Filter;
use crate::puzzle::{Puzzle, rate};

pub const MOST_HANDS: u32 = 50;
/// A hand is swapped for one of so many that are nearest to it in difficulty.
const NEAREST: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    pub filter: Filter,
    pub count: u32,
    /// These very hands, in place of a draw.
    pub listed: Option<Vec<Puzzle>>,
}

/// With how many hands do pass the filter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooFewHands(pub usize);

impl Filter {
    /// One about as hard as `old`, and none of those `taken`.
    pub fn in_place_of(
        self,
        old: Puzzle,
        taken: &[Puzzle],
        rng: &mut dyn RngCore,
    ) -> Option<Puzzle> {
        let difficulty = |hand: Puzzle| rate(hand).map_or(0.0, |rating| rating.difficulty);
        let distance = |hand: &Puzzle| (difficulty(*hand) - difficulty(old)).abs();
        let mut others: Vec<Puzzle> =
            self.hands().into_iter().filter(|hand| !hand.is_among(taken)).collect();
        others.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        others[..NEAREST.min(others.len())].choose(rng).copied()
    }
}

impl Default for Selection {
    fn default() -> Self {
        Self { filter: Filter::default(), count: 5, listed: None }
    }
}

impl Selection {
    /// A draw climbs: it has one hand from each stretch of those that pass.
    pub fn hands(&self, rng: &mut dyn RngCore) -> Result<Vec<Puzzle>, TooFewHands> {
        self.hands_but(&[], rng)
    }

    /// The same, and a draw has none of the `barred`.
    pub fn hands_but(
        &self,
        barred: &[Puzzle],
        rng: &mut dyn RngCore,
    ) -> Result<Vec<Puzzle>, TooFewHands> {
        if let Some(listed) = &self.listed {
            return Ok(listed.clone());
        }
        let (mut all, count) = (self.filter.hands(), self.count as usize);
        let barred: HashSet<_> = barred.iter().map(|hand| hand.unrestricted()).collect();
        all.retain(|hand| !barred.contains(&hand.unrestricted()));
        if all.len() < count {
            return Err(TooFewHands(all.len()));
        }
        // A hand by itself is an easy one, as the first of any climb is.
        let stretches = if count == 1 { all.len().min(7) } else { count };
        let start = |stretch: usize| stretch * all.len() / stretches;
        Ok(one_of_each((0..count).map(|nth| &all[start(nth)..start(nth + 1)]), rng))
    }

    /// What can truly be said of all its hands: a list need not pass the filter.
    pub fn true_filter(&self) -> Filter {
        let Filter { recipe, no_fractions, every_way, .. } = self.filter;
        let holds = self.listed.as_ref().is_none_or(|listed| {
            let passing = self.filter.hands();
            listed.iter().all(|hand| passing.contains(hand))
        });
        if holds {
            self.filter
        } else {
            Filter { recipe, no_fractions, every_way, ..Filter::default() }
        }
    }
}

/// Each has another target than the one before, if it can.
pub(super) fn one_of_each<'a>(
    stretches: impl Iterator<Item = &'a [Puzzle]>,
    rng: &mut dyn RngCore,
) -> Vec<Puzzle> {
    let mut hands: Vec<Puzzle> = Vec::new();
    for stretch in stretches {
        let last = hands.last().map(|last| last.goal.target);
        let others =
            Vec::from_iter(stretch.iter().copied().filter(|one| Some(one.goal.target) != last));
        hands.extend(if others.is_empty() { stretch } else { &others }.choose(rng));
    }
    hands
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::game::Deck;
    use crate::puzzle::{Level, Solution, Technique, solve};

    #[test]
    fn a_draw_climbs_through_hands_that_pass_or_says_how_few_there_are() {
        let rng = &mut StdRng::seed_from_u64(1);
        for technique in Technique::ALL {
            let filter = Filter { technique: Some(technique), ..Filter::default() };
            let all = filter.hands();
            assert_eq!(all.len(), technique.hands().count());
            let draw =
                |count, rng: &mut StdRng| Selection { filter, count, listed: None }.hands(rng);
            let count = all.len() as u32;
            assert_eq!(draw(count + 1, rng), Err(TooFewHands(all.len())));
            assert_eq!(draw(count, rng).as_ref(), Ok(&all));
            assert_eq!(filter.in_place_of(all[0], &all[..all.len() - 1], rng), all.last().copied());
            assert_eq!(filter.in_place_of(all[0], &all, rng), None);
        }
    }

    #[test]
    fn hard_hands_from_a_small_deck_can_do_without_fractions() {
        let (level, deck) = (Some(Level::Hard), Some(Deck::ToNine));
        let filter = Filter { level, deck, no_fractions: true, ..Filter::default() };
        let is_whole =
            |one: &Solution| one.program().steps().iter().all(|step| step.result.is_integer());
        let can_be_whole = |hand: &Puzzle| solve(*hand).iter().any(is_whole);
        assert!(!Filter { no_fractions: false, ..filter }.hands().iter().all(can_be_whole));
        for hand in filter.hands() {
            assert!(
                can_be_whole(&hand) && solve(hand).iter().all(is_whole) && hand.values()[3] <= 9
            );
            assert_eq!(rate(hand.unrestricted()).unwrap().level, Level::Hard);
        }
    }
}
