//! Rewrites arithmetic that is told in words as plain sums.
//!
//! The operation comes before its numbers ("add 5 and 7", "the sum of 5 and 7"), between them
//! ("3 from 9") or after them (5与7的和). Words that fit no such phrase stay words.

use super::ambiguities::Ambiguities;
use super::parser;
use super::token::{Form, Kind, Neighbours, Role, Token};
use crate::puzzle::Puzzle;
use crate::puzzle::program::Op;

/// The most tokens that one operand of a phrase may span.
const MAX_OPERAND: usize = 16;

/// Four cards need no more phrases inside one another than this.
const MAX_NESTING: usize = 3;

/// A sum, and the index after the words that it stands for.
type Phrase = (Vec<Token>, usize);

pub(super) fn rewrite(tokens: &[Token], hand: Puzzle, ambiguities: &mut Ambiguities) -> Vec<Token> {
    // A fraction may stand for two cards.
    let cards =
        |token: &Token| usize::from(token.is_number()) + usize::from(token.form == Form::Fraction);
    let may_be_answer = tokens.iter().map(cards).sum::<usize>() >= hand.card_count();
    let written = Vec::with_capacity(tokens.len());
    let mut prose = Prose { tokens, ambiguities, written, has_number: false };
    let mut index = 0;
    while let Some(&token) = tokens.get(index) {
        let end = match token.kind {
            Kind::Sign(op) if token.form == Form::Spelled => {
                prose.verb(index, op).or_else(|| prose.sign(index))
            }
            Kind::Sign(_) | Kind::Leads | Kind::Equals => prose.sign(index),
            Kind::Grammar(Role::Noun(_)) => prose.noun(index, 0).map(|noun| prose.write(noun)),
            Kind::Grammar(Role::Suffix(op)) => prose.suffix(index, op),
            Kind::Grammar(role) if may_be_answer => {
                prose.link(index, role).or_else(|| prose.take_away(index))
            }
            _ => None,
        };
        index = end.unwrap_or_else(|| {
            prose.has_number |= token.is_number();
            prose.written.push(token);
            index + 1
        });
    }
    prose.written
}

/// Each method that starts at an index returns the index after what it has rewritten.
struct Prose<'a> {
    tokens: &'a [Token],
    ambiguities: &'a mut Ambiguities,
    written: Vec<Token>,
    /// Whether there is anything yet for "it" to mean.
    has_number: bool,
}

