//! A game's options as stored. A value that the game would not take is refused on reading.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::record::is_default;
use crate::game::{Clock, Deck, Format, Lives, Options, Recipe, Scoring};
use crate::mastery::Stage;
use crate::puzzle::{Level, Technique};

#[skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OptionsRecord {
    seconds: Option<Seconds>,
    lives: Option<LifeCount>,
    hands: Option<u32>,
    level: Option<LevelName>,
    #[serde(skip_serializing_if = "is_default")]
    level_asked: bool,
    #[serde(skip_serializing_if = "is_default")]
    chosen: bool,
    highest_card: Option<HighestCard>,
    #[serde(skip_serializing_if = "is_default")]
    recipe: Recipe,
    technique: Option<Technique>,
    #[serde(skip_serializing_if = "is_default")]
    every_way: bool,
    stage: Option<Stage>,
    #[serde(skip_serializing_if = "is_default")]
    strict: bool,
    #[serde(skip_serializing_if = "is_default")]
    traps: bool,
    #[serde(skip_serializing_if = "is_default")]
    format: Format,
    #[serde(skip_serializing_if = "is_default")]
    everyone_scores: bool,
    #[serde(skip_serializing_if = "is_default")]
    no_bonus: bool,
    #[serde(skip_serializing_if = "is_default")]
    no_fractions: bool,
    #[serde(skip_serializing_if = "is_default")]
    moves_on: bool,
    #[serde(skip_serializing_if = "is_default")]
    review: bool,
    #[serde(skip_serializing_if = "is_default")]
    ranked: bool,
    #[serde(skip_serializing_if = "is_default")]
    holds_solutions: bool,
    #[serde(skip_serializing_if = "is_default")]
    scheduled: bool,
}

impl From<Options> for OptionsRecord {
    fn from(options: Options) -> Self {
        Self {
            seconds: options.clock.map(Seconds),
            lives: options.lives.map(LifeCount),
            hands: options.hands,
            level: options.level.map(LevelName::from),
            level_asked: options.level_asked,
            chosen: options.chosen,
            highest_card: (!is_default(&options.deck)).then_some(HighestCard(options.deck)),
            recipe: options.recipe,
            technique: options.technique,
            every_way: options.every_way,
            stage: options.stage,
            strict: options.strict,
            traps: options.traps,
            format: options.format,
            everyone_scores: options.scoring == Scoring::Everyone,
            no_bonus: options.no_bonus,
            no_fractions: options.no_fractions,
            moves_on: options.moves_on,
            review: options.review,
            ranked: options.ranked,
            holds_solutions: options.holds_solutions,
            scheduled: options.scheduled,
        }
    }
}

impl From<OptionsRecord> for Options {
    fn from(record: OptionsRecord) -> Self {
        Self {
            clock: record.seconds.map(|seconds| seconds.0),
            lives: record.lives.map(|lives| lives.0),
            hands: record.hands,
            level: record.level.map(Level::from),
            level_asked: record.level_asked,
            chosen: record.chosen,
            deck: record.highest_card.map(|card| card.0).unwrap_or_default(),
            recipe: record.recipe,
            technique: record.technique,
            every_way: record.every_way,
            stage: record.stage,
            strict: record.strict,
            traps: record.traps,
            format: record.format,
            scoring: if record.everyone_scores { Scoring::Everyone } else { Scoring::First },
            no_bonus: record.no_bonus,
            no_fractions: record.no_fractions,
            moves_on: record.moves_on,
            review: record.review,
            ranked: record.ranked,
            holds_solutions: record.holds_solutions,
            scheduled: record.scheduled,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LevelName {
    Easy,
    Medium,
    Hard,
}

impl From<Level> for LevelName {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
        }
    }
}

impl From<LevelName> for Level {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Easy => Self::Easy,
            LevelName::Medium => Self::Medium,
            LevelName::Hard => Self::Hard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "u16", try_from = "u16")]
pub struct Seconds(pub Clock);

impl From<Seconds> for u16 {
    fn from(seconds: Seconds) -> Self {
        seconds.0.seconds()
    }
}

impl TryFrom<u16> for Seconds {
    type Error = &'static str;

    fn try_from(seconds: u16) -> Result<Self, Self::Error> {
        Clock::new(seconds).map(Self).ok_or("a clock is from 1 to 3600 seconds")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
struct LifeCount(Lives);

impl From<LifeCount> for u8 {
    fn from(lives: LifeCount) -> Self {
        lives.0.count()
    }
}

impl TryFrom<u8> for LifeCount {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        Lives::new(count).map(Self).ok_or("not a possible number of lives")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
struct HighestCard(Deck);

impl From<HighestCard> for u8 {
    fn from(card: HighestCard) -> Self {
        card.0.highest()
    }
}

impl TryFrom<u8> for HighestCard {
    type Error = &'static str;

    fn try_from(highest: u8) -> Result<Self, Self::Error> {
        Deck::up_to(highest).map(Self).ok_or("a deck goes up to 9, 10 or 13")
    }
}
