//! A venue while it is in memory: a group's games, a player's own, or a room.

use std::any::Any;
use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use super::raced::Raced;
use super::timers::Timer;
use super::{Audience, Request, Shared};
use crate::features::ALL;
use crate::game::{Game, Mode, Phase};
use crate::ids::{ChatTopic, GameId, Place, PlayerId, TopicId, VenueId};
use crate::language::Language;
use crate::store::{Result, Saved, SettingsRecord, StoredGame, Txn, VenueRecord};
use crate::time::Moment;

/// A venue with no clock running leaves memory after this long.
const IDLE: Duration = Duration::from_secs(30 * 60);

pub struct Venue {
    pub id: VenueId,
    pub settings: SettingsRecord,
    pub state: VenueRecord,
    /// Those under way, those that are paused, and those whose results are not yet delivered.
    pub games: Vec<StoredGame>,
    pub parts: Parts,
    /// What "again" plays.
    pub last_mode: Option<Mode>,
    /// The language of the menu that this chat has been given for itself.
    pub menu: Option<Language>,
    /// The request whose player's rights are being checked, and the commands that came after it.
    pub awaiting_rights: VecDeque<Request>,
    /// Games whose records are still to be deleted.
    discarded: Vec<StoredGame>,
    saved: SavedParts,
    timers: Vec<Timer>,
    watch: Option<super::outages::Watch>,
    raced: Vec<Raced>,
    /// The games under way, as last counted towards the metric.
    counted: usize,
    touched: Moment,
}

/// What a feature keeps with a venue while that is in memory.
#[allow(unused_variables)]
pub trait Part: Any + Send + Sync {
    /// Writes what has changed.
    fn save(&mut self, txn: &mut Txn) -> Result<()> {
        Ok(())
    }

    /// Until when the venue's game waits for something else than its clock.
    fn waits_until(&self, now: Moment) -> Option<Moment> {
        None
    }

    /// The venue stays in memory while anyone is there.
    fn present(&self) -> Option<&Presence> {
        None
    }

    /// It has been read again after a failed job. `before` has what was never stored.
    fn take_up_after(&mut self, before: &mut Parts) {}
}

/// Who is at a room's screens.
#[derive(Default)]
pub struct Presence {
    pub here: HashSet<PlayerId>,
    /// Those of them who play, and may still solve the open hand.
    pub trying: HashSet<PlayerId>,
}

/// At most one of each type.
#[derive(Default)]
pub struct Parts(Vec<Box<dyn Part>>);

impl Parts {
    pub fn get<P: Part>(&self) -> Option<&P> {
        self.0.iter().find_map(|part| (&**part as &dyn Any).downcast_ref())
    }

    pub fn get_mut<P: Part>(&mut self) -> Option<&mut P> {
        self.0.iter_mut().find_map(|part| (&mut **part as &mut dyn Any).downcast_mut())
    }

    pub fn take<P: Part>(&mut self) -> Option<P> {
        let index = self.0.iter().position(|part| (&**part as &dyn Any).is::<P>())?;
        (self.0.remove(index) as Box<dyn Any>).downcast().ok().map(|part| *part)
    }

    pub fn set<P: Part>(&mut self, part: P) {
        self.take::<P>();
        self.0.push(Box::new(part));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn presence(&self) -> Option<&Presence> {
        self.0.iter().find_map(|part| part.present())
    }
}

struct SavedParts {
    settings: Saved,
    state: Saved,
    /// The part of the state that is worth a write by itself.
    vital_state: Saved,
}

impl Venue {
    /// Here and below, `now` is by the [steady](Moment::steady) clock.
    pub fn load(txn: &Txn, id: VenueId, shared: &Shared, now: Moment) -> Result<Self> {
        let settings = txn.get(id)?.unwrap_or_else(|| SettingsRecord::new(id));
        let state = txn.get(id)?.unwrap_or_else(|| VenueRecord::new(id));
        let mut venue = Self::with(id, settings, state, txn.games_in(id)?, now)?;
        // An export can come from a server whose clock was ahead of this one's.
        for round in venue.games.iter_mut().map(|stored| &mut stored.game.round) {
            round.disturbed |= round.started.at > now;
            round.started.at = round.started.at.min(now);
        }
        ALL.iter().try_for_each(|feature| feature.venue_loaded(txn, &mut venue, now))?;
        if let VenueId::Room(_) = id {
            // Its clock is not running, or it would have been in memory.
            for game in venue.playing_mut().filter(|game| !game.is_at_rest()) {
                let stopped = shared.screen_clock.outages.stop_after(game.round.started.at);
                game.stop_timing(stopped.unwrap_or(now));
                game.interrupt();
            }
        }
        Ok(venue)
    }

