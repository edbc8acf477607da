//! A hand of the standard game, and what the library offers for one.

use std::fmt;

use serde::Serialize;

use super::card::Rank;
use super::{Solution, Verdict};

/// Four card values. Suits and order make no difference to the puzzle.
///
/// ```
/// let hand: make24::Hand = "K 3 A 8".parse()?;
/// assert_eq!(hand.values(), [1, 3, 8, 13]);
/// # Ok::<(), make24::ParseHandError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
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

/// The essentially different solutions of a hand, simplest first.
///
/// Sums that differ only in order, in grouping, or in where they hide a `× 1` or a pair of cards
/// that cancel are one solution. None goes below zero, or through a fraction that it could avoid.
///
/// ```
/// use make24::{Hand, solve};
///
/// let hand: Hand = "3 3 8 8".parse()?;
/// let solutions = solve(hand);
/// assert_eq!(solutions.len(), 1);
/// assert_eq!(solutions[0].to_string(), "8/(3-8/3)");
///
/// assert!(solve("1 1 1 1".parse()?).is_empty());
/// # Ok::<(), make24::ParseHandError>(())
/// ```
pub fn solve(hand: Hand) -> Vec<Solution> {
    super::solve(hand.into())
}

/// Judges an answer to a hand, in whatever way it is written.
///
/// ```
/// use make24::{Hand, Verdict, check};
///
/// let hand: Hand = "3 3 8 8".parse()?;
/// assert_eq!(check(hand, "8 ÷ (3 − 8/3) = 24!"), Verdict::Right);
/// assert_eq!(check(hand, "8*3"), Verdict::WrongCards);
/// assert_eq!(check(hand, "back at 3:30"), Verdict::NotAnAnswer);
/// # Ok::<(), make24::ParseHandError>(())
/// ```
pub fn check(hand: Hand, answer: &str) -> Verdict {
    super::read(hand.into(), answer).finding.verdict()
}
