//! The parts of erasing a player that grow with their history, and so are done a step at a time.

use super::record::Listed;
use super::{Attempt, Lookup, Run, Set};
use crate::game::SetId;
use crate::ids::PlayerId;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::name_at;
use crate::time::Day;

impl Txn<'_> {
    /// Says whether none is left. It spares the attempts that [`Self::erase_player`] needs: those
    /// of duels, and today's daily.
    pub fn erase_history(&mut self, player: PlayerId, today: Day) -> Result<bool> {
        while !self.has_written_enough()
            && let Some(board) = self.first_board_of(player, |_| true)?
        {
            self.unplace(board, player)?;
        }
        let attempts = Attempt::keys().id(player.0);
        let is_spared = |key: &[u8]| {
            let set = name_at(key, attempts.as_ref().len());
            set.is_ok_and(|set| matches!(set, SetId::Duel(_)) || set == SetId::Daily(today))
        };
        for prefix in [&attempts, &Run::keys().id(player.0), &Lookup::keys().id(player.0)] {
            let keys = self.scan(prefix).map(|entry| entry.map(|(key, _)| key));
            let keys = keys
                .filter(|key| !key.as_ref().is_ok_and(|key| prefix == &attempts && is_spared(key)));
            let keys = keys.take(self.writes_left()).collect::<Result<Vec<_>>>()?;
            keys.into_iter().for_each(|key| self.erase(key));
        }
        while !self.has_written_enough() {
            let Some(set) = self.challenges_of(player).next().transpose()? else { break };
            Set::disown(self, set)?;
        }
        self.leave_circles(player)?;
        Ok(!self.has_written_enough())
    }
}
