//! Recognises the claim that a hand cannot be solved.

use super::glyph;

/// A longer message says something more.
const MAX_CHARS: usize = 100;

const CLAIMS: &[&str] = &[
    "none",
    "no solution",
    "no solutions",
    "no answer",
    "impossible",
    "not possible",
    "unsolvable",
    "insoluble",
    "not solvable",
    "cant be done",
    "cannot be done",
    "cant be solved",
    "cannot be solved",
    "无解",
    "無解",
    "没有解",
    "沒有解",
    "没解",
    "沒解",
    "没有答案",
    "沒有答案",
    "没答案",
    "沒答案",
    "不可能",
    "不可解",
];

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
    if text.chars().nth(MAX_CHARS).is_some() {
        return false;
    }
    let is_content = |c: &char| c.is_alphanumeric() || glyph::number(*c).is_some();
    let letters = glyph::fold(text).into_iter().map(|glyph| glyph.char).filter(is_content);
    let letters: String = letters.flat_map(char::to_lowercase).collect();
    let rest = without_padding(&letters);
    CLAIMS
        .iter()
        .any(|claim| after(rest, claim).is_some_and(|rest| without_padding(rest).is_empty()))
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
