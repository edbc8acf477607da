//! The table of signs, and the table of the words that mean something in a sum.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;
use std::sync::LazyLock;

use super::token::{Kind, Role};
use super::{glyph, sum};
use crate::language::Language;
use crate::puzzle::card::Rank;
use crate::puzzle::program::{Op, Value};
use crate::puzzle::verdict::FlawKind;

/// Each sign, and the characters that are typed for it. Signs for one operation are kept apart
/// where writing has other uses for them: `*` marks a correction, `—` stands for `--`.
const SIGNS: [(char, Op, &str); 9] = [
    ('+', Op::Add, "➕✚˖᛭﬩✛✙"),
    ('-', Op::Sub, "−➖˗⁃─━ーㅡ"),
    ('—', Op::Sub, "—"),
    ('*', Op::Mul, "∗⋆⁎✱✲✳٭"),
    ('×', Op::Mul, "×✖✕⨯⨉╳"),
    ('·', Op::Mul, "·⋅∙•・‧⸱●❌❎★☆"),
    ('/', Op::Div, "∕⁄⧸╱⟋"),
    ('÷', Op::Div, "÷➗"),
    (':', Op::Div, "∶꞉˸︰"),
];

/// The lists of each language's file, and what their words mean.
const LISTS: [(&str, Kind); 11] = [
    ("words-plus", Kind::Sign(Op::Add)),
    ("words-minus", Kind::Sign(Op::Sub)),
    ("words-times", Kind::Sign(Op::Mul)),
    ("words-divided-by", Kind::Sign(Op::Div)),
    ("words-equals", Kind::Equals),
    ("words-powers", Kind::Flaw(FlawKind::Power)),
    ("words-other-operations", Kind::Flaw(FlawKind::UnknownSign)),
    ("words-units", Kind::Unit),
    ("words-labels", Kind::Label),
    ("words-fillers", Kind::Grammar(Role::Filler)),
    ("words-sayings", Kind::Word),
];

/// The parts that `words-grammar` gives to words.
const PARTS: [(&str, &[Kind]); 30] = [
    ("open", &[Kind::Open]),
    ("close", &[Kind::Close]),
    ("gives", &[Kind::Leads]),
    ("and", &[Kind::Grammar(Role::And)]),
    ("by", &[Kind::Grammar(Role::By)]),
    ("from", &[Kind::Grammar(Role::From)]),
    ("into", &[Kind::Grammar(Role::Into)]),
    ("of", &[Kind::Grammar(Role::Of)]),
    ("between", &[Kind::Grammar(Role::Between)]),
    ("more-than", &[Kind::Grammar(Role::Infix(Op::Add))]),
    ("take", &[Kind::Grammar(Role::Infix(Op::Sub))]),
    ("lots-of", &[Kind::Grammar(Role::Infix(Op::Mul))]),
    ("upon", &[Kind::Grammar(Role::Infix(Op::Div))]),
    ("sum", &[Kind::Grammar(Role::Noun(Op::Add))]),
    ("difference", &[Kind::Grammar(Role::Noun(Op::Sub))]),
    ("product", &[Kind::Grammar(Role::Noun(Op::Mul))]),
    ("quotient", &[Kind::Grammar(Role::Noun(Op::Div))]),
    ("their-sum", &[Kind::Grammar(Role::Suffix(Op::Add))]),
    ("their-difference", &[Kind::Grammar(Role::Suffix(Op::Sub))]),
    ("their-product", &[Kind::Grammar(Role::Suffix(Op::Mul))]),
    ("their-quotient", &[Kind::Grammar(Role::Suffix(Op::Div))]),
    ("it", &[Kind::Grammar(Role::It)]),
    ("them", &[Kind::Grammar(Role::Them)]),
    ("scale", &[Kind::Grammar(Role::Scale)]),
    ("factor", &[Kind::Grammar(Role::Factor)]),
    ("cheer", &[Kind::Grammar(Role::Interjection)]),
    ("factorial", &[Kind::Flaw(FlawKind::Factorial)]),
    ("and-a-half", &[Kind::Flaw(FlawKind::Unclear)]),
    ("half-of", &[Kind::Number(Value::new_raw(1, 2)), Kind::Grammar(Role::Of)]),
    ("suit", &[]),
];

pub(super) struct Phrase {
    /// Folded as a message is, in lower case. A `*` stands for any ending.
    pub text: String,
    pub kinds: Vec<Kind>,
    /// Those that have it. The first decides what it means.
    pub languages: Vec<Language>,
}

