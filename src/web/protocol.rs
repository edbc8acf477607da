//! What the page and the server say to each other. It is private to the page, and may change in
//! any release: a page from another release is told so, and reloads itself.
//!
//! Each frame of the socket at `api/socket` is one JSON object with a `type`. The requests and views
//! inside them belong to the features. A room's views come as frames of their own.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use serde_json::value::RawValue;
use serde_with::skip_serializing_none;

use super::outbound::Frame;
use crate::language::Language;
use crate::text::{Notice, Worded, Words};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromPage {
    /// The first frame, with a token from `POST api/session`. Answered by `welcome` or `refused`.
    Hello {
        token: String,
        version: String,
        language: String,
    },
    /// Answered by `pong`, so that the page can tell a dead connection.
    Ping,
    /// A read or a command, which gets one `answer`. By then this socket's watches have been sent
    /// what it changed. A command that is sent again with the same `id` is done once.
    Ask {
        id: String,
        request: Json,
    },
    /// A read, whose `view` comes at once and at each change. It replaces a watch with that `id`.
    Watch {
        id: String,
        request: Json,
    },
    Unwatch {
        id: String,
    },
    /// This socket no longer follows its room.
    Leave,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToPage<'a> {
    /// It comes again whenever any of it changes.
    Welcome {
        /// `null` for a guest who has given none.
        name: Option<String>,
        guest: bool,
        /// Else they are offered no public boards, and no games against strangers.
        meets_strangers: bool,
        may_report: bool,
        language: &'static str,
        /// What links for other people start with: the table's address, and the bot's.
        table: &'a str,
        bot: Option<&'a str>,
        /// For a browser on the server's own machine: the table on that machine's other networks.
        other_tables: Vec<&'a str>,
    },
    /// The socket closes after this.
    Refused {
        reason: Closing,
        text: Worded,
    },
    Pong,
    Answer {
        id: &'a str,
        #[serde(flatten)]
        outcome: Reply,
    },
    View {
        id: &'a str,
        #[serde(flatten)]
        outcome: Reply,
    },
    /// Unasked.
    Notice(Line),
    /// The socket has been sent out of its room.
    LeftRoom(Line),
}

/// With no `refusal`, it was done.
#[skip_serializing_none]
#[derive(Default, Serialize)]
pub struct Reply {
    pub refusal: Option<Line>,
    pub view: Option<Box<RawValue>>,
    pub made: Option<String>,
}

/// `key` names the text, as in `locales/`.
#[derive(Serialize)]
pub struct Line {
    key: &'static str,
    text: Worded,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Closing {
    /// The token is not known, or no longer: sign in again.
    Session,
    /// The page is of another release: reload it.
    Version,
    Erased,
    SignedOut,
    /// Too many frames or sockets: wait, then connect again.
    TooMany,
    Malformed,
}

impl Line {
    pub fn new(language: Language, notice: &Notice) -> Self {
        Self { key: notice.key, text: Words::new(language, false).notice_at_table(notice) }
    }
}

impl Closing {
    pub fn frame(self, language: Language) -> Frame {
        let key = match self {
            Self::Session => "refused-session",
            Self::Version => "refused-version",
            Self::Erased => "erased",
            Self::SignedOut => "refused-signed-out",
            Self::TooMany => "slow-down",
            Self::Malformed => "refused-malformed",
        };
        let words = Words::new(language, false);
        Frame {
            is_last: true,
            ..ToPage::Refused { reason: self, text: words.worded(words.say(key)) }.into()
        }
    }
}

impl From<ToPage<'_>> for Frame {
    fn from(message: ToPage) -> Self {
        serde_json::to_string(&message).expect("a message has only text and numbers").into()
    }
}
