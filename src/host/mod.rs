//! The live games, and the one way in to them: apply, save, then announce.
//!
//! Whatever a front reports becomes a [`Job`] in the queue of the store's writer, and the front
//! goes on at once. On the writer's thread the job enters its [`Venue`] in the DashMap, acts, and
//! writes what has changed, all in one transaction. Its announcements are let out when that is on
//! disk, so they leave in the order in which things happened.

mod action;
mod announcement;
mod change;
mod chores;
mod clock;
mod closed_hand;
mod erasing;
mod feature;
mod games;
pub mod guests;
mod hand_views;
mod job;
mod later;
mod moves;
mod outages;
mod owed;
#[cfg(test)]
mod page_types;
mod presence;
mod quiet;
mod raced;
mod reader;
mod replies;
mod report;
mod request;
mod result;
mod rights;
mod screen;
mod shared;
#[cfg(test)]
mod tests;
mod timers;
mod upkeep;
mod venue;
mod view;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use tokio::sync::{Notify, mpsc};
use tokio::time::timeout;

pub use action::*;
pub use announcement::*;
pub use change::{Change, Told};
pub use closed_hand::ClosedHand;
pub use feature::*;
pub use games::Games;
pub use guests::{Credential, Profile, SignedOut};
pub use hand_views::{DealTerms, Review, ShownSolution, Square};
pub use job::Job;
pub use later::{SWEPT_AT_ONCE, sweep};
pub use moves::{BUSY, MOST_UNDELIVERED};
pub use owed::Headline;
pub use presence::Unreachable;
pub use replies::{Audience, Replies};
pub use report::Report;
pub use request::{Origin, Request, Rights};
pub use shared::{HostConfig, Screens, Shared};
pub use venue::{Part, Parts, Presence, Venue};
pub use view::{Asker, Attachment, Labels, Look, View};

use crate::game::{Event, HeardUpTo};
use crate::ids::{Player, PlayerId};
use crate::store::{Result, Store, Txn, Urgency, Watch, Writer};
use crate::text::Notice;
use crate::time::Moment;
use clock::{FrontClock, WATCH_INTERVAL};
use job::Output;

#[cfg(test)]
pub use page_types::PageTypes;

/// A longer gap in the screens' clock was a stall of the server.
const STALL: Duration = Duration::from_secs(2);
/// The answer to a request that met a fault.
pub const FAILED: Notice = Notice::new("request-failed");

/// Announcements that are saved, in order.
pub type Deliveries = mpsc::UnboundedReceiver<Vec<Delivery>>;
/// Is told the writer's CPU time for a job, and the bytes that the data has grown by.
pub type Charge = Arc<dyn Fn(Duration, i64) + Send + Sync>;
/// Is told that time once the job has run, before it is on disk.
pub type HasRun = Box<dyn FnOnce(Duration) + Send>;

/// What goes to chats, and what goes to screens. Whatever has no reader is dropped.
pub struct Outputs {
    pub chats: Deliveries,
    pub screens: Deliveries,
}

#[derive(Clone)]
pub struct Host {
    pub shared: Arc<Shared>,
    writer: Writer,
}

impl Host {
    /// The rounds' sleep tasks will run on the runtime that this is called in.
    pub fn new(store: Arc<Store>, writer: Writer, config: HostConfig) -> (Self, Outputs) {
        let (shared, outputs) = Shared::new(store, config);
        (Self { shared: Arc::new(shared), writer }, outputs)
    }

    /// Takes up what was under way at the last stop.
    pub async fn recover(&self) -> Result<()> {
        for FrontClock { name, outages, .. } in [&self.shared.chat_clock, &self.shared.screen_clock]
        {
            let name = *name;
            outages.restarted(self.writer.ask(move |txn| txn.heard_up_to(name)).await?);
        }
        for venue in self.writer.ask(|txn| txn.live_venues()).await? {
            self.queue(move |job| job.enter(venue, presence::recover)).await?;
        }
        self.queue(owed::recover).await?;
        self.queue(chores::recover).await?;
        self.see_to_all_overdue(1).await?;
        self.saved().await?;
        // Unlike a chat, a screen has no backlog, so its outage ends here.
        self.shared.screen_clock.outages.heard(Moment::steady());
        Ok(())
    }

    pub async fn handle(&self, request: Request) -> Result<()> {
        self.queue(|job| rights::submit(job, request)).await
    }

    /// For a screen's command, which is charged with each step that follows from it. One that
    /// `may_wait` shares a sync with others, and so keeps nobody waiting for the disk.
    pub async fn handle_metered(
        &self,
        request: Request,
        may_wait: bool,
        charge: Charge,
        has_run: HasRun,
    ) -> Result<()> {
        // A room's requests come in crowds, and a sync for each would keep the chats waiting.
        let terms = request.action.terms();
        let urgency = if may_wait || (terms.room.is_some() && terms.is_repeatable) {
            Urgency::RunsAhead
        } else {
            Urgency::Soon
        };
        self.queue_for(urgency, Some(charge), Some(has_run), |job| rights::submit(job, request))
            .await
    }