/// In reverse order, so that a phrase comes before each that it starts with.
static PHRASES: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
    let mut phrases = BTreeMap::<String, Phrase>::new();
    for language in Language::all() {
        let mut add = |text: &str, kinds: &[Kind]| {
            let new = Phrase { text: folded(text), kinds: kinds.to_vec(), languages: Vec::new() };
            phrases.entry(new.text.clone()).or_insert(new).languages.push(language);
        };
        for (key, kind) in LISTS {
            language.words(key).into_iter().for_each(|word| add(word, &[kind]));
        }
        for (part, word) in entries::<String>(language, "words-grammar") {
            PARTS.iter().filter(|(name, _)| *name == part).for_each(|(_, kinds)| add(word, kinds));
        }
        entries(language, "words-cards").for_each(|(n, name)| add(name, &[Kind::Number(n)]));
        for (n, name) in
            entries(language, "words-numbers").filter(|(_, name)| !name.starts_with(is_chinese))
        {
            add(name, &[Kind::Number(n)]);
            // "Three eights".
            if language == Language::default() && (2..20).contains(n.numer()) {
                let plural = format!("{name}{}", if name.ends_with('x') { "es" } else { "s" });
                add(&plural, &[Kind::Grammar(Role::Infix(Op::Mul)), Kind::Number(n)]);
            }
        }
    }
    phrases.into_values().rev().collect()
});

/// The letters and phrases that ordinary talk has too.
pub(super) static COMMON: LazyLock<BTreeSet<String>> =
    LazyLock::new(|| Language::all_words("words-also-talk").map(folded).collect());

/// The spellings in a list such as `1: one, 2: two/pair`, each with what it stands for.
fn entries<T: FromStr>(language: Language, key: &str) -> impl Iterator<Item = (T, &'static str)> {
    let entries = language.words(key).into_iter().filter_map(|entry| entry.split_once(": "));
    entries.flat_map(|(of, all)| all.split('/').filter_map(|one| Some((of.parse().ok()?, one))))
}

fn folded(word: &str) -> String {
    glyph::fold(word).into_iter().flat_map(|glyph| glyph.char.to_lowercase()).collect()
}

/// The phrases that start in this way, longest first.
pub(super) fn phrases(start: &str) -> impl Iterator<Item = &'static Phrase> {
    let first = PHRASES.partition_point(|p| *p.text > *start && !p.text.starts_with(start));
    PHRASES[first..].iter().take_while(move |phrase| phrase.text.starts_with(start))
}

/// The card that a letter stands for: `Q`, the Russian `Д`, or one that looks like a Latin one.
pub(super) fn card(letter: char) -> Option<Rank> {
    Rank::from_letter(glyph::latin(letter)).or_else(|| {
        let is_cased = !letter.is_ascii() && (letter.is_lowercase() || letter.is_uppercase());
        let text = is_cased.then(|| letter.to_lowercase().to_string())?;
        let phrase = phrases(&text).find(|phrase| phrase.text == text)?;
        Rank::all().find(|rank| phrase.kinds == [Kind::Number(sum::card(*rank))])
    })
}

/// The sign that a character is typed for.
pub(super) fn plain_sign(c: char) -> Option<char> {
    SIGNS.iter().find(|(.., others)| others.contains(c)).map(|(sign, ..)| *sign)
}

/// What a plain sign does.
pub(super) fn operation(c: char) -> Option<Op> {
    SIGNS.iter().find(|(sign, ..)| *sign == c).map(|(_, op, _)| *op)
}

pub(super) fn is_chinese(c: char) -> bool {
    matches!(c, '〇' | '\u{3400}'..='\u{9fff}')
}

pub(super) fn chinese_numeral(c: char) -> Option<i64> {
    static NUMERALS: LazyLock<Vec<(i64, &str)>> = LazyLock::new(|| {
        let all = Language::all().flat_map(|language| entries(language, "words-numbers"));
        all.filter(|(_, name)| name.starts_with(is_chinese)).collect()
    });
    NUMERALS.iter().find(|(_, name)| name.starts_with(c)).map(|(n, _)| *n)
}

/// What numerals make together: 二十四 is 24, but 三八 is no number.
pub(super) fn chinese_number(numerals: &[i64]) -> Option<i64> {
    match *numerals {
        [single] => Some(single),
        [tens @ (10 | 20), ones @ 1..=9] => Some(tens + ones),
        [tens @ 1..=9, 10] => Some(tens * 10),
        [tens @ 1..=9, 10, ones @ 1..=9] => Some(tens * 10 + ones),
        [hundreds @ 1..=9, 100] => Some(hundreds * 100),
        [hundreds @ 1..=9, 100, 0, ones @ 1..=9] => Some(hundreds * 100 + ones),
        [hundreds @ 1..=9, 100, _, 10, ..] => {
            Some(hundreds * 100 + chinese_number(&numerals[2..])?)
        }
        _ => None,
    }
}

/// A line of the times table, 三八二十四, as its factors and its product. A product below ten
/// comes after a 得, and so is not among the numerals.
pub(super) fn times_table(numerals: &[i64], next: char) -> Option<(i64, i64, Option<i64>)> {
    match *numerals {
        [left @ 1..=9, right @ 1..=9] if next == '得' => Some((left, right, None)),
        [left @ 1..=9, right @ 1..=9, ref product @ ..] => {
            // 七八十 is seventy or eighty.
            let is_product = |product: &i64| *product > 10 || *product == 10 && left * right == 10;
            Some((left, right, Some(chinese_number(product).filter(is_product)?)))
        }
        _ => None,
    }
}
