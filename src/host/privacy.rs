//! `/privacy`: going nameless, and erasing.

use super::news::{Notice, Page};
use super::visit::Visit;
use crate::game::SetId;
use crate::ids::{Player, PlayerId};
use crate::store::{Attempt, Chat, ErasedDaily};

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
        self.speaker = self.chat.language();
        *self.chat = Chat { replays: std::mem::take(&mut self.chat.replays), ..Chat::default() };
        self.erased = Some(player);
        let today = self.now.day();
        self.turn_to(move |txn| {
            if txn.get::<Attempt>((player, SetId::Daily(today)))?.is_some() {
                txn.put(&ErasedDaily::of(player, today))?;
            }
            txn.erase_player(player).map(|()| Page::Erased)
        });
    }

    /// Takes an erased player out of this chat's games.
    pub fn forget(&mut self, player: PlayerId) {
        for game in self.chat.games_mut() {
            self.changed |= game.forget(player);
        }
        for (_, game) in &mut self.chat.owed {
            self.changed |= game.forget(player);
        }
    }
}
