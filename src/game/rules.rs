//! The ways in which modes differ. The game asks these, and never which mode it is.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::mode::SetId;
use super::options::Options;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub players: Players,
    pub format: Format,
    pub scoring: Scoring,
    pub dealing: Dealing,
    pub next_hand: NextHand,
    /// Late in a long game, each hand has less time than the last.
    pub shrinking_clock: bool,
    /// A hand stays open until each of its different solutions is found.
    pub every_way: bool,
    /// For a teacher to see.
    pub keeps_wrong_answers: bool,
    pub hints: HintCost,
    pub tally: Tally,
    pub results: Destination,
    pub when_left: WhenLeft,
}

/// Who may answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    One,
    /// Anyone present. They share the lives and the keypad, and each one's hints are secret.
    Many,
}

/// Stored as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// Each hand has its own clock.
    #[default]
    Together,
    /// The same, and a tie for first after the last hand is played off with one more.
    PlayedOff,
    /// It ends with the first hand that is not solved.
    UntilMissed,
    /// All the hands share one clock. Where many play, each goes through them at their own pace.
    Rush,
    /// Whoever has not solved a hand by its deadline is out.
    Knockout,
}

/// Who scores a hand, and so what ends it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scoring {
    #[default]
    First,
    /// Everyone who solves soon after the first.
    Everyone,
    /// Everyone who solves before the deadline, or before the hand is closed for them.
    UntilClosed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealing {
    /// Easy at first, then harder.
    Rising,
    /// At the player's own level.
    Adaptive,
}

/// What starts the next hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextHand {
    AtOnce,
    /// After a timeout it waits face down, so that one distraction costs one hand. If it is
    /// left for the time given, the game ends.
    WaitsAfterTimeout(Option<Duration>),
    /// It always waits face down: to be turned over, or for so long at most.
    Waits(Option<Duration>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintCost {
    /// The hand pays less, and a game has so many hints at most.
    Prize {
        most: Option<u32>,
    },
    Time,
    Free,
}

/// What a player's result is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Points,
    Solves,
    SolvesAndTime,
}

/// Where the result goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The player's runs, and the world board if the options are the standard ones.
    WorldBoard,
    /// The player's runs too, and the board of rushes.
    RushBoard,
    GroupBoard,
    Set(SetId),
    /// The room, and through it the board of the group that it was made in.
    Room,
    /// Where the player stands on the path.
    Path,
    Nowhere,
}

/// What becomes of a game whose player turns to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenLeft {
    /// It must be finished or stopped first.
    Refuses,
    Ends,
    /// It can be taken up again. Stopping it pauses it too.
    Pauses,
}

impl Rules {
    pub fn is_solo(self) -> bool {
        self.players == Players::One
    }

    /// How long a hand may lie face down before its player is taken to have left.
    pub fn longest_absence(self) -> Option<Duration> {
        match self.next_hand {
            NextHand::WaitsAfterTimeout(limit) => limit,
            _ => None,
        }
    }

    /// A room or a cup may have hundreds of solvers. Were their records all written as its hand closes,
    /// every other game would wait for that.
    pub fn counts_solves_at_once(self) -> bool {
        self.results == Destination::Room || self.format == Format::Knockout
    }

    pub fn has_hints(self) -> bool {
        self.hints != HintCost::Prize { most: Some(0) }
    }

    /// Whether a hand comes with a button for one.
    pub fn offers_hints(self, options: &Options) -> bool {
        self.has_hints() && !options.holds_solutions
    }

    pub fn has_points(self) -> bool {
        self.tally == Tally::Points
    }
}
