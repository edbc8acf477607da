//! Telegram's flood limits. Messages, edits and reactions all count; refused calls do not.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use super::Api;
use super::refusal::{Refusal, Reply};

const SECOND: Duration = Duration::from_secs(1);
const OVERALL: Limit = Limit { calls: 30, per: SECOND };
const GROUP: Limit = Limit { calls: 20, per: Duration::from_secs(60) };
/// Unpublished. Bots report pauses of 8 to 19 minutes after a few restarts.
const MENUS: Limit = Limit { calls: 45, per: Duration::from_secs(10 * 60) };
/// A chat earns one call a second and can save up this many.
const BURST: u32 = 4;

#[derive(Default)]
pub struct Flood {
    enforced: bool,
    overall: VecDeque<Instant>,
    menus: VecDeque<Instant>,
    chats: HashMap<i64, Budget>,
}

struct Budget {
    recent: VecDeque<Instant>,
    /// When the whole burst will be available again.
    rested_at: Instant,
}

/// A sliding window.
struct Limit {
    calls: usize,
    per: Duration,
}

impl Limit {
    fn wait(&self, recent: &VecDeque<Instant>, now: Instant) -> Duration {
        match recent.front() {
            Some(&oldest) if recent.len() == self.calls => oldest + self.per - now,
            _ => Duration::ZERO,
        }
    }

    fn count(&self, recent: &mut VecDeque<Instant>, now: Instant) {
        if recent.len() == self.calls {
            recent.pop_front();
        }
        recent.push_back(now);
    }
}

impl Flood {
    /// Counts a write of a command menu, or answers 429. This limit always holds.
    pub fn admit_menu(&mut self) -> Reply<()> {
        let now = Instant::now();
        let wait = MENUS.wait(&self.menus, now);
        if !wait.is_zero() {
            return Err(Refusal::retry_after(wait.as_secs_f64().ceil() as u64));
        }
        MENUS.count(&mut self.menus, now);
        Ok(())
    }

    /// Counts a call to this chat, or answers 429.
    pub fn admit(&mut self, chat_id: i64) -> Reply<()> {
        if !self.enforced {
            return Ok(());
        }
        let now = Instant::now();
        let fresh = Budget { recent: VecDeque::new(), rested_at: now };
        let chat = self.chats.entry(chat_id).or_insert(fresh);
        let wait = (chat.rested_at - now)
            .saturating_sub(SECOND * (BURST - 1))
            .max(GROUP.wait(&chat.recent, now))
            .max(OVERALL.wait(&self.overall, now));
        if !wait.is_zero() {
            return Err(Refusal::retry_after(wait.as_secs_f64().ceil() as u64));
        }
        chat.rested_at = chat.rested_at.max(now) + SECOND;
        if chat_id < 0 {
            GROUP.count(&mut chat.recent, now);
        }
        OVERALL.count(&mut self.overall, now);
        Ok(())
    }
}

impl Api {
    /// From now on answers 429 past 20 calls a minute in a group, one a second in any chat
    /// after a burst of four, or 30 a second overall. See [`Api::too_many_requests`].
    pub fn enforce_flood_limits(&self) {
        self.world().flood.enforced = true;
    }
}
