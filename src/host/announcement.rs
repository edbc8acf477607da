//! What the host announces, once it is saved. A front words it and sends it.

use super::features::Page;
use super::features::challenges::Spreadsheet;
use super::features::duels::{DuelView, Posted};
use super::features::inline::Offers;
use super::features::progress::Progress;
use super::features::rooms::RoomEvent;
use super::summary::Summary;
use crate::game::{HandView, Remark, ShowReason};
use crate::ids::{DuelId, MessageId, Place, Player, PlayerId, QueryId, RoomCode, TapId};
use crate::language::Language;
use crate::puzzle::Level;
use crate::store::Litter;

/// An announcement, with where it goes and its reader's language.
#[derive(Debug)]
pub struct Delivery {
    pub place: Place,
    pub language: Language,
    /// It makes no sound, and the host must be told of each message of a race that is posted.
    pub quiet: bool,
    pub announcement: Announcement,
}

impl Delivery {
    /// One that is not quiet, which only a new message in a group can be.
    pub fn new(place: Place, language: Language, announcement: Announcement) -> Self {
        Self { place, language, quiet: false, announcement }
    }
}

#[derive(Debug)]
pub enum Announcement {
    /// The host must be told when this has been shown.
    Hand(ShowReason, HandView),
    /// The host must be told when this has been delivered.
    Result(Box<Summary>),
    Repeat(HandView),
    Relabel(MessageId, HandView),
    /// The message is the one that it is about. The host must be told when a hint has been shown.
    Remark(Player, Option<MessageId>, Remark),
    Notice(Option<MessageId>, Notice),
    /// The message is the one that it replaces.
    Page(Option<MessageId>, Box<Page>),
    Spreadsheet(Spreadsheet),
    Picture(Box<Progress>),
    /// For screens: the opponent in the duel of this hand has begun, or has finished a hand.
    Opponent(HandView),
    /// A duel's invitation is to show the duel as it stands.
    EditPost(Posted, Box<DuelView>),
    /// Every inline query gets exactly one.
    Offers(QueryId, Offers),
    /// Every tap gets exactly one.
    Toast(TapId, Option<Toast>),
    /// The host must be told whether this player is an admin of the group.
    CheckRights(PlayerId),
    /// The host must be told if this player, who has joined the group's room, is not in the group.
    CheckMember(RoomCode, PlayerId),
    /// The host must be told if the bot may not delete players' messages here.
    CheckRightToDelete,
    /// The same.
    Delete(Vec<Litter>),
    /// The chat is to have a menu of its own in this language, or Telegram's choice again.
    Menu(Option<Language>),
    Room(RoomEvent),
}

#[derive(Clone, Debug)]
pub enum Toast {
    Remark(Remark),
    Notice(Notice),
    /// Takes the tapper to where their hands of a duel are dealt.
    PlayDuel(DuelId),
}

/// A short answer to a request: the key of a text in `locales/`, and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(u64),
    Text(String),
    /// What a user wrote, quoted back to them.
    Quote(String),
    Level(Level),
    Lines(Vec<Notice>),
}

impl Notice {
    /// It comes with a button that opens the private chat.
    pub const PRIVATE_ONLY: Self = Self::new("private-only");

    pub const fn new(key: &'static str) -> Self {
        Self { key, arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: Argument) -> Self {
        self.arguments.push((name, value));
        self
    }
}
