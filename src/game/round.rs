//! One hand in play: its cards, its clock, and who has solved it.

use std::time::Duration;

use super::drawing::Deal;
use super::effect::Solve;
use super::event::Message;
use super::units::Clock;
use crate::ids::{PlayerId, Stamp};
use crate::time::Moment;

/// Messages that may wait for a verdict on their timing.
const MOST_HELD: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// Counted from 1.
    pub number: u32,
    pub deal: Deal,
    /// The cards wait face down for Next.
    pub face_down: bool,
    /// They have been face up, and were hidden to stop the clock.
    pub paused: bool,
    /// They stay face down until someone turns them over.
    pub on_hold: bool,
    pub phase: Phase,
    /// Counts the times that the hand was sent, so that an old report starts no clock.
    pub serial: u8,
    /// The first showing that is known of. Older messages never act on this hand.
    pub opened: Option<Stamp>,
    /// Nobody can have seen the cards before this. It is not known after a restart.
    pub unseen_until: Option<Moment>,
    /// The latest showing.
    pub started: Start,
    /// How long after `started` the hand ends.
    pub allowed: Option<Duration>,
    /// The part of that which only those with extra time have.
    pub overtime: Duration,
    /// How long after its date an answer to the latest showing may still reach the bot.
    pub lag: Duration,
    /// Time used before the latest showing.
    pub spent: Duration,
    /// Time before the latest showing in which the bot could not hear.
    pub unheard: Duration,
    /// A solo player had looked the hand up before it was dealt.
    pub known_before: bool,
    /// A restart or a retry means that the hand may have been seen before `opened`.
    pub disturbed: bool,
    /// Messages that outran the report that the hand was shown, or are dated after its deadline.
    pub held: Vec<Message>,
    pub solves: Vec<Solve>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// On its way to the players.
    Dealt,
    /// Shown. Past its deadline it is overdue, and stays so until the bot has heard that far.
    Running,
    /// The bot has restarted; once it has heard what waited, the hand is shown again.
    Interrupted,
}

/// When a hand's clock started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// By our clock.
    pub at: Moment,
    /// By Telegram's, which dates the answers; `None` until a report gives it.
    pub second: Option<i64>,
    /// The hand had reached its players by then.
    pub shown: bool,
}

impl Start {
    pub(super) fn local(now: Moment) -> Self {
        Self { at: now, second: None, shown: false }
    }
}

impl Round {
    pub fn new(number: u32, deal: Deal, clock: Option<Clock>, now: Moment) -> Self {
        Self {
            number,
            deal,
            face_down: false,
            paused: false,
            on_hold: false,
            phase: Phase::Dealt,
            serial: 0,
            opened: None,
            unseen_until: Some(now),
            started: Start::local(now),
            allowed: clock.map(Clock::duration),
            overtime: Duration::ZERO,
            lag: Duration::ZERO,
            spent: Duration::ZERO,
            unheard: Duration::ZERO,
            known_before: false,
            disturbed: false,
            held: Vec::new(),
            solves: Vec::new(),
        }
    }

    pub fn deadline(&self) -> Option<Moment> {
        let running = self.phase == Phase::Running && !self.face_down;
        self.allowed.filter(|_| running).map(|allowed| self.started.at + allowed)
    }

    pub fn exact_time_left(&self, now: Moment) -> Option<Duration> {
        self.deadline().map(|deadline| deadline.since(now)).or(self.allowed)
    }

    /// Whole seconds on the clock, rounded up.
    pub fn time_left(&self, now: Moment) -> Option<Clock> {
        Clock::new(
            self.exact_time_left(now)?.as_millis().div_ceil(1000).clamp(1, Clock::LONGEST.into())
                as u16,
        )
    }

    /// Whether a message is past the deadline by both clocks.
    pub(super) fn is_late(&self, stamp: Stamp, now: Moment) -> bool {
        self.deadline().is_some_and(|deadline| now >= deadline)
            && self.last_second().is_some_and(|last| stamp.second > last)
    }

    /// The date of a message that is sent at the deadline.
    pub(super) fn last_second(&self) -> Option<i64> {
        Some(self.started.second? + self.allowed?.as_secs_f64().ceil() as i64)
    }

    pub(super) fn hold(&mut self, message: Message) {
        if self.held.len() == MOST_HELD {
            self.held.remove(0);
        }
        self.held.push(message);
    }

    /// Somebody has solved the hand, and the others may still score.
    pub fn in_window(&self) -> bool {
        !self.solves.is_empty()
    }

    pub fn solved_by(&self, player: PlayerId) -> bool {
        self.solves.iter().any(|solve| solve.player.id == player)
    }
}
