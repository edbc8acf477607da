//! Erasing a player.

use super::Job;
use crate::features::ALL;
use crate::ids::{PlayerId, VenueId};
use crate::store::{Lookup, Record, Result};

impl Job<'_, '_> {
    /// Does one step of it, and says whether that was the last.
    pub fn erase_step(&mut self, player: PlayerId) -> Result<bool> {
        while !self.txn.has_written_enough()
            && let Some(board) = self.txn.first_board_of(player, |_| true)?
        {
            self.txn.unplace(board, player)?;
        }
        self.txn.delete_some::<Lookup>(&Lookup::keys().id(player.0), |_| false)?;
        ALL.iter().try_for_each(|feature| feature.erase_some(self, player))?;
        if self.txn.has_written_enough() {
            return Ok(false);
        }

        let home = VenueId::Player(player);
        let mut old = self.venue(home)?.take()?;
        // The message that asked for it may come again.
        self.venue(home)?.state.replays = std::mem::take(&mut old.state.replays);
        self.venue(home)?.forget_changes()?;
        self.shared.venues.remove_if(&home, |_, _| player.is_guest());
        let groups =
            self.shared.venues.iter().filter(|venue| venue.id.is_group() && venue.is_live());
        for group in groups.map(|venue| venue.id).collect::<Vec<_>>() {
            self.enter(group, |games| {
                games.venue.games.iter_mut().for_each(|stored| stored.game.forget(player));
                Ok(())
            })?;
        }
        ALL.iter().try_for_each(|feature| feature.player_leaves(self, player))?;
        self.txn.erase_player(player).map(|()| true)
    }
}
