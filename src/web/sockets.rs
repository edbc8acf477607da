//! The sockets that have signed in, and which of them makes room when there are too many.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::ids::PlayerId;

/// Of players who are in no class and have no seat.
const PER_ADDRESS: usize = 2000;

#[derive(Clone)]
pub struct Sockets {
    most: usize,
    open: Arc<Mutex<Open>>,
}

#[derive(Default)]
struct Open {
    /// By the number of each socket's arrival.
    by_address: HashMap<IpAddr, BTreeMap<u64, (PlayerId, CancellationToken)>>,
    count: usize,
    arrivals: u64,
}

/// Counts a socket for as long as it is held.
pub struct Permit {
    sockets: Sockets,
    address: IpAddr,
    arrival: u64,
    pub withdrawn: CancellationToken,
}

impl Sockets {
    pub fn new(most: usize) -> Self {
        Self { most, open: Arc::default() }
    }

    /// If that makes too many, some socket's permit is withdrawn, which may be this one.
    pub fn admit(
        &self,
        address: IpAddr,
        player: PlayerId,
        is_member: impl Fn(PlayerId) -> bool,
    ) -> Permit {
        let (mut open, withdrawn) = (self.open.lock(), CancellationToken::new());
        (open.count, open.arrivals) = (open.count + 1, open.arrivals + 1);
        let arrival = open.arrivals;
        let own = open.by_address.entry(address).or_default();
        own.insert(arrival, (player, withdrawn.clone()));
        let strangers = || own.values().filter(|(player, _)| !is_member(*player)).count();
        if own.len() > PER_ADDRESS && strangers() > PER_ADDRESS {
            open.evict(address, &is_member);
        } else if open.count > self.most {
            let fullest = open.by_address.iter().max_by_key(|(_, own)| own.len());
            let fullest = fullest.map_or(address, |(fullest, _)| *fullest);
            open.evict(fullest, &is_member);
        }
        Permit { sockets: self.clone(), address, arrival, withdrawn }
    }
}

impl Open {
    /// A stranger's goes before a member's, and then one of the player who has the most. Among
    /// equals, the oldest stranger gives way to a newcomer, but no member to a later one.
    fn evict(&mut self, address: IpAddr, is_member: impl Fn(PlayerId) -> bool) -> Option<()> {
        let own = self.by_address.get(&address)?;
        let mut counts = HashMap::<PlayerId, usize>::new();
        own.values().for_each(|(player, _)| *counts.entry(*player).or_default() += 1);
        let (arrival, _) = own.iter().max_by_key(|(arrival, (player, _))| {
            let (is_member, count) = (is_member(*player), counts[player]);
            (!is_member, count, (is_member && count == 1).then_some(**arrival), Reverse(**arrival))
        })?;
        self.remove(address, *arrival).map(|withdrawn| withdrawn.cancel())
    }

    fn remove(&mut self, address: IpAddr, arrival: u64) -> Option<CancellationToken> {
        let own = self.by_address.get_mut(&address)?;
        let (_, withdrawn) = own.remove(&arrival)?;
        if own.is_empty() {
            self.by_address.remove(&address);
        }
        self.count -= 1;
        Some(withdrawn)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.sockets.open.lock().remove(self.address, self.arrival);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strangers_make_room_first_then_second_tabs_and_never_a_member_who_was_there() {
        let sockets = Sockets::new(5);
        let is_member = |player: PlayerId| player.0 >= 10;
        let admit = |(address, player)| {
            sockets.admit([192, 0, 2, address].into(), PlayerId(player), is_member)
        };
        let mut permits = Vec::from([(2, 1), (1, 10), (1, 11), (1, 11), (1, 2)].map(admit));
        let mut withdrawn_for = |player| {
            permits.push(admit((1, player)));
            let index = permits.iter().position(|permit| permit.withdrawn.is_cancelled());
            permits.remove(index.unwrap()).arrival
        };
        assert_eq!([12, 13, 14].map(&mut withdrawn_for), [5, 3, 8]);
    }
}
