//! What finished hands and games write to players' records and to the boards.

use crate::game::{Fate, Game, Mode, Outcome, Points, SetId, Solve};
use crate::ids::{ChatId, Player};
use crate::puzzle::rate;
use crate::store::{Attempt, Ban, Best, Board, Result, Row, Run, Streak, Txn};
use crate::time::{Moment, millis};

/// The write that counts one hand. One that is not `new` has been counted as missed.
pub fn hand(
    game: &Game,
    chat: ChatId,
    outcome: Outcome,
    new: bool,
    now: Moment,
) -> impl FnOnce(&mut Txn) -> Result<()> + use<> {
    let soloist = (!game.is_race()).then(|| game.dealer.clone());
    let attempt = attempt(game, now);
    move |txn| {
        if soloist.is_none() {
            score_for_group(txn, chat, &outcome, now)?;
        }
        count_hand(txn, soloist, &outcome, new)?;
        attempt.map_or(Ok(()), |attempt| enter_attempt(txn, &attempt))
    }
}

/// Settles an ended game, of whatever mode and however it ended.
pub fn game(txn: &mut Txn, chat: ChatId, game: &Game, now: Moment) -> Result<()> {
    match game.mode {
        Mode::Run => run(txn, game, now),
        Mode::Race => race(txn, chat, game),
        Mode::Practice => Ok(()),
        Mode::Set(set) => {
            txn.update_player(&game.dealer, |record| {
                if let (SetId::Daily(day), 1..) = (set, game.sheet.solved()) {
                    record.streak = Some(Streak::extended(record.streak, day));
                }
            })?;
            attempt(game, now).map_or(Ok(()), |attempt| enter_attempt(txn, &attempt))
        }
    }
}

/// Puts a run on the world's boards, where it betters the player's own.
pub fn enter_run(txn: &mut Txn, run: &Run) -> Result<()> {
    if !run.is_ranked() {
        return Ok(());
    }
    for week in [None, Some(run.at.day().monday())] {
        let (board, score) = (Board::World(week), run.points.into());
        if txn.score_on(board, run.player)? < Some(score) {
            place_unless_banned(txn, Row { board, player: run.player, score, at: run.at })?;
        }
    }
    Ok(())
}

pub fn enter_attempt(txn: &mut Txn, attempt: &Attempt) -> Result<()> {
    txn.put(attempt)?;
    let Attempt { player, set, at, .. } = *attempt;
    place_unless_banned(txn, Row { board: Board::Set(set), player, score: attempt.score(), at })
}

/// Adds a row's score to what its player has on that board.
pub fn add_points(txn: &mut Txn, row: Row) -> Result<()> {
    let score = row.score.saturating_add(txn.score_on(row.board, row.player)?.unwrap_or(0));
    txn.place(Row { score, ..row })
}

fn count_hand(txn: &mut Txn, soloist: Option<Player>, outcome: &Outcome, new: bool) -> Result<()> {
    let level = rate(outcome.hand).map(|rating| rating.level as usize);
    for (solve, _) in paid(outcome) {
        txn.update_player(&solve.player, |record| {
            record.solved += 1;
            let Some(level) = level else { return };
            let time = millis(solve.time);
            if solve.well_timed && record.fastest_ms.is_none_or(|fastest| time < fastest) {
                record.fastest_ms = Some(time);
            }
            if soloist.is_some() {
                record.levels[level].played += u32::from(new);
                record.levels[level].add_solve(solve.time);
            }
        })?;
    }
    match (soloist, level, &outcome.fate) {
        (
            Some(player),
            Some(level),
            Fate::TimedOut | Fate::Skipped | Fate::LookedUp | Fate::StruckOut,
        ) => txn.update_player(&player, |record| record.levels[level].played += 1),
        _ => Ok(()),
    }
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

fn race(txn: &mut Txn, chat: ChatId, game: &Game) -> Result<()> {
    let winner = game.standings().first().map(|score| score.player.id);
    for score in &game.scores {
        txn.update_player(&score.player, |record| {
            record.join(chat);
            record.race_wins += u32::from(Some(record.id) == winner);
        })?;
    }
    Ok(())
}

fn score_for_group(txn: &mut Txn, chat: ChatId, outcome: &Outcome, now: Moment) -> Result<()> {
    for (solve, points) in paid(outcome) {
        for week in [None, Some(now.day().monday())] {
            let (board, player) = (Board::Group(chat, week), solve.player.id);
            add_points(txn, Row { board, player, score: points.0.into(), at: now })?;
        }
    }
    Ok(())
}

/// The solves that earned points, for players who have not erased their data since.
fn paid(outcome: &Outcome) -> impl Iterator<Item = (&Solve, Points)> {
    let solves = outcome.fate.solves().iter().filter(|solve| solve.player != Player::nobody());
    solves.filter_map(|solve| Some((solve, solve.points?)))
}

fn attempt(game: &Game, now: Moment) -> Option<Attempt> {
    let Mode::Set(set) = game.mode else { return None };
    Some(Attempt::new(game.dealer.id, set, &game.sheet, game.ended.is_some(), now))
}

fn place_unless_banned(txn: &mut Txn, row: Row) -> Result<()> {
    if row.board.is_worldwide() && txn.get::<Ban>(row.player)?.is_some() {
        return Ok(());
    }
    txn.place(row)
}
