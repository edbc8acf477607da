//! Every key that the code names has a text, whether or not a test reaches it.

use std::fs;
use std::path::{Path, PathBuf};

use super::english;
use crate::game::{Destination, Mode, Options};

fn source_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    // The strings of `patterns` are the field names of what the page is sent.
    let paths = paths.filter(|path| {
        path.file_stem().is_some_and(|name| name != "tests" && name != "patterns" && name != "page")
    });
    paths.flat_map(|path| if path.is_dir() { source_files(&path) } else { vec![path] }).collect()
}

/// Each string that could be a key, with the code before it.
fn words(source: &str) -> Vec<(&str, &str)> {
    let pieces: Vec<&str> = source.split('"').collect();
    let is_word = |text: &str| {
        text.split('-').all(|part| !part.is_empty() && part.chars().all(|c| c.is_ascii_lowercase()))
    };
    pieces.windows(2).map(|pair| (pair[0], pair[1])).filter(|(_, text)| is_word(text)).collect()
}

#[test]
fn every_key_in_the_code_has_a_text() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut keys = Vec::new();
    for path in source_files(&src) {
        let source = fs::read_to_string(&path).unwrap();
        let is_in = |folders: &[&str]| folders.iter().any(|name| path.starts_with(src.join(name)));
        for (before, word) in words(&source) {
            let follows = |calls: &[&str]| calls.iter().any(|call| before.ends_with(call));

            let is_key = follows(&[
                "Notice::new(",
                "refuse(",
                ".say(",
                "words.with(",
                "chat.with(",
                ".button(",
            ]) || word.contains('-')
                && is_in(&["features", "host", "text", "terminal"]);
            keys.extend(is_key.then(|| word.to_owned()));
        }
    }
    assert!(keys.len() > 100, "the keys are no longer found in the code");
    keys.retain(|key| !english().has(key));
    assert!(keys.is_empty(), "no text for {keys:?}");
}

#[test]
fn every_mode_has_a_name_at_the_table_and_with_no_board_a_text_for_its_end() {
    for mode in [Mode::Run, Mode::Practice] {
        let has_no_board = mode.rules(&Options::default()).results == Destination::Nowhere;
        let end = has_no_board.then(|| format!("mode-{}-over", mode.name()));
        for key in end.into_iter().chain([format!("page-mode-{}", mode.name())]) {
            assert!(english().has(&key), "{key}");
        }
    }
}
