//! Decides, from its neighbours, what each token means.
//!
//! Afterwards no arrow is left, and every sign, bracket and flaw is one of arithmetic.

use super::ambiguities::Ambiguities;
use super::token::{Form, Kind, Neighbours, Role, Token};
use super::{asides, layout, numbers, prose, sum};
use crate::puzzle::Puzzle;
use crate::puzzle::program::Op;
use crate::puzzle::verdict::FlawKind;

pub(super) fn settle(tokens: &[Token], hand: Puzzle, ambiguities: &mut Ambiguities) -> Vec<Token> {
    // A number that may be a card is never passed over as the target.
    let target = Some(hand.goal.target).filter(|_| sum::cards_matched(hand, [hand.target()]) == 0);
    let knowing_target = |token: &Token| Token { target, ..*token };
    let mut tokens = Vec::from_iter(tokens.iter().map(knowing_target));
    protect_postfix(&mut tokens);
    let tokens = numbers::rewrite(&tokens, ambiguities);
    let mut tokens =
        Vec::from_iter(prose::rewrite(&tokens, hand, ambiguities).iter().map(knowing_target));
    asides::set_aside(&mut tokens, hand, ambiguities);
    let first_number = tokens
        .iter()
        .position(|token| token.is_number() && !token.is_target())
        .unwrap_or(tokens.len());
    for index in 0..tokens.len() {
        tokens[index].kind = meaning(&tokens, index, index > first_number, ambiguities);
    }
    layout::hoist_steps(&mut tokens);
    open_remarks(&mut tokens);
    layout::lay_out(&tokens, ambiguities)
}

/// In postfix a sign has no operand after it, so it would be taken for a word or punctuation.
fn protect_postfix(tokens: &mut Vec<Token>) {
    let first_sign =
        tokens.iter().position(|token| token.is_firm_sign() && token.form != Form::Spelled);
    let starts = (0..first_sign.unwrap_or(tokens.len()))
        .filter(|i| tokens[*i].is_number() && !tokens.before(*i).is_number());
    let starts = starts.filter(|i| !tokens.before(*i).is_firm_sign());
    let found =
        starts.take(4).find_map(|start| Some(start..start + postfix_length(&tokens[start..])?));
    let Some(span) = found else { return };
    let kept = tokens[span.clone()].iter().filter(|token| !token.is(','));
    let plain: Vec<Token> = kept.map(|token| Token { form: Form::Plain, ..*token }).collect();
    tokens.splice(span, plain);
}

fn postfix_length(tokens: &[Token]) -> Option<usize> {
    let (mut stacked, mut length) = (0, None);
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Number(_) => (stacked, length) = (stacked + 1, None),
            Kind::Sign(_) if stacked > 1 => (stacked, length) = (stacked - 1, Some(index + 1)),
            Kind::Sign(_) | Kind::Open => return None,
            _ if token.is(',') => {}
            // "…is 6, 6 reduced by 2".
            Kind::Grammar(_)
                if tokens.before(index).form == Form::Spelled
                    && tokens.after(index).starts_operand() =>
            {
                return None;
            }
            _ => break,
        }
    }
    length.filter(|_| stacked == 1)
}

fn meaning(
    tokens: &[Token],
    index: usize,
    follows_number: bool,
    ambiguities: &mut Ambiguities,
) -> Kind {
    let (before, token, after) = (tokens.before(index), tokens[index], tokens.after(index));
    match token.kind {
        Kind::Sign(_) if token.is(':') => colon(tokens, index, ambiguities),
        Kind::Sign(_) if token.is_dash() => dash(tokens, index, follows_number, ambiguities),
        Kind::Sign(op) if token.is_lettered() || token.is('·') => {
            // Only a sign that talk has too is dropped from between a sum and a word.
            let is_talk = token.is_common && starts_words(after);
            let is_sign = match after.starts_operand() {
                true => follows_number || op == Op::Sub,
                false => before.ends_operand() && !token.is('·') && !is_talk,
            };
            if is_sign { token.kind } else { Kind::Grammar(Role::Noun(op)) }
        }
        // The slash of "and/or".
        Kind::Sign(Op::Div) if before.is_word() && after.is_word() => Kind::Break,
        // Some schools write times as a full stop.
        Kind::Break if token.is('.') && is_between_operands(tokens, index) => {
            ambiguities.either(Kind::Break, Kind::Sign(Op::Mul))
        }
        Kind::Leads => leads(tokens, index, ambiguities),
        Kind::Flaw(FlawKind::Factorial) if token.is('!') && is_cheering(tokens, index) => {
            Kind::Break
        }
        Kind::Grammar(Role::Scale) | Kind::Unit if changes_number(tokens, index) => {
            Kind::Flaw(FlawKind::Unclear)
        }
        Kind::Grammar(Role::Factor) if after.starts_operand() => Kind::Flaw(FlawKind::Unclear),
        Kind::Grammar(Role::Scale | Role::Factor | Role::Interjection) => Kind::Word,
        Kind::Flaw(FlawKind::Power | FlawKind::UnknownSign)
            if token.is_common && after.kind == Kind::Word =>
        {
            Kind::Word
        }
        Kind::Word if is_counted(tokens, index) || interrupts(tokens, index) => {
            Kind::Flaw(FlawKind::Unclear)
        }
        Kind::Word if is_unknown(tokens, index) => Kind::Flaw(FlawKind::UnknownSign),
        kind => kind,
    }
}

