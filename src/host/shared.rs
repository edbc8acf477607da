//! What all jobs and reads have in common.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::mpsc;

use super::announcement::Delivery;
use super::clock::FrontClock;
use super::later::{Steps, start_steps};
use super::raced::RacedHands;
use super::reader::Reader;
use super::{Outputs, Venue};
use crate::game::Standard;
use crate::ids::{GameId, Place, PlayerId, VenueId};
use crate::language::Language;
use crate::store::Store;
use crate::text::Words;
use crate::time::Moment;

pub struct HostConfig {
    pub standard: Standard,
    /// A solve in less is quicker than a person's.
    pub hold_under: Duration,
    pub operators: Vec<PlayerId>,
    pub has_chats: bool,
    pub screens: Screens,
}

/// What a player's screen is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screens {
    None,
    Terminal,
    /// Without HTTPS, so all are guests there.
    Table,
    MiniApp,
}

pub struct Shared {
    pub config: HostConfig,
    pub raced: RacedHands,
    pub(super) venues: DashMap<VenueId, Box<Venue>>,
    pub(super) store: Arc<Store>,
    pub(super) chat_clock: FrontClock,
    pub(super) screen_clock: FrontClock,
    pub(super) reader: Reader,
    pub(super) steps: Steps,
    next_game: AtomicU64,
    to_chats: mpsc::UnboundedSender<Vec<Delivery>>,
    to_screens: mpsc::UnboundedSender<Vec<Delivery>>,
}

impl Shared {
    pub(super) fn new(store: Arc<Store>, config: HostConfig) -> (Self, Outputs) {
        let ((to_chats, chats), (to_screens, screens)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let shared = Self {
            config,
            raced: RacedHands::default(),
            venues: DashMap::new(),
            store,
            chat_clock: FrontClock::new("chat"),
            screen_clock: FrontClock::new("screen"),
            reader: Reader::start(),
            steps: start_steps(),
            // Counting on from the microsecond of the start, no id is used again after a restart.
            next_game: AtomicU64::new(Moment::now().0 * 1000),
            to_chats,
            to_screens,
        };
        (shared, Outputs { chats, screens })
    }

    pub fn has_table(&self) -> bool {
        matches!(self.config.screens, Screens::Table | Screens::MiniApp)
    }

    pub fn is_at_table(&self, place: Place) -> bool {
        place.is_direct() && self.config.screens != Screens::Terminal
    }

    pub fn is_operator(&self, venue: VenueId) -> bool {
        matches!(venue, VenueId::Player(player) if self.config.operators.contains(&player))
    }

    pub fn words(&self, language: Language, in_group: bool) -> Words {
        match self.config.screens {
            Screens::Terminal => Words::for_terminal(language),
            _ => Words::new(language, in_group),
        }
    }

    pub(super) fn send(&self, mut deliveries: Vec<Delivery>) {
        let direct: Vec<_> = deliveries.extract_if(.., |one| one.place.is_direct()).collect();
        for (front, deliveries) in [(&self.to_screens, direct), (&self.to_chats, deliveries)] {
            if !deliveries.is_empty() {
                _ = front.send(deliveries);
            }
        }
    }

    pub(super) fn clock(&self, place: Place) -> &FrontClock {
        if place.is_direct() { &self.screen_clock } else { &self.chat_clock }
    }

    pub(super) fn new_game_id(&self) -> GameId {
        GameId(self.next_game.fetch_add(1, Ordering::Relaxed))
    }
}
