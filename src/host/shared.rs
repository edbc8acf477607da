//! What all chats have in common.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use dashmap::DashSet;

use super::clock::Overdue;
use super::lookups::Lookups;
use crate::game::Standard;
use crate::ids::{GameId, PlayerId};
use crate::time::{Day, Moment};

pub struct Shared {
    pub standard: Standard,
    pub operators: Vec<PlayerId>,
    pub lookups: Lookups,
    pub overdue: Overdue,
    /// Who has erased a go at a day's set, and gets no second one. Never stored.
    pub erased_dailies: Arc<DashSet<(PlayerId, Day)>>,
    next_game: AtomicU64,
}

impl Shared {
    pub fn new(standard: Standard, operators: Vec<PlayerId>) -> Self {
        // Counting on from the microsecond of the start, no id is used again after a restart.
        let next_game = AtomicU64::new(Moment::now().0 * 1000);
        Self {
            standard,
            operators,
            lookups: Lookups::default(),
            overdue: Overdue::default(),
            erased_dailies: Arc::default(),
            next_game,
        }
    }

    pub fn new_game_id(&self) -> GameId {
        GameId(self.next_game.fetch_add(1, Ordering::Relaxed))
    }
}
