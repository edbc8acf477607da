//! A challenge's or a room's results as a CSV file.

use std::time::Duration;

use super::Words;
use super::markup::tenths;
use super::name::{Namesakes, visible};
use crate::game::{HandResult, Points};
use crate::host::features::challenges::Spreadsheet;
use crate::host::features::rooms::RoomResults;
use crate::host::features::sets::Entry;
use crate::ids::{Player, PlayerId};
use crate::puzzle::Hand;

/// Without it, Excel reads UTF-8 as the local code page, and Chinese names as nonsense.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

impl Words {
    /// It reads the results from the store as it goes.
    pub fn challenge_file(self, sheet: &Spreadsheet) -> anyhow::Result<Vec<u8>> {
        self.spreadsheet(sheet.hands, &sheet.players()?, |player| Ok(sheet.entry(player)?))
    }

    /// One row for each player, and three columns for each hand.
    pub fn room_file(self, results: &RoomResults) -> anyhow::Result<Vec<u8>> {
        let (player, hand) = (
            ["csv-rank", "csv-name", "csv-points", "csv-solved"],
            ["csv-cards", "csv-answer", "csv-hand-seconds"],
        );
        let mut file = self.file_with_heading(&player, &hand, results.hands.len())?;
        let places = Points::places(results.players.iter().map(|(_, points, _)| *points));
        for ((name, points, solves), rank) in results.players.iter().zip(places) {
            let hand = |(hand, number): (&Hand, u32)| {
                let solve = solves.iter().find(|solve| solve.hand == number);
                let answer = solve
                    .map(|solve| (as_text(&solve.sum), tenths(Duration::from_millis(solve.ms))));
                let (sum, seconds) = answer.unwrap_or_default();
                [hand.to_string(), sum, seconds]
            };
            let player =
                [rank.to_string(), as_text(name), points.0.to_string(), solves.len().to_string()];
            file.write_record(
                player.into_iter().chain(results.hands.iter().zip(1..).flat_map(hand)),
            )?;
        }
        Ok(file.into_inner()?)
    }

    fn file_with_heading(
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

    /// One row for each player, and four columns for each hand.
    pub(super) fn spreadsheet(
        self,
        hands: usize,
        players: &[Player],
        entry_of: impl Fn(PlayerId) -> anyhow::Result<Option<Entry>>,
    ) -> anyhow::Result<Vec<u8>> {
        let player = ["csv-rank", "csv-name", "csv-solved", "csv-seconds", "csv-finished"];
        let mut file = self.file_with_heading(
            &player,
            &["csv-cards", "csv-answer", "csv-tries", "csv-hints"],
            hands,
        )?;
        let namesakes = Namesakes::among(players);
        for (player, rank) in players.iter().zip(1..) {
            let Some(entry) = entry_of(player.id)? else { continue };
            let name = Some(visible(&player.name)).filter(|name| !name.is_empty());
            let name = name.unwrap_or_else(|| self.say("no-name")) + namesakes.suffix(player.id);
            let marks =
                (0..hands).flat_map(|i| entry.hands.0.get(i).map(cells).unwrap_or_default());
            file.write_record(self.player_cells(rank, &name, &entry).into_iter().chain(marks))?;
        }
        file.into_inner().map_err(|error| error.into_error().into())
    }

    fn player_cells(self, rank: u32, name: &str, entry: &Entry) -> [String; 5] {
        [
            rank.to_string(),
            as_text(name),
            entry.hands.solved().to_string(),
            tenths(entry.hands.time()),
            self.say(if entry.finished { "csv-yes" } else { "csv-no" }),
        ]
    }
}

pub(super) fn new_file() -> csv::Writer<Vec<u8>> {
    csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK))
}

fn cells(mark: &HandResult) -> [String; 4] {
    let answer = mark.answer.as_deref().map(as_text).unwrap_or_default();
    [mark.hand.to_string(), answer, mark.tries.to_string(), mark.hints.to_string()]
}

/// Puts an apostrophe wherever a spreadsheet could see a formula begin: at the start, and after
/// a semicolon, which is what splits cells in many countries.
pub(super) fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let risky = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠', '−']);
        format!("{}{part}", if risky { "'" } else { "" })
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}
