//! Reads a hand as people type it.

use std::str::FromStr;

use super::{glyph, lexicon, sum};
use crate::puzzle::card::Rank;
use crate::puzzle::hand::{Hand, ParseHandError};
use crate::puzzle::{Goal, Puzzle};

/// The most characters that four cards take without gaps: `10101010`.
const MAX_PACKED: usize = 8;

/// Takes `3 3 8 8`, `3,3,8,8`, `K♦️ 10♠️ a 2`, `AKQJ` or `3388`, in any script's digits.
/// Refuses anything that is not four cards in exactly one way, such as `11234`.
impl FromStr for Hand {
    type Err = ParseHandError;

    fn from_str(text: &str) -> Result<Self, ParseHandError> {
        Puzzle::read(text, 4, Goal::STANDARD).and_then(Puzzle::of_24).ok_or(ParseHandError)
    }
}

impl Puzzle {
    /// So many cards, written as for a [`Hand`].
    pub fn read(text: &str, cards: usize, goal: Goal) -> Option<Self> {
        let mut plain = String::new();
        for c in glyph::fold(text).into_iter().map(|glyph| glyph.char) {
            match glyph::number(c).or_else(|| lexicon::card(c).map(sum::card)) {
                Some(number) => plain.push_str(&format!(" {number} ")),
                None => plain.push(c),
            }
        }
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';') || glyph::is_suit(c);
        let words: Vec<&str> = plain.split(is_gap).filter(|word| !word.is_empty()).collect();

        // Digits are cut apart only if nothing else parts them: `1 2 14` is not `1 2 1 4`.
        let is_packed = !text.trim().contains(is_gap) && words.concat().len() <= MAX_PACKED;
        let mut hands = Vec::new();
        deal(&words, is_packed, &mut Vec::new(), &mut hands);
        let mut puzzles =
            hands.iter().filter(|ranks| ranks.len() == cards).map(|ranks| Self::new(ranks, goal));
        let first = puzzles.next()?;
        first.filter(|_| puzzles.all(|other| other == first))
    }
}

/// Adds every way to finish a hand with these words.
fn deal(words: &[&str], may_cut: bool, ranks: &mut Vec<Rank>, hands: &mut Vec<Vec<Rank>>) {
    let ([word, later @ ..], ..4) = (words, ranks.len()) else {
        hands.extend(words.is_empty().then(|| ranks.clone()));
        return;
    };
    for (card, rest) in [1, 2].into_iter().filter_map(|length| word.split_at_checked(length)) {
        let Some(rank) = card.parse().ok().filter(|_| !card.starts_with(['0', '+'])) else {
            continue;
        };
        ranks.push(rank);
        if rest.is_empty() {
            deal(later, may_cut, ranks, hands);
        } else if may_cut {
            deal(&[&[rest], later].concat(), may_cut, ranks, hands);
        }
        ranks.pop();
    }
}
