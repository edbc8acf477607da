//! A teacher's own list of hands.

use super::rows::{Row, each_once, heading, is_number_heading, rows, unnumbered};
use super::{LineFault, Refusal, Result, fold};
use crate::game::{Filter, MOST_HANDS};
use crate::puzzle::{Puzzle, Rank, rate};

const MOST_BYTES: usize = 8 << 10;
const MOST_HEADINGS: usize = 6;

const CARD_HEADINGS: [&str; 14] = [
    "hand", "hands", "card", "cards", "numbers", "puzzle", "puzzles", "题", "题目", "牌", "手牌",
    "牌面", "数字", "第张",
];

/// In the order of the list. Each has a solution, and none comes twice. They have the cards, the
/// signs and the steps `of` a filter, and its target unless they give their own.
pub fn hands(text: &str, of: Filter) -> Result<Vec<Puzzle>> {
    let mut rows = rows(text, MOST_BYTES)?;
    rows.pop_if(|last| last.filled().next().is_some_and(super::roster::is_summary));
    let words = rows.iter().take(MOST_HEADINGS).take_while(|row| is_heading(of, row));
    let header = words.clone().position(|row| row.cells.len() > 1 && !card_columns(row).is_empty());
    let first = header.map_or(words.count(), |header| header + 1);
    // With nothing but words, it is they that are not hands.
    let first = if first == rows.len() && header.is_none() { 0 } else { first };
    let (headings, body) = rows.split_at(first);
    if body.len() > MOST_HANDS as usize {
        return Err(Refusal::TooManyHands(body.len()));
    }
    let header = headings.last();
    let named = header.map(card_columns).unwrap_or_default();
    let is_numbered = is_numbered(of, header, body);
    let read = body.iter().flat_map(|row| {
        let in_named = named.iter().map(|column| row.cell(*column)).collect::<Vec<_>>();
        let found = match named.len() {
            2.. => hand(of, &in_named.join(" ")).map(|hand| vec![hand]),
            1 if row.cells.len() > 1 && hand(of, in_named[0]).is_some() => in_cells(of, &in_named),
            _ => in_row(of, row, is_numbered),
        };
        let solvable = |hand| rate(hand).map(|_| hand).ok_or(LineFault::NoSolution);
        let found = found.map(|hands| hands.into_iter().map(solvable).collect());
        let fault = if of.recipe.preset.cards() == 3 {
            LineFault::NotThreeCards
        } else {
            LineFault::NotAHand
        };
        found.unwrap_or(vec![Err(fault)]).into_iter().map(move |hand| (row, hand))
    });
    match each_once(read, |hand| *hand, LineFault::SameHand)? {
        hands if hands.is_empty() => Err(Refusal::NoHands),
        hands if hands.len() > MOST_HANDS as usize => Err(Refusal::TooManyHands(hands.len())),
        hands => Ok(hands),
    }
}

/// Whether a line is meant as the first of such a list.
pub fn starts_hands(line: &str) -> bool {
    let of = Filter::default();
    let starts = |row: &Row| {
        in_row(of, row, false).is_some()
            || cards_in(&row.text()) >= 3
            || !card_columns(row).is_empty()
    };
    rows(line, MOST_BYTES).is_ok_and(|rows| rows.first().is_some_and(starts))
}

/// Words above the list. A hand with a slip in it is not taken for them.
fn is_heading(of: Filter, row: &Row) -> bool {
    let is_words = |cell: &str| {
        let word = |word: &str| {
            (word.chars().count() > 1 || !word.is_ascii())
                && !word.chars().all(|c| "AJQKajqk".contains(c))
        };
        cell.split(|c: char| !c.is_alphabetic()).any(word)
    };
    let is_header =
        row.cells.len() > 4 && is_number_heading(row.cell(0)) && !row.cell(0).is_empty();
    let is_lettered = row.filled().map(fold).eq(["a", "b", "c", "d"]);
    let is_title =
        row.filled().next().is_some_and(|first| is_words(first) && unnumbered(first) == first)
            && row.filled().filter(|cell| card(cell).is_some()).count() < 3
            && row.filled().all(|cell| hand(of, cell).is_none() && cards_in(cell) < 3)
            && in_row(of, row, false).is_none();
    is_header || is_lettered || is_title
}

fn card_columns(header: &Row) -> Vec<usize> {
    let columns = 0..header.cells.len();
    let mut named: Vec<_> =
        columns.filter(|column| CARD_HEADINGS.contains(&&*heading(header.cell(*column)))).collect();
    // In "Hand, Card 1, … Card 4" and "Hand, Cards", the first counts the rows.
    if matches!(named.len(), 2 | 5) {
        named.remove(0);
    }
    named
}

