//! A game that is under way, paused, or ended with its result not yet delivered. Its players'
//! parts are records of their own.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::cards::Ranks;
use super::chore::{CoreTask, DONE_AT_ONCE};
use super::participant::ParticipantRecord;
use super::record::{IndexEntry, Record, Saved};
use super::results::HandResultRecord;
use super::round::{HandEndRecord, RoundRecord};
use super::source::HandSourceRecord;
use super::speed::SpeedRecord;
use crate::game::{Ending, Game, Knockout, Mode, Options, Outcome, Participants, TimedOut};
use crate::ids::{GameId, Player, PlayerId, Stamp, TopicId, VenueId};
use crate::json::is_default;
use crate::store::Due;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Prefix, venue_at};
use crate::time::{DAY, Moment, millis};

/// A game that has been paused for this long ends as it stands.
const LONGEST_PAUSE: Duration = DAY.saturating_mul(90);

/// A game, and where it stands in its venue.
pub struct StoredGame {
    pub game: Game,
    pub topic: TopicId,
    /// Since when.
    pub paused: Option<Moment>,
    /// It has ended and its result has been shown, on a screen that may ask for it again.
    pub finished: bool,
    /// What its player could not open during it, in a feature's own form.
    pub deferred: Vec<serde_json::Value>,
    saved: Saved,
    /// What its index entries follow from, as last saved. Asking would cost a read at every move.
    indexed: (bool, Option<Moment>),
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct GameRecord {
    venue: VenueId,
    #[serde(default, skip_serializing_if = "is_default")]
    topic: TopicId,
    pub paused: Option<Moment>,
    #[serde(default, skip_serializing_if = "is_default")]
    finished: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    deferred: Vec<serde_json::Value>,
    game: GameState,
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct GameState {
    id: GameId,
    mode: Mode,
    rules: Options,
    dealer: (PlayerId, Arc<str>),
    source: HandSourceRecord,
    hand: NonZeroU32,
    round: RoundRecord,
    timed_out: Option<(RoundRecord, Option<Stamp>)>,
    #[serde(default, skip_serializing_if = "is_default")]
    lives_lost: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    hints_used: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    marks: Vec<HandResultRecord>,
    #[serde(default, skip_serializing_if = "is_default")]
    speed: SpeedRecord,
    knockout: Option<Box<Knockout>>,
    #[serde(default, skip_serializing_if = "is_default")]
    last_solve_ms: u64,
    ended: Option<Moment>,
    outcome: Option<(Ranks, HandEndRecord)>,
}

impl From<&Game> for GameState {
    fn from(game: &Game) -> Self {
        let outcome = game.ended.as_ref().map_or(game.last.as_deref(), |end| end.outcome.as_ref());
        Self {
            id: game.id,
            mode: game.mode,
            rules: game.options,
            dealer: (game.dealer.id, Arc::clone(&game.dealer.name)),
            source: (&game.source).into(),
            hand: NonZeroU32::new(game.round.number).unwrap_or(NonZeroU32::MIN),
            round: (&game.round).into(),
            timed_out: game.timed_out.as_ref().map(|last| ((&last.round).into(), last.announced)),
            lives_lost: game.lives_lost,
            hints_used: game.hints_used,
            marks: HandResultRecord::list(&game.hands),
            speed: game.speed.clone().into(),
            knockout: game.knockout.clone(),
            last_solve_ms: millis(game.last_solve),
            ended: game.ended.as_ref().map(|ending| ending.at),
            outcome: outcome.map(|outcome| (Ranks(outcome.hand), (&outcome.end).into())),
        }
    }
}

/// The game has no players' parts yet.
impl From<GameState> for Game {
    fn from(state: GameState) -> Self {
        let (options, number) = (state.rules, state.hand.get());
        let outcome = state.outcome.map(|(Ranks(hand), end)| Outcome {
            hand,
            end: end.into(),
            is_held: false,
        });
        Self {
            id: state.id,
            mode: state.mode,
            rules: state.mode.rules(&options),
            options,
            dealer: Player { id: state.dealer.0, name: state.dealer.1 },
            source: state.source.into(),
            round: state.round.into_round(number),
            timed_out: state.timed_out.map(|(round, announced)| {
                Box::new(TimedOut { round: round.into_round(number - 1), announced })
            }),
            lives_lost: state.lives_lost,
            hints_used: state.hints_used,
            players: Participants::default(),
            hands: HandResultRecord::results(state.marks),
            speed: state.speed.into(),
            knockout: state.knockout,
            last_solve: Duration::from_millis(state.last_solve_ms),
            last: outcome.clone().filter(|_| state.ended.is_none()).map(Box::new),
            ended: state.ended.map(|at| Ending { at, outcome }),
        }
    }
}

impl Record for GameRecord {
    const NAME: &str = "game";
    const LETTER: u8 = b'g';
    type Id = (VenueId, GameId);

    fn id(&self) -> Self::Id {
        (self.venue, self.game.id)
    }

    fn key((venue, game): Self::Id) -> Key {
        Self::keys().venue(venue).number(game.0)
    }

    /// Their own games. Others' are in memory, where [`Game::forget`] takes them out.
    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Prefix::LiveGames.key().venue(VenueId::Player(player)))?;
        txn.delete_all::<Self>(&Self::keys().venue(VenueId::Player(player)))
    }

