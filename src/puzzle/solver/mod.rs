//! Finds the essentially different solutions of a hand.
//!
//! `search` finds every way to 24, `fingerprint` tells which ways are the same solution, and
//! `clutter` picks the one to show and puts the solutions in order.

mod clutter;
mod fingerprint;
mod search;
mod sum;
#[cfg(test)]
mod tests;

use std::fmt;

use super::hand::Hand;
use super::program::Program;
use clutter::Clutter;
use fingerprint::Fingerprint;
pub(super) use search::each_way;
pub(super) use sum::{GOAL, Sum};

/// One way to make 24. It prints in ASCII with the fewest brackets: `8/(3-8/3)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Program);

impl Solution {
    /// Its steps are those of the printed text, worked left to right.
    pub(crate) fn program(&self) -> &Program {
        &self.0
    }

    /// Whether a right answer is this solution, in whatever order it was worked.
    pub(crate) fn is_same_as(&self, answer: &Program) -> bool {
        Fingerprint::of_program(&self.0) == Fingerprint::of_program(answer)
    }

    pub(crate) fn has_fraction(&self) -> bool {
        self.0.steps().iter().any(|step| !step.result.is_integer())
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.ascii())
    }
}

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
    let mut tidiest: Vec<(Fingerprint, Clutter, Program)> = Vec::new();
    each_way(hand, |way| {
        let Some(clutter) = Clutter::of(way) else { return };
        let fingerprint = Fingerprint::of(way);
        match tidiest.iter_mut().find(|(seen, ..)| *seen == fingerprint) {
            None => tidiest.push((fingerprint, clutter, way.program())),
            Some(rival) if clutter < rival.1 => *rival = (fingerprint, clutter, way.program()),
            Some(_) => {}
        }
    });
    tidiest.sort_by_key(|&(_, clutter, _)| clutter);
    tidiest.into_iter().map(|(.., program)| Solution(program)).collect()
}
