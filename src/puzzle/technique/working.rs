//! A sum as a person thinks of it: a tree, without the steps that change nothing.

use num_traits::{One, Zero};

use crate::puzzle::program::{Op, Program, Step, Value};

#[derive(Default)]
pub(super) struct Working {
    pub value: Value,
    /// All that went into it, also by way of a `× 1` or a `+ 0`.
    pub cards: Vec<i64>,
    /// `None` for a card.
    pub parts: Option<Box<(Working, Op, Working)>>,
}

impl Working {
    pub fn of(sum: &Program) -> Self {
        Self::built(sum, true)
    }

    /// With every step.
    pub fn as_written(sum: &Program) -> Self {
        Self::built(sum, false)
    }

    fn built(sum: &Program, tidies: bool) -> Self {
        let card = |card: i64| Self { value: card.into(), cards: vec![card], parts: None };
        let negate = |inner: Self| Self { value: -inner.value, ..inner };
        sum.fold(card, negate, |left, op, right| left.join(op, right, tidies)).unwrap_or_default()
    }

    fn join(self, op: Op, right: Self, tidies: bool) -> Option<Self> {
        let value = op.apply(self.value, right.value)?;
        let cards = [&self.cards[..], &right.cards].concat();
        let is_idle =
            |by: Value| tidies && if op.binds_tightly() { by.is_one() } else { by.is_zero() };
        let parts = match op {
            _ if is_idle(right.value) => self.parts,
            Op::Add | Op::Mul if is_idle(self.value) => right.parts,
            _ => Some(Box::new((self, op, right))),
        };
        Some(Self { value, cards, parts })
    }

    /// The last one; a card has none.
    pub fn step(&self) -> Option<Step> {
        let (left, op, right) = self.parts.as_deref()?;
        Some(Step { left: left.value, op: *op, right: right.value, result: self.value })
    }

    pub fn steps(&self) -> Vec<Step> {
        self.all().into_iter().filter_map(Self::step).collect()
    }

    /// Its parts and theirs in the order in which they are worked, and then itself.
    pub fn all(&self) -> Vec<&Self> {
        let parts = self.parts.as_deref().map(|(left, _, right)| [left.all(), right.all()]);
        parts.into_iter().flatten().flatten().chain([self]).collect()
    }
}
