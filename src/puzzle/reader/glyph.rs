//! Folds the many ways to type a digit, a sign or a bracket into one.

use unicode_general_category::{GeneralCategory as Category, get_general_category as category};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_compatible;

use super::lexicon;
use crate::puzzle::program::Value;

/// A folded character, and the byte of the text at which it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub char: char,
    pub at: usize,
    /// Whether it is drawn on a key, as in `1️⃣`.
    pub is_keycap: bool,
}

/// The text in plain characters, without invisible marks and with eaten brackets put back.
pub(super) fn fold(text: &str) -> Vec<Glyph> {
    let mut glyphs = Vec::with_capacity(text.len());
    glyphs.extend(text.char_indices().filter_map(|(at, c)| {
        let marks = &text[at + c.len_utf8()..];
        let is_keycap = marks.starts_with("\u{fe0f}\u{20e3}") || marks.starts_with('\u{20e3}');
        Some(Glyph { char: plain(c)?, at, is_keycap })
    }));
    if has_emoticon(text) { restore_brackets(&glyphs) } else { glyphs }
}

/// The plain form of a character, or `None` if it is invisible.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '[' | '{' => '(',
        ']' | '}' => ')',
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' | '\u{2800}' | '\u{3164}' | '\u{ffa0}' => ' ',
        '\n' | ' '..='~' => c,
        _ if lexicon::is_chinese(c) => c,
        '🟰' | '═' | '゠' | '꞊' | '≡' | '≈' | '≅' | '≃' | '≒' | '⩵' | '≔' => {
            '='
        }
        '←'..='⇿' | '➔' | '➘'..='➯' | '➱'..='➾' | '⟵'..='⟿' | '⮕' | '▶' | '►' | '👉' => {
            '>'
        }
        '❗' | '❕' | '‼' | '⁉' => '!',
        '٫' => '.',
        '。' | '…' | '۔' | '।' => ';',
        '、' | '،' | '؛' | '؟' | '¿' | '¡' | '∴' => ',',
        '‘' | '’' | 'ʼ' | '´' => '\'',
        '〜' | '〰' | '„' | '‚' => '~',
        '🅰' => 'A',
        'º' | 'ª' | '°' => 'º',
        '№' => '#',
        // An Arabic keyboard's letters for the Persian ones.
        'ي' | 'ى' => 'ی',
        'ك' => 'ک',
        '⁰' | '¹' | '²' | '³' | '⁴'..='ⁿ' | 'ˆ' => '^',
        // Subscripts, floor and ceiling pass for digits and brackets, but are signs of no use here.
        '₀'..='₎' | '⌈'..='⌋' => '%',
        _ if number(c).is_some() => c,
        _ => return lexicon::plain_sign(c).or_else(|| plain_by_category(c)),
    })
}

fn plain_by_category(c: char) -> Option<char> {
    match category(c) {
        Category::DecimalNumber => digit(c),
        Category::DashPunctuation => Some('-'),
        Category::OpenPunctuation => Some('('),
        Category::ClosePunctuation => Some(')'),
        Category::SpaceSeparator => Some(' '),
        _ if is_invisible(c) => None,
        _ => {
            let (mut parts, mut last) = (0, c);
            decompose_compatible(c, |part| (parts, last) = (parts + 1, part));
            if parts == 1 && last != c { plain(last) } else { Some(c) }
        }
    }
}

/// Unicode encodes every script's digits in a row, from zero to nine.
fn digit(c: char) -> Option<char> {
    let is_digit = |c: &char| category(*c) == Category::DecimalNumber;
    let before = ('\0'..c).rev().take_while(is_digit).count();
    char::from_digit(u32::try_from(before % 10).ok()?, 10)
}

/// The ASCII digit for a decimal digit of any script.
pub(crate) fn plain_digit(c: char) -> Option<char> {
    (category(c) == Category::DecimalNumber).then(|| digit(c))?
}

fn is_invisible(c: char) -> bool {
    use Category::{Control, EnclosingMark, Format, NonspacingMark};
    matches!(category(c), Control | Format | NonspacingMark | EnclosingMark)
}

/// Whether a character could hide, flip or break the line in which it is quoted.
pub(super) fn is_unquotable(c: char) -> bool {
    use Category::{Control, Format, LineSeparator, ParagraphSeparator};
    matches!(category(c), Control | Format | LineSeparator | ParagraphSeparator)
}

