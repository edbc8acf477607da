//! What holds for all features together.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::ALL;
pub use super::choosing::{read_level, read_order};
pub use super::settings::label;
use crate::game::{ChatKind, Clock, Lives, Settings, Standard};
use crate::host::{Action, PageTypes};
use crate::ids::TopicId;
use crate::store::Kind;

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Each source file but the tests: the feature that it belongs to, its path, and its text.
fn sources() -> Vec<(Option<String>, String, String)> {
    let source = |file: PathBuf| {
        let path = file.strip_prefix(project().join("src")).unwrap().to_str().unwrap().to_owned();
        let feature = path
            .strip_prefix("features/")
            .map(|rest| rest.split(['/', '.']).next().unwrap().to_owned());
        let text = fs::read_to_string(&file)
            .ok()
            .filter(|_| path.split(['/', '.']).all(|part| part != "tests"))?;
        Some((
            feature.filter(|name| name != "mod"),
            path,
            text.split("#[cfg(test)]\nmod tests {").next()?.to_owned(),
        ))
    };
    files_in(&project().join("src")).into_iter().filter_map(source).collect()
}

/// The features that a file imports from.
fn imports<'a>(path: &str, text: &str, features: &'a BTreeSet<String>) -> Vec<&'a String> {
    let mut paths =
        Vec::from_iter(text.split("features::").skip(1).chain(text.split("features/").skip(1)));
    if path.starts_with("features/") && path.trim_end_matches("/mod.rs").matches('/').count() == 1 {
        paths.extend(text.split("super::").skip(1));
    }
    let words = |path: &&str| {
        let end = if path.starts_with('{') {
            path.find('}')
        } else {
            path.find([':', ';', '/', ',', ' '])
        };
        Vec::from_iter(
            path[..end.unwrap_or(0)]
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .map(String::from),
        )
    };
    let words = BTreeSet::from_iter(paths.iter().flat_map(words));
    features.iter().filter(|name| words.contains(*name)).collect()
}

#[test]
fn the_core_and_the_fronts_import_no_feature_and_features_form_no_circle() {
    let sources = sources();
    let features = BTreeSet::from_iter(sources.iter().filter_map(|(feature, ..)| feature.clone()));
    assert_eq!(features.len(), ALL.len(), "a feature is not in the list");
    let mut needs = BTreeMap::<_, BTreeSet<_>>::new();
    for (feature, path, text) in &sources {
        let imports = imports(path, text, &features);
        match feature {
            Some(feature) => needs
                .entry(feature)
                .or_default()
                .extend(imports.into_iter().filter(|other| *other != feature)),
            None => assert!(imports.is_empty(), "{path} imports {imports:?}"),
        }
    }
    assert!(needs.values().flatten().count() > 10, "the imports are no longer found");
    while let Some((&leaf, _)) = needs.iter().find(|(_, others)| others.is_empty()) {
        needs.remove(leaf);
        needs.values_mut().for_each(|others| _ = others.remove(leaf));
    }
    assert!(needs.is_empty(), "a circle among {needs:?}");
}

#[test]
fn a_module_imports_only_those_that_the_architecture_names_before_it() {
    let page = fs::read_to_string(project().join("docs/architecture.md")).unwrap();
    let table = page.split("\n## ").find(|section| section.starts_with("Modules")).unwrap();
    let names = table.lines().filter_map(|row| row.strip_prefix("| `")?.split("` |").next());
    let order =
        Vec::from_iter(names.flat_map(|row| row.split("`, `")).map(|one| one.replace('/', "")));
    let place = |name: &str| {
        order.iter().position(|one| one == name).unwrap_or_else(|| panic!("{name} is in no row"))
    };
    for (_, path, text) in sources() {
        let own = path.split(['/', '.']).next().unwrap();
        if ["lib", "main"].contains(&own) {
            continue;
        }
        let own = place(own);
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let paths = code.flat_map(|line| line.split("crate::").skip(1));
        for import in paths.filter(|import| !import.starts_with("features::ALL")) {
            let listed = import.strip_prefix('{').and_then(|list| list.split('}').next());
            for name in listed.map_or(vec![import], |list| list.split(", ").collect()) {
                let name = name.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                assert!(place(name) <= own, "{path} imports {name}");
            }
        }
    }
}

/// Rust would let the core call such a method with no import.
#[test]
fn no_feature_adds_a_public_method_to_a_type_of_the_core() {
    for (_, path, text) in sources().iter().filter(|(feature, ..)| feature.is_some()) {
        for block in text.split("\nimpl ").skip(1).filter_map(|rest| rest.split("\n}").next()) {
            let is_core = ["Txn", "Words", "Chat<", "Games", "Job", "Look", "Venue", "Game "]
                .iter()
                .any(|name| block.starts_with(name));
            assert!(
                !is_core || !block.contains("pub fn") && !block.contains("pub(crate)"),
                "{path}"
            );
        }
    }
}

#[test]
fn few_files_outside_their_folder_name_duels() {
    let others = sources().into_iter().filter(|(feature, ..)| feature.as_deref() != Some("duels"));
    let naming = Vec::from_iter(
        others.filter(|(.., text)| text.to_lowercase().contains("duel")).map(|(_, path, _)| path),
    );
    assert!(naming.len() <= 20, "{naming:#?}");
}

