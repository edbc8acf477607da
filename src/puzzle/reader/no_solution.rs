//! Recognises the claim that a hand cannot be solved.

use std::sync::LazyLock;

use super::glyph;
use crate::language::Language;

/// A longer message says something more.
const MAX_CHARS: usize = 100;

static CLAIMS: LazyLock<Vec<String>> =
    LazyLock::new(|| Language::all_words("words-no-solution").filter_map(letters).collect());

/// Words that may stand around a claim without changing it.
static PADDING: LazyLock<Vec<String>> =
    LazyLock::new(|| Language::all_words("words-around-no-solution").filter_map(letters).collect());

/// Whether the whole message says that there is no solution.
pub fn claims_no_solution(text: &str) -> bool {
    let Some(letters) = letters(text) else { return false };
    let is_padding = |rest: &str| without_padding(rest).any(str::is_empty);
    without_padding(&letters)
        .any(|start| CLAIMS.iter().filter_map(|claim| start.strip_prefix(claim)).any(is_padding))
}

/// The letters and digits of a short message, in lower case, for comparing it with a phrase.
pub fn letters(text: &str) -> Option<String> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return None;
    }
    let is_content = |c: &char| c.is_alphanumeric() || glyph::number(*c).is_some();
    let letters = glyph::fold(text).into_iter().map(|glyph| glyph.char).filter(is_content);
    Some(letters.flat_map(char::to_lowercase).collect()).filter(|all: &String| !all.is_empty())
}

/// The text, and what is left as each word of padding is taken from its start, the longest first.
fn without_padding(letters: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(letters), |rest| {
        PADDING.iter().filter_map(|word| rest.strip_prefix(word)).min_by_key(|rest| rest.len())
    })
}
