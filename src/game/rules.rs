//! The modes of play. One game loop serves them all, steered by its [`Mode`] and [`Rules`].

use std::fmt;
use std::str::FromStr;

use super::units::{Clock, Lives};
use crate::ids::ChallengeId;
use crate::puzzle::{Hand, Level};
use crate::time::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Alone, until the lives run out.
    Run,
    /// A group on shared lives.
    Race,
    /// Alone, with no clock and no lives.
    Practice,
    /// Alone, through a fixed list of hands.
    Set(SetId),
}

impl Mode {
    /// Sets and practice count solved hands instead.
    pub fn has_points(self) -> bool {
        matches!(self, Self::Run | Self::Race)
    }
}

/// Names a fixed list of hands. It prints and parses as the day or as the challenge's code,
/// and is stored so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SetId {
    Daily(Day),
    Challenge(ChallengeId),
}

impl fmt::Display for SetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(day) => day.fmt(f),
            Self::Challenge(id) => id.fmt(f),
        }
    }
}

impl FromStr for SetId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let daily = text.parse().map(Self::Daily);
        daily.or(text.parse().map(Self::Challenge)).or(Err("neither a day nor a challenge's code"))
    }
}

/// The ranks that are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Deck {
    #[default]
    Full,
    ToTen,
    ToNine,
}

impl Deck {
    pub const ALL: [Self; 3] = [Self::Full, Self::ToTen, Self::ToNine];

    pub fn highest(self) -> u8 {
        match self {
            Self::Full => 13,
            Self::ToTen => 10,
            Self::ToNine => 9,
        }
    }

    pub fn up_to(highest: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|deck| deck.highest() == highest)
    }

    pub fn holds(self, hand: Hand) -> bool {
        hand.values().iter().all(|value| *value <= self.highest())
    }
}

/// Who scores a race's hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scoring {
    #[default]
    First,
    /// Everyone who solves soon after the first.
    Everyone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub clock: Option<Clock>,
    pub lives: Option<Lives>,
    /// The game ends after this many hands.
    pub hands: Option<u32>,
    /// Holds one level instead of climbing.
    pub level: Option<Level>,
    /// The level was asked for with this game, and is not the chat's setting.
    pub level_asked: bool,
    pub deck: Deck,
    /// A wrong value with the right cards has a cost.
    pub strict: bool,
    /// Some hands have no solution.
    pub traps: bool,
    pub scoring: Scoring,
    /// The result enters the world board.
    pub ranked: bool,
}

/// The clock and lives that the operator chose, on which the world board is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standard {
    pub clock: Clock,
    pub lives: Lives,
}
