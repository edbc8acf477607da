//! Letting idle venues leave memory, and deleting what has expired or is no longer used.

use std::sync::PoisonError;
use std::time::Duration;

use super::Host;
use super::features::{challenges, classes, duels, guests, rooms};
use super::job::Job;
use super::later::sweep;
use crate::game::Event;
use crate::store::{Cursor, GameRecord, Lookup, Record, Result};
use crate::time::{DAY, Moment};

/// A go that has been paused for this long ends as it stands.
const LONGEST_PAUSE: Duration = DAY.saturating_mul(90);

impl Host {
    /// Whatever is too much for one job goes on in steps.
    pub async fn tidy(&self, now: Moment, steady: Moment) -> Result<()> {
        self.queue(move |job| {
            job.shared.venues.retain(|_, venue| !venue.is_idle(steady));
            each(job, now, rooms::expire)?;
            classes::tidy(job, now.day())?;
            guests::expire(job, now.day())?;
            duels::tidy(job, now)?;
            job.txn.rewind_alarms(now)?;
            each(job, now, expire_lookup)?;
            job.txn.expire_erased_dailies(now.day())?;

            let swept = &job.shared.swept_on;
            let last = swept.lock().unwrap_or_else(PoisonError::into_inner).replace(now.day());
            if last != Some(now.day()) {
                each(job, now, end_if_forgotten)?;
                each(job, now, challenges::expire)?;
            }
            Ok(())
        })
        .await
    }
}

type Expire<R> = fn(&mut Job, R, Moment) -> Result<()>;

fn each<R: Record + 'static>(job: &mut Job, now: Moment, expire: Expire<R>) -> Result<()> {
    let visit = |job: &mut Job, (expire, now): &mut (Expire<R>, _), one| expire(job, one, *now);
    sweep(job, Cursor::all(), (expire, now), visit, |_, _| Ok(()))
}

fn expire_lookup(job: &mut Job, lookup: Lookup, now: Moment) -> Result<()> {
    if !lookup.counts(now) {
        job.txn.delete::<Lookup>(lookup.id());
    }
    Ok(())
}

fn end_if_forgotten(job: &mut Job, game: GameRecord, now: Moment) -> Result<()> {
    let (venue, id) = game.id();
    match game.paused {
        Some(since) if job.txn.has_expired(since, LONGEST_PAUSE, now)? => {
            job.enter(venue, |games| games.play(id, Event::Abandon))
        }
        _ => Ok(()),
    }
}