/// The number before this word is no card: "1 million", "one third", "a minute". In "4 third time
/// lucky" the word starts a remark instead.
fn changes_number(tokens: &[Token], index: usize) -> bool {
    let (before, token, after) = (tokens.before(index), tokens[index], tokens.after(index));
    let starts_remark = matches!(after.kind, Kind::Word | Kind::Unit) && !before.is_lettered();
    let follows_article = before.is('a') && before.spaced;
    before.ends_operand() && if token.kind == Kind::Unit { follows_article } else { !starts_remark }
}

/// The sum's last number may only count this word: "/ a friend helped", "over one coffee".
fn is_counted(tokens: &[Token], index: usize) -> bool {
    let is_card = |token: &Token| token.is_number() && !token.is_target();
    let before = tokens.before(index);
    let follows_dash = before.is_number() && tokens.before(index - 1).is_dash();
    (before.is_article() && matches!(before.form, Form::Char(c) if c.is_lowercase())
        || (before.is_article() || follows_dash) && before.form == Form::Spelled)
        && before.spaced
        && tokens[index].spaced
        && !tokens[index..].iter().any(is_card)
}

/// An unknown word in the middle of a sum may change it: `(5+7) hoch zwei * 2`.
fn interrupts(tokens: &[Token], index: usize) -> bool {
    let next = tokens[index..].iter().position(|token| !token.is_word()).unwrap_or_default();
    let (sign, operand) = (tokens[index + next], tokens.after(index + next));
    tokens.before(index).ends_operand()
        && !tokens.before(index - 1).claims()
        && (sign.is_firm_sign() && !sign.is_dash() && sign.form != Form::Spelled)
        && operand.starts_operand()
}

fn is_between_operands(tokens: &[Token], index: usize) -> bool {
    let (before, after) = (tokens.before(index), tokens.after(index));
    let is_even = tokens[index].spaced == after.spaced;
    is_even && before.ends_operand() && (after.is_number() || after.kind == Kind::Open)
}

fn colon(tokens: &[Token], index: usize, ambiguities: &mut Ambiguities) -> Kind {
    let (before, token, after) = (tokens.before(index), tokens[index], tokens.after(index));
    if !after.starts_operand() {
        let is_doubled = before.ends_operand() && after.is_sign();
        return if is_doubled { token.kind } else { Kind::Break };
    }
    if !before.ends_operand() {
        let may_run_on = before.kind == Kind::Break && index > 0;
        return match before.is_sign() {
            true => token.kind,
            false if may_run_on => ambiguities.either(token.kind, Kind::Break),
            false => Kind::Break,
        };
    }
    if before.is_target() {
        ambiguities.either(Kind::Break, token.kind)
    } else if after.spaced && !token.spaced {
        ambiguities.either(token.kind, Kind::Break)
    } else {
        token.kind
    }
}

/// After words, a dash is a minus only if it keeps to its number: "easy -4*6", not "easy - 4*6".
fn dash(
    tokens: &[Token],
    index: usize,
    follows_number: bool,
    ambiguities: &mut Ambiguities,
) -> Kind {
    let (before, token, after) = (tokens.before(index), tokens[index], tokens.after(index));
    let is_doubled = after.is_dash() && tokens.after(index + 1).spaced;
    let is_set_off = after.spaced || token.is('—') || is_doubled;
    if starts_words(after) && (is_set_off || !before.ends_operand()) {
        return Kind::Break;
    }

    let follows_opening = index > 0 && (before.separates() || before.kind == Kind::Close);
    let follows_words = before.is_word() || follows_opening && !follows_number;
    // "Ans:-", and a hyphen on the end of a word.
    let is_attached =
        !token.spaced && (before.is(':') || matches!(before.kind, Kind::Word | Kind::Label));
    match (follows_words, is_set_off || is_attached && after.kind == Kind::Open) {
        (true, true) if !follows_number => Kind::Break,
        (true, is_apart) if is_apart || is_attached => ambiguities.either(Kind::Break, token.kind),
        _ => token.kind,
    }
}

