//! Turns the brackets of other notations into plain ones: `<9-3>`, `\left(`, `\frac{8}{3}`.

use super::glyph::Glyph;

pub(super) fn unwrap(glyphs: &mut Vec<Glyph>) {
    for index in (0..glyphs.len()).rev() {
        match glyphs[index].char {
            '<' => angle_brackets(&mut glyphs[index..]),
            '\\' => latex(glyphs, index),
            _ => {}
        }
    }
}

/// `<` and `>` are brackets only around a sum, so that `<3` and `3 < 5 -> …` keep their meaning.
fn angle_brackets(glyphs: &mut [Glyph]) {
    let Some(end) = glyphs.iter().position(|glyph| glyph.char == '>') else { return };
    let inside = || glyphs[1..end].iter().map(|glyph| glyph.char);
    let is_sign = |c: char| "+-*·x/÷:".contains(c);
    let is_operand = |c: char| c.is_ascii_digit() || "()ATJQKatjqk".contains(c);
    let is_sum = inside().all(|c| is_sign(c) || is_operand(c) || c == ' ') && inside().any(is_sign);
    if is_sum && inside().next_back().is_some_and(is_operand) {
        (glyphs[0].char, glyphs[end].char) = ('(', ')');
    }
}

/// Rewrites the command whose backslash is at `start`. Braces are already round brackets.
fn latex(glyphs: &mut Vec<Glyph>, start: usize) {
    let letters = glyphs[start + 1..].iter().map(|glyph| glyph.char);
    let name: String = letters.take_while(char::is_ascii_alphabetic).collect();
    let end = start + 1 + name.len();
    let is_bracket = glyphs.get(end).is_some_and(|glyph| matches!(glyph.char, '(' | ')'));
    let at = glyphs[start].at;
    // As a mere word, the command would be ignored and its arguments multiplied.
    let unknown = [Glyph { char: '%', at }];
    match name.as_str() {
        "" | "left" | "right" if is_bracket => drop(glyphs.drain(start..end)),
        "frac" | "dfrac" | "tfrac" => {
            let middle = group_end(glyphs, end);
            let Some((middle, last)) = middle.and_then(|m| Some((m, group_end(glyphs, m)?))) else {
                return drop(glyphs.splice(start..end, unknown));
            };
            glyphs.insert(last, Glyph { char: ')', at });
            glyphs.insert(middle, Glyph { char: '/', at });
            glyphs.splice(start..end, [Glyph { char: '(', at }]);
        }
        "times" | "cdot" | "div" | "boxed" | "text" | "mathbf" => {}
        _ if is_bracket => drop(glyphs.splice(start..end, unknown)),
        _ => {}
    }
}

/// The index after the bracketed group that starts at `start`, or after spaces there.
fn group_end(glyphs: &[Glyph], start: usize) -> Option<usize> {
    let mut depth = 0;
    for (index, glyph) in glyphs.iter().enumerate().skip(start) {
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
