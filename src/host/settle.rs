//! What finished games write to players' records and to the boards.

use super::features::coach;
use crate::game::{Destination, Game, SetId};
use crate::ids::VenueId;
use crate::store::{Attempt, Ban, Best, Board, Result, Row, Run, Streak, Txn};
use crate::time::Moment;

/// Settles an ended game, of whatever mode and however it ended.
pub fn game(txn: &mut Txn, venue: VenueId, game: &Game, now: Moment) -> Result<()> {
    match (game.rules.results, venue) {
        (Destination::WorldBoard, _) => run(txn, game, now),
        (Destination::GroupBoard, VenueId::Group(chat)) => {
            let winner = game.players.standings().first().map(|score| score.player.id);
            game.players.iter().filter(|one| one.answered).try_for_each(|one| {
                txn.update_player(&one.player, |record| {
                    record.count_race(chat, Some(record.id) == winner)
                })
            })
        }
        (Destination::Set(set), _) => {
            if let (SetId::Daily(day), 1..) = (set, game.hands.solved()) {
                let streak = Streak::extended(txn.player(&game.dealer)?.streak, txn, day, now)?;
                txn.update_player(&game.dealer, |record| record.streak = Some(streak))?;
            }
            attempt(txn, game, now)
        }
        (Destination::Drill(technique), _) => coach::drill_ended(txn, game, technique, now.day()),
        (Destination::Nowhere | Destination::Room | Destination::GroupBoard, _) => Ok(()),
    }
}

/// Puts a run on the world's boards, where it betters the player's own.
pub fn enter_run(txn: &mut Txn, run: &Run) -> Result<()> {
    if !run.is_ranked() || run.held {
        return Ok(());
    }
    for week in [None, Some(run.at.day().monday())] {
        let (board, score) = (Board::of_runs(run.player, week), run.points.into());
        if txn.score_on(board, run.player)? < Some(score) {
            place_unless_banned(txn, Row { board, player: run.player, score, at: run.at })?;
        }
    }
    Ok(())
}

pub fn enter_attempt(txn: &mut Txn, attempt: &Attempt) -> Result<()> {
    txn.put(attempt)?;
    let Attempt { player, set, at, .. } = *attempt;
    let board = Board::of_attempts(player, set);
    if attempt.held {
        return txn.unplace(board, player);
    }
    place_unless_banned(txn, Row { board, player, score: attempt.score(), at })
}

fn run(txn: &mut Txn, game: &Game, now: Moment) -> Result<()> {
    let run = Run::of(game, now);
    txn.put(&run)?;
    txn.update_player(&game.dealer, |record| {
        if run.is_ranked() && record.best.is_none_or(|best| run.points > best.points) {
            record.best = Some(Best { points: run.points, at: run.at });
        }
    })?;
    enter_run(txn, &run)
}

pub(super) fn attempt(txn: &mut Txn, game: &Game, now: Moment) -> Result<()> {
    let Destination::Set(set) = game.rules.results else { return Ok(()) };
    let mut attempt = Attempt::new(game.dealer.id, set, &game.hands, game.ended.is_some(), now);
    // Work and duels have no board, and a duel holds an attempt only if it is rated.
    if let SetId::Duel(_) | SetId::Work(..) = set {
        return txn.put(&attempt);
    }
    attempt.held = game.is_too_fast();
    enter_attempt(txn, &attempt)
}

fn place_unless_banned(txn: &mut Txn, row: Row) -> Result<()> {
    if row.board.is_worldwide() && txn.get::<Ban>(row.player)?.is_some() {
        return Ok(());
    }
    txn.place(row)
}
