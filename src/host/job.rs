//! One transaction: the venues that it enters, and what it announces.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use dashmap::mapref::one::RefMut;

use super::action::{Served, refusal_of};
use super::announcement::Delivery;
use super::later::Step;
use super::reader::Reading;
use super::{Asker, Audience, Games, Look, Replies, Shared, Venue};
use crate::features::ALL;
use crate::ids::{Place, Player, VenueId};
use crate::store::{Owed, Result, StoreError, Txn};
use crate::time::Moment;

pub struct Job<'a, 'db> {
    pub shared: &'a Arc<Shared>,
    pub txn: &'a mut Txn<'db>,
    /// For the request that is being served, if any.
    pub out: Replies,
    /// When the front reported what the job is about.
    pub now: Moment,
    /// The same by the [steady](Moment::steady) clock.
    steady: Moment,
    entered: Vec<VenueId>,
    pub(super) output: Output,
    pub(super) steps: Vec<Step>,
    /// What others will store because of it, which its asker is charged now.
    pub(super) prepaid: usize,
}

/// What is let out once a job is on disk.
#[derive(Default)]
pub struct Output {
    pub deliveries: Vec<Delivery>,
    pub readings: Vec<Reading>,
    /// Still to be made into the one or the other.
    pub(super) owed: Vec<Owed>,
}

impl<'a, 'db> Job<'a, 'db> {
    /// A job that fails or panics has done nothing: its venues go on from what was saved before it.
    /// Only a failure of the disk goes further.
    pub(super) fn run(
        shared: &'a Arc<Shared>,
        txn: &'a mut Txn<'db>,
        (now, steady): (Moment, Moment),
        act: impl FnOnce(&mut Job) -> Result<()>,
    ) -> Result<Output> {
        let (entered, output, steps, prepaid) = Default::default();
        let out = Replies::new(Place::Screen(Player::NOBODY));
        let mut job = Self { shared, txn, out, now, steady, entered, output, steps, prepaid };
        match catch_unwind(AssertUnwindSafe(|| act(&mut job))) {
            Ok(Err(StoreError::Fault(fault))) => {
                tracing::error!("a request has failed: {fault}");
                job.undo()?
            }
            Ok(result) => result?,
            Err(_) => job.undo()?,
        }
        Ok(job.output)
    }

    /// Acts in a venue, and then saves whatever that has changed.
    pub fn enter<T>(
        &mut self,
        id: VenueId,
        act: impl FnOnce(&mut Games) -> Result<T>,
    ) -> Result<T> {
        let mut out = Replies::new(self.venue(id)?.whereabouts());
        let result = self.stay(id, &mut out, act)?;
        self.let_out(&mut out)?;
        self.follow_up(out.follow_ups).map(|()| result)
    }

    /// The same in the venue of the request, which can be answered from there.
    pub fn here<T>(&mut self, act: impl FnOnce(&mut Games) -> Served<T>) -> Served<T> {
        let place = self.out.place;
        let mut out = std::mem::replace(&mut self.out, Replies::new(place));
        let result = self.stay(place.venue(), &mut out, |games| refusal_of(act(games)));
        let follow_ups = self.let_out(&mut out).map(|()| std::mem::take(&mut out.follow_ups));
        self.out = out;
        let result = result?;
        self.follow_up(follow_ups?)?;
        Ok(result?)
    }

    pub fn look(&self, asker: &Asker) -> Look<'_> {
        Look { txn: self.txn, shared: self.shared, asker: asker.clone(), now: self.now }
    }

    /// Announces outside any venue.
    pub fn deliver(&mut self, delivery: Delivery) {
        self.output.deliveries.push(delivery);
    }

    /// Has `step` run as a job of its own, after others have had their turn. A stop may lose it.
    pub fn later(
        &mut self,
        step: impl FnOnce(&mut Job) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        self.steps.push(Box::new(step));
        Ok(())
    }

    /// Charges the asker now for bytes that others may store because of this request.
    pub fn prepay(&mut self, bytes: usize) {
        self.prepaid += bytes;
    }

    pub(super) fn venue(&self, id: VenueId) -> Result<RefMut<'a, VenueId, Box<Venue>>> {
        let load = || Venue::load(self.txn, id, self.shared, self.steady).map(Box::new);
        self.shared.venues.entry(id).or_try_insert_with(load)
    }

    fn stay<T>(
        &mut self,
        id: VenueId,
        out: &mut Replies,
        act: impl FnOnce(&mut Games) -> Result<T>,
    ) -> Result<T> {
        self.entered.push(id);
        let (shared, now, steady) = (self.shared, self.now, self.steady);
        let mut venue = self.venue(id)?;
        let mut games = Games { venue: &mut venue, txn: self.txn, out, shared, now, steady };
        let result = act(&mut games)?;
        ALL.iter().try_for_each(|feature| feature.venue_used(&mut games))?;
        venue.save(self.txn)?;
        venue.reset_timers(steady, shared);
        out.language = venue.language().or(out.speaker).unwrap_or_default();
        out.quiet = venue.settings.chosen.is_quiet();
        drop(venue);
        // A code that was guessed takes no memory.
        if let VenueId::Room(_) = id {
            shared.venues.remove_if(&id, |_, venue| venue.parts.is_empty());
        }
        Ok(result)
    }

    pub(super) fn let_out(&mut self, out: &mut Replies) -> Result<()> {
        for (audience, announcement) in out.announcements.drain(..) {
            let home = |player| self.venue(VenueId::Player(player));
            let (place, language) = match audience {
                Audience::Place(place) => (place, Some(out.language)),
                Audience::Player(player) => {
                    home(player).map(|home| (home.whereabouts(), home.language()))?
                }
                Audience::ChatOf(player) => {
                    home(player).map(|home| (home.chat(), home.language()))?
                }
            };
            let quiet = out.quiet && place.venue() == out.place.venue();
            self.deliver(Delivery {
                place,
                language: language.unwrap_or_default(),
                quiet,
                announcement,
            });
        }
        Ok(())
    }

    fn follow_up(&mut self, steps: Vec<Step>) -> Result<()> {
        steps.into_iter().try_for_each(|step| step(self))
    }

    fn undo(&mut self) -> Result<()> {
        self.txn.roll_back();
        (self.output, self.steps) = Default::default();
        let remove = |id| Some((id, self.shared.venues.remove(&id)?.1));
        let entered: Vec<_> = self.entered.drain(..).filter_map(remove).collect();
        entered.into_iter().try_for_each(|(id, mut before)| {
            self.enter(id, |games| {
                games.venue.take_up_after(&mut before);
                Ok(())
            })
        })
    }
}
