//! What all lists have in common: lines, cells, numbering and headings.

use std::cmp::Reverse;
use std::io::{Cursor, SeekFrom};

use unicode_general_category::{GeneralCategory as Category, get_general_category as category};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{BadLine, LineFault, Refusal, Result, fold};

/// The headings of a column that counts the rows.
const NUMBER_HEADINGS: [&str; 12] =
    ["", "no", "nr", "n", "num", "number", "id", "index", "row", "序号", "编号", "题号"];

/// In characters, of a bad line.
const MOST_QUOTED: usize = 100;

/// A line that has something in it.
#[derive(Debug)]
pub struct Row {
    pub number: usize,
    /// As it was pasted.
    line: String,
    pub cells: Vec<String>,
}

impl Row {
    /// One that is not cut into cells.
    pub fn of_line(number: usize, line: &str) -> Self {
        Self { number, line: line.into(), cells: Vec::new() }
    }
    pub fn text(&self) -> String {
        visible(&self.line.trim().replace('\t', " | "))
    }

    pub fn bad(&self, fault: LineFault) -> BadLine {
        BadLine {
            number: self.number,
            text: self.text().chars().take(MOST_QUOTED).collect(),
            fault,
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// Cells are parted by whichever is in the most lines: tabs, semicolons, commas or bars.
pub fn rows(text: &str, most_bytes: usize) -> Result<Vec<Row>> {
    if text.len() > most_bytes {
        return Err(Refusal::TooMuchText(most_bytes));
    }
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    let text = text.replace('\u{feff}', "").replace(['，', '،'], ",").replace(['；', '؛'], ";");
    let lines_with =
        |mark: u8| text.lines().filter(|line| line.trim().contains(mark as char)).count();
    let likeliest =
        [b'\t', b';', b',', b'|'].into_iter().min_by_key(|mark| Reverse(lines_with(*mark)));
    // A reader is slow to build, so the one is given each line in turn.
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(likeliest.unwrap_or(b'\t'))
        .from_reader(Cursor::new(String::new()));
    let row = |(line, number): (String, usize)| {
        *reader.get_mut() = Cursor::new(line.clone());
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        let record = reader.records().next()?.ok()?;
        let cells = record.iter().map(|cell| visible(cell).trim_matches('"').into()).collect();
        let row = Row { number, line, cells };
        let has_content = row.filled().any(|cell| !cell.chars().all(|c| "-_=|+:` ".contains(c)));
        has_content.then_some(row)
    };
    let lines = lines(&text).into_iter().filter(|(line, _)| !line.trim().is_empty());
    // Excel's own first line names the separator.
    let lines = lines.filter(|(line, _)| !(line.starts_with("sep=") && line.len() == 5));
    Ok(lines.filter_map(row).collect())
}

/// With their numbers. A quoted cell may have a few line breaks; a quote that is never closed
/// swallows nothing.
fn lines(text: &str) -> Vec<(String, usize)> {
    let all: Vec<&str> = text.lines().collect();
    let is_odd = |line: &&str| line.matches('"').count() % 2 == 1;
    let (mut lines, mut at) = (Vec::new(), 0);
    while let Some(line) = all.get(at) {
        let opens = is_odd(line) && line.split(['\t', ';', ',']).any(|cell| cell.starts_with('"'));
        let closing = all[at + 1..].iter().take(if opens { 4 } else { 0 }).position(is_odd);
        let end = at + closing.map_or(1, |nth| nth + 2);
        lines.push((all[at..end].join(" "), at + 1));
        at = end;
    }
    lines
}

/// On one line with single spaces, and without what steers or hides text.
pub fn visible(text: &str) -> String {
    let is_hidden = |c: char| {
        matches!(category(c), Category::Control | Category::Format)
            && !matches!(c, '\u{200C}' | '\u{200D}')
    };
    let mut kept: String = if is_nfc(text) { text.into() } else { text.nfc().collect() };
    kept.retain(|c| c.is_whitespace() || !is_hidden(c));
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A cell's letters alone, to look up among known headings.
pub fn heading(cell: &str) -> String {
    fold(cell).chars().filter(|c| c.is_alphabetic()).collect()
}

pub fn is_number_heading(cell: &str) -> bool {
    NUMBER_HEADINGS.contains(&&*heading(cell)) && !cell.contains(char::is_numeric)
}

/// Without a bullet, or a number such as `1.`, `2)`, `(3)`, `#4`, `5、` or `⑥`.
pub fn unnumbered(text: &str) -> &str {
    let bullet = text.strip_prefix(['•', '·', '◦', '▪', '●', '*', '-', '–', '—']);
    let circled = text.strip_prefix(|c| matches!(c, '①'..='⒛'));
    let counted = || {
        let number = text.strip_prefix(['(', '（', '#', '№']).unwrap_or(text);
        let rest = number.trim_start_matches(|c: char| c.is_numeric());
        let marked = rest.strip_prefix(['.', '．', ')', '）', ':', '：', '、']);
        // `8.0` is a spreadsheet's way with 8.
        let marked = marked.filter(|_| !rest.starts_with(".0"));
        let marked = marked.or(rest.strip_prefix(" - ")).or(rest.strip_prefix(" – "));
        marked
            .or(text.starts_with(['#', '№']).then_some(rest))
            .filter(|_| rest.len() < number.len())
    };
    bullet.or(circled).or_else(counted).unwrap_or(text).trim_start()
}

/// The items, unless a line is bad or has one that is the `same` as an earlier one.
pub fn each_once<'a, T, Key: Ord>(
    read: impl IntoIterator<Item = (&'a Row, std::result::Result<T, LineFault>)>,
    same: impl Fn(&T) -> Key,
    repeated: fn(usize) -> LineFault,
) -> Result<Vec<T>> {
    let (mut items, mut bad) = (Vec::new(), Vec::new());
    let mut first_lines = std::collections::BTreeMap::new();
    for (row, item) in read {
        match item.map(|item| {
            (*first_lines.entry(same(&item)).or_insert((row.number, items.len())), item)
        }) {
            Ok(((_, nth), item)) if nth == items.len() => items.push(item),
            Ok(((first, _), _)) => bad.push(row.bad(repeated(first))),
            Err(fault) => bad.push(row.bad(fault)),
        }
    }
    bad.dedup();
    if bad.is_empty() { Ok(items) } else { Err(Refusal::Lines(bad)) }
}
