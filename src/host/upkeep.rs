//! What happens with the passing of time: records fall due, and idle venues leave memory.

use std::convert::Infallible;
use std::time::Duration;

use super::{Host, Job, guests};
use crate::features::ALL;
use crate::game::Event;
use crate::store::{DueRange, DueRecord, GameRecord, Guest, Lookup, Owed, Record, Result, Txn};
use crate::time::{Moment, millis};

const MINUTE: Duration = Duration::from_secs(60);
/// What is overdue by the calendar may become so by the server's own count at each new hour.
const HOUR: u64 = 60 * 60 * 1000;

impl Host {
    /// Looks at each whole minute, since that is what times are set for.
    pub async fn keep_time(&self) -> Result<Infallible> {
        let mut last = Moment::now();
        loop {
            let now = Moment::now();
            self.shared.venues.retain(|_, venue| !venue.is_idle(Moment::steady()));
            self.see_to(DueRange::new(last, now), usize::MAX).await?;
            if now.0 / HOUR != last.0 / HOUR || now < last {
                self.see_to_all_overdue(0).await?;
            }
            last = now;
            tokio::time::sleep(MINUTE - Duration::from_millis(Moment::now().0 % millis(MINUTE)))
                .await;
        }
    }

    /// Waits for so many `batches`, and leaves the rest to go on beside all else.
    pub(super) async fn see_to_all_overdue(&self, batches: usize) -> Result<()> {
        let now = Moment::now();
        let was_set_back = self.writer.ask(move |txn| txn.was_set_back(now)).await?;
        let until = if was_set_back { Moment(u64::MAX) } else { now };
        if let Some(rest) = self.see_to(DueRange::new(Moment(0), until), batches).await? {
            let host = self.clone();
            tokio::spawn(async move { host.see_to(rest, usize::MAX).await });
        }
        Ok(())
    }

    /// Each record has a job of its own, so one that fails holds up no other.
    async fn see_to(&self, mut range: DueRange, batches: usize) -> Result<Option<DueRange>> {
        for _ in 0..batches {
            let next = move |txn: &mut Txn| Ok((range.next(txn, Moment::now())?, range));
            let (Some(batch), rest) = self.writer.ask(next).await? else { return Ok(None) };
            range = rest;
            for due in batch {
                self.step(None, Box::new(move |job| fall_due(job, &due)), false).await?;
            }
        }
        Ok(Some(range))
    }
}

fn fall_due(job: &mut Job, due: &DueRecord) -> Result<()> {
    due.delete::<Lookup>(job.txn)?;
    due.delete::<Owed>(job.txn)?;
    if let Some(guest) = due.of::<Guest>(job.txn)? {
        guests::expire(job, guest.id)?;
    }
    if let Some((venue, game)) = due.of::<GameRecord>(job.txn)?.map(|paused| paused.id()) {
        job.enter(venue, |games| games.play(game, Event::Abandon))?;
    }
    ALL.iter().try_for_each(|feature| feature.time_came(job, due))?;
    // What goes on in steps falls due again if a stop cuts it short.
    if job.steps.is_empty() {
        due.tick_off(job.txn);
    }
    Ok(())
}
