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
use super::hub::Visitor;
use super::newcomers::Newcomers;
use super::sockets::Sockets;
use super::turns::{Lane, Turns};
use crate::ids::PlayerId;
use crate::pasted;
use crate::slots::Slots;

/// HTTP connections, of which a browser opens six; and again sockets that are not signed in.
const CONNECTIONS: usize = 4096;
pub const LARGEST_FRAME: usize = 4 << 10;
/// For a frame with a pasted list: the longest that is read, were each byte of it escaped.
pub const LARGEST_PASTE: usize = 2 * pasted::MOST_BYTES + 2 * LARGEST_FRAME;
const SOCKETS: usize = 20_000;
const WRITES_IN_A_ROW: usize = 4;
const MINUTE: Duration = Duration::from_secs(60);
/// It holds an address to 20 guesses a second in a lane, however many guests it makes.
const PER_WRONG_CODE: Duration = Duration::from_millis(5);

pub struct Limits {
    pub turns: Turns,
    pub allowances: Allowances,
    pub newcomers: Newcomers,
    pub sockets: Sockets,
    unnamed_sockets: Slots,
    writing: Semaphore,
    wrong_codes: PerPlayer,
    /// Those who have tried too many codes, and until when they may try none.
    guessers: DashMap<PlayerId, Instant>,
    pub new_rooms: PerPlayer,
    pub new_duels: PerPlayer,
    pub new_classes: PerPlayer,
    pub files: PerPlayer,
}

pub struct PerPlayer(DefaultKeyedRateLimiter<PlayerId>);

impl Limits {
    pub fn new() -> Self {
        Self {
            turns: Turns::default(),
            allowances: Allowances::new(),
            newcomers: Newcomers::default(),
            sockets: Sockets::new(SOCKETS.min(open_files() / 5 * 4)),
            unnamed_sockets: Slots::new(CONNECTIONS.min(open_files() / 20)),
            writing: Semaphore::new(WRITES_IN_A_ROW),
            wrong_codes: PerPlayer::new(2, 10),
            guessers: DashMap::new(),
            new_rooms: PerPlayer::new(1, 10),
            new_duels: PerPlayer::new(2, 10),
            new_classes: PerPlayer::new(1, 20),
            files: PerPlayer::new(6, 5),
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

    /// Only the one who guesses is shut out, and never the others at their address.
    pub fn note_wrong_code(&self, player: PlayerId, visitor: &Visitor) {
        let lane = Lane::Frames { of_members: visitor.is_member };
        self.turns.charge(visitor.address, lane, player, PER_WRONG_CODE);
        if !self.wrong_codes.admit(player) {
            self.guessers.insert(player, Instant::now() + MINUTE);
        }
    }

    pub fn may_try_a_code(&self, player: PlayerId) -> bool {
        self.guessers.get(&player).is_none_or(|until| *until <= Instant::now())
    }

    /// Forgets those who have not come near a limit lately.
    pub fn forget_old(&self) {
        self.turns.forget_idle();
        self.allowances.renew();
        self.newcomers.forget_old();
        self.guessers.retain(|_, until| *until > Instant::now());
        let Self { wrong_codes, new_rooms, new_duels, new_classes, files, .. } = self;
        for limit in [wrong_codes, new_rooms, new_duels, new_classes, files] {
            limit.0.retain_recent();
        }
    }
}

impl PerPlayer {
    fn new(a_minute: u32, at_once: u32) -> Self {
        Self(RateLimiter::keyed(per_minute(a_minute, at_once)))
    }

    pub fn admit(&self, player: PlayerId) -> bool {
        self.0.check_key(&player).is_ok()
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
