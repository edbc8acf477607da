//! Hands that players have had solved for them, which earn them nothing for a while.

use std::time::Duration;

use dashmap::DashMap;

use crate::ids::PlayerId;
use crate::puzzle::Hand;
use crate::time::Moment;

const REMEMBERED: Duration = Duration::from_secs(10 * 60);

#[derive(Default)]
pub struct Lookups(DashMap<(PlayerId, Hand), Moment>);

impl Lookups {
    pub fn note(&self, lookup: (PlayerId, Hand), at: Moment) {
        self.0.insert(lookup, at);
    }

    pub fn holds(&self, player: PlayerId, hand: Hand, now: Moment) -> bool {
        self.0.get(&(player, hand)).is_some_and(|at| now.since(*at) < REMEMBERED)
    }

    /// Forgets those that no longer count, and returns them.
    pub fn expire(&self, now: Moment) -> Vec<(PlayerId, Hand)> {
        let mut expired = Vec::new();
        self.0.retain(|lookup, at| {
            let counts = now.since(*at) < REMEMBERED;
            expired.extend((!counts).then_some(*lookup));
            counts
        });
        expired
    }
}
