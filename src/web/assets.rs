//! The page's files. A release build has them compiled in; a debug build reads them from the source.
//!
//! Nothing lists them. A script in a folder inside a feature's `page/` is an entry, which the page
//! loads by its path from there, such as `screens/home`. With it come the scripts that it imports,
//! the `.css` file that lies beside each, and the `page-` texts whose first word one of them quotes.

use std::collections::{BTreeMap, HashSet};
use std::io::Write;
use std::sync::LazyLock;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponse, Response};
use dashmap::DashMap;
use flate2::Compression;
use flate2::write::GzEncoder;
use rust_embed::Embed;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::language::Language;
use crate::text::{Words, page_texts};

#[derive(Embed)]
#[folder = "src"]
#[include = "web/page/*"]
#[include = "features/*/page/*"]
struct Page;

/// These come with the page, so that a first hand waits for nothing more.
const FIRST_ENTRIES: [&str; 2] = ["screens/home", "screens/game"];
/// The name under which the texts of the first load are served.
const FIRST: &str = "first";
/// What `api/session` and the browser's storage call the token of a personal code.
const PERSONAL_HOLDER: &str = "pupil";

/// It changes with any of the page's files or texts, so a browser may keep them for ever.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hash = Sha256::new();
    Page::iter()
        .filter_map(|path| Page::get(&path))
        .for_each(|file| hash.update(file.metadata.sha256_hash()));
    hash.update(Language::HASH_OF_TEXTS);
    hex::encode(&hash.finalize()[..6])
});

/// The scripts of the first load, and those that each entry adds to it. Imports come first.
static SCRIPTS: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    let paths = || Page::iter().filter(|path| path.ends_with(".js"));
    let imports: Imports = paths().map(|path| (path.to_string(), imports_of(&path))).collect();
    let entries: BTreeMap<&str, &str> =
        imports.keys().filter_map(|path| Some((entry_name(path)?, path.as_str()))).collect();
    let mut first = Vec::new();
    add_script("web/page/main.js", &imports, &mut first);
    for path in FIRST_ENTRIES.iter().filter_map(|name| entries.get(name)) {
        add_script(path, &imports, &mut first);
    }
    let mut scripts = BTreeMap::new();
    for (name, path) in entries {
        let mut all = first.clone();
        add_script(path, &imports, &mut all);
        scripts.insert(name.to_owned(), all.split_off(first.len()));
    }
    scripts.insert(FIRST.to_owned(), first);
    scripts
});

/// What each script imports. These never form a circle.
type Imports = BTreeMap<String, Vec<String>>;

fn add_script(path: &str, imports: &Imports, scripts: &mut Vec<String>) {
    if !scripts.iter().any(|known| known == path) {
        for import in imports.get(path).into_iter().flatten() {
            add_script(import, imports, scripts);
        }
        scripts.push(path.to_owned());
    }
}

fn entry_name(path: &str) -> Option<&str> {
    let (_, name) = path.strip_prefix("features/")?.strip_suffix(".js")?.split_once("/page/")?;
    name.contains('/').then_some(name)
}

fn source(path: &str) -> String {
    Page::get(path).map(|file| String::from_utf8_lossy(&file.data).into_owned()).unwrap_or_default()
}

fn imports_of(path: &str) -> Vec<String> {
    let resolve = |relative: &str| {
        let mut parts: Vec<&str> = path.split('/').collect();
        parts.pop();
        for part in relative.split('/') {
            match part {
                "." => {}
                ".." => _ = parts.pop(),
                _ => parts.push(part),
            }
        }
        parts.join("/")
    };
    let code = source(path);
    let lines = code.lines().filter_map(|line| line.strip_suffix("\";")?.split_once(" from \""));
    lines.map(|(_, relative)| resolve(relative)).collect()
}

fn styles_of(scripts: &[String]) -> Vec<String> {
    let beside = scripts.iter().map(|path| path.replace(".js", ".css"));
    beside.filter(|path| Page::get(path).is_some()).collect()
}

/// `room-` for `room-title`, and `back` for `back`.
fn first_word(text: &str) -> &str {
    match text.find(|c: char| !c.is_ascii_alphanumeric()) {
        Some(end) if text[end..].starts_with('-') => &text[..=end],
        Some(end) => &text[..end],
        None => text,
    }
}

fn quoted_words(scripts: &[String]) -> HashSet<String> {
    let code: String = scripts.iter().map(|path| source(path)).collect();
    code.split(['"', '`']).map(|text| first_word(text).to_owned()).collect()
}

fn texts(entry: &str, language: Language) -> Vec<u8> {
    let (own, first) = (quoted_words(&SCRIPTS[entry]), quoted_words(&SCRIPTS[FIRST]));
    let wanted = |key: &str| {
        own.contains(first_word(key)) && (entry == FIRST || !first.contains(first_word(key)))
    };
    page_texts(language, &wanted).to_string().into_bytes()
}

pub fn index(request: &HeaderMap) -> Option<Response> {
    let accepted = request
        .get(header::ACCEPT_LANGUAGE)
        .and_then(|tags| tags.to_str().ok()?.split([',', ';']).next());
    let language = accepted.map(Language::nearest).unwrap_or_default();
    let html = || html(language).into_bytes();
    Some(respond(request, &format!("index {language}"), "text/html", "no-store", html))
}

