//! What runs and races put on the boards, and who is kept off them.

mod ranking;
mod records;

use std::mem::discriminant;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub use ranking::{MOST_PAGES, ROWS, Ranking, friends_and_report, leaders, named, rows_without};
pub use records::{Ban, Case, Played, Run, RushScore};

use crate::game::{Destination, Points};
use crate::host::{
    Action, ClosedHand, Feature, Handler, Job, Look, Parts, Replies, Serve, Told, View, read,
};
use crate::ids::{ChatId, Player, PlayerId, VenueId};
use crate::store::{Best, Board, DONE_AT_ONCE, Item, Kind, Record, Result, Row, Txn};
use crate::text::{Notice, Worded};
use crate::time::Moment;

/// However many cases a script opens, the operators hear only of the first few.
const CASES_TOLD: usize = 5;

pub struct Scores;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScoreTask {
    /// It is 1 for a winner.
    CountRace { group: ChatId },
}

impl ScoreTask {
    fn perform(&self, txn: &mut Txn, (player, number): Item) -> Result<()> {
        let Self::CountRace { group } = *self;
        txn.update_if_known(player, |record| record.count_race(group, number == 1))
    }
}

impl Feature for Scores {
    fn button(&self, fields: &[&str]) -> Option<Action> {
        (fields == ["case", "opened"]).then(|| CaseOpened.into())
    }

    fn records(&self) -> Vec<Kind> {
        vec![Kind::of::<Run>(), Kind::of::<Ban>(), Kind::of::<Case>()]
    }

    fn do_chore(&self, job: &mut Job, task: &Json, item: Item) -> Result<()> {
        ScoreTask::deserialize(task).map_or(Ok(()), |task| task.perform(job.txn, item))
    }

    fn hand_solved(&self, txn: &mut Txn, hand: &ClosedHand, _: &mut Parts) -> Result<()> {
        let (Destination::GroupBoard, VenueId::Group(chat)) = (hand.game.rules.results, hand.venue)
        else {
            return Ok(());
        };
        let solves =
            hand.outcome.end.solves().iter().filter(|solve| solve.player.id != Player::NOBODY);
        let mut paid = solves.filter_map(|solve| Some((solve.player.id, solve.points?)));
        paid.try_for_each(|(player, points)| txn.add_group_points(chat, player, points.0, hand.now))
    }

    fn game_ended(
        &self,
        Told { venue, game, txn, out, now, .. }: &mut Told,
        _: bool,
    ) -> Result<()> {
        match (game.rules.results, *venue) {
            (Destination::WorldBoard | Destination::RushBoard, _) => {
                let run = Run::of(game, *now);
                txn.put(&run)?;
                txn.update_player(&game.dealer, |record| {
                    let (best, points) = match run.rush {
                        Some(score) if score.solved() > 0 => (&mut record.best_rush, score.0),
                        None if run.is_ranked() => (&mut record.best, run.points),
                        _ => return,
                    };
                    if best.is_none_or(|best| points > best.points) {
                        *best = Some(Best { points, at: run.at });
                    }
                })?;
                if run.held {
                    open_case(txn, out, run.player, Some(Played::Run(*now)), *now)?;
                }
                enter_run(txn, &run)
            }
            (Destination::GroupBoard, VenueId::Group(group)) if !game.is_gathering() => {
                let (placings, is_won) = (game.placings(), game.is_won());
                // Whoever has scored has a record already.
                let unscored = placings.iter().filter(|one| one.points == Points::NONE);
                let mut unscored =
                    unscored.enumerate().filter(|(nth, one)| one.was_right || *nth < DONE_AT_ONCE);
                unscored.try_for_each(|(_, one)| txn.enrol(&one.player))?;
                let racers =
                    placings.iter().map(|one| (one.player.id, (is_won && one.place == 1).into()));
                txn.do_or_leave(ScoreTask::CountRace { group }, racers, ScoreTask::perform)
            }
            _ => Ok(()),
        }
    }

    fn erase_some(&self, job: &mut Job, player: PlayerId) -> Result<()> {
        job.txn.delete_some::<Run>(&Run::keys().id(player.0), |_| false)
    }
}

#[derive(Debug)]
struct CaseOpened;

impl Serve for CaseOpened {
    fn handler(self) -> Handler {
        read(|look| Ok(View::line(look.notice(&Notice::new("case-opened")), String::new())))
    }
}

/// Puts a run on the world's boards, where it betters the player's own.
pub fn enter_run(txn: &mut Txn, run: &Run) -> Result<()> {
    let rows = match run.rush {
        _ if run.held => return Ok(()),
        Some(score) if score.solved() > 0 => vec![(Board::of_rushes(run.player), score.0)],
        None if run.is_ranked() => {
            let weeks = [None, Some(run.at.day().monday())];
            weeks.map(|week| (Board::of_runs(run.player, week), run.points)).into()
        }
        _ => return Ok(()),
    };
    for (board, score) in rows {
        let score = score.into();
        if txn.score_on(board, run.player)? < Some(score) {
            place_unless_banned(txn, Row { board, player: run.player, score, at: run.at })?;
        }
    }
    Ok(())
}

pub fn place_unless_banned(txn: &mut Txn, row: Row) -> Result<()> {
    if row.board.is_worldwide() && txn.get::<Ban>(row.player)?.is_some() {
        return Ok(());
    }
    txn.place(row)
}

/// What a player is told of held play: `key`, unless there is no operator to release it.
pub fn held_notice(look: &Look, key: &'static str) -> Worded {
    let has_operators = !look.shared.config.operators.is_empty();
    look.notice(&Notice::new(if has_operators { key } else { "held-for-good" }))
}

/// Opens a case, or adds to the one that is open. For a banned player there is nothing to decide.
pub fn open_case(
    txn: &mut Txn,
    out: &mut Replies,
    player: PlayerId,
    held: Option<Played>,
    now: Moment,
) -> Result<()> {
    if txn.get::<Ban>(player)?.is_some() {
        return Ok(());
    }
    let open = txn.get::<Case>(player)?;
    if open.is_none() && txn.each::<Case>(&Case::keys()).nth(CASES_TOLD - 1).is_none() {
        out.then(|job| {
            let mut operators = job.shared.config.operators.iter();
            operators
                .try_for_each(|operator| job.owe(VenueId::Player(*operator), "case:opened".into()))
        });
    }
    let mut case = open.unwrap_or(Case { player, opened: now, held: Vec::new() });
    if let Some(held) = held {
        case.held.retain(|earlier| discriminant(earlier) != discriminant(&held));
        case.held.insert(0, held);
    }
    txn.put(&case)
}
