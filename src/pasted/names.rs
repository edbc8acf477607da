//! A class's names, as they come from a spreadsheet or a message.

use std::sync::LazyLock;

use super::rows::{Row, each_once, heading, rows, unnumbered};
use super::{LineFault, Refusal, Result, fold};
use crate::language::Language;

pub const MOST_NAMES: usize = 250;
/// In characters.
pub const LONGEST_NAME: usize = 60;
/// No other list may be as long.
pub const MOST_BYTES: usize = 32 << 10;
/// Of a list with no header, those that are looked at.
const MOST_COLUMNS: usize = 30;
/// A title and a few notes may stand above the header.
const HEADER_WITHIN: usize = 6;

/// Each heads a column by itself, or before another heading.
const PUPILS: [&str; 7] = ["pupil", "pupils", "student", "students", "learner", "学生", "學生"];
static WHOLE_NAME: LazyLock<Vec<String>> = LazyLock::new(|| headings(&["words-name-column"]));
static PART_OF_NAME: LazyLock<Vec<String>> =
    LazyLock::new(|| headings(&["words-given-name-column", "words-family-name-column"]));
const SEXES: [&str; 8] = ["m", "f", "male", "female", "boy", "girl", "男", "女"];

/// In the order of the list. None comes twice.
pub fn names(text: &str) -> Result<Vec<String>> {
    let rows = rows(text, MOST_BYTES)?;
    let headed = header(&rows).map(|(at, columns)| (columns, &rows[at + 1..]));
    let body = headed.as_ref().map_or_else(|| without_title(&rows), |(_, body)| body);
    if body.len() > MOST_NAMES {
        return Err(Refusal::TooManyNames(body.len()));
    }
    let read: Vec<_> = match (&headed, body) {
        (Some((columns, _)), _) if !columns.is_empty() => {
            let rows = body.iter().filter(|row| !is_only_a_number(row));
            rows.map(|row| (row, name(&in_columns(row, columns)))).collect()
        }
        (_, [row]) if row.cells.len() == 1 || !text.contains('\t') => {
            in_one_line(row).into_iter().map(|name| (row, name)).collect()
        }
        _ => without_header(body),
    };
    if read.len() > MOST_NAMES {
        return Err(Refusal::TooManyNames(read.len()));
    }
    match each_once(read, |name| fold(name), LineFault::SameName)? {
        names if names.is_empty() => Err(Refusal::NoNames),
        names => Ok(names),
    }
}

type Name = std::result::Result<String, LineFault>;

fn headings(keys: &[&str]) -> Vec<String> {
    keys.iter().flat_map(|key| Language::all_words(key)).map(heading).collect()
}

/// The first row that heads columns, since "Student" may also be a value below it; or else the
/// last that heads the whole list.
fn header(rows: &[Row]) -> Option<(usize, Vec<usize>)> {
    let is_value = |at: usize, column: &usize| {
        rows.iter()
            .enumerate()
            .any(|(other, row)| other != at && row.cell(*column) == rows[at].cell(*column))
    };
    let mut headers = rows.iter().take(HEADER_WITHIN).enumerate().filter_map(|(at, row)| {
        let columns = headed_columns(row)?;
        (!columns.iter().any(|column| is_value(at, column))).then_some((at, columns))
    });
    headers.clone().find(|(_, columns)| !columns.is_empty()).or_else(|| headers.next_back())
}

/// The columns that a header gives to the name. A lone "Names" heads no column.
fn headed_columns(row: &Row) -> Option<Vec<usize>> {
    let is_among = |known: &[String], heading: String| {
        let of_whom = PUPILS.iter().filter_map(|pupil| heading.strip_prefix(pupil));
        of_whom.chain([&*heading]).any(|rest| known.iter().any(|word| word == rest))
    };
    let among = |known: &[String]| -> Vec<usize> {
        (0..row.cells.len()).filter(|at| is_among(known, heading(row.cell(*at)))).collect()
    };
    // "Pupil 3" is somebody, and "Student #" is their number.
    let is_plain = |at: &usize| !row.cell(*at).contains(|c: char| c.is_numeric() || c == '#');
    let whole = among(&WHOLE_NAME).into_iter().find(is_plain);
    let whole = whole.or_else(|| among(&PUPILS.map(String::from)).into_iter().find(is_plain));
    let mut parts = among(&PART_OF_NAME);
    // "Name" beside "Surname" is the first name.
    if whole.is_some_and(|whole| heading(row.cell(whole)).ends_with("fullname")) {
        parts.clear();
    }
    if parts.len() < 2 {
        parts.extend(whole);
    }
    parts.sort_unstable();
    parts.dedup();
    if row.cells.len() == 1 && !parts.is_empty() {
        return Some(Vec::new());
    }
    Some(parts).filter(|parts| !parts.is_empty())
}

