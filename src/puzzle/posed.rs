//! A puzzle: two to four cards, and what to make of them.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use tinyvec::ArrayVec;

use super::card::Rank;
use super::goal::{Goal, Target};
use super::hand::{Hand, ParseHandError};
use super::program::Value;

/// A hand's cards, or something for each.
pub type PerCard<T> = ArrayVec<[T; 4]>;

/// The page gets it as its cards' values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Values", type = "number[]"))]
pub struct Puzzle {
    /// Lowest first.
    ranks: PerCard<Rank>,
    pub goal: Goal,
}

impl Puzzle {
    /// `None` unless there are two to four cards.
    pub fn new(ranks: &[Rank], goal: Goal) -> Option<Self> {
        let mut ranks = PerCard::try_from(ranks).ok().filter(|ranks| ranks.len() >= 2)?;
        ranks.sort_unstable();
        Some(Self { ranks, goal })
    }

    /// All 1,820 of the standard game.
    #[cfg(test)]
    pub fn standard() -> impl Iterator<Item = Self> {
        Hand::all().map(Self::from)
    }

    /// Every choice of so many cards up to the `highest`.
    pub fn all(cards: usize, highest: u8, goal: Goal) -> impl Iterator<Item = Self> {
        // Those of fewer cards are the hands that start with aces, without them.
        let hands = Hand::all().filter(move |hand| {
            let values = hand.values();
            values[3] <= highest && values[..4 - cards].iter().all(|value| *value == 1)
        });
        hands.filter_map(move |hand| Self::new(&hand.ranks()[4 - cards..], goal))
    }

    pub fn ranks(self) -> PerCard<Rank> {
        self.ranks
    }

    pub fn values(self) -> PerCard<u8> {
        self.ranks.iter().map(|rank| rank.value()).collect()
    }

    pub fn card_count(self) -> usize {
        self.ranks.len()
    }

    pub fn target(self) -> Value {
        self.goal.target.value()
    }

    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Its cards, if they are four and are to make 24. Techniques and people's times are of those.
    pub fn of_24(self) -> Option<Hand> {
        let ranks = self.ranks[..].try_into().ok().filter(|_| self.goal.target == Target::STANDARD);
        ranks.map(Hand::new)
    }

    /// With every sign and step allowed. Whoever has seen the solutions of that has seen its own.
    pub fn unrestricted(self) -> Self {
        self.with_goal(Goal { target: self.goal.target, ..Goal::STANDARD })
    }

    /// Whether one of the others has the same cards and the same target.
    pub fn is_among(self, others: &[Self]) -> bool {
        others.iter().any(|other| other.unrestricted() == self.unrestricted())
    }

    /// Its target and a hexadecimal digit for each card.
    pub fn code(self) -> u32 {
        let cards = self.values().iter().fold(0, |code, value| code << 4 | u32::from(*value));
        u32::from(self.goal.target.number()) << 16 | cards
    }

    /// It is [unrestricted](Self::unrestricted).
    pub fn of_code(code: u32) -> Option<Self> {
        let ranks = (0..4).filter_map(|place| Rank::new((code >> (4 * place)) as u8 & 15));
        let goal = Goal { target: Target::new((code >> 16) as u16)?, ..Goal::STANDARD };
        Self::new(&PerCard::from_iter(ranks), goal)
    }

    /// As on the cards, and then any target but 24: `A 2 K`, `→ 16`.
    pub fn lettered(self) -> String {
        self.written(Rank::to_string)
    }

    fn written(self, card: impl Fn(&Rank) -> String) -> String {
        let target =
            (self.goal.target != Target::STANDARD).then(|| format!("→ {}", self.goal.target));
        self.ranks.iter().map(card).chain(target).collect::<Vec<_>>().join(" ")
    }
}

impl From<Hand> for Puzzle {
    fn from(hand: Hand) -> Self {
        Self { ranks: hand.ranks().into(), goal: Goal::STANDARD }
    }
}

/// A standard one.
impl FromStr for Puzzle {
    type Err = ParseHandError;

    fn from_str(text: &str) -> Result<Self, ParseHandError> {
        text.parse::<Hand>().map(Self::from)
    }
}

/// `3 3 8 8`, or `2 3 5 → 10`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(|rank| rank.value().to_string()))
    }
}

impl Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.ranks)
    }
}
