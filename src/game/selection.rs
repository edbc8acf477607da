//! Choosing the hands of a set: drawn from those that pass a filter, or listed one by one.

use rand::seq::IndexedRandom;
use rand::{Rng, RngCore};

use super::options::Deck;
use crate::puzzle::{Hand, Level, Technique, ladder, rate};

pub const MOST_HANDS: u32 = 50;
/// A hand is swapped for one of so many that are nearest to it in difficulty.
const NEAREST: usize = 30;

/// The default lets every solvable hand pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub level: Option<Level>,
    pub deck: Option<Deck>,
    /// The hand can be solved in no other way.
    pub technique: Option<Technique>,
    pub no_fractions: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    pub filter: Filter,
    pub count: u32,
    /// These very hands, in place of a draw.
    pub listed: Option<Vec<Hand>>,
}

/// With how many hands do pass the filter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooFewHands(pub usize);

impl Filter {
    pub fn allows(self, hand: Hand) -> bool {
        rate(hand).is_some_and(|rating| self.level.is_none_or(|level| level == rating.level))
            && self.deck.is_none_or(|deck| deck.holds(hand))
            && self.technique.is_none_or(|technique| technique.is_needed_by(hand))
            && !(self.no_fractions && Technique::Fraction.is_needed_by(hand))
    }

    /// One about as hard as `old`, and none of those `taken`.
    pub fn in_place_of(self, old: Hand, taken: &[Hand], rng: &mut dyn RngCore) -> Option<Hand> {
        let difficulty = |hand: Hand| rate(hand).map_or(0.0, |rating| rating.difficulty);
        let distance = |hand: &Hand| (difficulty(*hand) - difficulty(old)).abs();
        let mut others: Vec<Hand> = self.hands().filter(|hand| !taken.contains(hand)).collect();
        others.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        others[..NEAREST.min(others.len())].choose(rng).copied()
    }

    /// Easiest first.
    fn hands(self) -> impl Iterator<Item = Hand> {
        ladder().iter().map(|rating| rating.hand).filter(move |hand| self.allows(*hand))
    }
}

impl Default for Selection {
    fn default() -> Self {
        Self { filter: Filter::default(), count: 5, listed: None }
    }
}

impl Selection {
    /// A draw climbs: it has one hand from each stretch of those that pass.
    pub fn hands(&self, rng: &mut dyn RngCore) -> Result<Vec<Hand>, TooFewHands> {
        if let Some(listed) = &self.listed {
            return Ok(listed.clone());
        }
        let (all, count) = (self.filter.hands().collect::<Vec<_>>(), self.count as usize);
        if all.len() < count {
            return Err(TooFewHands(all.len()));
        }
        // A hand by itself is an easy one, as the first of any climb is.
        let stretches = if count == 1 { all.len().min(7) } else { count };
        let start = |stretch: usize| stretch * all.len() / stretches;
        Ok((0..count).map(|nth| all[rng.random_range(start(nth)..start(nth + 1))]).collect())
    }

    /// What can truly be said of all its hands: a list need not pass the filter.
    pub fn true_filter(&self) -> Filter {
        let holds = self.listed.iter().flatten().all(|hand| self.filter.allows(*hand));
        if holds { self.filter } else { Filter::default() }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::puzzle::{Solution, solve};

    #[test]
    fn a_draw_climbs_through_hands_that_pass_or_says_how_few_there_are() {
        let rng = &mut StdRng::seed_from_u64(1);
        for technique in Technique::ALL {
            let filter = Filter { technique: Some(technique), ..Filter::default() };
            let all: Vec<Hand> = technique.hands().collect();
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
        let filter = Filter { level, deck, technique: None, no_fractions: true };
        let is_whole = |hand| !solve(hand).iter().all(Solution::has_fraction);
        assert!(!Filter { no_fractions: false, ..filter }.hands().all(is_whole));
        assert!(filter.hands().all(|hand| is_whole(hand) && hand.values()[3] <= 9));
        assert!(filter.hands().all(|hand| rate(hand).unwrap().level == Level::Hard));
    }
}