    pub async fn report(&self, report: Report) -> Result<()> {
        self.queue(|job| report.act(job)).await
    }

    /// With their token.
    pub async fn new_guest(&self, may_wait: bool) -> Result<(PlayerId, String)> {
        let id = PlayerId::new_guest();
        let urgency = if may_wait { Urgency::RunsAhead } else { Urgency::Soon };
        let make = move |txn: &mut Txn| guests::new_token(txn, id, false, Moment::now());
        Ok((id, self.writer.ask_with(urgency, make).await?))
    }

    pub fn watch(&self, wake: Arc<Notify>) -> Arc<Watch> {
        self.shared.store.watch(wake).into()
    }

    /// Waits until the host wants to be told how far the chats have been [heard](Self::heard).
    pub async fn overdue(&self) {
        self.shared.chat_clock.wants_news().await;
    }

    /// Judges the chats' overdue rounds for which no answer can still be on its way.
    pub async fn heard(&self, heard: HeardUpTo) -> Result<()> {
        self.heard_by(&self.shared.chat_clock, heard).await
    }

    /// Judges the rounds on screens, which are heard at once unless the server itself stalls.
    pub async fn keep_screen_clocks(&self) -> Result<Infallible> {
        let clock = &self.shared.screen_clock;
        let mut heard = HeardUpTo { until: Moment::steady(), recovered: Moment::default() };
        loop {
            _ = timeout(WATCH_INTERVAL, clock.overdue.any()).await;
            // A stall of the disk counts too.
            self.saved().await?;
            let now = Moment::steady();
            let recovered = if now.since(heard.until) > STALL { now } else { heard.recovered };
            heard = HeardUpTo { until: now, recovered };
            self.heard_by(clock, heard).await?;
        }
    }

    /// Waits until all that a read may have seen is on disk.
    pub async fn synced(&self, may_wait: bool) {
        if may_wait {
            self.shared.synced().await;
        } else if self.shared.synced().now_or_never().is_none() {
            let (synced, hurry) = (self.shared.synced(), |_: &mut Txn| Ok(()));
            _ = tokio::join!(synced, self.writer.ask_with(Urgency::Soon, hurry));
        }
    }

    /// Waits until everything reported so far is acted on, and on disk.
    pub async fn saved(&self) -> Result<()> {
        self.writer.ask(|_| Ok(())).await
    }

    async fn heard_by(&self, clock: &FrontClock, heard: HeardUpTo) -> Result<()> {
        clock.outages.heard(heard.until);
        if clock.outages.is_watched() {
            let name = clock.name;
            self.queue(move |job| job.txn.set_heard_up_to(name, heard.until)).await?;
        }
        for (venue, game) in clock.overdue.take(heard.until) {
            let judge = move |job: &mut Job| {
                job.enter(venue, |games| games.play(game, Event::Heard(heard)))
            };
            self.queue_for(Urgency::Soon, None, None, judge).await?;
        }
        Ok(())
    }

    /// Waits only if the writer's queue is full.
    async fn queue(&self, act: impl FnOnce(&mut Job) -> Result<()> + Send + 'static) -> Result<()> {
        self.queue_for(Urgency::Shared, None, None, act).await
    }

    /// A job that is to say when it `has_run` is measured.
    async fn queue_for(
        &self,
        urgency: Urgency,
        charge: Option<Charge>,
        has_run: Option<HasRun>,
        act: impl FnOnce(&mut Job) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let (host, shared, payer) = (self.clone(), Arc::clone(&self.shared), charge.clone());
        let measured = has_run.map(|has_run| {
            Box::new(move |time, growth| {
                charge.inspect(|charge| charge(time, growth));
                has_run(time);
            }) as _
        });
        let clocks = (Moment::now(), Moment::steady());
        let work = move |txn: &mut Txn| {
            Job::run(&host.shared, txn, clocks, |job| {
                act(job)?;
                job.answer(Player::NOBODY, |_| Ok(()))?;
                chores::see_to_those_left(job)?;
                owed::let_out(job)?;
                if let Some(charge) = payer.as_ref().filter(|_| job.prepaid > 0) {
                    charge(Duration::ZERO, job.prepaid as i64);
                }
                job.steps.drain(..).for_each(|step| {
                    _ = host.shared.steps.send((host.clone(), payer.clone(), step))
                });
                Ok(())
            })
        };
        let release = move |Output { deliveries, readings, .. }| {
            shared.send(deliveries);
            readings.into_iter().for_each(|reading| shared.reader.queue(&shared, reading));
        };
        self.writer.reserve().await?.queue(urgency, measured, work, release);
        Ok(())
    }
}
