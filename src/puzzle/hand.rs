//! A hand as a puzzle: four ranks, whatever their suits and order.

use std::fmt;

use serde::Serialize;

use super::card::Rank;

/// Four card values. Suits and order make no difference to the puzzle.
///
/// ```
/// let hand: make24::Hand = "K 3 A 8".parse()?;
/// assert_eq!(hand.values(), [1, 3, 8, 13]);
/// # Ok::<(), make24::ParseHandError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Values"))]
pub struct Hand([Rank; 4]);

impl Hand {
    /// How many different hands there are.
    pub(crate) const COUNT: usize = 1820;

    pub(crate) fn new(mut ranks: [Rank; 4]) -> Self {
        ranks.sort_unstable();
        Self(ranks)
    }

    /// All 1,820 hands, from `1 1 1 1` to `13 13 13 13`.
    pub fn all() -> impl Iterator<Item = Self> {
        let from = |low: Rank| Rank::all().filter(move |rank| *rank >= low);
        Rank::all().flat_map(move |a| {
            from(a).flat_map(move |b| {
                from(b).flat_map(move |c| from(c).map(move |d| Self([a, b, c, d])))
            })
        })
    }

    /// The four values, lowest first.
    pub fn values(self) -> [u8; 4] {
        self.0.map(Rank::value)
    }

    pub(crate) fn ranks(self) -> [Rank; 4] {
        self.0
    }

    /// A number below [`Self::COUNT`] that no other hand has (the combinatorial number system).
    pub(crate) fn index(self) -> usize {
        let [a, b, c, d] = self.values().map(|value| usize::from(value) - 1);
        a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = self.values();
        write!(f, "{a} {b} {c} {d}")
    }
}

/// The text was not four cards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a hand is four cards from 1 to 13 or A, J, Q, K, such as \"3 3 8 8\"")]
#[non_exhaustive]
pub struct ParseHandError;
