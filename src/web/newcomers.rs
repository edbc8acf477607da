//! Guests who have yet to play or join anything. Nobody is refused a guest, since a school would
//! then be locked out by one pupil who asks for many. Instead an address keeps only its newest.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

use dashmap::{DashMap, DashSet};
use tokio::time::Instant;

use crate::ids::PlayerId;

const KEPT: usize = 1000;
/// After an address has made no guest for this long, its unused ones expire as all guests do.
const WATCHED: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Default)]
pub struct Newcomers {
    /// Oldest first, with when the last was made.
    made: DashMap<IpAddr, (VecDeque<PlayerId>, Instant)>,
    unused: DashSet<PlayerId>,
}

impl Newcomers {
    /// Returns the guests who are to be erased for this one.
    pub fn add(
        &self,
        address: IpAddr,
        guest: PlayerId,
        is_connected: impl Fn(PlayerId) -> bool,
    ) -> Vec<PlayerId> {
        self.unused.insert(guest);
        let now = Instant::now();
        let mut entry = self.made.entry(address).or_insert_with(|| (VecDeque::new(), now));
        let (made, last) = &mut *entry;
        made.push_back(guest);
        *last = now;
        let old = made.drain(..made.len().saturating_sub(KEPT));
        let (connected, gone): (Vec<_>, Vec<_>) =
            old.filter(|old| self.unused.contains(old)).partition(|old| is_connected(*old));
        connected.into_iter().for_each(|old| made.push_front(old));
        gone.into_iter().filter_map(|old| self.unused.remove(&old)).collect()
    }

    /// Says whether they were a newcomer until now.
    pub fn keep(&self, player: PlayerId) -> bool {
        self.unused.remove(&player).is_some()
    }

    pub fn forget_old(&self) {
        self.made.retain(|_, (made, last)| {
            let is_watched = last.elapsed() < WATCHED;
            made.iter().filter(|_| !is_watched).for_each(|old| _ = self.keep(*old));
            is_watched
        });
    }
}
