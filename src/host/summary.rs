//! A settled game's result. It is drawn from the store, so it can be drawn again after a crash.

use super::features::classes::{self, Review};
use super::features::coach::{self, DrillResult};
use super::features::duels::{self, DuelView};
use super::features::sets::{SetResult, set_result};
use crate::game::{
    Destination, Game, HandResults, HandSource, Mode, Outcome, Points, Rules, Score, SetId,
};
use crate::ids::{GameId, VenueId};
use crate::puzzle::{Level, Technique};
use crate::store::{Alarm, Board, Result, Run, Txn};
use crate::time::Moment;

const LITTLE: Points = Points(20);

#[derive(Clone, Debug)]
pub struct Summary {
    pub game: GameId,
    pub mode: Mode,
    pub rules: Rules,
    pub outcome: Option<Outcome>,
    /// The level that another game like it would hold.
    pub level: Option<Level>,
    pub result: GameResult,
    /// Each hand, of a game that was begun on a screen.
    pub review: HandResults,
    /// A drill that has come back for the player.
    pub drill_due: Option<Technique>,
    /// It is the daily five, and the player has never had a reminder of them.
    pub offers_reminder: bool,
}

/// One for each [`Destination`].
#[derive(Clone, Debug)]
pub enum GameResult {
    Run(RunResult),
    Standings(Vec<Score>),
    Set(SetResult),
    Duel(Box<DuelView>),
    Drill(DrillResult),
    Work(Box<Review>),
    Unranked { points: Points, solved: u32, to_review: usize },
}

#[derive(Clone, Copy, Debug)]
pub struct RunResult {
    pub points: Points,
    pub solved: u32,
    pub ranked: bool,
    /// It was too fast for a person, and is off the boards.
    pub held: bool,
    pub best: Option<Points>,
    pub is_new_best: bool,
    /// Of the personal best.
    pub rank: Option<u64>,
    /// It was lost with next to no score, by one who has never done better.
    pub offers_practice: bool,
}

/// An `operator` sees players' ids.
pub fn of(txn: &Txn, game: &Game, operator: bool, now: Moment) -> Result<Summary> {
    let (points, solved) = game.solo_score();
    let result = match game.rules.results {
        Destination::WorldBoard => {
            let best = txn.player(&game.dealer)?.best;
            let ended = game.ended.as_ref().map(|ending| ending.at);
            let held = txn.get::<Run>((game.dealer.id, game.id))?.is_some_and(|run| run.held);
            let rank = txn.rank_on(Board::of_runs(game.dealer.id, None), game.dealer.id)?;
            GameResult::Run(RunResult {
                points,
                solved,
                ranked: game.options.ranked,
                held,
                best: best.map(|best| Points(best.points)),
                is_new_best: best
                    .is_some_and(|best| Some(best.at) == ended && best.points == points.0),
                rank: rank.filter(|_| !held),
                offers_practice: game.lives_left().is_some_and(|lives| lives.left == 0)
                    && points.0.max(best.map_or(0, |best| best.points)) <= LITTLE.0,
            })
        }
        Destination::GroupBoard | Destination::Room => {
            GameResult::Standings(game.players.standings())
        }
        Destination::Set(SetId::Duel(id)) => {
            GameResult::Duel(Box::new(duels::result(txn, id, game.dealer.id, now)?))
        }
        Destination::Set(SetId::Work(class, work)) => {
            match classes::result(txn, class, work, game.dealer.id, now)? {
                Some(review) => GameResult::Work(Box::new(review)),
                None => GameResult::Unranked { points, solved, to_review: 0 },
            }
        }
        Destination::Set(set) => {
            GameResult::Set(set_result(txn, set, game.dealer.id, operator, now)?)
        }
        Destination::Drill(technique) => {
            GameResult::Drill(coach::drill_result(txn, game, technique, now.day())?)
        }
        Destination::Nowhere => {
            let to_review = match &game.source {
                HandSource::Adaptive(_, level) => level.missed.len(),
                _ => 0,
            };
            GameResult::Unranked { points, solved, to_review }
        }
    };
    let held = classes::held_hands(txn, game.dealer.id, now)?;
    let outcome = game.ended.as_ref().and_then(|ending| ending.outcome.clone());
    let review = if game.options.review { game.hands.clone() } else { HandResults::default() };
    Ok(Summary {
        game: game.id,
        mode: game.mode,
        rules: game.rules,
        outcome: outcome.map(|last| Outcome {
            is_held: game.rules.is_solo() && held.contains(&last.hand),
            ..last
        }),
        level: game.options.level.filter(|_| game.options.level_asked),
        result,
        offers_reminder: matches!(game.mode, Mode::Set(SetId::Daily(_)))
            && txn.get::<Alarm>(VenueId::Player(game.dealer.id))?.is_none(),
        drill_due: coach::reminder(txn, game, now.day())?,
        review: review.holding_back(&held),
    })
}
