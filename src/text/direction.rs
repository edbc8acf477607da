//! Lays out a finished text for a language that reads from right to left.
//!
//! A chat has no markup for direction, and left to itself shows `8 − 3` as `3 − 8` among Persian
//! words. So each line starts with a right-to-left mark, and each stretch of cards, sums, commands
//! or links in it is isolated as left to right. The marks stay outside `<code>`, which is copied.

use super::Words;
use super::name::is_right_to_left;

pub(super) const LEFT_TO_RIGHT_MARK: char = '\u{200E}';
const RIGHT_TO_LEFT_MARK: char = '\u{200F}';
const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
/// Its direction is that of its first letter.
pub(super) const OWN_ISOLATE: char = '\u{2068}';
pub(super) const END_OF_ISOLATE: char = '\u{2069}';

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A stretch can start or end with it.
    Edge,
    /// It is in a stretch only between two edges.
    Filler,
    /// It is in none.
    Apart,
}

impl Words {
    pub fn laid_out(self, html: String) -> String {
        if !self.language.is_right_to_left() {
            return html;
        }
        html.split('\n').map(line).collect::<Vec<_>>().join("\n")
    }

    /// A label with no words, such as a key of the keypad, is left as it is.
    pub fn laid_out_label(self, label: String) -> String {
        if label.chars().any(is_right_to_left) { self.laid_out(label) } else { label }
    }
}

fn line(html: &str) -> String {
    if html.is_empty() {
        return String::new();
    }
    let html = html.replace(LEFT_TO_RIGHT_MARK, "");
    let mut laid_out = String::from(RIGHT_TO_LEFT_MARK);
    let pieces = pieces(&html);
    for run in pieces.chunk_by(|one, next| one.1 != Kind::Apart && next.1 != Kind::Apart) {
        let is_edge = |piece: &(&str, Kind)| piece.1 == Kind::Edge;
        let start = run.iter().position(is_edge).unwrap_or(0);
        let end = run.iter().rposition(is_edge).map_or(0, |last| last + 1);
        let [before, stretch, after] = [&run[..start], &run[start..end], &run[end..]]
            .map(|part| part.iter().map(|piece| piece.0).collect::<String>());
        let is_number = stretch.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ':'));
        laid_out += &match is_number {
            true => format!("{before}{stretch}{after}"),
            false => format!("{before}{LEFT_TO_RIGHT_ISOLATE}{stretch}{END_OF_ISOLATE}{after}"),
        };
    }
    laid_out
}

/// Characters, and what must stay whole: tags, entities, code and names.
fn pieces(mut html: &str) -> Vec<(&str, Kind)> {
    let (mut pieces, mut open) = (Vec::new(), Vec::new());
    while let Some(first) = html.chars().next() {
        let through = |end: &str| html.find(end).map(|at| at + end.len());
        let whole = match first {
            '<' if html.starts_with("<code>") => through("</code>").zip(Some(Kind::Edge)),
            '<' => through(">").zip(Some(Kind::Filler)),
            '&' => through(";").zip(Some(Kind::Filler)),
            OWN_ISOLATE => through("\u{2069}").zip(Some(Kind::Apart)),
            _ => None,
        };
        let (length, mut kind) = whole.unwrap_or((first.len_utf8(), kind_of(first)));
        let (piece, rest) = html.split_at(length);
        let ends_clause = matches!(first, '.' | ':' | ',') && rest.starts_with(' ');
        let styles_a_suit = first == '\u{FE0F}' && pieces.last().is_some_and(is_suit);
        if ends_clause || piece.chars().any(is_right_to_left) {
            kind = Kind::Apart;
        }
        // A bracket is part of a sum only if it holds nothing but sums.
        match (first, kind) {
            ('(', _) => open.push(pieces.len()),
            (')', _) => {
                if let Some(at) = open.pop() {
                    (pieces[at].1, kind) = (Kind::Edge, Kind::Edge);
                }
            }
            (_, Kind::Apart) => open.clear(),
            _ => {}
        }
        pieces.push((piece, if styles_a_suit { Kind::Edge } else { kind }));
        html = rest;
    }
    pieces
}

fn is_suit(piece: &(&str, Kind)) -> bool {
    piece.0.starts_with(['♠', '♥', '♦', '♣'])
}

fn kind_of(c: char) -> Kind {
    match c {
        // The dash of a score or a range follows the words.
        '(' | ')' | '·' | '«' | '»' | '–' => Kind::Apart,
        '+' | '−' | '×' | '÷' | '/' | '@' | '#' | '%' | '?' | '♠' | '♥' | '♦' | '♣' => {
            Kind::Edge
        }
        _ if c.is_alphanumeric() => Kind::Edge,
        _ => Kind::Filler,
    }
}
