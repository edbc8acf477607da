//! Numbers that are written in several tokens, and tokens that hold several numbers.

use super::ambiguities::Ambiguities;
use super::token::{Form, Kind, Neighbours, Role, Token};
use crate::puzzle::program::{Op, Value};

/// Mixed numbers and signs such as `¾` count only in steps, where a result is used again.
pub(super) fn rewrite(tokens: &[Token], ambiguities: &mut Ambiguities) -> Vec<Token> {
    let working = tokens.iter().skip_while(|token| !token.is_number() || token.is_target());
    let after_claim = working.skip_while(|token| !token.claims());
    let has_steps = after_claim.filter(|token| token.is_number()).count() > 2;
    let mut written = Vec::with_capacity(tokens.len());
    let mut rest = tokens;
    while let [token, ..] = *rest {
        let mut length = 1;
        if let Some(with_value) = card_with_value(rest) {
            written.push(Token { form: Form::Plain, ..token });
            length = with_value;
        } else if has_steps
            && let Some((value, mixed)) = mixed_number(rest)
            && !ambiguities.otherwise()
        {
            written.push(Token { kind: Kind::Number(value), form: Form::Fraction, ..token });
            length = mixed;
        } else if let (true, Form::Fraction, Some(value)) = (has_steps, token.form, token.number())
        {
            let [top, bottom] = [value.numer(), value.denom()].map(|n| Kind::Number((*n).into()));
            let kinds = [Kind::Open, top, Kind::Sign(Op::Div), bottom, Kind::Close];
            written.extend(kinds.map(|kind| Token { kind, form: Form::Plain, ..token }));
        } else {
            written.push(token);
        }
        rest = &rest[length..];
    }
    written
}

/// The length of `Q(12)`, `Q(=12)` or `12(Q)`, which is one card.
fn card_with_value(tokens: &[Token]) -> Option<usize> {
    let [card, open, ..] = *tokens else { return None };
    let place = 2 + usize::from(tokens.at(2).kind == Kind::Equals);
    let value = tokens.at(place);
    let is_bracketed = open.kind == Kind::Open && tokens.after(place).kind == Kind::Close;
    let is_same = card.is_number() && card.kind == value.kind;
    (is_bracketed && is_same && card.is_lettered() != value.is_lettered()).then_some(place + 2)
}

/// The value and the length of `2 2/3`, `2 and 2/3` or `2⅔`.
fn mixed_number(tokens: &[Token]) -> Option<(Value, usize)> {
    let whole = tokens[0].number().filter(|_| tokens[0].form == Form::Plain)?;
    let start = 1 + usize::from(tokens.at(1).role() == Some(Role::And));
    let (part, length) = match tokens[start..] {
        [sign, ..] if sign.form == Form::Fraction => (sign.number()?, 1),
        [top, slash, bottom, ..] if slash.is('/') && !slash.spaced && top.form == Form::Plain => {
            (Op::Div.apply(top.number()?, bottom.number()?)?, 3)
        }
        _ => return None,
    };
    let is_proper = Value::ZERO < part && part < Value::ONE;
    Some((Op::Add.apply(whole, part).filter(|_| is_proper)?, start + length))
}
