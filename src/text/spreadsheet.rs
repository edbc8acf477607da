//! Writing CSV files that spreadsheets open as they are meant.

use super::Words;

/// Without it, Excel reads UTF-8 as the local code page, and Chinese names as nonsense.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

impl Words {
    /// With the columns of a `player`, and then those of a `hand` for each.
    pub fn file_with_heading(
        self,
        player: &[&str],
        hand: &[&str],
        hands: usize,
    ) -> csv::Result<csv::Writer<Vec<u8>>> {
        let mut file = new_file();
        let numbered =
            |number: usize| hand.iter().map(move |key| self.with(key, [("number", number.into())]));
        file.write_record(
            player.iter().map(|key| self.say(key)).chain((1..=hands).flat_map(numbered)),
        )?;
        Ok(file)
    }
}

pub fn new_file() -> csv::Writer<Vec<u8>> {
    csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK))
}

/// Puts an apostrophe wherever a spreadsheet could see a formula begin: at the start, and after
/// a semicolon, which is what splits cells in many countries.
pub fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let risky = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠', '−']);
        format!("{}{part}", if risky { "'" } else { "" })
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}
