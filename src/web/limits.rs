//! What no player and no address may have too much of.
//!
//! A school is one address, and guests are easily made, so no count that an address shares may
//! refuse anybody: one pupil could use it up. An address is slowed, or its oldest make room.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use dashmap::DashMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::allowance::Allowances;
use super::newcomers::Newcomers;
use super::sockets::Sockets;
use super::turns::{Lane, Turns};
use crate::host::Rate;
use crate::ids::PlayerId;
use crate::pasted;
use crate::slots::Slots;

/// HTTP connections, of which a browser opens six; and again sockets that are not signed in.
const CONNECTIONS: usize = 4096;
pub const LARGEST_FRAME: usize = 4 << 10;
/// For a frame with a pasted list: well past the longest that is read, so that its sender is told why.
pub const LARGEST_PASTE: usize = 4 * pasted::MOST_BYTES + 2 * LARGEST_FRAME;
const SOCKETS: usize = 20_000;
const WRITES_IN_A_ROW: usize = 4;
const MINUTE: Duration = Duration::from_secs(60);
/// It holds an address to 20 guesses a second in a lane, however many guests it makes.
const PER_WRONG_CODE: Duration = Duration::from_millis(5);

const WRONG_CODES: Rate = Rate { name: "wrong codes", a_minute: 2, at_once: 10 };

pub struct Limits {
    pub turns: Turns,
    pub allowances: Allowances,
    pub newcomers: Newcomers,
    pub sockets: Sockets,
    unnamed_sockets: Slots,
    writing: Semaphore,
    rates: DashMap<Rate, DefaultKeyedRateLimiter<PlayerId>>,
    /// Those who have tried too many codes, and until when they may try none.
    guessers: DashMap<PlayerId, Instant>,
}

impl Limits {
    pub fn new() -> Self {
        Self {
            turns: Turns::default(),
            allowances: Allowances::new(),
            newcomers: Newcomers::default(),
            sockets: Sockets::new(SOCKETS.min(open_files() / 5 * 4)),
            unnamed_sockets: Slots::new(CONNECTIONS.min(open_files() / 20)),
            writing: Semaphore::new(WRITES_IN_A_ROW),
            rates: DashMap::new(),
            guessers: DashMap::new(),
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

    /// For a socket's greeting or its goodbye. `None` if it has had to make room for another's.
    pub async fn while_unnamed<T>(
        &self,
        address: IpAddr,
        work: impl Future<Output = T>,
    ) -> Option<T> {
        self.unnamed_sockets.take(address).run(work).await
    }

    pub fn admit(&self, rate: Rate, player: PlayerId) -> bool {
        let new = || RateLimiter::keyed(per_minute(rate.a_minute, rate.at_once));
        self.rates.entry(rate).or_insert_with(new).check_key(&player).is_ok()
    }

    /// Only the one who guesses is shut out, and never the others at their address.
    pub fn note_wrong_code(&self, player: PlayerId, address: IpAddr, is_member: bool) {
        self.turns.charge(address, Lane::Frames { of_members: is_member }, player, PER_WRONG_CODE);
        if !self.admit(WRONG_CODES, player) {
            self.guessers.insert(player, Instant::now() + MINUTE);
        }
    }

    pub fn may_try_a_code(&self, player: PlayerId) -> bool {
        self.guessers.get(&player).is_none_or(|until| *until <= Instant::now())
    }

    /// Forgets those who have not come near a limit lately.
    pub async fn forget_old(&self) {
        self.turns.forget_idle().await;
        self.allowances.renew();
        self.newcomers.forget_old();
        self.guessers.retain(|_, until| *until > Instant::now());
        self.rates.iter().for_each(|limiter| limiter.retain_recent());
    }
}

/// HTTP connections that are not yet sockets.
pub fn most_connections() -> usize {
    CONNECTIONS.min(open_files() / 10)
}

/// Each connection is a file. A twentieth of them are left to the store and to the bot.
fn open_files() -> usize {
    let most = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(1024);
    most.try_into().unwrap_or(usize::MAX)
}

fn per_minute(count: u32, burst: u32) -> Quota {
    let at_least_one = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
    Quota::per_minute(at_least_one(count)).allow_burst(at_least_one(burst))
}
