//! What is chosen for one game, within the rules of its mode.

use serde::{Deserialize, Serialize};
use serde_with::{apply, serde_conv};

use super::rules::{Format, Scoring};
use super::units::{Clock, Lives};
use super::{Filter, Recipe};
use crate::json::is_default;
use crate::mastery::{DRILL_HANDS, Stage};
use crate::puzzle::{Level, Puzzle, Technique};

/// Stored as it is, without what has its default.
#[apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    #[serde(rename = "seconds")]
    pub clock: Option<Clock>,
    pub lives: Option<Lives>,
    /// The game ends after this many hands.
    pub hands: Option<u32>,
    /// Holds one level instead of climbing.
    pub level: Option<Level>,
    /// The level was asked for with this game, and is not the chat's setting.
    pub level_asked: bool,
    /// So was all that says which hands it has.
    pub chosen: bool,
    #[serde(rename = "highest_card")]
    pub deck: Deck,
    pub recipe: Recipe,
    /// Every hand needs it.
    pub technique: Option<Technique>,
    /// A hand stays open until each of its different solutions is found.
    pub every_way: bool,
    /// The stage of the path that it counts for.
    pub stage: Option<Stage>,
    /// A wrong value with the right cards has a cost.
    pub strict: bool,
    /// Some hands have no solution.
    pub traps: bool,
    /// A room's. Any other mode has its own.
    pub format: Format,
    #[serde(rename = "everyone_scores", with = "EveryoneScores")]
    pub scoring: Scoring,
    /// The first to solve a hand gets no more than the others.
    pub no_bonus: bool,
    /// Every step must make a whole number of zero or more.
    pub no_fractions: bool,
    /// A hand that waits face down is turned over after a while.
    pub moves_on: bool,
    /// How each hand went is kept, to be looked over at the end.
    pub review: bool,
    /// The result enters the world board.
    pub ranked: bool,
    /// All its hands are held back, so it offers no hints.
    pub holds_solutions: bool,
    /// A group's schedule started it, so only an admin ends it early.
    pub scheduled: bool,
}

serde_conv!(
    EveryoneScores,
    Scoring,
    |scoring: &Scoring| *scoring == Scoring::Everyone,
    |all: bool| Ok::<_, &str>(if all { Scoring::Everyone } else { Scoring::First })
);

impl Options {
    pub fn filter(&self) -> Filter {
        let Self { recipe, level, deck, technique, no_fractions, every_way, .. } = *self;
        Filter { recipe, level, deck: Some(deck), technique, no_fractions, every_way }
    }

    pub fn of_stage(self, stage: Stage) -> Self {
        Self { hands: Some(DRILL_HANDS), stage: Some(stage), ..self.with_filter(stage.into()) }
    }

    pub fn with_filter(self, filter: Filter) -> Self {
        let Filter { recipe, level, deck, technique, no_fractions, every_way } = filter;
        let deck = deck.unwrap_or(self.deck);
        Self { recipe, level, deck, technique, no_fractions, every_way, ..self }
    }
}

/// The ranks that are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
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

    pub fn holds(self, hand: Puzzle) -> bool {
        hand.values().iter().all(|value| *value <= self.highest())
    }
}

impl From<Deck> for u8 {
    fn from(deck: Deck) -> Self {
        deck.highest()
    }
}

impl TryFrom<u8> for Deck {
    type Error = &'static str;

    fn try_from(highest: u8) -> Result<Self, Self::Error> {
        Self::up_to(highest).ok_or("a deck goes up to 9, 10 or 13")
    }
}

/// The clock and lives that the operator chose, on which the world board is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standard {
    pub clock: Clock,
    pub lives: Lives,
}
