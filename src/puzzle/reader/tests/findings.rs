//! What a finding has to say, beyond its verdict.

use super::{all, finding};
use crate::puzzle::program::Value;
use crate::puzzle::reader::{MAX_CHARS, MAX_DEPTH, read};
use crate::puzzle::verdict::{Finding, FlawKind, Verdict};

#[track_caller]
fn flaw(text: &str) -> (FlawKind, String) {
    match finding("2 3 5 7", text) {
        Finding::Malformed(flaw) => (flaw.kind, flaw.near),
        other => panic!("{text}: {other:?}"),
    }
}

/// The missing cards, the extra numbers and the reading, each as text.
#[track_caller]
fn wrong_cards(text: &str) -> [String; 3] {
    let Finding::WrongCards { missing, extra, read } = finding("2 3 5 13", text) else {
        panic!("{text}")
    };
    let missing: Vec<String> = missing.iter().map(ToString::to_string).collect();
    let extra: Vec<String> = extra.into_iter().map(|extra| extra.number).collect();
    [missing.join(" "), extra.join(" "), read.map(|read| read.ascii()).unwrap_or_default()]
}

#[test]
fn steps_become_one_program_over_the_cards() {
    let Finding::Right(program) = finding("2 3 5 12", "5/2=2.5, 3-2.5=1/2, Q/(1/2)") else {
        panic!()
    };
    assert_eq!(program.to_string(), "12 ÷ (3 − 5 ÷ 2)");
    let Finding::Right(program) = finding("1 5 8 9", "9-1=8, 8-5=3, 8*3") else { panic!() };
    assert_eq!(program.ascii(), "(9-1)*(8-5)");
    let Finding::Right(program) = finding("2 4 5 6", "-(2-6)--4*5") else { panic!() };
    assert_eq!(program.to_string(), "−(2 − 6) − (−4 × 5)");
}

#[test]
fn the_first_false_step_is_named() {
    let Finding::FalseStep { step, value, claimed } = finding("1 3 5 7", "5+3=4, 7-1=5, 4*5=24")
    else {
        panic!()
    };
    assert_eq!((step.ascii(), value, claimed), ("5+3".into(), Value::from(8), "4".into()));
}

#[test]
fn wrong_cards_are_named_and_a_doubtful_reading_is_shown() {
    assert_eq!(wrong_cards("3*8"), ["2 5 K", "8", ""]);
    assert_eq!(wrong_cards("2(3+5)"), ["K", "", "2*(3+5)"]);
    assert_eq!(wrong_cards("13 2 *"), ["3 5", "", "13*2"]);
    assert_eq!(wrong_cards("13🙁2+3)"), ["5", "", "13/(2+3)"]);
    assert_eq!(wrong_cards("5-3=2, 13*2"), ["2", "", "13*(5-3)"]);
    assert_eq!(wrong_cards("٩+9+8+8+7+7"), ["2 3 5 K", "9 9 8 8", ""]);
    assert_eq!(wrong_cards("2(3+5)*13+12345678901234567890"), ["", "123456789012…", ""]);
}

#[test]
fn a_flaw_is_named_and_quoted() {
    for (text, kind, near) in [
        ("3*(7+5-2", FlawKind::UnclosedBracket, "3*(7+5-2"),
        ("3*7+5)-2", FlawKind::StrayBracket, "3*7+5)-2"),
        ("3*7+/5-2", FlawKind::MissingNumber, "3*7+/5-2"),
        ("so it is 3*7 5-2", FlawKind::MissingSign, "is 3*7 5-2"),
        ("5**2-7+3", FlawKind::Power, "5**2-7+3"),
        ("hm\n3!+7\u{202e}+5+2", FlawKind::Factorial, "3!+7+5+"),
        ("3.5*7-2", FlawKind::Decimal, "3.5*7-2"),
        ("7%2+3*5", FlawKind::UnknownSign, "7%2+3*5"),
        ("3*7+5-2 with 9", FlawKind::Unclear, "with 9"),
    ] {
        assert_eq!(flaw(text), (kind, near.to_owned()), "{text}");
    }
}

#[test]
fn a_text_that_was_not_followed_is_quoted_in_whole_words_and_not_blamed() {
    for (text, near) in [
        ("3*7=21, afterwards combine 5 with 2", "combine 5 with"),
        ("3 fois 7 plus 5 moins 2", "3 fois"),
        ("3*7 ensuite 5-2", "3*7 ensuite"),
        ("3*7, plus whatever remains", "3*7, plus whatever"),
        ("5-2 sandwiched *3 +7", "5-2 sandwiched"),
    ] {
        assert_eq!(flaw(text), (FlawKind::Unclear, near.to_owned()), "{text}");
    }
}

#[test]
fn true_steps_that_stop_early_leave_numbers_to_go_on_with() {
    for (text, left) in
        [("7-3=4", &[2, 5, 4][..]), ("3 times 7 is 21", &[2, 5, 21]), ("3*7, 5-2", &[21, 3])]
    {
        let left = left.iter().copied().map(Value::from_integer).collect();
        assert_eq!(finding("2 3 5 7", text), Finding::Unfinished { left }, "{text}");
    }
    for text in ["7-3=5", "7-4=3", "7+5=12, 12*2=24"] {
        assert!(matches!(finding("2 3 5 7", text), Finding::WrongCards { .. }), "{text}");
    }
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth| format!("{}3*7+5-2{}", "(".repeat(depth), ")".repeat(depth));
    let padded = |chars: usize| format!("3×7+5−2{}", "！".repeat(chars - 7));
    all(Verdict::Right, "2 3 5 7", &[&nested(MAX_DEPTH), &padded(MAX_CHARS)]);
    all(Verdict::Right, "2 3 5 7", &[&("我想了很久".repeat(90) + "3*7+5-2")]);
    assert_eq!(flaw(&"3*7+5-2, ".repeat(30)).0, FlawKind::Unclear);
    assert_eq!(flaw(&nested(MAX_DEPTH + 1)).0, FlawKind::TooDeep);
    for text in [padded(MAX_CHARS + 1), nested(100_000), "1+".repeat(2000), "(".repeat(600)] {
        assert_eq!(flaw(&text).0, FlawKind::TooLong);
    }
}

#[test]
fn arithmetic_at_the_edge_of_the_integers_does_not_overflow() {
    all(
        Verdict::WrongCards,
        "2 3 5 7",
        &["0/(-2097152*2097152*2097152/3)", "-(-2097152*2097152*2097152), +1"],
    );
}

#[test]
fn cards_are_counted_one_number_to_a_card() {
    let used = |text| read("3 3 8 12".parse().unwrap(), text).cards_used;
    assert_eq!(["hello", "8+8+8", "3*3*3", "(3+3*q", "3 3 8 12 +"].map(used), [0, 1, 2, 3, 4]);
}
