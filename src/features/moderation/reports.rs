//! `/report`: a player points the operator to a row of a public board.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::records::RowReport;
use super::{ModerationRequest, chat};
use crate::features::boards::{BoardRow, PublicBoard};
use crate::features::scores::{ROWS, open_case, rows_without};
use crate::host::{Action, Asker, Job, Look, Served, View, at_most, refuse};
use crate::store::Row;
use crate::text::Notice;
use crate::time::DAY;

const MOST_A_DAY: usize = 5;

/// Names a row without giving away whose it is. It prints as `runs.3.1798416000000`.
#[derive(Clone, Copy, Debug, SerializeDisplay, DeserializeFromStr)]
pub struct RowId {
    board: PublicBoard,
    rank: u64,
    /// Tells the row from one that has taken its rank. `None` if typed.
    mark: Option<u64>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct Reportable {
    pub board: PublicBoard,
    pub rows: Vec<ReportableRow>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReportableRow {
    /// For `report`.
    #[cfg_attr(test, ts(type = "string"))]
    pub id: RowId,
    pub row: BoardRow,
}

/// A board and a rank, each optional, in any order.
pub fn read_row(arguments: &str) -> Action {
    let (mut board, mut rank) = (None, None);
    for word in arguments.split_whitespace() {
        match (PublicBoard::read(word), word.trim_matches(['#', '.']).parse()) {
            (Some(named), _) if board.is_none() => board = Some(named),
            (_, Ok(number)) if rank.is_none() => rank = Some(number),
            _ => return Action::Misuse(Notice::new("usage-report")),
        }
    }
    let board = board.unwrap_or(PublicBoard::Runs);
    Action::from(match rank {
        Some(rank) => ModerationRequest::Report { row: RowId { board, rank, mark: None } },
        None => ModerationRequest::Reportable { board },
    })
}

fn top_of(look: &Look, board: PublicBoard) -> Served<Vec<Row>> {
    if look.shared.config.operators.is_empty() {
        return refuse("reports-unread");
    }
    Ok(rows_without(look.txn, board.of(look.reader(), look.today()), &[], ROWS)?)
}

impl Reportable {
    pub fn of(look: &Look, board: PublicBoard) -> Served<Self> {
        let top = top_of(look, board)?;
        let shown = board.shown(look, &top, |_, _| true, true)?.into_iter().zip(top);
        let rows = shown.map(|(row, kept)| ReportableRow {
            id: RowId { board, rank: row.rank, mark: Some(mark(kept)) },
            row,
        });
        Ok(Self { board, rows: rows.collect() })
    }
}

pub fn make(job: &mut Job, asker: &Asker, named: RowId) -> Served {
    let (look, RowId { board, rank, .. }) = (job.look(asker), named);
    let top = top_of(&look, board)?;
    let (&row, _) =
        top.iter().zip(1..).find(|one| one.1 == rank).ok_or(Notice::new("report-no-row"))?;
    let report = RowReport {
        player: row.player,
        reporter: look.reader(),
        played: board.played(row, look.today()),
        at: look.now,
    };
    let earlier = look.txn.reports_by(report.reporter)?;
    if named.mark.is_some_and(|named| named != mark(row)) {
        return refuse("report-moved");
    } else if report.player == report.reporter {
        return refuse("report-own");
    } else if earlier.iter().any(|one| (one.player, one.played) == (report.player, report.played)) {
        return refuse("report-again");
    }
    at_most(
        MOST_A_DAY,
        earlier.iter().filter(|one| report.at.since(one.at) < DAY).count() + 1,
        "too-many-reports",
    )?;
    let shown = board.shown(&look, &top, |_, own| own == rank, true)?;
    job.txn.put(&report)?;
    open_case(job.txn, &mut job.out, row.player, None, job.now)?;
    job.out.show(View::in_chat(move |chat| chat::reported(chat, board, &shown)));
    Ok(())
}

/// The moment alone would not do: two opponents reach their ratings at once.
fn mark(row: Row) -> u64 {
    row.at.0.wrapping_add(row.score)
}

impl fmt::Display for RowId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.board.name(), self.rank, self.mark.unwrap_or_default())
    }
}

impl FromStr for RowId {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let read = || {
            let [board, rank, mark] = text.split('.').collect::<Vec<_>>()[..] else { return None };
            let mark = Some(mark.parse().ok()?);
            Some(Self { board: PublicBoard::named(board)?, rank: rank.parse().ok()?, mark })
        };
        read().ok_or("not the name of a row")
    }
}