#[test]
fn no_two_kinds_of_record_or_indexes_share_a_letter_or_a_name() {
    let kinds = Kind::all();
    assert_eq!(BTreeSet::from_iter(kinds.iter().map(|kind| kind.name)).len(), kinds.len());
    let mut letters = Vec::from_iter(kinds.iter().map(|kind| kind.letter));
    for (_, path, text) in sources() {
        let start = if path == "store/key.rs" { " = b'" } else { "Index(b'" };
        letters.extend(text.split(start).skip(1).map(|rest| rest.as_bytes()[0]));
    }
    letters.sort_unstable();
    assert!(letters.len() > kinds.len() + 10);
    let free = (0x80..u8::MAX).find(|letter| !letters.contains(letter)).unwrap();
    for pair in letters.windows(2) {
        assert!(
            pair[0] != pair[1],
            "{} is used twice; a record can have {free:#x}",
            pair[0].escape_ascii()
        );
    }
}

#[test]
fn page_types_are_written_for_tsc() {
    let file = PageTypes::all().file();
    assert!(file.contains("export type Request = ScreenRequest | "));
    fs::write(project().join("tests/browser/protocol.d.ts"), file).unwrap();
}

/// Fails unless the file at `path` quotes each kind of the request `name`, after `prefix`.
fn assert_lists(path: &str, types: &PageTypes, (prefix, name): (&str, &str)) {
    let file = fs::read_to_string(project().join(path)).unwrap();
    let declaration = types.declaration(name);
    let tag = if declaration.contains('{') { r#""type": ""# } else { " \"" };
    let kinds = declaration.split(tag).skip(1).filter_map(|rest| rest.split_once('"'));
    let kinds = Vec::from_iter(kinds.map(|(kind, _)| format!("\"{prefix}{kind}\"")));
    let missing = Vec::from_iter(kinds.iter().filter(|kind| !file.contains(*kind)));
    assert!(!kinds.is_empty() && missing.is_empty(), "{path} lacks {missing:?}");
}

#[test]
fn every_request_is_in_the_benchmark_of_the_writer_s_time() {
    let types = PageTypes::all();
    let inner = [
        ("move.", "Move"),
        ("room.", "RoomVerb"),
        ("class.", "ClassVerb"),
        ("class.", "RosterVerb"),
        ("class.", "WorkVerb"),
        ("duel.", "DuelVerb"),
        ("contest.", "ContestVerb"),
    ];
    for request in types.requests.iter().map(|name| ("", name.as_str())).chain(inner) {
        assert_lists("benches/table/requests.rs", &types, request);
    }
}

#[test]
fn every_feature_is_in_the_random_test() {
    let path = "tests/bot/random/features/mod.rs";
    let list = fs::read_to_string(project().join(path)).unwrap();
    let features = BTreeSet::from_iter(sources().into_iter().filter_map(|(feature, ..)| feature));
    let is_listed = |name: &&String| list.contains(&format!("\n    {name}::FEATURE,\n"));
    let missing = Vec::from_iter(features.iter().filter(|name| !is_listed(name)));
    assert!(features.len() == ALL.len() && missing.is_empty(), "{path} lacks {missing:?}");
}

#[test]
fn every_request_about_a_class_is_tried_by_a_stranger() {
    for verbs in ["ClassVerb", "RosterVerb", "WorkVerb"] {
        assert_lists("tests/bot/table/classes/access.rs", &PageTypes::all(), ("", verbs));
    }
}

/// What the request prints as.
fn asked_by(data: &str) -> Option<String> {
    Some(match Action::of_button(data)? {
        Action::Handle(handler) => handler.request,
        Action::Press { game, round, key } => format!("{game:?} {round} {key:?}"),
        Action::Move { game, round, action } => format!("{game:?} {round} {action:?}"),
        _ => String::new(),
    })
}

#[test]
fn buttons_already_sent_keep_their_meaning() {
    let sent = fs::read_to_string(project().join("tests/buttons.txt")).unwrap();
    let data = sent.lines().map(|line| line.split(' ').next().unwrap());
    let now =
        Vec::from_iter(data.map(|data| format!("{data} {}", asked_by(data).unwrap_or_default())));
    let changed = Vec::from_iter(
        now.iter().zip(sent.lines()).filter(|(now, then)| now != then).map(|(now, _)| now.as_str()),
    );
    assert!(changed.is_empty(), "these now read as:\n{}", changed.join("\n"));
}

#[test]
fn every_setting_fits_a_button_and_reads_back() {
    let standard = Standard { clock: Clock::new(3600).unwrap(), lives: Lives::new(10).unwrap() };
    for choice in Settings::offers(ChatKind::Forum(TopicId(i32::MAX)), standard).concat() {
        let data = format!("set:{}:{}", choice.setting, choice.value);
        assert!(
            data.len() <= 62
                && asked_by(&data)
                    .is_some_and(|request| request.contains(&format!("{:?}", choice.value))),
            "{data}"
        );
    }
}

#[test]
fn made_up_data_means_nothing() {
    for data in [
        "",
        "key:ff:7:9",
        "set",
        "top:2:0",
        "deal:x",
        "class",
        "class::open:x",
        "class:x:list",
        "class::board:00000000000000ab:2",
    ] {
        assert_eq!(asked_by(data), None, "{data}");
    }
}
