//! Who and where: the identifiers that every part of the program shares.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// A private chat, which has its user's id, or a group, whose id is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ChatId(pub i64);

impl ChatId {
    pub fn is_group(self) -> bool {
        self.0 < 0
    }
}

/// A topic, or if negative the comments on a channel's post. All else is [`TopicId::GENERAL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TopicId(pub i32);

impl TopicId {
    pub const GENERAL: Self = Self(0);

    pub fn comments_on(post: MessageId) -> Self {
        Self(post.0.saturating_neg())
    }

    /// The post whose comments these are.
    pub fn post(self) -> Option<MessageId> {
        (self.0 < 0).then(|| MessageId(self.0.saturating_neg()))
    }
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub chat: ChatId,
    pub topic: TopicId,
}

impl Place {
    pub fn general(chat: ChatId) -> Self {
        Self { chat, topic: TopicId::GENERAL }
    }
}

/// A user, or a channel that someone writes as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

impl PlayerId {
    pub fn is_channel(self) -> bool {
        self.0 < 0
    }

    pub fn private_chat(self) -> ChatId {
        ChatId(self.0)
    }
}

/// A player and their name as they wrote it: not yet safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: Arc<str>,
}

impl Player {
    /// Stands in for a player who has erased their data.
    pub fn nobody() -> Self {
        Self { id: PlayerId(0), name: "".into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MessageId(pub i32);

/// Names one tap on a button, so that it can be answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TapId(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// When a message was sent, by Telegram's clock and not by ours.
///
/// Dates are whole seconds, so within a second the message id gives the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(i64, i32)", into = "(i64, i32)")]
pub struct Stamp {
    /// Unix time of the message, or of its edit.
    pub second: i64,
    /// An edit has no place among the ids; it sorts last in its second.
    pub edited: bool,
    pub message: MessageId,
}

/// As stored, dozens to a chat: the second, and the id, which is negated for an edit.
impl From<Stamp> for (i64, i32) {
    fn from(Stamp { second, edited, message: MessageId(id) }: Stamp) -> Self {
        (second, if edited { id.saturating_neg() } else { id })
    }
}

impl From<(i64, i32)> for Stamp {
    fn from((second, id): (i64, i32)) -> Self {
        Self { second, edited: id < 0, message: MessageId(id.saturating_abs()) }
    }
}

/// The secret part of a challenge's link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChallengeId(pub u64);

impl fmt::Display for ChallengeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl std::str::FromStr for ChallengeId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}
