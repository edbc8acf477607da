//! What reading an answer can find.

use super::card::Rank;
use super::program::{Program, Value};
use super::{Breach, Goal};

/// How an answer fares against a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Each card once, and exactly 24.
    Right,
    /// Each card once, but another value or a false step.
    WrongValue,
    /// A card left out, or a number that the hand does not hold. This outranks a wrong value.
    WrongCards,
    /// Each card once, but it divides by zero.
    DivisionByZero,
    /// Each card once, but by a sign or a step that the puzzle does not allow. The standard game
    /// allows all.
    NotAllowed,
    /// Meant as arithmetic, but unreadable.
    Malformed,
    /// Conversation.
    NotAnAnswer,
}

impl Verdict {
    /// As `make24 check` prints it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::WrongValue => "wrong_value",
            Self::WrongCards => "wrong_cards",
            Self::DivisionByZero => "division_by_zero",
            Self::NotAllowed => "not_allowed",
            Self::Malformed => "malformed",
            Self::NotAnAnswer => "not_an_answer",
        }
    }
}

/// A verdict, with what it takes to explain it.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// The whole answer, as one program over the cards.
    Right(Program),
    WrongValue {
        read: Program,
        value: Value,
    },
    FalseStep {
        step: Program,
        value: Value,
        /// In ASCII digits, as a decimal if it was written as one.
        claimed: String,
    },
    /// True steps that stop before all is joined.
    Unfinished {
        /// The cards and results to go on with.
        left: Vec<Value>,
    },
    WrongCards {
        missing: Vec<Rank>,
        /// At most four.
        extra: Vec<Extra>,
        /// Only where the reading is in doubt, and short enough to print.
        read: Option<Program>,
    },
    DivisionByZero {
        read: Program,
    },
    NotAllowed(Breach),
    Malformed(Flaw),
    NotAnAnswer,
}

impl Finding {
    /// Judges a program over exactly the hand's cards, whether it was typed or tapped.
    pub fn by_value(read: Program, goal: Goal) -> Self {
        if let Some(breach) = goal.breach_in(&read) {
            return Self::NotAllowed(breach);
        }
        match read.value() {
            Some(value) if value == goal.target.value() => Self::Right(read),
            Some(value) => Self::WrongValue { read, value },
            None => Self::DivisionByZero { read },
        }
    }

    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right(_))
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Right(_) => Verdict::Right,
            Self::WrongValue { .. } | Self::FalseStep { .. } => Verdict::WrongValue,
            Self::WrongCards { .. } | Self::Unfinished { .. } => Verdict::WrongCards,
            Self::DivisionByZero { .. } => Verdict::DivisionByZero,
            Self::NotAllowed(_) => Verdict::NotAllowed,
            Self::Malformed(_) => Verdict::Malformed,
            Self::NotAnAnswer => Verdict::NotAnAnswer,
        }
    }
}

/// A number that no card is left for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Extra {
    /// In ASCII digits; a long one is clipped and ends in `…`.
    pub number: String,
    /// How many of it the hand has.
    pub held: usize,
    /// It is no card but a step's result, which another step has used.
    pub is_used_result: bool,
}

/// Why a text cannot be read, and where.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flaw {
    pub kind: FlawKind,
    /// A short excerpt of the player's text, unescaped, without control or direction marks.
    /// Empty for a flaw of the whole text, such as [`FlawKind::TooLong`].
    pub near: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlawKind {
    UnclosedBracket,
    StrayBracket,
    MissingNumber,
    MissingSign,
    Power,
    Factorial,
    /// A decimal or a fraction sign that is not the result of a step.
    Decimal,
    UnknownSign,
    /// Words that could not be followed, or a number among them.
    Unclear,
    /// A sum of all the cards, after something that does not lead to it.
    SeveralSums,
    TooLong,
    TooDeep,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub finding: Finding,
    /// How many of the hand's cards the text's numbers match, one number to a card, whether or
    /// not the text can be read. Groups tell attempts from talk by it.
    pub cards_used: u8,
}
