//! Tells conversation with numbers in it from an attempt that went wrong.
//!
//! It is never asked about a right answer.

use super::MAX_DEPTH;
use super::parser;
use super::sum;
use super::token::{Form, Kind, Token};
use crate::puzzle::hand::Hand;
use crate::puzzle::program::{Op, TARGET, Value};
use crate::puzzle::verdict::FlawKind;

pub(super) fn is_talk(hand: Hand, tokens: &[Token]) -> bool {
    let has_words = tokens.iter().any(|token| token.is_word());
    let runs = || tokens.split(|token| token.separates());
    if runs().any(|run| run.iter().filter(|token| token.kind == Kind::Open).count() > MAX_DEPTH) {
        return false;
    }
    let sums: Vec<&[Token]> =
        runs().filter(|run| is_arithmetic(run) && !is_figure(hand, run, has_words)).collect();
    if sums.is_empty() {
        // An unknown word may stand for each sign: "1 und 2 und 3 mal 4". Then something is a sign.
        return !(cards_in(hand, tokens) == 4
            && runs().any(|run| run.iter().any(is_sure_sign) && run.iter().any(is_numeric)));
    }
    // Among words, one small sum is talk ("a 4x4", "2+2=4") unless it aims at the game.
    match sums[..] {
        [sum] if has_words && sum.iter().filter(|token| is_operation(token)).count() < 2 => {
            let has_brackets = sum.iter().any(|token| token.kind == Kind::Open);
            let cards = cards_in(
                hand,
                if has_brackets || sum.iter().any(is_sure_sign) { tokens } else { sum },
            );
            cards < 3 && !makes_target(sum)
        }
        _ => false,
    }
}

pub(super) fn cards_in(hand: Hand, tokens: &[Token]) -> u8 {
    sum::cards_matched(hand, tokens.iter().filter_map(|token| token.number()))
}

fn is_numeric(token: &Token) -> bool {
    token.is_number() || token.kind == Kind::Flaw(FlawKind::Decimal)
}

fn is_operation(token: &Token) -> bool {
    matches!(token.kind, Kind::Sign(_) | Kind::Flaw(_)) && !is_numeric(token)
}

/// A sign that ordinary writing has little use for.
fn is_sure_sign(token: &Token) -> bool {
    token.is('*') || token.is('+')
}

/// Two numbers before any `=`, with something to do to them; or a running step with its result.
fn is_arithmetic(run: &[Token]) -> bool {
    let joins = |token: &Token| token.is_sign() || token.kind == Kind::Flaw(FlawKind::Power);
    let numbers = run.iter().filter(|token| is_numeric(token)).count();
    let has_brackets = run.iter().any(|token| token.kind == Kind::Open);
    numbers >= 2 && (run.iter().any(joins) || has_brackets)
        || numbers >= 3 && run.iter().any(is_operation)
}

fn makes_target(run: &[Token]) -> bool {
    let value = |tokens| parser::parse(tokens).ok()?.value();
    run.split(|token| token.kind == Kind::Equals).any(|tokens| value(tokens) == Some(TARGET))
}

/// A time, a date, a score, a range or a phone number: `10:30`, `1/2/2025`, `3-4`, `+1 555-0100`.
fn is_figure(hand: Hand, run: &[Token], has_words: bool) -> bool {
    let is_plain = |(index, token): (usize, &Token)| match token.kind {
        Kind::Sign(Op::Add) => index == 0,
        Kind::Sign(Op::Sub | Op::Div) => !token.is_lettered(),
        Kind::Number(_) => token.form == Form::Digits,
        Kind::Open | Kind::Close => true,
        _ => is_numeric(token),
    };
    if !run.iter().enumerate().all(is_plain) {
        return false;
    }
    let numbers = || run.iter().filter_map(|token| token.number());
    let has = |c: char| run.iter().any(|token| token.is(c));
    let cards = cards_in(hand, run);
    let is_long = numbers().any(|number| number >= Value::from_integer(100));
    if has('(') || has(')') {
        return is_long && !has('/') && !has(':') && cards < 3;
    }
    let is_clock = has(':')
        && numbers()
            .skip(1)
            .any(|number| number == Value::ZERO || number >= Value::from_integer(10));
    let has_no_card =
        numbers().any(|number| number == Value::ZERO || number > Value::from_integer(13));
    let is_mixed =
        [has('-') || has('—'), has('/'), has(':')].into_iter().filter(|has| *has).count() > 1;
    match numbers().count() {
        _ if cards == 4 || !has_words && makes_target(run) => false,
        _ if is_mixed && cards == 3 && !is_clock => false,
        2 if is_clock => true,
        _ => has_words || has_no_card,
    }
}
