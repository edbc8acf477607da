//! `/solve`.

use super::news::{Notice, Page};
use super::visit::Visit;
use crate::ids::PlayerId;
use crate::puzzle::Hand;
use crate::store::Lookup;

impl Visit<'_> {
    pub fn look_up(&mut self, player: PlayerId, hand: Hand) {
        if self.is_live(hand) {
            return self.notify(Notice::LiveHand);
        }
        let lookup = Lookup::new(player, hand, self.now);
        self.shared.lookups.note((player, hand), self.now);
        self.record(move |txn| txn.put(&lookup));
        self.post(Page::Solutions(hand));
    }

    pub fn explain_last(&mut self) {
        match self.last_hand() {
            Some(last) if self.is_live(last.hand) => self.notify(Notice::LiveHand),
            Some(last) => self.post(Page::Explanation(last.hand)),
            None => self.notify(Notice::NothingToExplain),
        }
    }

    /// Whether the hand is in play in any topic, or in a set that was put aside.
    fn is_live(&self, hand: Hand) -> bool {
        let playing = self.chat.games().map(|(_, game)| game);
        playing.chain(&self.chat.parked).any(|game| game.live_hand() == Some(hand))
    }
}
