//! Hints: first the last step of the simplest solution, then its first step too.

use super::happening::{Hint, Price, Remark, To};
use super::rules::Mode;
use super::sheet::HINT_TIME;
use super::state::{Context, Game};
use super::units::Points;
use crate::ids::Player;
use crate::puzzle::{Hand, solve};

const HINTS_PER_HAND: u8 = 2;
const HINTS_PER_RUN: u32 = 3;

impl Game {
    pub(super) fn hint(&mut self, player: &Player, to: To, cx: &mut Context) {
        let hand = self.round.deal.hand();
        let seat = self.round.seat(player.id);
        // Asking for more than there is repeats what was given, for nothing.
        if seat.hints == 0 || (seat.hints < HINTS_PER_HAND && hint_for(hand, 1) != Hint::NoSolution)
        {
            if self.mode == Mode::Run && self.hints_used >= HINTS_PER_RUN {
                return cx.tell(player, to, Remark::NoHintsLeft);
            }
            seat.hints += 1;
            self.hints_used += 1;
        }
        let taken = seat.hints;
        // Alone, a hint stays in the chat to be read again; in a race it is the asker's secret.
        let to = if to == To::Tap && !self.is_race() { To::Chat } else { to };
        cx.tell(player, to, self.hint_remark(taken));
    }

    /// After an outage or a restart, a solo player's hint may be paid for and never have arrived.
    pub(super) fn repeat_hint(&self, cx: &mut Context) {
        if let Some(taken @ 1..) = self.solo_seat().map(|seat| seat.hints) {
            cx.tell(&self.dealer, To::Chat, self.hint_remark(taken));
        }
    }

    fn hint_remark(&self, taken: u8) -> Remark {
        let price = match self.mode {
            Mode::Run | Mode::Race => Price::Prize(Points::prize(taken)),
            Mode::Set(_) => Price::Time(HINT_TIME * taken.into()),
            Mode::Practice => Price::Free,
        };
        Remark::Hint { hint: hint_for(self.round.deal.hand(), taken), price }
    }
}

fn hint_for(hand: Hand, taken: u8) -> Hint {
    let steps = solve(hand).first().map(|solution| solution.program().steps()).unwrap_or_default();
    match steps[..] {
        [first, .., last] => Hint::Steps { last, first: (taken > 1).then_some(first) },
        _ => Hint::NoSolution,
    }
}
