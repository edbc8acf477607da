//! Tells conversation with numbers in it from an attempt that went wrong.
//!
//! It is never asked about a right answer.

use super::limits::MAX_DEPTH;
use super::token::{Form, Kind, Token};
use super::{parser, sum};
use crate::puzzle::Puzzle;
use crate::puzzle::program::{Op, Value};
use crate::puzzle::verdict::FlawKind;

pub(super) fn is_talk(hand: Puzzle, tokens: &[Token]) -> bool {
    let all = hand.card_count() as u8;
    let runs = || tokens.split(|token| token.separates());
    let brackets = |run: &[Token]| run.iter().filter(|token| token.kind == Kind::Open).count();
    if runs().any(|run| brackets(run) > MAX_DEPTH) {
        return false;
    }
    let has_words = tokens.iter().any(|token| token.is_word());
    let is_sum = |run: &&[Token]| is_arithmetic(run) && !is_figure(hand, run, has_words);
    let operations = |run: &[Token]| run.iter().filter(|token| is_operation(token)).count();
    match runs().filter(is_sum).collect::<Vec<_>>()[..] {
        // Words may have cut a sum to pieces, as in "take 3, +1, +2, *4".
        [] => {
            let pieces = |is_sign: fn(&Token) -> bool| {
                runs().filter(|run| run.iter().any(is_sign) && run.iter().any(is_numeric)).count()
            };
            let is_told = pieces(|token| token.is_sign() && token.form == Form::Spelled) > 1;
            cards_in(hand, tokens) < all || pieces(is_sure_sign) == 0 && !is_told
        }
        // Among words, one small sum is talk ("a 4x4", "2+2=4") unless it aims at the game.
        [sum] if has_words && operations(sum) < 2 => {
            let is_sure = brackets(sum) > 0 || sum.iter().any(is_sure_sign);
            let enough =
                if sum.iter().any(|token| token.is('*') || token.is('×')) { 2 } else { 3 };
            cards_in(hand, if is_sure { tokens } else { sum }) < enough
                && cards_in(hand, tokens) < all
                && !makes_target(hand, sum)
        }
        _ => false,
    }
}

pub(super) fn cards_in(hand: Puzzle, tokens: &[Token]) -> u8 {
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
    ['*', '×', '+', '÷'].into_iter().any(|sign| token.is(sign))
}

/// At least two numbers, and something to do to them.
fn is_arithmetic(run: &[Token]) -> bool {
    let joins = |token: &Token| token.is_sign() || token.kind == Kind::Flaw(FlawKind::Power);
    let numbers = run.iter().filter(|token| is_numeric(token)).count();
    let claims = run.iter().filter(|token| token.kind == Kind::Equals).count();
    let has_brackets = run.iter().any(|token| token.kind == Kind::Open);
    numbers >= 2 && (run.iter().any(joins) || has_brackets)
        || numbers + claims >= 3 && run.iter().any(is_operation)
}

fn makes_target(hand: Puzzle, run: &[Token]) -> bool {
    run.split(|token| token.kind == Kind::Equals)
        .any(|tokens| parser::value(tokens) == Some(hand.target()))
}

/// A time, a date, a score, a range or a phone number: `10:30`, `1/2/2025`, `3-4`, `+1 555-0100`.
fn is_figure(hand: Puzzle, run: &[Token], has_words: bool) -> bool {
    let is_plain = |(index, token): (usize, &Token)| match token.kind {
        Kind::Sign(Op::Add) => index == 0,
        Kind::Sign(Op::Sub | Op::Div) => !token.is_lettered() && !token.is('÷'),
        Kind::Number(_) => matches!(token.form, Form::Plain | Form::Keycap),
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
        _ if usize::from(cards) == hand.card_count() || !has_words && makes_target(hand, run) => {
            false
        }
        _ if is_mixed && cards == 3 && !is_clock => false,
        2 if is_clock => true,
        _ => has_words || has_no_card,
    }
}
