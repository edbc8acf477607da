//! `/friends`: the public boards, cut down to those whom a player has raced or duelled by
//! invitation.

use std::cmp::Reverse;

use super::boards::ROWS;
use super::public_boards::{BoardLine, PublicBoard, Reading};
use super::{Action, Page};
use crate::game::Game;
use crate::host::announcement::Notice;
use crate::ids::PlayerId;
use crate::store::{Ban, Board, RatingRecord, Result, Row, Task, Txn};
use crate::time::Moment;

#[derive(Clone, Debug)]
pub struct FriendsBoard {
    pub board: PublicBoard,
    pub has_friends: bool,
    /// The best ten, and then the reader if they are further down.
    pub lines: Vec<BoardLine>,
}

pub fn read_board(word: &str) -> Action {
    match PublicBoard::read(word) {
        None if !word.is_empty() => Action::Misuse(Notice::new("usage-friends")),
        board => Action::Friends(board.unwrap_or(PublicBoard::Runs)),
    }
}

/// Those who gave an answer in a race or a room have raced one another.
pub fn game_ended(txn: &mut Txn, game: &Game) -> Result<()> {
    let racers = game.players.iter().filter(|one| one.answered && !one.player.id.is_channel());
    let mut racers: Vec<_> = racers.collect();
    racers.sort_by_key(|one| (Reverse(one.points), one.reached));
    let circles = txn.circles_for(&racers.iter().map(|one| one.player.id).collect::<Vec<_>>())?;
    txn.leave(None, Task::JoinCircle, circles);
    Ok(())
}

/// It shows names that are hidden from strangers, so it is for the reader's eyes only.
pub(super) fn board(txn: &Txn, reader: PlayerId, board: PublicBoard, now: Moment) -> Result<Page> {
    let friends = txn.friends_of(reader)?;
    let mut rows = Vec::new();
    for &player in friends.iter().chain([&reader]) {
        rows.extend(row(txn, board, player, now)?);
    }
    rows.sort_by_key(|row| (Reverse(row.score), row.at));
    let reading = Reading { board, reader, among_strangers: false, now };
    let shown = rows.into_iter().zip(1..);
    let shown = shown.filter(|(row, rank)| *rank <= ROWS as u64 || row.player == reader);
    let lines = shown.map(|(row, rank)| reading.line(txn, row, rank)).collect::<Result<_>>()?;
    Ok(Page::Friends(FriendsBoard { board, has_friends: !friends.is_empty(), lines }))
}

fn row(txn: &Txn, board: PublicBoard, player: PlayerId, now: Moment) -> Result<Option<Row>> {
    let board = board.of(player, now.day());
    if board != Board::Rating || txn.get::<Ban>(player)?.is_some() {
        return txn.row_of(board, player);
    }
    // Among friends, a rating that is provisional or old is worth showing too.
    Ok(txn.get::<RatingRecord>(player)?.map(|record| Row {
        board,
        player,
        score: record.as_of(now).shown().points.into(),
        at: record.last,
    }))
}
