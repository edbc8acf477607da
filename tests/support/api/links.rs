//! A rough copy of how Telegram finds commands, mentions, hashtags and links in plain text.

use super::message::Entity;

/// What would be highlighted in `text`, given its `markup`: nothing inside code is.
pub fn detect(text: &str, markup: &[Entity]) -> Vec<Entity> {
    let is_code = |entity: &&Entity| matches!(entity.kind, "code" | "pre");
    let mut found: Vec<Entity> = Vec::new();
    let mut before = ' ';
    for (at, first) in text.char_indices() {
        let is_free = !is_word(before) && found.last().is_none_or(|last| last.range.end <= at);
        let rest = &text[at..];
        let hit = match first {
            _ if !is_free => None,
            '/' if !"/<>".contains(before) => command(rest).map(|end| ("bot_command", end)),
            '@' => Some(("mention", 1 + name(&rest[1..]))).filter(|(_, end)| *end > 4),
            '#' => hashtag(rest).map(|end| ("hashtag", end)),
            _ if first.is_alphanumeric() => url(rest).map(|end| ("url", end)),
            _ => None,
        };
        before = first;
        let Some((kind, length)) = hit else { continue };
        let range = at..at + length;
        let mut code = markup.iter().filter(is_code);
        if !code.any(|code| code.range.start < range.end && range.start < code.range.end) {
            found.push(Entity { kind, range, url: None });
        }
    }
    found
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn run(text: &str, part: impl Fn(char) -> bool) -> usize {
    text.find(|c| !part(c)).unwrap_or(text.len())
}

fn name(text: &str) -> usize {
    run(text, |c| c.is_ascii() && is_word(c))
}

fn command(text: &str) -> Option<usize> {
    let mut end = 1 + name(&text[1..]);
    if !(2..=65).contains(&end) {
        return None;
    }
    if text[end..].starts_with('@') {
        end += 1 + name(&text[end + 1..]);
    }
    (!text[end..].starts_with(|c| is_word(c) || "/<>".contains(c))).then_some(end)
}

fn hashtag(text: &str) -> Option<usize> {
    let end = 1 + run(&text[1..], is_word);
    text[..end].contains(char::is_alphabetic).then_some(end)
}

/// Anything with a scheme, or shaped like a domain; the real list of endings is not checked.
fn url(text: &str) -> Option<usize> {
    let host = text[..run(text, |c| is_word(c) || c == '.' || c == '-')].trim_end_matches('.');
    let rest = &text[host.len()..];
    let is_domain = host.rsplit_once('.').is_some_and(|(_, ending)| {
        ending.len() >= 2 && ending.bytes().all(|byte| byte.is_ascii_alphabetic())
    });
    if rest.starts_with("://") || (is_domain && rest.starts_with(['/', '?'])) {
        return Some(run(text, |c| !c.is_whitespace()));
    }
    is_domain.then_some(host.len())
}
