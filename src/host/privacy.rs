//! `/privacy`, and the operator's `/ban`.

use std::sync::Arc;

use super::news::{Notice, Page};
use super::settle::{enter_attempt, enter_run};
use super::visit::Visit;
use crate::game::SetId;
use crate::ids::{Player, PlayerId};
use crate::store::{Attempt, Ban, Chat};

/// How long the button that confirms an erasure works.
const CONFIRM_SECONDS: i64 = 10 * 60;

impl Visit<'_> {
    pub fn privacy(&mut self, player: Player) {
        self.turn_to(move |txn| {
            Ok(Page::Privacy { player: player.id, nameless: txn.player(&player)?.nameless })
        });
    }

    pub fn go_nameless(&mut self, player: Player, nameless: bool) {
        let owner = player.clone();
        self.record(move |txn| txn.update_player(&owner, |record| record.nameless = nameless));
        self.privacy(player);
    }

    pub fn ask_to_erase(&mut self) {
        let asked = self.now.second();
        self.turn_to(move |_| Ok(Page::ConfirmErase { asked }));
    }

    pub fn erase(&mut self, player: PlayerId, asked: i64) {
        if !(0..=CONFIRM_SECONDS).contains(&self.now.second().saturating_sub(asked)) {
            return self.notify(Notice::Expired);
        }
        self.speaker = self.chat.settings.language.or(self.chat.language);
        *self.chat = Chat { replays: std::mem::take(&mut self.chat.replays), ..Chat::default() };
        self.erased = Some(player);
        let (erased_dailies, today) = (Arc::clone(&self.shared.erased_dailies), self.now.day());
        self.turn_to(move |txn| {
            if txn.get::<Attempt>((player, SetId::Daily(today)))?.is_some() {
                erased_dailies.insert((player, today));
            }
            txn.erase_player(player).map(|()| Page::Erased)
        });
    }

    /// Takes an erased player out of this chat's games.
    pub fn forget(&mut self, player: PlayerId) {
        let playing = self.chat.tables.iter_mut().filter_map(|table| table.game.as_mut());
        for game in playing.chain(self.chat.owed.iter_mut().map(|(_, game)| game)) {
            self.changed |= game.forget(player);
        }
    }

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
