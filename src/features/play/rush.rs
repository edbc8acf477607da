//! The end of a rush.

use serde::Serialize;

use crate::features::scores::held_notice;
use crate::features::scores::{Run, RushScore};
use crate::game::Game;
use crate::host::Look;
use crate::store::{Board, Result};
use crate::text::{Worded, Words, lines};

/// A rush's fields of a result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RushPart {
    rush: RushResult,
    /// Says why it is held off the board.
    held: Option<Worded>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RushResult {
    #[serde(skip)]
    solved: u32,
    /// The most that its player has solved in one.
    best: Option<u32>,
    is_new_best: bool,
    /// Of the personal best.
    rank: Option<u64>,
}

impl RushPart {
    pub fn of(look: &Look, game: &Game) -> Result<Self> {
        let (player, best) = (game.dealer.id, look.txn.player(&game.dealer)?.best_rush);
        let held = look.txn.get::<Run>((player, game.id))?.is_some_and(|run| run.held);
        let rush = RushResult {
            solved: game.solo_score().1,
            best: best.map(|best| RushScore(best.points).solved()),
            is_new_best: best
                .is_some_and(|best| Some(best.at) == game.ended.as_ref().map(|end| end.at)),
            rank: look.txn.place_on(Board::of_rushes(player), player)?.filter(|_| !held),
        };
        Ok(Self { rush, held: held.then(|| held_notice(look, "held-run")) })
    }

    pub fn in_chat(&self, words: Words) -> String {
        let RushResult { solved, best, is_new_best, rank } = self.rush;
        let key = if is_new_best { "run-new-best" } else { "run-best" };
        let rank = rank.filter(|_| !words.in_terminal());
        lines([
            words.with("rush-over", [("solved", solved.into())]),
            best.map(|best| words.with(key, [("best", best.into())])).unwrap_or_default(),
            rank.map(|rank| words.with("run-rank", [("rank", rank.into())])).unwrap_or_default(),
            self.held.as_ref().map(Worded::html).unwrap_or_default(),
        ])
    }
}
