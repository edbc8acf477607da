//! The hands of the latest duels, which are not dealt again so soon.

use serde::{Deserialize, Serialize};

use super::cards::Hands;
use super::record::{Listed, Record};
use crate::ids::PlayerId;
use crate::puzzle::Hand;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeenHands {
    /// Nobody's are those that were dealt last, to whomever.
    player: PlayerId,
    /// The newest first.
    hands: Hands,
}

impl SeenHands {
    pub fn hands(&self) -> &[Hand] {
        &self.hands.0
    }

    /// Keeps the newest `most`.
    pub fn add(&mut self, hands: impl IntoIterator<Item = Hand>, most: usize) {
        self.hands.0.splice(..0, hands);
        self.hands.0.truncate(most);
    }
}

impl Record for SeenHands {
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
    pub fn seen_hands(&self, player: PlayerId) -> Result<SeenHands> {
        Ok(self.get(player)?.unwrap_or(SeenHands { player, hands: Hands::default() }))
    }
}
