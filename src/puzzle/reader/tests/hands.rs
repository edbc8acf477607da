//! A hand, as people type it.

use crate::puzzle::hand::{Hand, ParseHandError};

#[test]
fn a_hand_is_read_as_people_type_it() {
    for (texts, values) in [
        (
            &["8 3 8 3", " 3, 3,8 ,8\n", "3388", "３，３、８；８", "٣٣٨٨", "3♠️3♥8♦️8♣", "③③⑧⑧"][..],
            [3, 3, 8, 8],
        ),
        (
            &["10 J Q K", "tjqk", "10JQK", "10111213", "♠🔟 ♥Ｊ Q К", "10 JQK", "10 В Д К"],
            [10, 11, 12, 13],
        ),
        (&["A123", "1 1 2 3", "1123", "aa23", "Т т 2 3"], [1, 1, 2, 3]),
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
