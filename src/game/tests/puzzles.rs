//! Puzzles other than the standard one: their solutions, their answers and their keypad.

use proptest::prelude::*;

use super::harness::*;
use crate::language::Language;
use crate::puzzle::{
    Finding, Goal, Level, Op, Preset, Puzzle, Rank, Target, Value, Verdict, rate, read, solve,
};

fn goal(target: u16, signs: &str, whole: bool) -> Goal {
    Goal { target: Target::new(target).unwrap(), signs: signs.parse().unwrap(), whole }
}

/// Tries every allowed step on every ordered pair. It shares no code with the solver.
fn plain_search(numbers: &[Value], goal: Goal) -> bool {
    let places = || 0..numbers.len();
    let mut pairs = places().flat_map(|a| places().map(move |b| (a, b))).filter(|(a, b)| a != b);
    numbers == [goal.target.value()]
        || pairs.any(|(a, b)| {
            let rest = || places().filter(|at| ![a, b].contains(at)).map(|at| numbers[at]);
            (goal.signs.iter().filter_map(|op| op.apply(numbers[a], numbers[b])))
                .filter(|made| !goal.whole || made.is_integer() && *made >= Value::ZERO)
                .any(|made| plain_search(&Vec::from_iter(rest().chain([made])), goal))
        })
}

#[track_caller]
fn assert_solved_rightly(hand: Puzzle) {
    let cards = Vec::from_iter(hand.values().into_iter().map(|card| Value::from(i64::from(card))));
    let (solutions, goal) = (solve(hand), hand.goal);
    assert_eq!(!solutions.is_empty(), plain_search(&cards, goal), "{hand} {goal:?}");
    assert_eq!(rate(hand).is_some(), !solutions.is_empty(), "{hand} {goal:?}");
    for solution in &solutions {
        for step in solution.program().steps() {
            let is_whole = step.result.is_integer() && step.result >= Value::ZERO;
            assert!(goal.signs.allow(step.op) && (is_whole || !goal.whole), "{solution} {goal:?}");
        }
        for text in [solution.to_string(), solution.program().to_string()] {
            let Finding::Right(sum) = read(hand, &text).finding else { panic!("{hand}: {text}") };
            assert_eq!(solutions.iter().filter(|one| one.is_same_as(&sum)).count(), 1, "{text}");
        }
    }
}

