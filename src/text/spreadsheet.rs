//! Writing tables that spreadsheets open as they are meant: as a workbook, or as a CSV file.

use std::io;
use std::time::Duration;

use jiff::civil::DateTime;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};
use serde::Deserialize;

use super::{Words, tenths};

/// Without it, Excel reads UTF-8 as the local code page, and Chinese names as nonsense.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// In characters, of a workbook's first columns, which hold names.
const COLUMN_WIDTH: u16 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    #[default]
    Csv,
    Workbook,
}

#[derive(Clone, Debug, Default)]
pub enum Field {
    #[default]
    Empty,
    Text(String),
    Number(u64),
    Seconds(Duration),
    /// So many out of so many.
    Share(u32, u32),
    Time(DateTime),
}

pub enum Spreadsheet {
    Csv(Box<csv::Writer<Vec<u8>>>),
    /// With the rows so far of its last sheet.
    Workbook(Box<Workbook>, u32),
}

impl FileKind {
    pub fn of(ending: &str) -> Option<Self> {
        [Self::Csv, Self::Workbook].into_iter().find(|kind| kind.ending() == ending)
    }

    pub fn ending(self) -> &'static str {
        ["csv", "xlsx"][self as usize]
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv; charset=utf-8",
            Self::Workbook => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        }
    }
}

impl Words {
    /// With the columns of a `player`, and then those of a `hand` for each.
    pub fn file_with_heading(
        self,
        kind: FileKind,
        player: &[&str],
        hand: &[&str],
        hands: usize,
    ) -> csv::Result<Spreadsheet> {
        let mut file = Spreadsheet::new(kind)?;
        let numbered =
            |number: usize| hand.iter().map(move |key| self.with(key, [("number", number.into())]));
        let headings = player.iter().map(|key| self.say(key)).chain((1..=hands).flat_map(numbered));
        file.row(headings.map(Field::Text))?;
        Ok(file)
    }
}

impl Spreadsheet {
    pub fn new(kind: FileKind) -> csv::Result<Self> {
        let mut file = match kind {
            FileKind::Workbook => Self::Workbook(Workbook::new().into(), 0),
            FileKind::Csv => Self::Csv(
                csv::WriterBuilder::new()
                    .terminator(csv::Terminator::CRLF)
                    .quote_style(csv::QuoteStyle::NonNumeric)
                    .from_writer(Vec::from(BYTE_ORDER_MARK))
                    .into(),
            ),
        };
        file.next_sheet().map(|()| file)
    }

    pub fn kind(&self) -> FileKind {
        if let Self::Csv(_) = self { FileKind::Csv } else { FileKind::Workbook }
    }

    /// A CSV file has only one.
    pub fn next_sheet(&mut self) -> csv::Result<()> {
        if let Self::Workbook(book, rows) = self {
            // The largest table has two million cells, so the rows wait in a temporary file.
            book.add_worksheet_with_constant_memory().map_err(io::Error::other)?;
            *rows = 0;
        }
        Ok(())
    }

    /// The first of a sheet is its heading.
    pub fn row(&mut self, fields: impl IntoIterator<Item = Field>) -> csv::Result<()> {
        match self {
            Self::Csv(file) => file.write_record(fields.into_iter().map(Field::into_csv)),
            Self::Workbook(book, rows) => {
                let row = std::mem::replace(rows, *rows + 1);
                let mut sheets = book.worksheets_mut().iter_mut();
                let written = sheets.next_back().map(|sheet| write_row(sheet, row, fields));
                Ok(written.transpose().map(drop).map_err(io::Error::other)?)
            }
        }
    }

    pub fn finish(self) -> csv::Result<Vec<u8>> {
        Ok(match self {
            Self::Csv(file) => file.into_inner().map_err(|error| error.into_error())?,
            Self::Workbook(mut book, _) => book.save_to_buffer().map_err(io::Error::other)?,
        })
    }
}

fn write_row(
    sheet: &mut Worksheet,
    row: u32,
    fields: impl IntoIterator<Item = Field>,
) -> Result<(), XlsxError> {
    let shown_as = |pattern| Format::new().set_num_format(pattern);
    if row == 0 {
        sheet.set_freeze_panes(1, 0)?.set_column_range_width(0, 3, COLUMN_WIDTH)?;
    }
    for (field, column) in fields.into_iter().zip(0..) {
        match field {
            Field::Empty | Field::Share(_, 0) => continue,
            Field::Text(text) if row == 0 => sheet.write_with_format(
                row,
                column,
                text,
                &Format::new().set_bold().set_text_wrap(),
            ),
            Field::Text(text) => sheet.write_string(row, column, text),
            Field::Number(number) => sheet.write_number(row, column, number as f64),
            Field::Seconds(time) => {
                sheet.write_number(row, column, (time.as_millis() / 100) as f64 / 10.0)
            }
            Field::Share(part, whole) => sheet.write_with_format(
                row,
                column,
                f64::from(part) / f64::from(whole),
                &shown_as("0%"),
            ),
            Field::Time(time) => {
                let time = ExcelDateTime::parse_from_str(&time.strftime("%F %H:%M").to_string())?;
                sheet.write_with_format(row, column, &time, &shown_as("yyyy-mm-dd hh:mm"))
            }
        }?;
    }
    Ok(())
}

impl Field {
    fn into_csv(self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => as_text(&text),
            Self::Number(number) => number.to_string(),
            Self::Seconds(time) => tenths(time),
            Self::Share(part, whole) => {
                (100 * part).checked_div(whole).map(|share| format!("{share}%")).unwrap_or_default()
            }
            Self::Time(time) => time.strftime("%F %H:%M").to_string(),
        }
    }
}

impl From<String> for Field {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<u32> for Field {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

/// Puts an apostrophe wherever a spreadsheet could see a formula begin: at the start, and after
/// a semicolon, which is what splits cells in many countries.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let risky = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠', '−']);
        format!("{}{part}", if risky { "'" } else { "" })
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}
