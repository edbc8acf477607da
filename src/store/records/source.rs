//! Where a game's hands come from, as stored.

use serde::{Deserialize, Serialize};

use super::cards::{Cards, Hands};
use crate::game::{DealtHands, HandSource, PracticeLevel};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HandSourceRecord {
    #[serde(rename = "climb")]
    Rising {
        seen: Hands,
    },
    #[serde(rename = "tutor")]
    Adaptive {
        seen: Hands,
        pupil: PracticeLevelRecord,
    },
    Fixed(Vec<Cards>),
}

impl From<&HandSource> for HandSourceRecord {
    fn from(source: &HandSource) -> Self {
        let seen = |dealt: &DealtHands| Hands(dealt.seen().to_vec());
        match source {
            HandSource::Rising(dealt) => Self::Rising { seen: seen(dealt) },
            HandSource::Adaptive(dealt, pupil) => {
                Self::Adaptive { seen: seen(dealt), pupil: pupil.into() }
            }
            HandSource::Fixed(deals) => Self::Fixed(deals.iter().copied().map(Cards).collect()),
        }
    }
}

impl From<HandSourceRecord> for HandSource {
    fn from(record: HandSourceRecord) -> Self {
        match record {
            HandSourceRecord::Rising { seen } => Self::Rising(DealtHands::having_seen(seen.0)),
            HandSourceRecord::Adaptive { seen, pupil } => {
                Self::Adaptive(DealtHands::having_seen(seen.0), pupil.into())
            }
            HandSourceRecord::Fixed(list) => Self::Fixed(list.into_iter().map(|c| c.0).collect()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PracticeLevelRecord {
    skill: u8,
    missed: Hands,
}

impl From<&PracticeLevel> for PracticeLevelRecord {
    fn from(pupil: &PracticeLevel) -> Self {
        Self { skill: pupil.skill, missed: Hands(pupil.missed.iter().copied().collect()) }
    }
}

impl From<PracticeLevelRecord> for PracticeLevel {
    fn from(record: PracticeLevelRecord) -> Self {
        Self { skill: record.skill, missed: record.missed.0.into() }
    }
}
