//! Finished solo runs.

use serde::{Deserialize, Serialize};

use super::options::OptionsRecord;
use super::record::{Listed, Record, is_default};
use super::speed::SpeedRecord;
use crate::game::{Game, Options, Speed};
use crate::ids::{GameId, PlayerId};
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;
use crate::time::Moment;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub player: PlayerId,
    pub game: GameId,
    pub points: u32,
    pub hands: u32,
    pub at: Moment,
    rules: OptionsRecord,
    /// It was too fast for a person, and enters no board until an operator releases it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    speed: SpeedRecord,
}

impl Run {
    pub fn of(game: &Game, at: Moment) -> Self {
        let (player, points, hands) = (game.dealer.id, game.solo_score().0.0, game.round.number);
        let (held, speed) = (game.is_too_fast(), game.speed.clone().into());
        Self { player, game: game.id, points, hands, at, rules: game.options.into(), held, speed }
    }

    pub fn speed(&self) -> Speed {
        self.speed.clone().into()
    }

    pub fn is_ranked(&self) -> bool {
        Options::from(self.rules).ranked && self.points > 0
    }
}

impl Record for Run {
    type Id = (PlayerId, GameId);

    fn id(&self) -> Self::Id {
        (self.player, self.game)
    }

    fn key((player, game): Self::Id) -> Key {
        Self::keys().id(player.0).number(game.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Self::keys().id(player.0))
    }
}

impl Txn<'_> {
    pub fn runs_of(&self, player: PlayerId) -> Result<Vec<Run>> {
        self.all(&Run::keys().id(player.0))
    }
}
