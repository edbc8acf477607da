//! The live games, and the one way in to them: apply, save, then announce.
//!
//! Whatever a front reports becomes a [`Job`] in the queue of the store's writer, and the front
//! goes on at once. On the writer's thread the job enters its [`Venue`](venue::Venue) in the
//! DashMap, acts, and writes what has changed, all in one transaction. Its announcements are let
//! out when that is on disk, so they leave in the order in which things happened.

mod announcement;
pub mod features;
mod games;
mod job;
mod outages;
mod presence;
mod replies;
mod request;
mod rights;
mod settle;
mod shared;
mod summary;
#[cfg(test)]
mod tests;
mod timers;
mod venue;

use std::sync::Arc;

use tokio::sync::mpsc;
use tokio::time::timeout;

pub use announcement::{Announcement, Argument, Delivery, Notice, Toast};
pub use features::{Action, Page};
use job::Job;
use outages::WATCH_INTERVAL;
pub use presence::Unreachable;
pub use request::{Origin, Request, Rights};
use shared::Shared;
pub use summary::{GameResult, RunResult, Summary};

use crate::game::{Event, HeardUpTo, HintId, Points, ShowReport, Standard};
use crate::ids::{ChatId, GameId, Place, PlayerId, VenueId};
use crate::language::Language;
use crate::store::{Result, Store, Writer};
use crate::time::{Day, Moment};

/// Jobs whose announcements may wait to be read. Past this, the writer waits.
const UNREAD: usize = 1024;

/// Announcements that are saved, in order.
pub type Deliveries = mpsc::Receiver<Vec<Delivery>>;

pub struct Host {
    shared: Arc<Shared>,
    writer: Writer,
    deliveries: mpsc::Sender<Vec<Delivery>>,
}

impl Host {
    /// The rounds' sleep tasks will run on the runtime that this is called in.
    pub fn new(
        store: Arc<Store>,
        writer: Writer,
        standard: Standard,
        operators: Vec<PlayerId>,
    ) -> (Self, Deliveries) {
        let (deliveries, reader) = mpsc::channel(UNREAD);
        let shared = Arc::new(Shared::new(store, standard, operators));
        (Self { shared, writer, deliveries }, reader)
    }

    /// Takes up what was under way at the last stop. The deliveries must have a reader.
    pub async fn recover(&self) -> Result<()> {
        let (heard, venues) =
            self.writer.ask(|txn| Ok((txn.heard_up_to()?, txn.live_venues()?))).await?;
        self.shared.outages.restarted(heard);
        for venue in venues {
            self.queue(move |job| job.enter(venue, presence::recover)).await?;
        }
        self.saved().await
    }

    pub async fn handle(&self, request: Request) -> Result<()> {
        self.queue(|job| rights::submit(job, request)).await
    }

    /// The answer to [`Announcement::CheckRights`].
    pub async fn rights_checked(
        &self,
        group: ChatId,
        player: PlayerId,
        rights: Rights,
    ) -> Result<()> {
        self.queue(move |job| rights::checked(job, group.into(), player, rights)).await
    }

    /// A hand has reached its players: its clock starts.
    pub async fn shown(&self, place: Place, report: ShowReport) -> Result<()> {
        self.play(place.venue(), report.show_id.game, Event::Shown(report)).await
    }

    /// A hint has reached its player, who now pays for it.
    pub async fn hint_shown(&self, place: Place, hint: HintId) -> Result<()> {
        self.play(place.venue(), hint.game, Event::HintShown(hint)).await
    }

    /// A game's result has reached its players, and need not be sent again after a restart.
    pub async fn delivered(&self, place: Place, game: GameId) -> Result<()> {
        let drop_game = move |games: &mut games::Games| {
            games.venue.discard(|stored| stored.game.id == game && stored.game.ended.is_some());
            Ok(())
        };
        self.queue(move |job| job.enter(place.venue(), drop_game)).await
    }

    pub async fn unreachable(&self, place: Place, extent: Unreachable) -> Result<()> {
        let end = move |games: &mut games::Games| presence::unreachable(games, place, extent);
        self.queue(move |job| job.enter(place.venue(), end)).await
    }

    /// The bot was added to a group, by someone who speaks `language`.
    pub async fn joined(&self, group: ChatId, language: Option<Language>) -> Result<()> {
        self.queue(move |job| job.enter(group.into(), |games| presence::joined(games, language)))
            .await
    }

    /// A group became a supergroup. Word of it may come more than once.
    pub async fn migrate(&self, from: ChatId, to: ChatId) -> Result<()> {
        self.queue(move |job| presence::migrate(job, from, to)).await
    }

    /// The player's messages count from 1 again, as in each terminal session, so none that
    /// follows is a replay of an earlier one.
    pub async fn renumber(&self, player: PlayerId) -> Result<()> {
        let forget = |games: &mut games::Games| {
            games.venue.state.replays = Default::default();
            Ok(())
        };
        self.queue(move |job| job.enter(VenueId::Player(player), forget)).await
    }

    /// Waits until the host wants to be told how far the bot has [heard](Self::heard): some
    /// round's time has run out, or a hand is being timed for a rank.
    pub async fn overdue(&self) {
        let Shared { overdue, outages, .. } = &*self.shared;
        while timeout(WATCH_INTERVAL, overdue.any()).await.is_err() && !outages.is_watched() {}
    }

    /// Judges the overdue rounds for which no answer can still be on its way.
    pub async fn heard(&self, heard: HeardUpTo) -> Result<()> {
        self.shared.outages.heard(heard.until);
        if self.shared.outages.is_watched() {
            self.queue(move |job| job.txn.set_heard_up_to(heard.until)).await?;
        }
        for (venue, game) in self.shared.overdue.take(heard.until) {
            self.play(venue, game, Event::Heard(heard)).await?;
        }
        Ok(())
    }

    /// Waits until everything reported so far is acted on, and on disk.
    pub async fn saved(&self) -> Result<()> {
        self.writer.ask(|_| Ok(())).await
    }

    /// Lets idle venues leave memory, and deletes the records that have expired.
    pub async fn tidy(&self, now: Moment) -> Result<()> {
        self.queue(move |job| {
            job.shared.venues.retain(|_, venue| !venue.is_idle(now));
            job.txn.expire_lookups(now)?;
            job.txn.expire_erased_dailies(now.day())
        })
        .await
    }

    /// A player's own best runs on the standard rules.
    pub async fn best_runs(&self, player: PlayerId) -> Result<Vec<(Points, Day)>> {
        self.writer.ask(move |txn| features::boards::best_runs(txn, player)).await
    }

    async fn play(&self, venue: VenueId, game: GameId, event: Event) -> Result<()> {
        self.queue(move |job| job.enter(venue, |games| games.play(game, event))).await
    }

    /// Waits only if the writer's queue is full.
    async fn queue(&self, act: impl FnOnce(&mut Job) -> Result<()> + Send + 'static) -> Result<()> {
        let (shared, reader, now) =
            (Arc::clone(&self.shared), self.deliveries.clone(), Moment::now());
        let release = move |deliveries: Vec<Delivery>| {
            if !deliveries.is_empty() {
                // With no reader the program is stopping, and all that matters is saved.
                _ = reader.blocking_send(deliveries);
            }
        };
        self.writer.reserve().await?.queue(move |txn| Job::run(&shared, txn, now, act), release);
        Ok(())
    }
}
