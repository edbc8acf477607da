//! How hands are asked for in a chat: `10 junior easy 3x8 untimed "Week 3" due friday`, with the
//! maker's own hands, if any, on the lines below.

use std::sync::LazyLock;

use crate::game::{Deck, Filter, MOST_HANDS, Recipe, Selection};
use crate::language::Language;
use crate::pasted;
use crate::pasted::{Title, fold};
use crate::puzzle::{Level, Preset, Puzzle, Rank, Signs, Technique, letters};
use crate::text::{Notice, join};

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
    ("3 x 8", "3x8"),
    ("8 x 3", "3x8"),
    ("4 x 6", "4x6"),
    ("6 x 4", "4x6"),
    ("2 x 12", "2x12"),
    ("12 x 2", "2x12"),
    ("no fractions needed", "whole"),
    ("no fractions", "whole"),
    ("no clock", "untimed"),
    ("first sums", "sums"),
    ("times tables", "tables"),
    ("junior 24", "junior"),
    ("find every way", "ways"),
    ("every way", "ways"),
    ("the next stage", "stage"),
    ("next stage", "stage"),
    ("target ", "="),
    ("make ", "="),
    ("= ", "="),
    ("÷", "/"),
    ("−", "-"),
    ("adding up", "adding"),
    ("dividing down", "dividing"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub selection: Selection,
    /// The number of hands was given.
    pub is_counted: bool,
    /// In place of any hands: the stage of the path at which each player stands.
    pub next_stage: bool,
    pub title: Option<Title>,
    /// If it was said.
    pub timed: Option<bool>,
    /// As typed, since it is read in a class's time zone.
    pub due: Option<String>,
}

impl Order {
    pub fn of(selection: Selection) -> Self {
        Self {
            selection,
            is_counted: false,
            next_stage: false,
            title: None,
            timed: None,
            due: None,
        }
    }

    fn starting_from(recipe: Recipe) -> Self {
        Self::of(Selection {
            filter: Filter { recipe, ..Filter::default() },
            ..Selection::default()
        })
    }
}

/// `usage` is the answer to a word that is not known, and `usual` holds unless a preset is named.
pub fn read_order(arguments: &str, usage: Notice, usual: Recipe) -> Result<Order, Notice> {
    if let Some(order) = read_words(arguments, usual)? {
        return Ok(order);
    }
    let (first, below) = arguments.split_once('\n').unwrap_or((arguments, ""));
    let (mut order, list) = match read_words(first, usual)? {
        Some(order) => (order, below),
        None => {
            let (words, list) = arguments.split_at(first_card(first));
            match read_words(words, usual)? {
                Some(order) if list.lines().next().is_some_and(pasted::starts_hands) => {
                    (order, list)
                }
                _ if pasted::starts_hands(first) => (Order::starting_from(usual), arguments),
                _ => return Err(usage),
            }
        }
    };
    let filter @ Filter { level, deck, technique, .. } = order.selection.filter;
    if (level, deck, technique) != (None, None, None) {
        return Err(Notice::new("list-or-filter"));
    }
    order.selection.listed = Some(pasted::hands(list, filter)?);
    Ok(order)
}

/// Where the first word that is a card starts, for a list that begins on the line of the words.
fn first_card(line: &str) -> usize {
    let is_before = |word: &&str| word.trim_end_matches([' ', ',']).parse::<Rank>().is_err();
    line.split_inclusive(' ').take_while(is_before).map(str::len).sum()
}

/// `None` if there is anything else than an order's words.
fn read_words(text: &str, usual: Recipe) -> Result<Option<Order>, Notice> {
    let mut order = Order::starting_from(Recipe::default());
    let mut preset = None;
    let (mut count, mut title) = (None, None);
    for line in text.lines() {
        let (before, quoted, after) = split_at_quotes(line);
        // A spreadsheet puts a hand with commas in quotation marks.
        let is_cards = |quoted: &str| quoted.contains(',') && quoted.parse::<Puzzle>().is_ok();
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
                    _ => match read_preset(word) {
                        Some(named) => preset.replace(named).is_none(),
                        None => read_word(word, &mut order),
                    },
                };
                if !is_read {
                    return Ok(None);
                }
            }
        }
    }
    let usual = preset.map_or(usual, |preset| Recipe::new(preset, None, None));
    let Recipe { target, signs, .. } = order.selection.filter.recipe;
    order.selection.filter.recipe =
        Recipe::new(usual.preset, target.or(usual.target), signs.or(usual.signs));
    order.is_counted = count.is_some();
    order.selection.count = count.unwrap_or(order.selection.count);
    order.title = title.map(pasted::title).transpose()?;
    Ok(Some(order))
}

