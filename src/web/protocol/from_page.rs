//! What the page asks. Whatever is not done is answered with a `notice`.

use serde::Deserialize;

use super::board::Board;
use super::class_request::{ClassRequest, RoomForClass};
use super::duel::DuelRequest;
use super::hands::HandChoice;
use super::room::RoomSettings;
use super::to_page::Level;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// Someone is at this screen, so a sign-in that ends when idle goes on.
    Active,
    /// Answered by `hand` during a game, by `result` after one, and else by `idle`.
    Sync,
    /// The same, and a game in the chat goes on here. Only for when the player asks for that.
    Continue,

    /// Each of these is answered by `hand`, or by `result` for a set that has been played.
    Run {
        level: Option<Level>,
    },
    Practice,
    Drill {
        technique: String,
    },
    Daily,
    Challenge {
        id: String,
    },
    /// In the player's own game. `game` and `hand` are those of the last `hand` message.
    Move {
        game: String,
        hand: u32,
        action: Move,
    },

    Top {
        weekly: bool,
    },
    DailyBoard,
    Ratings,
    Friends {
        board: Board,
    },
    /// The rows of a public board as they stand, each with an id for `report`.
    Reportable {
        board: Board,
    },
    /// Answered by `reported`.
    Report {
        row: String,
    },
    Stats,
    Coach,
    /// Four cards, as typed.
    Solve {
        cards: String,
    },
    Settings,
    /// Answered by `settings`, and by another `welcome` if the language changes.
    Choose {
        setting: String,
        value: String,
    },
    Privacy,
    Nameless {
        on: bool,
    },
    /// The page has had it confirmed. Answered by `refused`: `erased`.
    Erase,
    /// For guests. Answered by `welcome`.
    Rename {
        name: String,
    },
    /// For guests. Answered by `refused`: `signed_out`.
    SignOut,

    /// Stores nothing. `swap` is the index of a hand of the list that is to give way to another.
    /// Answered by `preview`, with the same `id`.
    PreviewHands {
        id: u32,
        choice: HandChoice,
        swap: Option<u32>,
    },
    MakeChallenge {
        #[serde(flatten)]
        choice: HandChoice,
        title: Option<String>,
        timed: bool,
    },
    /// From 0, the page of the newest.
    Challenges {
        #[serde(default)]
        page: u16,
    },
    ChallengeResults {
        id: String,
    },
    /// Answered by `file`.
    ChallengeCsv {
        id: String,
    },

    Duels,
    /// A duel for whoever opens its link first. Answered by `duel_made`.
    Invite,
    /// A rated duel. Answered by `hand`.
    FindOpponent,
    /// Answered by `duel`.
    Duel {
        id: String,
        request: DuelRequest,
    },

    Classes,
    /// Answered by `class`, and for a guest then by `class_key`.
    MakeClass {
        name: String,
        zone: String,
    },
    /// A class's code, a pupil's or a teacher's. Answered by `class_invitation`, or as `open` is.
    ClassCode {
        code: String,
    },
    /// Answered as `open` is, or for a personal code in a browser by `pupil_session`.
    JoinClass {
        code: String,
        name: Option<String>,
        /// For a personal code on a shared computer.
        #[serde(default)]
        ends_when_idle: bool,
    },
    Class {
        id: String,
        request: ClassRequest,
    },

    /// Makes a room with this player as its host, and joins it. A guest who is to play gives a name.
    MakeRoom {
        settings: RoomSettings,
        name: Option<String>,
        class: Option<RoomForClass>,
    },
    /// Takes a seat, or comes back to one, as after every new `welcome`. A socket is in one room at
    /// a time. A guest with no seat gets `name_wanted` for a blank name, and with none given goes
    /// by their own; a Telegram player needs none. Answered by `room` and `seat`, and for the host `roster`; or by `left_room`.
    Join {
        code: String,
        name: Option<String>,
    },
    /// This socket no longer follows its room. The seat and its score are kept.
    Leave,
    Room {
        request: RoomRequest,
    },
}

impl FromPage {
    /// Whether it may hold a pasted list, and so be larger than other frames.
    pub fn may_be_long(&self) -> bool {
        use ClassRequest::{AddPupils, SetWork};
        match self {
            Self::Class { request, .. } => matches!(request, AddPupils { .. } | SetWork { .. }),
            _ => matches!(self, Self::PreviewHands { .. } | Self::MakeChallenge { .. }),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    /// Tapped or typed, in any way that the chat reads: `8/(3-8/3)`.
    Answer {
        sum: String,
    },
    NoSolution,
    Hint,
    Skip,
    /// Turns over a hand that lies face down.
    Next,
    /// Ends the game, or pauses an untimed challenge.
    Stop,
}

/// All but `answer` are for those whose `seat` says `controls`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomRequest {
    Answer {
        game: String,
        hand: u32,
        sum: String,
    },
    /// From the lobby, or after the end as a rematch with the same people.
    Start,
    /// Hides the cards and stops the clock; between hands, stops the room moving on by itself.
    Pause,
    /// Goes on after a pause, or to the next hand.
    Next,
    EndHand {
        hand: u32,
    },
    /// Ends the game early, and shows the podium.
    Finish,
    Lock {
        on: bool,
    },
    Rename {
        seat: u32,
        name: String,
    },
    Remove {
        seat: u32,
    },
    LetBackIn {
        seat: u32,
    },
    /// Of one of the room's `earlier` games, or else of the last. Answered by `file`.
    Csv {
        game: Option<u32>,
    },
}