#[test]
fn every_puzzle_of_every_preset_is_solved_exactly_when_a_plain_search_solves_it() {
    for preset in Preset::ALL {
        let filter = Filter { no_fractions: true, ..preset.into() };
        for goal in preset.targets().into_iter().map(|target| filter.goal(target)) {
            Puzzle::all(preset.cards(), preset.highest_card(), goal)
                .for_each(assert_solved_rightly);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]
    #[test]
    fn so_is_a_puzzle_with_any_target_and_signs(
        cards in prop::collection::vec(1..=13u8, 3..=4),
        target in prop_oneof![0..30u16, 0..200u16],
        signs in "[-+*/]{1,5}",
        whole: bool,
    ) {
        let ranks = Vec::from_iter(cards.into_iter().filter_map(Rank::new));
        assert_solved_rightly(Puzzle::new(&ranks, goal(target, &signs, whole)).unwrap());
    }
}

#[test]
fn so_many_small_puzzles_have_a_solution() {
    let count = |cards, highest, goal| Puzzle::all(cards, highest, goal).filter_map(rate).count();
    assert_eq!(Puzzle::all(3, 10, Goal::STANDARD).count(), 220);
    assert_eq!(count(3, 10, goal(24, "+-", true)), 7);
    assert_eq!((1..=10).map(|target| count(3, 10, goal(target, "+-", true))).sum::<usize>(), 461);
    assert_eq!(count(3, 9, Goal::STANDARD), 47);
    assert_eq!(count(4, 9, goal(24, "+-*/", true)), 397);
    assert_eq!(count(4, 9, goal(24, "+-", true)), 31);
}

#[test]
fn every_preset_has_enough_hands_of_each_level_for_a_sheet() {
    for (preset, level) in Preset::ALL.into_iter().flat_map(|one| Level::ALL.map(|l| (one, l))) {
        let count = Filter { level: Some(level), ..preset.into() }.hands().len();
        assert!(count >= 50, "{preset:?} {level:?}: {count}");
    }
}

#[test]
fn every_puzzle_of_the_presets_accepts_its_solutions_in_the_words_of_every_language() {
    let hands = Preset::ALL.map(|preset| Filter::from(preset).hands()).concat();
    for language in Language::all() {
        let keys = ["words-plus", "words-minus", "words-times", "words-divided-by", "words-equals"];
        let words = keys.map(|key| language.words(key)[0]);
        for (hand, solution) in hands.iter().map(|hand| (*hand, solve(*hand).remove(0))) {
            let spoken = |text: String, op: Op| text.replace(op.sign(), words[op as usize]);
            let sum = Op::ALL.into_iter().fold(solution.program().to_string(), spoken);
            let text = format!("{sum} {} {}", words[4], hand.goal.target);
            assert_eq!(read(hand, &text).finding.verdict(), Verdict::Right, "{hand}: {text}");
        }
    }
}

#[test]
fn a_sum_that_the_goal_does_not_allow_is_neither_right_nor_a_wrong_total() {
    let hand = |cards, goal| deal(cards).with_goal(goal).hand();
    let (sums, whole) =
        (hand("2 3 5", goal(4, "+-", true)), hand("2 3 4 8", goal(24, "+-*/", true)));
    for (hand, sum, verdict) in [
        (sums, "5-3+2", Verdict::Right),
        (sums, "5-3=2, 2+2=4", Verdict::Right),
        (sums, "(5-3)*2", Verdict::NotAllowed),
        (sums, "2-3+5", Verdict::NotAllowed),
        (sums, "2+3+5", Verdict::WrongValue),
        (sums, "2+2", Verdict::WrongCards),
        (whole, "8/(2/3)*4", Verdict::NotAllowed),
        (whole, "8/2*3*4", Verdict::WrongValue),
    ] {
        assert_eq!(read(hand, sum).finding.verdict(), verdict, "{sum}");
    }
}

fn playing(cards: &str, goal: Goal, options: Options) -> Harness {
    let hands = vec![deal(cards).with_goal(goal); 2];
    Harness::new(Mode::Practice, options, HandSource::Fixed(hands), 0)
}

#[test]
fn a_tap_that_the_goal_does_not_allow_is_explained_and_not_made() {
    for keys in ["a-b", "a/b", "a*"] {
        let mut play = playing("2 3 5", goal(4, "+-/", true), Options::default());
        let toast = play.tap_all(ANN, keys).toast();
        assert!(matches!(toast, Remark::TapError(TapError::NotAllowed(_))), "{keys}: {toast:?}");
        play.tap_all(ANN, "<<");
        assert!(play.tap_all(ANN, "c-b c+a").end().is_some(), "{keys}");
    }
}

#[test]
fn every_way_counts_once_and_the_last_one_ends_the_hand() {
    let mut play =
        playing("1 4 7 13", Goal::STANDARD, Options { every_way: true, ..Options::default() });
    let way = |sum: &str, earlier: Option<&str>| {
        vec![Remark::Way { sum: sum.into(), earlier: earlier.map(Into::into), left: 1 }]
    };
    assert_eq!(play.say(ANN, "13+7+4*1").remarks(), way("13 + 7 + 4 × 1", None));
    assert_eq!(play.say(ANN, "4+7/1+13").remarks(), way("4 + 7 ÷ 1 + 13", Some("13 + 7 + 4 × 1")));
    assert!(play.say(ANN, "(13-7)*4*1").end().is_some());
    play.say(ANN, "(13-7)*4*1");
    assert_eq!(play.skip(ANN).solve().sum.as_deref(), Some("(13 − 7) × 4 × 1"));
}
