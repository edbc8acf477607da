//! How one would have found a solution: the question that makes the hand a smaller puzzle.

use num_traits::Signed;

use super::working::Working;
use super::{Technique, spare_pair};
use crate::puzzle::program::{Op, Step, TARGET, Value};
use crate::puzzle::solver::Solution;

/// Cards are given by their values, lowest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Thought {
    /// Two cards make 24 by this step, so the others need only make 1 or 0.
    Spare { step: Step, others: Vec<i64> },
    /// Plus and minus will do. With three cards, the fourth is an ace that goes as × 1.
    Add { cards: Vec<i64> },
    /// A card is a factor of 24, and the others are to make its partner.
    Factor { card: i64, others: Goal },
    /// A card is one side of the last step, and the others are to make the other side.
    Hold { card: i64, last: Step, others: Goal },
    /// Two cards give a product or a quotient, and the others are to close the gap to 24.
    Near { step: Step, others: Goal },
    /// Two cards are to make each side of the last step.
    Split { last: Step, left: Goal, right: Goal },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    pub cards: Vec<i64>,
    pub value: Value,
}

impl Thought {
    pub fn of(solution: &Solution) -> Self {
        let working = Working::of(solution.program());
        let without = |used: &[i64]| {
            let mut cards = sorted(&working.cards);
            for card in used {
                cards.iter().position(|held| held == card).map(|at| cards.remove(at));
            }
            cards
        };
        if let Some(short) = spare_pair(solution)
            && let [step] = short.steps()[..]
        {
            return Self::Spare { step, others: without(&short.numbers().collect::<Vec<_>>()) };
        }
        let steps = working.steps();
        let (Some(last), Some((left, _, right)), false) = (
            working.step(),
            working.parts.as_deref(),
            Technique::of(solution) == Technique::AddingUp,
        ) else {
            let idle_ace = if steps.len() < 3 { &[1][..] } else { &[] };
            return Self::Add { cards: without(idle_ace) };
        };

        if let Some((term, step)) = leading_term(&working) {
            let others = Goal { cards: without(&term.cards), value: (TARGET - term.value).abs() };
            return Self::Near { step, others };
        }
        // Of two cards that could be held, the larger leaves the smaller number to make.
        let sides = [(left, right), (right, left)].into_iter();
        let held =
            sides.filter(|(side, _)| side.parts.is_none()).max_by_key(|(side, _)| side.value);
        let Some((held, other)) = held else {
            let goal = |side: &Working| Goal { cards: sorted(&side.cards), value: side.value };
            return Self::Split { last, left: goal(left), right: goal(right) };
        };
        let card = held.value.to_integer();
        let others = Goal { cards: without(&[card]), value: other.value };
        match last.op {
            Op::Mul if other.value.is_integer() => Self::Factor { card, others },
            _ => Self::Hold { card, last, others },
        }
    }
}

/// In a sum that ends by adding or subtracting, the largest whole product or quotient of just two
/// cards, if it is added in that sum and the other two cards make up the rest.
fn leading_term(working: &Working) -> Option<(&Working, Step)> {
    let is_tight = |part: &&Working| part.step().is_some_and(|step| step.op.binds_tightly());
    let tight: Vec<&Working> = working.all().into_iter().filter(is_tight).collect();
    let are_terms = tight.iter().all(|part| part.cards.len() == 2 && part.value.is_integer());
    let term = tight.into_iter().max_by_key(|part| part.value).filter(|_| are_terms)?;
    // With an ace that only goes as × 1, one card makes up the rest, and that is no question.
    let steps = working.steps();
    let is_taken_away = steps.iter().any(|step| step.op == Op::Sub && step.right == term.value);
    Some((term, term.step()?)).filter(|_| steps.len() == 3 && !is_taken_away)
}

fn sorted(cards: &[i64]) -> Vec<i64> {
    let mut cards = cards.to_vec();
    cards.sort_unstable();
    cards
}
