//! How one would have found a solution: the question that makes the hand a smaller puzzle.

use num_traits::Signed;

use super::working::Working;
use super::{Technique, spare_pair};
use crate::puzzle::{Op, Signs, Solution, Step, Value};

/// From this far off, nobody would call a number near to 24.
const FAR: i64 = 12;

/// Cards are given by their values, lowest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Thought {
    /// Two cards make 24 by this step, so the others need only make 1 or 0.
    Spare { step: Step, others: Vec<i64> },
    /// Plus and minus will do. With three cards, the fourth is an ace that goes as × 1.
    Add { cards: Vec<i64> },
    /// A card is a factor of 24, and the others are to make its partner.
    Factor { card: i64, others: Part },
    /// A card is one side of the last step, and the others are to make the other side.
    Hold { card: i64, last: Step, others: Part },
    /// Two of three cards make this step, and the last is added or taken away to reach the `target`.
    Start { step: Step, card: i64, target: Value },
    /// Two cards land near 24, and the others are to close the gap.
    Near { step: Step, others: Part },
    /// Two equal cards each multiply one side of `inner`, as in `12 × 12 − 12 × 10`.
    Shared { card: i64, inner: Step },
    /// Two cards are to make each side of the last step.
    Split { last: Step, left: Part, right: Part },
}

/// Some of the cards, and what they are to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    pub cards: Vec<i64>,
    pub value: Value,
}

impl Thought {
    pub fn of(solution: &Solution) -> Self {
        // The tricks of 24 count on every sign being there.
        if !solution.is_of_24() || solution.goal().signs != Signs::ALL {
            let working = Working::as_written(solution.program());
            if let [step, last] = solution.program().steps()[..]
                && !last.op.binds_tightly()
            {
                let card = if last.left == step.result { last.right } else { last.left };
                return Self::Start { step, card: card.to_integer(), target: last.result };
            }
            let adds = solution.goal().signs == Signs::PLUS_AND_MINUS && solution.is_of_24();
            return Self::of_last_step(&working)
                .filter(|_| !adds)
                .unwrap_or(Self::Add { cards: sorted(&working.cards) });
        }
        let working = Working::of(solution.program());
        if let Some(short) = spare_pair(solution)
            && let [step] = short.steps()[..]
        {
            return Self::Spare {
                step,
                others: without(&working, &Vec::from_iter(short.numbers())),
            };
        }
        let thought = (Technique::of(solution) != Technique::AddingUp)
            .then(|| Self::of_two_terms(&working).or_else(|| Self::of_last_step(&working)));
        match thought.flatten() {
            Some(Self::Hold { card, last, others })
                if last.op == Op::Mul && others.value.is_integer() =>
            {
                Self::Factor { card, others }
            }
            Some(thought) => thought,
            None => Self::Add {
                cards: without(&working, if working.steps().len() < 3 { &[1] } else { &[] }),
            },
        }
    }

    fn of_last_step(working: &Working) -> Option<Self> {
        let (last, (left, _, right)) = (working.step()?, working.parts.as_deref()?);
        // Of two cards that could be held, the larger leaves the smaller number to make.
        let sides = [(left, right), (right, left)].into_iter();
        let held =
            sides.filter(|(side, _)| side.parts.is_none()).max_by_key(|(side, _)| side.value);
        let Some((held, other)) = held else {
            let part = |side: &Working| Part { cards: sorted(&side.cards), value: side.value };
            return Some(Self::Split { last, left: part(left), right: part(right) });
        };
        let card = held.value.to_integer();
        Some(Self::Hold {
            card,
            last,
            others: Part { cards: without(working, &[card]), value: other.value },
        })
    }

    /// Of a sum that is a product or a quotient of two cards, plus or minus what the others make.
    fn of_two_terms(working: &Working) -> Option<Self> {
        let (term, step) = leading_term(working)?;
        let gap = (working.value - term.value).abs();
        let others = Part { cards: without(working, &term.cards), value: gap };
        let own = Part { cards: sorted(&term.cards), value: term.value };
        let [low, high] = [others.cards[0], others.cards[1]].map(Value::from);
        let mut steps = Op::ALL.into_iter().filter_map(|op| Step::of(high, op, low));
        let other_step = steps.find(|other| other.result == gap)?;
        let last =
            Step::of(term.value, if term.value < working.value { Op::Add } else { Op::Sub }, gap)?;
        Some(if gap < FAR.into() {
            Self::Near { step, others }
        } else if term.value < FAR.into() {
            Self::Near { step: other_step, others: own }
        } else {
            shared_factor(step, last.op, other_step).unwrap_or(Self::Split {
                last,
                left: own,
                right: others,
            })
        })
    }
}

fn shared_factor(left: Step, op: Op, right: Step) -> Option<Thought> {
    let orders = |step: Step| [(step.left, step.right), (step.right, step.left)];
    let pairings = orders(left).into_iter().flat_map(|one| orders(right).map(|other| (one, other)));
    let ((card, a), (_, b)) = pairings.filter(|(one, other)| one.0 == other.0).max()?;
    let thought = Thought::Shared { card: card.to_integer(), inner: Step::of(a, op, b)? };
    ([left.op, op, right.op] == [Op::Mul, Op::Sub, Op::Mul]).then_some(thought)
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

fn without(working: &Working, used: &[i64]) -> Vec<i64> {
    let mut cards = sorted(&working.cards);
    for card in used {
        cards.iter().position(|held| held == card).map(|at| cards.remove(at));
    }
    cards
}

fn sorted(cards: &[i64]) -> Vec<i64> {
    let mut cards = cards.to_vec();
    cards.sort_unstable();
    cards
}