impl Prose<'_> {
    /// "Add 5 and 7", "subtract that from 9", "multiply them".
    fn verb(&mut self, index: usize, op: Op) -> Option<usize> {
        let (verb, link) = (self.tokens[index], self.tokens.after(index).role());
        if link == Some(Role::From) {
            return self.link(index + 1, Role::From);
        }
        let (mut operands, link, end) = self.operands(index + 1, op, 0).or_else(|| {
            // "…, then multiply."
            let end = self.after_fillers(index + 1);
            let next = self.tokens.at(end);
            let is_bare = self.last().separates() && (next.kind == Kind::Break || next.claims());
            (is_bare && self.has_number && self.ambiguities.last_resort())
                .then(|| (them(verb), Role::Them, end))
        })?;
        // In "4 times 5 and 6" and in 再乘3与1的差, the sign is no verb.
        let is_infix =
            self.last().ends_operand() && link == Role::And && self.tokens[end - 1].is_number();
        if is_infix || matches!(self.tokens.at(end).role(), Some(Role::Suffix(_))) {
            return None;
        }
        // Words may only announce the sum that follows: "multiply them: 6*4".
        let is_followed = self.tokens[end..].iter().any(|token| token.is_sign());
        let may_announce = link == Role::Them || self.tokens.at(end).is(':');
        if may_announce && is_followed && !self.ambiguities.otherwise() {
            self.written.push(verb.with(Kind::Grammar(Role::Filler)));
            return Some(end);
        }
        match (op, link) {
            (Op::Sub, Role::From) | (Op::Div, Role::Into) => operands.reverse(),
            (Op::Sub | Op::Div, Role::Them) if self.ambiguities.otherwise() => operands.reverse(),
            // "3*4 is 12, add 6 and 6".
            (_, Role::And) if self.has_number && self.ambiguities.last_resort() => {
                operands.insert(0, vec![verb.with(Kind::Earlier(0))]);
            }
            _ => {}
        }
        Some(self.write((joined(operands, op, verb), end)))
    }

    /// Brings a sign up to its operand: "times by the other 6", "8 over that", "is about 2.7".
    fn sign(&mut self, index: usize) -> Option<usize> {
        let (sign, next) = (self.tokens[index], self.tokens.after(index));
        let is_linked = sign.is_sign() && matches!(next.role(), Some(Role::By | Role::And));
        let start = self.after_fillers(index + 1 + usize::from(is_linked));
        let operand = self.tokens.at(start);
        match operand.role() {
            Some(Role::It) if sign.is_sign() && !sign.is_dash() && self.last().ends_operand() => {
                // "…, add that to my score".
                if self.tokens.after(start).is_word() && self.ambiguities.last_resort() {
                    return None;
                }
                self.written.extend([sign, operand.with(Kind::Earlier(0))]);
                Some(start + 1)
            }
            Some(Role::Noun(_)) => {
                let noun = self.noun(start, 0)?;
                self.written.push(sign);
                Some(self.write(noun))
            }
            _ if sign.is_lettered() && self.operand(start, 0).is_some() => {
                self.written.push(sign);
                Some(start)
            }
            _ => None,
        }
    }

    /// "The sum of 5 and 7".
    fn noun(&mut self, index: usize, nesting: usize) -> Option<Phrase> {
        let (noun, link) = (self.tokens[index], self.tokens.after(index).role()?);
        let (Kind::Grammar(Role::Noun(op)), Role::Of | Role::Between) = (noun.kind, link) else {
            return None;
        };
        let (mut operands, _, end) = self.operands(index + 2, op, nesting + 1)?;
        if (op, link) == (Op::Sub, Role::Between) {
            operands.sort_by_key(|operand| std::cmp::Reverse(parser::value(operand)));
        }
        Some((joined(operands, op, noun), end))
    }

    /// A small word that is a sign only between two numbers: "6 into 4", "3 from 9", "1/2 of 8".
    fn link(&mut self, index: usize, role: Role) -> Option<usize> {
        let (link, left) = (self.tokens[index], Some(self.last()).filter(|t| t.ends_operand())?);
        let (right, end) = self.operand(index + 1, 0)?;
        let before = self.written.before(self.written.len() - 1);
        let is_alone = left.is_number() && !before.is_sign() && before.kind != Kind::Equals;
        // Where schools differ on a word, the result that is claimed shows what it meant.
        let claim = self.tokens.after(end).number().filter(|_| self.tokens.at(end).claims());
        let numbers = left.number().zip(parser::value(&right)).filter(|_| is_alone);
        let fits = |op: Op, is_reversed: bool| {
            let ordered = numbers.map(|(a, b)| if is_reversed { (b, a) } else { (a, b) });
            claim.is_some() && ordered.and_then(|(a, b)| op.apply(a, b)) == claim
        };
        let is_part = before.is('/') || left.number().is_none_or(|number| !number.is_integer());
        let (op, is_reversed) = match role {
            Role::Infix(op) => (op, false),
            // "24 from …" names the goal.
            Role::From if is_alone && !left.is_target() || fits(Op::Sub, true) => (Op::Sub, true),
            Role::Into if fits(Op::Div, true) => (Op::Div, true),
            Role::Into => (Op::Mul, false),
            Role::Of if is_part => (Op::Mul, false),
            Role::By => (*[Op::Div, Op::Mul].iter().find(|op| fits(**op, false))?, false),
            Role::And if fits(Op::Add, false) => (Op::Add, false),
            _ => return None,
        };
        if !is_reversed {
            self.written.push(link.with(Kind::Sign(op)));
            return Some(self.after_fillers(index + 1));
        }
        self.written.pop();
        Some(self.write((joined(vec![right, vec![left]], op, link), end)))
    }

    /// "Take 2 away", from the total.
    fn take_away(&mut self, index: usize) -> Option<usize> {
        let [take, number, away] = *self.tokens[index..].first_chunk()?;
        let is_phrase =
            (take.role(), away.role()) == (Some(Role::Infix(Op::Sub)), Some(Role::From));
        if !is_phrase || !number.is_number() || self.operand(index + 3, 0).is_some() {
            return None;
        }
        self.written.extend([take.with(Kind::Sign(Op::Sub)), number]);
        Some(index + 3)
    }

    /// Closes the numbers before it: 5与7的和, 9减3的差. With none, 相乘 means the last two results.
    fn suffix(&mut self, index: usize, op: Op) -> Option<usize> {
        let suffix = self.tokens[index];
        self.written.pop_if(|word| word.role() == Some(Role::Filler));
        let mut start = operand_start(&self.written, self.written.len());
        let mut operands: Vec<_> = start.iter().map(|at| self.written[*at..].to_vec()).collect();
        while let Some(end @ 1..) = start
            && let Some(earlier) = operand_start(&self.written, end - 1)
        {
            let link = self.written[end - 1];
            let is_listed = link.is(',') && !self.written.before(earlier).claims();
            let is_linked = link.kind == Kind::Sign(op) || is_listed;
            let takes_more = is_linked && matches!(op, Op::Add | Op::Mul);
            if !(takes_more
                || operands.len() == 1
                    && (is_linked || matches!(link.role(), Some(Role::And | Role::Of))))
            {
                break;
            }
            operands.insert(0, self.written[earlier..end - 1].to_vec());
            start = Some(earlier);
        }
        match start.filter(|_| operands.len() > 1) {
            Some(start) => self.written.truncate(start),
            None if self.has_number && !self.ambiguities.otherwise() => operands = them(suffix),
            None => return None,
        }
        Some(self.write((joined(operands, op, suffix), index + 1)))
    }

    /// "5 and 7", "3 from 9", "1, 2 and 3" or "them": the operands, what links them, and the end.
    fn operands(
        &mut self,
        index: usize,
        op: Op,
        nesting: usize,
    ) -> Option<(Vec<Vec<Token>>, Role, usize)> {
        let start = self.after_fillers(index);
        let word = self.tokens.at(start);
        let is_the_two = start > index && word.is_lettered() && word.number() == Some(2.into());
        if self.has_number
            && (word.role() == Some(Role::Them) || is_the_two && self.ambiguities.last_resort())
        {
            return Some((them(word), Role::Them, start + 1));
        }
        let may_list = matches!(op, Op::Add | Op::Mul);
        let (first, mut end) = self.operand(start, nesting)?;
        let mut operands = vec![first];
        while may_list && operands.len() < 4 && self.tokens.at(end).is(',') {
            if self.tokens.after(end).role() == Some(Role::And) && operands.len() > 1 {
                end += 1;
                break;
            }
            let next;
            (next, end) = self.operand(end + 1, nesting)?;
            operands.push(next);
        }
        let is_link = |role: &Role| matches!(role, Role::And | Role::By | Role::From | Role::Into);
        let link = self.tokens.at(end).role().filter(is_link)?;
        let (last, mut end) = self.operand(end + 1, nesting)?;
        operands.push(last);
        // "Multiply 2 by 3 by 4", but not "add 5 and 7 and 3 minus 1".
        while may_list
            && self.tokens.at(end).role() == Some(link)
            && self.tokens.after(end).is_number()
            && !self.tokens.after(end + 1).is_sign()
            && !self.ambiguities.otherwise()
        {
            operands.push(vec![self.tokens[end + 1]]);
            end += 2;
        }
        Some((operands, link, end))
    }

    /// A number, a sum in signs, a noun's phrase or "it".
    fn operand(&mut self, index: usize, nesting: usize) -> Option<Phrase> {
        let start = self.after_fillers(index);
        let first = *self.tokens.get(start)?;
        match first.role() {
            Some(Role::Noun(_)) if nesting < MAX_NESTING => {
                let it = (vec![first.with(Kind::Earlier(0))], start + 1);
                return self.noun(start, nesting).or(self.has_number.then_some(it));
            }
            Some(Role::It) if self.has_number => {
                // "That result", "that 12".
                let next = self.tokens.after(start);
                let is_named = next.is_number() || matches!(next.role(), Some(Role::It));
                let it = if next.is_number() { next } else { first.with(Kind::Earlier(0)) };
                return Some((vec![it], start + 1 + usize::from(is_named)));
            }
            _ => {}
        }
        let (mut depth, mut end) = (0, None);
        for (index, token) in self.tokens.iter().enumerate().skip(start).take(MAX_OPERAND) {
            match token.kind {
                Kind::Number(_) | Kind::Open if end == Some(index) && token.spaced => break,
                Kind::Open => depth += 1,
                Kind::Close if depth > 0 => depth -= 1,
                Kind::Number(_) => {}
                Kind::Sign(_) if index == start && !token.is_dash() => break,
                Kind::Sign(_) if depth > 0 => {}
                Kind::Sign(_) if token.form != Form::Spelled && token.is_firm_sign() => {}
                _ => break,
            }
            end = if depth == 0 && token.ends_operand() { Some(index + 1) } else { end };
        }
        let end = end.filter(|end| self.tokens.at(*end).kind != Kind::Unit)?;
        let sum = self.tokens[start..end].to_vec();
        Some((if sum.len() > 1 { bracketed(sum, first) } else { sum }, end))
    }

    fn after_fillers(&self, index: usize) -> usize {
        let is_filler = |index: &usize| {
            let token = self.tokens.at(*index);
            token.role() == Some(Role::Filler)
                || token.is('a') && self.tokens.after(*index).is_number()
        };
        index + (index..).take(MAX_OPERAND).take_while(is_filler).count()
    }

    fn last(&self) -> Token {
        self.written.before(self.written.len())
    }

    /// A phrase never multiplies what stands beside it.
    fn write(&mut self, (sum, end): Phrase) -> usize {
        let (gap, next) = (sum[0].with(Kind::Break), self.tokens.at(end));
        self.written.extend(self.last().ends_operand().then_some(gap));
        self.written.extend(sum);
        self.written.extend((next.is_number() || next.kind == Kind::Open).then_some(gap));
        self.has_number = true;
        end
    }
}

/// Where the number or the bracket starts that ends at an index.
fn operand_start(tokens: &[Token], end: usize) -> Option<usize> {
    let mut depth = 0;
    (end.saturating_sub(MAX_OPERAND)..end).rev().filter(|_| tokens[end - 1].ends_operand()).find(
        |index| {
            let kind = tokens[*index].kind;
            depth += i32::from(kind == Kind::Close) - i32::from(kind == Kind::Open);
            depth == 0
        },
    )
}

fn them(word: Token) -> Vec<Vec<Token>> {
    [1, 0].map(|back| vec![word.with(Kind::Earlier(back))]).into()
}

fn joined(operands: Vec<Vec<Token>>, op: Op, word: Token) -> Vec<Token> {
    bracketed(operands.join(&word.with(Kind::Sign(op))), word)
}

fn bracketed(sum: Vec<Token>, word: Token) -> Vec<Token> {
    [&[word.with(Kind::Open)], &sum[..], &[word.with(Kind::Close)]].concat()
}