fn html(language: Language) -> String {
    let link =
        |kind: &str, path: &String| format!("<link {kind} href=\"static/{}/{path}\" />", *VERSION);
    let mut links = String::new();
    for path in &styles_of(&SCRIPTS[FIRST]) {
        links += &link("rel=\"stylesheet\"", path);
    }
    for path in &SCRIPTS[FIRST] {
        links += &link("rel=\"modulepreload\" fetchpriority=\"low\"", path);
    }
    // For each entry, its script and the styles that it adds. One that came with the page has `null`.
    let mut entries = serde_json::Map::new();
    for path in Page::iter() {
        if let Some((name, added)) = entry_name(&path).and_then(|name| SCRIPTS.get_key_value(name))
        {
            entries
                .insert(name.clone(), json!([path, (!added.is_empty()).then(|| styles_of(added))]));
        }
    }
    source("web/page/index.html")
        .replace("<!-- first load -->", &links)
        .replace("{{entries}}", &json!(entries).to_string())
        .replace("{{version}}", &VERSION)
        .replace("{{holder}}", PERSONAL_HOLDER)
        .replace("{{language}}", language.code())
        .replace("{{too_old}}", &Words::new(language, false).say("browser-too-old"))
}

/// A file of another version is not found, so that no page is made of two.
pub fn file(request: &HeaderMap, version: &str, path: &str) -> Option<Response> {
    const FOR_EVER: &str = "public, max-age=31536000, immutable";
    if version != *VERSION {
        return None;
    }
    if let Some(name) = path.strip_prefix("texts/").and_then(|name| name.strip_suffix(".json")) {
        let (entry, tag) = name.rsplit_once('/').unwrap_or((FIRST, name));
        let (entry, language) = (SCRIPTS.get_key_value(entry)?.0, Language::nearest(tag));
        let name = format!("texts {entry} {language}");
        return Some(respond(request, &name, "application/json", FOR_EVER, || {
            texts(entry, language)
        }));
    }
    let path = Page::iter().find(|known| known == path)?;
    let file = Page::get(&path)?;
    Some(respond(request, &path, file.metadata.mimetype(), FOR_EVER, || {
        without_comments(&file.data)
    }))
}

/// Leaves out indentation, and comments that have their lines to themselves: with them, a first load
/// is 75 kB. It reads no syntax, so no string in the page may run over the end of a line.
fn without_comments(source: &[u8]) -> Vec<u8> {
    let (mut kept, mut in_comment) = (Vec::new(), false);
    for line in String::from_utf8_lossy(source).lines().map(str::trim) {
        let mut code = line;
        if in_comment || line.starts_with("/*") {
            let rest = line.split_once("*/").map(|(_, rest)| rest.trim_start());
            (in_comment, code) = (rest.is_none(), rest.unwrap_or_default());
        }
        if !code.is_empty() && !code.starts_with("//") {
            kept.extend(code.bytes().chain([b'\n']));
        }
    }
    kept
}

/// Each file is made once, when first asked for.
fn respond(
    request: &HeaderMap,
    name: &str,
    kind: &str,
    caching: &'static str,
    content: impl Fn() -> Vec<u8>,
) -> Response {
    static MADE: LazyLock<DashMap<(String, bool), Bytes>> = LazyLock::new(DashMap::new);
    let takes_gzip = request
        .get(header::ACCEPT_ENCODING)
        .is_some_and(|list| list.to_str().is_ok_and(|list| list.contains("gzip")));
    let make = || if takes_gzip { gzip(&content()) } else { content().into() };
    let mut response = match cfg!(debug_assertions) {
        true => make().into_response(),
        false => MADE.entry((name.into(), takes_gzip)).or_insert_with(make).clone().into_response(),
    };
    let headers = response.headers_mut();
    if let Ok(kind) = HeaderValue::try_from(format!("{kind}; charset=utf-8")) {
        headers.insert(header::CONTENT_TYPE, kind);
    }
    headers
        .extend(takes_gzip.then(|| (header::CONTENT_ENCODING, HeaderValue::from_static("gzip"))));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    response
}

fn gzip(content: &[u8]) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder
        .write_all(content)
        .and_then(|()| encoder.finish())
        .expect("writing to memory cannot fail")
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_the_code_around_them_stays() {
        let source = "// Why.\n/**\n * @param a\n */\n  let a = 2\n    * 3; // Six.\n\n/** @type {A} */ (a);\n";
        assert_eq!(without_comments(source.as_bytes()), b"let a = 2\n* 3; // Six.\n(a);\n");
    }

    #[test]
    fn no_string_in_the_page_runs_over_the_end_of_a_line() {
        for path in Page::iter() {
            let code = without_comments(&Page::get(&path).unwrap().data);
            for line in String::from_utf8(code).unwrap().lines() {
                let is_whole = line.matches('`').count() % 2 == 0 && !line.ends_with('\\');
                assert!(is_whole, "{path}: {line}");
            }
        }
    }

    #[test]
    fn no_two_entries_have_one_name() {
        let entries = Page::iter().filter(|path| entry_name(path).is_some()).count();
        assert_eq!(entries + 1, SCRIPTS.len());
    }

    #[test]
    fn every_script_and_style_is_loaded_by_some_entry() {
        let scripts: Vec<String> = SCRIPTS.values().flatten().cloned().collect();
        let styles = styles_of(&scripts);
        for path in Page::iter().map(|path| path.to_string()) {
            let is_in_index = path.ends_with("index.html") || path.ends_with("too-old.js");
            assert!(is_in_index || scripts.contains(&path) || styles.contains(&path), "{path}");
        }
    }
}
