//! Hands are stored as their cards, so that no table or generator has to stay as it is.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::game::Deal;
use crate::puzzle::{Card, Hand, Rank, Suit};

const RANKS: &[u8; 13] = b"A23456789TJQK";
/// In the order of [`Suit::ALL`].
const SUITS: &[u8; 4] = b"shdc";

/// Four cards with their suits, in the order dealt: `3s8hKdAc`.
#[derive(Clone, Copy, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Cards(pub Deal);

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.0.iter().try_for_each(|card| {
            f.write_char(letter(card.rank))?;
            f.write_char(SUITS[card.suit as usize].into())
        })
    }
}

impl FromStr for Cards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let card = |pair: &[u8]| {
            let suit = SUITS.iter().position(|suit| Some(suit) == pair.get(1))?;
            Some(Card { rank: rank(pair[0])?, suit: Suit::ALL[suit] })
        };
        let cards = four(text.as_bytes().chunks(2).map(card));
        cards.map(|cards| Self(Deal(cards))).ok_or("expected four cards, such as 3s8hKdAc")
    }
}

/// One hand's ranks: `A38K`.
#[derive(Clone, Copy, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Ranks(pub Hand);

impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.ranks().into_iter().try_for_each(|rank| f.write_char(letter(rank)))
    }
}

impl FromStr for Ranks {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let ranks = four(text.bytes().map(rank));
        ranks.map(|ranks| Self(Hand::new(ranks))).ok_or("expected four ranks, such as A38K")
    }
}

/// Many hands in one string, since a long game saves hundreds with every answer: `A38K 3388`.
#[derive(Clone, Debug, Default, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Hands(pub Vec<Hand>);

impl fmt::Display for Hands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.0.len() * 5);
        for hand in &self.0 {
            text.extend(hand.ranks().map(letter));
            text.push(' ');
        }
        f.write_str(text.trim_end())
    }
}

impl FromStr for Hands {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let hands = text.split_whitespace().map(|ranks| ranks.parse().map(|Ranks(hand)| hand));
        hands.collect::<Result<_, _>>().map(Self)
    }
}

fn letter(rank: Rank) -> char {
    RANKS[usize::from(rank.value()) - 1].into()
}

fn rank(letter: u8) -> Option<Rank> {
    Rank::all().zip(RANKS).find_map(|(rank, known)| (*known == letter).then_some(rank))
}

fn four<T>(items: impl Iterator<Item = Option<T>>) -> Option<[T; 4]> {
    items.collect::<Option<Vec<T>>>()?.try_into().ok()
}
