//! What all jobs have in common.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use dashmap::DashMap;
use tokio::runtime::Handle;

use super::features::challenges::Spreadsheets;
use super::outages::Outages;
use super::timers::Overdue;
use super::venue::Venue;
use crate::game::Standard;
use crate::ids::{GameId, PlayerId, VenueId};
use crate::store::Store;
use crate::time::Moment;

pub struct Shared {
    pub venues: DashMap<VenueId, Box<Venue>>,
    pub standard: Standard,
    pub overdue: Overdue,
    pub outages: Outages,
    pub spreadsheets: Arc<Spreadsheets>,
    operators: Vec<PlayerId>,
    next_game: AtomicU64,
}

impl Shared {
    pub fn new(store: Arc<Store>, standard: Standard, operators: Vec<PlayerId>) -> Self {
        Self {
            venues: DashMap::new(),
            standard,
            overdue: Overdue::on(Handle::current()),
            outages: Outages::default(),
            spreadsheets: Arc::new(Spreadsheets::new(store)),
            operators,
            // Counting on from the microsecond of the start, no id is used again after a restart.
            next_game: AtomicU64::new(Moment::now().0 * 1000),
        }
    }

    /// Operators have their powers in private only, where no group sees players' ids.
    pub fn is_operator(&self, venue: VenueId) -> bool {
        matches!(venue, VenueId::Player(player) if self.operators.contains(&player))
    }

    pub fn new_game_id(&self) -> GameId {
        GameId(self.next_game.fetch_add(1, Ordering::Relaxed))
    }
}
