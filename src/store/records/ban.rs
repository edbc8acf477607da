//! Players whom the operator keeps off the world boards.

use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::ids::PlayerId;
use crate::store::key::{Key, Shelf};

/// Erasing leaves it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ban {
    pub player: PlayerId,
}

impl Record for Ban {
    type Id = PlayerId;
    const SHELF: Shelf = Shelf::Bans;

    fn id(&self) -> PlayerId {
        self.player
    }

    fn key(player: PlayerId) -> Key {
        Self::SHELF.key().id(player.0)
    }
}
