//! The page's files. A release build has them compiled in; a debug build reads them from the source.

use std::io::Write;
use std::sync::LazyLock;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponse, Response};
use dashmap::DashMap;
use flate2::Compression;
use flate2::write::GzEncoder;
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use crate::language::Language;
use crate::text::{PAGE_TOPICS, Words, page_texts};

#[derive(Embed)]
#[folder = "src/web/page"]
struct Page;

/// It changes with any of the page's files or texts, so a browser may keep them for ever.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hash = Sha256::new();
    Page::iter()
        .filter_map(|path| Page::get(&path))
        .for_each(|file| hash.update(file.metadata.sha256_hash()));
    hash.update(Language::HASH_OF_TEXTS);
    hex::encode(&hash.finalize()[..6])
});

pub fn index(request: &HeaderMap) -> Option<Response> {
    let accepted = request
        .get(header::ACCEPT_LANGUAGE)
        .and_then(|tags| tags.to_str().ok()?.split([',', ';']).next());
    let language = accepted.map(Language::nearest).unwrap_or_default();
    let html =
        String::from_utf8_lossy(&Page::get("index.html")?.data).replace("{{version}}", &VERSION);
    let html = || {
        let too_old = Words::new(language, false).say("browser-too-old");
        html.replace("{{language}}", language.code()).replace("{{too_old}}", &too_old).into_bytes()
    };
    Some(respond(request, &format!("index {language}"), "text/html", "no-store", html))
}

/// A file of another version is not found, so that no page is made of two.
pub fn file(request: &HeaderMap, version: &str, path: &str) -> Option<Response> {
    const FOR_EVER: &str = "public, max-age=31536000, immutable";
    if version != *VERSION {
        return None;
    }
    if let Some(name) = path.strip_prefix("texts/").and_then(|name| name.strip_suffix(".json")) {
        let (topic, tag) = match name.split_once('/') {
            Some((topic, tag)) => (Some(PAGE_TOPICS.into_iter().find(|one| *one == topic)?), tag),
            None => (None, name),
        };
        let language = Language::nearest(tag);
        let json = || page_texts(language, topic).to_string().into_bytes();
        let name = format!("texts {} {language}", topic.unwrap_or_default());
        return Some(respond(request, &name, "application/json", FOR_EVER, json));
    }
    let path = Page::iter().find(|known| known == path)?;
    let file = Page::get(&path)?;
    Some(respond(request, &path, file.metadata.mimetype(), FOR_EVER, || {
        without_comments(&file.data)
    }))
}

/// Leaves out indentation, and comments that have their lines to themselves: a fifth of the
/// compressed size. It reads no syntax, so no string in the page may run over the end of a line.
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

/// Each file is compressed once, when first asked for.
fn respond(
    request: &HeaderMap,
    name: &str,
    kind: &str,
    caching: &'static str,
    content: impl Fn() -> Vec<u8>,
) -> Response {
    static COMPRESSED: LazyLock<DashMap<String, Bytes>> = LazyLock::new(DashMap::new);
    let takes_gzip = request
        .get(header::ACCEPT_ENCODING)
        .is_some_and(|list| list.to_str().is_ok_and(|list| list.contains("gzip")));
    let mut response = match takes_gzip {
        false => content().into_response(),
        true if cfg!(debug_assertions) => gzip(&content()).into_response(),
        true => COMPRESSED
            .entry(name.into())
            .or_insert_with(|| gzip(&content()))
            .clone()
            .into_response(),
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
}
