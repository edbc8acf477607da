//! Room for so many connections. A newcomer is never turned away or kept waiting: the address that
//! holds the most loses the one that it has used least lately.

use std::collections::{BTreeMap, HashMap};
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

#[derive(Clone)]
pub struct Slots {
    most: usize,
    held: Arc<Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    /// By the number of each slot's last use.
    by_address: HashMap<IpAddr, BTreeMap<u64, CancellationToken>>,
    count: usize,
    uses: u64,
}

/// Dropping it makes room.
pub struct Slot {
    slots: Slots,
    address: IpAddr,
    last_use: AtomicU64,
    lost: CancellationToken,
}

impl Slots {
    pub fn new(most: usize) -> Self {
        Self { most, held: Arc::default() }
    }

    pub fn take(&self, address: IpAddr) -> Slot {
        let (mut held, lost) = (self.held.lock(), CancellationToken::new());
        if held.count >= self.most {
            held.evict();
        }
        let last_use = held.add(address, lost.clone()).into();
        Slot { slots: self.clone(), address, last_use, lost }
    }
}

impl Held {
    fn add(&mut self, address: IpAddr, lost: CancellationToken) -> u64 {
        (self.count, self.uses) = (self.count + 1, self.uses + 1);
        self.by_address.entry(address).or_default().insert(self.uses, lost);
        self.uses
    }

    fn remove(&mut self, address: IpAddr, last_use: u64) -> Option<CancellationToken> {
        let own = self.by_address.get_mut(&address)?;
        let lost = own.remove(&last_use)?;
        if own.is_empty() {
            self.by_address.remove(&address);
        }
        self.count -= 1;
        Some(lost)
    }

    fn evict(&mut self) -> Option<()> {
        let (address, own) = self.by_address.iter().max_by_key(|(_, own)| own.len())?;
        let (address, oldest) = (*address, *own.keys().next()?);
        self.remove(address, oldest).map(|lost| lost.cancel())
    }
}

impl Slot {
    pub fn note_use(&self) {
        let mut held = self.slots.held.lock();
        if let Some(lost) = held.remove(self.address, self.last_use.load(Ordering::Relaxed)) {
            self.last_use.store(held.add(self.address, lost), Ordering::Relaxed);
        }
    }

    /// `None` if the slot is lost before `work` ends.
    pub async fn run<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        self.lost.run_until_cancelled(work).await
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.slots.held.lock().remove(self.address, *self.last_use.get_mut());
    }
}

/// What counts as one address: with IPv6, one subscriber has a whole /64.
pub fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_that_holds_the_most_loses_the_slot_that_it_used_least_lately() {
        let slots = Slots::new(3);
        let take = |address: u8| slots.take([192, 0, 2, address].into());
        let [modest, first, second] = [1, 2, 2].map(take);
        first.note_use();
        let newcomer = take(3);
        let lost = [&modest, &first, &second, &newcomer].map(|slot| slot.lost.is_cancelled());
        assert_eq!(lost, [false, false, true, false]);

        drop((second, newcomer));
        let _third = take(2);
        assert!(!modest.lost.is_cancelled() && !first.lost.is_cancelled());
    }
}
