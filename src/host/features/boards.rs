//! `/top` and `/stats`.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use super::Page;
use super::duels::{self, DuelStats};
use super::groups::{Season, season};
use super::progress::{self, Progress};
use crate::game::Points;
use crate::host::venue::Venue;
use crate::ids::{Player, PlayerId, VenueId};
use crate::puzzle::Level;
use crate::store::{Board, LevelTally, PlayerRecord, Result, Row, Streak, Txn};
use crate::time::{Day, Moment};

pub const ROWS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TopView {
    /// The world's runs, and not the group's points.
    pub world: bool,
    pub weekly: bool,
}

#[derive(Clone, Debug)]
pub struct Top {
    pub view: TopView,
    pub lines: Vec<TopLine>,
    pub own: Option<OwnRank>,
    /// Of a group that has had one.
    pub last_season: Option<Season>,
}

#[derive(Clone, Debug)]
pub struct TopLine {
    /// `None` for one who goes nameless.
    pub player: Option<Player>,
    /// For the operator's eyes.
    pub id: Option<PlayerId>,
    pub score: u64,
    pub day: Day,
}

#[derive(Clone, Debug)]
pub struct OwnRank {
    /// Given where others will read it too.
    pub player: Option<Player>,
    pub rank: u64,
    pub score: u64,
}

#[derive(Clone, Debug)]
pub struct Stats {
    pub name: Arc<str>,
    pub best: Option<(Points, Day)>,
    pub solved: u32,
    pub levels: Vec<LevelStats>,
    pub fastest: Option<Duration>,
    pub race_wins: u32,
    pub streak: u32,
    pub duels: DuelStats,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug)]
pub struct LevelStats {
    pub level: Level,
    pub played: u32,
    pub solved: u32,
    pub typical: Option<Duration>,
}

/// An `operator` sees players' ids.
pub(super) fn top(
    txn: &Txn,
    venue: &Venue,
    asker: PlayerId,
    view: Option<TopView>,
    operator: bool,
    today: Day,
) -> Result<Page> {
    let (settings, venue) = (&venue.settings, venue.id);
    let world = !venue.is_group() || view.is_some_and(|view| view.world);
    let view = TopView { world, weekly: view.is_some_and(|view| view.weekly) };
    let week = view.weekly.then(|| today.monday());
    let board = match venue {
        VenueId::Group(chat) if !world => Board::Group(chat, week),
        _ => Board::of_runs(asker, week),
    };
    let shut_out = if world { &[] } else { settings.shut_out.as_slice() };
    let lines = rows_without(txn, board, shut_out, ROWS)?.into_iter().map(|row| {
        let (player, id) = (named(txn, row.player, world)?, operator.then_some(row.player));
        Ok(TopLine { player, id, score: row.score, day: row.at.day() })
    });
    let lines = lines.collect::<Result<_>>()?;
    let player = if venue.is_group() { named(txn, asker, world)? } else { None };
    let own = rank_without(txn, board, shut_out, asker)?.zip(txn.score_on(board, asker)?);
    let own = own.map(|(rank, score)| OwnRank { player, rank, score });
    let last_season = match (board, settings.seasons_ended) {
        (Board::Group(chat, _), ended @ 1..) => {
            Some(season(txn, ended, Board::Winners(chat), shut_out)?)
        }
        _ => None,
    };
    Ok(Page::Top(Top { view, lines, own, last_season }))
}

/// The first `most` rows, passing over those of the `hidden`.
pub fn rows_without(txn: &Txn, board: Board, hidden: &[PlayerId], most: usize) -> Result<Vec<Row>> {
    let is_hidden = |row: &Result<Row>| row.as_ref().is_ok_and(|row| hidden.contains(&row.player));
    txn.rows(board).filter(|row| !is_hidden(row)).take(most).collect()
}

fn rank_without(txn: &Txn, board: Board, hidden: &[PlayerId], of: PlayerId) -> Result<Option<u64>> {
    let rank = txn.rank_on(board, of)?.filter(|_| !hidden.contains(&of));
    let Some(rank) = rank else { return Ok(None) };
    let mut passed_over = 0;
    for player in hidden {
        passed_over += u64::from(txn.rank_on(board, *player)?.is_some_and(|other| other < rank));
    }
    Ok(Some(rank - passed_over))
}

pub(super) fn stats(txn: &Txn, player: &Player, in_group: bool, now: Moment) -> Result<Page> {
    let record = txn.player(player)?;
    let level = |(level, tally): (Level, LevelTally)| LevelStats {
        level,
        played: tally.played,
        solved: tally.solved,
        typical: tally.typical_time(),
    };
    Ok(Page::Stats(Box::new(Stats {
        name: record.name,
        best: record.best.map(|best| (Points(best.points), best.at.day())),
        solved: record.solved,
        levels: Level::ALL.into_iter().zip(record.levels).map(level).collect(),
        fastest: record.fastest_ms.map(Duration::from_millis),
        race_wins: record.race_wins,
        streak: Streak::as_of(record.streak, txn, now.day())?,
        duels: duels::ratings::stats(txn, player.id, in_group, now)?,
        progress: progress::of(txn, player, now)?,
    })))
}

pub fn best_runs(txn: &Txn, player: PlayerId) -> Result<Vec<(Points, Day)>> {
    let mut runs = txn.runs_of(player)?;
    runs.retain(|run| run.is_ranked() && run.points > 0);
    runs.sort_by_key(|run| (Reverse(run.points), run.at));
    Ok(runs.iter().take(ROWS).map(|run| (Points(run.points), run.at.day())).collect())
}

/// A player as a board names them, unless it is a worldwide one and they go nameless. There a
/// guest has no name, since anyone can type anything, and is given one when the board is worded.
pub fn named(txn: &Txn, id: PlayerId, worldwide: bool) -> Result<Option<Player>> {
    let record = txn.get::<PlayerRecord>(id)?.filter(|record| !(worldwide && record.nameless));
    let name = |own: PlayerRecord| if worldwide && id.is_guest() { "".into() } else { own.name };
    Ok(record.map(|record| Player { id, name: name(record) }))
}
