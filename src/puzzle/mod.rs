//! The puzzle itself: cards, reading an answer, solving a hand and rating it.

mod card;
mod hand;
mod program;

pub(crate) use card::{Card, Rank, Suit};
pub use hand::{Hand, ParseHandError};
pub(crate) use program::{Op, Program, Step, TARGET, Value};
