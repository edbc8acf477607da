//! Puts working into the shape that the parser expects: one step between two breaks.

use super::ambiguities::Ambiguities;
use super::token::{Form, Kind, Neighbours, Token};
use crate::puzzle::program::Op;

/// Moves the steps of `(9-3=6)*(6-2=4)` out in front of their sum, and leaves their results.
pub(super) fn hoist_steps(tokens: &mut Vec<Token>) {
    let mut close = 0;
    while close < tokens.len() {
        close += 1;
        let Some(open) = inner_step(tokens, close) else { continue };
        let result = tokens[close - 1];
        let mut step: Vec<Token> = tokens.splice(open + 1..close, [result]).collect();
        step.push(Token { kind: Kind::Break, form: Form::Char(';'), ..result });
        let start = tokens[..open].iter().rposition(|token| token.separates()).map_or(0, |i| i + 1);
        tokens.splice(start..start, step);
    }
}

/// Where the bracket opens, if `close` ends one that holds a step and is part of a longer sum.
fn inner_step(tokens: &[Token], close: usize) -> Option<usize> {
    let [earlier @ .., equals, result, end] = tokens.get(..=close)? else { return None };
    if (equals.kind, end.kind) != (Kind::Equals, Kind::Close) || !result.is_number() {
        return None;
    }
    let mut depth = 1;
    let open = earlier.iter().rposition(|token| {
        depth += i32::from(token.kind == Kind::Close) - i32::from(token.kind == Kind::Open);
        depth == 0
    })?;
    let step = &earlier[open + 1..];
    let is_step = step.iter().any(|token| token.is_sign())
        && !step.iter().any(|token| token.separates() || token.kind == Kind::Equals);
    let is_operand = tokens.before(open).is_firm_sign() || tokens.after(close).is_firm_sign();
    (is_step && is_operand).then_some(open)
}

/// Joins lines that break in mid-sum, parts steps that run together, and marks earlier results.
pub(super) fn lay_out(tokens: &[Token], ambiguities: &mut Ambiguities) -> Vec<Token> {
    let mut laid: Vec<Token> = Vec::with_capacity(tokens.len());
    let (mut depth, mut has_result) = (0_usize, false);
    let mut index = 0;
    while let Some(mut token) = tokens.get(index).copied() {
        let (earlier, rest) = tokens.split_at(index);
        let (before, after) = (laid.before(laid.len()), tokens.after(index));
        index += 1;
        if token.is('\n') && (depth > 0 || runs_on(before, after, ambiguities)) {
            continue;
        }
        if has_result && depth == 0 && before.ends_operand() && token.spaced {
            let may_start = token.kind == Kind::Open || token.is_dash() && !after.spaced;
            if token.is_number() || may_start && !ambiguities.otherwise() {
                laid.push(Token { kind: Kind::Break, ..token });
                has_result = false;
            } else if token.is('/') && after.spaced && ambiguities.otherwise() {
                token.kind = Kind::Break;
            }
        }
        // Some clients turn the `--` of `20--4` into one dash.
        if token.is('—') && was_claimed(earlier, &[token, after]) && !ambiguities.otherwise() {
            laid.push(token);
        }
        if let Some(fraction) =
            fraction_result(earlier, before, rest).filter(|_| !ambiguities.otherwise())
        {
            token.kind = fraction;
            index += 2;
        }
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            Kind::Equals => has_result = true,
            _ if token.separates() => (depth, has_result) = (0, false),
            _ => {}
        }
        laid.push(token);
    }
    laid
}

/// Whether a line that ends on one token goes on with the other.
fn runs_on(last: Token, next: Token, ambiguities: &mut Ambiguities) -> bool {
    match last.kind {
        _ if !next.starts_operand() => false,
        // A postfix sum is complete when it ends on a sign.
        Kind::Sign(_) => last.form != Form::Plain,
        Kind::Equals => !ambiguities.otherwise(),
        _ => false,
    }
}

/// An earlier result that is used without its brackets: the 24/5 of `5*24/5`, the 1/3 of `8/1/3`.
fn fraction_result(earlier: &[Token], before: Token, rest: &[Token]) -> Option<Kind> {
    let written @ [top, slash, bottom] = rest.first_chunk()?;
    if !matches!(before.kind, Kind::Sign(Op::Mul | Op::Div))
        || slash.kind != Kind::Sign(Op::Div)
        || !was_claimed(earlier, written)
    {
        return None;
    }
    let value = Op::Div.apply(top.number()?, bottom.number()?)?;
    (!value.is_integer()).then_some(Kind::Number(value))
}

fn was_claimed(earlier: &[Token], result: &[Token]) -> bool {
    earlier.windows(1 + result.len()).any(|claim| {
        claim[0].kind == Kind::Equals
            && claim[1..].iter().zip(result).all(|(a, b)| a.kind == b.kind)
    })
}
