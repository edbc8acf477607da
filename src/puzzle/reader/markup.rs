//! Turns other notations into plain ones: `<9-3>`, `\left(`, `\frac{8}{3}`, `0,2`.

use super::glyph::{self, Glyph};

/// The most glyphs in a bracket of another notation.
const MAX_BRACKETED: usize = 80;

pub(super) fn unwrap(mut glyphs: Vec<Glyph>) -> Vec<Glyph> {
    // Without a `\)` to close it, the backslash of `8\(3-1)` divides.
    let escapes_brackets = glyphs.windows(2).any(|two| (two[0].char, two[1].char) == ('\\', ')'));
    for index in (0..glyphs.len()).rev() {
        match glyphs[index].char {
            '<' => angle_brackets(&mut glyphs[index..]),
            '\\' => latex(&mut glyphs, index, escapes_brackets),
            _ => {}
        }
    }
    glyphs
}

/// The text as written, and then with its points and commas between digits taken otherwise:
/// as the decimal mark of `1/5=0,2` and Persian's `1÷5=0/2`, and as the label of `1.2*5=10`.
pub(super) fn spellings(glyphs: &[Glyph]) -> impl Iterator<Item = Vec<Glyph>> {
    let has = |c: char| glyphs.iter().any(|glyph| glyph.char == c);
    let (has_claim, has_obelus) = (has('='), has('÷'));
    let (mut pointed, mut labelled) = (None, None);
    let mut label = '1';
    for (index, three) in glyphs.windows(3).enumerate() {
        let [digit, mark, next] = [0, 1, 2].map(|place| three[place].char);
        if !digit.is_ascii_digit() || !next.is_ascii_digit() {
            continue;
        }
        let starts_step = || {
            let gap = index == 0 || !glyphs[index - 1].char.is_ascii_digit();
            let last = glyph::last_seen(&glyphs[..index]);
            gap && last.is_none_or(|c| c.is_ascii_digit() || "\n,;:".contains(c))
        };
        if has_claim && (mark == ',' || mark == '/' && has_obelus) {
            pointed.get_or_insert_with(|| glyphs.to_vec())[index + 1].char = '.';
        } else if mark == '.' && digit == label && starts_step() {
            labelled.get_or_insert_with(|| glyphs.to_vec())[index + 1].char = ')';
            label = (label..).nth(1).unwrap_or(label);
        }
    }
    [Some(glyphs.to_vec()), pointed, labelled].into_iter().flatten()
}

/// `<` and `>` are brackets only around a sum, so that `<3` and `3 < 5 -> …` keep their meaning.
fn angle_brackets(glyphs: &mut [Glyph]) {
    let is_angle = |glyph: &Glyph| matches!(glyph.char, '<' | '>');
    let end = glyphs[1..].iter().take(MAX_BRACKETED).position(is_angle).map(|end| end + 1);
    let Some(end) = end.filter(|end| glyphs[*end].char == '>') else { return };
    let inside = || glyphs[1..end].iter().map(|glyph| glyph.char);
    let is_sign = glyph::is_sign;
    let is_operand = |c: char| c.is_ascii_digit() || "()ATJQKatjqk".contains(c);
    let is_sum = inside().all(|c| is_sign(c) || is_operand(c) || c == ' ') && inside().any(is_sign);
    if is_sum && inside().next_back().is_some_and(is_operand) {
        (glyphs[0].char, glyphs[end].char) = ('(', ')');
    }
}

/// Rewrites the command whose backslash is at `start`. Braces are already round brackets.
fn latex(glyphs: &mut Vec<Glyph>, start: usize, escapes_brackets: bool) {
    let letters = glyphs[start + 1..].iter().map(|glyph| glyph.char);
    let name: String = letters.take_while(char::is_ascii_alphabetic).collect();
    let end = start + 1 + name.len();
    let is_bracket = glyphs.get(end).is_some_and(|glyph| matches!(glyph.char, '(' | ')'));
    let backslash = glyphs[start];
    // As a mere word, the command would be ignored and its arguments multiplied.
    let unknown = [Glyph { char: '%', ..backslash }];
    match name.as_str() {
        "" if !escapes_brackets => {}
        // A card after a backslash is a divisor.
        "A" | "T" | "J" | "Q" | "K" | "a" | "j" | "q" | "k" => glyphs[start].char = '/',
        "" | "left" | "right" if is_bracket => drop(glyphs.drain(start..end)),
        "frac" | "dfrac" | "tfrac" => {
            let middle = group_end(glyphs, end);
            let Some((middle, last)) = middle.and_then(|m| Some((m, group_end(glyphs, m)?))) else {
                return drop(glyphs.splice(start..end, unknown));
            };
            glyphs.insert(last, Glyph { char: ')', ..backslash });
            glyphs.insert(middle, Glyph { char: '/', ..backslash });
            glyphs.splice(start..end, [Glyph { char: '(', ..backslash }]);
        }
        "times" | "cdot" | "div" | "boxed" | "text" | "mathbf" => {}
        _ if is_bracket => drop(glyphs.splice(start..end, unknown)),
        _ => {}
    }
}

/// The index after the bracketed group that starts at `start`, or after spaces there.
fn group_end(glyphs: &[Glyph], start: usize) -> Option<usize> {
    let mut depth = 0;
    for (index, glyph) in glyphs.iter().enumerate().skip(start).take(MAX_BRACKETED) {
        match (glyph.char, depth) {
            ('(', _) => depth += 1,
            (')', 1) => return Some(index + 1),
            (')', 2..) => depth -= 1,
            (' ', _) | (_, 1..) => {}
            _ => return None,
        }
    }
    None
}
