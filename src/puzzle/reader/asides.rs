//! Finds the numbers and signs that are plainly no part of the sum, and turns them into words.

use super::ambiguities::Ambiguities;
use super::sum;
use super::token::{Form, Kind, Neighbours, Token};
use crate::puzzle::hand::Hand;
use crate::puzzle::program::{TARGET, Value};

pub(super) fn set_aside(tokens: &mut [Token], hand: Hand, ambiguities: &mut Ambiguities) {
    emphasis(tokens);
    bullets(tokens, ambiguities);
    numbering(tokens, ambiguities);
    quoted_hand(tokens, hand);
    for index in 0..tokens.len() {
        if is_remark(tokens, index, ambiguities) {
            tokens[index].kind = Kind::Word;
        }
    }
}

/// `**(1+2+3)*4**`
fn emphasis(mut tokens: &mut [Token]) {
    while let [first, inner @ .., last] = tokens
        && first.is('*')
        && last.is('*')
    {
        (first.kind, last.kind) = (Kind::Break, Kind::Break);
        tokens = inner;
    }
}

/// Two or more lines that start with a dash or a star, from before the first sum.
fn bullets(tokens: &mut [Token], ambiguities: &mut Ambiguities) {
    let is_bullet = |index: &usize| {
        let token = tokens[*index];
        (token.is_dash() || token.is('*') || token.is('·')) && tokens.before(*index).is('\n')
    };
    let bullets: Vec<usize> = (0..tokens.len()).filter(is_bullet).collect();
    if let [first, _, ..] = bullets[..]
        && tokens.after(first).spaced
        && !tokens[..first].iter().any(|token| token.is_firm_sign())
        && !ambiguities.otherwise()
    {
        bullets.into_iter().for_each(|index| tokens[index].kind = Kind::Break);
    }
}

/// Steps numbered from one: `1.`, `1)`, `(1)`, `1:`, `①`, `a)`.
fn numbering(tokens: &mut [Token], ambiguities: &mut Ambiguities) {
    let mut labels = Vec::new();
    let mut expected = Value::ONE;
    for index in 0..tokens.len() {
        if ordinal(tokens[index]) != Some(expected) {
            continue;
        }
        let mark = tokens.after(index);
        let is_marked = !mark.spaced && ['.', ')', ':', ','].into_iter().any(|c| mark.is(c));
        let start = index - usize::from(tokens.before(index).is('(') && mark.is(')'));
        let end = index + usize::from(is_marked);
        let before = tokens.before(start);
        let stands_first = before.separates() || before.is_number() || before.is(':');
        let is_circled =
            tokens[index].form != Form::Plain && !tokens[index].is_lettered() && !mark.is_sign();
        if stands_first && (is_marked || is_circled) && tokens.after(end).starts_operand() {
            labels.push(start..=end);
            expected += 1;
        }
    }
    if labels.len() > 1 && !ambiguities.otherwise() {
        labels.into_iter().flatten().for_each(|index| tokens[index].kind = Kind::Break);
    }
}

/// The place in a list that a token could mark.
fn ordinal(token: Token) -> Option<Value> {
    match token.form {
        Form::Char(c @ ('a'..='d' | 'A'..='D')) => Some(i64::from(c.to_digit(16)? - 9).into()),
        _ => token.number().filter(|_| !token.is_lettered()),
    }
}

/// The four cards in a row before or after the answer: `3 3 8 8: …`, `with 1, 2, 3 and 4`.
fn quoted_hand(tokens: &mut [Token], hand: Hand) {
    for start in 0..tokens.len() {
        if !tokens[start].is_number() || tokens.before(start).is_firm_sign() {
            continue;
        }
        let row =
            (start..tokens.len()).take_while(|i| tokens[*i].is_number() || tokens[*i].separates());
        let Some(end) = row.take(8).filter(|index| tokens[*index].is_number()).nth(3) else {
            continue;
        };
        let cards = tokens[start..=end].iter().filter_map(|token| token.number());
        let next = tokens.after(end);
        let is_in_sum = next.is_firm_sign() || (next.kind == Kind::Open && !next.spaced);
        if !is_in_sum && sum::cards_matched(hand, cards) == 4 {
            return tokens[start..=end].iter_mut().for_each(|token| token.kind = Kind::Word);
        }
    }
}

/// Whether a token is a number that counts or names something, cheers, or is a mere word.
fn is_remark(tokens: &[Token], index: usize, ambiguities: &mut Ambiguities) -> bool {
    let (before, after) = (tokens.before(index), tokens.after(index));
    let Some(value) = tokens[index].number().filter(|_| !is_operand(tokens, index)) else {
        return false;
    };
    let is_result = matches!(before.kind, Kind::Equals | Kind::Leads);
    if after.kind == Kind::Unit && !is_result && before.kind != Kind::Close {
        return true;
    }
    let counts = after.kind == Kind::Unit && !is_result;
    let names =
        before.kind == Kind::Label && (after.separates() || after.is(':') || before.is('#'));
    let is_goal =
        value == TARGET && !is_result && (before.ends_operand() || after.starts_operand());
    // Sixes are Chinese applause.
    let applauds = [666, 6666, 66666].map(Value::from_integer).contains(&value);
    let stands_apart = before.separates() && after.separates();
    (counts || names || is_goal || applauds || may_be_word(tokens, index))
        && (stands_apart || !ambiguities.otherwise())
}

/// Whether a sign or a bracket binds a number into a sum.
fn is_operand(tokens: &[Token], index: usize) -> bool {
    let (before, token, after) = (tokens.before(index), tokens[index], tokens.after(index));
    // "… - a piece of cake", "… - 5 seconds" and "easy one - …" have dashes of ordinary writing.
    let remark_follows = after.kind == Kind::Unit || token.is('a') && after.is_word();
    let is_target = token.number() == Some(TARGET);
    let remark_ends = before.is_lettered() && (is_target || token.form == Form::Spelled);
    let starts_words = after.is_word() && (is_target || token.is_lettered());
    let dash_before = before.is_dash() && before.spaced && token.spaced;
    let dash_after = after.is_dash() && after.spaced && tokens.after(index + 1).spaced;

    before.is_firm_sign() && !(dash_before && remark_follows)
        || after.is_firm_sign() && !(dash_after && remark_ends)
        || before.is(':') && tokens.before(index - 1).ends_operand()
        || before.kind == Kind::Close && !token.spaced && !starts_words
        || after.kind == Kind::Open && !after.spaced
}

/// "a", "one", the "k" of "ok" and the 一 of 试一下 are cards only where they stand in a sum.
fn may_be_word(tokens: &[Token], index: usize) -> bool {
    let (before, token, after) = (tokens.before(index), tokens[index], tokens.after(index));
    let is_heading = index == 0 && (after.kind == Kind::Break || after.is(':') || after.is('!'));
    let opens_phrase = after.is_word() || (after.kind == Kind::Leads && after.is_lettered());
    match token.form {
        Form::Char('a') => {
            is_heading || opens_phrase || before.is_lettered() && after.kind != Kind::Break
        }
        Form::Char('A') => {
            is_heading || before.kind == Kind::Break && (opens_phrase || after.is('='))
        }
        Form::Char('k') => index == 0 || token.spaced && opens_phrase,
        Form::Char('K' | 'Q') => is_heading || index == 0 && opens_phrase,
        Form::Spelled if token.number() == Some(Value::ONE) => opens_phrase || before.is_word(),
        Form::Spelled => opens_phrase && !after.spaced,
        _ => false,
    }
}
