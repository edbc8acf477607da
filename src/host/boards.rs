//! `/top` and `/stats`.

use std::time::Duration;

use super::news::{LevelStats, OwnRank, Page, Stats, Top, TopLine};
use super::request::TopView;
use super::visit::Visit;
use crate::game::Points;
use crate::ids::{Player, PlayerId};
use crate::puzzle::Level;
use crate::store::{Board, LevelTally, PlayerRecord, Result, Txn};

pub const ROWS: usize = 10;

impl Visit<'_> {
    pub fn top(&mut self, asker: Player, view: Option<TopView>) {
        let in_group = self.in_group();
        let world = !in_group || view.is_some_and(|view| view.world);
        let view = TopView { world, weekly: view.is_some_and(|view| view.weekly) };
        let week = view.weekly.then(|| self.now.day().monday());
        let board = if world { Board::World(week) } else { Board::Group(self.place.chat, week) };
        let operator = self.is_operator(asker.id);

        self.turn_to(move |txn| {
            let lines = txn.rows(board).take(ROWS).map(|row| {
                let row = row?;
                let player = named(txn, row.player, world)?;
                let id = operator.then_some(row.player);
                Ok(TopLine { player, id, score: row.score, day: row.at.day() })
            });
            let lines = lines.collect::<Result<_>>()?;
            let player = if in_group { named(txn, asker.id, world)? } else { None };
            let own = txn.rank_on(board, asker.id)?.zip(txn.score_on(board, asker.id)?);
            let own = own.map(|(rank, score)| OwnRank { player, rank, score });
            Ok(Page::Top(Top { view, lines, own }))
        });
    }

    pub fn stats(&mut self, player: Player) {
        let today = self.now.day();
        self.turn_to(move |txn| {
            let record = txn.player(&player)?;
            let level = |(level, tally): (Level, LevelTally)| LevelStats {
                level,
                played: tally.played,
                solved: tally.solved,
                typical: tally.typical_time(),
            };
            Ok(Page::Stats(Stats {
                name: record.name,
                best: record.best.map(|best| (Points(best.points), best.at.day())),
                solved: record.solved,
                levels: Level::ALL.into_iter().zip(record.levels).map(level).collect(),
                fastest: record.fastest_ms.map(Duration::from_millis),
                race_wins: record.race_wins,
                streak: record.streak.map_or(0, |streak| streak.as_of(today)),
            }))
        });
    }
}

/// A player as a board names them, unless it is a worldwide one and they go nameless.
pub fn named(txn: &Txn, id: PlayerId, worldwide: bool) -> Result<Option<Player>> {
    let record = txn.get::<PlayerRecord>(id)?.filter(|record| !(worldwide && record.nameless));
    Ok(record.map(|record| Player { id, name: record.name }))
}
