//! One transaction: the venues that it enters, and what it announces.

use std::panic::{AssertUnwindSafe, catch_unwind};

use dashmap::mapref::one::RefMut;

use super::announcement::Delivery;
use super::features::rooms;
use super::games::Games;
use super::later::{Payer, Step};
use super::reader::Reading;
use super::replies::{Audience, Replies};
use super::shared::Shared;
use super::venue::Venue;
use super::{Host, chores};
use crate::game::Phase;
use crate::ids::VenueId;
use crate::store::{Result, Txn};
use crate::time::Moment;

pub struct Job<'a, 'db> {
    pub shared: &'a Shared,
    pub txn: &'a mut Txn<'db>,
    /// When the front reported what the job is about.
    pub now: Moment,
    /// The same by the [steady](Moment::steady) clock.
    steady: Moment,
    entered: Vec<VenueId>,
    deliveries: Vec<Delivery>,
    readings: Vec<Reading>,
    steps: Vec<Step>,
}

impl<'a, 'db> Job<'a, 'db> {
    /// A job that panics has done nothing: its venues go on from what was saved before it.
    pub fn run(
        shared: &'a Shared,
        txn: &'a mut Txn<'db>,
        now: Moment,
        steady: Moment,
        act: impl FnOnce(&mut Job) -> Result<()>,
    ) -> Result<(Vec<Delivery>, Vec<Reading>)> {
        let (entered, deliveries, readings, steps) = Default::default();
        let mut job = Self { shared, txn, now, steady, entered, deliveries, readings, steps };
        match catch_unwind(AssertUnwindSafe(|| act(&mut job))) {
            Ok(result) => result?,
            Err(_) => job.undo()?,
        }
        Ok((job.deliveries, job.readings))
    }

    /// Acts in a venue, and then saves whatever that has changed.
    pub fn enter<T>(
        &mut self,
        id: VenueId,
        act: impl FnOnce(&mut Games) -> Result<T>,
    ) -> Result<T> {
        self.entered.push(id);
        let (shared, now, steady) = (self.shared, self.now, self.steady);
        let mut venue = self.venue(id)?;
        let mut out = Replies::new(venue.whereabouts());
        let mut games =
            Games { venue: &mut venue, txn: self.txn, out: &mut out, shared, now, steady };
        let result = act(&mut games)?;
        rooms::publish(&mut games)?;
        venue.save(self.txn)?;
        venue.reset_timers(steady, shared);
        let language = venue.language().or(out.speaker);
        let quiet = venue.settings.chosen.is_quiet();
        drop(venue);
        // A code that was guessed takes no memory.
        if let VenueId::Room(_) = id {
            shared.venues.remove_if(&id, |_, venue| venue.room.is_none());
        }

        for (audience, announcement) in out.take_announcements() {
            let (place, language) = match audience {
                Audience::Place(place) => (place, language),
                Audience::Player(player) => {
                    let home = self.venue(VenueId::Player(player))?;
                    (home.whereabouts(), home.language())
                }
                Audience::ChatOf(player) => {
                    let home = self.venue(VenueId::Player(player))?;
                    (home.chat(), home.language())
                }
            };
            self.deliveries.push(Delivery {
                place,
                language: language.unwrap_or_default(),
                quiet: quiet && place.venue() == id,
                announcement,
            });
        }
        out.take_follow_ups().into_iter().try_for_each(|follow_up| follow_up(self))?;
        Ok(result)
    }

    /// Announces outside any venue.
    pub fn deliver(&mut self, delivery: Delivery) {
        self.deliveries.push(delivery);
    }

    /// Has this read and announced once the job is on disk.
    pub fn read_later(&mut self, reading: Reading) {
        self.readings.push(reading);
    }

    /// Has `step` run as a job of its own, after others have had their turn. A stop may lose it.
    pub fn later(
        &mut self,
        step: impl FnOnce(&mut Job) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        self.steps.push(Box::new(step));
        Ok(())
    }

    /// Sees to all that the job has left for later, at its payer's cost.
    pub(super) fn finish(&mut self, host: &Host, mut payer: Payer) -> Result<()> {
        chores::see_to_those_left(self)?;
        if let Some(reading) = self.readings.last_mut() {
            reading.charge = payer.read.take();
        }
        self.shared.steps.queue(host, std::mem::take(&mut self.steps), payer);
        Ok(())
    }

    fn venue(&self, id: VenueId) -> Result<RefMut<'a, VenueId, Box<Venue>>> {
        let load = || Venue::load(self.txn, id, self.shared, self.steady).map(Box::new);
        self.shared.venues.entry(id).or_try_insert_with(load)
    }

    fn undo(&mut self) -> Result<()> {
        self.txn.roll_back();
        self.deliveries.clear();
        self.readings.clear();
        self.steps.clear();
        let remove =
            |id| (id, self.shared.venues.remove(&id).and_then(|(_, mut venue)| venue.room.take()));
        let entered: Vec<_> = self.entered.drain(..).map(remove).collect();
        entered.into_iter().try_for_each(|(id, room)| {
            self.enter(id, |games| {
                room.inspect(|before| rooms::keep_present(games, before));
                // What panicked may have been the report that would start this hand's clock.
                let playing = games.venue.playing_mut();
                playing
                    .filter(|game| game.round.phase == Phase::Dealt)
                    .for_each(|game| game.interrupt());
                Ok(())
            })
        })
    }
}
