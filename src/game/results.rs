//! A player's way through a set, hand by hand.

use std::time::Duration;

use crate::puzzle::Puzzle;

/// What a hint adds to a set's time.
pub const HINT_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandResults(pub Vec<HandResult>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandResult {
    pub hand: Puzzle,
    /// The answer that solved it; empty for a true "no solution".
    pub answer: Option<String>,
    /// Where every way was to be found: how many were, and how many there are.
    pub ways: Option<(u8, u8)>,
    pub tries: u32,
    pub hints: u8,
    /// Where a teacher sees them: the last few sums that made something else.
    pub wrong: Vec<String>,
    pub time: Duration,
    /// No front shows its solutions. It is set as the results are read for a player.
    pub is_held: bool,
}

/// Stored as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Help {
    pub hinted: u32,
    pub wrong: u32,
}

impl HandResult {
    fn mark(&self) -> u32 {
        self.ways.map_or(self.answer.is_some().into(), |(found, _)| u32::from(found))
    }
}

impl HandResults {
    pub fn solved(&self) -> u32 {
        self.0.iter().filter(|hand| hand.answer.is_some()).count() as u32
    }

    /// One for each hand that was solved, or for each way that was found.
    pub fn mark(&self) -> u32 {
        self.0.iter().map(HandResult::mark).sum()
    }

    /// The part of the mark that came after a hint, and the hands with a wrong try.
    pub fn help(&self) -> Help {
        let hinted = self.0.iter().filter(|hand| hand.hints > 0).map(HandResult::mark).sum();
        Help { hinted, wrong: self.0.iter().filter(|hand| !hand.wrong.is_empty()).count() as u32 }
    }

    pub fn holding_back(mut self, held: &[Puzzle]) -> Self {
        self.0.iter_mut().for_each(|result| result.is_held = result.hand.is_among(held));
        self
    }

    /// The mean time on the solved hands.
    pub(super) fn pace(&self) -> Duration {
        self.thinking().checked_div(self.solved()).unwrap_or_default()
    }

    /// The time on the solved hands, plus that of every hint.
    pub fn time(&self) -> Duration {
        self.thinking() + self.0.iter().map(|hand| HINT_TIME * hand.hints.into()).sum::<Duration>()
    }

    pub fn thinking(&self) -> Duration {
        self.0.iter().filter(|hand| hand.answer.is_some()).map(|hand| hand.time).sum()
    }
}
