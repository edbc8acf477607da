//! The operator's `/ban` and `/unban`.

use super::news::Notice;
use super::settle::{enter_attempt, enter_run};
use super::visit::Visit;
use crate::game::SetId;
use crate::ids::PlayerId;
use crate::store::{Attempt, Ban};

impl Visit<'_> {
    /// Operators have their powers in private only, where no group sees players' ids.
    pub fn is_operator(&self, player: PlayerId) -> bool {
        !self.in_group() && self.shared.operators.contains(&player)
    }

    pub fn ban(&mut self, player: PlayerId, banned: bool) {
        let today = SetId::Daily(self.now.day());
        self.record(move |txn| {
            if banned {
                txn.put(&Ban { player })?;
                let mut boards = txn.boards_of(player)?.into_iter().filter(|b| b.is_worldwide());
                return boards.try_for_each(|board| txn.unplace(board, player));
            }
            txn.delete::<Ban>(player);
            txn.runs_of(player)?.iter().try_for_each(|run| enter_run(txn, run))?;
            txn.get::<Attempt>((player, today))?.map_or(Ok(()), |daily| enter_attempt(txn, &daily))
        });
        self.notify(Notice::Banned(player, banned));
    }
}
