//! The four kinds of puzzle that everything else is chosen from.

use serde::{Deserialize, Serialize};

use super::goal::{Signs, Target};

/// Stored by its name.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    FirstSums,
    TimesTables,
    Junior,
    #[default]
    Standard,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::FirstSums, Self::TimesTables, Self::Junior, Self::Standard];

    /// As in JSON, in buttons and in texts.
    pub fn name(self) -> &'static str {
        ["first_sums", "times_tables", "junior", "standard"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.name() == name)
    }

    pub fn cards(self) -> usize {
        if self < Self::Junior { 3 } else { 4 }
    }

    pub fn highest_card(self) -> u8 {
        [10, 10, 9, 13][self as usize]
    }

    pub fn signs(self) -> Signs {
        if self == Self::FirstSums { Signs::PLUS_AND_MINUS } else { Signs::ALL }
    }

    /// Its steps are whole, and its cards show plain numbers.
    pub fn is_for_children(self) -> bool {
        self != Self::Standard
    }

    pub fn targets(self) -> Vec<Target> {
        let is_product = |number: &u16| (2..=10).any(|a| (a..=10).any(|b| a * b == *number));
        match self {
            Self::FirstSums => (1..=20).filter_map(Target::new).collect(),
            Self::TimesTables => (4..=100).filter(is_product).filter_map(Target::new).collect(),
            Self::Junior | Self::Standard => vec![Target::STANDARD],
        }
    }
}
