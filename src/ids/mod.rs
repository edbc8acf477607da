//! Who and where: the identifiers that every part of the program shares.

mod class;

use std::fmt;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use unicode_normalization::UnicodeNormalization;

pub use class::{Code, CodeHash, CodeKind, PupilId, TeacherId, WorkId};

/// A private chat, which has its user's id, or a group, whose id is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ChatId(pub i64);

impl ChatId {
    pub fn is_group(self) -> bool {
        self.0 < 0
    }
}

/// A topic, or if negative the comments on a channel's post. All else is [`TopicId::GENERAL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ChatTopic {
    pub chat: ChatId,
    pub topic: TopicId,
}

impl ChatTopic {
    pub fn general(chat: ChatId) -> Self {
        Self { chat, topic: TopicId::GENERAL }
    }
}

/// Where a request is made, and where an announcement shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Chat(ChatTopic),
    /// A player's own screen, with no Telegram between.
    Screen(PlayerId),
    /// The screens of all who are in a room.
    Room(RoomCode),
    /// One player's screen in a room.
    Seat(RoomCode, PlayerId),
}

impl Place {
    pub fn venue(self) -> VenueId {
        match self {
            Self::Chat(place) => place.chat.into(),
            Self::Screen(player) => VenueId::Player(player),
            Self::Room(room) | Self::Seat(room, _) => VenueId::Room(room),
        }
    }

    /// What is announced there is shown at once, and what is done there is heard at once.
    pub fn is_direct(self) -> bool {
        !matches!(self, Self::Chat(_))
    }

    pub fn topic(self) -> TopicId {
        match self {
            Self::Chat(place) => place.topic,
            _ => TopicId::GENERAL,
        }
    }
}

impl From<ChatTopic> for Place {
    fn from(place: ChatTopic) -> Self {
        Self::Chat(place)
    }
}

/// Whom games and settings belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VenueId {
    /// Wherever they play alone.
    Player(PlayerId),
    Group(ChatId),
    Room(RoomCode),
}

impl VenueId {
    pub fn is_group(self) -> bool {
        matches!(self, Self::Group(_))
    }

    /// Where its announcements go unless more is known.
    pub fn general(self) -> Place {
        match self {
            Self::Player(player) => ChatTopic::general(player.private_chat()).into(),
            Self::Group(chat) => ChatTopic::general(chat).into(),
            Self::Room(room) => Place::Room(room),
        }
    }

    /// A group has a game for each topic, and a player one for all.
    pub fn topic_of_games(self, topic: TopicId) -> TopicId {
        if self.is_group() { topic } else { TopicId::GENERAL }
    }
}

impl From<ChatId> for VenueId {
    fn from(chat: ChatId) -> Self {
        if chat.is_group() { Self::Group(chat) } else { Self::Player(PlayerId(chat.0)) }
    }
}

/// A Telegram user, a channel that someone writes as, or a guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

impl PlayerId {
    /// Telegram's ids have 52 bits at most.
    const FIRST_GUEST: i64 = 1 << 62;

    pub fn new_guest() -> Self {
        Self(rand::random_range(Self::FIRST_GUEST..=i64::MAX))
    }

    pub fn is_guest(self) -> bool {
        self.0 >= Self::FIRST_GUEST
    }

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
    pub const NOBODY: PlayerId = PlayerId(0);

    /// Stands in for a player who has erased their data.
    pub fn nobody() -> Self {
        Self { id: Self::NOBODY, name: "".into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MessageId(pub i32);

/// Names one tap on a button, so that it can be answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TapId(pub String);

/// Names one inline query, so that it can be answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueryId(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// Declares an id that is too long to guess. It prints, parses and is stored in hex. The default
/// names nothing.
macro_rules! random_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
        pub struct $name(pub u64);

        impl $name {
            pub fn random() -> Self {
                Self(rand::random())
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{:016x}", self.0)
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                u64::from_str_radix(text, 16).map(Self)
            }
        }
    };
}

random_id!(
    /// The secret part of a challenge's link.
    ChallengeId
);
random_id!(
    /// The secret part of a duel's link.
    DuelId
);
random_id!(
    /// It is no secret, and opens nothing.
    ClassId
);

random_id!(
    /// The same.
    ContestId
);

/// What players type to join a room.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Default, SerializeDisplay, DeserializeFromStr,
)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct RoomCode([u8; 6]);

impl RoomCode {
    /// Without 0, O, 1, I and L, which look alike.
    const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

    pub fn random() -> Self {
        Self([(); 6].map(|()| *Self::ALPHABET.choose(&mut rand::rng()).unwrap_or(&b'2')))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|letter| char::from(*letter).fmt(f))
    }
}

impl std::str::FromStr for RoomCode {
    type Err = &'static str;

    /// In either case and width, and with spaces or dashes.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let typed: String = text.nfkc().filter(|c| !c.is_whitespace() && *c != '-').collect();
        let letters = <[u8; 6]>::try_from(typed.to_ascii_uppercase().as_bytes()).ok();
        let is_code = |letters: &[u8; 6]| letters.iter().all(|c| Self::ALPHABET.contains(c));
        letters.filter(is_code).map(Self).ok_or("not a room's code")
    }
}
