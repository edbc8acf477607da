//! Puts the words of a date into English, from any language.

use std::cmp::Reverse;
use std::sync::LazyLock;

use crate::language::Language;
use crate::pasted::fold;

pub static MONTHS: LazyLock<Vec<&str>> =
    LazyLock::new(|| Language::default().words("words-months"));
pub static WEEKDAYS: LazyLock<Vec<&str>> =
    LazyLock::new(|| Language::default().words("words-weekdays"));

/// Chinese says more of a date than the words in its files. In order of replacing.
#[rustfmt::skip]
const CHINESE: &[(&str, &str)] = &[
    ("週", "周"), ("禮", "礼"), ("個", "个"), ("這", "这"), ("後", "后"), ("點", "点"), ("時", "时"),
    ("號", "号"), ("星期", "周"), ("礼拜", "周"), ("下个周", "下周"),
    ("下周", " next week 周"), ("本周", " this week 周"), ("这周", " this week 周"),
    ("今晚", " tonight "), ("明晚", " tomorrow night "), ("后天", " 2 days "), ("天后", " days "),
    ("周后", " weeks "), ("上午", " am "), ("早上", " am "), ("中午", " midday "), ("下午", " pm "),
    ("晚上", " night "), ("凌晨", " am "), ("点半", ":30 "), ("分", " "),
];

/// Each phrase of the files with its English, the longest first.
static PHRASES: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
    let mut phrases = Vec::new();
    for language in Language::all() {
        let lists = [("words-today", "today"), ("words-tomorrow", "tomorrow")];
        for (key, english) in lists.into_iter().chain([("words-around-a-date", "")]) {
            phrases.extend(language.words(key).into_iter().map(|word| (plain(word), english)));
        }
        for (key, names) in [("words-weekdays", &*WEEKDAYS), ("words-months", &*MONTHS)] {
            for (spellings, english) in language.words(key).into_iter().zip(names) {
                phrases.extend(spellings.split('/').map(|word| (plain(word.trim()), *english)));
            }
        }
    }
    let is_clear = |(phrase, english): &&(String, &str)| {
        // `mar` is Tuesday in Spanish, but English has it already.
        let mut shortened = MONTHS.iter().chain(&*WEEKDAYS).filter(|_| phrase.len() >= 3);
        !phrase.is_empty()
            && shortened.all(|name| name == english || !name.starts_with(phrase))
            && phrases.iter().all(|(other, its)| other != phrase || its == english)
    };
    let mut clear: Vec<_> = phrases.iter().filter(is_clear).cloned().collect();
    clear.sort_by_key(|(phrase, _)| Reverse(phrase.len()));
    clear
});

pub fn in_english(text: &str) -> String {
    let text = CHINESE.iter().fold(plain(text), |text, (zh, en)| text.replace(zh, en));
    let (mut english, mut at) = (String::new(), 0);
    while let Some(next) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let is_here = |(phrase, _): &&(String, &str)| {
            let ends_word = |after: &str| !after.starts_with(is_spaced_letter);
            // The `a` of `a week` and `a.m.` is no other language's "at".
            let is_english = rest.starts_with("a week") || rest.starts_with("a.m");
            !before.ends_with(is_spaced_letter)
                && !is_english
                && rest.strip_prefix(phrase).is_some_and(ends_word)
        };
        let found = PHRASES.iter().find(is_here);
        match found {
            Some((_, word)) => english.extend([" ", word, " "]),
            None => english.push(next),
        }
        at += found.map_or(next.len_utf8(), |(phrase, _)| phrase.len());
    }
    english
}

fn plain(text: &str) -> String {
    fold(text)
        .replace(['\u{200C}', '\'', '’', 'ʼ'], "")
        .replace('ي', "ی")
        .replace('ك', "ک")
        .replace('،', ",")
}

/// A letter of a script that has spaces between its words.
fn is_spaced_letter(c: char) -> bool {
    c.is_alphabetic() && !matches!(c, '\u{3400}'..='\u{9fff}')
}
