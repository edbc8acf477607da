//! Finished solo runs.

use serde::{Deserialize, Serialize};

use super::record::Record;
use super::rules::RulesRecord;
use crate::game::{Game, Rules};
use crate::ids::{GameId, PlayerId};
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Shelf};
use crate::time::Moment;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub player: PlayerId,
    pub game: GameId,
    pub points: u32,
    pub hands: u32,
    pub at: Moment,
    rules: RulesRecord,
}

impl Run {
    pub fn of(game: &Game, at: Moment) -> Self {
        let (player, points, hands) = (game.dealer.id, game.points().0, game.round.number);
        Self { player, game: game.id, points, hands, at, rules: game.rules.into() }
    }

    pub fn is_ranked(&self) -> bool {
        Rules::from(self.rules).ranked && self.points > 0
    }
}

impl Record for Run {
    type Id = (PlayerId, GameId);
    const SHELF: Shelf = Shelf::Runs;

    fn id(&self) -> Self::Id {
        (self.player, self.game)
    }

    fn key((player, game): Self::Id) -> Key {
        Self::SHELF.key().id(player.0).number(game.0)
    }
}

impl Txn<'_> {
    pub fn runs_of(&self, player: PlayerId) -> Result<Vec<Run>> {
        self.all(&Shelf::Runs.key().id(player.0))
    }
}
