//! `parse_mode: HTML`, with the server's rules and its error messages.

use super::message::Entity;

/// The visible text and its entities, or what follows "can't parse entities: ".
pub fn parse(html: &str) -> Result<(String, Vec<Entity>), String> {
    let mut parser = Parser { rest: html, ..Parser::default() };
    while let Some(next) = parser.rest.chars().next() {
        let at = html.len() - parser.rest.len();
        if parser.eat("</") {
            parser.end_tag(at)?;
        } else if parser.eat("<") {
            parser.start_tag(at)?;
        } else {
            let (shown, length) = reference(parser.rest).unwrap_or((next, next.len_utf8()));
            parser.text.push(shown);
            parser.rest = &parser.rest[length..];
        }
    }
    if let Some((tag, _)) = parser.open.last() {
        return Err(format!("Can't find end tag corresponding to start tag \"{tag}\""));
    }
    Ok((parser.text, parser.entities))
}

#[derive(Default)]
struct Parser<'a> {
    rest: &'a str,
    text: String,
    entities: Vec<Entity>,
    open: Vec<(String, Entity)>,
}

impl<'a> Parser<'a> {
    fn start_tag(&mut self, at: usize) -> Result<(), String> {
        let unclosed = || format!("Unclosed start tag at byte offset {at}");
        let tag = self.take_until(ends_name).to_lowercase();
        if self.rest.is_empty() {
            return Err(unclosed());
        }
        let kind = entity_kind(&tag)
            .ok_or_else(|| format!("Unsupported start tag \"{tag}\" at byte offset {at}"))?;
        let (mut url, mut is_spoiler) = (None, false);
        loop {
            self.skip_spaces();
            if self.eat(">") {
                break;
            }
            let name = self.take_until(|c| ends_name(c) || c == '=');
            if name.is_empty() && !self.rest.is_empty() {
                return Err(format!(
                    "Empty attribute name in the tag \"{tag}\" at byte offset {at}"
                ));
            }
            match (name, self.attribute_value().ok_or_else(unclosed)?) {
                ("href", value) => url = reqwest::Url::parse(&value.replace("&amp;", "&")).ok(),
                ("class", "tg-spoiler") => is_spoiler = true,
                _ => {}
            }
        }
        if tag == "span" && !is_spoiler {
            return Err(format!("Tag \"span\" must have class \"tg-spoiler\" at byte offset {at}"));
        }
        let range = self.text.len()..self.text.len();
        self.open.push((tag, Entity { kind, range, url: url.map(String::from) }));
        Ok(())
    }

    /// What follows an attribute's name; `None` if the text ends first.
    fn attribute_value(&mut self) -> Option<&'a str> {
        self.skip_spaces();
        let mut value = "";
        if self.eat("=") {
            self.skip_spaces();
            value = match ["\"", "'"].into_iter().find(|quote| self.eat(quote)) {
                Some(quote) => {
                    let (value, rest) = self.rest.split_once(quote)?;
                    self.rest = rest;
                    value
                }
                None => self.take_until(ends_name),
            };
        }
        (!self.rest.is_empty()).then_some(value)
    }

    fn end_tag(&mut self, at: usize) -> Result<(), String> {
        let (expected, mut entity) =
            self.open.pop().ok_or_else(|| format!("Unexpected end tag at byte offset {at}"))?;
        let found = self.take_until(ends_name).to_lowercase();
        self.skip_spaces();
        if !self.eat(">") {
            return Err(format!("Unclosed end tag at byte offset {at}"));
        }
        if !found.is_empty() && found != expected {
            return Err(format!(
                "Unmatched end tag at byte offset {at}, \
                 expected \"</{expected}>\", found \"</{found}>\""
            ));
        }
        entity.range.end = self.text.len();
        // The server drops a link that leads nowhere. The other two need data not modelled here.
        let dropped = (entity.kind == "text_link" && entity.url.is_none())
            || matches!(entity.kind, "custom_emoji" | "date_time");
        if !dropped {
            self.entities.push(entity);
        }
        Ok(())
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).inspect(|rest| self.rest = rest).is_some()
    }

    fn take_until(&mut self, stop: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(stop).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_ascii_start();
    }
}

fn ends_name(c: char) -> bool {
    c.is_ascii_whitespace() || c == '>'
}

fn entity_kind(tag: &str) -> Option<&'static str> {
    Some(match tag {
        "b" | "strong" => "bold",
        "i" | "em" => "italic",
        "u" | "ins" => "underline",
        "s" | "strike" | "del" => "strikethrough",
        "span" | "tg-spoiler" => "spoiler",
        "a" => "text_link",
        "code" => "code",
        "pre" => "pre",
        "blockquote" => "blockquote",
        "tg-emoji" => "custom_emoji",
        "tg-time" => "date_time",
        _ => return None,
    })
}

/// The character that a leading `&…;` stands for, and its length. The `;` is optional.
fn reference(html: &str) -> Option<(char, usize)> {
    let body = html.strip_prefix('&')?;
    let run =
        |from: usize, part: fn(&u8) -> bool| from + body[from..].bytes().take_while(part).count();
    let (shown, end) = if body.starts_with("#x") {
        let end = run(2, u8::is_ascii_hexdigit);
        (char::from_u32(u32::from_str_radix(&body[2..end], 16).ok()?)?, end)
    } else if body.starts_with('#') {
        let end = run(1, u8::is_ascii_digit);
        (char::from_u32(body[1..end].parse().ok()?)?, end)
    } else {
        let end = run(0, u8::is_ascii_alphabetic);
        let named = [("lt", '<'), ("gt", '>'), ("amp", '&'), ("quot", '"')];
        (named.into_iter().find(|(name, _)| *name == &body[..end])?.1, end)
    };
    Some((shown, 1 + end + usize::from(body[end..].starts_with(';'))))
}