    /// For a venue that has been read again after a failed job.
    pub(super) fn take_up_after(&mut self, before: &mut Self) {
        self.parts.0.iter_mut().for_each(|part| part.take_up_after(&mut before.parts));
        // What failed may have been the report that would start this hand's clock.
        self.playing_mut()
            .filter(|game| game.round.phase == Phase::Dealt)
            .for_each(Game::interrupt);
    }

    /// Starts afresh in memory, and returns all that the venue had. Its records are left.
    pub fn take(&mut self) -> Result<Self> {
        let (id, now) = (self.id, self.touched);
        let blank = Self::with(id, SettingsRecord::new(id), VenueRecord::new(id), Vec::new(), now)?;
        Ok(std::mem::replace(self, blank))
    }

    fn with(
        id: VenueId,
        settings: SettingsRecord,
        state: VenueRecord,
        games: Vec<StoredGame>,
        touched: Moment,
    ) -> Result<Self> {
        let saved = SavedParts {
            settings: Saved::of(&settings)?,
            state: Saved::of(&state)?,
            vital_state: vital_part(&state)?,
        };
        let (parts, last_mode, menu, awaiting_rights, discarded, timers, watch, counted) =
            Default::default();
        Ok(Self {
            id,
            settings,
            state,
            games,
            parts,
            last_mode,
            menu,
            awaiting_rights,
            discarded,
            saved,
            timers,
            watch,
            raced: Vec::new(),
            counted,
            touched,
        })
    }

    /// Takes its state as it is now for saved.
    pub(super) fn forget_changes(&mut self) -> Result<()> {
        (self.saved.state, self.saved.vital_state) =
            (Saved::of(&self.state)?, vital_part(&self.state)?);
        Ok(())
    }

    /// The language that it has chosen, or else the one that it was found to speak.
    pub fn language(&self) -> Option<Language> {
        self.settings.chosen.language().or(self.state.language)
    }

    /// Its language, if Telegram would not show the menu in that by itself.
    pub fn own_menu(&self) -> Option<Language> {
        self.settings.chosen.language().or(self.language().filter(|one| !one.has_profile()))
    }

    /// Where its player last played; for a group, its General topic.
    pub fn whereabouts(&self) -> Place {
        match self.id {
            VenueId::Player(player) if player.is_guest() => Place::Screen(player),
            _ => self.state.place.unwrap_or(self.id.general()),
        }
    }

    pub fn set_whereabouts(&mut self, place: Place) {
        self.state.place = Some(place).filter(|place| *place != self.id.general());
    }

    /// Where a player gets news that a closed page would miss. A guest has only their screens.
    pub fn chat(&self) -> Place {
        match (self.id, self.whereabouts()) {
            (VenueId::Player(player), Place::Screen(_)) if !player.is_guest() => self.id.general(),
            (_, place) => place,
        }
    }

    /// A player's game follows them, and a group's stays in its topic.
    pub fn audience_of(&self, stored: &StoredGame) -> Audience {
        match self.id {
            VenueId::Player(player) => Audience::Player(player),
            VenueId::Room(room) => Audience::Place(Place::Room(room)),
            VenueId::Group(chat) => {
                Audience::Place(Place::Chat(ChatTopic { chat, topic: stored.topic }))
            }
        }
    }

    /// The game under way in a topic. A player has one, in whatever topic.
    pub fn game_in(&self, topic: TopicId) -> Option<&Game> {
        let here = |stored: &&StoredGame| !self.id.is_group() || stored.topic == topic;
        self.games
            .iter()
            .filter(|stored| stored.is_under_way())
            .find(here)
            .map(|stored| &stored.game)
    }

    pub fn has_played_in(&self, topic: TopicId) -> bool {
        self.game_in(topic).is_some() || self.state.last_hand(topic).is_some()
    }

    pub fn playing(&self) -> impl Iterator<Item = &StoredGame> {
        self.games.iter().filter(|stored| stored.is_under_way())
    }