fn without_title(rows: &[Row]) -> &[Row] {
    match rows {
        [first, rest @ ..] if first.text().ends_with([':', '：']) => rest,
        _ => rows,
    }
}

/// Columns of numbers, addresses, sexes or the class's own name are passed over. One or two are
/// left for the name.
fn without_header(body: &[Row]) -> Vec<(&Row, Name)> {
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS);
    let cells = |column: usize| {
        body.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    };
    let is_of_names = |column: &usize| {
        let all: Vec<&str> = cells(*column).collect();
        let is_constant = all.len() > 3 && all.iter().all(|cell| *cell == all[0]);
        2 * all.iter().filter(|cell| is_like_a_name(cell)).count() > all.len() && !is_constant
    };
    let mut columns: Vec<usize> = (0..width).filter(is_of_names).collect();
    if columns.is_empty() {
        // "Pupil 1", "Pupil 2".
        columns.extend(
            (0..width).find(|at| cells(*at).any(|cell| cell.contains(char::is_alphabetic))),
        );
    }
    let named = |row: &Row| -> Vec<bool> {
        let cells = columns.iter().map(|at| unnumbered(row.cell(*at)));
        cells.filter(|cell| !cell.is_empty()).map(is_a_whole_name).collect()
    };
    let pairs = || body.iter().map(named).filter(|cells| cells.len() == 2);
    let are_two_pupils =
        2 * pairs().filter(|cells| *cells == [true, true]).count() >= pairs().count();
    let read = |row: &Row| {
        let whole = in_columns(row, &columns);
        match (&named(row)[..], &side_by_side(&whole)[..]) {
            ([_, _, _, ..], _) => vec![Err(LineFault::SeveralNames)],
            ([true, true], _) if are_two_pupils => vec![Err(LineFault::SeveralNames)],
            // `欧阳 娜娜` is one pupil, and `张三 李四` are two.
            (_, [_, _]) if !whole.contains('、') => vec![Err(LineFault::SeveralNames)],
            (_, names) => names.iter().copied().map(name).collect(),
        }
    };
    let rows = body.iter().filter(|row| !is_only_a_number(row));
    rows.flat_map(|row| read(row).into_iter().map(move |name| (row, name))).collect()
}

fn is_only_a_number(row: &Row) -> bool {
    let is_count =
        |cell: &str| cell.chars().count() < 5 && unnumbered(cell).chars().all(char::is_numeric);
    row.filled().count() == 1 && row.filled().all(is_count)
}

fn in_columns(row: &Row, columns: &[usize]) -> String {
    let parts: Vec<&str> = columns.iter().map(|column| bare(row.cell(*column))).collect();
    let is_han = parts.iter().all(|part| part.chars().all(is_han));
    parts.join(if is_han { "" } else { " " }).trim().into()
}

/// `Ann, Bob, Cy`: a name in each cell.
fn in_one_line(row: &Row) -> Vec<Name> {
    let cells = row.filled().flat_map(|cell| side_by_side(bare(cell)));
    let is_other = |cell: &&str| cell.contains('@') || !cell.contains(char::is_alphabetic);
    let names: Vec<_> = cells.filter(|cell| !is_other(cell)).map(name).collect();
    if names.is_empty() { vec![Err(LineFault::NoName)] } else { names }
}

/// Chinese parts the items of a list by `、`, or by spaces.
fn side_by_side(cell: &str) -> Vec<&str> {
    let words: Vec<&str> = cell.split(' ').collect();
    if words.iter().all(|word| is_a_whole_name(word)) {
        return words;
    }
    cell.trim_end_matches(['、', '。']).split('、').map(str::trim).collect()
}

fn name(text: &str) -> Name {
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if !name.contains(char::is_alphabetic) {
        return Err(LineFault::NoName);
    }
    if name.chars().count() > LONGEST_NAME { Err(LineFault::LongName) } else { Ok(name) }
}

/// Without its number, which here needs no mark: `12 Ann`.
fn bare(cell: &str) -> &str {
    let cell = unnumbered(cell);
    let rest = cell.trim_start_matches(char::is_numeric);
    if rest.starts_with(|c| c == ' ' || is_han(c)) { rest.trim_start() } else { cell }
}

fn is_like_a_name(cell: &str) -> bool {
    let cell = bare(cell);
    cell.contains(char::is_alphabetic)
        && !cell.contains(|c: char| c.is_numeric() || c == '@')
        && !SEXES.iter().any(|sex| sex.eq_ignore_ascii_case(cell))
}

fn is_a_whole_name(cell: &str) -> bool {
    cell.contains(' ') || cell.chars().all(is_han) && cell.chars().count() > 1
}

fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9FFF}' | '\u{20000}'..='\u{323AF}')
}
