//! Finds the essentially different solutions of a hand.
//!
//! `search` finds every way to the target, `fingerprint` tells which ways are the same solution, and
//! `clutter` picks the one to show and puts the solutions in order.

mod clutter;
mod fingerprint;
mod search;
mod sum;
#[cfg(test)]
mod tests;

use std::fmt;

pub(super) use search::each_way;
pub(super) use sum::Sum;

use super::program::Program;
use super::{Goal, Puzzle, Target};
use clutter::Clutter;
use fingerprint::Fingerprint;

/// One way to make 24. It prints in ASCII with the fewest brackets: `8/(3-8/3)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Program, Goal);

impl Solution {
    /// Its steps are those of the printed text, worked left to right.
    pub(crate) fn program(&self) -> &Program {
        &self.0
    }

    /// Whether a right answer is this solution, in whatever order it was worked.
    pub(crate) fn is_same_as(&self, answer: &Program) -> bool {
        Fingerprint::of_program(&self.0) == Fingerprint::of_program(answer)
    }

    pub(crate) fn goal(&self) -> Goal {
        self.1
    }

    /// Whether it is of four cards, and makes 24.
    pub(crate) fn is_of_24(&self) -> bool {
        self.1.target == Target::STANDARD && self.0.numbers().count() == 4
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.ascii())
    }
}

/// The [essentially different](super::solve_hand) solutions, simplest first.
pub(crate) fn solve(puzzle: Puzzle) -> Vec<Solution> {
    let mut tidiest: Vec<(Fingerprint, Clutter, Program)> = Vec::new();
    each_way(puzzle, |way| {
        let Some(clutter) = Clutter::of(way, puzzle.goal) else { return };
        let signed =
            sum::needs_negatives(puzzle.goal).then(|| Fingerprint::of_program(&way.program()));
        let fingerprint = signed.flatten().unwrap_or_else(|| Fingerprint::of(way));
        match tidiest.iter_mut().find(|(seen, ..)| *seen == fingerprint) {
            None => tidiest.push((fingerprint, clutter, way.program())),
            Some(rival) if clutter < rival.1 => *rival = (fingerprint, clutter, way.program()),
            Some(_) => {}
        }
    });
    tidiest.sort_by_key(|&(_, clutter, _)| clutter);
    tidiest.into_iter().map(|(.., program)| Solution(program, puzzle.goal)).collect()
}
