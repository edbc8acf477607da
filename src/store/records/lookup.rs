//! Hands that players have had solved for them.

use serde::{Deserialize, Serialize};

use super::cards::Ranks;
use super::record::Record;
use crate::ids::PlayerId;
use crate::puzzle::Hand;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Shelf};
use crate::time::Moment;

/// It is kept for minutes only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lookup {
    player: PlayerId,
    hand: Ranks,
    pub at: Moment,
}

impl Lookup {
    pub fn new(player: PlayerId, hand: Hand, at: Moment) -> Self {
        Self { player, hand: Ranks(hand), at }
    }
}

impl Record for Lookup {
    type Id = (PlayerId, Hand);
    const SHELF: Shelf = Shelf::Lookups;

    fn id(&self) -> Self::Id {
        (self.player, self.hand.0)
    }

    fn key((player, hand): Self::Id) -> Key {
        Self::SHELF.key().id(player.0).name(Ranks(hand))
    }
}

impl Txn<'_> {
    pub fn lookups(&self) -> Result<Vec<Lookup>> {
        self.all(&Shelf::Lookups.key())
    }
}
