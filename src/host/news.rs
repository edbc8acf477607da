//! What the host announces, once it is saved. Others word it and send it.

use std::sync::Arc;
use std::time::Duration;

use super::challenges::Spreadsheet;
use super::request::{TopView, Usage};
use crate::game::{
    Choice, HandView, Occasion, Outcome, Points, Remark, Rules, Score, SetId, Sheet,
};
use crate::ids::{ChallengeId, GameId, MessageId, Place, Player, PlayerId, TapId};
use crate::language::Language;
use crate::puzzle::{Hand, Level};
use crate::time::Day;

#[derive(Debug)]
pub struct Announcement {
    pub place: Place,
    pub language: Language,
    pub news: News,
}

#[derive(Debug)]
pub enum News {
    /// The host must be told when this has been shown.
    Hand(Occasion, HandView),
    /// The host must be told when this has been delivered.
    Result(Box<Summary>),
    Repeat(HandView),
    Relabel(MessageId, HandView),
    /// The message is the one that it is about.
    Remark(Player, Option<MessageId>, Remark),
    Notice(Option<MessageId>, Notice),
    /// The message is the one that it replaces.
    Page(Option<MessageId>, Box<Page>),
    Spreadsheet(Box<Spreadsheet>),
    /// Every tap gets exactly one.
    Toast(TapId, Option<Toast>),
}

#[derive(Clone, Debug)]
pub enum Toast {
    Remark(Remark),
    Notice(Notice),
}

/// A one-line answer to a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    NoGame,
    /// Another game is under way.
    Busy,
    /// The game that a button would start is under way.
    UnderWay,
    /// A game at this level was asked for during another.
    StopToSwitch(Level),
    /// The file that was asked for is being written already.
    FileUnderWay,
    /// Results are piling up faster than they can be sent.
    Backlog,
    PrivateOnly,
    AdminsOnly,
    AdminsDeal,
    RightsUnknown,
    Attachment,
    WrongTopic,
    LiveHand,
    NothingToExplain,
    /// The player has had their go at this set, and erased it.
    Played,
    NoSuchChallenge,
    TooManyChallenges,
    Saved,
    Expired,
    Banned(PlayerId, bool),
    Usage(Usage),
}

#[derive(Clone, Debug)]
pub enum Page {
    Welcome,
    Help,
    Solutions(Hand),
    Explanation(Hand),
    Top(Top),
    Stats(Stats),
    /// One list for each setting, with whether each choice is the present one.
    Settings(Vec<Vec<(Choice, bool)>>),
    Privacy {
        player: PlayerId,
        nameless: bool,
    },
    ConfirmErase {
        asked: i64,
    },
    Erased,
    /// An untimed set was put aside.
    Left(SetId),
    /// A set that the player has had their go at.
    Played(SetResult),
    GroupDaily(Results),
    NewChallenge(ChallengeId, Rules),
    Challenges(Vec<Results>),
    Results(Results),
}

/// How a game ended.
#[derive(Clone, Debug)]
pub struct Summary {
    pub game: GameId,
    pub outcome: Option<Outcome>,
    /// The level that another game like it would hold.
    pub level: Option<Level>,
    pub result: Final,
}

#[derive(Clone, Debug)]
pub enum Final {
    Run(RunResult),
    Race(Vec<Score>),
    Practice { solved: u32, to_review: usize },
    Set(SetResult),
}

#[derive(Clone, Copy, Debug)]
pub struct RunResult {
    pub points: Points,
    pub solved: u32,
    pub ranked: bool,
    pub best: Option<Points>,
    pub is_new_best: bool,
    /// Of the personal best.
    pub rank: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct SetResult {
    pub sheet: Sheet,
    pub rank: Option<u64>,
    /// For the daily set.
    pub streak: Option<u32>,
    pub leaders: Results,
}

/// Attempts at a set, best first.
#[derive(Clone, Debug)]
pub struct Results {
    pub set: SetId,
    pub rules: Rules,
    pub made: Day,
    pub entries: Vec<Entry>,
    /// How many more there are.
    pub more: usize,
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// `None` for one who goes nameless.
    pub player: Option<Player>,
    /// For the operator's eyes.
    pub id: Option<PlayerId>,
    pub sheet: Sheet,
    pub finished: bool,
}

#[derive(Clone, Debug)]
pub struct Top {
    pub view: TopView,
    pub lines: Vec<TopLine>,
    pub own: Option<OwnRank>,
}

#[derive(Clone, Debug)]
pub struct TopLine {
    /// `None` for one who goes nameless.
    pub player: Option<Player>,
    /// For the operator's eyes.
    pub id: Option<PlayerId>,
    pub score: u64,
    pub day: Day,
}

#[derive(Clone, Debug)]
pub struct OwnRank {
    /// Given where others will read it too.
    pub player: Option<Player>,
    pub rank: u64,
    pub score: u64,
}

#[derive(Clone, Debug)]
pub struct Stats {
    pub name: Arc<str>,
    pub best: Option<(Points, Day)>,
    pub solved: u32,
    pub levels: Vec<LevelStats>,
    pub fastest: Option<Duration>,
    pub race_wins: u32,
    pub streak: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct LevelStats {
    pub level: Level,
    pub played: u32,
    pub solved: u32,
    pub typical: Option<Duration>,
}
