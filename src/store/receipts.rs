//! The latest commands from a player's screens that were done, so that none is done twice.

use super::key::Prefix;
use super::{Result, Txn};
use crate::ids::PlayerId;

/// More than a player's screens have unanswered at once.
const KEPT: usize = 16;

/// The id that the screen gave it, and the id of what it made.
type Receipt = (u64, Option<String>);

impl Txn<'_> {
    /// For one that was done: the id of what it made, if anything.
    pub fn receipt(&self, player: PlayerId, command: u64) -> Result<Option<Option<String>>> {
        Ok(self.receipts(player)?.into_iter().find(|(id, _)| *id == command).map(|(_, made)| made))
    }

    pub fn add_receipt(&mut self, player: PlayerId, receipt: Receipt) -> Result<()> {
        let mut all = self.receipts(player)?;
        all.truncate(KEPT - 1);
        all.insert(0, receipt);
        self.write(&Prefix::Receipts.key().id(player.0), serde_json::to_vec(&all)?);
        Ok(())
    }

    fn receipts(&self, player: PlayerId) -> Result<Vec<Receipt>> {
        let json = self.read(&Prefix::Receipts.key().id(player.0))?.unwrap_or_default();
        Ok(serde_json::from_slice(&json).unwrap_or_default())
    }
}
