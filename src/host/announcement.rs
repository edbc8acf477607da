//! What the host announces, once it is saved. A front sends it.

use tokio::sync::mpsc;

use super::View;
use super::action::Read;
use crate::game::{HandView, Remark, ShowReason};
use crate::ids::{GameId, MessageId, Place, Player, PlayerId, QueryId, RoomCode, TapId};
use crate::language::Language;
use crate::store::{MessageToDelete, OwedId, Posted};
use crate::text::{Notice, Worded};

/// An announcement, with where it goes and its reader's language.
pub struct Delivery {
    pub place: Place,
    pub language: Language,
    /// It makes no sound, and each message of a race that is posted must be reported.
    pub quiet: bool,
    pub announcement: Announcement,
}

impl Delivery {
    /// One that is not quiet, which only a new message in a group can be.
    pub fn new(place: Place, language: Language, announcement: Announcement) -> Self {
        Self { place, language, quiet: false, announcement }
    }
}

/// Where it says that something must be reported, that is by a [`Report`](super::Report).
pub enum Announcement {
    /// With what features say above it. Its showing must be reported.
    Hand(ShowReason, HandView, String),
    /// Its delivery must be reported.
    Result(GameId, View),
    Repeat(HandView),
    Relabel(MessageId, HandView),
    /// Its buttons may be taken away.
    Outdated(MessageId),
    /// The message is the one that it is about. A hint's showing must be reported.
    Remark(Player, Option<MessageId>, Remark),
    Notice(Option<MessageId>, Notice),
    /// The message is the one that it replaces.
    View(Option<MessageId>, View),
    /// It waits out any outage, and must be reported once it has arrived or never can.
    Owed(OwedId, Option<Posted>, View),
    /// Every inline query gets exactly one: what there is to send, or why there is nothing.
    Articles(QueryId, std::result::Result<Vec<Article>, Notice>),
    /// Every tap gets exactly one.
    Toast(TapId, Option<Toast>),
    /// So does every command from a screen.
    Answer(AnswerTo, Answer),
    /// Whether this player is an admin of the group must be reported.
    CheckRights(PlayerId),
    /// It must be reported if this player, who has joined the group's room, is not in the group.
    CheckMember(RoomCode, PlayerId),
    /// It must be reported if the bot may not delete players' messages here.
    CheckRightToDelete,
    /// The same.
    Delete(Vec<MessageToDelete>),
    /// The chat is to have a menu of its own in this language, or Telegram's choice again.
    Menu(Option<Language>),
    /// From now on, the seat's screens get what the whole room is told.
    LetIn,
    /// They no longer do, for this reason.
    TurnAway(Notice),
    /// Of a room's views of this sort, only the newest is sent, and not often.
    Often(View),
}

#[derive(Clone)]
pub enum Toast {
    Remark(Remark),
    Notice(Notice),
    /// Takes the tapper to their private chat, by a [link](Links::start) with these fields.
    Open(String),
}

/// Something to send to any chat through the bot.
pub struct Article {
    pub title: Worded,
    pub description: Worded,
    pub view: View,
}

pub type AnswerTo = mpsc::UnboundedSender<Answer>;

#[derive(Default)]
pub struct Answer {
    pub refusal: Option<Notice>,
    pub view: Option<View>,
    /// Gives the view, once the command is on disk.
    pub read: Option<Read>,
    /// The id of what it made. It alone is given again if the command is.
    pub made: Option<String>,
}
