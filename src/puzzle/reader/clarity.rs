//! Keeps a reproach to what the player wrote: a text that was not followed is only quoted back.

use unicode_segmentation::UnicodeSegmentation;

use super::glyph;
use super::parser::Fault;
use super::token::{Form, Kind, Role, Token};
use crate::puzzle::verdict::{Extra, Finding, Flaw, FlawKind};

/// How many characters are quoted on each side of a flaw, and how many more to finish a word.
const REACH: usize = 6;
const WORD_REACH: usize = 14;

/// The place that may have made a finding untrue.
pub(super) fn unfollowed(finding: &Finding, tokens: &[Token]) -> Option<Fault> {
    let first = tokens.iter().position(|token| token.ends_operand())?;
    let last = tokens.iter().rposition(|token| token.ends_operand())?;
    let unknown = tokens[first..last].iter().find(|token| token.kind == Kind::Word);
    // An operation that found no numbers, or a guess at what "it" means.
    let unused = tokens[first..].iter().find(|token| {
        matches!(token.role(), Some(Role::Noun(_) | Role::Suffix(_) | Role::Them))
            || matches!(token.kind, Kind::Earlier(_))
    });
    let is_inexact = |token: &&Token| matches!(token.form, Form::Decimal | Form::Fraction);
    let unclear = |token: &Token| Fault::at(*token, FlawKind::Unclear);
    match finding {
        Finding::WrongCards { .. } | Finding::Unfinished { .. } => {
            let is_part = |extra: &Extra| extra.number.contains(['.', '/']);
            let has_extra =
                matches!(finding, Finding::WrongCards { extra, .. } if extra.iter().any(is_part));
            let inexact = tokens.iter().find(is_inexact).filter(|_| has_extra);
            let inexact = inexact.map(|token| Fault::at(*token, FlawKind::Decimal));
            unknown.or(unused).map(unclear).or(inexact)
        }
        // Where results are claimed, the total is the player's own.
        Finding::WrongValue { .. } | Finding::DivisionByZero { .. } => {
            unknown.filter(|_| !tokens[first..].iter().any(|token| token.claims())).map(unclear)
        }
        _ => None,
    }
}

pub(super) fn malformed(text: &str, tokens: &[Token], Fault { kind, at }: Fault) -> Finding {
    // What seems to be missing among words may be in the words.
    let among_words = || {
        let inner = tokens.iter().skip_while(|token| !token.is_number());
        let mut words = inner.skip_while(|token| !token.is_word() && token.form != Form::Spelled);
        words.any(|token| token.is_number())
    };
    let kind = match kind {
        FlawKind::MissingNumber | FlawKind::MissingSign | FlawKind::StrayBracket
            if among_words() =>
        {
            FlawKind::Unclear
        }
        kind => kind,
    };
    let near = match kind {
        FlawKind::TooLong | FlawKind::TooDeep => String::new(),
        _ => excerpt(text, at),
    };
    Finding::Malformed(Flaw { kind, near })
}

/// The whole words and numbers around a byte, within its line.
fn excerpt(text: &str, at: usize) -> String {
    let (before, after) = text.split_at(at);
    let start = at - reach(before.graphemes(true).rev(), REACH);
    let near = &text[start..at + reach(after.graphemes(true), REACH + 1)];
    // Three characters hold a keycap, and cut a tower of accents down to size.
    let chars = near.graphemes(true).flat_map(|grapheme| grapheme.chars().take(3));
    chars.filter(|c| !glyph::is_unquotable(*c)).collect::<String>().trim().to_owned()
}

/// The bytes in so many graphemes, and in the rest of the word that they end in.
fn reach<'a>(graphemes: impl Iterator<Item = &'a str>, count: usize) -> usize {
    let mut in_word = false;
    let is_kept = |(index, grapheme): &(usize, &str)| {
        let was_in_word = in_word;
        in_word = grapheme.starts_with(|c: char| c.is_alphanumeric() || "'.".contains(c));
        !grapheme.contains(['\n', '\r']) && (*index < count || was_in_word && in_word)
    };
    let kept = graphemes.take(count + WORD_REACH).enumerate().take_while(is_kept);
    kept.map(|(_, grapheme)| grapheme.len()).sum()
}
