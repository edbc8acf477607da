//! How much a sum asks of its reader. The least cluttered is shown, and shown first.

use super::sum::Sum;
use crate::puzzle::Goal;
use crate::puzzle::program::Op;

/// Sums compare by these fields, in this order, and less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Clutter {
    /// Or a negative number.
    has_fraction: bool,
    brackets: u8,
    /// It has the target in hand before the last step, which then makes a poor hint: "aim for 24 × 1".
    arrives_early: bool,
    /// People write `a+b-c` rather than `a-c+b`, unless it is to be rid of a pair: `c-c+a+b`.
    early_subtractions: u8,
    /// The largest whole value that it works out.
    peak: i32,
    divisions: u8,
    multiplications: u8,
    /// Its first step multiplies or divides by 1, another poor hint.
    starts_idle: bool,
}

impl Clutter {
    /// `None` for a sum like `a+(b-c)` or `a/(b*c)`. It has a twin without those brackets, and only
    /// the twin is worked in the order in which it is read. Without `+`, `a-(b-c)` has none.
    pub fn of(way: &Sum, goal: Goal) -> Option<Self> {
        let mut clutter = Self::default();
        clutter.count(way, 0, goal)?;
        Some(clutter)
    }

    /// Counts the steps of `sum`, given how many were `done` before it, and returns the new total.
    fn count(&mut self, sum: &Sum, done: u8, goal: Goal) -> Option<u8> {
        let Some((left, op, right)) = sum.parts else { return Some(done) };
        if right.op().is_some_and(|inner| inner.binds_tightly() == op.binds_tightly()) {
            if goal.signs.allow(if op.binds_tightly() { Op::Mul } else { Op::Add }) {
                return None;
            }
            self.brackets += 1;
        }
        let done = self.count(left, done, goal)?;
        let done = self.count(right, done, goal)?;

        match sum.amount.whole() {
            Some(value @ 0..) => self.peak = self.peak.max(value),
            _ => self.has_fraction = true,
        }
        for operand in [left, right] {
            self.brackets += u8::from(operand.is_looser_than(op));
            self.arrives_early |= operand.amount.is(goal.target.number().into());
            self.starts_idle |= done == 0 && op.binds_tightly() && operand.amount.is(1);
        }
        self.divisions += u8::from(op == Op::Div);
        self.multiplications += u8::from(op == Op::Mul);
        self.early_subtractions +=
            u8::from(op == Op::Add && left.op() == Some(Op::Sub) && !left.amount.is(0));
        Some(done + 1)
    }
}
