//! The parts of views that are about hands which have been played.

use serde::{Deserialize, Serialize};

use crate::game::{Deal, Game, HandEnd, HandResult, HandResults, Outcome, Points, Rules};
use crate::puzzle::{Goal, Preset, Puzzle, Solution, Target, Technique, solve};
use crate::text::{ThoughtText, equation};
use crate::time::Millis;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownSolution {
    /// `8 ÷ (3 − 8 ÷ 3)`.
    sum: String,
    /// `8 ÷ 3 = 8/3`, and two more.
    steps: Vec<String>,
    /// Only a hand of 24 has one.
    technique: Option<Technique>,
    /// How to think of it: one of the page's texts, and the values for it.
    thought: ThoughtText,
}

impl From<&Solution> for ShownSolution {
    fn from(solution: &Solution) -> Self {
        let (program, technique) =
            (solution.program(), solution.is_of_24().then(|| Technique::of(solution)));
        let steps = program.steps().into_iter().map(equation).collect();
        Self { sum: program.to_string(), steps, technique, thought: ThoughtText::of(solution) }
    }
}

/// What the card table is given beside the cards. It gives nothing away while they lie face down.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DealTerms {
    /// How many cards there are.
    places: usize,
    goal: Option<Goal>,
    /// The cards show their numbers and nothing else.
    plain: bool,
}

impl DealTerms {
    pub fn of(game: &Game) -> Self {
        let terms = Self::of_deal(game.round.deal, game.options.recipe.preset);
        Self { goal: terms.goal.filter(|_| !game.round.face_down), ..terms }
    }

    pub fn of_deal(deal: Deal, preset: Preset) -> Self {
        Self { places: deal.cards().len(), goal: Some(deal.goal()), plain: deal.is_plain(preset) }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HandOutcome {
    #[cfg_attr(
        test,
        ts(
            type = r#""solved" | "looked_up" | "timed_out" | "skipped" | "struck_out" | "stopped""#
        )
    )]
    end: &'static str,
    values: Puzzle,
    target: Target,
    /// What it paid, in a game with points.
    points: Option<Points>,
    ms: Option<Millis>,
    /// The simplest, unless the hand has none or it is `held` back.
    solution: Option<ShownSolution>,
    /// All of them, where every way was to be found.
    ways: Vec<String>,
    held: bool,
}

impl HandOutcome {
    pub(super) fn of(outcome: &Outcome, rules: Rules) -> Self {
        let solved = outcome.end.solves().first();
        let points = solved.and_then(|solve| solve.points);
        Self {
            end: match outcome.end {
                HandEnd::Solved(_) if points.is_some() => "solved",
                HandEnd::Solved(_) | HandEnd::LookedUp => "looked_up",
                HandEnd::TimedOut => "timed_out",
                HandEnd::Skipped => "skipped",
                HandEnd::StruckOut => "struck_out",
                HandEnd::Stopped => "stopped",
            },
            values: outcome.hand,
            target: outcome.hand.goal.target,
            ways: Vec::from_iter(
                (rules.every_way && !outcome.is_held)
                    .then(|| solve(outcome.hand))
                    .iter()
                    .flatten()
                    .map(|way| way.program().to_string()),
            ),
            points: points.filter(|_| rules.has_points()),
            ms: solved.map(|solve| Millis(solve.time)),
            solution: solve(outcome.hand).first().filter(|_| !outcome.is_held).map(Into::into),
            held: outcome.is_held,
        }
    }
}

/// A player's own hands. The page gets each with its solutions, unless those are held back.
#[derive(Clone, Debug, Default)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "Vec<ReviewedHand>"))]
pub struct Review(pub HandResults);

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedHand {
    values: Puzzle,
    target: Target,
    solved: bool,
    /// The sum that solved it.
    answer: Option<String>,
    /// Where every way was to be found: how many were, and how many there are.
    ways: Option<(u8, u8)>,
    hints: u8,
    /// In a class's work: the last few sums that made something else.
    wrong: Vec<String>,
    ms: Millis,
    /// Simplest first.
    solutions: Option<Vec<ShownSolution>>,
}

impl Serialize for Review {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.0.iter().map(|hand| ReviewedHand {
            values: hand.hand,
            target: hand.hand.goal.target,
            ways: hand.ways,
            solved: hand.answer.is_some(),
            answer: hand.answer.clone().filter(|sum| !sum.is_empty()),
            hints: hand.hints,
            wrong: hand.wrong.clone(),
            ms: Millis(hand.time),
            solutions: (!hand.is_held).then(|| solve(hand.hand).iter().map(Into::into).collect()),
        }))
    }
}

/// How a hand went, without its cards or its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Square {
    Solved,
    Hinted,
    Missed,
}

impl Square {
    pub fn of(hand: &HandResult) -> Self {
        match (&hand.answer, hand.hints) {
            (None, _) => Self::Missed,
            (_, 0) => Self::Solved,
            _ => Self::Hinted,
        }
    }

    pub fn emoji(self) -> char {
        ['🟩', '🟨', '🟥'][self as usize]
    }
}
