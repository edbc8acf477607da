//! The pieces that a message is made of.

use crate::puzzle::Target;
use crate::puzzle::program::{Op, Value};
use crate::puzzle::verdict::FlawKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Number(Value),
    /// "It" or "that": the result of the last step, or of one so many steps before it.
    Earlier(usize),
    Sign(Op),
    Open,
    Close,
    Equals,
    /// An arrow, or a word like "gives": it leads to a result or to the next step.
    Leads,
    /// Punctuation or a new line.
    Break,
    Word,
    /// A word that the reader knows, and that may be part of a phrase.
    Grammar(Role),
    /// A word that says what the number before it counts: "seconds".
    Unit,
    /// A word that says what the number after it names: "step".
    Label,
    /// Arithmetic that is not in the game.
    Flaw(FlawKind),
}

/// What a word does in arithmetic that is told in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    And,
    By,
    From,
    Into,
    Of,
    Between,
    /// A sign only between two numbers: "lots of".
    Infix(Op),
    /// Names an operation before its numbers: "sum".
    Noun(Op),
    /// Names an operation after its numbers: 的和.
    Suffix(Op),
    It,
    Them,
    /// Makes another number of the one before it: "million", "thirds".
    Scale,
    /// Makes another number of what follows it: "twice".
    Factor,
    /// Is never what "a" or "one" counts: "lol", "please".
    Interjection,
    /// Changes nothing: "the", "then", "another".
    Filler,
}

/// How a token was written, which decides what else it might mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// Digits, or anything else that can have no other meaning.
    Plain,
    /// `0.33`, which may be rounded.
    Decimal,
    /// `½` or `2 2/3`.
    Fraction,
    /// `1️⃣`.
    Keycap,
    Char(char),
    Spelled,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub form: Form,
    /// The puzzle's, once the token is read in its context.
    pub target: Option<Target>,
    /// The byte of the text at which it starts.
    pub at: usize,
    /// Whether a gap or the start of the text comes before it.
    pub spaced: bool,
    /// Whether ordinary talk has this letter or word too, in some language.
    pub is_common: bool,
}

impl Token {
    /// What lies before the first token and after the last.
    const EDGE: Self = Self {
        kind: Kind::Break,
        form: Form::Char('\n'),
        target: None,
        at: 0,
        spaced: true,
        is_common: false,
    };

    pub fn is_target(self) -> bool {
        self.target.is_some_and(|target| self.number() == Some(target.value()))
    }

    pub fn number(self) -> Option<Value> {
        match self.kind {
            Kind::Number(value) => Some(value),
            _ => None,
        }
    }

    pub fn role(self) -> Option<Role> {
        match self.kind {
            Kind::Grammar(role) => Some(role),
            _ => None,
        }
    }

    /// A token that this one's words stand for.
    pub fn with(self, kind: Kind) -> Self {
        Self { kind, form: Form::Spelled, ..self }
    }

    /// Whether a result may follow it.
    pub fn claims(self) -> bool {
        matches!(self.kind, Kind::Equals | Kind::Leads)
    }

    pub fn is(self, c: char) -> bool {
        self.form == Form::Char(c)
    }

    pub fn is_number(self) -> bool {
        self.number().is_some()
    }

    pub fn is_sign(self) -> bool {
        matches!(self.kind, Kind::Sign(_))
    }

    /// A sign that cannot be a colon of ordinary writing.
    pub fn is_firm_sign(self) -> bool {
        self.is_sign() && !self.is(':')
    }

    pub fn is_dash(self) -> bool {
        self.is('-') || self.is('—')
    }

    pub fn is_word(self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Grammar(_) | Kind::Unit | Kind::Label)
    }

    /// A number that may be a mere word: an article, or the `q` of Spanish.
    pub fn may_be_word(self) -> bool {
        self.is_number() && self.is_lettered() && self.is_common
    }

    /// "A", "one", 一 or `un`.
    pub fn is_article(self) -> bool {
        self.may_be_word() && self.number() == Some(Value::ONE)
    }

    /// A letter that is no word, card or sign: the `y` of `4*6-y`.
    pub fn is_stray_letter(self) -> bool {
        let is_stray = |c: char| c.is_ascii_alphabetic() && !"Ix".contains(c) || c == 'π';
        self.kind == Kind::Word
            && !self.is_common
            && matches!(self.form, Form::Char(c) if is_stray(c))
    }

    /// Whether it is written in letters, of any script.
    pub fn is_lettered(self) -> bool {
        match self.form {
            Form::Plain | Form::Decimal | Form::Fraction | Form::Keycap => false,
            Form::Char(c) => c.is_alphabetic(),
            Form::Spelled => true,
        }
    }

    /// Whether it stands between sums rather than in one.
    pub fn separates(self) -> bool {
        self.is_word() || self.kind == Kind::Break
    }

    pub fn starts_operand(self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Earlier(_) | Kind::Open | Kind::Sign(Op::Sub))
    }

    pub fn ends_operand(self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Earlier(_) | Kind::Close)
    }
}

/// A token's neighbours, without a care for the ends of the text.
pub(super) trait Neighbours {
    fn at(&self, index: usize) -> Token;

    fn before(&self, index: usize) -> Token {
        index.checked_sub(1).map_or(Token::EDGE, |index| self.at(index))
    }

    fn after(&self, index: usize) -> Token {
        self.at(index + 1)
    }
}

impl Neighbours for [Token] {
    fn at(&self, index: usize) -> Token {
        self.get(index).copied().unwrap_or(Token::EDGE)
    }
}
