//! A newcomer's first hand. It has no clock and counts for nothing, and each tap is prompted from
//! wherever the taps so far have led.

use super::Filter;
use super::drawing::Deal;
use super::keypad::{CardKey, Edit, Piles, Slot};
use crate::puzzle::{
    Card, Finding, Goal, Op, Preset, Program, Rank, Step, Suit, Target, Value, read,
};

const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub deal: Deal,
    pub preset: Preset,
    piles: Piles,
}

/// The tap to make next. A card is given with what its key is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    FirstCard(Slot, Value),
    Sign(Op),
    SecondCard(Slot, Value),
    Undo,
}

/// A pile's top card, and its value.
type Pile = (Slot, Value);

impl Prompt {
    pub fn edit(self) -> Edit {
        match self {
            Self::FirstCard(slot, _) | Self::SecondCard(slot, _) => Edit::Card(slot),
            Self::Sign(op) => Edit::Sign(op),
            Self::Undo => Edit::Undo,
        }
    }
}

impl Guide {
    /// No number comes twice on the way that the prompts take.
    pub fn new(preset: Preset) -> Self {
        let (values, target): (&[u8], _) = match preset {
            Preset::FirstSums => (&[2, 6, 3], 5),
            Preset::TimesTables => (&[2, 3, 4], 20),
            Preset::Junior | Preset::Standard => (&[2, 6, 7, 4], 24),
        };
        let cards = values
            .iter()
            .zip(SUITS)
            .filter_map(|(value, suit)| Some(Card { rank: Rank::new(*value)?, suit }));
        let goal = Target::new(target).map(|target| Filter::from(preset).goal(target));
        let deal = goal.and_then(|goal| Deal::new(&Vec::from_iter(cards), goal));
        Self { deal: deal.expect("these are hands"), preset, piles: Piles::default() }
    }

    /// Judges a typed answer.
    pub fn read(&self, text: &str) -> Finding {
        read(self.deal.hand(), text).finding
    }

    /// A refused tap changes nothing, and the prompt says what would.
    pub fn tap(&mut self, edit: Edit) {
        _ = self.piles.edit(edit, self.deal);
    }

    /// The tapped sum, if it makes the target.
    pub fn solution(&self) -> Option<Program> {
        self.piles.answer(self.deal).filter(|sum| sum.value() == Some(self.deal.hand().target()))
    }

    pub fn card_keys(&self) -> [CardKey; 4] {
        self.piles.card_keys(self.deal)
    }

    pub fn steps(&self) -> Vec<Step> {
        let mut again = Piles::default();
        self.piles.taps().filter_map(|edit| again.edit(edit, self.deal).ok()?).collect()
    }

    /// Of the steps that lead to the target, it takes the first that keeps most of what has been tapped.
    pub fn prompt(&self) -> Prompt {
        let (deal, keys) = (self.deal, self.card_keys());
        let pile = |slot: Slot| match keys[slot.index()] {
            CardKey::Card => {
                Some((slot, i64::from(deal.cards()[slot.index()].rank.value()).into()))
            }
            CardKey::Pile(value) => Some((slot, value)),
            CardKey::Buried => None,
        };
        let piles: Vec<Pile> = deal.slots().filter_map(pile).collect();
        let (selected, sign) = self.piles.pending(deal);
        let best = winning_steps(&piles, Goal { whole: true, ..deal.goal() })
            .into_iter()
            .min_by_key(|&((from, _), op, _)| (Some(from) != selected, Some(op) != sign));
        match best {
            Some(((from, value), op, (to, other))) => match (Some(from) == selected, sign) {
                (false, None) => Prompt::FirstCard(from, value),
                (false, Some(_)) => Prompt::Undo,
                (true, _) if Some(op) == sign => Prompt::SecondCard(to, other),
                (true, _) => Prompt::Sign(op),
            },
            None => Prompt::Undo,
        }
    }
}

fn winning_steps(piles: &[Pile], goal: Goal) -> Vec<(Pile, Op, Pile)> {
    let mut steps = Vec::new();
    for &from in piles {
        for op in Op::ALL {
            for &to in piles.iter().filter(|to| to.0 != from.0) {
                let step =
                    Step::of(from.1, op, to.1).filter(|step| goal.breach_by(*step).is_none());
                let others =
                    piles.iter().filter(|pile| ![from, to].contains(pile)).map(|pile| pile.1);
                let wins = |step: Step| {
                    goal.can_make(&Vec::from_iter(others.chain([step.result])), goal.target.value())
                };
                steps.extend(step.is_some_and(wins).then_some((from, op, to)));
            }
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sum that following the prompts ends in.
    fn follow(mut guide: Guide) -> Option<Program> {
        for _ in 0..20 {
            if guide.solution().is_none() {
                guide.tap(guide.prompt().edit());
            }
        }
        guide.solution()
    }

    #[test]
    fn the_prompts_make_two_piles_and_join_them() {
        assert_eq!(follow(Guide::new(Preset::Standard)).unwrap().to_string(), "(7 − 4) × (2 + 6)");
    }

    #[test]
    fn the_prompts_lead_to_the_target_from_wherever_other_taps_have_led() {
        use rand::SeedableRng;
        use rand::seq::IndexedRandom;

        let edits = [Slot::ALL.map(Edit::Card), Op::ALL.map(Edit::Sign)].concat();
        let mut rng = rand::rngs::StdRng::seed_from_u64(24);
        for (taps, preset) in (0..600).map(|walk| (walk % 31, Preset::ALL[walk % 4])) {
            let mut guide = Guide::new(preset);
            (0..taps).for_each(|_| guide.tap(*edits.choose(&mut rng).unwrap()));
            assert!(follow(guide.clone()).is_some(), "{guide:?}");
        }
    }
}
