//! Tries every way to combine four cards.

use super::sum::{GOAL, Sum};
use crate::puzzle::hand::Hand;
use crate::puzzle::program::Op;

/// The two cards that are combined first, then the two that wait, each with the higher in front.
const SPLITS: [[usize; 4]; 6] =
    [[3, 2, 1, 0], [3, 1, 2, 0], [3, 0, 2, 1], [2, 1, 3, 0], [2, 0, 3, 1], [1, 0, 3, 2]];

/// Visits the sums of the hand that make 24, leaving out those that only swap the operands of a
/// `+` or a `×`.
///
/// No sum goes below zero. That loses no solution: turning each negative difference round changes
/// only signs further up, and 24 is positive.
pub(in crate::puzzle) fn each_way(hand: Hand, mut visit: impl FnMut(&Sum)) {
    let values = hand.values();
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
        let other_pairs = joins(&c, &d);
        for pair in joins(&a, &b).iter().flatten() {
            for three in joins(pair, &c).iter().flatten() {
                finish(three, &d, &mut visit);
            }
            if last_two_differ {
                for three in joins(pair, &d).iter().flatten() {
                    finish(three, &c, &mut visit);
                }
            }
            if halves_are_new {
                for other in other_pairs.iter().flatten() {
                    finish(pair, other, &mut visit);
                }
            }
        }
    }
}

/// Visits the last steps that turn two sums into 24.
fn finish(a: &Sum, b: &Sum, visit: &mut impl FnMut(&Sum)) {
    // Hardly any try gets past this, so it is worth asking before any sum is built.
    if a.amount.can_make(GOAL, b.amount) {
        joins(a, b).iter().flatten().filter(|sum| sum.amount.is(GOAL)).for_each(visit);
    }
}

/// All that two sums can make.
fn joins<'a>(a: &'a Sum, b: &'a Sum) -> [Option<Sum<'a>>; 5] {
    [
        a.join(Op::Add, b),
        a.join(Op::Sub, b).or(b.join(Op::Sub, a)),
        a.join(Op::Mul, b),
        a.join(Op::Div, b),
        b.join(Op::Div, a),
    ]
}
