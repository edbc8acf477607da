//! A chat while it is in memory.

use std::time::Duration;

use super::clock::Timer;
use super::outages::Watch;
use super::shared::Shared;
use crate::ids::{ChatId, Place};
use crate::store::Chat;
use crate::time::Moment;

/// A chat with no clock running leaves memory after this long.
const IDLE: Duration = Duration::from_secs(30 * 60);

pub struct Room {
    pub chat: Chat,
    timers: Vec<Timer>,
    watch: Option<Watch>,
    /// As last counted towards the metric.
    games: usize,
    touched: Moment,
}

impl Room {
    pub fn new(chat: Chat) -> Self {
        Self { chat, timers: Vec::new(), watch: None, games: 0, touched: Moment::default() }
    }

    /// After any change: gives each deadline one sleep task, and cancels all others.
    pub fn wind(&mut self, chat: ChatId, now: Moment, shared: &Shared) {
        let games = || self.chat.games();
        let deadlines = || games().filter_map(|(topic, game)| Some((topic, game.waits_until()?)));
        self.timers.retain(|timer| deadlines().any(|due| due == (timer.topic, timer.due)));
        for (topic, due) in deadlines() {
            if !self.timers.iter().any(|timer| timer.topic == topic) {
                self.timers.reserve_exact(1);
                self.timers.push(Timer::start(Place { chat, topic }, due, now, &shared.overdue));
            }
        }
        self.watch = games().any(|(_, game)| game.is_being_timed()).then(|| shared.outages.watch());
        self.count(games().count());
        self.touched = now;
    }

    /// Hands over the chat, and leaves the room empty.
    pub fn vacate(&mut self, now: Moment) -> Chat {
        self.timers.clear();
        self.count(0);
        self.touched = now;
        std::mem::take(&mut self.chat)
    }

    pub fn is_idle(&self, now: Moment) -> bool {
        !self.chat.is_live() && now.since(self.touched) >= IDLE
    }

    fn count(&mut self, games: usize) {
        if games != self.games {
            metrics::gauge!("make24_live_games").increment(games as f64 - self.games as f64);
            self.games = games;
        }
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.count(0);
    }
}
