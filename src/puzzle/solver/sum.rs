//! Sums as the search builds them: trees on the stack, so that a failed try allocates nothing.

use crate::puzzle::Goal;
use crate::puzzle::program::{Op, Program};

/// An exact value.
///
/// Four cards cannot overflow it, so it is left unreduced: reducing, as `Value` does, would take
/// most of the search's time.
#[derive(Clone, Copy, Debug)]
pub(in crate::puzzle) struct Amount {
    over: i32,
    /// Always positive.
    under: i32,
}

impl Amount {
    pub fn is(self, number: i32) -> bool {
        self.over == number * self.under
    }

    /// `None` for a fraction.
    pub fn whole(self) -> Option<i32> {
        (self.over % self.under == 0).then(|| self.over / self.under)
    }

    pub fn approximate(self) -> f64 {
        f64::from(self.over) / f64::from(self.under)
    }

    /// Whether one operation on the two, in either order, gives `number`. Two zeros pass too.
    pub(super) fn can_make(self, number: i32, other: Self) -> bool {
        let (ours, theirs) = (self.over * other.under, other.over * self.under);
        let wanted = number * self.under * other.under;
        ours + theirs == wanted
            || (ours - theirs).abs() == wanted
            || self.over * other.over == wanted
            || ours == number * theirs
            || theirs == number * ours
    }

    /// The same with two operations, of which `last` takes part in the second. It may say yes wrongly.
    pub(super) fn can_make_with(self, number: i32, other: Self, last: Self) -> bool {
        let (ours, theirs) = (self.over * other.under, other.over * self.under);
        let under = self.under * other.under;
        let made = [
            (ours + theirs, under),
            (ours - theirs, under),
            (theirs - ours, under),
            (self.over * other.over, under),
            (ours * theirs.signum(), theirs.abs()),
            (theirs * ours.signum(), ours.abs()),
        ];
        made.into_iter().any(|(over, under)| Self { over, under }.can_make(number, last))
    }

    /// `None` for a division by zero.
    fn apply(self, op: Op, right: Self) -> Option<Self> {
        let (ours, theirs) = (self.over * right.under, right.over * self.under);
        let under = self.under * right.under;
        match op {
            Op::Add => Some(Self { over: ours + theirs, under }),
            Op::Sub => Some(Self { over: ours - theirs, under }),
            Op::Mul => Some(Self { over: self.over * right.over, under }),
            Op::Div => {
                (theirs != 0).then_some(Self { over: ours * theirs.signum(), under: theirs.abs() })
            }
        }
    }
}

/// A card, or two smaller sums and the operation between them.
#[derive(Clone, Copy, Debug)]
pub(in crate::puzzle) struct Sum<'a> {
    pub amount: Amount,
    pub parts: Option<(&'a Sum<'a>, Op, &'a Sum<'a>)>,
}

impl<'a> Sum<'a> {
    pub(super) fn card(value: u8) -> Self {
        Self { amount: Amount { over: value.into(), under: 1 }, parts: None }
    }

    /// `self op right`, unless the search has no use for that step.
    #[inline]
    pub(super) fn join(&'a self, op: Op, right: &'a Self, goal: Goal) -> Option<Self> {
        let amount = self.amount.apply(op, right.amount).filter(|_| goal.signs.allow(op))?;
        let is_useless = match op {
            Op::Sub => amount.over < 0 && !needs_negatives(goal),
            Op::Div => goal.whole && amount.whole().is_none(),
            Op::Add | Op::Mul => false,
        };
        (!is_useless).then_some(Self { amount, parts: Some((self, op, right)) })
    }

    /// The operation that is worked last; a card has none.
    pub fn op(&self) -> Option<Op> {
        self.parts.map(|(_, op, _)| op)
    }

    /// Whether this sum needs brackets to be an operand of `outer`.
    pub(super) fn is_looser_than(&self, outer: Op) -> bool {
        outer.binds_tightly() && self.op().is_some_and(|op| !op.binds_tightly())
    }

    /// The sum as people write it, with a card before the bracket that it multiplies.
    pub(super) fn program(&self) -> Program {
        let Some((left, op, right)) = self.parts else {
            return Program::number(self.amount.over.into());
        };
        if op == Op::Mul && left.is_looser_than(op) && right.parts.is_none() {
            return right.program().join(op, left.program());
        }
        left.program().join(op, right.program())
    }
}

/// Where there is a `+`, no solution needs to go below zero: turning each negative difference round
/// only swaps `+` and `−` further up, and no target is negative.
pub(super) fn needs_negatives(goal: Goal) -> bool {
    !goal.whole && !goal.signs.allow(Op::Add)
}
