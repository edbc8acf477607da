//! Settles the words of languages whose grammar the reader does not know.
//!
//! A word of one language may be an ordinary word of another. So a word becomes talk here only
//! where it plainly does nothing to the sum, and in doubt it stays, to be understood or refused.

use super::lexicon::Phrase;
use super::token::{Form, Kind, Neighbours, Role, Token};
use crate::language::Language;
use crate::puzzle::program::Op;
use crate::puzzle::verdict::FlawKind;

pub(super) fn settle(tokens: &mut [Token], found: &[(usize, &Phrase)]) {
    let found = found.iter().filter(|(at, phrase)| match phrase.languages[0].code() {
        "en" => false,
        code => !code.starts_with("zh") || tokens[*at].is_number(),
    });
    let found = Vec::from_iter(found.copied());
    // From the end, since what follows a word decides it.
    found.iter().rev().for_each(|(at, _)| tokens[*at].kind = meaning(tokens, *at));
    let signs = found.iter().filter(|(at, _)| tokens[*at].is_sign());
    let has_all = |language| signs.clone().all(|(_, sign)| sign.languages.contains(&language));
    if let Some((at, _)) = signs.clone().next().filter(|_| !Language::all().any(has_all)) {
        tokens[*at].kind = Kind::Flaw(FlawKind::Unclear);
    }
}

fn meaning(tokens: &[Token], at: usize) -> Kind {
    let (before, token, after) = (tokens.before(at), tokens[at], tokens.after(at));
    let is_filler = |t: &Token| t.role() == Some(Role::Filler) || t.kind == Kind::Unit;
    let next = tokens[at + 1..].iter().find(|next| !is_filler(next));
    let has_operand = next.is_some_and(|next| next.starts_operand());
    let clause =
        || tokens[..at].rsplit(|t| t.kind == Kind::Break || t.claims()).next().unwrap_or_default();
    let divides =
        |i: usize| clause()[i].kind == Kind::Sign(Op::Div) && !clause().before(i).ends_operand();
    let last = tokens[..at].iter().rfind(|t| !is_filler(t) && !t.is_article());
    let binds = |near: Token| near.is_sign() || near.claims();
    let is_verb = |near: &Token| near.is_sign() && near.is_lettered() && !near.is_common;
    let starts_remark = after.may_be_word() && tokens.after(at + 1).is_word();
    let follows_sum = before.ends_operand() && !before.may_be_word();
    let is_talk = match token.kind {
        // Like "is", most words for "equals" have other uses.
        Kind::Equals if after.starts_operand() && !starts_remark => return Kind::Leads,
        Kind::Equals => true,
        Kind::Sign(_) if token.is_common && !has_operand => true,
        // `por` is times in `8 por 2`, but not in `divido 8 por 2`.
        Kind::Sign(Op::Mul) if token.is_common && (0..clause().len()).any(divides) => {
            return Kind::Flaw(FlawKind::Unclear);
        }
        // The article of `más un rey`.
        _ if token.is_article() && after.is_number() && after.spaced => {
            return Kind::Grammar(Role::Filler);
        }
        Kind::Number(_) if binds(after) || last.is_some_and(|last| binds(*last)) => false,
        // Some languages put the verb last: `दो से गुणा करो`.
        Kind::Number(_) if after.is_word() && tokens[at..].iter().take(3).any(is_verb) => {
            return Kind::Flaw(FlawKind::Unclear);
        }
        Kind::Number(_) if after.is_word() => token.is_common || !follows_sum,
        Kind::Number(_) => token.is_common && before.role().is_none(),
        // The `y` of `4*6-y`.
        Kind::Grammar(_) if token.form != Form::Spelled => {
            !token.spaced || !after.spaced || before.is_sign() && !before.is_lettered()
        }
        _ => false,
    };
    if is_talk { Kind::Word } else { token.kind }
}
