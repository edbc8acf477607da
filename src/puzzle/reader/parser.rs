//! Parses one sum, infix or postfix.

use super::limits::MAX_DEPTH;
use super::sum::Sum;
use super::token::{Form, Kind, Neighbours, Token};
use crate::puzzle::program::{Op, Value};
use crate::puzzle::verdict::FlawKind;

/// A flaw, at a byte of the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fault {
    pub kind: FlawKind,
    pub at: usize,
}

impl Fault {
    pub fn at(token: Token, kind: FlawKind) -> Self {
        Self { kind, at: token.at }
    }
}

pub(super) fn parse(tokens: &[Token]) -> Result<Sum, Fault> {
    if let Some(sum) = postfix(tokens) {
        return Ok(sum);
    }
    if let Some(fault) = foreign_sign(tokens) {
        return Err(fault);
    }
    let mut parser = Parser { tokens, index: 0, depth: 0 };
    let sum = parser.terms()?;
    match parser.take() {
        None => Ok(sum),
        Some(token) if token.kind == Kind::Close => Err(Fault::at(token, FlawKind::StrayBracket)),
        Some(token) => Err(Fault::at(token, FlawKind::MissingSign)),
    }
}

/// What these tokens make, if they are a sum.
pub(super) fn value(tokens: &[Token]) -> Option<Value> {
    parse(tokens).ok()?.value()
}

/// Whether a sum leaves something to the reader: it is postfix, or it implies a times sign.
pub(super) fn is_implicit(tokens: &[Token]) -> bool {
    let touches = |pair: &[Token]| {
        pair[0].ends_operand() && matches!(pair[1].kind, Kind::Number(_) | Kind::Open)
    };
    tokens.windows(2).any(touches)
}

fn postfix(tokens: &[Token]) -> Option<Sum> {
    tokens.last().filter(|last| last.is_sign())?;
    let mut stack: Vec<Sum> = Vec::new();
    for token in tokens {
        let top = match token.kind {
            Kind::Number(value) => Sum::Number(value),
            Kind::Sign(op) => {
                let right = stack.pop()?;
                stack.pop()?.join(op, right)
            }
            _ => return None,
        };
        stack.push(top);
    }
    stack.pop().filter(|_| stack.is_empty())
}

/// The first operation that the game does not have. It explains more than the errors it causes.
fn foreign_sign(tokens: &[Token]) -> Option<Fault> {
    tokens.iter().enumerate().find_map(|(index, &token)| {
        let next = tokens.after(index);
        let is_doubled = |c| token.is(c) && next.is(c) && !next.spaced;
        match token.kind {
            Kind::Flaw(kind) => Some(Fault::at(token, kind)),
            _ if is_doubled('*') => Some(Fault::at(token, FlawKind::Power)),
            _ if is_doubled('/') => Some(Fault::at(token, FlawKind::UnknownSign)),
            _ => None,
        }
    })
}

struct Parser<'a> {
    tokens: &'a [Token],
    index: usize,
    depth: usize,
}

impl Parser<'_> {
    fn peek(&self) -> Option<Kind> {
        self.tokens.get(self.index).map(|token| token.kind)
    }

    fn take(&mut self) -> Option<Token> {
        let token = *self.tokens.get(self.index)?;
        self.index += 1;
        Some(token)
    }

    fn accept(&mut self, op: Op) -> bool {
        self.peek() == Some(Kind::Sign(op)) && self.take().is_some()
    }

    fn terms(&mut self) -> Result<Sum, Fault> {
        self.accept(Op::Add);
        let mut sum = self.factors()?;
        while let Some(op) = [Op::Add, Op::Sub].into_iter().find(|op| self.accept(*op)) {
            sum = sum.join(op, self.factors()?);
        }
        Ok(sum)
    }

    fn factors(&mut self) -> Result<Sum, Fault> {
        let mut sum = self.signed()?;
        loop {
            let op = match self.peek() {
                Some(Kind::Sign(op)) if op.binds_tightly() && self.accept(op) => op,
                Some(Kind::Open | Kind::Number(_)) if self.implies_times() => Op::Mul,
                _ => return Ok(sum),
            };
            sum = sum.join(op, self.signed()?);
        }
    }

    /// Whether the next operand multiplies: `8(1+2)`, `(1+2)8` and `2Q`, but not `1 2` or "two (…)".
    fn implies_times(&self) -> bool {
        let (before, token) = (self.tokens.before(self.index), self.tokens[self.index]);
        let is_letter = matches!(token.form, Form::Char(c) if c.is_alphabetic());
        let is_spelled = |token: Token| token.is_number() && token.form == Form::Spelled;
        let has_bracket = before.kind == Kind::Close || token.kind == Kind::Open;
        has_bracket && !is_spelled(before) && !is_spelled(token)
            || before.form == Form::Plain && is_letter && !token.spaced
    }

    fn signed(&mut self) -> Result<Sum, Fault> {
        if self.accept(Op::Sub) {
            Ok(Sum::Negated(Box::new(self.operand()?)))
        } else {
            self.operand()
        }
    }

    fn operand(&mut self) -> Result<Sum, Fault> {
        let last = self.tokens.before(self.index);
        let token = self.take().ok_or(Fault::at(last, FlawKind::MissingNumber))?;
        match token.kind {
            Kind::Number(value) if token.form == Form::Decimal => Ok(Sum::Decimal(value)),
            Kind::Number(value) => Ok(Sum::Number(value)),
            Kind::Open => self.bracketed(token),
            Kind::Close if self.depth == 0 => Err(Fault::at(token, FlawKind::StrayBracket)),
            _ => Err(Fault::at(token, FlawKind::MissingNumber)),
        }
    }

    fn bracketed(&mut self, open: Token) -> Result<Sum, Fault> {
        if self.depth == MAX_DEPTH {
            return Err(Fault::at(open, FlawKind::TooDeep));
        }
        self.depth += 1;
        let sum = self.terms()?;
        self.depth -= 1;
        match self.take() {
            Some(token) if token.kind == Kind::Close => Ok(sum),
            Some(token) => Err(Fault::at(token, FlawKind::MissingSign)),
            None => Err(Fault::at(open, FlawKind::UnclosedBracket)),
        }
    }
}
