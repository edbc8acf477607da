//! The live games, and the one way in to them: apply, save, then announce.
//!
//! Whatever a front reports becomes a [`Job`] in the queue of the store's writer, and the front
//! goes on at once. On the writer's thread the job enters its [`Venue`](venue::Venue) in the
//! DashMap, acts, and writes what has changed, all in one transaction. Its announcements are let
//! out when that is on disk, so they leave in the order in which things happened.

mod announcement;
mod chores;
mod clock;
mod closed_hand;
pub mod features;
mod games;
mod housekeeping;
mod job;
mod later;
mod meter;
mod outages;
mod presence;
mod raced;
mod reader;
mod refusals;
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

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::timeout;

pub use crate::store::{Alarm, Deferred, Litter};
pub use announcement::{Announcement, Argument, Delivery, Notice, Toast};
use clock::{FrontClock, WATCH_INTERVAL};
use features::duels::{self, Posted, Stage};
use features::groups::quiet;
use features::guests::{self, Profile};
pub use features::{Action, Page};
use features::{alarms, classes, inline, rooms};
use job::Job;
use later::Payer;
use meter::Served;
pub use meter::{Meter, Standing};
pub use presence::Unreachable;
pub use request::{Origin, Request, Rights};
pub use shared::HostConfig;
use shared::Shared;
pub use summary::{GameResult, RunResult, Summary};

use crate::game::{Event, HeardUpTo, HintId, Points, ShowReport};
use crate::ids::{
    ChatId, ClassId, Code, DuelId, GameId, MessageId, Place, PlayerId, RoomCode, VenueId,
};
use crate::language::Language;
use crate::store::{Post, Result, Store, Writer};
use crate::time::{Day, Moment};

/// A longer gap in the screens' clock was a stall of the server.
const STALL: Duration = Duration::from_secs(2);

/// Announcements that are saved, in order.
pub type Deliveries = mpsc::UnboundedReceiver<Vec<Delivery>>;

/// What goes to chats, and what goes to screens. Whatever has no reader is dropped.
pub struct Outputs {
    pub chats: Deliveries,
    pub screens: Deliveries,
}

