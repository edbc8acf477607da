//! A class list, as it comes from a spreadsheet or a message.
//!
//! No guess is right for every school, so a paste is only read into a table for the teacher to
//! check. What they send back is a [plain list](checked).

mod columns;
mod names;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use serde::Serialize;

use super::rows::{Row, rows, visible};
use super::{LineFault, Refusal, Result, fold};
pub use columns::Columns;
pub(super) use columns::is_summary;
use columns::place_in_count;
use names::{are_several, bare, joined, side_by_side};

pub const MOST_NAMES: usize = 250;
/// In characters, also of an id.
pub const LONGEST_NAME: usize = 60;
/// No other list may be as long.
pub const MOST_BYTES: usize = 32 << 10;
/// Besides the pupils' own.
const MOST_OTHER_ROWS: usize = 30;
/// Those further right are not looked at.
const MOST_COLUMNS: usize = 30;

type Cells = Vec<String>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewPupil {
    pub name: String,
    /// The school's own.
    pub id: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastedTable {
    pub columns: Columns,
    pub rows: Vec<PastedRow>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastedRow {
    pub cells: Vec<String>,
    pub pupil: NewPupil,
    pub aside: Option<Aside>,
}

/// Why a row is not ticked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Aside {
    Heading,
    NoPupil,
    NoName,
    LongName,
    SeveralNames,
    Repeated,
    /// The class has them.
    Known,
}

/// With the teacher's `chosen` columns, or else with a guess at them.
pub fn table(text: &str, chosen: Option<&Columns>) -> Result<PastedTable> {
    let mut all = cells_of(text)?;
    if all.is_empty() {
        return Err(Refusal::NoNames);
    }
    let header = columns::header(&all);
    header.inspect(|header| stack_blocks(&mut all, *header));
    let first = header.map_or(0, |header| header + 1);
    if all.len() > MOST_NAMES + MOST_OTHER_ROWS {
        return Err(Refusal::TooManyNames(all.len() - first));
    }
    let (heading, body) = (header.map(|header| &all[header]), &all[first..]);
    let columns = chosen.map_or_else(|| Columns::guess(heading, body), Columns::within_bounds);
    let is_unsure = chosen.is_none() && heading.is_none_or(|heading| heading.len() == 1);
    let are_several = are_several(body, &columns.names);
    let (counted, others) = (columns::counted_rows(body), columns::of_each_pupil(body));

    let mut seen = HashSet::new();
    let row = |(at, cells): (usize, &Cells)| {
        let parts = columns.name_parts(cells);
        let id = columns.id.map(|column| cell(cells, column)).filter(|id| !id.is_empty());
        let pupil = NewPupil { name: joined(&parts), id: id.map(String::from) };
        let is_uncounted = || counted.as_ref().is_some_and(|run| !run.contains(&(at - first)));
        let lacks_all = |columns: &[usize]| columns.iter().all(|at| cell(cells, *at).is_empty());
        let is_unlike_the_rest = parts.contains(&"") && !others.is_empty() && lacks_all(&others);
        let aside = match fault_in(&pupil) {
            _ if at < first || pupil.name.ends_with([':', '：']) => Some(Aside::Heading),
            Some(LineFault::NoName) => Some(Aside::NoName),
            None if pupil.name.contains('@') => Some(Aside::NoName),
            Some(_) => Some(Aside::LongName),
            None if is_summary(&pupil.name) || is_uncounted() || is_unlike_the_rest => {
                Some(Aside::NoPupil)
            }
            None if is_unsure && are_several(cells) => Some(Aside::SeveralNames),
            None if !seen.insert((fold(&pupil.name), pupil.id.clone())) => Some(Aside::Repeated),
            None => None,
        };
        PastedRow { cells: cells.clone(), pupil, aside }
    };
    // A form has numbered rows to spare.
    let is_used = |cells: &Cells| {
        place_in_count(cells).is_none() || cells.iter().any(|one| one.contains(char::is_alphabetic))
    };
    let rows = all.iter().enumerate().filter(|(_, cells)| is_used(cells)).map(row).collect();
    Ok(PastedTable { columns: columns.clone(), rows })
}

/// A name on each line, and after a tab any id. Nothing is guessed.
pub fn checked(text: &str) -> Result<Vec<NewPupil>> {
    if text.len() > MOST_BYTES {
        return Err(Refusal::TooMuchText(MOST_BYTES));
    }
    let (mut pupils, mut bad) = (Vec::new(), Vec::new());
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let (name, id) = line.split_once('\t').unwrap_or((line, ""));
        let pupil =
            NewPupil { name: visible(name), id: Some(visible(id)).filter(|id| !id.is_empty()) };
        bad.extend(fault_in(&pupil).map(|fault| Row::of_line(number, line).bad(fault)));
        pupils.push(pupil);
    }
    match pupils.len() {
        0 => Err(Refusal::NoNames),
        count if count > MOST_NAMES => Err(Refusal::TooManyNames(count)),
        _ if !bad.is_empty() => Err(Refusal::Lines(bad)),
        _ => Ok(pupils),
    }
}

fn fault_in(NewPupil { name, id }: &NewPupil) -> Option<LineFault> {
    let is_long = |text: &String| text.chars().count() > LONGEST_NAME;
    if !name.contains(char::is_alphabetic) {
        return Some(LineFault::NoName);
    }
    (is_long(name) || id.as_ref().is_some_and(is_long)).then_some(LineFault::LongName)
}

fn cell(cells: &[String], column: usize) -> &str {
    cells.get(column).map_or("", String::as_str)
}

/// A list that runs along a line, as in a message, is turned into a column.
fn cells_of(text: &str) -> Result<Vec<Cells>> {
    let mut all = Vec::from_iter(rows(text, MOST_BYTES)?.into_iter().map(|row| row.cells));
    let headed =
        all.iter().take(1).filter(|row| row.len() == 1 && columns::is_title(&row[0])).count();
    let is_one_line = all.len() == headed + 1 && !text.contains('\t');
    let is_one_line = is_one_line && columns::header(&all[headed..]).is_none();
    let in_a_column = |cells: Cells| match &cells[..] {
        _ if is_one_line => {
            cells.iter().flat_map(|cell| side_by_side(bare(cell))).map(|name| vec![name]).collect()
        }
        [only] if bare(only).contains('、') => {
            side_by_side(bare(only)).into_iter().map(|name| vec![name]).collect()
        }
        _ => vec![cells],
    };
    all = all.into_iter().flat_map(in_a_column).collect::<Vec<_>>();
    all.retain(|cells| cells.iter().any(|cell| !cell.is_empty()));
    all.iter_mut().for_each(|cells| cells.truncate(MOST_COLUMNS));
    Ok(all)
}

/// Where the headings repeat along their row, each further block of columns goes under the first.
fn stack_blocks(all: &mut Vec<Cells>, header: usize) {
    let Some(width) = columns::width_of_a_block(&all[header]) else { return };
    let blocks = all[header].len().div_ceil(width);
    all[header].truncate(width);
    let body = all.split_off(header + 1);
    let block = |nth: usize| body.iter().filter_map(move |cells| cells.chunks(width).nth(nth));
    let filled =
        (0..blocks).flat_map(block).filter(|cells| cells.iter().any(|one| !one.is_empty()));
    all.extend(filled.map(<[String]>::to_vec));
}
