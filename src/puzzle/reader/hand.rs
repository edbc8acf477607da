//! Reads a hand as people type it.

use std::str::FromStr;

use super::glyph;
use crate::puzzle::card::Rank;
use crate::puzzle::hand::{Hand, ParseHandError};

/// The most characters that four cards take without gaps: `10101010`.
const MAX_PACKED: usize = 8;

/// Takes `3 3 8 8`, `3,3,8,8`, `K♦️ 10♠️ a 2`, `AKQJ` or `3388`, in any script's digits.
/// Refuses anything that is not four cards in exactly one way, such as `11234`.
impl FromStr for Hand {
    type Err = ParseHandError;

    fn from_str(text: &str) -> Result<Self, ParseHandError> {
        let mut plain = String::new();
        for c in glyph::fold(text).into_iter().map(|glyph| glyph::latin(glyph.char)) {
            match glyph::number(c) {
                Some(number) => plain.push_str(&format!(" {number} ")),
                None if c.is_alphabetic() => plain.extend([' ', c, ' ']),
                None => plain.push(c),
            }
        }
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';') || glyph::is_suit(c);
        let words: Vec<&str> = plain.split(is_gap).filter(|word| !word.is_empty()).collect();

        // Digits are cut apart only if nothing else parts them: `1 2 14` is not `1 2 1 4`.
        let is_packed = !text.trim().contains(is_gap) && words.concat().len() <= MAX_PACKED;
        let mut hands = Vec::new();
        deal(&words, is_packed, &mut Vec::new(), &mut hands);
        match hands[..] {
            [hand, ref others @ ..] if others.iter().all(|other| *other == hand) => Ok(hand),
            _ => Err(ParseHandError),
        }
    }
}

/// Adds every way to finish a hand with these words.
fn deal(words: &[&str], may_cut: bool, ranks: &mut Vec<Rank>, hands: &mut Vec<Hand>) {
    let ([word, later @ ..], ..4) = (words, ranks.len()) else {
        hands.extend(ranks[..].try_into().ok().filter(|_| words.is_empty()).map(Hand::new));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_is_read_as_people_type_it() {
        for (texts, values) in [
            (
                &[
                    "8 3 8 3",
                    " 3, 3,8 ,8\n",
                    "3388",
                    "３，３、８；８",
                    "٣٣٨٨",
                    "3♠️3♥8♦️8♣",
                    "③③⑧⑧",
                ][..],
                [3, 3, 8, 8],
            ),
            (&["10 J Q K", "tjqk", "10JQK", "10111213", "♠🔟 ♥Ｊ Q К", "10 JQK"], [10, 11, 12, 13]),
            (&["A123", "1 1 2 3", "1123", "aa23"], [1, 1, 2, 3]),
            (&["11111"], [1, 1, 1, 11]),
        ] {
            for text in texts {
                assert_eq!(text.parse().map(Hand::values), Ok(values), "{text}");
            }
        }
    }

    #[test]
    fn anything_but_four_cards_is_refused() {
        for text in [
            "",
            "1 2 3",
            "1 2 3 4 5",
            "1 2 14",
            "10 11 12",
            "0 1 2 3",
            "1 2 3 14",
            "11234",
            "1 2 3 +4",
            "1 2 3 -4",
            "1 2 3.4",
            "1 2 3 x",
            "1 2 3 ½",
            "1 2 3 4 easy",
            "1 2 3²",
        ] {
            assert_eq!(text.parse::<Hand>(), Err(ParseHandError), "{text}");
        }
    }

    #[test]
    fn every_hand_reads_back() {
        Hand::all().for_each(|hand| assert_eq!(hand.to_string().parse(), Ok(hand)));
    }
}
