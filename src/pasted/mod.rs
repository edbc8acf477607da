//! Reads what a teacher pastes or types: names, hands, a due date, a time zone, a title.
//!
//! Each is read as people write it, or refused with the line and the cause. Where a text can mean
//! two things, it is refused.

mod due;
mod hands;
pub mod roster;
mod rows;
#[cfg(test)]
mod tests;
mod title;
mod zone;

pub use due::{MOST_DAYS_AHEAD, due};
pub use hands::{hands, starts_hands};
pub use roster::{LONGEST_NAME, MOST_BYTES, MOST_NAMES};
pub use title::{LONGEST_TITLE, Title, title};
pub use zone::zone;

use crate::puzzle::plain_digit;
use crate::time::Zone;

pub type Result<T> = std::result::Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Never none.
    Lines(Vec<BadLine>),
    /// With the most bytes that such a list may have.
    TooMuchText(usize),
    NoNames,
    TooManyNames(usize),
    NoHands,
    TooManyHands(usize),
    /// With what was typed.
    Due(DueFault, String),
    NoSuchZone(String),
    /// With what was typed, and the zone of one place of that name.
    SeveralPlaces(String, Zone),
    BlankTitle,
    LongTitle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLine {
    /// From 1, with empty lines and headings counted.
    pub number: usize,
    pub text: String,
    pub fault: LineFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineFault {
    NotAHand,
    NotThreeCards,
    NoSolution,
    /// With the line that had it first.
    SameHand(usize),
    NoName,
    LongName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DueFault {
    Unreadable,
    NoSuchDay,
    /// `1/2`, or "next Friday" on a Monday.
    TwoDays,
    /// `5:30`.
    TwoTimes,
    /// `14.05`, or the 17 of "15 January at 17".
    DateOrTime,
    WrongWeekday,
    /// The clocks go forward over it.
    Skipped,
    Past,
    TooFar,
}

/// In lower case, with every script's digits and the full-width forms as ASCII.
pub fn fold(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let plain = |c: char| match c {
        '‐'..='―' | '−' => '-',
        _ => plain_digit(c).unwrap_or(c),
    };
    rows::visible(text).nfkc().map(plain).flat_map(char::to_lowercase).collect()
}
