//! The puzzle that `make24 solve` or `make24 check` is asked about.

use serde::Deserialize;

use crate::puzzle::{Goal, ParseHandError, Puzzle, Signs, Target};

#[derive(Clone, Copy, clap::Args, Deserialize)]
pub struct GoalFlags {
    /// The number to make, in place of 24. With this, --signs or --whole, a hand may have two to four cards
    #[arg(long, value_name = "N")]
    target: Option<Target>,
    /// The signs that are allowed, such as '+-'
    #[arg(long, allow_hyphen_values = true)]
    signs: Option<Signs>,
    /// Every step must make a whole number of zero or more
    #[arg(long, num_args = 0, default_missing_value = "true")]
    whole: Option<bool>,
}

#[derive(Debug, thiserror::Error)]
pub enum BadCards {
    #[error(transparent)]
    NotFour(#[from] ParseHandError),
    #[error(
        "a hand is two to four cards from 1 to 13 or A, J, Q, K, with spaces between, such as \"3 8 10\""
    )]
    NotTwoToFour,
}

impl GoalFlags {
    pub fn goal(self) -> Goal {
        let (target, signs) =
            (self.target.unwrap_or(Target::STANDARD), self.signs.unwrap_or(Signs::ALL));
        Goal { target, signs, whole: self.whole.unwrap_or_default() }
    }

    /// Refuses digits that are one hand if they are cut in one way, and another in another.
    pub fn puzzle(self, cards: &str) -> Result<Puzzle, BadCards> {
        if (self.target, self.signs, self.whole) == (None, None, None) {
            return Ok(cards.parse()?);
        }
        match Vec::from_iter((2..=4).filter_map(|count| Puzzle::read(cards, count, self.goal())))[..]
        {
            [only] => Ok(only),
            _ => Err(BadCards::NotTwoToFour),
        }
    }
}
