//! The Fluent files against each other, and against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::command;
use crate::language::Language;
use crate::text::{CHINESE, ENGLISH};

/// Each key's text, with its continuation lines.
fn texts(source: &str) -> BTreeMap<&str, String> {
    let mut texts: Vec<(&str, String)> = Vec::new();
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            Some((key, text)) => texts.push((key, text.into())),
            None => texts.last_mut().unwrap().1 += line,
        }
    }
    texts.into_iter().collect()
}

/// The words that follow `sign`.
fn marked<'a>(text: &'a str, sign: &str) -> BTreeSet<&'a str> {
    let word = |rest: &'a str| rest.split(|c| !in_key(c)).next().filter(|word| !word.is_empty());
    text.split(sign).skip(1).filter_map(word).collect()
}

fn in_key(c: char) -> bool {
    c.is_ascii_lowercase() || c == '-'
}

/// All source under `folder` that is not a test.
fn source(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => source(&path),
        false => std::fs::read_to_string(path).unwrap(),
    };
    paths.filter(|path| path.file_stem().unwrap() != "tests").map(read).collect()
}

#[test]
fn both_languages_have_the_same_keys_variables_references_tags_and_commands() {
    let (english, chinese) = (texts(ENGLISH), texts(CHINESE));
    assert_eq!(english.keys().collect::<Vec<_>>(), chinese.keys().collect::<Vec<_>>());
    for (key, text) in &english {
        for sign in ["$", "{ ", "<", "/"] {
            assert_eq!(marked(text, sign), marked(&chinese[key], sign), "{key}");
        }
    }
}

#[test]
fn every_key_is_used() {
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let built = built_keys();
    for key in texts(ENGLISH).into_keys() {
        assert!(built.contains(key) || source.contains(&format!("\"{key}\"")), "{key}");
    }
}

#[test]
fn every_key_that_is_used_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let wording = source(&root.join("text"))
        + &std::fs::read_to_string(root.join("telegram/keyboards.rs")).unwrap();
    let all = source(&root);
    // Keys reach `say` directly, out of a `match`, or by other ways that show only in their form.
    let direct = [".say(\"", ".with(\""].into_iter().flat_map(|call| marked(&all, call));
    let literal = |word: &&str| wording.contains(&format!("\"{word}\""));
    let hyphenated = marked(&wording, "\"").into_iter().filter(|word| word.contains('-'));
    let used = direct.chain(marked(&wording, "=> \"")).chain(hyphenated.filter(literal));
    let used: BTreeSet<String> = used.map(String::from).chain(built_keys()).collect();

    let keys = texts(ENGLISH);
    let missing: Vec<_> = used.iter().filter(|key| !keys.contains_key(key.as_str())).collect();
    assert!(missing.is_empty() && used.len() > keys.len() * 9 / 10, "{missing:?}");
}

#[test]
fn no_text_shows_a_heart_that_is_not_a_life() {
    for (key, text) in texts(ENGLISH).into_iter().chain(texts(CHINESE)) {
        assert!(!text.contains(['❤', '🖤']), "{key}");
    }
}

/// The keys that the code puts together from parts.
fn built_keys() -> BTreeSet<String> {
    let commands = command::menu(false).map(|name| format!("command-{name}"));
    commands.chain(Language::ALL.map(|language| format!("language-{}", language.code()))).collect()
}
