//! What is to be made of the cards, and by which steps.

use std::fmt;
use std::str::FromStr;

use num_traits::Signed;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::program::{Op, Program, Step, Value};

/// The number to make: from 0 to 9999.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
#[serde(into = "u16", try_from = "u16")]
pub struct Target(u16);

/// Some of the four signs, and at least one. It prints as it is typed: `+-`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Signs(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Goal {
    pub target: Target,
    pub signs: Signs,
    /// Every step must make a whole number of zero or more.
    pub whole: bool,
}

/// What a goal does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// With the signs that are allowed.
    Sign(Op, Signs),
    BelowZero(Step),
    Fraction(Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGoal {
    #[error("a target is a whole number from 0 to 9999")]
    Target,
    #[error("the signs are one or more of + - * /")]
    Signs,
}

impl Target {
    pub const STANDARD: Self = Self(24);
    const HIGHEST: u16 = 9999;

    pub fn new(number: u16) -> Option<Self> {
        (number <= Self::HIGHEST).then_some(Self(number))
    }

    pub fn number(self) -> u16 {
        self.0
    }

    pub fn value(self) -> Value {
        Value::from_integer(self.0.into())
    }
}

impl From<Target> for u16 {
    fn from(target: Target) -> Self {
        target.0
    }
}

impl TryFrom<u16> for Target {
    type Error = BadGoal;

    fn try_from(number: u16) -> Result<Self, BadGoal> {
        Self::new(number).ok_or(BadGoal::Target)
    }
}

impl FromStr for Target {
    type Err = BadGoal;

    fn from_str(text: &str) -> Result<Self, BadGoal> {
        text.trim().parse().ok().and_then(Self::new).ok_or(BadGoal::Target)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Signs {
    pub const ALL: Self = Self(0b1111);
    pub const PLUS: Self = Self(0b0001);
    pub const PLUS_AND_MINUS: Self = Self(0b0011);

    pub fn allow(self, op: Op) -> bool {
        self.0 & 1 << op as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Op> + Clone {
        Op::ALL.into_iter().filter(move |op| self.allow(*op))
    }

    /// `None` if they have none in common.
    pub fn shared_with(self, other: Self) -> Option<Self> {
        Some(Self(self.0 & other.0)).filter(|shared| shared.0 != 0)
    }

    /// As people print them: `+ − ×`.
    pub fn printed(self) -> String {
        self.iter().map(|op| op.sign().to_string()).collect::<Vec<_>>().join(" ")
    }
}

/// In any order, as typed or as printed.
impl FromStr for Signs {
    type Err = BadGoal;

    fn from_str(text: &str) -> Result<Self, BadGoal> {
        let mut bits = 0;
        for sign in text.chars().filter(|c| !c.is_whitespace() && *c != ',') {
            let op = Op::ALL.into_iter().find(|op| sign == op.ascii() || sign == op.sign());
            let op = op.or(matches!(sign, 'x' | 'X').then_some(Op::Mul));
            bits |= 1 << op.ok_or(BadGoal::Signs)? as u8;
        }
        Self(bits).shared_with(Self::ALL).ok_or(BadGoal::Signs)
    }
}

impl fmt::Display for Signs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|op| op.ascii().fmt(f))
    }
}

impl Default for Goal {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl Goal {
    pub const STANDARD: Self = Self { target: Target::STANDARD, signs: Signs::ALL, whole: false };

    pub fn breach_by_sign(self, op: Op) -> Option<Breach> {
        (!self.signs.allow(op)).then_some(Breach::Sign(op, self.signs))
    }

    pub fn breach_by(self, step: Step) -> Option<Breach> {
        self.breach_by_sign(step.op).or(match step.result {
            result if self.whole && result.is_negative() => Some(Breach::BelowZero(step)),
            result if self.whole && !result.is_integer() => Some(Breach::Fraction(step)),
            _ => None,
        })
    }

    /// A sign is named before a step. A minus in front of a number takes that from zero.
    pub fn breach_in(self, sum: &Program) -> Option<Breach> {
        if (self.signs, self.whole) == (Signs::ALL, false) {
            return None;
        }
        let steps = sum.without_negation().steps();
        let sign = steps.iter().find_map(|step| self.breach_by_sign(step.op));
        sign.or_else(|| steps.iter().find_map(|step| self.breach_by(*step)))
    }

    /// Whether these numbers, each used once, can make `wanted` by steps that it allows. It tries
    /// everything, so it is for a few numbers.
    pub fn can_make(self, numbers: &[Value], wanted: Value) -> bool {
        let places = || 0..numbers.len();
        let mut pairs = places().flat_map(|a| places().map(move |b| (a, b)));
        numbers == [wanted]
            || pairs.any(|(a, b)| {
                let steps = self.signs.iter().filter_map(|op| Step::of(numbers[a], op, numbers[b]));
                let rest =
                    || places().filter(|other| ![a, b].contains(other)).map(|at| numbers[at]);
                a != b
                    && steps.filter(|step| self.breach_by(*step).is_none()).any(|step| {
                        self.can_make(&Vec::from_iter(rest().chain([step.result])), wanted)
                    })
            })
    }
}
