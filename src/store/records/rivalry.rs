//! The running score between two players, in the duels that are not rated.

use serde::{Deserialize, Serialize};

use super::record::{Listed, Record};
use crate::ids::PlayerId;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;

/// One player's half. The other has one too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    player: PlayerId,
    other: PlayerId,
    pub wins: u32,
}

impl Record for Rivalry {
    type Id = (PlayerId, PlayerId);

    fn id(&self) -> Self::Id {
        (self.player, self.other)
    }

    fn key((player, other): Self::Id) -> Key {
        Self::keys().id(player.0).id(other.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        let own = Self::keys().id(player.0);
        for rivalry in txn.all::<Self>(&own)? {
            txn.erase_all(&Self::key((rivalry.other, player)))?;
        }
        txn.erase_all(&own)
    }
}

impl Txn<'_> {
    /// A blank one if they have never met.
    pub fn rivalry(&self, player: PlayerId, other: PlayerId) -> Result<Rivalry> {
        Ok(self.get((player, other))?.unwrap_or(Rivalry { player, other, wins: 0 }))
    }
}
