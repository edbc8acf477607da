//! The puzzle itself: cards, reading an answer, solving a hand, rating it and naming its techniques.

mod card;
mod difficulty;
mod goal;
mod hand;
mod posed;
mod preset;
mod program;
mod reader;
mod solver;
mod technique;
mod verdict;

pub(crate) use card::{Card, Rank, Suit};
#[cfg(test)]
pub(crate) use difficulty::ladder;
pub(crate) use difficulty::{Level, Rating, rate};
pub(crate) use goal::{Breach, Goal, Signs, Target};
pub use hand::{Hand, ParseHandError, check, solve as solve_hand};
pub(crate) use posed::{PerCard, Puzzle};
pub(crate) use preset::Preset;
pub(crate) use program::{Op, Program, Step, Value};

pub(crate) use reader::{MAX_CHARS, MAX_DEPTH, claims_no_solution, letters, plain_digit, read};
pub use solver::Solution;
pub(crate) use solver::solve;
pub(crate) use technique::{Technique, Thought, techniques};
pub use verdict::Verdict;
pub(crate) use verdict::{Extra, Finding, Flaw, FlawKind};
