//! Format 1 kept a chat, with its settings and games, in one record. All else is as it was.
//!
//! Such a record is split up when the database is opened, be it from an old folder or from an old
//! export. Each is split in one transaction, so a migration that is killed goes on at the next start.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::cards::Ranks;
use super::game::{GameState, StoredGame};
use super::participant::SeatRecord;
use super::record::Record;
use super::source::PracticeLevelRecord;
use super::venue::{SettingsRecord, VenueRecord};
use crate::game::{
    Choice, Deck, Destination, Game, Options, Participant, Participants, PastHand, Points, Scoring,
    Seat, Settings,
};
use crate::ids::{ChatId, ChatTopic, Place, Player, PlayerId, TopicId, VenueId};
use crate::language::Language;
use crate::puzzle::Preset;
use crate::replay::Replays;
use crate::store::database::{Database, Txn};
use crate::store::error::Result;
use crate::store::key::{Key, Prefix};
use crate::time::Moment;

const CHATS_PER_COMMIT: usize = 200;

/// Checked as it is read, and written back as it was.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub struct Chat(Value, Fields);

#[derive(Deserialize)]
struct Fields {
    id: ChatId,
    #[serde(default)]
    settings: OldSettings,
    language: Option<Language>,
    #[serde(default)]
    welcomed: bool,
    #[serde(default)]
    replays: OldReplays,
    tables: Vec<Topic>,
    #[serde(default)]
    owed: Vec<(TopicId, OldGame)>,
    #[serde(default)]
    parked: Vec<OldGame>,
    #[serde(default)]
    pupil: PracticeLevelRecord,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldSettings {
    language: Option<Language>,
    rules: Options,
    admins_deal: bool,
    home_topic: Option<TopicId>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldReplays {
    keypad_taps: Vec<u32>,
    #[serde(flatten)]
    others: Replays,
}

#[derive(Deserialize)]
struct Topic {
    topic: TopicId,
    game: Option<OldGame>,
    last: Option<(Ranks, bool)>,
}

#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct OldGame(Game);

#[derive(Deserialize)]
struct OldScore {
    player: PlayerId,
    name: Arc<str>,
    points: u32,
    solved: u32,
}

#[derive(Deserialize)]
struct OldSeat {
    player: PlayerId,
    #[serde(flatten)]
    seat: SeatRecord,
}

/// Splits up every chat of format 1, and returns their number.
pub fn migrate(database: &Database) -> Result<usize> {
    let mut count = 0;
    loop {
        let mut txn = database.begin();
        let chats: Vec<Chat> =
            txn.each(&Chat::keys()).take(CHATS_PER_COMMIT).collect::<Result<_>>()?;
        if chats.is_empty() {
            return Ok(count);
        }
        count += chats.len();
        chats.into_iter().try_for_each(|Chat(_, fields)| fields.split(&mut txn))?;
        txn.commit()?;
        database.sync()?;
    }
}

impl Fields {
    fn split(self, txn: &mut Txn) -> Result<()> {
        let (chat, venue) = (self.id, VenueId::from(self.id));
        txn.delete::<Chat>(chat)?;
        txn.erase(live_key(chat));

        let mut settings = SettingsRecord::new(venue);
        (settings.chosen, settings.welcomed) = (self.settings.into(), self.welcomed);
        settings.set_practice(Preset::Standard, &self.pupil.into());
        txn.put(&settings)?;

        let mut state = VenueRecord::new(venue);
        (state.language, state.replays) = (self.language, self.replays.others);
        let mut games = Vec::new();
        for Topic { topic, game, last } in self.tables {
            if let Some((Ranks(hand), solved)) = last {
                state.set_last_hand(venue.topic_of_games(topic), PastHand { hand, solved });
            }
            let Some(OldGame(mut game)) = game else { continue };
            if !chat.is_group() && topic != TopicId::GENERAL {
                state.place = Some(Place::Chat(ChatTopic { chat, topic }));
            }
            // It is not known whose taps these were.
            let participants = game.players.iter().cloned().map(|mut participant| {
                participant.seat.taps.clone_from(&self.replays.keypad_taps);
                participant
            });
            game.players = Participants::new(participants.collect());
            enter_race_points(txn, chat, &game)?;
            games.push(StoredGame::new(game, topic));
        }
        games.extend(self.owed.into_iter().map(|(topic, game)| StoredGame::new(game.0, topic)));
        for (OldGame(game), order) in self.parked.into_iter().zip(0..) {
            let mut game = StoredGame::new(game, TopicId::GENERAL);
            game.paused = Some(Moment(order));
            games.push(game);
        }
        games.iter_mut().try_for_each(|game| game.save(txn, venue))?;
        txn.put(&state)
    }
}

/// Format 1 put a race's points on the board at its end, and not as each hand closed.
fn enter_race_points(txn: &mut Txn, chat: ChatId, game: &Game) -> Result<()> {
    if game.rules.results != Destination::GroupBoard {
        return Ok(());
    }
    for score in game.players.standings() {
        let open = game.round.solves.iter().find(|solve| solve.player.id == score.player.id);
        let points =
            score.points.0.saturating_sub(open.and_then(|open| open.points).map_or(0, |p| p.0));
        if points > 0 {
            txn.enrol(&score.player)?;
            txn.add_group_points(chat, score.player.id, points, game.round.started.at)?;
        }
    }
    Ok(())
}

impl From<OldSettings> for Settings {
    fn from(old: OldSettings) -> Self {
        let options = old.rules;
        let on = |name, is_on: bool| is_on.then(|| Choice::new(name, 1));
        let choices = [
            old.language.map(|language| Choice::new("language", language.code())),
            options.clock.map(|clock| Choice::new("clock", clock.seconds())),
            options.lives.map(|lives| Choice::new("lives", lives.count())),
            options.level.map(|level| Choice::new("level", level.name())),
            (options.deck != Deck::Full).then(|| Choice::new("deck", options.deck.highest())),
            on("strict", options.strict),
            on("traps", options.traps),
            options.hands.map(|hands| Choice::new("hands", hands)),
            on("everyone", options.scoring == Scoring::Everyone),
            on("admins", old.admins_deal),
            old.home_topic.map(|topic| Choice::new("home", topic.0)),
        ];
        choices.into_iter().flatten().collect()
    }
}

impl TryFrom<Value> for OldGame {
    type Error = serde_json::Error;

    fn try_from(json: Value) -> serde_json::Result<Self> {
        let mut game = Game::from(GameState::deserialize(&json)?);
        let mut players = Vec::new();
        for (score, reached) in Vec::<OldScore>::deserialize(&json["scores"])?.into_iter().zip(1..)
        {
            let OldScore { player: id, name, points, solved } = score;
            let (new, points) = (Participant::new(Player { id, name }), Points(points));
            players.push(Participant { answered: true, points, solved, reached, ..new });
        }
        let seats = Option::<Vec<OldSeat>>::deserialize(&json["round"]["seats"])?;
        for OldSeat { player: id, seat } in seats.unwrap_or_default() {
            let seat = Seat { round: game.round.number, ..seat.into_seat(game.round.deal) };
            match players.iter_mut().find(|known| known.player.id == id) {
                Some(known) => known.seat = seat,
                // Their name comes with their next move.
                None => players
                    .push(Participant { seat, ..Participant::new(Player { id, name: "".into() }) }),
            }
        }
        game.players = Participants::new(players);
        Ok(Self(game))
    }
}

impl TryFrom<Value> for Chat {
    type Error = serde_json::Error;

    fn try_from(json: Value) -> serde_json::Result<Self> {
        Fields::deserialize(&json).map(|fields| Self(json, fields))
    }
}

impl Serialize for Chat {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl Record for Chat {
    const NAME: &str = "chat";
    const LETTER: u8 = b'c';
    type Id = ChatId;

    fn id(&self) -> ChatId {
        self.1.id
    }

    fn key(chat: ChatId) -> Key {
        Self::keys().id(chat.0)
    }

    /// One that could not be read was never split up.
    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&live_key(player.private_chat()))?;
        txn.erase_all(&Self::key(player.private_chat()))
    }
}

fn live_key(chat: ChatId) -> Key {
    Prefix::Format1LiveChats.key().id(chat.0)
}
