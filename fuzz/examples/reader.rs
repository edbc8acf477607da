//! Coverage-guided fuzzing of the answer reader. `fuzz/run` builds and starts it.

#![no_main]

#[allow(dead_code)]
#[path = "../../src/language.rs"]
mod language;

/// The reader's own sources: the library exports verdicts, but the checks need whole findings.
#[allow(dead_code, unused_imports)]
#[path = "../../src/puzzle"]
mod puzzle {
    pub mod card;
    pub mod hand;
    pub mod program;
    pub mod reader;
    pub mod verdict;
}

use puzzle::hand::Hand;
use puzzle::program::{Program, TARGET};
use puzzle::reader::{claims_no_solution, read};
use puzzle::verdict::{Finding, Verdict};

/// Hands of the seeds, so that mutations stay close to right answers.
const SOLVABLE: [&str; 3] = ["1 3 5 7", "2 3 5 12", "2 2 2 3"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for hand in SOLVABLE {
        check_finding(hand.parse().unwrap(), &text);
    }
    let unsolvable = "1 1 1 2".parse().unwrap();
    assert_ne!(read(unsolvable, &text).finding.verdict(), Verdict::Right);

    if let Ok(hand) = text.parse::<Hand>() {
        assert_eq!(hand.to_string().parse(), Ok(hand));
    }
    if claims_no_solution(&text) {
        assert_eq!(read(unsolvable, &text).finding, Finding::NotAnAnswer);
    }
});

fn check_finding(hand: Hand, text: &str) {
    let reading = read(hand, text);
    assert!(reading.cards_used <= 4);
    match reading.finding {
        Finding::Right(program) => {
            assert_eq!(program.value(), Some(TARGET));
            check_program(hand, &program, Verdict::Right);
        }
        Finding::WrongValue { read, value } => {
            assert!(read.value() == Some(value) && value != TARGET);
            check_program(hand, &read, Verdict::WrongValue);
        }
        Finding::DivisionByZero { read } => check_program(hand, &read, Verdict::DivisionByZero),
        Finding::FalseStep { step, value, claimed } => {
            assert!(step.value().is_some() && value.to_string() != claimed);
        }
        Finding::Unfinished { left } => assert!((2..=4).contains(&left.len())),
        Finding::WrongCards { missing, extra, .. } => {
            assert!(missing.len() + extra.len() > 0 && extra.len() <= 4);
        }
        Finding::Malformed(flaw) => {
            assert!(flaw.near.chars().count() <= 123 && !flaw.near.contains(char::is_control));
        }
        Finding::NotAnAnswer => {}
    }
}

/// The program uses exactly the hand's cards, and reads back to the same verdict.
fn check_program(hand: Hand, program: &Program, verdict: Verdict) {
    let mut numbers: Vec<i64> = program.numbers().collect();
    numbers.sort_unstable();
    assert_eq!(numbers, hand.values().map(i64::from));
    for printed in [program.to_string(), program.ascii()] {
        assert_eq!(read(hand, &printed).finding.verdict(), verdict, "{printed}");
    }
}
