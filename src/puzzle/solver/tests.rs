use super::*;
use crate::puzzle::Finding;
use crate::puzzle::program::{Op, Value};

const TARGET: Value = Value::new_raw(24, 1);

fn solutions(hand: &str) -> Vec<String> {
    solve(hand.parse().unwrap()).iter().map(Solution::to_string).collect()
}

fn every_solution() -> impl Iterator<Item = (Puzzle, Solution)> {
    Puzzle::standard()
        .flat_map(|hand| solve(hand).into_iter().map(move |solution| (hand, solution)))
}

/// Reads ASCII infix by splitting it at the operation that is worked last.
fn read<T>(text: &str, card: &impl Fn(u8) -> T, join: &impl Fn(T, Op, T) -> T) -> T {
    let mut depth = 0;
    let outside_brackets = text.char_indices().filter_map(|(at, sign)| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        Op::ALL.into_iter().find(|op| depth == 0 && op.ascii() == sign).map(|op| (at, op))
    });
    let read = |part| read(part, card, join);
    match outside_brackets.max_by_key(|(_, op)| !op.binds_tightly()) {
        Some((at, op)) => join(read(&text[..at]), op, read(&text[at + 1..])),
        None if text.starts_with('(') => read(&text[1..text.len() - 1]),
        None => card(text.parse().unwrap()),
    }
}

fn fingerprint(text: &str) -> Fingerprint {
    // A sum borrows its parts, and a test can afford to leak them.
    let keep = |sum| &*Box::leak(Box::new(sum));
    let join = |left, op, right| keep(Sum::join(left, op, right, Goal::STANDARD).unwrap());
    Fingerprint::of(read(text, &|value| keep(Sum::card(value)), &join))
}

#[track_caller]
fn assert_same(sums: &[&str]) {
    for sum in &sums[1..] {
        assert_eq!(fingerprint(sum), fingerprint(sums[0]), "{sum} and {}", sums[0]);
    }
}

/// Tries every operation on every ordered pair, with negatives and with exact fractions.
fn can_reach_target(values: &[Value]) -> bool {
    if let [only] = values {
        return *only == TARGET;
    }
    let places = 0..values.len();
    let mut pairs = places.clone().flat_map(|i| places.clone().map(move |j| (i, j)));
    pairs.any(|(i, j)| {
        let results = Op::ALL.into_iter().filter_map(|op| op.apply(values[i], values[j]));
        let rest = places.clone().filter(|k| *k != i && *k != j).map(|k| values[k]);
        i != j
            && results
                .map(|result| rest.clone().chain([result]).collect::<Vec<_>>())
                .any(|fewer| can_reach_target(&fewer))
    })
}

fn has_fraction(program: &Program) -> bool {
    program.steps().iter().any(|step| !step.result.is_integer())
}

#[test]
fn there_are_3017_solutions_to_1362_hands() {
    assert_eq!(Puzzle::standard().filter(|hand| !solve(*hand).is_empty()).count(), 1362);
    assert_eq!(every_solution().count(), 3017);
}

#[test]
fn a_hand_is_solved_exactly_when_brute_force_solves_it() {
    for hand in Puzzle::standard() {
        let values = Vec::from_iter(
            hand.values().into_iter().map(|value| Value::from_integer(value.into())),
        );
        assert_eq!(!solve(hand).is_empty(), can_reach_target(&values), "{hand}");
    }
}

#[test]
fn every_solution_makes_24_of_its_cards_and_stays_above_zero() {
    for (hand, solution) in every_solution() {
        let mut cards =
            read(&solution.to_string(), &|value| vec![value], &|a, _, b| [a, b].concat());
        cards.sort_unstable();
        assert_eq!(cards, hand.values()[..], "{solution}");
        assert_eq!(solution.program().value(), Some(TARGET), "{solution}");
        let steps = solution.program().steps();
        assert!(steps.iter().all(|step| step.result >= Value::ZERO), "{solution}");
    }
}

#[test]
fn a_solution_is_worked_as_it_is_printed() {
    for (_, solution) in every_solution() {
        let number = |value: u8| Program::number(value.into());
        assert_eq!(&read(&solution.to_string(), &number, &Program::join), solution.program());
    }
}

#[test]
fn order_and_grouping_make_no_new_solution() {
    assert_same(&["1+2+8+13", "(13+1)+(8+2)", "8+(2+(13+1))"]);
    assert_same(&["13+9+3-1", "13-1+9+3", "13+9+(3-1)"]);
    assert_same(&["13+12-(3-2)", "13+12+2-3"]);
    assert_same(&["(13+3)*9/6", "(13+3)/(6/9)", "9/6*(3+13)"]);
}

