//! Tells when two sums are the same solution.
//!
//! A sum is worked again in a made-up arithmetic, in which only the laws that we count as "the
//! same" hold. Each rank is an arbitrary 64-bit number. Adding is plain wrapping addition, and
//! multiplying is addition too, but of scrambled numbers. So terms can be reordered, regrouped and
//! cancelled, and so can factors, while nothing links the two: `2+2` is not `2*2`, and
//! `(5+1)*(5-1)` is not `5*5-1`.

use std::num::Wrapping;

use super::sum::Sum;
use crate::puzzle::program::Op;

/// Equal for two sums of one hand when they are the same solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(Wrapping<u64>);

impl Fingerprint {
    pub fn of(sum: &Sum) -> Self {
        let term = |sum| Self::of(sum).0;
        // A factor of 1, whether an ace or worked out, leaves no trace.
        let factor =
            |sum: &Sum| if sum.amount.is(1) { Wrapping(0) } else { scramble(Self::of(sum).0) };
        Self(match sum.parts {
            // An ace is what `1*1` leaves: the product of no factors.
            None if sum.amount.is(1) => scramble(Wrapping(0)),
            None => noise(Wrapping(sum.amount.whole().unwrap_or_default().into())),
            Some((left, Op::Add, right)) => term(left) + term(right),
            Some((left, Op::Sub, right)) => term(left) - term(right),
            Some((left, Op::Mul, right)) => scramble(factor(left) + factor(right)),
            Some((left, Op::Div, right)) => scramble(factor(left) - factor(right)),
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
