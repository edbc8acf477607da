//! Guessing what each column is: by its heading's words in any language, and else by its cells.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::names::{bare, is_a_whole_name, is_all_han, is_like_a_name};
use super::{Cells, MOST_COLUMNS, MOST_OTHER_ROWS, cell};
use crate::language::Language;
use crate::pasted::fold;

/// A column whose cells are all of one of these holds the pupils' sexes.
const SEXES: [&str; 9] =
    ["m f", "male female", "boy girl", "男 女", "l p", "h m", "м ж", "ч ж", "دختر پسر"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Columns {
    /// In the order in which they are joined.
    pub names: Vec<usize>,
    pub id: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heads {
    WholeName,
    GivenName,
    FamilyName,
    Id,
    /// Whose name it is, if not the pupil's.
    Other,
    /// A row, which sums up the others or is about their marks.
    Summary,
}

/// Each as its [words], the longest first.
static PHRASES: LazyLock<Vec<(String, Heads)>> = LazyLock::new(|| {
    let kinds = [
        ("words-name-column", Heads::WholeName),
        ("words-given-name-column", Heads::GivenName),
        ("words-family-name-column", Heads::FamilyName),
        ("words-id-column", Heads::Id),
        ("words-other-column", Heads::Other),
        ("words-summary-row", Heads::Summary),
    ];
    let of = |(key, heads)| Language::all_words(key).map(move |phrase| (words(phrase), heads));
    let mut all = Vec::from_iter(kinds.into_iter().flat_map(of));
    all.sort_by_key(|(phrase, _)| std::cmp::Reverse(phrase.len()));
    all
});

/// In lower case, with a space on each side of each. A Chinese character is a word.
fn words(text: &str) -> String {
    let spaced = |c: char| match c {
        // Persian is often typed with the Arabic forms of these two.
        'ي' => "ی".into(),
        'ك' => "ک".into(),
        '#' | '№' => " id ".into(),
        _ if c.is_whitespace() || c.is_ascii_punctuation() || "’、：（）\u{200C}".contains(c) => {
            " ".into()
        }
        _ if is_all_han(&c.to_string()) => format!(" {c} "),
        _ => c.to_string(),
    };
    let text = String::from_iter(fold(text).chars().map(spaced));
    format!(" {} ", Vec::from_iter(text.split_whitespace()).join(" "))
}

fn is_all(text: &str, kinds: &[Heads]) -> bool {
    let phrases = PHRASES.iter().filter(|(_, heads)| kinds.contains(heads));
    let rest = phrases.fold(words(text), |rest, (phrase, _)| rest.replace(phrase, " "));
    text.contains(char::is_alphabetic) && matches!(rest.trim(), "" | "s")
}

pub fn is_summary(name: &str) -> bool {
    is_all(name, &[Heads::Summary])
}

/// `Pupil names`, and not `Pupil 3`.
pub fn is_title(line: &str) -> bool {
    is_all(line, &[Heads::WholeName, Heads::GivenName, Heads::FamilyName])
}

fn heads(heading: &str) -> Option<Heads> {
    let heading = words(heading);
    let found = PHRASES.iter().filter(|(phrase, _)| heading.contains(phrase));
    let found = Vec::from_iter(found.map(|(_, heads)| *heads));
    let first_of = |kinds: &[Heads]| found.iter().copied().find(|heads| kinds.contains(heads));
    let part = first_of(&[Heads::GivenName, Heads::FamilyName]);
    let has_both = [Heads::GivenName, Heads::FamilyName].iter().all(|part| found.contains(part));
    let longest = first_of(&[Heads::WholeName, Heads::GivenName, Heads::FamilyName]);
    let name = if has_both { longest } else { part.or(longest) };
    first_of(&[Heads::Other])
        .or(first_of(&[Heads::Id]))
        .or(name)
        .filter(|_| !heading.contains(char::is_numeric))
}

fn heads_a_name(heading: &str) -> bool {
    matches!(heads(heading), Some(Heads::WholeName | Heads::GivenName | Heads::FamilyName))
}

/// The first row that heads a column of names, or else the last line that only says "Names".
pub fn header(all: &[Cells]) -> Option<usize> {
    let top = || (0..all.len().min(MOST_OTHER_ROWS)).map(|at| (at, &all[at]));
    // "Student" may also be what each row says of its person.
    let is_unique = |column: usize, text: &str| {
        all.iter().filter(|cells| cell(cells, column) == text).count() == 1
    };
    let heads_columns = |cells: &Cells| {
        let mut headings = cells.iter().enumerate();
        let is_letterhead =
            cells.iter().filter(|one| !one.is_empty()).count() == 1 && !is_title(&cells.concat());
        let has_data = cells.iter().any(|one| one.contains('@')) || place_in_count(cells).is_some();
        cells.len() > 1
            && !is_letterhead
            && !has_data
            && headings.any(|(column, text)| heads_a_name(text) && is_unique(column, text))
    };
    let is_titled = |cells: &Cells| cells.len() == 1 && is_title(&cells[0]);
    top()
        .find(|(_, cells)| heads_columns(cells))
        .or_else(|| top().rfind(|(_, cells)| is_titled(cells)))
        .map(|(at, _)| at)
}

pub fn width_of_a_block(heading: &[String]) -> Option<usize> {
    let first = heading.iter().position(|text| heads_a_name(text))?;
    let width = 1 + heading[first + 1..].iter().position(|text| *text == heading[first])?;
    (heading.iter().zip(&heading[width..]).all(|(one, next)| one == next)).then_some(width)
}

/// The number that a row starts with.
pub fn place_in_count(cells: &Cells) -> Option<u32> {
    let start = fold(cells.first()?);
    let digits =
        start.trim_start_matches(['(', '#']).split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|_| digits.len() < 4)
}

/// Where the rows are numbered 1, 2 and so on: from the first to the last that has a number.
pub fn counted_rows(body: &[Cells]) -> Option<RangeInclusive<usize>> {
    let first = body.iter().position(|cells| place_in_count(cells) == Some(1))?;
    let last = body.iter().rposition(|cells| place_in_count(cells).is_some())?;
    (place_in_count(body.get(first + 1)?) == Some(2)).then_some(first..=last)
}

fn filled(body: &[Cells], column: usize) -> Vec<&str> {
    body.iter().map(|cells| cell(cells, column)).filter(|one| !one.is_empty()).collect()
}

fn are_most(cells: &[&str], is: impl Fn(&str) -> bool) -> bool {
    2 * cells.iter().filter(|one| is(one)).count() > cells.len()
}

/// Numbers or codes of one length, and no two alike.
fn are_ids(cells: &[&str]) -> bool {
    let is_id = |one: &&str| {
        one.len() == cells[0].len()
            && one.len() > 3
            && one.contains(char::is_numeric)
            && one.chars().all(char::is_alphanumeric)
    };
    cells.len() > 1
        && cells.iter().all(is_id)
        && HashSet::<_>::from_iter(cells).len() == cells.len()
}

/// The columns of ids and of addresses, which only a pupil's row has.
pub fn of_each_pupil(body: &[Cells]) -> Vec<usize> {
    let is_own = |cells: Vec<&str>| are_ids(&cells) || are_most(&cells, |one| one.contains('@'));
    (0..MOST_COLUMNS).filter(|column| is_own(filled(body, *column))).collect()
}

impl Columns {
    pub fn guess(heading: Option<&Cells>, body: &[Cells]) -> Self {
        let heading = heading.filter(|heading| heading.len() > 1);
        let kinds = Vec::from_iter(heading.into_iter().flatten().map(|text| heads(text)));
        let names = if heading.is_some() { headed(&kinds, body) } else { unheaded(body) };
        let others = || (0..MOST_COLUMNS).filter(|column| !names.contains(column));
        let is_headed = |column: &usize| kinds.get(*column) == Some(&Some(Heads::Id));
        let by_cells = || others().find(|column| are_ids(&filled(body, *column)));
        // A column that only counts the rows has other numbers in next year's list.
        let is_row_number = |column: &usize| {
            heading.is_some_and(|all| {
                all[*column].contains(['#', '№']) && !all[*column].contains(char::is_alphabetic)
            })
        };
        let id = others().filter(is_headed).find(|column| !is_row_number(column)).or_else(by_cells);
        Self { names, id }
    }

    pub(super) fn within_bounds(&self) -> Self {
        Self { names: self.names.iter().copied().take(MOST_COLUMNS).collect(), id: self.id }
    }

    pub(super) fn name_parts<'a>(&self, cells: &'a [String]) -> Vec<&'a str> {
        self.names.iter().map(|column| bare(cell(cells, *column))).collect()
    }
}

