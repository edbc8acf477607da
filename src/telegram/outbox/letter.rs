//! Something to be sent, and how much it matters.

use std::time::Duration;

use teloxide::types::InlineKeyboardMarkup;
use tokio::time::Instant;

use crate::game::Showing;
use crate::ids::{GameId, MessageId, PlayerId, TopicId};

#[derive(Debug)]
pub struct Letter {
    pub topic: TopicId,
    pub kind: Kind,
    pub content: Content,
    pub queued: Instant,
    /// An earlier try may have arrived.
    pub retried: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `again`: it has been shown before, and has no outcome to tell.
    Hand {
        showing: Showing,
        again: bool,
    },
    Result(GameId),
    /// An answer to a command. The same one is not queued twice.
    Reply,
    /// Only the newest on its subject is sent.
    Latest(Subject),
    /// Something about the current hand that is worth a wait.
    Aside,
    /// A word on an answer. Those that wait are merged into one message.
    Remark,
    Reaction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Repeat,
    Keypad,
    Top,
    Edit(MessageId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// With the message that it replies to.
    Message(Text, Option<MessageId>),
    /// Lines of HTML, each for one player, with the message that they reply to.
    Lines(Vec<(PlayerId, String)>, Option<MessageId>),
    Edit(MessageId, Text),
    Keyboard(MessageId, Option<InlineKeyboardMarkup>),
    Reaction(MessageId),
    /// A name, and CSV.
    File(String, Vec<u8>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub html: String,
    pub keyboard: Option<InlineKeyboardMarkup>,
}

impl Letter {
    pub fn new(topic: TopicId, kind: Kind, content: Content) -> Self {
        Self { topic, kind, content, queued: Instant::now(), retried: false }
    }

    /// The game waits for it, so it goes first and is never given up.
    pub fn is_essential(&self) -> bool {
        matches!(self.kind, Kind::Hand { .. } | Kind::Result(_))
    }

    /// Only its refusal shows that a hand would be refused: the rest have rights of their own.
    pub fn is_a_message(&self) -> bool {
        matches!(self.content, Content::Message(..) | Content::Lines(..))
    }

    /// It would mislead if it came after the next hand.
    pub fn is_about_the_hand(&self) -> bool {
        use Subject::{Keypad, Repeat};
        matches!(self.kind, Kind::Aside | Kind::Remark | Kind::Latest(Repeat | Keypad))
    }

    pub fn is_stale(&self, now: Instant) -> bool {
        let shelf_life = match self.kind {
            Kind::Hand { .. } | Kind::Result(_) => return false,
            Kind::Remark | Kind::Reaction => Duration::from_secs(15),
            Kind::Reply | Kind::Latest(_) | Kind::Aside => Duration::from_secs(90),
        };
        now > self.queued + shelf_life
    }
}
