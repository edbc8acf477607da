//! Players whom the operator keeps off the world boards.

use serde::{Deserialize, Serialize};

use super::record::{Listed, Record};
use crate::ids::PlayerId;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ban {
    pub player: PlayerId,
}

impl Record for Ban {
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.player
    }

    fn key(player: PlayerId) -> Key {
        Self::keys().id(player.0)
    }

    /// Erasing must not lift a ban.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }
}
