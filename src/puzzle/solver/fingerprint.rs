//! Tells when two sums are the same solution.
//!
//! A sum is worked again in a made-up arithmetic, in which only the laws that we count as "the
//! same" hold. Each rank is an arbitrary 64-bit number. Adding is plain wrapping addition, and
//! multiplying is addition too, but of scrambled numbers. So terms can be reordered, regrouped and
//! cancelled, and so can factors, while nothing links the two: `2+2` is not `2*2`, and
//! `(5+1)*(5-1)` is not `5*5-1`.

use std::num::Wrapping;

use num_traits::{One, Signed};

use super::sum::Sum;
use crate::puzzle::program::{Op, Program, Value};

/// Equal for two sums of one hand when they are the same solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(Wrapping<u64>);

impl Fingerprint {
    /// Of a sum that stays at zero or above.
    pub fn of(sum: &Sum) -> Self {
        let operand = |sum: &Sum| (Self::of(sum), sum.amount.is(1));
        match sum.parts {
            None => Self::of_card(sum.amount.whole().unwrap_or_default().unsigned_abs().into()),
            Some((left, op, right)) => Self::of_step(operand(left), op, operand(right)),
        }
    }

    /// Of a player's own sum, which may go below zero on the way. `None` if it has no value.
    pub fn of_program(program: &Program) -> Option<Self> {
        let negate = |(print, value): (Self, Value)| (Self(-print.0), -value);
        let card = |number: i64| (Self::of_card(number.cast_unsigned()), Value::from(number));
        let step = |left: (Self, Value), op: Op, right: (Self, Value)| {
            let value = op.apply(left.1, right.1)?;
            // The sign of a product is set apart, as the search only ever meets positive factors.
            let turned =
                |operand: (Self, Value)| match op.binds_tightly() && operand.1.is_negative() {
                    true => negate(operand),
                    false => operand,
                };
            let operand = |(print, value): (Self, Value)| (print, value.is_one());
            let print = Self::of_step(operand(turned(left)), op, operand(turned(right)));
            Some((turned((print, value)).0, value))
        };
        program.fold(card, negate, step).map(|(print, _)| print)
    }

    /// An ace is what `1*1` leaves: the product of no factors.
    fn of_card(value: u64) -> Self {
        Self(if value == 1 { scramble(Wrapping(0)) } else { noise(Wrapping(value)) })
    }

    /// Each operand comes with whether it is 1. As a factor, that leaves no trace.
    fn of_step(left: (Self, bool), op: Op, right: (Self, bool)) -> Self {
        let factor =
            |(print, is_one): (Self, bool)| if is_one { Wrapping(0) } else { scramble(print.0) };
        Self(match op {
            Op::Add => left.0.0 + right.0.0,
            Op::Sub => left.0.0 - right.0.0,
            Op::Mul => scramble(factor(left) + factor(right)),
            Op::Div => scramble(factor(left) - factor(right)),
        })
    }
}

/// Stirs the high half into the low half. Doing it twice gives the number back.
fn scramble(number: Wrapping<u64>) -> Wrapping<u64> {
    number ^ (noise(number >> 32) >> 32)
}

/// An arbitrary number that keeps no sum or difference of its inputs.
fn noise(seed: Wrapping<u64>) -> Wrapping<u64> {
    const GOLDEN_RATIO: Wrapping<u64> = Wrapping(0x9e37_79b9_7f4a_7c15);
    let spread = !seed * GOLDEN_RATIO;
    (spread ^ (spread >> 29)) * GOLDEN_RATIO
}
