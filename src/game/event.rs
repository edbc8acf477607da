//! What can happen to a game.

use std::time::Duration;

use serde::Deserialize;

use super::keypad::Key;
use crate::ids::{GameId, MessageId, Player, PlayerId, Stamp};
use crate::time::Moment;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Message(Message),
    Tap {
        from: Actor,
        round: u32,
        key: Key,
        /// Tells it from every other tap, so that it counts once however often it arrives.
        fingerprint: u32,
    },
    /// From a screen, which has no messages and no keypad of ours.
    Direct {
        from: Player,
        round: u32,
        action: Move,
    },
    /// From whoever runs a game of many.
    Control(Control),
    /// Someone asked to see the current hand again.
    Repeat,
    Shown(ShowReport),
    HintShown(HintId),
    Heard(HeardUpTo),
    /// Another game takes this one's place for a while.
    Pause,
    Resume,
    /// The chat cannot be reached, or another game takes this one's place.
    Abandon,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub from: Actor,
    pub stamp: Stamp,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// An answer, or just conversation; `replies_to` is a message of the bot's.
    Text {
        text: String,
        replies_to: Option<MessageId>,
    },
    Hint,
    Vote(Vote),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "sum", rename_all = "snake_case")]
pub enum Move {
    Answer(String),
    NoSolution,
    Hint,
    Skip,
    Next,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Hides the cards and stops the clock, or keeps the next hand face down.
    Hold,
    /// Undoes `Hold`: the clock goes on, or the wait for the next hand starts again.
    Release,
    TurnOver,
    /// Ends the hand of this number before its deadline.
    Close(u32),
    /// Gives the open hand of this number more time.
    Extend(u32, Duration),
    /// The same for those with extra time alone.
    Overtime(u32, Duration),
    Finish,
}

/// What a race's players cannot always do alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vote {
    Skip,
    Stop,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Actor {
    pub player: Player,
    pub admin: bool,
}

/// Names one attempt to put a hand before the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShowId {
    pub game: GameId,
    pub round: u32,
    pub serial: u8,
}

/// Names a hint, by how many of them its player then has for the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintId {
    pub game: GameId,
    pub round: u32,
    pub player: PlayerId,
    pub count: u8,
}

/// Word that a hand's message was accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShowReport {
    pub show_id: ShowId,
    /// Of the message that showed it, if it was shown by a message.
    pub stamp: Option<Stamp>,
    /// An earlier try, of which no word came back, may have been seen too.
    pub retried: bool,
    /// How long ago the sending began. The hand may have been seen for as long.
    pub took: Duration,
    /// How long after its date an answer may still arrive, though all seems to have been heard.
    pub lag: Duration,
}

impl ShowReport {
    /// For a screen, which shows a hand as it is announced.
    pub fn at_once(show_id: ShowId) -> Self {
        Self { show_id, stamp: None, retried: false, took: Duration::ZERO, lag: Duration::ZERO }
    }
}

/// How far the bot has listened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeardUpTo {
    /// Everything that was sent before this moment has been handled.
    pub until: Moment,
    /// When the bot last came back from an outage.
    pub recovered: Moment,
}
