//! Building an answer by taps: card, sign, card makes a pile, and any card of a pile stands for it.

use super::drawing::Deal;
use crate::puzzle::{Breach, Op, Program, Step, Value};

/// A card's position on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

impl Slot {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn new(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A button under a hand. It means the same whatever label it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Edit(Edit),
    Hint,
    Skip,
    NoSolution,
    /// Turns over the next hand of a set, or a knockout's first.
    Next,
    /// These two are for while a knockout's players gather.
    Join,
    Extend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Card(Slot),
    Sign(Op),
    Undo,
}

/// What a card's key shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardKey {
    Card,
    /// The top card of a pile.
    Pile(Value),
    /// Any other card of a pile.
    Buried,
}

/// Why a tap changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapError {
    CardFirst,
    DivisionByZero,
    NothingToUndo,
    NotAllowed(Breach),
    /// All the cards are in one pile.
    OnlyUndo,
}

/// What one player's taps have made of one hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Piles {
    joins: Vec<(Slot, Op, Slot)>,
    selected: Option<Slot>,
    sign: Option<Op>,
}

/// The piles as their owner sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PilesView {
    /// The step that the last tap made.
    pub step: Option<Step>,
    pub selected: Option<Value>,
    pub sign: Option<Op>,
    /// The piles besides the selected one.
    pub others: Vec<Value>,
}

impl Piles {
    /// The piles that these taps make. A refused tap changes nothing, as under a finger.
    pub fn tapped(taps: impl Iterator<Item = Edit>, deal: Deal) -> Self {
        let mut piles = Self::default();
        taps.for_each(|edit| _ = piles.edit(edit, deal));
        piles
    }

    /// Taps that make these piles.
    pub fn taps(&self) -> impl Iterator<Item = Edit> {
        let join = |&(from, op, to)| [Edit::Card(from), Edit::Sign(op), Edit::Card(to)];
        let pending = self.selected.map(Edit::Card).into_iter().chain(self.sign.map(Edit::Sign));
        self.joins.iter().flat_map(join).chain(pending)
    }

    pub fn steps(&self) -> usize {
        self.joins.len()
    }

    /// The top card of the selected pile, and the sign that follows it.
    pub fn pending(&self, deal: Deal) -> (Option<Slot>, Option<Op>) {
        (self.selected.map(|slot| self.by_card(deal)[slot.index()].root), self.sign)
    }

    /// Applies a tap, and returns the step that it made, if any.
    pub fn edit(&mut self, edit: Edit, deal: Deal) -> Result<Option<Step>, TapError> {
        match edit {
            Edit::Undo => self.undo()?,
            _ if self.is_one_pile(deal) => return Err(TapError::OnlyUndo),
            Edit::Sign(_) if self.selected.is_none() => return Err(TapError::CardFirst),
            Edit::Sign(op) => match deal.goal().breach_by_sign(op) {
                Some(breach) => return Err(TapError::NotAllowed(breach)),
                None => self.sign = Some(op),
            },
            Edit::Card(slot) if deal.slots().all(|own| own != slot) => {
                return Err(TapError::CardFirst);
            }
            Edit::Card(slot) => return self.pick(slot, deal),
        }
        Ok(None)
    }

    /// The whole answer, once all the cards are in one pile.
    pub fn answer(&self, deal: Deal) -> Option<Program> {
        self.is_one_pile(deal).then(|| self.by_card(deal).swap_remove(0).sum)
    }

    fn is_one_pile(&self, deal: Deal) -> bool {
        self.joins.len() + 1 == deal.cards().len()
    }

    /// Each pile shows its value once, so that the keys read as the numbers that are left.
    pub fn card_keys(&self, deal: Deal) -> [CardKey; 4] {
        if self.joins.is_empty() {
            return [CardKey::Card; 4];
        }
        let piles = self.by_card(deal);
        Slot::ALL.map(|slot| match piles.get(slot.index()) {
            None => CardKey::Card,
            Some(pile) if pile.root != slot => CardKey::Buried,
            _ if piles.iter().filter(|other| other.root == slot).count() == 1 => CardKey::Card,
            Some(pile) => CardKey::Pile(pile.value),
        })
    }

    pub fn view(&self, step: Option<Step>, deal: Deal) -> PilesView {
        let piles = self.by_card(deal);
        let selected = self.selected.map(|slot| &piles[slot.index()]);
        let others = Slot::ALL.into_iter().zip(&piles).filter(|(slot, pile)| {
            *slot == pile.root && selected.is_none_or(|selected| selected.root != pile.root)
        });
        PilesView {
            step,
            selected: selected.map(|pile| pile.value),
            sign: self.sign,
            others: others.map(|(_, pile)| pile.value).collect(),
        }
    }

    fn pick(&mut self, slot: Slot, deal: Deal) -> Result<Option<Step>, TapError> {
        let (Some(from), Some(op)) = (self.selected, self.sign) else {
            self.selected = Some(slot);
            return Ok(None);
        };
        let piles = self.by_card(deal);
        let (left, right) = (&piles[from.index()], &piles[slot.index()]);
        if left.root == right.root {
            return Ok(None);
        }
        let step = Step::of(left.value, op, right.value).ok_or(TapError::DivisionByZero)?;
        if let Some(breach) = deal.goal().breach_by(step) {
            // The next tap picks a card, as the cure is often to take the two the other way round.
            self.sign = None;
            return Err(TapError::NotAllowed(breach));
        }
        self.joins.push((from, op, slot));
        self.sign = None;
        Ok(Some(step))
    }

    /// Takes back the sign, or else the last step, or else the selection.
    fn undo(&mut self) -> Result<(), TapError> {
        if self.sign.take().is_some() {
            return Ok(());
        }
        match self.joins.pop() {
            Some((from, ..)) => self.selected = Some(from),
            None => _ = self.selected.take().ok_or(TapError::NothingToUndo)?,
        }
        Ok(())
    }

    /// The pile that each card is in.
    fn by_card(&self, deal: Deal) -> Vec<Pile> {
        let mut piles = Vec::from_iter(deal.slots().map(|root| {
            let number = i64::from(deal.cards()[root.index()].rank.value());
            Pile { root, sum: Program::number(number), value: number.into() }
        }));
        for &(from, op, to) in &self.joins {
            let (left, right) = (piles[from.index()].clone(), piles[to.index()].clone());
            let value = op.apply(left.value, right.value).unwrap_or_default();
            let joined = Pile { root: to, sum: left.sum.join(op, right.sum), value };
            for pile in piles.iter_mut().filter(|pile| [left.root, right.root].contains(&pile.root))
            {
                *pile = joined.clone();
            }
        }
        piles
    }
}

#[derive(Clone)]
struct Pile {
    /// Its top card: the one whose tap made it.
    root: Slot,
    sum: Program,
    value: Value,
}
