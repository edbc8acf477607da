//! Recognises the claim that a hand cannot be solved.

use std::sync::LazyLock;

use super::glyph;
use crate::language::Language;

/// A longer message says something more.
const MAX_CHARS: usize = 100;

static CLAIMS: LazyLock<Vec<String>> =
    LazyLock::new(|| Language::all_words("words-no-solution").filter_map(letters).collect());

/// Words that may stand around a claim without changing it.
const PADDING: &[&str] = &[
    "i think",
    "there is",
    "theres",
    "there are",
    "it is",
    "its",
    "it has",
    "it",
    "this one",
    "this hand",
    "this",
    "is",
    "has",
    "definitely",
    "exists",
    "here",
    "lol",
    "haha",
    "我觉得",
    "我覺得",
    "这题",
    "這題",
    "此题",
    "此題",
    "本题",
    "本題",
    "这个",
    "這個",
    "应该",
    "應該",
    "肯定",
    "是",
    "的",
    "吧",
    "啊",
    "呀",
    "啦",
    "哈",
];

/// Whether the whole message says that there is no solution.
pub(crate) fn claims_no_solution(text: &str) -> bool {
    let Some(letters) = letters(text) else { return false };
    // A claim of another language may start as English padding does.
    let starts = [&*letters, without_padding(&letters)];
    let mut rests = CLAIMS.iter().flat_map(|claim| starts.map(|start| start.strip_prefix(claim)));
    rests.any(|rest| rest.is_some_and(|rest| without_padding(rest).is_empty()))
}

/// The letters and digits of a short message, in lower case, for comparing it with a phrase.
pub(crate) fn letters(text: &str) -> Option<String> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return None;
    }
    let is_content = |c: &char| c.is_alphanumeric() || glyph::number(*c).is_some();
    let letters = glyph::fold(text).into_iter().map(|glyph| glyph.char).filter(is_content);
    Some(letters.flat_map(char::to_lowercase).collect()).filter(|all: &String| !all.is_empty())
}

fn without_padding(mut letters: &str) -> &str {
    while let Some(rest) = PADDING.iter().find_map(|phrase| after(letters, phrase)) {
        letters = rest;
    }
    letters
}

/// What follows a phrase, in a text that has lost its spaces.
fn after<'a>(letters: &'a str, phrase: &str) -> Option<&'a str> {
    phrase.split(' ').try_fold(letters, str::strip_prefix)
}
