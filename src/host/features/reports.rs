//! `/report`: a player points the operator to a row of a public board.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::boards::ROWS;
use super::public_boards::{BoardLine, PublicBoard, Reading};
use super::{Action, Page, moderation};
use crate::host::announcement::{Argument, Notice};
use crate::host::replies::Replies;
use crate::ids::PlayerId;
use crate::store::{Report, Result, Row, Txn};
use crate::time::Moment;

const MOST_A_DAY: usize = 5;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportRequest {
    /// Lists the rows to choose from.
    Choose(PublicBoard),
    Make(RowId),
}

/// Names a row without giving away whose it is. It prints as `runs.3.1798416000000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowId {
    board: PublicBoard,
    rank: u64,
    /// Tells the row from one that has taken its rank. `None` if typed.
    mark: Option<u64>,
}

#[derive(Clone, Debug)]
pub enum ReportPage {
    Choose(PublicBoard, Vec<(BoardLine, RowId)>),
    Made(PublicBoard, BoardLine),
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
    Action::Report(match rank {
        Some(rank) => ReportRequest::Make(RowId { board, rank, mark: None }),
        None => ReportRequest::Choose(board),
    })
}

pub(super) fn serve(
    txn: &mut Txn,
    out: &mut Replies,
    reporter: PlayerId,
    request: ReportRequest,
    now: Moment,
) -> Result<()> {
    let (ReportRequest::Choose(board) | ReportRequest::Make(RowId { board, .. })) = request;
    let today = now.day();
    let reading = Reading { board, reader: reporter, among_strangers: true, now };
    let rows = txn.rows(board.of(reporter, today)).take(ROWS).collect::<Result<Vec<_>>>()?;
    let mut rows = rows.into_iter().zip(1..);
    let ReportRequest::Make(named) = request else {
        let choices = rows.map(|(row, rank)| {
            Ok((reading.line(txn, row, rank)?, RowId { board, rank, mark: Some(mark(row)) }))
        });
        out.show(Page::Report(ReportPage::Choose(board, choices.collect::<Result<_>>()?)));
        return Ok(());
    };
    let refusal = match rows.find(|(_, rank)| *rank == named.rank) {
        None => Notice::new("report-no-row"),
        Some((row, _)) if named.mark.is_some_and(|named| named != mark(row)) => {
            Notice::new("report-moved")
        }
        Some((row, rank)) => {
            let played = board.played(row, today);
            let report = Report { player: row.player, reporter, played, at: now };
            let Some(refusal) = refusal(&report, &txn.reports_by(reporter)?) else {
                txn.put(&report)?;
                moderation::open_case(txn, out, row.player, None, now)?;
                out.show(Page::Report(ReportPage::Made(board, reading.line(txn, row, rank)?)));
                return Ok(());
            };
            refusal
        }
    };
    out.notify(refusal);
    Ok(())
}

/// The moment alone would not do: the two players of a duel reach their ratings at once.
fn mark(row: Row) -> u64 {
    row.at.0.wrapping_add(row.score)
}

fn refusal(report: &Report, earlier: &[Report]) -> Option<Notice> {
    let lately = earlier.iter().filter(|earlier| report.at.since(earlier.at) < DAY).count();
    if report.player == report.reporter {
        Some(Notice::new("report-own"))
    } else if earlier.iter().any(|one| (one.player, one.played) == (report.player, report.played)) {
        Some(Notice::new("report-again"))
    } else {
        let most = Argument::Number(MOST_A_DAY as u64);
        (lately >= MOST_A_DAY).then(|| Notice::new("too-many-reports").with("most", most))
    }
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
