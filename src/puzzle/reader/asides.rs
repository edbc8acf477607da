//! Finds the numbers and signs that are plainly no part of the sum, and turns them into words.

use super::ambiguities::Ambiguities;
use super::sum;
use super::token::{Form, Kind, Neighbours, Role, Token};
use crate::puzzle::Puzzle;
use crate::puzzle::program::Value;
use crate::puzzle::verdict::FlawKind;

pub(super) fn set_aside(tokens: &mut [Token], hand: Puzzle, ambiguities: &mut Ambiguities) {
    bullets(tokens, ambiguities);
    stars(tokens, ambiguities);
    quoted_hand(tokens, hand);
    numbering(tokens, ambiguities);
    smiles(tokens, ambiguities);
    for index in 0..tokens.len() {
        if is_remark(tokens, index, ambiguities) {
            tokens[index].kind = Kind::Word;
        } else if leans_on_word(tokens, index) {
            tokens[index].form = Form::Spelled;
        }
    }
}

/// Stars at either end of the arithmetic stress it or mark a correction: `**4*6**`, `*4*6`.
fn stars(tokens: &mut [Token], ambiguities: &mut Ambiguities) {
    let in_sum = |token: &Token| token.ends_operand() || token.kind == Kind::Open;
    let (Some(first), Some(last)) =
        (tokens.iter().position(in_sum), tokens.iter().rposition(in_sum))
    else {
        return;
    };
    // So do stars that hug a last "one": `(4+4)*3 *one* more`.
    let (opening, closing) = (tokens.before(last), tokens.after(last));
    let is_hugged = opening.is('*') && closing.is('*') && !tokens[last].spaced && !closing.spaced;
    if is_hugged && opening.spaced && tokens[last].may_be_word() && last > 0 {
        tokens[last - 1..=last + 1].iter_mut().for_each(|token| token.kind = Kind::Break);
    }
    let outside = (0..first).chain(last..tokens.len());
    let stars: Vec<usize> = outside.filter(|index| tokens[*index].is('*')).collect();
    // One between a word and the sum is a times sign, unless it stresses the word.
    let multiplies = |star: &&usize| {
        let (before, after) = (tokens.before(**star), tokens.after(**star));
        let follows = before.ends_operand() && after.is_word() && stars.last() == Some(star);
        let leads = before.is_word() && after.starts_operand() && stars.len() == 1;
        (follows || leads) && tokens[**star].spaced == after.spaced
    };
    if let Some(&star) = stars.iter().find(multiplies) {
        return tokens[star] = tokens[star].with(Kind::Flaw(FlawKind::Unclear));
    }
    // One after an unfinished sum wants a number.
    if stars.first().is_some_and(|star| *star < first || ambiguities.otherwise()) {
        stars.into_iter().for_each(|index| tokens[index].kind = Kind::Break);
    }
}