fn read_word(word: &str, order: &mut Order) -> bool {
    let filter = &mut order.selection.filter;
    if let Some(target) = word.strip_prefix('=') {
        return target.parse().is_ok_and(|target| filter.recipe.target.replace(target).is_none());
    } else if word.parse::<Signs>().is_ok() {
        // They may have spaces between them.
        let earlier = filter.recipe.signs.map(|signs| signs.to_string()).unwrap_or_default();
        filter.recipe.signs = (earlier + word).parse().ok();
        return true;
    }
    match (word, read_level(word), read_technique(word)) {
        (_, Some(level), _) => filter.level = Some(level),
        (.., Some(technique)) => return filter.technique.replace(technique).is_none(),
        ("untimed" | "不限时", ..) => order.timed = Some(false),
        ("timed" | "限时", ..) => order.timed = Some(true),
        ("whole" | "不用分数" | "不需要分数", ..) => filter.no_fractions = true,
        ("ways", ..) => filter.every_way = true,
        ("stage", ..) => order.next_stage = true,
        ("1-9", ..) => filter.deck = Some(Deck::ToNine),
        ("1-10", ..) => filter.deck = Some(Deck::ToTen),
        ("1-13", ..) => filter.deck = Some(Deck::Full),
        ("hand" | "hands" | "题", ..) => {}
        _ => return false,
    }
    true
}

/// Words that are read as this filter. They are few enough for a button's data.
pub fn words_for(
    Filter { recipe, level, deck, technique, no_fractions, every_way }: Filter,
) -> String {
    const PRESETS: [&str; 4] = ["sums", "tables", "junior", "standard"];
    const TECHNIQUES: [&str; Technique::COUNT] =
        ["adding", "3x8", "4x6", "2x12", "adjust", "dividing", "pair", "fractions"];
    let words = [
        Some(PRESETS[recipe.preset as usize].into()),
        recipe.target.map(|target| format!("={target}")),
        recipe.signs.map(|signs| signs.to_string()),
        level.map(|level| level.name().into()),
        deck.filter(|deck| *deck != Deck::Full).map(|deck| format!("1-{}", deck.highest())),
        technique.map(|technique| TECHNIQUES[technique as usize].into()),
        no_fractions.then(|| "whole".into()),
        every_way.then(|| "ways".into()),
    ];
    join(words.into_iter().flatten(), ",")
}

/// By its name in any language.
pub fn read_level(word: &str) -> Option<Level> {
    static NAMES: LazyLock<Vec<(String, Level)>> = LazyLock::new(|| {
        let keys = [
            ("level-easy", Level::Easy),
            ("level-medium", Level::Medium),
            ("level-hard", Level::Hard),
        ];
        let of = |(key, level)| Language::all_words(key).map(move |name| (name, level));
        let names =
            keys.into_iter().flat_map(of).chain([("容易", Level::Easy), ("难", Level::Hard)]);
        names.filter_map(|(name, level)| Some((letters(name)?, level))).collect()
    });
    let word = letters(word)?;
    NAMES.iter().find(|(name, _)| *name == word).map(|(_, level)| *level)
}

fn read_preset(word: &str) -> Option<Preset> {
    match word {
        "sums" => Some(Preset::FirstSums),
        "tables" => Some(Preset::TimesTables),
        name => Preset::named(name),
    }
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
    use crate::puzzle::Target;

    fn read(text: &str) -> Result<Order, &'static str> {
        read_order(text, Notice::new("expired"), Recipe::default()).map_err(|notice| notice.key)
    }

    #[test]
    fn the_words_come_in_any_order_case_or_language() {
        let filter = Filter {
            level: Some(Level::Easy),
            deck: Some(Deck::ToNine),
            technique: Some(Technique::ThreeTimesEight),
            no_fractions: true,
            ..Filter::default()
        };
        let wanted = Order {
            selection: Selection { filter, count: 12, listed: None },
            title: pasted::title("Sam's 3 hard ones, due soon").ok(),
            timed: Some(false),
            is_counted: true,
            next_stage: false,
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
    fn a_preset_a_target_and_signs_are_read_and_written_back() {
        let recipe = Recipe::new(Preset::TimesTables, Target::new(9999), "+*/".parse().ok());
        for text in
            ["times tables target 9999 +*/", "÷ × + Make 9999, Times Tables", "tables = 9999 /x+"]
        {
            assert_eq!(read(text).unwrap().selection.filter.recipe, recipe, "{text}");
        }
        for (preset, technique) in Preset::ALL.into_iter().cycle().zip(Technique::ALL) {
            let (recipe, level, deck) =
                (Recipe { preset, ..recipe }, Some(Level::Medium), Some(Deck::ToTen));
            let filter = Filter {
                recipe,
                level,
                deck,
                technique: Some(technique),
                no_fractions: true,
                every_way: true,
            };
            assert_eq!(read(&words_for(filter)).unwrap().selection.filter, filter);
            assert!(format!("practice:{}", words_for(filter)).len() <= 62);
        }
        let listed = read("first sums\n2 3 5 = 10\n9,1,4 → 6").unwrap().selection.listed.unwrap();
        assert_eq!(
            Vec::from_iter(listed.iter().map(Puzzle::to_string)),
            ["2 3 5 → 10", "1 4 9 → 6"]
        );
        assert_eq!(
            read("first sums 2 3 5 = 10\n9,1,4 → 6").unwrap().selection.listed,
            Some(listed)
        );
        assert_eq!(read("untimed A 2 3 4").unwrap().timed, Some(false));
        assert_eq!(read("easy 3 3 8 8"), Err("list-or-filter"));
        assert_eq!([read("target 10000"), read("sums\n2 3 5")], [Err("expired"), Err("bad-lines")]);
    }

    #[test]
    fn own_hands_follow_on_the_lines_below_or_at_once() {
        let listed = pasted::hands("3 3 8 8\n1 2 3 4", Filter::default()).ok();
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
