//! How quickly a game's hands were solved, as stored.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::cards::{Ranks, write_hand};
use crate::game::{Speed, TimedSolve};
use crate::json::is_default;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SpeedRecord {
    solves: u32,
    #[serde(skip_serializing_if = "is_default")]
    quick: u32,
    #[serde(skip_serializing_if = "is_default")]
    first: TimedSolves,
}

impl From<Speed> for SpeedRecord {
    fn from(Speed { solves, quick, first }: Speed) -> Self {
        Self { solves, quick, first: TimedSolves(first) }
    }
}

impl From<SpeedRecord> for Speed {
    fn from(SpeedRecord { solves, quick, first }: SpeedRecord) -> Self {
        Self { solves, quick, first: first.0 }
    }
}

/// Hands and milliseconds in one string, since a run saves them with every answer:
/// `A38K:2400 3388:9100`.
#[derive(Clone, Debug, Default, PartialEq, SerializeDisplay, DeserializeFromStr)]
struct TimedSolves(Vec<TimedSolve>);

impl fmt::Display for TimedSolves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.0.len() * 11);
        for TimedSolve { hand, ms } in &self.0 {
            write_hand(&mut text, *hand)?;
            write!(text, ":{ms} ")?;
        }
        f.write_str(text.trim_end())
    }
}

impl FromStr for TimedSolves {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let solve = |text: &str| {
            let (ranks, ms) = text.split_once(':')?;
            Some(TimedSolve { hand: ranks.parse::<Ranks>().ok()?.0, ms: ms.parse().ok()? })
        };
        let solves = text.split_whitespace().map(solve).collect::<Option<_>>();
        solves.map(Self).ok_or("expected ranks and milliseconds, such as A38K:2400")
    }
}
