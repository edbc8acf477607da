//! Drawing hands: by difficulty, and without repeats.

use std::sync::LazyLock;

use rand::seq::SliceRandom;
use rand::{Rng, RngCore};
use serde::Serialize;

use super::options::Options;
use crate::puzzle::{Card, Hand, Level, Solution, Suit, ladder, rate, solve};

/// How often a hand has no solution when traps are on.
const TRAP_ODDS: f64 = 0.2;
/// The share of the ladder within which chance picks a hand.
const SPREAD: f32 = 0.15;

static TRAPS: LazyLock<Vec<Hand>> =
    LazyLock::new(|| Hand::all().filter(|hand| rate(*hand).is_none()).collect());

/// Four cards as they lie on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Deal(pub [Card; 4]);

impl Deal {
    /// Gives a hand suits and an order, as one 52-card deck could.
    pub fn of(hand: Hand, rng: &mut dyn RngCore) -> Self {
        let ranks = hand.ranks();
        let mut suits = Suit::ALL;
        let mut cards = std::array::from_fn(|i| {
            if i == 0 || ranks[i] != ranks[i - 1] {
                suits.shuffle(rng);
            }
            Card { rank: ranks[i], suit: suits[i] }
        });
        cards.shuffle(rng);
        Self(cards)
    }

    pub fn hand(self) -> Hand {
        Hand::new(self.0.map(|card| card.rank))
    }
}

/// Remembers what a game has dealt, so that nothing repeats until all has been seen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DealtHands {
    /// Sorted.
    seen: Vec<Hand>,
}

impl DealtHands {
    pub fn having_seen(mut seen: Vec<Hand>) -> Self {
        seen.sort_unstable();
        seen.dedup();
        Self { seen }
    }

    pub fn seen(&self) -> &[Hand] {
        &self.seen
    }

    /// A hand that `options` allow, about `height` (0 to 1) of the way from easiest to hardest.
    /// It is never `last`, not even when all have been seen and the drawing starts afresh.
    pub(super) fn draw(
        &mut self,
        options: &Options,
        height: f32,
        last: Option<Hand>,
        rng: &mut dyn RngCore,
    ) -> Hand {
        loop {
            let may_deal = |hand: &Hand| {
                let fresh = Some(*hand) != last && self.seen.binary_search(hand).is_err();
                let needs_fraction = || solve(*hand).first().is_some_and(Solution::has_fraction);
                fresh && options.deck.holds(*hand) && !(options.no_fractions && needs_fraction())
            };
            let trap_first = options.traps && rng.random_bool(TRAP_ODDS);
            let trap = if options.traps { traps(rng).find(may_deal) } else { None };
            let solvable = solvable(options.level, height, rng).find(may_deal);
            let Some(hand) = (if trap_first { trap.or(solvable) } else { solvable.or(trap) })
            else {
                self.seen.clear();
                continue;
            };
            self.note(hand);
            return hand;
        }
    }

    pub(super) fn note(&mut self, hand: Hand) {
        self.seen.insert(self.seen.partition_point(|seen| *seen < hand), hand);
    }
}

/// The solvable hands of a level, or of all, starting near `height`.
pub(super) fn solvable(
    level: Option<Level>,
    height: f32,
    rng: &mut dyn RngCore,
) -> impl Iterator<Item = Hand> + use<> {
    let mut rungs = ladder();
    if let Some(level) = level {
        rungs = &rungs[rungs.partition_point(|rung| rung.level < level)..];
        rungs = &rungs[..rungs.partition_point(|rung| rung.level == level)];
    }
    let aim = height.clamp(0.0, 1.0) * (1.0 - SPREAD) + rng.random::<f32>() * SPREAD;
    outward(rungs, (aim * rungs.len() as f32) as usize).map(|rung| rung.hand)
}

/// The hands with no solution, starting anywhere.
fn traps(rng: &mut dyn RngCore) -> impl Iterator<Item = Hand> + use<> {
    outward(&TRAPS, rng.random_range(0..TRAPS.len())).copied()
}

/// Every item, nearest to `start` first.
fn outward<T>(items: &[T], start: usize) -> impl Iterator<Item = &T> {
    let (below, above) = items.split_at(start.min(items.len()));
    let down = move |distance: usize| below.get(below.len().checked_sub(distance + 1)?);
    (0..below.len().max(above.len())).flat_map(move |d| [above.get(d), down(d)]).flatten()
}
