//! The cards on the table while steps are worked: each step takes piles and leaves one.

use super::ambiguities::Ambiguities;
use super::sum::{self, MAX_DIGITS, Sum};
use crate::puzzle::card::Rank;
use crate::puzzle::hand::Hand;
use crate::puzzle::program::{Program, Value};
use crate::puzzle::verdict::Finding;

/// The most extra numbers that are named.
const MAX_EXTRA: usize = 4;

/// The most numbers in a reading that is shown back.
const MAX_SHOWN: usize = 8;

/// A card, or the result of a step.
struct Pile<'a> {
    program: Program,
    cards: Vec<Rank>,
    step: Option<&'a Sum>,
    value: Option<Value>,
    /// What the player took it for. After a false step the cards can still be counted by it.
    claimed: Option<Value>,
}

impl Pile<'_> {
    fn is_worth(&self, value: Value) -> bool {
        self.value == Some(value) || self.claimed == Some(value)
    }
}

pub(super) struct Piles<'a> {
    /// Oldest first.
    piles: Vec<Pile<'a>>,
    extra: Vec<Value>,
    false_step: Option<Finding>,
    /// Whether a number that is both a card and a result means the card. Either makes the same
    /// value, so this only decides how the reading is shown.
    pub prefers_cards: bool,
}

impl<'a> Piles<'a> {
    pub fn new(hand: Hand) -> Self {
        let piles = hand.ranks().map(|rank| Pile {
            program: Program::number(rank.value().into()),
            cards: vec![rank],
            step: None,
            value: Some(sum::card(rank)),
            claimed: None,
        });
        Self { piles: piles.into(), extra: Vec::new(), false_step: None, prefers_cards: false }
    }

    pub fn work(&mut self, step: &'a Sum, ambiguities: &mut Ambiguities) {
        let mut cards = Vec::new();
        let program = match step.as_result() {
            Some(_) => self.take(step, &mut cards, ambiguities),
            None => self.take_parts(step, &mut cards, ambiguities),
        };
        self.piles.push(Pile {
            program,
            cards,
            step: Some(step),
            value: step.value(),
            claimed: None,
        });
    }

    /// What the last step came to.
    pub fn total(&self) -> Option<Value> {
        self.piles.last()?.value
    }

    /// The player says that the last step came to this.
    pub fn claim(&mut self, claimed: Value) {
        let Some(pile) = self.piles.last_mut() else { return };
        pile.claimed = Some(claimed);
        if let (Some(step), Some(value)) = (pile.step, pile.value)
            && value != claimed
        {
            self.false_step.get_or_insert_with(|| Finding::FalseStep {
                step: step.program(),
                value,
                claimed,
            });
        }
    }

    /// The player says that the last step equals this sum.
    pub fn equate(&mut self, claim: &Sum) {
        match claim.value() {
            Some(claimed) => self.claim(claimed),
            None => self.extra.extend(claim.numbers()),
        }
    }

    /// A sum's program over the cards, from a result that it names or else from its parts.
    fn take(&mut self, sum: &Sum, cards: &mut Vec<Rank>, ambiguities: &mut Ambiguities) -> Program {
        let named = sum.as_result();
        let is_named =
            |pile: &Pile| pile.step == Some(sum) || named.is_some_and(|v| pile.is_worth(v));
        let mut piles = self.piles.iter();
        let found =
            if self.prefers_cards { piles.position(is_named) } else { piles.rposition(is_named) };
        match found {
            Some(index) if matches!(sum, Sum::Number(_)) || !ambiguities.otherwise() => {
                let pile = self.piles.remove(index);
                cards.extend(pile.cards);
                pile.program
            }
            _ => self.take_parts(sum, cards, ambiguities),
        }
    }

    fn take_parts(
        &mut self,
        sum: &Sum,
        cards: &mut Vec<Rank>,
        ambiguities: &mut Ambiguities,
    ) -> Program {
        match sum {
            Sum::Number(value) => {
                self.extra.push(*value);
                sum::literal(*value)
            }
            Sum::Negated(inner) => self.take(inner, cards, ambiguities).negated(),
            Sum::Joined(left, op, right) => {
                self.take(left, cards, ambiguities).join(*op, self.take(right, cards, ambiguities))
            }
        }
    }

    /// Judges the last step's pile. Cards in any other pile were left out.
    pub fn finish(mut self, is_in_doubt: bool) -> Finding {
        let Some(Pile { program, .. }) = self.piles.pop() else { return Finding::NotAnAnswer };
        if self.piles.is_empty() && self.extra.is_empty() {
            return self.false_step.unwrap_or_else(|| Finding::by_value(program));
        }
        let mut missing: Vec<Rank> = self.piles.into_iter().flat_map(|pile| pile.cards).collect();
        missing.sort_unstable();
        let is_short =
            program.numbers().count() <= MAX_SHOWN && !self.extra.iter().copied().any(sum::is_huge);
        Finding::WrongCards {
            missing,
            extra: self.extra.into_iter().take(MAX_EXTRA).map(clipped).collect(),
            read: (is_in_doubt && is_short).then_some(program),
        }
    }
}

fn clipped(number: Value) -> String {
    let text = number.to_string();
    if text.len() > MAX_DIGITS { format!("{}…", &text[..MAX_DIGITS]) } else { text }
}
