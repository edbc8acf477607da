//! Something to be sent, and how much it matters.

use std::sync::Arc;
use std::time::Duration;

use teloxide::types::InlineKeyboardMarkup;
use tokio::time::Instant;

use crate::game::{HintId, ShowId};
use crate::ids::{GameId, MessageId, PlayerId, TopicId};
use crate::language::Language;
use crate::store::OwedId;

#[derive(Clone, Debug)]
pub struct Outgoing {
    pub topic: TopicId,
    pub kind: Kind,
    pub content: Content,
    /// It makes no sound, and if it is part of a race, the host is told its id.
    pub quiet: bool,
    /// Of a tracked message, with its language.
    pub tag: Option<(String, Language)>,
    pub queued: Instant,
    pub in_flight: bool,
    /// An earlier try, of which no word came back, may have been posted.
    pub may_have_arrived: bool,
    /// An earlier try met with silence.
    pub timed_out: bool,
    /// An earlier try ended in a panic.
    pub panicked: bool,
}

/// The highest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Hands and results.
    Game,
    Reply,
    Remark,
    /// Reactions, new labels on a keypad, and what is unhurried.
    Decoration,
}

impl Priority {
    pub const COUNT: usize = Self::Decoration as usize + 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `again`: it has been shown before, and has no outcome to tell.
    Hand {
        show_id: ShowId,
        again: bool,
    },
    Result(GameId),
    /// An answer to a command. The same one is not queued twice.
    Reply,
    /// The same, and the host is told where it was posted.
    Tracked,
    /// It waits out any outage, and the host is told when it has been sent.
    Owed(OwedId),
    /// Only the newest on its subject is sent.
    Latest(Subject),
    /// News of the current hand that is worth a wait: a lost life, a vote.
    HandNotice,
    /// The same, and the host is told when it has been sent.
    Hint(HintId),
    /// A word on an answer. Those that wait are merged into one message.
    Remark,
    Reaction,
    /// Takes the keypad from a hand that is over, if a call is to spare.
    Tidying,
    /// Owed too, but it goes after all else, and is given up after an hour.
    Unhurried(OwedId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Repeat,
    Keypad,
    Named(&'static str),
    Edit(MessageId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// With the message that it replies to.
    Message(Text, Option<MessageId>),
    /// Lines of HTML, each for one player, with the message that they reply to.
    Lines(Vec<(PlayerId, String)>, Option<MessageId>),
    Edit(MessageId, Text),
    InlineEdit(String, Text),
    Keyboard(MessageId, Option<InlineKeyboardMarkup>),
    Reaction(MessageId),
    /// A name, and a spreadsheet.
    File(String, Arc<[u8]>),
    /// A PNG, and its caption as HTML.
    Photo(Arc<[u8]>, String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub html: String,
    /// Shared, since each try sends a copy of the message.
    pub keyboard: Option<Arc<InlineKeyboardMarkup>>,
}

impl Kind {
    /// A message that is owed again takes the place of the earlier one.
    pub fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Owed(one), Self::Owed(other))
            | (Self::Unhurried(one), Self::Unhurried(other)) => one.message == other.message,
            _ => self == other,
        }
    }
}

impl Outgoing {
    pub fn new(topic: TopicId, kind: Kind, content: Content) -> Self {
        Self {
            topic,
            kind,
            content,
            quiet: false,
            tag: None,
            queued: Instant::now(),
            in_flight: false,
            may_have_arrived: false,
            timed_out: false,
            panicked: false,
        }
    }

    pub fn priority(&self) -> Priority {
        match self.kind {
            Kind::Hand { .. } | Kind::Result(_) => Priority::Game,
            Kind::Reaction | Kind::Latest(Subject::Keypad) | Kind::Tidying | Kind::Unhurried(_) => {
                Priority::Decoration
            }
            Kind::Reply | Kind::Latest(_) | Kind::HandNotice | Kind::Hint(_) => Priority::Reply,
            Kind::Tracked | Kind::Owed(_) => Priority::Reply,
            Kind::Remark => Priority::Remark,
        }
    }

    /// The game waits for it, so it goes first and is never given up.
    pub fn is_essential(&self) -> bool {
        self.priority() == Priority::Game
    }

    /// Only its refusal shows that a hand would be refused: the rest have rights of their own.
    pub fn is_text(&self) -> bool {
        matches!(self.content, Content::Message(..) | Content::Lines(..))
    }

    /// A hand, or a word on one.
    pub fn is_part_of_a_race(&self) -> bool {
        matches!(self.kind, Kind::Hand { .. } | Kind::Latest(Subject::Repeat))
            || matches!(self.content, Content::Lines(..))
    }

    /// It would mislead if it came after the next hand.
    pub fn is_about_the_hand(&self) -> bool {
        use Subject::{Keypad, Repeat};
        matches!(
            self.kind,
            Kind::HandNotice | Kind::Hint(_) | Kind::Remark | Kind::Latest(Repeat | Keypad)
        )
    }

    pub fn is_expired(&self, now: Instant) -> bool {
        let longest_wait = match self.kind {
            Kind::Hand { .. } | Kind::Result(_) | Kind::Owed(_) => return false,
            Kind::Unhurried(_) => Duration::from_secs(60 * 60),
            Kind::Tidying => Duration::from_secs(5 * 60),
            Kind::Remark | Kind::Reaction => Duration::from_secs(15),
            Kind::Reply | Kind::Tracked | Kind::Latest(_) | Kind::HandNotice | Kind::Hint(_) => {
                Duration::from_secs(90)
            }
        };
        now > self.queued + longest_wait
    }
}
