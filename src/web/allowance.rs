//! What an address may store in a day. Each request is charged the bytes that the data grew by.
//!
//! Everyone at an address draws on one amount. Once that is spent, nothing new is begun there, but
//! for this: newcomers can still enter a class or a room, and whoever is in one is never refused. Such a
//! member has a reserve of their own, and past that waits for a turn. What is under way can always be
//! finished.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use dashmap::DashMap;
use tokio::time::Instant;

use crate::host::Stores;
use crate::ids::PlayerId;

pub(super) const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const SHARED: u64 = 32 << 20;
const FOR_ENTERING: u64 = 8 << 20;
/// A member's reserve is the shared amount over this.
const RESERVES_IN_SHARED: u64 = 256;
/// Past their reserves, all members together store a byte in this time: 340 MB a day.
pub const TIME_FOR_A_BYTE: Duration = Duration::from_micros(250);
/// Members are easily made, so those past this number have no reserve on their first day.
const NEW_MEMBERS: usize = 2000;
/// Of all members together. The day's new ones cannot take half of it.
const ALL_RESERVES: u64 = 512 << 20;
/// The answer that ends a room's game stores everybody's marks, which are not its player's doing.
const MOST_FOR_GOING_ON: i64 = 2 << 10;

#[derive(Clone, Copy)]
pub enum Purse {
    Shared,
    Entering,
    Reserve(PlayerId),
    /// It is paid for by waiting.
    Queue,
}

pub struct Allowances {
    shared: u64,
    days: DashMap<IpAddr, Spent>,
}

struct Spent {
    since: Instant,
    shared: u64,
    entering: u64,
    reserves: HashMap<PlayerId, u64>,
    all_reserves: u64,
}

impl Allowances {
    pub fn new() -> Self {
        let for_tests = std::env::var("MAKE24_TEST_BYTES_A_DAY").ok();
        let for_tests = for_tests.filter(|_| cfg!(debug_assertions)).and_then(|n| n.parse().ok());
        Self { shared: for_tests.unwrap_or(SHARED), days: DashMap::new() }
    }

    /// What a request is to be charged to; `None` if it is refused.
    pub fn purse(
        &self,
        address: IpAddr,
        member: Option<PlayerId>,
        stores: Stores,
    ) -> Option<Purse> {
        let Some(spent) = self.days.get(&address).filter(|spent| spent.shared >= self.shared)
        else {
            return Some(Purse::Shared);
        };
        let has_reserve = |member: &PlayerId| {
            spent.reserves.get(member) < Some(&self.reserve()) && spent.all_reserves < ALL_RESERVES
        };
        match stores {
            Stores::NothingNew => Some(member.map_or(Purse::Shared, Purse::Reserve)),
            Stores::Entry if spent.entering < FOR_ENTERING => Some(Purse::Entering),
            _ => {
                member.map(|one| if has_reserve(&one) { Purse::Reserve(one) } else { Purse::Queue })
            }
        }
    }

    fn reserve(&self) -> u64 {
        self.shared / RESERVES_IN_SHARED
    }

    /// What is deleted is given back.
    pub fn charge(&self, address: IpAddr, purse: Purse, stores: Stores, mut growth: i64) {
        if growth == 0 {
            return;
        }
        let mut spent = self.days.entry(address).or_insert_with(Spent::new);
        let amount = match purse {
            Purse::Queue => return,
            Purse::Shared => &mut spent.shared,
            Purse::Entering => &mut spent.entering,
            Purse::Reserve(member) => {
                if stores == Stores::NothingNew {
                    growth = growth.min(MOST_FOR_GOING_ON);
                }
                spent.all_reserves = spent.all_reserves.saturating_add_signed(growth);
                spent.reserves.entry(member).or_default()
            }
        };
        *amount = amount.saturating_add_signed(growth);
    }

    pub fn note_new_member(&self, address: IpAddr, member: PlayerId) {
        let mut spent = self.days.entry(address).or_insert_with(Spent::new);
        let spent_already = if spent.reserves.len() < NEW_MEMBERS { 0 } else { self.reserve() };
        spent.reserves.entry(member).or_insert(spent_already);
    }

    /// An address's day begins with the first thing that it stores.
    pub fn renew(&self) {
        self.days.retain(|_, spent| spent.since.elapsed() < DAY);
    }
}

impl Spent {
    fn new() -> Self {
        let (shared, entering, reserves, all_reserves) = Default::default();
        Self { since: Instant::now(), shared, entering, reserves, all_reserves }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCHOOL: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));
    const KIB: u64 = 1 << 10;

    const RESERVE: u64 = SHARED / RESERVES_IN_SHARED;

    /// How much is stored, a KiB at a time, before a request is refused or has to wait.
    fn spend(all: &Allowances, member: Option<i64>, stores: Stores) -> u64 {
        let purses = std::iter::from_fn(|| all.purse(SCHOOL, member.map(PlayerId), stores));
        purses
            .take_while(|purse| !matches!(purse, Purse::Queue))
            .map(|purse| all.charge(SCHOOL, purse, stores, KIB as i64))
            .count() as u64
            * KIB
    }

    #[tokio::test(start_paused = true)]
    async fn each_purse_is_bounded_and_full_again_after_a_day() {
        let all = Allowances::new();
        for _ in 0..2 {
            assert_eq!(spend(&all, None, Stores::Something), SHARED);
            assert_eq!(spend(&all, None, Stores::Entry), FOR_ENTERING);
            assert_eq!(spend(&all, Some(1), Stores::Something), RESERVE);
            assert_eq!(spend(&all, Some(2), Stores::Entry), RESERVE);
            assert!(all.purse(SCHOOL, Some(PlayerId(2)), Stores::NothingNew).is_some());
            tokio::time::sleep(DAY / 2).await;
            all.renew();
            assert_eq!(spend(&all, None, Stores::Something), 0);
            tokio::time::sleep(DAY / 2).await;
            all.renew();
        }
    }

    #[tokio::test]
    async fn members_made_in_bulk_get_no_reserve_and_take_none_from_an_old_one() {
        let all = Allowances::new();
        (1..=3000).for_each(|member| all.note_new_member(SCHOOL, PlayerId(member)));
        spend(&all, None, Stores::Something);
        let stored = (1..=3000).map(|member| spend(&all, Some(member), Stores::Something));
        assert_eq!(stored.sum::<u64>(), NEW_MEMBERS as u64 * RESERVE);
        assert_eq!(spend(&all, Some(0), Stores::Something), RESERVE);
        let old = (4000..9000).map(|member| spend(&all, Some(member), Stores::Something));
        assert_eq!(old.sum::<u64>(), ALL_RESERVES - (NEW_MEMBERS as u64 + 1) * RESERVE);
        let last = all.purse(SCHOOL, Some(PlayerId(9000)), Stores::Something);
        assert!(matches!(last, Some(Purse::Queue)));
    }
}
