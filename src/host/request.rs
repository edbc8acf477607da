//! What a player asks of the host.

use crate::game::{Choice, Key, Says, Venue};
use crate::ids::{ChallengeId, ChatId, GameId, MessageId, Place, Player, PlayerId, Stamp, TapId};
use crate::language::Language;
use crate::puzzle::{Hand, Level};

#[derive(Clone, Debug)]
pub struct Request {
    pub place: Place,
    pub venue: Venue,
    pub player: Player,
    /// The player's own language, if it is known.
    pub language: Option<Language>,
    /// `None` until somebody has had to find out.
    pub admin: Option<bool>,
    pub origin: Origin,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Origin {
    Message(Stamp),
    /// A tap on a button under `message`.
    Tap {
        id: TapId,
        message: MessageId,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Say(Says),
    Press {
        game: GameId,
        round: u32,
        key: Key,
    },
    Deal(Option<Level>),
    Practice,
    /// `from` is the group whose button the player came by.
    Daily {
        from: Option<ChatId>,
    },
    MakeChallenge(ChallengeSpec),
    Join(ChallengeId),
    Challenges,
    Results(ChallengeId),
    Spreadsheet(ChallengeId),
    /// With no hand, explains the last one.
    Solve(Option<Hand>),
    /// With no view, the chat's own board of all time.
    Top(Option<TopView>),
    Stats,
    Settings,
    Choose(Choice),
    Privacy,
    Nameless(bool),
    AskToErase,
    /// `asked` is the Unix time of the question that this confirms.
    Erase {
        asked: i64,
    },
    Ban(PlayerId, bool),
    Start,
    Help,
    /// A command or a button that could not be read.
    Misuse(Usage),
    /// A photo, a voice note or the like, with no text.
    Attachment,
    /// Stands in for an action that turns on rights which could not be found out.
    RightsUnknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TopView {
    /// The world's runs, and not the group's points.
    pub world: bool,
    pub weekly: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChallengeSpec {
    pub hands: u32,
    pub level: Option<Level>,
    pub timed: bool,
}

impl ChallengeSpec {
    pub const MOST_HANDS: u32 = 50;
}

impl Default for ChallengeSpec {
    fn default() -> Self {
        Self { hands: 5, level: None, timed: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Deal,
    Solve,
    Challenge,
    Link,
    Ban,
    UnknownCommand,
    UnknownButton,
}

#[derive(Debug)]
pub enum Handled {
    Done,
    /// Nothing was done: find out whether the player is an admin, and ask again.
    NeedsRights(Box<Request>),
}
