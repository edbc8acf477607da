//! A page of a board, and the reader's own place on it.

use serde::Serialize;

use super::RushScore;
use crate::game::places;
use crate::host::Look;
use crate::ids::{Player, PlayerId};
use crate::store::{Board, PlayerRecord, Result, Row, Txn};
use crate::text::{Chat, Keys, Worded, Words, code, dotted, lines, minutes};
use crate::time::{Day, Millis};

pub const ROWS: usize = 10;
/// A page is found by reading all before it.
pub const MOST_PAGES: u16 = 50;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ranking {
    pub rows: Vec<RankedRow>,
    pub own: Option<OwnRank>,
    /// From 0.
    pub page: u16,
    pub has_more: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RankedRow {
    place: usize,
    name: Worded,
    is_own: bool,
    /// Of a rush, the hands solved.
    points: u64,
    /// Of a rush, the time of its last solve.
    ms: Option<Millis>,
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
    pub fn of(look: &Look, board: Board, hidden: &[PlayerId], page: u16) -> Result<Self> {
        let (txn, reader, worldwide) = (look.txn, look.reader(), board.is_worldwide());
        let page = page.min(MOST_PAGES - 1);
        let first = usize::from(page) * ROWS;
        let all = rows_without(txn, board, hidden, first + ROWS + 1)?;
        let has_more = all.len() > first + ROWS && page + 1 < MOST_PAGES;
        let rows = all.iter().zip(places(all.iter().map(|row| row.score)));
        let rows = Vec::from_iter(rows.skip(first).take(ROWS));
        let score = txn.score_on(board, reader)?.filter(|_| !hidden.contains(&reader));
        let mut passed_over = 0;
        for player in hidden.iter().filter(|_| score.is_some()) {
            passed_over += u64::from(txn.score_on(board, *player)? > score);
        }
        let players = rows.iter().map(|(row, _)| named(txn, row.player, worldwide));
        let mut players = players.collect::<Result<Vec<_>>>()?;
        if look.asker.in_group() && score.is_some() {
            players.extend(named(txn, reader, worldwide)?.map(Some));
        }
        let mut names = look.words().names(players.iter().map(Option::as_ref)).into_iter();
        let rush = |score| matches!(board, Board::Rush { .. }).then_some(RushScore(score as u32));
        let points = |score| rush(score).map_or(score, |rush| rush.solved().into());
        let row = |((row, place), name): ((&Row, usize), _)| RankedRow {
            place,
            name,
            is_own: row.player == reader,
            points: points(row.score),
            ms: rush(row.score).map(|rush| Millis(rush.last_solve())),
            day: row.at.day(),
            id: look.is_operator().then_some(row.player),
        };
        let rows = rows.into_iter().zip(&mut names).map(row).collect();
        let own = txn.place_on(board, reader)?.zip(score).map(|(place, score)| OwnRank {
            rank: place - passed_over,
            points: points(score),
            name: names.next(),
        });
        Ok(Self { rows, own, page, has_more })
    }

    /// Its rows, or else the text of `empty`; and the line about the reader's own.
    pub fn in_chat(&self, words: Words, dated: bool, empty: &str) -> (String, String) {
        let rows = self.rows.iter().map(|row| {
            dotted([
                format!("{}. {}", row.place, row.name),
                row.points.to_string(),
                row.ms.map(|time| minutes(time.0)).unwrap_or_default(),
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

    pub fn turns(&self, chat: Chat, data: &str) -> Keys {
        chat.turns(data, self.page, self.has_more)
    }
}

/// The first `most` rows, passing over those of the `hidden`.
pub fn rows_without(txn: &Txn, board: Board, hidden: &[PlayerId], most: usize) -> Result<Vec<Row>> {
    let is_hidden = |row: &Result<Row>| row.as_ref().is_ok_and(|row| hidden.contains(&row.player));
    txn.rows(board).filter(|row| !is_hidden(row)).take(most).collect()
}

/// Those of the first page whose place is no lower than this, each with it.
pub fn leaders(
    txn: &Txn,
    board: Board,
    hidden: &[PlayerId],
    lowest: usize,
) -> Result<Vec<(Row, usize)>> {
    let rows = rows_without(txn, board, hidden, ROWS)?;
    let placed = rows.iter().copied().zip(places(rows.iter().map(|row| row.score)));
    Ok(placed.take_while(|(_, place)| *place <= lowest).collect())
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
