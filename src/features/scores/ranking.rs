//! The top of a board, and the reader's own place on it.

use serde::Serialize;

use crate::host::Look;
use crate::ids::{Player, PlayerId};
use crate::store::{Board, PlayerRecord, Result, Row, Txn};
use crate::text::{Chat, Keys, Worded, Words, code, dotted, lines};
use crate::time::Day;

pub const ROWS: usize = 10;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ranking {
    pub rows: Vec<RankedRow>,
    pub own: Option<OwnRank>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RankedRow {
    name: Worded,
    points: u64,
    day: Day,
    /// For the operator's eyes.
    #[serde(skip)]
    id: Option<PlayerId>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnRank {
    rank: u64,
    points: u64,
    /// Where others will read it too.
    #[serde(skip)]
    name: Option<Worded>,
}

impl Ranking {
    /// It passes over the rows of the `hidden`.
    pub fn of(look: &Look, board: Board, hidden: &[PlayerId]) -> Result<Self> {
        let (txn, reader, worldwide) = (look.txn, look.reader(), board.is_worldwide());
        let rows = rows_without(txn, board, hidden, ROWS)?;
        let rank = txn.rank_on(board, reader)?.filter(|_| !hidden.contains(&reader));
        let mut passed_over = 0;
        for player in hidden.iter().filter(|_| rank.is_some()) {
            passed_over +=
                u64::from(txn.rank_on(board, *player)?.is_some_and(|other| Some(other) < rank));
        }
        let mut players =
            rows.iter().map(|row| named(txn, row.player, worldwide)).collect::<Result<Vec<_>>>()?;
        if look.asker.in_group() && rank.is_some() {
            players.extend(named(txn, reader, worldwide)?.map(Some));
        }
        let mut names = look.words().names(players.iter().map(Option::as_ref)).into_iter();
        let row = |(row, name): (&Row, _)| RankedRow {
            name,
            points: row.score,
            day: row.at.day(),
            id: look.is_operator().then_some(row.player),
        };
        let rows = rows.iter().zip(&mut names).map(row).collect();
        let own = rank.zip(txn.score_on(board, reader)?);
        let own = own.map(|(rank, points)| OwnRank {
            rank: rank - passed_over,
            points,
            name: names.next(),
        });
        Ok(Self { rows, own })
    }

    /// Its rows, or else the text of `empty`; and the line about the reader's own.
    pub fn in_chat(&self, words: Words, dated: bool, empty: &str) -> (String, String) {
        let rows = self.rows.iter().zip(1..).map(|(row, rank)| {
            dotted([
                format!("{rank}. {}", row.name),
                row.points.to_string(),
                if dated { words.notation(row.day) } else { String::new() },
                row.id.map(|id| code(id.0)).unwrap_or_default(),
            ])
        });
        let own = self.own.as_ref().map(|own| {
            let (rank, score) = (("rank", own.rank.into()), ("score", own.points.into()));
            match &own.name {
                Some(name) => {
                    words.with("top-own-named", [("name", name.html().into()), rank, score])
                }
                None => words.with("top-own", [rank, score]),
            }
        });
        (lines(rows.chain([words.say_if(self.rows.is_empty(), empty)])), own.unwrap_or_default())
    }
}

/// The first `most` rows, passing over those of the `hidden`.
pub fn rows_without(txn: &Txn, board: Board, hidden: &[PlayerId], most: usize) -> Result<Vec<Row>> {
    let is_hidden = |row: &Result<Row>| row.as_ref().is_ok_and(|row| hidden.contains(&row.player));
    txn.rows(board).filter(|row| !is_hidden(row)).take(most).collect()
}

/// A player as a board names them, unless it is a worldwide one and they go nameless. There a
/// guest has no name, since anyone can type anything, and is given one when the board is worded.
pub fn named(txn: &Txn, id: PlayerId, worldwide: bool) -> Result<Option<Player>> {
    let record = txn.get::<PlayerRecord>(id)?.filter(|record| !(worldwide && record.nameless));
    let name = |own: PlayerRecord| if worldwide && id.is_guest() { "".into() } else { own.name };
    Ok(record.map(|record| Player { id, name: name(record) }))
}

/// Under the public board of this name, in private.
pub fn friends_and_report(chat: Chat, board: &str) -> Keys {
    let report =
        chat.button("button-report", format!("rows:{board}")).filter(|_| chat.links.has_operators);
    if chat.in_group() {
        Keys::new()
    } else {
        vec![chat.button("button-friends", format!("friends:{board}")), report]
    }
}