    fn entries(&self) -> Vec<IndexEntry> {
        Vec::from_iter(self.is_live().then(|| live_key(self.id()).entry()))
    }

    fn due(&self) -> Option<Due> {
        self.paused.map(|since| Due::After(since, LONGEST_PAUSE))
    }
}

impl GameRecord {
    fn is_live(&self) -> bool {
        let GameState { mode, rules, round, ended, knockout, .. } = &self.game;
        let waits_for_ever = mode.rules(rules).longest_absence().is_none();
        let is_at_rest = round.is_at_rest() && waits_for_ever && knockout.is_none();
        let live = ended.is_some() || (self.paused.is_none() && !is_at_rest);
        // A room is taken up again when the first of its players comes back.
        let is_room = matches!(self.venue, VenueId::Room(_));
        live && !self.finished && !is_room
    }
}

fn live_key((venue, game): (VenueId, GameId)) -> Key {
    Prefix::LiveGames.key().venue(venue).number(game.0)
}

impl StoredGame {
    /// A game that has not been saved in its venue before.
    pub fn new(game: Game, topic: TopicId) -> Self {
        Self {
            game,
            topic,
            paused: None,
            finished: false,
            deferred: Vec::new(),
            saved: Saved::default(),
            indexed: (false, None),
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.paused.is_none() && self.game.ended.is_none()
    }

    /// Writes what has changed of it.
    pub fn save(&mut self, txn: &mut Txn, venue: VenueId) -> Result<()> {
        let mut players = self.game.players.take_touched();
        if self.saved == Saved::default() {
            players.extend(self.game.players.iter().map(|participant| participant.player.id));
        }
        for player in players {
            match ParticipantRecord::of(venue, &self.game, player) {
                Some(record) => txn.rewrite(&record)?,
                None => txn.delete::<ParticipantRecord>((venue, self.game.id, player))?,
            }
        }
        let record = self.record(venue);
        if std::mem::replace(&mut self.indexed, (record.is_live(), self.paused)) != self.indexed {
            txn.put(&record)?;
        }
        txn.rewrite_if_changed(&record, &mut self.saved)
    }

    pub fn delete(&mut self, txn: &mut Txn, venue: VenueId) -> Result<()> {
        let (id, players) = (self.game.id, &mut self.game.players);
        let touched = players.take_touched().into_iter();
        let players = Vec::from_iter(touched.chain(players.iter().map(|one| one.player.id)));
        if matches!(venue, VenueId::Room(_)) || players.len() > DONE_AT_ONCE {
            let task = CoreTask::DeletePart { venue, game: id };
            txn.leave(None, task, players.into_iter().map(|one| (one, 0)));
        } else {
            players
                .iter()
                .try_for_each(|one| txn.delete::<ParticipantRecord>((venue, id, *one)))?;
        }
        txn.delete::<GameRecord>((venue, id))
    }

    fn record(&self, venue: VenueId) -> GameRecord {
        GameRecord {
            venue,
            topic: self.topic,
            paused: self.paused,
            finished: self.finished,
            deferred: self.deferred.clone(),
            game: (&self.game).into(),
        }
    }
}

impl Txn<'_> {
    pub fn games_in(&self, venue: VenueId) -> Result<Vec<StoredGame>> {
        let load = |record: GameRecord| {
            let indexed = (record.is_live(), record.paused);
            let (saved, GameRecord { topic, paused, finished, deferred, game, .. }) =
                (Saved::of(&record)?, record);
            let mut game = Game::from(game);
            ParticipantRecord::load_into(&mut game, self, venue)?;
            Ok(StoredGame { game, topic, paused, finished, deferred, saved, indexed })
        };
        self.all(&GameRecord::keys().venue(venue))?.into_iter().map(load).collect()
    }

    /// Where something is due even if no player acts.
    pub fn live_venues(&self) -> Result<Vec<VenueId>> {
        let venues = self.scan(&Prefix::LiveGames.key()).map(|entry| venue_at(&entry?.0, 1));
        let mut venues = venues.collect::<Result<Vec<_>>>()?;
        venues.dedup();
        Ok(venues)
    }
}
