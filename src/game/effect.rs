//! What a game reports back, as values that have no wording yet.

use std::time::Duration;

use super::event::{HintId, Vote};
use super::keypad::{PilesView, TapError};
use super::units::{Clock, LivesLeft, Points};
use super::view::HandView;
use crate::ids::{MessageId, Player};
use crate::puzzle::{Finding, PerCard, Puzzle, Step, Target, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A hand to put before the players. Its clock starts when it has been shown.
    Show(ShowReason, HandView),
    /// The current hand once more, on the clock that is running.
    Repeat(HandView),
    /// The keypad's labels have changed.
    Relabel(HandView),
    /// The buttons under this message do nothing any more.
    Outdated(MessageId),
    Remark(Player, To, Remark),
    /// The hand is over for its latest solver, where the rules count a solve before the close.
    Solved(Outcome, Closing),
    /// A hand is over, and what has not yet counted towards its players' records does now.
    Closed(Outcome, Closing),
    /// The hand that was closed last, as timed out, was solved after all.
    Corrected(Outcome, Closing),
    /// The game is over, and must be settled.
    Ended,
    /// The game can be taken up again.
    Paused,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShowReason {
    Start,
    /// It travels with the last hand's outcome.
    After(Outcome),
    /// The player asked for it: by Next, or by coming back to a set.
    Asked,
    /// It was shown before an outage or a restart.
    Again,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub player: Player,
    pub points: Points,
}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub hand: Puzzle,
    pub end: HandEnd,
    /// No front shows its solution.
    pub is_held: bool,
}

/// What else a hand's players' records need, since the game may have moved on from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closing {
    pub number: u32,
    /// For how long it was open.
    pub lasted: Duration,
    /// Practice had brought it back after a miss.
    pub is_review: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HandEnd {
    /// First solver first.
    Solved(Vec<Solve>),
    TimedOut,
    Skipped,
    /// Solved by a player who looked it up while it was in play.
    LookedUp,
    /// A wrong answer took the last life.
    StruckOut,
    Stopped,
}

impl HandEnd {
    pub fn solves(&self) -> &[Solve] {
        match self {
            Self::Solved(solves) => solves,
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solve {
    pub player: Player,
    /// The answer as printed; `None` for a true "no solution".
    pub sum: Option<String>,
    pub time: Duration,
    /// Nothing disturbed the clock, so the time can stand as a record.
    pub well_timed: bool,
    /// `None` if the player had looked the hand up.
    pub points: Option<Points>,
}

/// Where a remark goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum To {
    Message(MessageId),
    /// A toast that only the tapper sees.
    Tap,
    /// The screen that the move came from.
    Screen,
    Chat,
}

/// A word to one player.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Wrong {
        miss: Miss,
        then: Consequence,
    },
    /// Right, with ways still to be found. `earlier` is their sum that it repeats, if it does.
    Way {
        sum: String,
        earlier: Option<String>,
        left: usize,
    },
    /// Right, for a hand that is lost.
    TooLate,
    /// Right, and sent before the timeout that it undoes. `paid`: the game has points.
    InTime {
        solve: Solve,
        target: Target,
        lives: Option<LivesLeft>,
        paid: bool,
    },
    /// Right, but looked up: the hand stays open for the others.
    LookedUp,
    /// Right, with no points to tell of. To a message it is a reaction and no words.
    Cheer,
    /// Conversation in a private game.
    Nudge,
    /// "No solution", with traps off.
    AlwaysSolvable,
    Hint {
        /// It is paid for only when this comes back as shown.
        id: HintId,
        hint: Hint,
        price: Price,
    },
    NoHintsLeft,
    HintsHeld,
    HintByButton,
    Piles(PilesView),
    TapError(TapError),
    Scored(Option<Points>),
    /// The first solve of a hand on which everyone may score.
    OpenedWindow(Duration),
    /// A skip, while the others may still score.
    WindowOpen,
    AnswerByKeypad,
    AlreadySolved,
    TurnLost,
    ConfirmSkip,
    /// One more player must agree.
    Proposed(Vote),
    NotAllowed(Vote),
    /// Only an admin ends this game early.
    AdminsStop,
    NoSkipping,
    NoHints,
    /// Right, from one who is out or is not in the play-off.
    ForFun,
    /// These six are for while a knockout's players gather.
    Entered,
    FieldFull,
    StarterOnly,
    TooFew,
    NoLonger,
    /// With the time that is left to join.
    Extended(Duration),
    /// For a tap on their buttons after that.
    HasBegun,
    /// The button belongs to a hand that is over.
    Stale,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Miss {
    Sum(Finding),
    /// "No solution", of a hand that has one.
    FalseClaim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// Nothing but time; holds what is left of it.
    TryAgain(Option<Clock>),
    LifeLost(LivesLeft),
    TurnLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Steps { aim: Aim, first: Option<Step> },
    NoSolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    LastStep(Step),
    /// These cards are to make this, which is one side of the last step.
    Part(PerCard<i64>, Value, Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// The hand now pays only this.
    Prize(Points),
    /// The hand's hints so far add this to the time.
    Time(Duration),
    Free,
}
