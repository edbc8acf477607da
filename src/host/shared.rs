//! What all jobs have in common.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::Outputs;
use super::announcement::Delivery;
use super::clock::FrontClock;
use super::features::challenges::Spreadsheets;
use super::features::progress::RecentPictures;
use super::later::Steps;
use super::raced::RacedHands;
use super::reader::{Reader, Reading};
use super::venue::Venue;
use crate::game::Standard;
use crate::ids::{GameId, Place, PlayerId, VenueId};
use crate::store::Store;
use crate::time::{Day, Moment};

pub struct HostConfig {
    pub standard: Standard,
    pub hold_under: Duration,
    pub operators: Vec<PlayerId>,
    pub has_table: bool,
}

pub struct Shared {
    pub venues: DashMap<VenueId, Box<Venue>>,
    pub standard: Standard,
    /// A solve in less is quicker than a person's.
    pub hold_under: Duration,
    /// Players can be sent to the table.
    pub has_table: bool,
    pub chat_clock: FrontClock,
    pub screen_clock: FrontClock,
    pub spreadsheets: Arc<Spreadsheets>,
    pub pictures: RecentPictures,
    pub raced: RacedHands,
    pub reader: Reader,
    pub steps: Steps,
    /// When all games and challenges were last looked through for those that have expired.
    pub swept_on: Mutex<Option<Day>>,
    operators: Vec<PlayerId>,
    next_game: AtomicU64,
    fronts: Fronts,
}

#[derive(Clone)]
struct Fronts {
    to_chats: UnboundedSender<Vec<Delivery>>,
    to_screens: UnboundedSender<Vec<Delivery>>,
}

impl Fronts {
    fn send(&self, mut deliveries: Vec<Delivery>) {
        let direct: Vec<_> =
            deliveries.extract_if(.., |delivery| delivery.place.is_direct()).collect();
        for (front, deliveries) in [(&self.to_screens, direct), (&self.to_chats, deliveries)] {
            if !deliveries.is_empty() {
                _ = front.send(deliveries);
            }
        }
    }
}

impl Shared {
    pub fn new(
        store: Arc<Store>,
        HostConfig { standard, hold_under, operators, has_table }: HostConfig,
    ) -> (Self, Outputs) {
        let ((to_chats, chats), (to_screens, screens)) = (unbounded_channel(), unbounded_channel());
        let fronts = Fronts { to_chats, to_screens };
        let shared = Self {
            fronts: fronts.clone(),
            reader: Reader::start(Arc::clone(&store), move |read| fronts.send(read)),
            steps: Steps::start(),
            swept_on: Mutex::default(),
            venues: DashMap::new(),
            standard,
            hold_under,
            has_table,
            chat_clock: FrontClock::new("chat"),
            screen_clock: FrontClock::new("screen"),
            spreadsheets: Arc::new(Spreadsheets::new(store)),
            pictures: RecentPictures::default(),
            raced: RacedHands::default(),
            operators,
            // Counting on from the microsecond of the start, no id is used again after a restart.
            next_game: AtomicU64::new(Moment::now().0 * 1000),
        };
        (shared, Outputs { chats, screens })
    }

    /// Lets out a job's announcements, which are on disk by now.
    pub fn release(&self, (deliveries, readings): (Vec<Delivery>, Vec<Reading>)) {
        self.fronts.send(deliveries);
        readings.into_iter().for_each(|reading| self.reader.queue(reading));
    }

    pub fn clock(&self, place: Place) -> &FrontClock {
        if place.is_direct() { &self.screen_clock } else { &self.chat_clock }
    }

    /// Operators have their powers in private only, where no group sees players' ids.
    pub fn is_operator(&self, venue: VenueId) -> bool {
        matches!(venue, VenueId::Player(player) if self.operators.contains(&player))
    }

    pub fn operators(&self) -> &[PlayerId] {
        &self.operators
    }

    pub fn new_game_id(&self) -> GameId {
        GameId(self.next_game.fetch_add(1, Ordering::Relaxed))
    }
}