/// Whether a character that the game has no use for might still change a sum: `√`, `%`, `±`.
pub(super) fn is_mathematical(c: char) -> bool {
    matches!(c, '%' | '‰' | '٪' | '\\')
        || matches!(category(c), Category::MathSymbol | Category::OtherNumber)
}

pub(super) fn is_suit(c: char) -> bool {
    matches!(c, '♠'..='♧' | '❤')
}

/// The value of a character that is a whole number by itself: `⑫`, `🔟`, `Ⅶ`, `🂡`, `½`.
pub(super) fn number(c: char) -> Option<Value> {
    let from = |first: char| i64::from(u32::from(c) - u32::from(first)) + 1;
    let whole = match c {
        '①'..='⑳' => from('①'),
        '⑴'..='⒇' => from('⑴'),
        '⒈'..='⒛' => from('⒈'),
        '⓫'..='⓴' => from('⓫') + 10,
        '⓵'..='⓾' => from('⓵'),
        '❶'..='➓' => (from('❶') - 1) % 10 + 1,
        '㉑'..='㉟' => from('㉑') + 20,
        'Ⅰ'..='Ⅻ' => from('Ⅰ'),
        'ⅰ'..='ⅻ' => from('ⅰ'),
        '🔟' => 10,
        // Each suit has a row of sixteen, with a knight between the jack and the queen.
        '🂡'..='🃞' => match from('🂡') % 16 {
            rank @ 1..=11 => rank,
            rank @ 13..=14 => rank - 1,
            _ => return None,
        },
        '¼'..='¾' | '⅐'..='⅞' => {
            return c.nfkc().collect::<String>().replace('⁄', "/").parse().ok();
        }
        _ => return None,
    };
    Some(Value::from_integer(whole))
}

/// The Latin letter that a Cyrillic or Greek one passes for, as a card or as times.
pub(super) fn latin(c: char) -> char {
    match c {
        'А' | 'Α' => 'A',
        'а' => 'a',
        'Ј' | 'ј' => 'J',
        'Ԛ' | 'ԛ' => 'Q',
        'К' | 'Κ' => 'K',
        'к' | 'κ' => 'k',
        'Τ' => 'T',
        'X' | 'Х' | 'х' | 'Χ' | 'χ' => 'x',
        _ => c,
    }
}

/// What was typed, where a client turns part of a sum into an emoji.
fn emoticon(c: char) -> Option<&'static str> {
    match c {
        '😔' => Some("3("),
        '😩' => Some(":(("),
        '😞' => Some(":-("),
        '🙁' | '☹' => Some(":("),
        '😠' => Some(">("),
        '😡' => Some(">(("),
        '😎' => Some("8)"),
        _ => None,
    }
}

fn has_emoticon(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(|c| emoticon(c).is_some())
}

/// Undoes each emoticon that a sum needs. The others are only feelings.
fn restore_brackets(glyphs: &[Glyph]) -> Vec<Glyph> {
    // Backwards, so as to know how many closing brackets still want a partner.
    let mut restored: Vec<Glyph> = Vec::with_capacity(glyphs.len());
    let mut unmatched = 0_usize;
    for (index, &glyph) in glyphs.iter().enumerate().rev() {
        let is_needed = |typed: &&str| {
            if typed.ends_with(')') {
                return last_seen(&glyphs[..index]).is_some_and(is_sign);
            }
            let starts_sum = |c: char| c.is_alphanumeric() || matches!(c, '(' | '-' | '🔟');
            unmatched > 0 && last_seen(&restored).is_some_and(starts_sum)
        };
        let from = restored.len();
        match emoticon(glyph.char).filter(is_needed) {
            Some(typed) => restored.extend(typed.chars().rev().map(|char| Glyph { char, ..glyph })),
            None => restored.push(glyph),
        }
        for glyph in &restored[from..] {
            match glyph.char {
                '(' => unmatched = unmatched.saturating_sub(1),
                ')' => unmatched += 1,
                _ => {}
            }
        }
    }
    restored.reverse();
    restored
}

pub(super) fn last_seen(glyphs: &[Glyph]) -> Option<char> {
    glyphs.iter().map(|glyph| glyph.char).rfind(|c| *c != ' ')
}

pub(super) fn is_sign(c: char) -> bool {
    lexicon::operation(c).is_some() || latin(c) == 'x'
}
