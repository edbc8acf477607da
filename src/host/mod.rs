//! The live games, and the one way in to them: apply, save, then announce.
//!
//! Each chat is a [`Room`] in a DashMap. To act on one, the host first reserves a place in the
//! writer's queue, which is the only wait. Then, under the room's guard, a [`Visit`] applies the
//! event and queues what is to be saved and said. The writer lets the announcements out once
//! all is on disk, so they leave in the order in which things happened.

mod boards;
mod challenges;
mod clock;
mod coach;
mod dealing;
mod lookups;
mod moderation;
mod news;
mod outages;
mod play;
mod preferences;
mod presence;
mod privacy;
mod request;
mod results;
mod room;
mod route;
mod sets;
mod settle;
mod shared;
mod summary;
#[cfg(test)]
mod tests;
mod visit;

use std::cmp::Reverse;
use std::sync::Arc;

use dashmap::DashMap;
use dashmap::mapref::one::RefMut;
use tokio::sync::mpsc;
use tokio::time::timeout;

pub use challenges::Spreadsheet;
pub use news::{
    Announcement, Entry, Final, News, Notice, Page, Results, RunResult, SetResult, Stats, Summary,
    Toast, Top,
};
use outages::WATCH_INTERVAL;
pub use presence::Barred;
pub use request::{Action, ChallengeSpec, Handled, Origin, Request, TopView, Usage};
use room::Room;
use shared::Shared;
use visit::Visit;

use crate::game::{Event, Hearing, Points, Receipt, Standard};
use crate::ids::{ChatId, GameId, Place, PlayerId};
use crate::language::Language;
use crate::store::{Lookup, Record, Reservation, Result, Store, Txn, Writer};
use crate::time::{Day, Moment};

/// Jobs whose announcements may wait to be read. Past this, the writer waits.
const UNREAD: usize = 1024;

/// Announcements that are saved, in order.
pub type Announcements = mpsc::Receiver<Vec<Announcement>>;

pub struct Host {
    rooms: DashMap<ChatId, Box<Room>>,
    shared: Shared,
    store: Arc<Store>,
    writer: Writer,
    announcements: mpsc::Sender<Vec<Announcement>>,
}

impl Host {
    pub fn new(
        store: Arc<Store>,
        writer: Writer,
        standard: Standard,
        operators: Vec<PlayerId>,
    ) -> (Self, Announcements) {
        let (announcements, reader) = mpsc::channel(UNREAD);
        let shared = Shared::new(Arc::clone(&store), standard, operators);
        (Self { rooms: DashMap::new(), shared, store, writer, announcements }, reader)
    }

    /// Takes up what was under way at the last stop. The announcements must have a reader.
    pub async fn recover(&self) -> Result<()> {
        self.shared.outages.restarted(self.store.read(|txn| txn.heard_up_to())?);
        for lookup in self.store.read(|txn| txn.lookups())? {
            self.shared.lookups.note(lookup.id(), lookup.at);
        }
        for chat in self.store.read(|txn| txn.live_chats())? {
            self.visit(Place::general(chat), |visit| visit.recover()).await?;
        }
        Ok(())
    }

    pub async fn handle(&self, request: Request) -> Result<Handled> {
        let (player, standard, now) = (request.player.id, self.shared.standard, Moment::now());
        let entrance = match sets::wanted(&request, now) {
            Some(id) => {
                self.writer.ask(move |txn| sets::find(txn, id, player, standard, now)).await?
            }
            None => None,
        };
        let place = request.place;
        let (handled, erased) =
            self.visit(place, |visit| (visit.serve(request, entrance), visit.erased)).await?;
        if let Some(player) = erased {
            let racing =
                self.rooms.iter().filter(|room| room.key().is_group() && room.chat.is_live());
            let groups: Vec<ChatId> = racing.map(|room| *room.key()).collect();
            for group in groups {
                self.visit(Place::general(group), |visit| visit.forget(player)).await?;
            }
        }
        Ok(handled)
    }

    /// A hand's message was accepted: its clock starts.
    pub async fn shown(&self, place: Place, receipt: Receipt) -> Result<()> {
        self.visit(place, |visit| {
            // In a private chat, the game may have followed its player to another topic.
            let game = visit.chat.games().find(|(_, game)| game.id == receipt.showing.game);
            let topic = game.map_or(place.topic, |(topic, _)| topic);
            visit.in_topic(topic, |visit| visit.pass(Event::Shown(receipt)));
        })
        .await
    }

    /// Whether a game has ever been dealt in this place.
    pub fn has_played(&self, place: Place) -> bool {
        self.room(place.chat).is_ok_and(|room| room.chat.table(place.topic).is_some())
    }

