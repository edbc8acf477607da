use std::collections::HashSet;
use std::{env, fs};

use super::thought::Part;
use super::*;
use crate::puzzle::{Finding, Step, Value, rate, read};

const TARGET: Value = Value::new_raw(24, 1);

fn hand(cards: &str) -> Hand {
    cards.parse().unwrap()
}

#[test]
fn each_technique_is_named_for_the_hand_that_a_teacher_would_show() {
    let examples = [
        ("4 5 6 9", Technique::AddingUp),
        ("1 1 10 13", Technique::AddingUp),
        ("4 4 8 11", Technique::ThreeTimesEight),
        ("4 4 5 7", Technique::FourTimesSix),
        ("2 9 12 13", Technique::TwoTimesTwelve),
        ("2 5 9 11", Technique::ProductThenAdjust),
        ("5 5 5 5", Technique::ProductThenAdjust),
        ("4 4 10 10", Technique::DividingDown),
        ("4 10 11 12", Technique::DividingDown),
        ("3 3 11 13", Technique::CancellingPair),
        ("2 3 11 13", Technique::CancellingPair),
        ("3 3 3 8", Technique::CancellingPair),
        ("3 3 8 8", Technique::Fraction),
    ];
    for (cards, technique) in examples {
        assert_eq!(techniques(hand(cards)), [technique], "{cards}");
    }
}

#[test]
fn exactly_the_solvable_hands_have_techniques_and_the_simplest_comes_first() {
    for hand in Hand::all() {
        assert_eq!(
            techniques(hand).first().copied(),
            solve(hand.into()).first().map(Technique::of)
        );
        assert_eq!(techniques(hand).is_empty(), rate(hand).is_none(), "{hand}");
        assert_eq!(techniques(hand).iter().collect::<HashSet<_>>().len(), techniques(hand).len());
    }
}

#[test]
fn every_technique_has_hands_that_need_it_and_is_stored_by_its_name() {
    for (place, technique) in Technique::ALL.into_iter().enumerate() {
        assert!(technique.hands().count() >= 16, "{technique:?}");
        assert_eq!(technique as usize, place);
        assert_eq!(serde_json::to_value(technique).unwrap(), technique.name());
    }
}

#[test]
fn an_answer_has_the_technique_of_its_own_way_however_it_is_written() {
    let answers = [
        ("2 2 3 8", "3*8+2-2", Technique::CancellingPair),
        ("2 2 3 8", "(8*2)*3/2", Technique::CancellingPair),
        ("2 2 3 8", "2+(3+8)*2", Technique::ProductThenAdjust),
        ("3 4 4 8", "(8-4*4)*-3", Technique::ThreeTimesEight),
        ("4 4 8 11", "8*(11-(4+4))", Technique::ThreeTimesEight),
        // The fraction was not needed.
        ("5 6 8 13", "8/6*(13+5)", Technique::ThreeTimesEight),
    ];
    for (cards, sum, technique) in answers {
        let Finding::Right(answer) = read(hand(cards).into(), sum).finding else { panic!("{sum}") };
        assert_eq!(Technique::of_answer(hand(cards), &answer), technique, "{sum}");
    }
}

fn can_make(cards: &[i64], goal: Value, ops: &[Op]) -> bool {
    fn search(values: Vec<Value>, goal: Value, ops: &[Op]) -> bool {
        let pairs = (0..values.len()).flat_map(|a| (0..values.len()).map(move |b| (a, b)));
        values == [goal]
            || pairs.filter(|(a, b)| a != b).any(|(a, b)| {
                let rest = (0..values.len()).filter(|nth| ![a, b].contains(nth));
                let mut joined = ops.iter().filter_map(|op| op.apply(values[a], values[b]));
                joined.any(|new| {
                    search(rest.clone().map(|nth| values[nth]).chain([new]).collect(), goal, ops)
                })
            })
    }
    search(cards.iter().map(|card| Value::from(*card)).collect(), goal, ops)
}

#[test]
fn every_solutions_thought_uses_the_four_cards_and_leads_to_24() {
    let met = |goal: &Part| can_make(&goal.cards, goal.value, &Op::ALL);
    let operands = |step: Step| vec![step.left.to_integer(), step.right.to_integer()];
    let ends = |last: Step, sides: [Value; 2]| {
        last.op.apply(last.left, last.right) == Some(TARGET)
            && (sides == [last.left, last.right] || sides == [last.right, last.left])
    };
    for (hand, solution) in
        Hand::all().flat_map(|h| solve(h.into()).into_iter().map(move |s| (h, s)))
    {
        let thought = Thought::of(&solution);
        let (leads, cards) = match thought.clone() {
            Thought::Spare { step, others } => {
                (step.result == TARGET && others[1] - others[0] <= 1, [operands(step), others])
            }
            Thought::Add { cards } => {
                (can_make(&cards, TARGET, &[Op::Add, Op::Sub]), [vec![1; 4 - cards.len()], cards])
            }
            Thought::Factor { card, others } => {
                (met(&others) && others.value * card == TARGET, [vec![card], others.cards])
            }
            Thought::Hold { card, last, others } => (
                met(&others) && ends(last, [card.into(), others.value]),
                [vec![card], others.cards],
            ),
            Thought::Near { step, others } => (
                met(&others)
                    && others.value < 12.into()
                    && [step.result + others.value, step.result - others.value].contains(&TARGET),
                [operands(step), others.cards],
            ),
            Thought::Start { .. } => panic!("{solution} has four cards"),
            Thought::Shared { card, inner } => {
                (inner.result * card == TARGET, [vec![card; 2], operands(inner)])
            }
            Thought::Split { last, left, right } => (
                met(&left)
                    && met(&right)
                    && left.cards.len() == 2
                    && ends(last, [left.value, right.value]),
                [left.cards, right.cards],
            ),
        };
        let mut cards = cards.concat();
        cards.sort_unstable();
        assert!(leads && cards == hand.values().map(i64::from), "{solution}: {thought:?}");
    }
}

/// `docs/hands.md` has the command.
#[test]
#[ignore = "needs a table of solve times, named by MAKE24_SOLVE_TIMES"]
fn median_times() {
    let path = env::var("MAKE24_SOLVE_TIMES").expect("MAKE24_SOLVE_TIMES should name a file");
    let table = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let row = |line: &str| {
        let mut columns = line.split('\t');
        (hand(columns.next().unwrap()), columns.next().unwrap().trim().parse::<f64>().unwrap())
    };
    let mut rows: Vec<_> = table.lines().skip(1).map(row).collect();
    rows.sort_by(|a, b| a.1.total_cmp(&b.1));
    let column = |holds: &dyn Fn(Hand) -> bool| {
        let times: Vec<f64> = rows.iter().filter(|row| holds(row.0)).map(|row| row.1).collect();
        assert!(!times.is_empty(), "the table has no hand of some technique");
        let median = times[times.len() / 2].midpoint(times[(times.len() - 1) / 2]);
        let all = Hand::all().filter(|hand| holds(*hand)).count();
        format!("{all} | {median:.1} s ({})", times.len())
    };
    for technique in Technique::ALL {
        let simplest = column(&|hand| techniques(hand).first() == Some(&technique));
        let needed = column(&|hand| technique.is_needed_by(hand));
        println!("| {} | {simplest} | {needed} |", technique.name());
    }
}