#[derive(Clone)]
pub struct Host {
    shared: Arc<Shared>,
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
        self.queue(duels::recover).await?;
        self.queue(chores::recover).await?;
        self.saved().await
    }

    pub async fn handle(&self, request: Request) -> Result<()> {
        self.queue(|job| rights::submit(job, request)).await
    }

    pub async fn query(&self, query: inline::Query) -> Result<()> {
        self.queue(|job| inline::answer(job, query)).await
    }

    pub async fn tapped_inline(&self, tap: duels::InlineTap) -> Result<()> {
        self.queue(|job| duels::tapped_inline(job, tap)).await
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
            games.out.place = place;
            quiet::sweep(games);
            Ok(())
        };
        self.queue(move |job| job.enter(place.venue(), drop_game)).await
    }

    /// A message of a quiet race has been posted.
    pub async fn posted(&self, place: Place, message: MessageId) -> Result<()> {
        let note = move |games: &mut games::Games| {
            games.out.place = place;
            quiet::posted(games, Litter::Own(message));
            Ok(())
        };
        self.queue(move |job| job.enter(place.venue(), note)).await
    }

    /// The bot may not delete players' messages in this group.
    pub async fn may_not_delete(&self, place: Place) -> Result<()> {
        let tell = move |games: &mut games::Games| {
            games.out.place = place;
            quiet::lacks_right(games)
        };
        self.queue(move |job| job.enter(place.venue(), tell)).await
    }

    /// Starts scheduled races and sends reminders. Each is set for a whole minute.
    pub async fn keep_alarms(&self) -> Result<Infallible> {
        loop {
            let now = Moment::now();
            let mut wait = Duration::from_millis(60_000 - now.0 % 60_000);
            if self.writer.ask(move |txn| alarms::is_any_due(txn, now)).await? {
                self.queue(alarms::ring).await?;
                self.hurry();
                wait = Duration::from_secs(1);
            }
            tokio::time::sleep(wait).await;
        }
    }

    /// A duel's invitation has been posted, in a language that its edits keep.
    pub async fn duel_posted(&self, duel: DuelId, at: Posted, language: Language) -> Result<()> {
        self.queue(move |job| duels::posted(job, duel, Post { at, language })).await
    }

    /// News of a duel at this stage has reached a player, and need not be sent again.
    pub async fn duel_told(&self, duel: DuelId, player: PlayerId, stage: Stage) -> Result<()> {
        self.queue(move |job| duels::told(job.txn, duel, player, stage)).await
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

    /// The answer to [`Announcement::CheckMember`], for a player who is not in the group.
    pub async fn found_outsider(&self, room: RoomCode, player: PlayerId) -> Result<()> {
        self.queue(move |job| {
            job.enter(VenueId::Room(room), |games| rooms::found_outsider(games, player))
        })
        .await
    }

    /// Makes a guest who can sign in with the secret of this hash.
    pub async fn new_guest(&self, secret_hash: String) -> Result<PlayerId> {
        self.writer.ask(|txn| guests::create(txn, secret_hash, Moment::now().day())).await
    }

    /// For a guest who was made and never used.
    pub async fn erase_guest(&self, guest: PlayerId) -> Result<()> {
        self.queue(move |job| features::privacy::erase(job, guest)).await
    }

    /// What a screen greets a player with. A guest must show the hash of their secret.
    pub async fn sign_in(
        &self,
        player: PlayerId,
        secret_hash: Option<String>,
    ) -> Result<Option<Profile>> {
        self.writer.ask(move |txn| guests::sign_in(txn, player, secret_hash, Moment::now())).await
    }

    /// The guest whom a pupil's personal code signs a browser in as. From now on they are known by
    /// the secret of this hash alone.
    pub async fn sign_in_pupil(
        &self,
        browser: PlayerId,
        code: Code,
        secret_hash: String,
        ends: Option<Moment>,
    ) -> Result<Option<(PlayerId, ClassId)>> {
        self.writer
            .ask(move |txn| {
                let pupil = classes::sign_in(txn, browser, &code, secret_hash, Moment::now())?;
                if let Some((guest, _)) = pupil {
                    guests::end_sign_in(txn, guest, ends)?;
                }
                Ok(pupil)
            })
            .await
    }

    /// Moves the end of a sign-in that has one.
    pub async fn prolong_sign_in(&self, guest: PlayerId, until: Moment) -> Result<()> {
        self.queue(move |job| guests::prolong_sign_in(job.txn, guest, until)).await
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
            self.hurry();
        }
    }

    async fn heard_by(&self, clock: &FrontClock, heard: HeardUpTo) -> Result<()> {
        clock.outages.heard(heard.until);
        if clock.outages.is_watched() {
            let name = clock.name;
            self.queue(move |job| job.txn.set_heard_up_to(name, heard.until)).await?;
        }
        for (venue, game) in clock.overdue.take(heard.until) {
            self.play(venue, game, Event::Heard(heard)).await?;
        }
        Ok(())
    }

    /// Whether anybody can read a report.
    pub fn has_operators(&self) -> bool {
        !self.shared.operators().is_empty()
    }

    /// Has what is queued acted on now, without its waiting for more to share a sync with.
    pub fn hurry(&self) {
        self.writer.hurry();
    }

    /// Has what is queued acted on now, and announced after the next sync.
    pub fn work_ahead(&self) {
        self.writer.work_ahead();
    }

    /// Waits until everything reported so far is acted on, and on disk.
    pub async fn saved(&self) -> Result<()> {
        self.writer.ask(|_| Ok(())).await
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
        self.queue_for(Payer::default(), None, act).await
    }

    /// A job that is to report being `served` is measured, and charged to the payer.
    async fn queue_for(
        &self,
        payer: Payer,
        served: Option<Served>,
        act: impl FnOnce(&mut Job) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let (host, outputs, charge) =
            (self.clone(), Arc::clone(&self.shared), payer.charge.clone());
        let measured = served.map(|served| {
            Box::new(move |time, growth| {
                charge.inspect(|charge| charge(time, growth));
                served(time);
            }) as _
        });
        let (now, steady) = (Moment::now(), Moment::steady());
        let release = move |deliveries| outputs.release(deliveries);
        self.writer.reserve().await?.measured(measured).queue(
            move |txn| {
                Job::run(&host.shared, txn, now, steady, |job| {
                    act(job).and_then(|()| job.finish(&host, payer))
                })
            },
            release,
        );
        Ok(())
    }
}
