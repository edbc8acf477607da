//! A newcomer's first hand. It has no clock and counts for nothing, and each tap is prompted from
//! wherever the taps so far have led.

use super::drawing::Deal;
use super::keypad::{CardKey, Edit, Piles, Slot};
use crate::puzzle::{Card, Finding, Op, Program, Rank, Step, Suit, TARGET, Value, read};

/// The prompts lead to (2 + 6) × (7 − 4), in which no number comes twice. The table has the same.
const CARDS: [(u8, Suit); 4] =
    [(2, Suit::Spades), (6, Suit::Hearts), (7, Suit::Clubs), (4, Suit::Diamonds)];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guide {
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
    pub fn deal() -> Deal {
        Deal(CARDS.map(|(value, suit)| Card { rank: Rank::new(value).expect("a rank"), suit }))
    }

    /// Judges a typed answer.
    pub fn read(text: &str) -> Finding {
        read(Self::deal().hand(), text).finding
    }

    /// A refused tap changes nothing, and the prompt says what would.
    pub fn tap(&mut self, edit: Edit) {
        _ = self.piles.edit(edit, Self::deal());
    }

    /// The tapped sum, if it makes 24.
    pub fn solution(&self) -> Option<Program> {
        self.piles.answer(Self::deal()).filter(|sum| sum.value() == Some(TARGET))
    }

    pub fn card_keys(&self) -> [CardKey; 4] {
        self.piles.card_keys(Self::deal())
    }

    pub fn steps(&self) -> Vec<Step> {
        let mut again = Piles::default();
        self.piles.taps().filter_map(|edit| again.edit(edit, Self::deal()).ok()?).collect()
    }

    /// Of the steps that lead to 24, it takes the first that keeps most of what has been tapped.
    pub fn prompt(&self) -> Prompt {
        let (deal, keys) = (Self::deal(), self.card_keys());
        let pile = |slot: Slot| match keys[slot.index()] {
            CardKey::Card => Some((slot, i64::from(deal.0[slot.index()].rank.value()).into())),
            CardKey::Pile(value) => Some((slot, value)),
            CardKey::Buried => None,
        };
        let piles: Vec<Pile> = Slot::ALL.into_iter().filter_map(pile).collect();
        let (selected, sign) = self.piles.pending(deal);
        let best = winning_steps(&piles)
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

/// The steps that lead on to 24 with no fraction and nothing below zero.
fn winning_steps(piles: &[Pile]) -> Vec<(Pile, Op, Pile)> {
    let mut steps = Vec::new();
    for &from in piles {
        for op in Op::ALL {
            for &to in piles.iter().filter(|to| to.0 != from.0) {
                let is_plain = |made: &Value| made.is_integer() && *made.numer() >= 0;
                let Some(made) = op.apply(from.1, to.1).filter(is_plain) else { continue };
                let others = piles.iter().copied().filter(|pile| ![from, to].contains(pile));
                let left: Vec<Pile> = others.chain([(to.0, made)]).collect();
                if left == [(to.0, TARGET)] || !winning_steps(&left).is_empty() {
                    steps.push((from, op, to));
                }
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
        assert_eq!(follow(Guide::default()).unwrap().to_string(), "(7 − 4) × (2 + 6)");
    }

    #[test]
    fn the_prompts_lead_to_24_from_wherever_other_taps_have_led() {
        use rand::SeedableRng;
        use rand::seq::IndexedRandom;

        let edits = [Slot::ALL.map(Edit::Card), Op::ALL.map(Edit::Sign)].concat();
        let mut rng = rand::rngs::StdRng::seed_from_u64(24);
        for taps in (0..300).map(|walk| walk % 30) {
            let mut guide = Guide::default();
            (0..taps).for_each(|_| guide.tap(*edits.choose(&mut rng).unwrap()));
            assert!(follow(guide.clone()).is_some(), "{guide:?}");
        }
    }
}