    /// A game's result was accepted, and need not be sent again after a restart.
    pub async fn delivered(&self, place: Place, game: GameId) -> Result<()> {
        self.visit(place, |visit| {
            visit.changed = visit.chat.owed.extract_if(.., |(_, owed)| owed.id == game).count() > 0;
            visit.chat.owed.shrink_to_fit();
        })
        .await
    }

    pub async fn barred(&self, place: Place, barred: Barred) -> Result<()> {
        self.visit(place, |visit| visit.barred(barred)).await
    }

    /// The bot was added to a group, by someone who speaks `language`.
    pub async fn joined(&self, group: ChatId, language: Option<Language>) -> Result<()> {
        self.visit(Place::general(group), |visit| {
            visit.speaker = language;
            visit.joined();
        })
        .await
    }

    /// A group became a supergroup. Word of it may come more than once.
    pub async fn migrate(&self, from: ChatId, to: ChatId) -> Result<()> {
        let reservation = self.writer.reserve().await?;
        // The emptied room stays, so that nobody loads the old record while it awaits its write.
        let old = self.room(from)?.vacate(Moment::now());
        self.enter(reservation, Place::general(to), |visit| visit.inherit(from, old))
    }

    /// The chat counts its messages from 1 again, as each terminal sitting does, so none that
    /// follows is a replay of an earlier one.
    pub async fn renumber(&self, place: Place) -> Result<()> {
        self.visit(place, |visit| visit.chat.replays = Default::default()).await
    }

    /// Waits until the host wants to be told how far the bot has [heard](Self::heard): some
    /// round's time has run out, or a hand is being timed for a rank.
    pub async fn overdue(&self) {
        let Shared { overdue, outages, .. } = &self.shared;
        while timeout(WATCH_INTERVAL, overdue.any()).await.is_err() && !outages.is_watched() {}
    }

    /// Judges the overdue rounds for which no answer can still be on its way.
    pub async fn heard(&self, hearing: Hearing) -> Result<()> {
        self.shared.outages.heard(hearing.until);
        if self.shared.outages.is_watched() {
            let note = move |txn: &mut Txn| {
                txn.set_heard_up_to(hearing.until);
                Ok(())
            };
            self.writer.reserve().await?.queue(note, drop);
        }
        for place in self.shared.overdue.take(hearing.until) {
            self.visit(place, |visit| visit.pass(Event::Heard(hearing))).await?;
        }
        Ok(())
    }

    /// Waits until everything handled so far is on disk.
    pub async fn saved(&self) -> Result<()> {
        self.writer.ask(|_| Ok(())).await
    }

    /// Lets idle chats and old lookups leave memory. All of an idle chat was saved long ago.
    pub async fn tidy(&self, now: Moment) -> Result<()> {
        self.rooms.retain(|_, room| !room.is_idle(now));
        self.shared.names.clear();
        let reservation = self.writer.reserve().await?;
        let expired = self.shared.lookups.expire(now);
        let delete = move |txn: &mut Txn| {
            expired.into_iter().for_each(|lookup| txn.delete::<Lookup>(lookup));
            txn.expire_erased_dailies(now.day())
        };
        reservation.queue(delete, drop);
        Ok(())
    }

    /// A player's own best runs on the standard rules.
    pub async fn best_runs(&self, player: PlayerId) -> Result<Vec<(Points, Day)>> {
        let mut runs = self.writer.ask(move |txn| txn.runs_of(player)).await?;
        runs.retain(|run| run.is_ranked());
        runs.sort_by_key(|run| (Reverse(run.points), run.at));
        Ok(runs.iter().take(boards::ROWS).map(|run| (Points(run.points), run.at.day())).collect())
    }

    async fn visit<T>(&self, place: Place, act: impl FnOnce(&mut Visit) -> T) -> Result<T> {
        self.enter(self.writer.reserve().await?, place, act)
    }

    fn enter<T>(
        &self,
        reservation: Reservation,
        place: Place,
        act: impl FnOnce(&mut Visit) -> T,
    ) -> Result<T> {
        let mut room = self.room(place.chat)?;
        let now = Moment::now();
        let mut visit = Visit::new(&self.shared, &mut room.chat, place, now);
        let result = act(&mut visit);
        if let Some(errand) = visit.finish() {
            let reader = self.announcements.clone();
            let release = move |news: Vec<Announcement>| {
                if !news.is_empty() {
                    // With no reader the program is stopping, and all that matters is saved.
                    _ = reader.blocking_send(news);
                }
            };
            reservation.queue(|txn| errand.run(txn), release);
        }
        room.wind(place.chat, now, &self.shared);
        Ok(result)
    }

    fn room(&self, chat: ChatId) -> Result<RefMut<'_, ChatId, Box<Room>>> {
        let load = || Ok(Box::new(Room::new(self.store.read(|txn| txn.chat(chat))?)));
        self.rooms.entry(chat).or_try_insert_with(load)
    }
}
