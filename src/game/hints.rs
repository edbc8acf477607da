//! Hints: first the last step of the simplest solution, then its first step too. A hint costs
//! nothing until it has reached its player.

use super::effect::{Aim, Hint, Price, Remark, To};
use super::event::HintId;
use super::results::HINT_TIME;
use super::rules::HintCost;
use super::state::{Context, Game};
use super::units::Points;
use crate::ids::{Player, PlayerId};
use crate::puzzle::{Solution, Step, Value, rate};

impl Game {
    pub(super) fn hint(&mut self, player: &Player, to: To, cx: &mut Context) {
        if !self.rules.has_hints() {
            return cx.tell(player, to, Remark::NoHints);
        } else if (cx.is_held)(self.round.deal.hand()) {
            return cx.tell(player, to, Remark::HintsHeld);
        }
        let had = self.seat(player).hints;
        // Asking for more than there is repeats what was given, for nothing.
        let count = (had + 1).min(if rate(self.round.deal.hand()).is_some() { 2 } else { 1 });
        let used_up = matches!(self.rules.hints, HintCost::Prize { most: Some(most) } if self.hints_used >= most);
        if count > had && used_up {
            return cx.tell(player, to, Remark::NoHintsLeft);
        }
        // Alone, a hint stays in the chat to be read again; among others it is the asker's secret.
        let to = if to == To::Tap && self.rules.is_solo() { To::Chat } else { to };
        cx.tell(player, to, self.hint_remark(player.id, count));
    }

    pub(super) fn hint_shown(&mut self, id: HintId) {
        let player = self.players.get(id.player).filter(|_| id.round == self.round.number);
        let Some(player) = player.map(|participant| participant.player.clone()) else { return };
        let seat = self.seat(&player);
        let more = id.count.saturating_sub(seat.hints);
        seat.hints += more;
        self.hints_used += u32::from(more);
    }

    /// A solo player's hints follow their hand when it is shown again.
    pub(super) fn repeat_hint(&self, cx: &mut Context) {
        if let Some(hint) = self.hint_had() {
            cx.tell(&self.dealer, To::Chat, hint);
        }
    }

    pub(super) fn hint_had(&self) -> Option<Remark> {
        let count = self.solo_seat().map(|seat| seat.hints).filter(|count| *count > 0)?;
        Some(self.hint_remark(self.dealer.id, count))
    }

    /// What a solve pays after so many hints.
    pub(super) fn prize(&self, hints: u8) -> Points {
        Points::prize(if matches!(self.rules.hints, HintCost::Prize { .. }) { hints } else { 0 })
    }

    fn hint_remark(&self, player: PlayerId, count: u8) -> Remark {
        let price = match self.rules.hints {
            HintCost::Prize { .. } => Price::Prize(self.prize(count)),
            HintCost::Time => Price::Time(HINT_TIME * count.into()),
            HintCost::Free => Price::Free,
        };
        let id = HintId { game: self.id, round: self.round.number, player, count };
        Remark::Hint { id, hint: hint_for(self.unfound_solution().as_ref(), count), price }
    }
}

pub fn hint_for(solution: Option<&Solution>, taken: u8) -> Hint {
    let steps = solution.map(|solution| solution.program().steps()).unwrap_or_default();
    let (Some(solution), &[first, .., last]) = (solution, &steps[..]) else {
        return Hint::NoSolution;
    };
    let aim = match solution.program().larger_side() {
        Some((cards, value)) if misleads(solution, last) => Aim::Part(cards, value, last),
        _ => Aim::LastStep(last),
    };
    Hint::Steps { aim, first: (taken > 1).then_some(first) }
}

/// Whether a player is stuck who takes a number of this step for the card that shows it.
fn misleads(solution: &Solution, last: Step) -> bool {
    let (cards, goal) =
        (Vec::from_iter(solution.program().numbers().map(Value::from)), solution.goal());
    let without = |cards: &[Value], card: Value| {
        let at = cards.iter().position(|one| *one == card)?;
        Some([&cards[..at], &cards[at + 1..]].concat())
    };
    let with_both = without(&cards, last.left).and_then(|rest| without(&rest, last.right));
    let is_held_in_vain =
        |(card, other)| without(&cards, card).is_some_and(|rest| !goal.can_make(&rest, other));
    match with_both {
        Some(rest) => !goal.can_make(&[&rest[..], &[last.result]].concat(), last.result),
        None => [(last.left, last.right), (last.right, last.left)].into_iter().any(is_held_in_vain),
    }
}
