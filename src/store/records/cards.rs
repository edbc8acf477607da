//! Hands are stored as their cards, so that no table or generator has to stay as it is.

use std::fmt;
use std::fmt::Write;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::game::Deal;
use crate::puzzle::{Card, Goal, Puzzle, Rank, Suit};

const RANKS: &[u8; 13] = b"A23456789TJQK";
/// In the order of [`Suit::ALL`].
const SUITS: &[u8; 4] = b"shdc";

/// Cards with their suits, in the order dealt, and then the [goal](write_goal): `3s8hKdAc`.
#[derive(Clone, Copy, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Cards(pub Deal);

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for card in self.0.cards() {
            f.write_char(letter(card.rank))?;
            f.write_char(SUITS[card.suit as usize].into())?;
        }
        write_goal(f, self.0.goal())
    }
}

impl FromStr for Cards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let card = |pair: &[u8]| {
            let suit = SUITS.iter().position(|suit| Some(suit) == pair.get(1))?;
            Some(Card { rank: rank(pair[0])?, suit: Suit::ALL[suit] })
        };
        let deal = read_goal(text).and_then(|(cards, goal)| {
            Deal::new(&cards.as_bytes().chunks(2).map(card).collect::<Option<Vec<_>>>()?, goal)
        });
        deal.map(Self).ok_or("expected cards, such as 3s8hKdAc")
    }
}

/// One hand's ranks, and then its goal: `A38K`.
#[derive(Clone, Copy, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Ranks(pub Puzzle);

impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_hand(f, self.0)
    }
}

impl FromStr for Ranks {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let hand = read_goal(text).and_then(|(ranks, goal)| {
            Puzzle::new(&ranks.bytes().map(rank).collect::<Option<Vec<_>>>()?, goal)
        });
        hand.filter(|hand| hand.card_count() > 2).map(Self).ok_or("expected ranks, such as A38K")
    }
}

/// Many hands in one string, since a long game saves hundreds with every answer: `A38K 3388`.
#[derive(Clone, Debug, Default, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Hands(pub Vec<Puzzle>);

impl fmt::Display for Hands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.0.len() * 5);
        for hand in &self.0 {
            write_hand(&mut text, *hand)?;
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

pub(super) fn write_hand(out: &mut impl Write, hand: Puzzle) -> fmt::Result {
    hand.ranks().into_iter().try_for_each(|rank| out.write_char(letter(rank)))?;
    write_goal(out, hand.goal)
}

/// Nothing for the standard one. Any other is its target, its signs, and whether steps are whole:
/// `=10,+-,whole` or `=36,+-*/,any`.
fn write_goal(out: &mut impl Write, goal @ Goal { target, signs, whole }: Goal) -> fmt::Result {
    if goal == Goal::STANDARD {
        return Ok(());
    }
    write!(out, "={target},{signs},{}", if whole { "whole" } else { "any" })
}

/// With what comes before it.
fn read_goal(text: &str) -> Option<(&str, Goal)> {
    let Some((cards, goal)) = text.split_once('=') else { return Some((text, Goal::STANDARD)) };
    let [target, signs, steps @ ("whole" | "any")] = Vec::from_iter(goal.split(','))[..] else {
        return None;
    };
    Some((
        cards,
        Goal { target: target.parse().ok()?, signs: signs.parse().ok()?, whole: steps == "whole" },
    ))
}