#[test]
fn a_factor_of_one_may_stand_anywhere() {
    assert_same(&["(2*9+6)*1", "2*9+6/1", "1*2*9+6", "(2*9+6)/1"]);
    assert_same(&["(11+13)*(5-4)", "11+13/(5-4)", "11*(5-4)+13"]);
}

#[test]
fn a_pair_may_cancel_in_any_way() {
    assert_same(&["3*8+5-5", "3*(8+5-5)", "3*8*5/5", "3*5/(5/8)", "3*8-(5-5)"]);
    assert_same(&["3*8*1*1", "3*8+1-1", "(3+1-1)*8", "3/1*8/1"]);
}

#[test]
fn equal_values_and_algebra_do_not_make_solutions_the_same() {
    assert_ne!(fingerprint("12*8/(2+2)"), fingerprint("12*8/(2*2)"));
    assert_ne!(fingerprint("(5+1)*(5-1)"), fingerprint("5*5-1*1"));
    assert_ne!(fingerprint("(1+11/13)*13"), fingerprint("(13+11)*1"));
    assert_ne!(fingerprint("11+12+5/5"), fingerprint("5*5+11-12"));
}

#[test]
fn no_twin_of_a_solution_avoids_its_fractions_or_has_fewer_brackets() {
    let burden = |program: &Program| (has_fraction(program), program.ascii().matches('(').count());
    for (hand, solution) in every_solution() {
        let shown = fingerprint(&solution.to_string());
        each_way(hand, |way| {
            if Fingerprint::of(way) == shown {
                let twin = way.program();
                assert!(burden(solution.program()) <= burden(&twin), "{solution} or {twin}");
            }
        });
    }
}

#[test]
fn sixteen_hands_open_with_a_fraction() {
    let firsts = Puzzle::standard().filter_map(|hand| solve(hand).into_iter().next());
    assert_eq!(firsts.filter(|first| has_fraction(first.program())).count(), 16);
}

#[test]
fn the_simplest_comes_first() {
    assert_eq!(solutions("2 3 7 12"), ["12+7+3+2", "12*(7-3-2)", "12/2*(7-3)", "12/(7/2-3)"]);
    assert_eq!(solutions("1 4 7 13"), ["13+7+4*1", "1*(13-7)*4"]);
}

#[test]
fn solutions_read_as_people_write_them() {
    assert_eq!(solutions("1 5 5 5"), ["5*(5-1/5)"]);
    assert_eq!(solutions("6 8 13 13"), ["13+13+6-8"]);
    assert_eq!(solutions("3 7 7 8"), ["7/7*8*3"]);
}

#[test]
fn the_last_step_of_a_first_solution_is_worth_a_hint() {
    for hand in Puzzle::standard() {
        let Some(first) = solve(hand).into_iter().next() else { continue };
        let last = first.program().steps().pop().unwrap();
        let commutes = matches!(last.op, Op::Add | Op::Mul);
        let idle = last.left == TARGET || (commutes && last.right == TARGET);
        assert!(!idle, "{first}");
    }
}

fn answer(hand: Puzzle, sum: &str) -> Program {
    let Finding::Right(answer) = crate::puzzle::read(hand, sum).finding else { panic!("{sum}") };
    answer
}

#[test]
fn every_way_to_24_is_the_same_as_exactly_one_solution() {
    for hand in Puzzle::standard() {
        let solutions = solve(hand);
        each_way(hand, |way| {
            let way = way.program();
            let same = solutions.iter().filter(|solution| solution.is_same_as(&way));
            assert_eq!(same.count(), 1, "{way}");
        });
    }
}

#[test]
fn an_answer_that_goes_below_zero_is_the_solution_that_it_turns_round() {
    for (hand, sum, solution) in [
        ("1 2 7 6", "(1-7)*(2-6)", "(7-1)*(6-2)"),
        ("6 8 13 13", "6-8+13+13", "13+13+6-8"),
        ("6 8 13 13", "13-(8-13-6)", "13+13+6-8"),
        ("4 6 6 12", "12-(4-6)*6", "12+(6-4)*6"),
        ("4 5 11 13", "11-13/(4-5)", "11+13*(5-4)"),
    ] {
        let hand = hand.parse().unwrap();
        let place = |sum| solve(hand).iter().position(|one| one.is_same_as(&answer(hand, sum)));
        assert!(place(solution).is_some() && place(sum) == place(solution), "{sum}");
    }
}