/// A column of whole names is enough. Else each part counts, once.
fn headed(kinds: &[Option<Heads>], body: &[Cells]) -> Vec<usize> {
    let of = |wanted: &'static [Heads]| {
        (0..kinds.len()).filter(move |at| kinds[*at].is_some_and(|kind| wanted.contains(&kind)))
    };
    if let Some(whole) =
        of(&[Heads::WholeName]).find(|at| are_most(&filled(body, *at), is_a_whole_name))
    {
        return vec![whole];
    }
    let mut parts = Vec::new();
    for column in of(&[Heads::WholeName, Heads::GivenName, Heads::FamilyName]) {
        let repeats = |earlier: &usize| {
            2 * body.iter().filter(|cells| cell(cells, *earlier) == cell(cells, column)).count()
                > body.len()
        };
        parts.extend((!parts.iter().any(repeats)).then_some(column));
    }
    if parts.iter().all(|at| are_most(&filled(body, *at), is_all_han)) {
        parts.sort_by_key(|at| kinds[*at] != Some(Heads::FamilyName));
    }
    parts
}

/// Columns of numbers, addresses, sexes or the class's own name are passed over.
fn unheaded(body: &[Cells]) -> Vec<usize> {
    let is_of_names = |column: &usize| {
        let all = filled(body, *column);
        let is_constant = all.len() > 3 && all.iter().all(|one| *one == all[0]);
        let is_of =
            |sexes: &str| all.iter().all(|one| sexes.split(' ').any(|sex| sex == fold(one)));
        are_most(&all, is_like_a_name) && !is_constant && !SEXES.into_iter().any(is_of)
    };
    let names = Vec::from_iter((0..MOST_COLUMNS).filter(is_of_names));
    // "Pupil 1", "Pupil 2".
    let has_words = |at: &usize| {
        filled(body, *at)
            .iter()
            .any(|one| one.contains(char::is_alphabetic) && !bare(one).contains('@'))
    };
    if names.is_empty() { (0..MOST_COLUMNS).find(has_words).into_iter().collect() } else { names }
}
