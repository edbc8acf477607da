//! How the hands of a game went.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::cards::Ranks;
use crate::game::{HandResult, HandResults};
use crate::time::millis;

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandResultRecord {
    hand: Ranks,
    pub answer: Option<String>,
    ways: Option<(u8, u8)>,
    tries: u32,
    hints: u8,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    wrong: Vec<String>,
    ms: u32,
}

impl HandResultRecord {
    pub fn list(hands: &HandResults) -> Vec<Self> {
        let record = |result: &HandResult| Self {
            hand: Ranks(result.hand),
            answer: result.answer.clone(),
            ways: result.ways,
            tries: result.tries,
            hints: result.hints,
            wrong: result.wrong.clone(),
            ms: millis(result.time).try_into().unwrap_or(u32::MAX),
        };
        hands.0.iter().map(record).collect()
    }

    pub fn results(list: Vec<Self>) -> HandResults {
        let result = |Self { hand: Ranks(hand), answer, ways, tries, hints, wrong, ms }| {
            let time = Duration::from_millis(ms.into());
            HandResult { hand, answer, ways, tries, hints, wrong, time, is_held: false }
        };
        HandResults(list.into_iter().map(result).collect())
    }
}
