//! Direction marks, for a language that reads from right to left.
//!
//! Among Persian words `8 − 3` would show as `3 − 8`, and a chat has no markup for direction. So what
//! is not words is marked where it is made: by [`Words::notation`], as a name, as `<code>`, or in a
//! language's file with `LTR("…")`. A terminal gets no marks.

use std::fmt::Display;

use super::Words;
use super::markup::plain;
use super::name::is_right_to_left;

const LEFT_TO_RIGHT_MARK: char = '\u{200E}';
const RIGHT_TO_LEFT_MARK: char = '\u{200F}';
const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
/// Its direction is that of its first letter, and with no letter left to right.
const OWN_ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

impl Words {
    /// Cards, a sum, a signed number, a date, a command or a link.
    pub fn notation(self, text: impl Display) -> String {
        match text.to_string() {
            text if self.has_marks() && !text.is_empty() => left_to_right(&text),
            text => text,
        }
    }

    /// Keeps what a user wrote from reordering its line, even where it comes first.
    pub fn isolated(self, html: String) -> String {
        if self.has_marks() {
            // Code is isolated when it is laid out.
            if html.starts_with("<code>") { html } else { isolate(&html) }
        } else if html.chars().any(is_right_to_left) {
            format!("{LEFT_TO_RIGHT_MARK}{}", isolate(&html))
        } else {
            html
        }
    }

    /// A finished message. A chat takes each line's direction from its first letter or mark.
    pub fn laid_out(self, html: String) -> String {
        if !self.has_marks() {
            return html;
        }
        let line = |line: &str| match line {
            "" => String::new(),
            _ => format!("{RIGHT_TO_LEFT_MARK}{line}"),
        };
        self.isolate_code(&html).split('\n').map(line).collect::<Vec<_>>().join("\n")
    }

    /// A label with no words, such as a key of the keypad, is left as it is.
    pub fn laid_out_label(self, label: String) -> String {
        if label.chars().any(is_right_to_left) { self.laid_out(label) } else { label }
    }

    /// One of our HTML texts without its tags, and with the marks that they stood for.
    pub fn plain_text(self, html: &str) -> String {
        plain(&self.isolate_code(html))
    }

    /// The marks go outside the tags, since what is inside is copied.
    fn isolate_code(self, html: &str) -> String {
        match self.has_marks() {
            true => html
                .replace("<code>", &format!("{OWN_ISOLATE}<code>"))
                .replace("</code>", &format!("</code>{END_OF_ISOLATE}")),
            false => html.into(),
        }
    }

    /// Takes out what a language's file has marked, where marks are not wanted.
    pub fn unmarked_in_terminal(self, text: String) -> String {
        match self.in_terminal && self.language.is_right_to_left() {
            true => text.split(LEFT_TO_RIGHT_ISOLATE).enumerate().map(unmark).collect(),
            false => text,
        }
    }

    fn has_marks(self) -> bool {
        self.language.is_right_to_left() && !self.in_terminal
    }
}

pub fn left_to_right(text: &str) -> String {
    format!("{LEFT_TO_RIGHT_ISOLATE}{text}{END_OF_ISOLATE}")
}

fn isolate(text: &str) -> String {
    format!("{OWN_ISOLATE}{text}{END_OF_ISOLATE}")
}

/// Each part but the first follows the start of an isolate.
fn unmark((index, part): (usize, &str)) -> String {
    part.replacen(END_OF_ISOLATE, "", index.min(1))
}