    pub fn playing_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        self.games.iter_mut().filter(|stored| stored.is_under_way()).map(|stored| &mut stored.game)
    }

    pub fn paused(&self) -> impl Iterator<Item = &StoredGame> {
        self.games.iter().filter(|stored| stored.paused.is_some())
    }

    pub fn undelivered(&self) -> impl Iterator<Item = &StoredGame> {
        self.games.iter().filter(|stored| stored.game.ended.is_some() && !stored.finished)
    }

    pub fn position(&self, game: GameId) -> Option<usize> {
        self.games.iter().position(|stored| stored.game.id == game)
    }

    pub fn add(&mut self, game: StoredGame) {
        // Most venues have one game, and a vector would make room for four.
        self.games.reserve_exact(1);
        self.games.push(game);
    }

    pub fn discard(&mut self, mut unwanted: impl FnMut(&StoredGame) -> bool) {
        self.discarded.extend(self.games.extract_if(.., |stored| unwanted(stored)));
        self.games.shrink_to_fit();
    }

    /// Writes what has changed. That a message was seen is written only along with something that
    /// it did, so conversation costs no write, and looking around leaves no record.
    pub fn save(&mut self, txn: &mut Txn) -> Result<()> {
        std::mem::take(&mut self.discarded)
            .iter_mut()
            .try_for_each(|game| game.delete(txn, self.id))?;
        self.games.iter_mut().try_for_each(|game| game.save(txn, self.id))?;
        self.parts.0.iter_mut().try_for_each(|part| part.save(txn))?;
        if let VenueId::Room(_) = self.id {
            return Ok(());
        }
        txn.rewrite_if_changed(&self.settings, &mut self.saved.settings)?;
        let vital = vital_part(&self.state)?;
        if std::mem::replace(&mut self.saved.vital_state, vital) != vital || txn.has_written() {
            txn.rewrite_if_changed(&self.state, &mut self.saved.state)?;
        }
        Ok(())
    }

    /// After any change: gives each deadline one sleep task, and cancels all others.
    pub fn reset_timers(&mut self, now: Moment, shared: &Shared) {
        let games =
            || self.games.iter().filter(|stored| stored.is_under_way()).map(|stored| &stored.game);
        let returns = self.parts.0.iter().filter_map(|part| part.waits_until(now)).min();
        let sooner = |due: Moment| returns.map_or(due, |returns| due.min(returns));
        let deadlines = || games().filter_map(|game| Some((game.id, sooner(game.waits_until()?))));
        let clock = shared.clock(self.whereabouts());
        let is_wanted = |timer: &Timer| deadlines().any(|due| due == (timer.game, timer.due));
        self.timers.retain(|timer| timer.is_of(&clock.overdue) && is_wanted(timer));
        for (game, due) in deadlines() {
            if !self.timers.iter().any(|timer| timer.game == game) {
                self.timers.reserve_exact(1);
                self.timers.push(clock.overdue.timer(self.id, game, due, now));
            }
        }
        self.watch = games().any(Game::is_being_timed).then(|| clock.outages.watch());
        let raced = games().filter(|game| !game.rules.is_solo()).filter_map(Game::live_hand);
        self.raced = raced.map(|hand| shared.raced.mark(hand)).collect();
        self.count(games().count());
        self.touched = now;
    }

    /// Something is due here even if no player acts.
    pub fn is_live(&self) -> bool {
        self.undelivered().next().is_some()
            || self.playing().any(|stored| !stored.game.is_at_rest())
    }

    pub fn is_idle(&self, now: Moment) -> bool {
        let is_attended = self.parts.presence().is_some_and(|presence| !presence.here.is_empty());
        !self.is_live() && !is_attended && now.since(self.touched) >= IDLE
    }

    fn count(&mut self, games: usize) {
        if games != self.counted {
            metrics::gauge!("make24_live_games").increment(games as f64 - self.counted as f64);
            self.counted = games;
        }
    }
}

impl Drop for Venue {
    fn drop(&mut self) {
        self.count(0);
    }
}

fn vital_part(state: &VenueRecord) -> Result<Saved> {
    Saved::of(&(
        state.place,
        state.room,
        state.blocked,
        state.litter.len(),
        state.replays.mistyped(),
    ))
}
