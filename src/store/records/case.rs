//! Players whose play waits for an operator's decision.

use serde::{Deserialize, Serialize};

use super::record::{Listed, Record};
use crate::ids::PlayerId;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;
use crate::time::{Day, Moment};

/// One of a player's results on the public boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Played {
    /// The one that ended then.
    Run(Moment),
    Daily(Day),
    /// Their rated duels as a whole.
    Rating,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub player: PlayerId,
    /// Earlier reports have been decided.
    pub opened: Moment,
    /// The latest of each kind that was held, newest first.
    pub held: Vec<Played>,
}

impl Record for Case {
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.player
    }

    fn key(player: PlayerId) -> Key {
        Self::keys().id(player.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Self::key(player))
    }
}

impl Txn<'_> {
    pub fn cases(&self) -> impl Iterator<Item = Result<Case>> {
        self.each(&Case::keys())
    }
}
