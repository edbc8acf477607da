//! All that belongs to one chat. It is one record, so that an answer is one write.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::cards::Ranks;
use super::game::{GameRecord, PupilRecord};
use super::record::Record;
use super::rules::{SettingsRecord, is_default};
use crate::game::{Game, PastHand, Pupil, Settings};
use crate::ids::{ChatId, TopicId};
use crate::language::Language;
use crate::replay::Replays;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Shelf, unpack};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chat {
    pub settings: Settings,
    /// The player's Telegram language; in a group, the first dealer's.
    pub language: Option<Language>,
    /// The group has been told how to play.
    pub welcomed: bool,
    pub replays: Replays,
    pub tables: Vec<Table>,
    /// Ended games whose results have not been delivered.
    pub owed: Vec<(TopicId, Game)>,
    /// Untimed sets that were left, oldest first.
    pub parked: Vec<Game>,
    pub pupil: Pupil,
}

/// One topic of a chat.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub topic: TopicId,
    pub game: Option<Game>,
    pub last: Option<PastHand>,
}

impl Chat {
    /// Something is due here even if no player acts.
    pub fn is_live(&self) -> bool {
        !self.owed.is_empty() || self.games().any(|(_, game)| !game.is_at_rest())
    }

    /// The language that it has chosen, or else the one that it was found to speak.
    pub fn language(&self) -> Option<Language> {
        self.settings.language.or(self.language)
    }

    pub fn table(&self, topic: TopicId) -> Option<&Table> {
        self.tables.iter().find(|table| table.topic == topic)
    }

    /// The games on its tables.
    pub fn games(&self) -> impl Iterator<Item = (TopicId, &Game)> {
        self.tables.iter().filter_map(|table| Some((table.topic, table.game.as_ref()?)))
    }

    pub fn games_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        self.tables.iter_mut().filter_map(|table| table.game.as_mut())
    }
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatRecord {
    id: ChatId,
    /// See [`Chat::is_live`].
    live: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    settings: SettingsRecord,
    language: Option<Language>,
    #[serde(default, skip_serializing_if = "is_default")]
    welcomed: bool,
    #[serde(default)]
    replays: Replays,
    tables: Vec<TableRecord>,
    #[serde(default, skip_serializing_if = "is_default")]
    owed: Vec<(TopicId, GameRecord)>,
    #[serde(default, skip_serializing_if = "is_default")]
    parked: Vec<GameRecord>,
    #[serde(default, skip_serializing_if = "is_default")]
    pupil: PupilRecord,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct TableRecord {
    topic: TopicId,
    game: Option<GameRecord>,
    /// The hand, and whether it was solved.
    last: Option<(Ranks, bool)>,
}

impl ChatRecord {
    /// For a record from outside, whose `live` might not agree with its games.
    pub fn rederived(&self) -> Self {
        Self::new(self.id, &self.clone().into())
    }

    pub fn new(id: ChatId, chat: &Chat) -> Self {
        let table = |table: &Table| TableRecord {
            topic: table.topic,
            game: table.game.as_ref().map(GameRecord::from),
            last: table.last.map(|last| (Ranks(last.hand), last.solved)),
        };
        Self {
            id,
            live: chat.is_live(),
            settings: chat.settings.into(),
            language: chat.language,
            welcomed: chat.welcomed,
            replays: chat.replays.clone(),
            tables: chat.tables.iter().map(table).collect(),
            owed: chat.owed.iter().map(|(topic, game)| (*topic, game.into())).collect(),
            parked: chat.parked.iter().map(GameRecord::from).collect(),
            pupil: (&chat.pupil).into(),
        }
    }
}

impl From<ChatRecord> for Chat {
    fn from(record: ChatRecord) -> Self {
        let table = |table: TableRecord| Table {
            topic: table.topic,
            game: table.game.map(Game::from),
            last: table.last.map(|(Ranks(hand), solved)| PastHand { hand, solved }),
        };
        Self {
            settings: record.settings.into(),
            language: record.language,
            welcomed: record.welcomed,
            replays: record.replays,
            tables: record.tables.into_iter().map(table).collect(),
            owed: record.owed.into_iter().map(|(topic, game)| (topic, game.into())).collect(),
            parked: record.parked.into_iter().map(Game::from).collect(),
            pupil: record.pupil.into(),
        }
    }
}

impl Record for ChatRecord {
    type Id = ChatId;
    const SHELF: Shelf = Shelf::Chats;

    fn id(&self) -> ChatId {
        self.id
    }

    fn key(id: ChatId) -> Key {
        Self::SHELF.key().id(id.0)
    }

    fn index(&self, txn: &mut Txn) -> Result<()> {
        txn.mark(&Shelf::LiveChats.key().id(self.id.0), self.live)
    }
}

impl Txn<'_> {
    /// A blank one for a chat that has stored nothing.
    pub fn chat(&self, id: ChatId) -> Result<Chat> {
        Ok(self.get::<ChatRecord>(id)?.map(Chat::from).unwrap_or_default())
    }

    pub fn live_chats(&self) -> Result<Vec<ChatId>> {
        let ids = self.scan(&Shelf::LiveChats.key()).map(|entry| unpack(&entry?.0));
        ids.map(|id| id.map(|[id]| ChatId(id.cast_signed()))).collect()
    }
}
