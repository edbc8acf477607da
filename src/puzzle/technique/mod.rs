//! The techniques that a teacher would name. A sum has one, and a hand those of its solutions.

#[cfg(test)]
mod tests;
mod thought;
mod working;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

pub(crate) use thought::Thought;

use super::hand::Hand;
use super::program::{Op, Program};
use super::solver::{Solution, solve};
use super::{Goal, Puzzle, Signs, Target, rate};
use working::Working;

/// Stored by its name, and in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Technique {
    /// `9+6+5+4`
    AddingUp,
    /// `8*(11-4-4)`
    ThreeTimesEight,
    /// `4*(7+4-5)`
    FourTimesSix,
    /// `12*(13-9-2)`
    TwoTimesTwelve,
    /// `9*2+11-5`
    ProductThenAdjust,
    /// `(10*10-4)/4`
    DividingDown,
    /// `13+11+3-3`
    CancellingPair,
    /// `8/(3-8/3)`
    Fraction,
}

impl Technique {
    pub const COUNT: usize = 8;
    pub const ALL: [Self; Self::COUNT] = [
        Self::AddingUp,
        Self::ThreeTimesEight,
        Self::FourTimesSix,
        Self::TwoTimesTwelve,
        Self::ProductThenAdjust,
        Self::DividingDown,
        Self::CancellingPair,
        Self::Fraction,
    ];

    /// As in JSON, in buttons and in the keys of its texts.
    pub fn name(self) -> &'static str {
        match self {
            Self::AddingUp => "adding_up",
            Self::ThreeTimesEight => "three_times_eight",
            Self::FourTimesSix => "four_times_six",
            Self::TwoTimesTwelve => "two_times_twelve",
            Self::ProductThenAdjust => "product_then_adjust",
            Self::DividingDown => "dividing_down",
            Self::CancellingPair => "cancelling_pair",
            Self::Fraction => "fraction",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|technique| technique.name() == name)
    }

    /// The hand that its lesson works through.
    pub fn example(self) -> [u8; 4] {
        match self {
            Self::AddingUp => [3, 8, 9, 10],
            Self::ThreeTimesEight => [4, 5, 6, 8],
            Self::FourTimesSix => [2, 5, 6, 11],
            Self::TwoTimesTwelve => [3, 4, 9, 12],
            Self::ProductThenAdjust => [2, 4, 5, 6],
            Self::DividingDown => [1, 2, 7, 7],
            Self::CancellingPair => [3, 7, 7, 8],
            Self::Fraction => [1, 5, 5, 5],
        }
    }

    pub fn of(solution: &Solution) -> Self {
        match spare_pair(solution) {
            Some(_) => Self::CancellingPair,
            None => Self::of_working(solution.program()),
        }
    }

    /// Of a player's right answer: as they worked it, if that is one of the hand's techniques, and
    /// else that of the solution which it is a form of.
    pub fn of_answer(hand: Hand, answer: &Program) -> Self {
        let worked = Self::of_working(answer);
        // A pair can cancel across any steps, as in `3*8+2-2`, and only the solver sees that.
        if techniques(hand).contains(&worked) && !techniques(hand).contains(&Self::CancellingPair) {
            return worked;
        }
        solve(hand.into())
            .iter()
            .find(|solution| solution.is_same_as(answer))
            .map_or(worked, Self::of)
    }

    /// Whether the hand can be solved in this way, and in no other.
    pub fn is_needed_by(self, hand: Hand) -> bool {
        // The coach calls 8 + 8 + 8 × 1 adding up, but one who is told to add cannot do it.
        let adding = || {
            Puzzle::from(hand).with_goal(Goal { signs: Signs::PLUS_AND_MINUS, ..Goal::STANDARD })
        };
        techniques(hand) == [self] && (self != Self::AddingUp || rate(adding()).is_some())
    }

    /// The hands that need it, easiest first.
    #[cfg(test)]
    pub fn hands(self) -> impl Iterator<Item = Hand> {
        super::ladder()
            .iter()
            .filter_map(|rating| rating.hand.of_24())
            .filter(move |hand| self.is_needed_by(*hand))
    }

    fn of_working(sum: &Program) -> Self {
        let working = Working::of(sum);
        let steps = working.steps();
        let does = |op| steps.iter().find(|step| step.op == op);
        match steps[..] {
            [] | [_] => Self::CancellingPair,
            _ if steps.iter().any(|step| !step.result.is_integer()) => Self::Fraction,
            [.., last] if last.op == Op::Mul => {
                match last.left.to_integer().abs().min(last.right.to_integer().abs()) {
                    2 => Self::TwoTimesTwelve,
                    3 => Self::ThreeTimesEight,
                    _ => Self::FourTimesSix,
                }
            }
            [.., last] if last.op == Op::Div => Self::DividingDown,
            _ => match (does(Op::Mul), does(Op::Div)) {
                (Some(_), _) => Self::ProductThenAdjust,
                (None, Some(step)) if step.left == step.right => Self::CancellingPair,
                (None, Some(_)) => Self::DividingDown,
                (None, None) => Self::AddingUp,
            },
        }
    }
}

/// Those of the hand's solutions, each once, the simplest solution's first.
pub fn techniques(hand: Hand) -> &'static [Technique] {
    static KNOWN: [OnceLock<Box<[Technique]>>; Hand::COUNT] = [const { OnceLock::new() }; _];
    KNOWN[hand.index()].get_or_init(|| {
        let mut found = Vec::new();
        for technique in solve(hand.into()).iter().map(Technique::of) {
            if !found.contains(&technique) {
                found.push(technique);
            }
        }
        found.into()
    })
}

/// If two cards make 24 by themselves and the others leave no trace, as in `12/4*4*2`: those two.
fn spare_pair(solution: &Solution) -> Option<Program> {
    let cards: Vec<i64> = solution.program().numbers().collect();
    let pairs = cards.iter().enumerate().flat_map(|(nth, a)| {
        cards[..nth]
            .iter()
            .flat_map(move |b| [Op::Add, Op::Mul].map(|op| (*a.min(b), op, *a.max(b))))
    });
    pairs
        .filter(|&(a, op, b)| op.apply(a.into(), b.into()) == Some(Target::STANDARD.value()))
        .map(|(a, op, b)| Program::number(a).join(op, Program::number(b)))
        .find(|short| solution.is_same_as(short))
}
