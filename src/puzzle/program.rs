//! Postfix programs and their exact values: the one evaluator.

use std::fmt;
use std::ops::Neg;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use super::PerCard;

/// An exact fraction. It prints as `24`, `-3` or `49/2`.
pub type Value = Ratio<i64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
}

impl Op {
    pub const ALL: [Self; 4] = [Self::Add, Self::Sub, Self::Mul, Self::Div];

    /// `None` for a division by zero or a value too large to hold.
    pub fn apply(self, left: Value, right: Value) -> Option<Value> {
        let result = match self {
            Self::Add => left.checked_add(&right),
            Self::Sub => left.checked_sub(&right),
            Self::Mul => left.checked_mul(&right),
            Self::Div => left.checked_div(&right),
        };
        // `i64::MIN` has no negative, and even `checked_div` overflows on it.
        result.filter(|value| *value.numer() != i64::MIN)
    }

    /// The sign as people print it.
    pub fn sign(self) -> char {
        match self {
            Self::Add => '+',
            Self::Sub => '−',
            Self::Mul => '×',
            Self::Div => '÷',
        }
    }

    /// The sign as people type it.
    pub fn ascii(self) -> char {
        match self {
            Self::Add => '+',
            Self::Sub => '-',
            Self::Mul => '*',
            Self::Div => '/',
        }
    }

    pub fn binds_tightly(self) -> bool {
        matches!(self, Self::Mul | Self::Div)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Instruction {
    Push(i64),
    Apply(Op),
    Negate,
}

/// One operation of a program, with the values that it met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub left: Value,
    pub op: Op,
    pub right: Value,
    pub result: Value,
}

impl Step {
    /// `None` where [`Op::apply`] has no value.
    pub fn of(left: Value, op: Op, right: Value) -> Option<Self> {
        Some(Self { left, op, right, result: op.apply(left, right)? })
    }
}

/// A sum in postfix order. Its constructors keep it well formed: it leaves exactly one value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Program(Vec<Instruction>);

impl Program {
    pub fn number(number: i64) -> Self {
        Self(vec![Instruction::Push(number)])
    }

    /// `self op right`.
    pub fn join(mut self, op: Op, right: Self) -> Self {
        self.0.extend(right.0);
        self.0.push(Instruction::Apply(op));
        self
    }

    /// `−self`.
    pub fn negated(mut self) -> Self {
        self.0.push(Instruction::Negate);
        self
    }

    /// With `0 − x` for each `−x`.
    pub(super) fn without_negation(&self) -> Self {
        let negate = |inner| Self::number(0).join(Op::Sub, inner);
        let sum = self.fold(Self::number, negate, |left, op, right| Some(left.join(op, right)));
        sum.unwrap_or_else(|| self.clone())
    }

    /// The numbers, in the order in which they are written.
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.0.iter().filter_map(|instruction| match instruction {
            Instruction::Push(number) => Some(*number),
            _ => None,
        })
    }

    /// The exact value, or `None` where [`Op::apply`] has none.
    pub fn value(&self) -> Option<Value> {
        self.fold(Value::from_integer, Value::neg, |left, op, right| op.apply(left, right))
    }

    /// The operations in the order in which they are worked, up to the first that fails.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.fold(Value::from_integer, Value::neg, |left, op, right| {
            let result = op.apply(left, right)?;
            steps.push(Step { left, op, right, result });
            Some(result)
        });
        steps
    }

    /// Of the two sides of its last step, the one with more numbers: those, lowest first, and its value.
    pub fn larger_side(&self) -> Option<(PerCard<i64>, Value)> {
        let mut larger = None;
        self.fold(Self::number, Self::negated, |left, op, right| {
            larger = [&right, &left].into_iter().max_by_key(|side| side.numbers().count()).cloned();
            Some(left.join(op, right))
        });
        let mut numbers = Vec::from_iter(larger.as_ref()?.numbers());
        numbers.sort_unstable();
        Some((numbers[..].try_into().ok()?, larger?.value()?))
    }

    /// Infix with the fewest brackets, as people type it: `8/(3-8/3)`.
    pub fn ascii(&self) -> String {
        self.infix(Op::ascii, "")
    }

    fn infix(&self, sign: fn(Op) -> char, gap: &str) -> String {
        let minus = sign(Op::Sub);
        let bracket = |text: String, needed: bool| if needed { format!("({text})") } else { text };
        let printed = self.fold(
            |number| (number.to_string(), None::<Op>),
            |(text, op)| {
                let needed = op.is_some() || text.starts_with(minus);
                (format!("{minus}{}", bracket(text, needed)), None)
            },
            |(left, left_op), op, (right, right_op)| {
                let looser = |inner: Op| op.binds_tightly() && !inner.binds_tightly();
                let flipped = |inner: Op| {
                    matches!(op, Op::Sub | Op::Div) && op.binds_tightly() == inner.binds_tightly()
                };
                let left = bracket(left, left_op.is_some_and(looser));
                let needed =
                    right.starts_with(minus) || right_op.is_some_and(|r| looser(r) || flipped(r));
                Some((format!("{left}{gap}{}{gap}{}", sign(op), bracket(right, needed)), Some(op)))
            },
        );
        printed.map(|(text, _)| text).unwrap_or_default()
    }

    pub(super) fn fold<T>(
        &self,
        number: impl Fn(i64) -> T,
        negate: impl Fn(T) -> T,
        mut apply: impl FnMut(T, Op, T) -> Option<T>,
    ) -> Option<T> {
        let mut stack = Vec::with_capacity(4);
        for instruction in &self.0 {
            let top = match *instruction {
                Instruction::Push(n) => number(n),
                Instruction::Negate => negate(stack.pop()?),
                Instruction::Apply(op) => {
                    let right = stack.pop()?;
                    apply(stack.pop()?, op, right)?
                }
            };
            stack.push(top);
        }
        stack.pop()
    }
}

/// Infix with the fewest brackets, as people print it: `8 ÷ (3 − 8 ÷ 3)`.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.infix(Op::sign, " "))
    }
}
