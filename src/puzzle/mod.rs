//! The puzzle itself: cards, reading an answer, solving a hand, rating it and naming its techniques.

mod card;
mod difficulty;
mod hand;
mod program;
mod reader;
mod solver;
mod technique;
mod verdict;

pub(crate) use card::{Card, Rank, Suit};
pub(crate) use difficulty::{Level, ladder, rate};
pub use hand::{Hand, ParseHandError};
pub(crate) use program::{Op, Program, Step, TARGET, Value};
pub use reader::check;
pub(crate) use reader::{MAX_CHARS, MAX_DEPTH, claims_no_solution, letters, plain_digit, read};
pub use solver::{Solution, solve};
pub(crate) use technique::{Technique, Thought, techniques};
pub use verdict::Verdict;
pub(crate) use verdict::{Extra, Finding, Flaw, FlawKind};
