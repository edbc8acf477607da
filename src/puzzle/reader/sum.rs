//! A sum as it was written, before its numbers are matched to cards and results.

use num_traits::Signed;

use crate::puzzle::card::Rank;
use crate::puzzle::program::{Op, Program, Value};
use crate::puzzle::{PerCard, Puzzle};

/// A longer number is huge: the lexer drops its later digits, so it has no value.
pub(super) const MAX_DIGITS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Sum {
    Number(Value),
    /// A number written with a point, which may be a result rounded.
    Decimal(Value),
    Negated(Box<Sum>),
    Joined(Box<Sum>, Op, Box<Sum>),
}

impl Sum {
    pub fn join(self, op: Op, right: Self) -> Self {
        Self::Joined(Box::new(self), op, Box::new(right))
    }

    pub fn program(&self) -> Program {
        match self {
            Self::Number(value) | Self::Decimal(value) => literal(*value),
            Self::Negated(inner) => inner.program().negated(),
            Self::Joined(left, op, right) => left.program().join(*op, right.program()),
        }
    }

    /// `None` if it divides by zero or is too large.
    pub fn value(&self) -> Option<Value> {
        match self {
            Self::Number(value) | Self::Decimal(value) => Some(*value).filter(|v| !is_huge(*v)),
            Self::Negated(inner) => inner.value().map(|value| -value),
            Self::Joined(left, op, right) => op.apply(left.value()?, right.value()?),
        }
    }

    /// Whether it is a decimal that is this value, cut or rounded at its last place.
    pub fn rounds(&self, exact: Value) -> bool {
        match self {
            Self::Decimal(value) if !value.is_integer() => {
                let scales = std::iter::successors(Some(10_i64), |scale| scale.checked_mul(10));
                let last_place = scales.into_iter().find(|scale| scale % value.denom() == 0);
                let error = Op::Sub.apply(*value, exact).zip(last_place);
                error.is_some_and(|(error, scale)| error.abs() < Value::new(1, scale))
            }
            Self::Negated(inner) => inner.rounds(-exact),
            _ => false,
        }
    }

    /// Its value as the player would know it: `0.33` for a decimal, else `1/3`.
    pub fn written(&self) -> String {
        let text = match self {
            Self::Decimal(value) => (*value.numer() as f64 / *value.denom() as f64).to_string(),
            Self::Negated(inner) if self.is_bare() => format!("-{}", inner.written()),
            Self::Number(value) => value.to_string(),
            _ => self.value().unwrap_or_default().to_string(),
        };
        if text.len() > MAX_DIGITS { format!("{}…", &text[..MAX_DIGITS]) } else { text }
    }

    pub fn numbers(&self) -> Vec<Value> {
        fn gather(sum: &Sum, numbers: &mut Vec<Value>) {
            match sum {
                Sum::Number(value) | Sum::Decimal(value) => numbers.push(*value),
                Sum::Negated(inner) => gather(inner, numbers),
                Sum::Joined(left, _, right) => {
                    gather(left, numbers);
                    gather(right, numbers);
                }
            }
        }
        let mut numbers = Vec::with_capacity(4);
        gather(self, &mut numbers);
        numbers
    }

    /// Whether its numbers are the hand's cards, each once.
    pub fn is_whole(&self, hand: Puzzle) -> bool {
        let numbers = self.numbers();
        numbers.len() == hand.card_count()
            && usize::from(cards_matched(hand, numbers)) == hand.card_count()
    }

    /// Whether it is only a number, with or without a minus.
    pub fn is_bare(&self) -> bool {
        match self {
            Self::Number(_) | Self::Decimal(_) => true,
            Self::Negated(inner) => matches!(**inner, Self::Number(_) | Self::Decimal(_)),
            Self::Joined(..) => false,
        }
    }

    /// Its value, if it is the way to write one: `6`, `-6`, `1/3`, but not `12/2`.
    pub fn as_result(&self) -> Option<Value> {
        match self {
            Self::Number(value) | Self::Decimal(value) => Some(*value),
            Self::Negated(inner) if !matches!(**inner, Self::Negated(_)) => {
                inner.as_result().map(|v| -v)
            }
            Self::Joined(left, Op::Div, right) if left.is_bare() && right.is_bare() => {
                self.value().filter(|value| !value.is_integer())
            }
            _ => None,
        }
    }

    /// The results that it can be read to start with, longest first: `1/3*9` has 1/3 and 1.
    pub fn openings(&self) -> impl Iterator<Item = &Self> {
        let left_edge = std::iter::successors(Some(self), |sum| match sum {
            Self::Joined(left, ..) => Some(left),
            Self::Negated(inner) if sum.as_result().is_none() => Some(inner),
            _ => None,
        });
        left_edge.filter(|sum| sum.as_result().is_some())
    }
}

pub(super) fn literal(value: Value) -> Program {
    let numerator = Program::number(value.numer().abs());
    let signed = if value.is_negative() { numerator.negated() } else { numerator };
    if value.is_integer() { signed } else { signed.join(Op::Div, Program::number(*value.denom())) }
}

pub(super) fn card(rank: Rank) -> Value {
    Value::from_integer(rank.value().into())
}

pub(super) fn is_huge(value: Value) -> bool {
    value.numer().checked_ilog10().is_some_and(|log| log as usize >= MAX_DIGITS)
}

/// How many of the hand's cards these numbers match, one number to a card.
pub(super) fn cards_matched(hand: Puzzle, numbers: impl IntoIterator<Item = Value>) -> u8 {
    let mut cards = PerCard::from_iter(hand.ranks().into_iter().map(|rank| Some(card(rank))));
    let mut matched = 0;
    for number in numbers {
        if let Some(card) = cards.iter_mut().find(|card| **card == Some(number)) {
            *card = None;
            matched += 1;
        }
    }
    matched
}