/// Whether a bare number starts each row: it is headed as one, or the numbers count upwards.
fn is_numbered(of: Filter, header: Option<&Row>, body: &[Row]) -> bool {
    let number = |row: &Row| fold(row.filled().next()?).split(' ').next()?.parse::<u32>().ok();
    let numbers: Option<Vec<u32>> = body.iter().map(number).collect();
    let counts =
        numbers.is_some_and(|all| all.len() > 1 && all.is_sorted_by(|one, next| one < next));
    let is_headed = header.is_some_and(|row| row.cells.len() > 1 && is_number_heading(row.cell(0)));
    let have_five = body.iter().filter(|row| after_number(of, row).is_some()).count();
    (counts || is_headed) && 2 * have_five >= body.len()
}

fn in_row(of: Filter, row: &Row, is_numbered: bool) -> Option<Vec<Puzzle>> {
    if is_numbered {
        return after_number(of, row);
    }
    let mut cells: Vec<&str> = row.filled().collect();
    // A mark that parts all the cards, as in `3、3、8、8`, numbers nothing.
    let whole =
        hand(of, &cells.join(" ")).filter(|_| cells.len() == 1 && !is_marked_once(&row.text()));
    let first = cells.first_mut()?;
    *first = unnumbered(first);
    whole.map(|hand| vec![hand]).or_else(|| in_cells(of, &cells))
}

fn is_marked_once(text: &str) -> bool {
    text.matches('、').count() == 1 || text.matches(|c| matches!(c, '①'..='⒛')).count() == 1
}

fn after_number(of: Filter, row: &Row) -> Option<Vec<Puzzle>> {
    let mut cells: Vec<&str> = row.filled().collect();
    let first = cells.first_mut()?;
    *first = first.split_once(' ').map_or("", |(_, rest)| rest);
    in_cells(of, &cells)
}

/// One hand over the cells, or one in each. Notes and worked answers beside them are passed over.
fn in_cells(of: Filter, cells: &[&str]) -> Option<Vec<Puzzle>> {
    let is_note = |cell: &str| {
        let is_sum = cell.contains(['+', '*', '×', '÷', '(']);
        hand(of, cell).is_none()
            && card(cell).is_none()
            && (is_sum || cards_in(cell) < 2 && is_text(cell))
    };
    let cells: Vec<&str> =
        cells.iter().copied().filter(|cell| !cell.is_empty() && !is_note(cell)).collect();
    let all = cells.join(" ");
    let one_in_each =
        |parts: &[&str]| parts.iter().map(|part| hand(of, part)).collect::<Option<Vec<_>>>();
    let hands = hand(of, &all).map(|hand| vec![hand]).or_else(|| one_in_each(&cells));
    let hands = hands.or_else(|| one_in_each(&all.split([',', ';']).collect::<Vec<_>>()));
    hands.or_else(|| one_in_each(&all.split(' ').collect::<Vec<_>>())).filter(|all| !all.is_empty())
}

fn is_text(cell: &str) -> bool {
    cell.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum::<usize>() > 1
}

/// Also after a label, such as `Q1:` or `a)`, and before a remark.
fn hand(of: Filter, text: &str) -> Option<Puzzle> {
    let is_label = |label: &str| label.contains(char::is_alphabetic) && cards_in(label) < 2;
    bare_hand(of, text).or_else(|| {
        let labelled = text.split_once([':', '：', ')']).filter(|(label, _)| is_label(label));
        let text = labelled.map_or(text, |(_, rest)| rest);
        bare_hand(of, text.split(['(', '（']).next()?.split(" - ").next()?)
    })
}

/// As `/solve` takes it, or in brackets, with dashes or bars between, or with `= 24` after.
fn bare_hand(of: Filter, text: &str) -> Option<Puzzle> {
    let (text, target) = match (text.rsplit_once(['=', '＝', '→']), &of.recipe.targets()[..]) {
        (Some((cards, target)), _) => (cards, fold(target).parse().ok()?),
        (None, [only]) => (text, *only),
        (None, _) => return None,
    };
    let count = of.recipe.preset.cards();
    let read = |cards: &str| Puzzle::read(cards, count, of.goal(target));
    read(text).or_else(|| {
        let text = fold(text);
        let cards = text.trim_matches(|c| "[]{}|'\". ".contains(c));
        let cards =
            cards.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(cards);
        let mark =
            ['-', '/', '|'].into_iter().find(|mark| cards.matches(*mark).count() + 1 == count);
        // A spreadsheet may write a whole number as `8.0`.
        let words = cards.split(|c| c == ' ' || Some(c) == mark);
        read(&words.map(without_decimals).collect::<Vec<_>>().join(" "))
    })
}

fn without_decimals(word: &str) -> &str {
    word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word)
}

fn card(word: &str) -> Option<Rank> {
    fold(word).parse().ok()
}

fn cards_in(text: &str) -> usize {
    const SPELLED: &str = "ace one two three four five six seven eight nine ten jack queen king";
    let is_card = |word: &&str| {
        card(word).is_some() || SPELLED.split(' ').any(|name| word.eq_ignore_ascii_case(name))
    };
    text.split([' ', ',', ';', '、', ':', '：']).filter(is_card).count()
}
