//! What the page is told. Each `text` is plain, and in the player's language. A name is as its
//! owner wrote it, made fit for one line; it is never markup.

use serde::{Deserialize, Serialize};

use super::board::{Board, BoardRow, ReportableRow};
use super::class::{
    ClassCode, ClassHeading, ClassInvitation, Desk, Gradebook, ListedClass, OwnWork, PupilAnswers,
    PupilProgress, Pupils, TaughtClass, WorkReport,
};
use super::coach::{Coach, DrillResult, Thought};
use super::duel::{Duel, DuelRecord, Opponent, Rating};
use super::hands::PreviewedHand;
use super::progress::History;
use super::room::{Member, Qr, RoomSettings, Stage};
use crate::host::features::rooms::LeftRoom;

/// All of a player's sockets get what is about their own games and pages.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToPage {
    /// `name` is `null` for a guest who has given none.
    Welcome {
        name: Option<String>,
        guest: bool,
        /// They are offered no strangers' boards and no duels.
        pupil: bool,
        may_report: bool,
        language: String,
    },
    /// The socket closes after this.
    Refused {
        reason: Refusal,
        text: String,
    },
    Pong,
    /// `key` names the text, as in `locales/`: `busy`, `stale`, `no-such-challenge` and so on.
    Notice {
        key: String,
        text: String,
    },

    Idle,
    Hand(Box<Hand>),
    /// In a room too. The hand stays open. `lives` is given if it cost one.
    Wrong {
        text: String,
        lives: Option<Lives>,
    },
    Hint {
        text: String,
    },
    Result(Box<GameResult>),
    /// The challenge of this id was paused, and is taken up again by `challenge`.
    Paused {
        id: String,
        /// Or else this work was, as in `result`.
        work: Option<(String, u32)>,
    },

    /// `guests`: the list is of guests, and not the world's.
    Top {
        weekly: bool,
        guests: bool,
        rows: Vec<TopRow>,
        own: Option<OwnRank>,
    },
    DailyBoard {
        day: String,
        guests: bool,
        attempts: Vec<Attempt>,
        /// From 1. With nothing solved, a player has a row and no rank.
        own_row: Option<u32>,
        own_rank: Option<u32>,
    },
    /// `rating` is the player's, whether they are on the board or not.
    Ratings {
        rows: Vec<BoardRow>,
        own_rank: Option<u32>,
        rating: Option<Rating>,
    },
    Friends {
        board: Board,
        has_friends: bool,
        rows: Vec<BoardRow>,
    },
    Reportable {
        board: Board,
        rows: Vec<ReportableRow>,
    },
    Reported,
    Stats(Stats),
    Coach(Coach),
    Solutions {
        values: [u8; 4],
        solutions: Vec<Solution>,
    },
    /// The page names each setting by its text `page-setting-<name>`.
    Settings {
        settings: Vec<Setting>,
    },
    /// `id` is a Telegram player's.
    Privacy {
        id: Option<String>,
        nameless: bool,
        guest_days: u32,
    },

    /// With a `refusal`, which may have several lines, there are no hands.
    Preview {
        id: u32,
        hands: Vec<PreviewedHand>,
        refusal: Option<String>,
    },
    ChallengeMade(Challenge),
    /// Ten of them, each with its best three. `highest_card` is that of the player's settings.
    Challenges {
        challenges: Vec<Challenge>,
        page: u16,
        has_older: bool,
        highest_card: u8,
    },
    ChallengeResults(Challenge),
    /// A download at this full address, which needs no session and works for a few minutes.
    File {
        url: String,
        name: String,
    },

    Duels(DuelRecord),
    DuelMade(Box<Duel>),
    Duel(Box<Duel>),
    /// Unasked: the other player has moved, or time has run out.
    DuelNews(Box<Duel>),
    /// During this hand of a duel, there is more to show of the other player.
    Opponent {
        game: String,
        hand: u32,
        opponent: Opponent,
    },

    Classes {
        classes: Vec<ListedClass>,
    },
    ClassInvitation(Box<ClassInvitation>),
    /// For the socket that gave a personal code alone: the token to connect with as that pupil.
    PupilSession {
        token: String,
        class: String,
    },
    Desk(Box<Desk>),
    OwnWork(Box<OwnWork>),
    /// Unasked: work has been set or reopened, or is still missing.
    ClassNews {
        class: String,
        text: String,
    },
    Class(Box<TaughtClass>),
    /// An owner's key, or the invitation for another teacher. Neither can be shown again.
    ClassKey {
        class: ClassHeading,
        key: ClassCode,
    },
    Pupils(Box<Pupils>),
    Work(Box<WorkReport>),
    Answers(Box<PupilAnswers>),
    PupilProgress(Box<PupilProgress>),
    Gradebook(Box<Gradebook>),

    NameWanted {
        code: String,
    },
    /// Comes whenever any of it changes. `group`: it was made in a Telegram group. `have` and
    /// `present` are as in `progress`.
    Room {
        code: String,
        link: String,
        settings: RoomSettings,
        locked: bool,
        group: bool,
        /// The id of the class that it is for.
        class: Option<String>,
        /// Else it has no leaders and no places.
        ranked: bool,
        /// The numbers of the games before this one, whose files are kept.
        earlier: Vec<u32>,
        /// It is paused until a player is back.
        awaits_players: bool,
        stage: Stage,
        have: u32,
        present: u32,
    },
    /// The player's own part. `solved`, `gained` and `out` are of the hand numbered `hand`: none
    /// comes when the next hand opens, which nobody has solved yet. `out`: they had looked the hand
    /// up, and sit it out. While a hand is open there is no `place`.
    Seat {
        name: String,
        host: bool,
        controls: bool,
        plays: bool,
        points: u32,
        place: Option<u32>,
        hand: u32,
        solved: bool,
        gained: u32,
        out: bool,
    },
    /// Of those who play, and in the lobby too. In a large room it comes in steps.
    Progress {
        have: u32,
        present: u32,
    },
    /// For the host: everyone else, and the QR code of the room's link.
    Roster {
        members: Vec<Member>,
        qr: Qr,
    },
    /// For the host: one who is new or has changed.
    Member(Member),
    MemberRemoved {
        seat: u32,
    },
    /// The socket is in no room.
    LeftRoom {
        reason: LeftRoom,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The token is not known, or no longer: sign in again.
    Session,
    /// The page is of another release: reload it.
    Version,
    Erased,
    SignedOut,
    /// Too many frames, sockets or wrong codes: wait, then connect again.
    TooMany,
    Malformed,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    /// 1 for an ace, to 13 for a king.
    pub value: u8,
    pub suit: Suit,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lives {
    pub left: u8,
    pub lost: u8,
}

/// The same `game` and `hand` can come again, with a new clock.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hand {
    pub game: String,
    /// `run`, `practice`, `drill`, `daily`, `challenge`, `duel` or `work`.
    pub mode: String,
    /// A drill's.
    pub technique: Option<String>,
    pub hand: u32,
    pub of: Option<u32>,
    /// `null` while they lie face down, waiting for `next`.
    pub cards: Option<[Card; 4]>,
    pub level: Option<Level>,
    pub lives: Option<Lives>,
    pub points: Option<u32>,
    pub ms_left: Option<u32>,
    pub ms_in_all: Option<u32>,
    /// Some hands have no solution, and `no_solution` says so.
    pub traps: bool,
    /// A wrong total costs a life.
    pub strict: bool,
    /// `stop` only pauses.
    pub pauses: bool,
    /// It is a class's work that has no hints, and no solutions yet.
    pub holds_solutions: bool,
    /// The hint that the player has had.
    pub hint: Option<String>,
    /// How the hand before ended, if it has just done so.
    pub after: Option<Outcome>,
    /// The server was away, and this is a fresh clock.
    pub again: bool,
    /// In a duel, once the other player has begun.
    pub opponent: Option<Opponent>,
    /// A rated duel for which nobody has been found yet.
    pub awaits_opponent: bool,
    /// It is being played in the chat, and no further hand comes here before a move or `continue`.
    pub in_chat: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    pub end: HandEnd,
    pub values: [u8; 4],
    /// What it paid, in a game with points.
    pub points: Option<u32>,
    pub ms: Option<u32>,
    /// The simplest, unless the hand has none.
    pub solution: Option<Solution>,
    /// A class holds its solution back.
    pub held: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum HandEnd {
    Solved,
    TimedOut,
    Skipped,
    /// Right, but it had been looked up, and earns nothing.
    LookedUp,
    /// A wrong answer took the last life.
    StruckOut,
    Stopped,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solution {
    /// `8 ÷ (3 − 8 ÷ 3)`.
    pub sum: String,
    /// `8 ÷ 3 = 8/3`, and two more.
    pub steps: Vec<String>,
    pub technique: String,
    pub thought: Thought,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameResult {
    /// As in `hand`.
    pub mode: String,
    /// How the last hand ended, if it has just done so.
    pub after: Option<Outcome>,
    pub solved: u32,
    pub points: Option<u32>,
    /// The level that another game like it would hold.
    pub level: Option<Level>,
    pub run: Option<RunResult>,
    pub set: Option<SetResult>,
    pub drill: Option<DrillResult>,
    /// The technique of a drill that has come back.
    pub drill_due: Option<String>,
    /// A duel's id. The duel itself has the result and the review.
    pub duel: Option<String>,
    /// The ids of a class and of its work, whose `own_work` has the result and the review.
    pub work: Option<(String, u32)>,
    /// Says why the result is held off the boards.
    pub held: Option<String>,
    /// Every hand of a game that was begun at the table; of a long one, the last hundred.
    pub review: Vec<ReviewedHand>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunResult {
    /// It was on the standard rules, and counts for the board.
    pub ranked: bool,
    pub best: Option<u32>,
    pub is_new_best: bool,
    pub rank: Option<u32>,
    pub offers_practice: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetResult {
    /// A challenge's id; `null` for the daily five.
    pub challenge: Option<String>,
    pub title: Option<String>,
    pub of: u32,
    /// With the time that hints cost.
    pub ms: u32,
    pub rank: Option<u32>,
    pub streak: Option<u32>,
    /// Two lines that give no hand away.
    pub share: String,
    pub leaders: Vec<Attempt>,
    /// From 1. With nothing solved, a player has a row and no rank.
    pub own_row: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedHand {
    pub values: [u8; 4],
    pub solved: bool,
    /// The sum that solved it.
    pub answer: Option<String>,
    pub hints: u8,
    pub ms: u32,
    /// Simplest first; `null` while they are held back.
    pub solutions: Option<Vec<Solution>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempt {
    pub name: String,
    pub solved: u32,
    pub ms: u32,
    pub finished: bool,
    /// For each hand played.
    pub hands: Vec<Square>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Square {
    Solved,
    Hinted,
    Missed,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TopRow {
    pub name: String,
    pub points: u32,
    pub day: String,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnRank {
    pub rank: u32,
    pub points: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stats {
    pub best: Option<u32>,
    pub solved: u32,
    pub levels: Vec<LevelStats>,
    pub fastest_ms: Option<u32>,
    pub race_wins: u32,
    pub streak: u32,
    pub duels: DuelRecord,
    pub history: History,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelStats {
    pub level: Level,
    pub played: u32,
    pub solved: u32,
    pub typical_ms: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Setting {
    /// `language`, `clock`, `lives`, `level`, `deck`, `strict`, `traps` or `news`.
    pub name: String,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub value: String,
    pub text: String,
    pub chosen: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Challenge {
    pub id: String,
    /// Its full address at the table, and its link to the bot if there is one.
    pub link: String,
    pub telegram_link: Option<String>,
    pub made: String,
    pub title: Option<String>,
    pub hands: u32,
    pub level: Option<Level>,
    pub highest_card: u8,
    pub technique: Option<String>,
    pub no_fractions: bool,
    pub seconds: Option<u16>,
    /// Best first, and how many more there are.
    pub attempts: Vec<Attempt>,
    pub more: u32,
}
