//! The words for the four signs and for "equals", from each language's file.
//!
//! English and Chinese are read as prose, so their words join the lexicon. The reader knows no
//! grammar of the others, and a word of one may be an ordinary word of another. So those words
//! count only where they can hardly mean anything else, and are otherwise talk.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::token::{Form, Kind, Neighbours, Token};
use super::{glyph, lexicon};
use crate::language::Language;
use crate::puzzle::program::Op;

const KEYS: [(&str, Kind); 5] = [
    ("words-plus", Kind::Sign(Op::Add)),
    ("words-minus", Kind::Sign(Op::Sub)),
    ("words-times", Kind::Sign(Op::Mul)),
    ("words-divided-by", Kind::Sign(Op::Div)),
    ("words-equals", Kind::Equals),
];

pub(super) struct Meaning {
    kind: Kind,
    languages: Vec<Language>,
    /// It ends a phrase for another sign, whose verb may have come earlier. `por` is times in
    /// `8 por 2`, but not in `divido 8 por 2`.
    may_follow_a_verb: bool,
}

type Entry = lexicon::Entry<Meaning>;

/// The phrases by their first character, longest first.
static PHRASES: LazyLock<BTreeMap<char, Vec<Entry>>> = LazyLock::new(|| {
    let mut known = BTreeMap::<String, (Kind, Vec<Language>)>::new();
    for language in Language::all().filter(|language| !is_read_as_prose(*language)) {
        for (word, kind) in words(language) {
            known.entry(word).or_insert((kind, Vec::new())).1.push(language);
        }
    }
    let mut phrases = BTreeMap::<char, Vec<Entry>>::new();
    // In this order a phrase comes before each that it starts with.
    for (phrase, (kind, languages)) in known.iter().rev() {
        let ending = format!(" {phrase}");
        let may_follow_a_verb =
            known.iter().any(|(other, (its, _))| its != kind && other.ends_with(&ending));
        let meaning = Meaning { kind: *kind, languages: languages.clone(), may_follow_a_verb };
        let chars: Vec<char> = phrase.chars().collect();
        phrases.entry(chars[0]).or_default().push((chars, meaning));
    }
    phrases
});

pub(super) fn is_read_as_prose(language: Language) -> bool {
    matches!(language.code().split('-').next(), Some("en" | "zh"))
}

/// Folded as a message is. None is empty.
pub(super) fn words(language: Language) -> impl Iterator<Item = (String, Kind)> {
    let folded = |word| -> String {
        glyph::fold(word).into_iter().flat_map(|glyph| glyph.char.to_lowercase()).collect()
    };
    let all = KEYS.into_iter().flat_map(move |(key, kind)| {
        language.words(key).into_iter().map(move |word| (folded(word), kind))
    });
    all.filter(|(word, _)| !word.is_empty())
}

/// The phrases that start with a lower-case character, longest first.
pub(super) fn phrases(first: char) -> &'static [Entry] {
    PHRASES.get(&first).map_or(&[], Vec::as_slice)
}

/// Gives their meaning to those of the words at these places that surely have it.
pub(super) fn settle(tokens: &mut [Token], mut found: Vec<(usize, &Meaning)>) {
    // From the end, since "minus" may start what follows.
    found.reverse();
    let mut settled = tokens.to_vec();
    let equals = found.iter().filter(|(_, meaning)| meaning.kind == Kind::Equals);
    let results: Vec<usize> = equals.map(|(at, _)| at + 1).collect();
    found.retain(|&(at, meaning)| {
        let said_from = results.iter().find(|start| **start <= at).map_or(0, |start| *start);
        let is_sure = settled.after(at).starts_operand()
            && !(meaning.may_follow_a_verb && has_words_before(&tokens[said_from..at]));
        if is_sure {
            // Like "is", most words for "equals" have other uses.
            settled[at].kind =
                if meaning.kind == Kind::Equals { Kind::Leads } else { meaning.kind };
        }
        is_sure && meaning.kind != Kind::Equals
    });
    let has_all = |language| found.iter().all(|(_, sign)| sign.languages.contains(&language));
    if Language::all().any(has_all) {
        tokens.copy_from_slice(&settled);
    }
}

/// Whether the last clause has a word that could be a verb.
fn has_words_before(tokens: &[Token]) -> bool {
    let clause = tokens.rsplit(|token| token.kind == Kind::Break || token.is(':')).next();
    let clause = clause.unwrap_or_default();
    (0..clause.len()).any(|at| {
        let is_between_numbers =
            clause.before(at).ends_operand() && clause.after(at).starts_operand();
        clause[at].form == Form::Spelled && !clause[at].is_number() && !is_between_numbers
    })
}
