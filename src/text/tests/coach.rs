//! The lines on how to think.

use super::english;
use crate::language::Language;
use crate::puzzle::{Puzzle, solve};
use crate::text::Words;

#[test]
fn each_kind_of_thought_reads_as_a_teacher_would_put_it() {
    let thoughts = [
        ("4 5 6 9", "Can 4, 5, 6 and 9 make 24 with + and − alone?"),
        ("1 1 10 13", "A 1 can go as × 1. Can 1, 10 and 13 make 24 with + and −?"),
        ("3 3 11 13", "11 + 13 is 24 already. Can 3 and 3 make 1 or 0?"),
        ("4 5 6 8", "You hold an 8. Can 4, 5 and 6 make 3?"),
        ("2 5 9 11", "9 × 2 is 18, which is 6 away. Can 5 and 11 make 6?"),
        ("4 4 10 10", "You hold a 4, and 96 ÷ 4 is 24. Can 4, 10 and 10 make 96?"),
        ("3 3 8 8", "You hold an 8, and 8 ÷ (1/3) is 24. Can 3, 3 and 8 make 1/3?"),
        ("1 1 4 9", "Think 8 × 3. Can 1 and 9 make 8, and 1 and 4 make 3?"),
    ];
    for (hand, thought) in thoughts {
        assert_eq!(english().thought(&solve(hand.parse().unwrap())[0]), format!("💭 {thought}"));
    }
}

#[test]
fn every_solution_has_one_short_line_in_every_language() {
    for solution in Puzzle::standard().flat_map(solve) {
        for words in Language::all().map(|language| Words::new(language, false)) {
            let line = words.thought(&solution);
            assert!(line.chars().count() <= 90 && !line.contains(['\n', '{']), "{line}");
        }
    }
}

#[test]
fn a_line_is_what_a_teacher_would_say() {
    use crate::puzzle::{Goal, Puzzle, Target, solve};
    let line = |cards: &str, target| {
        let goal = Goal { target: Target::new(target).unwrap(), whole: true, ..Goal::STANDARD };
        let hand = Puzzle::read(cards, cards.split(' ').count(), goal).unwrap();
        super::english().thought(&solve(hand)[0])
    };
    assert!(line("10 12 12 12", 24).contains("Think 12 × (12 − 10)"));
    assert!(line("6 7 10", 3).ends_with("7 + 6, which is 13. How does a 10 turn that into 3?"));
    assert!(line("2 4 10", 60).ends_with("You hold a 10, and 10 × 6 is 60. Can 2 and 4 make 6?"));
}
