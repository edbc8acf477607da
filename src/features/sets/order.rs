//! How a set is asked for in a chat: `10 easy 1-9 3x8 whole untimed "Week 3" due friday`, with the
//! maker's own hands, if any, on the lines below.

use crate::features::play::read_level;
use crate::game::{Deck, Filter, MOST_HANDS, Selection};
use crate::pasted;
use crate::pasted::{Title, fold};
use crate::puzzle::{Hand, Technique};
use crate::text::Notice;

const QUOTES: [(&str, &str); 6] =
    [("\"“”„＂", "\"”“＂"), ("«", "»"), ("「", "」"), ("《", "》"), ("『", "』"), ("'‘", "'’")];
const DUE: [&str; 3] = ["due", "截止", "مهلت"];
/// Words of several parts, and Traditional Chinese, as they are looked up.
const PHRASES: &[(&str, &str)] = &[
    ("不限時", "untimed"),
    ("限時", "timed"),
    ("題", "题"),
    ("分數", "分数"),
    ("減", "减"),
    ("調整", "调整"),
    ("×", "x"),
    ("*", "x"),
    ("A-K", "1-13"),
    (" x ", "x"),
    ("no fractions needed", "whole"),
    ("no fractions", "whole"),
    ("no clock", "untimed"),
    ("adding up", "adding"),
    ("dividing down", "dividing"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub selection: Selection,
    pub title: Option<Title>,
    pub timed: bool,
    /// As typed, since it is read in a class's time zone.
    pub due: Option<String>,
}

impl Default for Order {
    fn default() -> Self {
        Self { selection: Selection::default(), title: None, timed: true, due: None }
    }
}

/// `usage` is the answer to a word that is not known.
pub fn read_order(arguments: &str, usage: Notice) -> Result<Order, Notice> {
    if let Some(order) = read_words(arguments)? {
        return Ok(order);
    }
    let (first, below) = arguments.split_once('\n').unwrap_or((arguments, ""));
    let (mut order, list) = match read_words(first)? {
        Some(order) => (order, below),
        None if pasted::starts_hands(first) => (Order::default(), arguments),
        None => return Err(usage),
    };
    if order.selection.filter != Filter::default() {
        return Err(Notice::new("list-or-filter"));
    }
    order.selection.listed = Some(pasted::hands(list)?);
    Ok(order)
}

/// `None` if there is anything else than an order's words.
fn read_words(text: &str) -> Result<Option<Order>, Notice> {
    let mut order = Order::default();
    let (mut count, mut title) = (None, None);
    for line in text.lines() {
        let (before, quoted, after) = split_at_quotes(line);
        // A spreadsheet puts a hand with commas in quotation marks.
        let is_cards = |quoted: &str| quoted.contains(',') && quoted.parse::<Hand>().is_ok();
        if quoted.is_some_and(|quoted| is_cards(quoted) || title.replace(quoted).is_some()) {
            return Ok(None);
        }
        for part in [before, after] {
            let part = fold(part);
            let (words, due) = DUE.iter().find_map(|word| part.split_once(word)).unzip();
            order.due = due.map(|due| due.trim_matches([' ', ':', ',']).into()).or(order.due);
            let words = words.unwrap_or(&part).to_owned();
            let words = PHRASES
                .iter()
                .fold(words, |words, (from, to)| words.replace(&from.to_lowercase(), to));
            for word in words.split([' ', ',', '、']).filter(|word| !word.is_empty()) {
                let is_read = match word.trim_end_matches('题').parse() {
                    Ok(hands @ 1..=MOST_HANDS) => count.replace(hands).is_none(),
                    _ => read_word(word, &mut order),
                };
                if !is_read {
                    return Ok(None);
                }
            }
        }
    }
    order.selection.count = count.unwrap_or(order.selection.count);
    order.title = title.map(pasted::title).transpose()?;
    Ok(Some(order))
}

fn read_word(word: &str, order: &mut Order) -> bool {
    let filter = &mut order.selection.filter;
    match (word, read_level(word), read_technique(word)) {
        (_, Some(level), _) => filter.level = Some(level),
        (.., Some(technique)) => return filter.technique.replace(technique).is_none(),
        ("untimed" | "不限时", ..) => order.timed = false,
        ("whole" | "不用分数" | "不需要分数", ..) => filter.no_fractions = true,
        ("1-9", ..) => filter.deck = Some(Deck::ToNine),
        ("1-10", ..) => filter.deck = Some(Deck::ToTen),
        ("1-13", ..) => filter.deck = Some(Deck::Full),
        ("hand" | "hands" | "timed" | "题" | "限时", ..) => {}
        _ => return false,
    }
    true
}

fn read_technique(word: &str) -> Option<Technique> {
    Some(match word {
        "adding" | "加减" | "加加减减" => Technique::AddingUp,
        "3x8" | "8x3" => Technique::ThreeTimesEight,
        "4x6" | "6x4" => Technique::FourTimesSix,
        "2x12" | "12x2" => Technique::TwoTimesTwelve,
        "adjust" | "product" | "调整" | "先乘再调整" => Technique::ProductThenAdjust,
        "dividing" | "除法" | "用除法缩小" => Technique::DividingDown,
        "pair" | "pairs" | "消去" | "消去一对" => Technique::CancellingPair,
        "fractions" | "分数" | "借助分数" => Technique::Fraction,
        name => return Technique::named(name),
    })
}

/// What is before, between and after the outermost quotation marks.
fn split_at_quotes(line: &str) -> (&str, Option<&str>, &str) {
    let quoted = QUOTES.iter().filter_map(|(opening, closing)| {
        let (before, rest) = line.split_once(|c| opening.contains(c))?;
        let (quoted, after) = rest.rsplit_once(|c| closing.contains(c))?;
        Some((before, Some(quoted), after))
    });
    quoted.min_by_key(|(before, ..)| before.len()).unwrap_or((line, None, ""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Level;

    fn read(text: &str) -> Result<Order, &'static str> {
        read_order(text, Notice::new("expired")).map_err(|notice| notice.key)
    }

    #[test]
    fn the_words_come_in_any_order_case_or_language() {
        let filter = Filter {
            level: Some(Level::Easy),
            deck: Some(Deck::ToNine),
            technique: Some(Technique::ThreeTimesEight),
            no_fractions: true,
        };
        let wanted = Order {
            selection: Selection { filter, count: 12, listed: None },
            title: pasted::title("Sam's 3 hard ones, due soon").ok(),
            timed: false,
            due: Some("friday 17:00".into()),
        };
        for text in [
            "12 easy 1-9 3x8 whole untimed \"Sam's 3 hard ones, due soon\" due friday 17:00",
            "due: Friday 17:00 “Sam's 3 hard ones, due soon” 12 hands, Easy, 3 × 8, no fractions\n1–9 untimed",
            "《Sam's 3 hard ones, due soon》１２题 简单 1-9 3×8 不用分数 不限时 截止friday 17：00",
        ] {
            assert_eq!(read(text).as_ref(), Ok(&wanted), "{text}");
        }
    }

    #[test]
    fn own_hands_follow_on_the_lines_below_or_at_once() {
        let listed = pasted::hands("3 3 8 8\n1 2 3 4").ok();
        for text in [
            "untimed \"Mine\"\n3 3 8 8\n1 2 3 4",
            "3 3 8 8\n1234",
            "Hands\n1. 3388\n2. 1234",
            "Cards\n\"3,3,8,8\"\n\"1,2,3,4\"",
        ] {
            assert_eq!(read(text).unwrap().selection.listed, listed, "{text}");
        }
        assert_eq!(read("easy\n3 3 8 8"), Err("list-or-filter"));
        assert_eq!(read("3 3 8"), Err("bad-lines"));
        assert_eq!(read("untimd\n3 3 8 8"), Err("expired"));
    }
}
