//! The stages that a learner climbs. Each is played as a drill.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Preset, Technique};

/// In the order of the path. Stored by its name, which for a technique is that technique's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Adding,
    TakingAway,
    UpToTwenty,
    Times,
    TimesAndMore,
    FourCards,
    AddingUp,
    CancellingPair,
    FourTimesSix,
    ThreeTimesEight,
    TwoTimesTwelve,
    ProductThenAdjust,
    DividingDown,
    Fraction,
    Hardest,
}

/// A newcomer gets a hand of each first stage, until they miss one, and starts at the second stage
/// of the last that they solved without a hint.
pub const PLACING: [(Stage, Stage); 5] = [
    (Stage::UpToTwenty, Stage::Times),
    (Stage::TimesAndMore, Stage::FourCards),
    (Stage::FourCards, Stage::AddingUp),
    (Stage::ThreeTimesEight, Stage::TwoTimesTwelve),
    (Stage::ProductThenAdjust, Stage::DividingDown),
];

impl Stage {
    pub const ALL: [Self; 15] = [
        Self::Adding,
        Self::TakingAway,
        Self::UpToTwenty,
        Self::Times,
        Self::TimesAndMore,
        Self::FourCards,
        Self::AddingUp,
        Self::CancellingPair,
        Self::FourTimesSix,
        Self::ThreeTimesEight,
        Self::TwoTimesTwelve,
        Self::ProductThenAdjust,
        Self::DividingDown,
        Self::Fraction,
        Self::Hardest,
    ];

    /// As in JSON, in buttons and in texts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Adding => "adding",
            Self::TakingAway => "taking_away",
            Self::UpToTwenty => "up_to_twenty",
            Self::Times => "times",
            Self::TimesAndMore => "times_and_more",
            Self::FourCards => "four_cards",
            _ => self.technique().map_or("hardest", Technique::name),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|stage| stage.name() == name)
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// The last is followed by itself.
    pub fn following(self) -> Self {
        Self::ALL.get(self.number()).copied().unwrap_or(self)
    }

    pub fn technique(self) -> Option<Technique> {
        Technique::ALL.into_iter().find(|technique| Self::from(*technique) == self)
    }

    pub fn preset(self) -> Preset {
        match self {
            Self::Adding | Self::TakingAway | Self::UpToTwenty => Preset::FirstSums,
            Self::Times | Self::TimesAndMore => Preset::TimesTables,
            Self::FourCards => Preset::Junior,
            _ => Preset::Standard,
        }
    }

    pub fn first_of(preset: Preset) -> Self {
        Self::ALL.into_iter().find(|stage| stage.preset() == preset).unwrap_or(Self::Adding)
    }

    /// Where one starts who solved so many of the [placing](PLACING) hands in a row.
    pub fn placed_by(solved: usize) -> Self {
        PLACING.iter().take(solved).next_back().map_or(Self::Adding, |(_, start)| *start)
    }
}

impl From<Technique> for Stage {
    fn from(technique: Technique) -> Self {
        match technique {
            Technique::AddingUp => Self::AddingUp,
            Technique::ThreeTimesEight => Self::ThreeTimesEight,
            Technique::FourTimesSix => Self::FourTimesSix,
            Technique::TwoTimesTwelve => Self::TwoTimesTwelve,
            Technique::ProductThenAdjust => Self::ProductThenAdjust,
            Technique::DividingDown => Self::DividingDown,
            Technique::CancellingPair => Self::CancellingPair,
            Technique::Fraction => Self::Fraction,
        }
    }
}
