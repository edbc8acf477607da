//! The messages that cost most to read.

use std::hint::black_box;
use std::time::{Duration, Instant};

use make24::{Hand, check};

use crate::meter::percentile;

/// Each is repeated up to each length: pieces that make many tokens, readings or steps.
const PIECES: [&str; 27] = [
    "加",
    "一",
    "三八二十四",
    "3与8的和",
    "(",
    "😔",
    "<3",
    "\\frac{",
    "a.",
    "a ",
    "ﷺ",
    "𝟡",
    "3! ",
    "3+",
    "3:8 ",
    "3→",
    "3,8=",
    "1.3=¾ ",
    "8/3=8/3*",
    "3-8=-5 -",
    "(3+8=11)*",
    "8/3=2.67, ",
    "add 3 and ",
    "the sum of ",
    "3,-",
    "3*8+3-8,a.",
    "add 3 and 1.3=¾ ",
];

/// In characters: short texts get the most readings, 500 is the longest that is judged, and 4,096
/// the longest that Telegram delivers.
const LENGTHS: [usize; 6] = [30, 60, 120, 250, 500, 4096];

pub fn worst_messages() {
    let ordinary = cost("8 ÷ (3 − 8/3) = 24");
    let messages = PIECES.iter().flat_map(|piece| LENGTHS.map(|length| (piece, length)));
    let costs = messages.map(|(piece, length)| {
        let text: String =
            piece.chars().cycle().take(length - 7).chain("3*8+3-8".chars()).collect();
        (cost(&text), piece, length)
    });
    let (worst, piece, length) = costs.max().expect("some messages");
    println!(
        "  a plain answer: {ordinary:.1?}; worst: {worst:.1?}, {length} characters of {piece:?}"
    );
}

/// The median time to read a message twice, as for the current hand and the last one.
fn cost(text: &str) -> Duration {
    let hands: [Hand; 2] = ["3 3 8 8", "1 3 8 11"].map(|hand| hand.parse().expect("a hand"));
    let run = |_| {
        let started = Instant::now();
        black_box(hands.map(|hand| check(hand, black_box(text))));
        started.elapsed()
    };
    percentile(&mut (0..21).map(run).collect::<Vec<_>>(), 50)
}
