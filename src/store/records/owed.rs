//! A message that must arrive. It is a record until it has.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::record::Record;
use crate::ids::{ChatTopic, MessageId, Player, PlayerId, TopicId, VenueId};
use crate::json::is_default;
use crate::language::Language;
use crate::store::{Due, Key, Result, Txn};
use crate::time::{DAY, Moment};

/// After this long it is no longer news.
const LONGEST_WAIT: Duration = DAY.saturating_mul(7);

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Owed {
    pub to: VenueId,
    /// The read that gives the message, written as a button's data is.
    pub what: String,
    /// With none, it is a new message.
    pub edits: Option<Post>,
    /// For a new message in a group.
    #[serde(default, skip_serializing_if = "is_default")]
    pub topic: TopicId,
    since: Moment,
    /// Tells it from an earlier one of the same message, which may still be on its way.
    serial: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwedId {
    pub to: VenueId,
    pub message: u32,
    pub serial: u32,
}

/// A message that can be edited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub at: Posted,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Posted {
    Message(ChatTopic, MessageId),
    /// A message that was sent through the bot, to a chat that it knows nothing of.
    Inline(String),
}

impl Owed {
    pub fn new(to: VenueId, what: String, edits: Option<Post>, since: Moment) -> Self {
        Self { to, what, edits, topic: TopicId::GENERAL, since, serial: rand::random() }
    }

    /// An inline message is in nobody's chat.
    pub fn edit(post: Post, what: String, since: Moment) -> Self {
        let to = match post.at {
            Posted::Message(place, _) => place.chat.into(),
            Posted::Inline(_) => VenueId::Player(Player::NOBODY),
        };
        Self::new(to, what, Some(post), since)
    }

    pub fn owed_id(&self) -> OwedId {
        OwedId { to: self.to, message: self.id().1, serial: self.serial }
    }
}

impl Record for Owed {
    const NAME: &str = "owed";
    const LETTER: u8 = b'6';
    type Id = (VenueId, u32);

    fn id(&self) -> Self::Id {
        let message = serde_json::json!([self.what, self.edits.as_ref().map(|post| &post.at)]);
        (self.to, crc32fast::hash(message.to_string().as_bytes()))
    }

    fn key((to, message): Self::Id) -> Key {
        Self::keys().venue(to).number(message.into())
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.delete_all::<Self>(&Self::keys().venue(VenueId::Player(player)))
    }

    fn due(&self) -> Option<Due> {
        Some(Due::After(self.since, LONGEST_WAIT))
    }
}

impl Txn<'_> {
    pub fn owed_to(&self, to: VenueId) -> Result<Vec<Owed>> {
        self.all(&Owed::keys().venue(to))
    }

    /// It has arrived, or never can.
    pub fn settle_owed(&mut self, id: OwedId) -> Result<()> {
        match self.get::<Owed>((id.to, id.message))? {
            Some(owed) if owed.serial == id.serial => self.delete::<Owed>(owed.id()),
            _ => Ok(()),
        }
    }
}
