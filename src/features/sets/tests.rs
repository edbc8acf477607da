//! A set's results: to share, and as a list.

use std::time::Duration;

use super::results::{Entry, SetTerms};
use super::{Results, SetResult};
use crate::game::{Clock, HandResult, HandResults, SetId};
use crate::host::Square;
use crate::ids::{ChallengeId, Player, PlayerId};
use crate::pasted;
use crate::puzzle::{Level, Technique};
use crate::text::tests::{all_words, assert_fits, english, worst_name};
use crate::text::{Words, paragraphs};
use crate::time::{Millis, Moment};

pub fn mark(solved: bool, hints: u8, seconds: u64) -> HandResult {
    let (hand, answer) = ("3 3 8 8".parse().unwrap(), solved.then(|| "8 ÷ (3 − 8 ÷ 3)".into()));
    HandResult {
        is_held: false,
        ways: None,
        wrong: Vec::new(),
        hand,
        answer,
        tries: 2,
        hints,
        time: Duration::from_secs(seconds),
    }
}

fn entries(
    words: Words,
    name: &str,
    count: i64,
    marks: Vec<HandResult>,
    finished: bool,
) -> Vec<Entry> {
    let players =
        Vec::from_iter((0..count).map(|id| Player { id: PlayerId(id * 89), name: name.into() }));
    let (squares, marks) = (Vec::from_iter(marks.iter().map(Square::of)), HandResults(marks));
    let entry = |name| Entry {
        place: 1,
        has_seen: false,
        name,
        id: None,
        solved: marks.solved(),
        ms: Millis(marks.time()),
        finished,
        hands: squares.clone(),
    };
    words.names(players.iter().map(Some)).into_iter().map(entry).collect()
}

fn challenge(hands: u32) -> SetTerms {
    let (id, (title, level, technique, no_fractions, seconds)) =
        (ChallengeId(u64::MAX), Default::default());
    SetTerms {
        set: SetId::Challenge(id),
        id: Some(id),
        title,
        made: Moment(0).day(),
        hands,
        recipe: Default::default(),
        level,
        highest_card: 13,
        technique,
        no_fractions,
        seconds,
    }
}

/// With the longest terms and names.
pub fn fullest(words: Words, hands: u32, players: i64) -> Results {
    let terms = SetTerms {
        title: pasted::title(&"ש".repeat(pasted::LONGEST_TITLE)).ok(),
        technique: Some(Technique::ProductThenAdjust),
        level: Some(Level::Medium),
        highest_card: 10,
        recipe: crate::game::Recipe::new(
            crate::puzzle::Preset::TimesTables,
            crate::puzzle::Target::new(9999),
            "+*/".parse().ok(),
        ),
        no_fractions: true,
        seconds: Clock::new(3600),
        ..challenge(hands)
    };
    Results {
        terms,
        attempts: entries(
            words,
            &worst_name(),
            players,
            vec![mark(true, 2, 1800); hands as usize],
            false,
        ),
        more: 1_000_000,
    }
}

fn result(words: Words, terms: SetTerms, leaders: Vec<Entry>) -> SetResult {
    let (share, ms) = (
        words.worded(super::chat::share(words, &terms, &HandResults::default())),
        Millis::default(),
    );
    SetResult {
        terms,
        solved: 0,
        ms,
        own_row: Some(1),
        rank: None,
        held: None,
        streak: Some(0),
        share,
        leaders,
    }
}

#[test]
fn a_result_to_share_is_squares_and_a_time() {
    let marks = [(true, 0, 8), (true, 0, 14), (true, 1, 20), (false, 0, 60), (true, 0, 30)];
    let hands =
        HandResults(marks.map(|(solved, hints, seconds)| mark(solved, hints, seconds)).into());
    assert_eq!(
        super::chat::share(english(), &challenge(5), &hands),
        "24 challenge\n🟩🟩🟨🟥🟩 1:42"
    );
}

#[test]
fn nothing_solved_has_no_place_and_no_streak() {
    let result = result(english(), challenge(2), entries(english(), "Ann", 1, Vec::new(), true));
    assert_eq!(
        result.in_chat(english()),
        "24 challenge\n🟥🟥 0:00\n0 of 2 solved\n\n– Ann · 🟥🟥 0:00"
    );
}

#[test]
fn a_list_shows_who_is_still_playing_and_counts_a_long_set() {
    let list = |hands| {
        let attempts = entries(english(), "Ann", 1, vec![mark(true, 0, 9)], false);
        Results { terms: challenge(hands), attempts, more: 0 }.in_chat(english())
    };
    assert_eq!(
        [list(3), list(20)],
        ["1. Ann · 🟩⬜⬜ 0:09 (playing)", "1. Ann · 1/20 0:09 (playing)"]
    );
}

#[test]
fn the_fullest_results_fit_a_message() {
    for (words, hands) in all_words().flat_map(|words| [(words, 5), (words, 50)]) {
        let Results { terms, attempts, .. } = fullest(words, hands, 10);
        let held = Some(words.worded(words.say("held-daily")));
        let own = SetResult {
            rank: Some(1_000_000),
            held,
            streak: Some(999),
            ..result(words, terms, attempts)
        };
        assert_fits(&paragraphs([words.say("set-played"), own.in_chat(words)]), 4096);
        let group = crate::text::tests::in_chat(words, |chat| {
            super::chat::group_daily(chat, &fullest(words, hands, 20))
        });
        assert_fits(&group.html, 4096);
    }
}
