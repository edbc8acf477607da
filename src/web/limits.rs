//! What no player and no address may have too much of. A school is one address, so an address may
//! have a great deal.

use std::convert::Infallible;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use dashmap::DashMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;
use tokio::time::Instant;

use crate::ids::PlayerId;
use crate::pasted;

/// HTTP connections that are not yet sockets. A browser opens six.
pub const CONNECTIONS: usize = 4096;
pub const LARGEST_FRAME: usize = 4 << 10;
/// For a frame with a pasted list: the longest that is read, were each byte of it escaped.
pub const LARGEST_PASTE: usize = 2 * pasted::MOST_BYTES + 2 * LARGEST_FRAME;
const SOCKETS: u64 = 20_000;
const SOCKETS_PER_ADDRESS: u32 = 2000;
const WRITES_IN_A_ROW: usize = 4;
const MINUTE: Duration = Duration::from_secs(60);

pub struct Limits {
    most_sockets: u64,
    writing: Semaphore,
    sockets: Arc<Sockets>,
    new_guests: DefaultKeyedRateLimiter<IpAddr>,
    wrong_codes: Pair,
    /// Those who have tried too many codes, and until when they may try none.
    guessers: DashMap<PlayerId, Instant>,
    pub new_rooms: Pair,
    pub new_duels: Pair,
    pub new_classes: Pair,
    /// A page of a class may take reading all its marks.
    pub class_requests: Pair,
    pub files: Pair,
}

/// One limit for each player, and a wider one for each address, since guests are easily made.
pub struct Pair {
    by_player: DefaultKeyedRateLimiter<PlayerId>,
    by_address: DefaultKeyedRateLimiter<IpAddr>,
}

#[derive(Default)]
struct Sockets {
    all: AtomicU64,
    by_address: DashMap<IpAddr, u32>,
}

/// Counts a socket for as long as it is held.
pub struct SocketPermit(Arc<Sockets>, IpAddr);

impl Limits {
    pub fn new() -> Self {
        // Each socket is a file. A fifth of them are left to the store and to other connections.
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(1024);
        Self {
            most_sockets: SOCKETS.min(files / 5 * 4),
            sockets: Arc::default(),
            writing: Semaphore::new(WRITES_IN_A_ROW),
            new_guests: RateLimiter::keyed(per_minute(20, 1000)),
            wrong_codes: Pair::new(per_minute(2, 10), per_minute(60, 1000)),
            guessers: DashMap::new(),
            new_rooms: Pair::new(per_minute(1, 10), per_minute(5, 200)),
            new_duels: Pair::new(per_minute(2, 10), per_minute(200, 1000)),
            new_classes: Pair::new(per_minute(1, 20), per_minute(5, 200)),
            class_requests: Pair::new(per_minute(120, 300), per_minute(6000, 10_000)),
            files: Pair::new(per_minute(6, 5), per_minute(30, 60)),
        }
    }

    /// Lets a few sockets write, then whatever else is ready, then the next few. So a broadcast does
    /// not hold up the chat, which shares the thread.
    pub async fn turn_to_write(&self) {
        let _turn = self.writing.acquire().await;
        tokio::task::yield_now().await;
    }

    /// For one socket.
    pub fn frames() -> DefaultDirectRateLimiter {
        RateLimiter::direct(per_minute(20 * 60, 40))
    }

    pub fn admit_socket(&self, address: IpAddr) -> Option<SocketPermit> {
        let all = self.sockets.all.fetch_add(1, Ordering::Relaxed);
        let own =
            *self.sockets.by_address.entry(address).and_modify(|count| *count += 1).or_insert(1);
        let permit = SocketPermit(Arc::clone(&self.sockets), address);
        (all < self.most_sockets && own <= SOCKETS_PER_ADDRESS).then_some(permit)
    }

    pub fn admit_guest(&self, address: IpAddr) -> bool {
        self.new_guests.check_key(&address).is_ok()
    }

    /// Only the one who guesses is shut out, and never the others at their address.
    pub fn note_wrong_code(&self, player: PlayerId, address: IpAddr) {
        if !self.wrong_codes.admit(player, address) {
            self.guessers.insert(player, Instant::now() + MINUTE);
        }
    }

    pub fn may_try_a_code(&self, player: PlayerId) -> bool {
        self.guessers.get(&player).is_none_or(|until| *until <= Instant::now())
    }

    /// Forgets those who have not come near a limit lately.
    pub async fn keep_small(&self) -> Infallible {
        loop {
            tokio::time::sleep(MINUTE).await;
            self.new_guests.retain_recent();
            self.guessers.retain(|_, until| *until > Instant::now());
            let Self {
                wrong_codes, new_rooms, new_duels, new_classes, class_requests, files, ..
            } = self;
            for pair in [wrong_codes, new_rooms, new_duels, new_classes, class_requests, files] {
                pair.by_player.retain_recent();
                pair.by_address.retain_recent();
            }
        }
    }
}

impl Pair {
    fn new(player: Quota, address: Quota) -> Self {
        Self { by_player: RateLimiter::keyed(player), by_address: RateLimiter::keyed(address) }
    }

    pub fn admit(&self, player: PlayerId, address: IpAddr) -> bool {
        self.by_player.check_key(&player).is_ok() && self.by_address.check_key(&address).is_ok()
    }
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        self.0.all.fetch_sub(1, Ordering::Relaxed);
        self.0.by_address.remove_if_mut(&self.1, |_, count| {
            *count -= 1;
            *count == 0
        });
    }
}

fn per_minute(count: u32, burst: u32) -> Quota {
    let at_least_one = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
    Quota::per_minute(at_least_one(count)).allow_burst(at_least_one(burst))
}
