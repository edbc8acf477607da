//! Tries every way to combine the cards.

use super::sum::Sum;
use crate::puzzle::program::Op;
use crate::puzzle::{Goal, Puzzle};

/// The two cards that are combined first, then the two that wait, each with the higher in front.
const SPLITS: [[usize; 4]; 6] =
    [[3, 2, 1, 0], [3, 1, 2, 0], [3, 0, 2, 1], [2, 1, 3, 0], [2, 0, 3, 1], [1, 0, 3, 2]];

/// Visits the sums that solve the puzzle, leaving out those that only swap the operands of a `+` or
/// a `×`, and those that go below zero [for nothing](super::sum::needs_negatives).
pub(in crate::puzzle) fn each_way(puzzle: Puzzle, mut visit: impl FnMut(&Sum)) {
    let goal = puzzle.goal;
    match puzzle.values()[..] {
        [low, high] => finish(&Sum::card(high), &Sum::card(low), goal, &mut visit),
        [a, b, c] => of_three([[c, b, a], [c, a, b], [b, a, c]], goal, &mut visit),
        [a, b, c, d] => of_four([a, b, c, d], goal, &mut visit),
        _ => {}
    }
}

/// Each split is the two cards that are combined first, and the one that waits.
fn of_three(splits: [[u8; 3]; 3], goal: Goal, visit: &mut impl FnMut(&Sum)) {
    for (_, split) in splits.iter().enumerate().filter(|(nth, one)| !splits[..*nth].contains(one)) {
        let [a, b, c] = split.map(Sum::card);
        join_and_finish(&a, &b, &c, goal, visit);
    }
}

fn of_four(values: [u8; 4], goal: Goal, visit: &mut impl FnMut(&Sum)) {
    let splits = SPLITS.map(|split| split.map(|card| values[card]));
    for (nth, split @ &[a, b, c, d]) in splits.iter().enumerate() {
        // Cards of equal rank make some splits alike.
        let tried = &splits[..nth];
        if tried.contains(split) {
            continue;
        }
        let halves_are_new = !tried.contains(&[c, d, a, b]);
        let last_two_differ = c != d;

        let [a, b, c, d] = split.map(Sum::card);
        let other_pairs = joins(&c, &d, goal);
        for pair in joins(&a, &b, goal).iter().flatten() {
            join_and_finish(pair, &c, &d, goal, visit);
            if last_two_differ {
                join_and_finish(pair, &d, &c, goal, visit);
            }
            if halves_are_new {
                for other in other_pairs.iter().flatten() {
                    finish(pair, other, goal, visit);
                }
            }
        }
    }
}

/// Combines `a` and `b`, and then the result and `last`.
fn join_and_finish(a: &Sum, b: &Sum, last: &Sum, goal: Goal, visit: &mut impl FnMut(&Sum)) {
    if a.amount.can_make_with(goal.target.number().into(), b.amount, last.amount) {
        joins(a, b, goal).iter().flatten().for_each(|sum| finish(sum, last, goal, visit));
    }
}

/// Visits the last steps that turn two sums into the target.
fn finish(a: &Sum, b: &Sum, goal: Goal, visit: &mut impl FnMut(&Sum)) {
    let target = goal.target.number().into();
    // Hardly any try gets past this, so it is worth asking before any sum is built.
    if a.amount.can_make(target, b.amount) {
        joins(a, b, goal).iter().flatten().filter(|sum| sum.amount.is(target)).for_each(visit);
    }
}

/// All that two sums can make.
fn joins<'a>(a: &'a Sum, b: &'a Sum, goal: Goal) -> [Option<Sum<'a>>; 6] {
    [
        a.join(Op::Add, b, goal),
        a.join(Op::Sub, b, goal),
        b.join(Op::Sub, a, goal).filter(|sum| !sum.amount.is(0)),
        a.join(Op::Mul, b, goal),
        a.join(Op::Div, b, goal),
        b.join(Op::Div, a, goal),
    ]
}