/// Brackets with no partner at the end of a sum are a face: `3+5+7+9))`.
fn smiles(tokens: &mut [Token], ambiguities: &mut Ambiguities) {
    let (mut depth, mut index) = (0_usize, 0);
    while let Some(&token) = tokens.get(index) {
        let mut length = 1;
        match token.kind {
            Kind::Close if depth > 0 => depth -= 1,
            Kind::Open | Kind::Close => {
                length = tokens[index..].iter().take_while(|next| next.kind == token.kind).count();
                let next = tokens.at(index + length);
                let ends_sum = next.kind == Kind::Break && !next.is('\n')
                    || next.is('!')
                    || index + length == tokens.len();
                let is_face = match token.kind {
                    Kind::Open => ends_sum && length > 1,
                    // One alone has more likely lost its partner.
                    _ => {
                        (ends_sum || next.separates())
                            && (length > 1 || token.spaced || ambiguities.last_resort())
                    }
                };
                if is_face {
                    tokens[index..index + length].iter_mut().for_each(|t| t.kind = Kind::Break);
                } else if token.kind == Kind::Open {
                    depth += length;
                }
            }
            _ => {}
        }
        index += length;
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

/// Labels that count up before steps, or one before a sum: `1.`, `1)`, `(1)`, `1:`, `①`, `a)`.
fn numbering(tokens: &mut [Token], ambiguities: &mut Ambiguities) {
    let first_number = tokens.iter().position(|token| token.is_number());
    let mut labels = Vec::new();
    let (mut expected, mut is_sure) = (Value::ONE, false);
    for index in 0..tokens.len() {
        let Some(place) = ordinal(tokens[index]) else { continue };
        let (token, mark) = (tokens[index], tokens.after(index));
        let is_dash =
            |at: usize| tokens.at(at).is('-') && !tokens.at(at).spaced && tokens.after(at).spaced;
        let is_marked = !mark.spaced && ".):,".chars().any(|c| mark.is(c)) || is_dash(index + 1);
        let start = index - usize::from(tokens.before(index).is('(') && mark.is(')'));
        let end = index + usize::from(is_marked) + usize::from(mark.is('.') && is_dash(index + 2));
        let (before, next) = (tokens.before(start), tokens.after(end));
        let stands_first = before.separates() || before.is_number() || before.is(':');
        let is_drawn = matches!(token.form, Form::Keycap | Form::Char(_)) && !token.is_lettered();
        let is_drawn =
            is_drawn && (!mark.is_sign() || mark.spaced && !tokens.after(index + 1).spaced);
        // `①②` is no label.
        let is_drawn = is_drawn && (mark.spaced || !mark.is_number() || mark.form == Form::Plain);
        if !(stands_first && (is_marked || is_drawn) && next.starts_operand()) {
            continue;
        }
        // `1:2*6` and `(1)(2+6)` may be arithmetic, and so may `6.(3+1)`.
        let is_label =
            !(is_marked && mark.is_sign()) && (start == index || next.spaced && !next.is_sign());
        let is_first = labels.is_empty() && first_number.is_some_and(|first| index <= first);
        let starts_late = is_first && is_label && !mark.is(',') && start == index;
        if place == expected || starts_late && (next.spaced || !mark.is('.')) {
            is_sure = is_first && is_label;
            labels.push(start..=end);
            expected = place + 1;
        }
    }
    let is_list = match &labels[..] {
        [] => false,
        [only] => {
            is_sure
                || first_number.is_some_and(|first| only.contains(&first))
                    && ambiguities.otherwise()
        }
        _ => !ambiguities.otherwise(),
    };
    if is_list {
        labels.into_iter().flatten().for_each(|index| tokens[index].kind = Kind::Break);
    }
}

/// The place in a list that a token could mark.
fn ordinal(token: Token) -> Option<Value> {
    match token.form {
        Form::Char(c @ ('a'..='d' | 'A'..='D')) => Some(i64::from(c.to_digit(16)? - 9).into()),
        Form::Char(c @ 'а'..='г') => Some((c as i64 - 'а' as i64 + 1).into()),
        _ => token.number().filter(|number| {
            number.is_integer() && (token.form == Form::Spelled || !token.is_lettered())
        }),
    }
}

/// The cards in a row before or after the answer: `3 3 8 8: …`, `with 1, 2, 3 and 4`.
fn quoted_hand(tokens: &mut [Token], hand: Puzzle) {
    for start in 0..tokens.len() {
        let before = tokens.before(start);
        if !tokens[start].is_number() || before.is_firm_sign() || before.kind == Kind::Equals {
            continue;
        }
        let row =
            (start..tokens.len()).take_while(|i| tokens[*i].is_number() || tokens[*i].separates());
        let Some(end) =
            row.take(8).filter(|index| tokens[*index].is_number()).nth(hand.card_count() - 1)
        else {
            continue;
        };
        let cards = tokens[start..=end].iter().filter_map(|token| token.number());
        let next = tokens.after(end);
        let is_in_sum = next.is_firm_sign() || (next.kind == Kind::Open && !next.spaced);
        if !is_in_sum && usize::from(sum::cards_matched(hand, cards)) == hand.card_count() {
            return tokens[start..=end].iter_mut().for_each(|token| token.kind = Kind::Word);
        }
    }
}

/// Whether a token is a number that counts or names something, cheers, or is a mere word.
/// The way it is written decides that, and never whether the sum could do with the number.
fn is_remark(tokens: &[Token], index: usize, ambiguities: &mut Ambiguities) -> bool {
    let (before, after) = (tokens.before(index), tokens.after(index));
    let Some(value) = tokens[index].number().filter(|_| !is_operand(tokens, index)) else {
        return false;
    };
    let is_result = before.claims() && tokens.before(index - 1).ends_operand();
    // "4 cards", "4 different cards".
    let unit = if after.kind == Kind::Word { tokens.after(index + 1) } else { after };
    let counts = (unit.kind == Kind::Unit || after.kind == Kind::Label) && !before.claims();
    let is_named = before.kind == Kind::Label;
    let names = is_named && (after.separates() || after.is_sign() || !before.is_common);
    if counts || names || !is_result && is_word(tokens, index) {
        return true;
    }
    let is_goal = tokens[index].is_target()
        && !before.claims()
        && (before.ends_operand() || after.starts_operand());
    // Sixes are Chinese applause.
    let applauds = [666, 6666, 66666].map(Value::from_integer).contains(&value);
    // "Try 6 (3+1)" may multiply, but nobody multiplies by one in that way.
    let may_name = is_named && after.kind == Kind::Open;
    let names_first = may_name && value == Value::ONE;
    let is_heading = tokens[index].is_target() && after.is_dash() && after.spaced;
    // "Using these four".
    let may_count = value == 4.into() && tokens[index].form == Form::Spelled && before.is_word();
    applauds
        || names_first
        || is_heading
        || (is_goal || may_name || may_count) && !ambiguities.otherwise()
}

/// Digits that may belong to the word beside them multiply no bracket: `mp3 (…)`, `(…) 1 coffee`.
fn leans_on_word(tokens: &[Token], index: usize) -> bool {
    let (before, token, after) = (tokens.before(index), tokens[index], tokens.after(index));
    let is_talk = before.kind == Kind::Word || before.role() == Some(Role::Interjection);
    let ends_word = is_talk && (!token.spaced || is_small(token));
    token.is_number()
        && (ends_word && after.kind == Kind::Open && after.spaced
            || before.kind == Kind::Close && token.spaced && after.kind == Kind::Word)
}

/// Whether a sign or a bracket binds a number into a sum.
fn is_operand(tokens: &[Token], index: usize) -> bool {
    let (before, token, after) = (tokens.before(index), tokens[index], tokens.after(index));
    let is_capital = matches!(token.form, Form::Char(c) if c.is_uppercase());
    let may_be_word = token.is_article() || token.may_be_word() && !is_capital;
    // "… - a piece of cake", "… - 5 seconds" and "easy one - …" have dashes of ordinary writing.
    let remark_follows = after.kind == Kind::Unit || may_be_word && after.is_word();
    let is_named = before.kind == Kind::Label;
    let is_target = token.is_target();
    let remark_ends = before.is_lettered() && !before.is_sign() && is_target
        || matches!(before.kind, Kind::Word | Kind::Grammar(Role::Interjection)) && may_be_word
        || is_named && before.form == Form::Spelled && !before.is_common && is_small(token);
    let dash_before = before.is_dash() && before.spaced && token.spaced;
    let next = tokens.after(index + 1);
    // So is the star of "good one *(4+4)*3", and the minus of "acho q -2+…" is the 2's.
    let is_mark = after.is_dash() && (!next.spaced || !token.may_be_word() || token.is_article());
    let mark_after = after.spaced && (is_mark || !next.spaced && after.is('*'));
    // "Add 4 numbers", "plus a bit", "over 2 minutes".
    let is_verb = !tokens.before(index.saturating_sub(1)).ends_operand();
    let is_object = before.form == Form::Spelled
        && (token.is('a') && remark_follows
            || (is_verb || before.is_common && token.spaced) && after.kind == Kind::Unit);
    // A number in words multiplies nothing by touching it, nor does a letter that ends a phrase.
    let is_latin = matches!(token.form, Form::Char(..='z'));
    let opens_clause = !is_latin && token.spaced && (index > 0 || has_words(tokens));
    let may_touch = token.form != Form::Spelled
        && !(may_be_word && (before.is_word() && !is_capital || opens_clause))
        && (!is_named || token.spaced);
    let starts_words =
        after.kind == Kind::Unit || after.is_word() && (is_target || token.is_lettered());

    before.is_firm_sign() && !(dash_before && remark_follows) && !is_object
        || after.is_firm_sign() && !(mark_after && remark_ends)
        || after.is(':')
            && (after.spaced == next.spaced || before.kind == Kind::Open)
            && next.starts_operand()
            && if is_named { !is_small(token) } else { token.is_lettered() }
            && !(before.is_word() && token.is_article())
        || before.is(':')
            && tokens.before(index - 1).ends_operand()
            && !(token.spaced && remark_follows)
        || may_touch && before.kind == Kind::Close && !token.spaced && !starts_words
        || may_touch && after.kind == Kind::Open && !after.spaced
}

/// A letter or a number that talk has too is a word, where no sign makes it a card. The exception
/// is a Latin letter that has no phrase around it or ends one: `A (K-J) Q`, "… with K".
fn is_word(tokens: &[Token], index: usize) -> bool {
    let (before, token, after) = (tokens.before(index), tokens[index], tokens.after(index));
    let is_heading = index == 0 && (after.kind == Kind::Break || after.is(':') || after.is('!'));
    let opens_phrase = after.is_word() || (after.kind == Kind::Leads && after.is_lettered());
    let by_bracket = before.kind == Kind::Close || after.kind == Kind::Open;
    // "(One)", with no sign on either side.
    let is_bracketed = before.kind == Kind::Open
        && after.kind == Kind::Close
        && !tokens.before(index - 1).is_sign()
        && !tokens.after(index + 1).is_sign();
    let goes_on = after.starts_operand() || after.is(':');
    let is_listed = before.role() == Some(Role::And);
    match token.form {
        // The 两 of 两下.
        Form::Spelled if !token.is_common => {
            matches!(after.kind, Kind::Word | Kind::Grammar(Role::Scale)) && !after.spaced
        }
        _ if !token.may_be_word() => false,
        Form::Char(c) if !c.is_ascii() || is_heading => !is_bracketed || before.spaced,
        Form::Char('a') => opens_phrase || by_bracket || goes_on || is_bracketed && before.spaced,
        Form::Char('A') => {
            opens_phrase || goes_on && has_words(tokens) || after.is(':') || after.is('=')
        }
        Form::Char(c @ 'a'..='z') => {
            opens_phrase
                || goes_on && (has_words(tokens) || c == 'k')
                || before.is_word() && !is_listed
        }
        Form::Char(_) => !is_listed && (opens_phrase || goes_on && before.is_word()),
        _ => {
            let is_pronoun = matches!(before.kind, Kind::Word | Kind::Grammar(Role::It));
            opens_phrase || by_bracket || is_bracketed || is_pronoun
        }
    }
}

/// As the number of a step or a try mostly is.
fn is_small(token: Token) -> bool {
    token.number() < Some(Value::from_integer(4))
}

fn has_words(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.is_word() || token.claims() && token.is_lettered())
}
