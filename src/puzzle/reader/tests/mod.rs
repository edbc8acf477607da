//! The reader is tested from outside: a hand and a text go in, and a finding comes out.

mod asides;
mod findings;
mod hands;
mod languages;
mod notations;
mod properties;
mod prose;
mod spellings;
mod steps;
mod words;

use super::read;
use crate::puzzle::verdict::{Finding, Verdict};

fn finding(hand: &str, text: &str) -> Finding {
    read(hand.parse().unwrap(), text).finding
}

/// Every text gets this verdict.
#[track_caller]
fn all(verdict: Verdict, hand: &str, texts: &[&str]) {
    let findings = texts.iter().map(|text| (text, finding(hand, text)));
    let others = findings.filter(|(_, finding)| finding.verdict() != verdict);
    let report: String = others.map(|(text, finding)| format!("\n{text:?}: {finding:?}")).collect();
    assert!(report.is_empty(), "not {verdict:?} for {hand}:{report}");
}

/// No text is accepted, whichever way it is refused.
#[track_caller]
fn none_right(hand: &str, texts: &[&str]) {
    let right: Vec<_> = texts.iter().filter(|text| finding(hand, text).is_right()).collect();
    assert!(right.is_empty(), "accepted for {hand}: {right:?}");
}
