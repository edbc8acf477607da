//! A group's seasons. A new one empties the board, and keeps the last one's best three.

use super::GroupPage;
use crate::game::{Points, Score};
use crate::host::announcement::Notice;
use crate::host::features::Page;
use crate::host::features::boards::{named, rows_without};
use crate::host::games::Games;
use crate::ids::{ChatId, PlayerId};
use crate::store::{Board, Result, Row, Task, Txn};

const WINNERS: usize = 3;

#[derive(Clone, Debug)]
pub struct Season {
    pub number: u32,
    pub leaders: Vec<Score>,
}

pub fn season(txn: &Txn, number: u32, board: Board, shut_out: &[PlayerId]) -> Result<Season> {
    let mut leaders = Vec::new();
    for row in rows_without(txn, board, shut_out, WINNERS)? {
        let points = Points(row.score.try_into().unwrap_or(u32::MAX));
        leaders.extend(named(txn, row.player, false)?.map(|player| Score { player, points }));
    }
    Ok(Season { number, leaders })
}

fn present(Games { venue, txn, .. }: &Games, group: ChatId) -> Result<Season> {
    let number = venue.settings.seasons_ended.saturating_add(1);
    season(txn, number, Board::Group(group, None), &venue.settings.shut_out)
}

pub(super) fn show(games: &mut Games, group: ChatId) -> Result<()> {
    games.out.show(Page::Group(GroupPage::Season(present(games, group)?)));
    Ok(())
}

pub(super) fn end(games: &mut Games, group: ChatId, number: u32) -> Result<()> {
    let ended = present(games, group)?;
    let Games { venue, txn, out, .. } = games;
    if ended.number != number || ended.leaders.is_empty() {
        out.notify(Notice::new("expired"));
        return Ok(());
    }
    let (points, winners) = (Board::Group(group, None), Board::Winners(group));
    let best = rows_without(txn, points, &venue.settings.shut_out, WINNERS)?;
    let scores = txn.rows(points).map(|row| row.map(|row| (row.player, row.score)));
    let scores = scores.collect::<Result<Vec<_>>>()?;
    txn.leave(None, Task::TakePoints { group }, scores);
    for row in txn.rows(winners).collect::<Result<Vec<_>>>()? {
        txn.unplace(row.board, row.player)?;
    }
    best.into_iter().try_for_each(|row| txn.place(Row { board: winners, ..row }))?;
    venue.settings.seasons_ended = number;
    out.show(Page::Group(GroupPage::SeasonEnded(ended)));
    Ok(())
}
