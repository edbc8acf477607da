//! The cards of a 52-card deck.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

/// What a card is worth: from 1, the ace, to 13, the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rank(u8);

/// The ace. It only fills the unused places of a list.
impl Default for Rank {
    fn default() -> Self {
        Self(1)
    }
}

impl Rank {
    pub fn new(value: u8) -> Option<Self> {
        (1..=13).contains(&value).then_some(Self(value))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=13).map(Self)
    }

    /// Reads A, T, J, Q or K, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'A' => Some(Self(1)),
            'T' => Some(Self(10)),
            'J' => Some(Self(11)),
            'Q' => Some(Self(12)),
            'K' => Some(Self(13)),
            _ => None,
        }
    }

    pub fn value(self) -> u8 {
        self.0
    }

    /// The letter printed on the card, if it has one.
    pub fn letter(self) -> Option<char> {
        match self.0 {
            1 => Some('A'),
            11 => Some('J'),
            12 => Some('Q'),
            13 => Some('K'),
            _ => None,
        }
    }
}

/// As printed on the card: `A`, `7`, `10`, `K`.
impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.letter() {
            Some(letter) => letter.fmt(f),
            None => self.0.fmt(f),
        }
    }
}

impl FromStr for Rank {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let letter = || text.parse().ok().and_then(Self::from_letter);
        text.parse().ok().and_then(Self::new).or_else(letter).ok_or(())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Suit {
    #[default]
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    #[serde(rename = "value")]
    pub rank: Rank,
    pub suit: Suit,
}

/// Rank, then suit emoji: `K♦️`.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = match self.suit {
            Suit::Spades => "♠️",
            Suit::Hearts => "♥️",
            Suit::Diamonds => "♦️",
            Suit::Clubs => "♣️",
        };
        write!(f, "{}{suit}", self.rank)
    }
}
