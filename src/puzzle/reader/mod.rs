//! Reads an answer as people write it.
//!
//! `glyph` and `markup` fold the characters, and `lexer` cuts them into tokens by the `lexicon` and
//! `spoken`. `context` decides what each token means, with `numbers`, `prose`, `asides` and `layout`.
//! `passage` and `parser` gather the sums, and `working` plays them on the `piles` of cards,
//! which leaves one postfix program to evaluate. Wherever a text can be read in two ways,
//! `ambiguities` has it read both ways. Of what is not right, `talk` tells whether it was only
//! conversation, and `clarity` whether it was understood well enough to say what is wrong.

mod ambiguities;
mod asides;
mod clarity;
mod context;
mod glyph;
mod hand;
mod layout;
mod lexer;
mod lexicon;
mod limits;
mod markup;
mod no_solution;
mod numbers;
mod parser;
mod passage;
mod piles;
mod prose;
mod spoken;
mod sum;
mod talk;
#[cfg(test)]
mod tests;
mod token;
mod working;

use std::collections::VecDeque;

pub(crate) use self::glyph::plain_digit;
pub(crate) use self::no_solution::{claims_no_solution, letters};
pub(crate) use limits::{MAX_CHARS, MAX_DEPTH};

use self::ambiguities::Ambiguities;
use self::parser::Fault;
use self::passage::Passage;
use self::token::Token;
use super::Puzzle;
use super::verdict::{Finding, FlawKind, Reading, Verdict};

/// More tokens than this are not followed. Three steps told at length have about sixty.
const MAX_TOKENS: usize = 200;

/// How many characters are read at each end of a text that is not judged.
const SKIMMED_CHARS: usize = 100;

/// The most tokens read in all, over every reading of a text. It bounds the time for a message.
const MAX_TOKENS_READ: usize = 700;

/// What a reading costs besides its tokens, in tokens.
const COST_OF_A_READING: usize = 8;

/// Judges an answer, and says why.
pub(crate) fn read(hand: Puzzle, text: &str) -> Reading {
    if text.chars().nth(MAX_CHARS).is_some() {
        return skim(hand, text, FlawKind::TooLong);
    }
    let glyphs = markup::unwrap(glyph::fold(text));
    let mut spellings = markup::spellings(&glyphs).map(|glyphs| lexer::tokens(&glyphs));
    let tokens = spellings.next().unwrap_or_default();
    if tokens.len() > MAX_TOKENS {
        return skim(hand, text, FlawKind::Unclear);
    }
    let mut ambiguities = Ambiguities::default();
    let likeliest = context::settle(&tokens, hand, &mut ambiguities);
    let mut finding = judge(hand, text, &likeliest, &mut ambiguities);
    let is_begun =
        matches!(finding, Finding::Unfinished { .. }) && likeliest.iter().any(|t| t.claims());
    if !finding.is_right() && !is_begun && talk::is_talk(hand, &likeliest) {
        finding = Finding::NotAnAnswer;
    }

    // The spellings take turns, each with its likeliest reading that is still untried.
    let readings = MAX_TOKENS_READ / (COST_OF_A_READING + tokens.len().max(likeliest.len()));
    let mut turns = VecDeque::from_iter(ambiguities.advance().then_some((tokens, ambiguities)));
    for _ in 1..readings {
        if finding.is_right() {
            break;
        }
        let respelled = spellings.next().map(|tokens| (tokens, Ambiguities::default()));
        let Some((tokens, mut ambiguities)) = respelled.or_else(|| turns.pop_front()) else {
            break;
        };
        let settled = context::settle(&tokens, hand, &mut ambiguities);
        let other = judge(hand, text, &settled, &mut ambiguities);
        if other.is_right() || !ambiguities.is_last_resort() && is_better(&other, &finding) {
            finding = other;
        }
        turns.extend(ambiguities.advance().then_some((tokens, ambiguities)));
    }
    let cards_used = match finding.verdict() {
        Verdict::Right | Verdict::WrongValue | Verdict::DivisionByZero | Verdict::NotAllowed => {
            hand.card_count() as u8
        }
        _ => talk::cards_in(hand, &likeliest),
    };
    Reading { finding, cards_used }
}

/// Tells by the two ends of a text that is too long to judge whether it is conversation.
fn skim(hand: Puzzle, text: &str, kind: FlawKind) -> Reading {
    let head = text.char_indices().nth(SKIMMED_CHARS).map_or(text.len(), |(at, _)| at);
    let tail = text.char_indices().nth_back(SKIMMED_CHARS).map_or(0, |(at, _)| at);
    let ends = [&text[..head], &text[tail..]].join("\n");
    let tokens = lexer::tokens(&markup::unwrap(glyph::fold(&ends)));
    let tokens = context::settle(&tokens, hand, &mut Ambiguities::default());
    let finding = match talk::is_talk(hand, &tokens) {
        true => Finding::NotAnAnswer,
        false => clarity::malformed(text, &tokens, Fault { kind, at: 0 }),
    };
    Reading { finding, cards_used: talk::cards_in(hand, &tokens) }
}

/// Judges one reading of the text.
fn judge(hand: Puzzle, text: &str, tokens: &[Token], ambiguities: &mut Ambiguities) -> Finding {
    let passage = match Passage::gather(tokens, hand, ambiguities) {
        Ok(passage) => passage,
        Err(fault) => return clarity::malformed(text, tokens, fault),
    };
    let is_reworded = |token: &Token| token.is_sign() && (token.is(':') || token.is_lettered());
    let is_in_doubt = passage.is_implicit || tokens.iter().any(is_reworded);
    let finding = working::judge(hand, &passage.chains, is_in_doubt, ambiguities);

    let fault = passage.loose.or_else(|| clarity::unfollowed(&finding, tokens));
    fault.map_or(finding, |fault| clarity::malformed(text, tokens, fault))
}

/// Whether a less likely reading makes enough sense to displace a likelier one.
fn is_better(other: &Finding, finding: &Finding) -> bool {
    let distance = |finding: &Finding| match finding {
        Finding::Right(_) => 0,
        Finding::WrongValue { .. } | Finding::DivisionByZero { .. } | Finding::NotAllowed(_) => 1,
        Finding::FalseStep { .. } => 2,
        Finding::Unfinished { left, .. } => 2 + left.len(),
        Finding::WrongCards { missing, extra, .. } => 3 + missing.len() + extra.len(),
        Finding::Malformed(_) | Finding::NotAnAnswer => usize::MAX,
    };
    match (other, finding) {
        (Finding::Right(_), _) => true,
        (_, Finding::NotAnAnswer) => false,
        (_, Finding::Malformed(_)) if other.verdict() == Verdict::WrongCards => false,
        _ => distance(other) < distance(finding),
    }
}
