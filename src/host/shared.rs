//! What all chats have in common.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use dashmap::{DashMap, DashSet};

use super::clock::Overdue;
use super::lookups::Lookups;
use super::outages::Outages;
use crate::game::Standard;
use crate::ids::{ChallengeId, GameId, PlayerId};
use crate::store::Store;
use crate::time::Moment;

pub struct Shared {
    pub store: Arc<Store>,
    pub standard: Standard,
    pub operators: Vec<PlayerId>,
    pub lookups: Lookups,
    pub overdue: Overdue,
    pub outages: Outages,
    /// The names that players' records were lately brought up to date with.
    pub names: DashMap<PlayerId, Arc<str>>,
    /// The challenges whose spreadsheets are being written.
    pub spreadsheets: Arc<DashSet<ChallengeId>>,
    next_game: AtomicU64,
}

impl Shared {
    pub fn new(store: Arc<Store>, standard: Standard, operators: Vec<PlayerId>) -> Self {
        // Counting on from the microsecond of the start, no id is used again after a restart.
        let next_game = AtomicU64::new(Moment::now().0 * 1000);
        Self {
            store,
            standard,
            operators,
            lookups: Lookups::default(),
            overdue: Overdue::default(),
            outages: Outages::default(),
            names: DashMap::new(),
            spreadsheets: Arc::default(),
            next_game,
        }
    }

    pub fn new_game_id(&self) -> GameId {
        GameId(self.next_game.fetch_add(1, Ordering::Relaxed))
    }
}