fn starts_words(token: Token) -> bool {
    token.is_word() && !token.is_stray_letter() || token.kind == Kind::Leads && token.is_lettered()
}

/// An arrow or an "is" claims a result if a bare number follows; otherwise a new step starts.
fn leads(tokens: &[Token], index: usize, ambiguities: &mut Ambiguities) -> Kind {
    let (before, token) = (tokens.before(index), tokens[index]);
    let apart = if token.is_lettered() { Kind::Grammar(Role::Filler) } else { Kind::Break };
    let rest = &tokens[index + 1..];
    let length =
        rest.iter().take_while(|t| t.is_number() || t.is_sign() || t.kind == Kind::Open).count();
    let last = tokens[..index].iter().rposition(|token| !token.separates());
    let follows_result = tokens.before(index.saturating_sub(1)).kind == Kind::Equals;
    let is_claimed = last.is_some_and(|last| tokens.before(last).kind == Kind::Equals);
    match rest[..length] {
        // "9-3=6 leaves 2, 6 and 6".
        [number] if number.is_number() && is_claimed => ambiguities.either(Kind::Equals, apart),
        [number] if number.is_number() => Kind::Equals,
        [first, ..] if !first.starts_operand() || follows_result => apart,
        [_, _] | [_, _, _] | [_, _, _, _] if before.ends_operand() => {
            ambiguities.either(Kind::Equals, apart)
        }
        [_, ..] if before.ends_operand() => ambiguities.either(apart, Kind::Equals),
        _ => apart,
    }
}

/// `!` cheers at the end of the arithmetic, after a word, and after the 24 of "24! …".
fn is_cheering(tokens: &[Token], index: usize) -> bool {
    let (before, after) = (tokens.before(index), tokens.after(index));
    if !before.ends_operand() {
        return before.separates() || !after.starts_operand();
    }
    let goes_on = match after.kind {
        Kind::Equals | Kind::Close => true,
        Kind::Sign(Op::Sub) if after.spaced => false,
        Kind::Sign(_) => tokens.after(index + 1).starts_operand(),
        _ => false,
    };
    let rest = &tokens[index + 1..];
    let more_follows = after.ends_operand() && !after.spaced
        || rest.windows(2).any(|pair| pair[0].is_firm_sign() && pair[1].starts_operand());
    !goes_on && (before.is_target() || !more_follows)
}

/// A stray letter against a number or a sign is algebra or a slip, not a word: `2b`, `y+1`.
fn is_unknown(tokens: &[Token], index: usize) -> bool {
    let (before, token, after) = (tokens.before(index), tokens[index], tokens.after(index));

    let touches_before = !token.spaced && (before.ends_operand() || before.is_firm_sign());
    let touches_after = after.is_firm_sign() || !after.spaced && after.starts_operand();
    token.is_stray_letter() && (touches_before || touches_after)
}

/// Brackets around words, a list or `= 24` are punctuation, unless a sign applies to them.
fn open_remarks(tokens: &mut [Token]) {
    let is_operation = |token: Token| matches!(token.kind, Kind::Sign(_) | Kind::Flaw(_));
    let mut open = Vec::new();
    let mut last_word = None;
    for index in 0..tokens.len() {
        let token = tokens[index];
        match token.kind {
            Kind::Open => {
                open.push(index);
                // "Add 5 (26)".
                let sign = tokens.before(index.saturating_sub(1));
                if token.spaced
                    && sign.is_sign()
                    && sign.form == Form::Spelled
                    && tokens.before(index).is_number()
                    && tokens.at(index + 2).kind == Kind::Close
                {
                    last_word = Some(index + 1);
                }
            }
            Kind::Close => match open.pop() {
                Some(start) if last_word > Some(start) && !is_operation(tokens.before(start)) => {
                    (tokens[start].kind, tokens[index].kind) = (Kind::Break, Kind::Break);
                }
                _ => {}
            },
            Kind::Number(_)
                if tokens.before(index).is_number()
                    && !tokens.before(index - 1).is_sign()
                    && !tokens.after(index).is_sign() =>
            {
                last_word = Some(index)
            }
            _ if token.kind == Kind::Equals || token.is_word() || token.is(',') => {
                last_word = Some(index)
            }
            _ => {}
        }
    }
}
