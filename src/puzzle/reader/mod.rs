//! Reads an answer as people write it.
//!
//! `glyph` and `markup` fold the characters, and `lexer` cuts them into tokens. `context`, `asides`
//! and `layout` decide what each token means, `passage` and `parser` gather the sums, and `working`
//! plays them on a `table` of the four cards, which leaves one postfix program to evaluate.
//! Wherever a text can be read in two ways, `ambiguities` has it read both ways. `talk` has the last
//! word on what is not right: a mistake, or conversation?

mod ambiguities;
mod asides;
mod context;
mod glyph;
mod hand;
mod layout;
mod lexer;
mod lexicon;
mod limits;
mod markup;
mod no_solution;
mod parser;
mod passage;
mod piles;
mod sum;
mod talk;
#[cfg(test)]
mod tests;
mod token;
mod working;

use unicode_segmentation::UnicodeSegmentation;

use self::ambiguities::Ambiguities;
pub(crate) use self::no_solution::claims_no_solution;
use self::parser::Fault;
use self::passage::Passage;
use self::token::{Form, Token};
use super::hand::Hand;
use super::verdict::{Finding, Flaw, FlawKind, Reading, Verdict};
pub(crate) use limits::{MAX_CHARS, MAX_DEPTH};

/// Up to the length of a Telegram message, a text too long to judge may still be conversation.
const MAX_TALK_CHARS: usize = 4096;

/// How many characters are quoted on each side of a flaw.
const EXCERPT_REACH: usize = 6;

/// Judges an answer to a hand, in whatever way it is written.
///
/// ```
/// use make24::{Hand, Verdict, check};
///
/// let hand: Hand = "3 3 8 8".parse()?;
/// assert_eq!(check(hand, "8 ÷ (3 − 8/3) = 24!"), Verdict::Right);
/// assert_eq!(check(hand, "8*3"), Verdict::WrongCards);
/// assert_eq!(check(hand, "back at 3:30"), Verdict::NotAnAnswer);
/// # Ok::<(), make24::ParseHandError>(())
/// ```
pub fn check(hand: Hand, answer: &str) -> Verdict {
    read(hand, answer).finding.verdict()
}

/// Judges an answer, and says why.
pub(crate) fn read(hand: Hand, text: &str) -> Reading {
    let reading = read_as_written(hand, text);
    if reading.finding.is_right() {
        return reading;
    }
    let other = with_decimal_points(text).map(|text| read_as_written(hand, &text));
    other.filter(|other| other.finding.is_right()).unwrap_or(reading)
}

/// Working whose commas may be decimal commas, `1/5=0,2`, with points in their place.
fn with_decimal_points(text: &str) -> Option<String> {
    if text.chars().nth(MAX_CHARS).is_some() || !text.contains('=') {
        return None;
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let is_decimal = |at| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
    let pointed =
        text.char_indices().map(|(at, c)| if c == ',' && is_decimal(at) { '.' } else { c });
    Some(pointed.collect()).filter(|pointed| pointed != text)
}

fn read_as_written(hand: Hand, text: &str) -> Reading {
    let cut = |chars| if text.len() > chars { text.char_indices().nth(chars) } else { None };
    let unread = cut(MAX_TALK_CHARS).map(|(at, _)| at);
    let tokens = lexer::tokens(&text[..unread.unwrap_or(text.len())]);
    let mut ambiguities = Ambiguities::new(tokens.len());
    let likeliest = context::settle(&tokens, hand, &mut ambiguities);
    let cards_used = talk::cards_in(hand, &likeliest);

    let mut finding = match cut(MAX_CHARS) {
        Some(_) => malformed(text, Fault { kind: FlawKind::TooLong, at: 0 }),
        None => judge(hand, text, &likeliest, &mut ambiguities),
    };
    if !finding.is_right() && unread.is_none() && talk::is_talk(hand, &likeliest) {
        finding = Finding::NotAnAnswer;
    }
    while !finding.is_right() && cut(MAX_CHARS).is_none() && ambiguities.advance() {
        let other =
            judge(hand, text, &context::settle(&tokens, hand, &mut ambiguities), &mut ambiguities);
        if is_better(&other, &finding) {
            finding = other;
        }
    }
    let cards_used = match finding.verdict() {
        Verdict::Right | Verdict::WrongValue | Verdict::DivisionByZero => 4,
        _ => cards_used,
    };
    Reading { finding, cards_used }
}

/// Judges one reading of the text.
fn judge(hand: Hand, text: &str, tokens: &[Token], ambiguities: &mut Ambiguities) -> Finding {
    let passage = match Passage::gather(tokens, hand, ambiguities) {
        Ok(passage) => passage,
        Err(fault) => return malformed(text, fault),
    };
    let is_reworded = |token: &Token| token.is_sign() && (token.is(':') || token.is_lettered());
    let is_in_doubt = passage.is_implicit || tokens.iter().any(is_reworded);
    let finding = working::judge(hand, &passage.chains, is_in_doubt, ambiguities);

    let is_decimal = |token: &&Token| token.form == Form::Decimal && token.is_number();
    let decimal = tokens.iter().find(is_decimal).map(|token| Fault::at(*token, FlawKind::Decimal));
    let fault = match finding {
        Finding::WrongCards { .. } => decimal,
        // `8/3=2.67` is better told to keep its fractions than that it is false.
        Finding::FalseStep { claimed, .. } if !claimed.is_integer() => passage.loose.or(decimal),
        _ => passage.loose,
    };
    fault.map_or(finding, |fault| malformed(text, fault))
}

/// Whether a less likely reading makes enough sense to displace a likelier one.
fn is_better(other: &Finding, finding: &Finding) -> bool {
    let distance = |finding: &Finding| match finding {
        Finding::Right(_) => 0,
        Finding::WrongValue { .. } | Finding::DivisionByZero { .. } => 1,
        Finding::FalseStep { .. } => 2,
        Finding::WrongCards { missing, extra, .. } => 3 + missing.len() + extra.len(),
        Finding::Malformed(_) | Finding::NotAnAnswer => usize::MAX,
    };
    match (other, finding) {
        (Finding::Right(_), _) => true,
        (_, Finding::NotAnAnswer) | (Finding::WrongCards { .. }, Finding::Malformed(_)) => false,
        _ => distance(other) < distance(finding),
    }
}

fn malformed(text: &str, Fault { kind, at }: Fault) -> Finding {
    let near = match kind {
        FlawKind::TooLong | FlawKind::TooDeep => String::new(),
        _ => excerpt(text, at),
    };
    Finding::Malformed(Flaw { kind, near })
}

/// The text around a byte, within its line.
fn excerpt(text: &str, at: usize) -> String {
    let (before, after) = text.split_at(at);
    let in_line = |grapheme: &&str| !grapheme.contains(['\n', '\r']);
    let before = before.graphemes(true).rev().take_while(in_line).take(EXCERPT_REACH);
    let after = after.graphemes(true).take_while(in_line).take(EXCERPT_REACH + 1);
    let near =
        &text[at - before.map(str::len).sum::<usize>()..at + after.map(str::len).sum::<usize>()];
    // Three characters hold a keycap, and cut a tower of accents down to size.
    let chars = near.graphemes(true).flat_map(|grapheme| grapheme.chars().take(3));
    chars.filter(|c| !glyph::is_unquotable(*c)).collect::<String>().trim().to_owned()
}
