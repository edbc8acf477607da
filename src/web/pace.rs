//! An opponent's time on the open hand tells how hard it is. So it is kept from a player until
//! they have had the hand for as long, which is also when a live opponent would be seen to finish.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::task::{self, AbortHandle};

use super::outbound::Frame;
use super::{Table, present};
use crate::game::HandView;
use crate::ids::PlayerId;
use crate::text::Words;

/// A player has at most one frame waiting.
#[derive(Default)]
pub struct HeldBack(DashMap<PlayerId, AbortHandle>);

/// Takes out of the view what has come too early, and sends it when it is due.
pub fn hold_back(table: &Arc<Table>, player: PlayerId, words: Words, view: &mut HandView) {
    table.held_back.0.remove(&player).inspect(|(_, outdated)| outdated.abort());
    let taken = view.time.map(|(left, all)| all.saturating_sub(left)).unwrap_or_default();
    let time = view.opponent.as_ref().and_then(|opponent| opponent.this_hand).map(|pace| pace.time);
    let Some(wait) = time.and_then(|time| time.checked_sub(taken)) else { return };
    let due = present::opponent(words, view);
    view.opponent.iter_mut().for_each(|opponent| opponent.this_hand = None);

    let sender = Arc::clone(table);
    let timer = tokio::spawn(async move {
        tokio::time::sleep(wait).await;
        sender.held_back.0.remove_if(&player, |_, timer| timer.id() == task::id());
        due.inspect(|due| sender.hub.send(player, None, &Frame::from(due)));
    });
    table.held_back.0.insert(player, timer.abort_handle());
}
