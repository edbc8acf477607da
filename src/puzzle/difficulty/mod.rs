//! How hard people find each hand: `model` scores it, and the ladder ranks the scores.

#[cfg(test)]
mod fit;
mod model;
mod rule;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::hand::Hand;
use super::{Puzzle, Signs, Technique};

/// A third of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As in JSON and in buttons.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub hand: Puzzle,
    /// The hand's place on the ladder, from 0, the easiest, to 1, the hardest.
    pub difficulty: f32,
    pub level: Level,
}

/// Every standard puzzle that has a solution, easiest first.
pub(crate) fn ladder() -> &'static [Rating] {
    static LADDER: LazyLock<Vec<Rating>> = LazyLock::new(|| {
        let mut scored: Vec<(Hand, f64)> =
            Hand::all().filter_map(|hand| Some((hand, model::score(hand)?))).collect();
        scored.sort_by(|(_, a), (_, b)| a.total_cmp(b));
        let rungs = scored.len();
        let rating = |(rung, (hand, _)): (_, (Hand, _))| Rating {
            hand: hand.into(),
            difficulty: rung as f32 / (rungs - 1) as f32,
            level: Level::ALL[rung * Level::ALL.len() / rungs],
        };
        scored.into_iter().enumerate().map(rating).collect()
    });
    &LADDER
}

/// `None` with no solution. Whole steps leave a hand of 24 where people's times put it.
pub fn rate(puzzle: impl Into<Puzzle>) -> Option<Rating> {
    let puzzle: Puzzle = puzzle.into();
    let Some(hand) = puzzle.of_24().filter(|_| puzzle.goal.signs == Signs::ALL) else {
        return rule::rate(puzzle);
    };
    let is_lost = puzzle.goal.whole && Technique::Fraction.is_needed_by(hand);
    on_ladder(hand).filter(|_| !is_lost).map(|rating| Rating { hand: puzzle, ..rating })
}

fn on_ladder(hand: Hand) -> Option<Rating> {
    static BY_INDEX: LazyLock<Vec<Option<Rating>>> = LazyLock::new(|| {
        let mut ratings = vec![None; Hand::COUNT];
        for (hand, rating) in ladder().iter().filter_map(|one| Some((one.hand.of_24()?, *one))) {
            ratings[hand.index()] = Some(rating);
        }
        ratings
    });
    BY_INDEX[hand.index()]
}
