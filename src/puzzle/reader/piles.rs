//! The cards and results at hand while steps are worked: each step takes piles and leaves one.

use super::ambiguities::Ambiguities;
use super::sum;
use super::sum::Sum;
use crate::puzzle::Puzzle;
use crate::puzzle::card::Rank;
use crate::puzzle::program::{Program, Value};
use crate::puzzle::verdict::{Extra, Finding};

/// The most extra numbers that are named.
const MAX_EXTRA: usize = 4;

/// The most numbers in a reading that is shown back.
const MAX_SHOWN: usize = 8;

/// A card, or the result of a step.
struct Pile<'a> {
    program: Program,
    cards: Vec<Rank>,
    step: Option<&'a Sum>,
    /// Its exact value, over the cards.
    value: Option<Value>,
    /// The value of its step as written, which may rest on rounded or false results.
    written: Option<Value>,
    /// What the player took it for. After a false step the cards can still be counted by it.
    claimed: Option<Value>,
}

impl Pile<'_> {
    fn is_worth(&self, sum: &Sum, named: Value) -> bool {
        self.value == Some(named)
            || self.claimed == Some(named)
            || self.written == Some(named)
            || self.step.is_some() && self.value.is_some_and(|value| sum.rounds(value))
    }
}

pub(super) struct Piles<'a> {
    hand: Puzzle,
    /// Oldest first.
    piles: Vec<Pile<'a>>,
    extra: Vec<Sum>,
    /// What the piles were worth that later steps have taken.
    taken: Vec<Value>,
    false_step: Option<Finding>,
    /// Whether a number that is both a card and a result means the card. Either makes the same
    /// value, so this only decides how the reading is shown.
    pub prefers_cards: bool,
}

impl<'a> Piles<'a> {
    pub fn new(hand: Puzzle) -> Self {
        let piles = hand.ranks().into_iter().map(|rank| Pile {
            program: Program::number(rank.value().into()),
            cards: vec![rank],
            step: None,
            value: Some(sum::card(rank)),
            written: None,
            claimed: None,
        });
        Self {
            hand,
            piles: piles.collect(),
            extra: Vec::new(),
            taken: Vec::new(),
            false_step: None,
            prefers_cards: false,
        }
    }

    pub fn work(&mut self, step: &'a Sum, ambiguities: &mut Ambiguities) {
        let mut cards = Vec::new();
        let program = match step.as_result() {
            Some(_) => self.take(step, &mut cards, ambiguities),
            None => self.take_parts(step, &mut cards, ambiguities),
        };
        let written = step.value();
        let value = if self.extra.is_empty() { program.value() } else { written };
        self.piles.push(Pile { program, cards, step: Some(step), value, written, claimed: None });
    }

    /// What the last step came to.
    pub fn total(&self) -> Option<Value> {
        self.piles.last()?.value
    }

    /// The player says that the last step equals this sum.
    pub fn claim(&mut self, claim: &Sum) {
        let Some(claimed) = claim.value() else {
            return self.extra.extend(claim.numbers().into_iter().map(Sum::Number));
        };
        let Some(pile) = self.piles.last_mut() else { return };
        pile.claimed = Some(claimed);
        let (Some(step), Some(exact), None) = (pile.step, pile.value, &self.false_step) else {
            return;
        };
        // A step on rounded numbers is true of them, or of the exact ones.
        let is_true = |value| claimed == value || claim.rounds(value);
        if !is_true(exact) && !pile.written.is_some_and(is_true) {
            let is_whole =
                pile.written == pile.value && step.numbers().iter().all(Value::is_integer);
            let step = if is_whole { step.program() } else { pile.program.clone() };
            self.false_step =
                Some(Finding::FalseStep { step, value: exact, claimed: claim.written() });
        }
    }

    /// A sum's program over the cards, from a result that it names or else from its parts.
    fn take(&mut self, sum: &Sum, cards: &mut Vec<Rank>, ambiguities: &mut Ambiguities) -> Program {
        let named = sum.as_result();
        let is_named =
            |pile: &Pile| pile.step == Some(sum) || named.is_some_and(|v| pile.is_worth(sum, v));
        let mut piles = self.piles.iter();
        let found =
            if self.prefers_cards { piles.position(is_named) } else { piles.rposition(is_named) };
        match found {
            Some(index)
                if matches!(sum, Sum::Number(_) | Sum::Decimal(_)) || !ambiguities.otherwise() =>
            {
                let pile = self.piles.remove(index);
                self.taken.extend(named);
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
            Sum::Number(value) | Sum::Decimal(value) => {
                self.extra.push(sum.clone());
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
        let Some(last) = self.piles.pop() else { return Finding::NotAnAnswer };
        let is_sound = self.extra.is_empty() && self.false_step.is_none();
        if self.piles.is_empty() && self.extra.is_empty() {
            return self
                .false_step
                .unwrap_or_else(|| Finding::by_value(last.program, self.hand.goal));
        }
        let stops_early = last.claimed.is_some() && last.value != Some(self.hand.target());
        let has_other_results = self.piles.iter().any(|pile| pile.step.is_some());
        let left: Option<Vec<Value>> =
            self.piles.iter().chain([&last]).map(|pile| pile.value).collect();
        if let Some(left) = left.filter(|_| is_sound && (stops_early || has_other_results)) {
            return Finding::Unfinished { left };
        }
        // A card that went into a step was not left out, whatever became of the step.
        let unused =
            self.piles.into_iter().filter(|pile| pile.step.is_none() || self.extra.is_empty());
        let mut missing: Vec<Rank> = unused.flat_map(|pile| pile.cards).collect();
        missing.sort_unstable();
        let is_short = last.program.numbers().count() <= MAX_SHOWN
            && self.extra.iter().all(|number| number.value().is_some());
        let extra = self.extra.iter().take(MAX_EXTRA).map(|number| {
            let is_it = |rank: &Rank| Some(sum::card(*rank)) == number.value();
            let held = self.hand.ranks().into_iter().filter(is_it).count();
            let was_taken = number.value().is_some_and(|value| self.taken.contains(&value));
            Extra { number: number.written(), held, is_used_result: held == 0 && was_taken }
        });
        let read = (is_in_doubt && is_short).then_some(last.program);
        Finding::WrongCards { missing, extra: extra.collect(), read }
    }
}
