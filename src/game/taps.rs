//! What the buttons under a hand do.

use super::effect::{Effect, Miss, Remark, To};
use super::event::{Actor, Vote};
use super::keypad::{Edit, Key};
use super::state::{Context, Game};
use crate::ids::Player;
use crate::puzzle::{Finding, rate};

impl Game {
    pub(super) fn tap(
        &mut self,
        from: &Actor,
        round: u32,
        key: Key,
        fingerprint: u32,
        cx: &mut Context,
    ) {
        let player = &from.player;
        if self.is_gathering() && self.ended.is_none() {
            if self.seat(player).admit_tap(fingerprint) {
                self.gather(from, key, cx);
            }
            return;
        }
        let offered = match key {
            Key::Join | Key::Extend => return cx.tell(player, To::Tap, Remark::HasBegun),
            Key::Next => self.round.face_down,
            Key::NoSolution => !self.round.face_down && self.options.traps,
            _ => !self.round.face_down,
        };
        if round != self.round.number || self.ended.is_some() || !offered {
            return cx.tell(player, To::Tap, Remark::Stale);
        }
        let seat = self.seat(player);
        if !seat.admit_tap(fingerprint) {
            return;
        }
        let armed = std::mem::replace(&mut seat.skip_armed, false);
        let out = seat.out;
        match key {
            Key::Next => self.turn_over(cx),
            Key::Join | Key::Extend => {}
            Key::Skip if armed || self.round.in_window() => {
                self.propose(Vote::Skip, from, To::Tap, cx)
            }
            Key::Skip => {
                self.seat(player).skip_armed = true;
                cx.tell(player, To::Tap, Remark::ConfirmSkip);
            }
            _ if out => cx.tell(player, To::Tap, Remark::TurnLost),
            _ if self.round.solved_by(player.id) => cx.tell(player, To::Tap, Remark::AlreadySolved),
            Key::Hint => self.hint(player, To::Tap, cx),
            Key::NoSolution => match rate(self.round.deal.hand()) {
                None => self.right(player, None, None, To::Tap, cx),
                Some(_) => self.wrong(player, Miss::FalseClaim, To::Tap, cx),
            },
            Key::Edit(edit) => self.edit(player, edit, cx),
        }
    }

    fn edit(&mut self, player: &Player, edit: Edit, cx: &mut Context) {
        let (deal, number) = (self.round.deal, self.round.number);
        let piles = &mut self.players.seat(player, number).piles;
        let steps_before = piles.steps();
        let step = match piles.edit(edit, deal) {
            Ok(step) => step,
            Err(slip) => return cx.tell(player, To::Tap, Remark::TapError(slip)),
        };
        let relabel = piles.steps() != steps_before;
        match step.and(piles.answer(deal)).map(|sum| Finding::by_value(sum, deal.goal())) {
            Some(Finding::Right(sum)) => {
                self.right(player, Some(sum.to_string()), None, To::Tap, cx)
            }
            Some(finding) => self.wrong(player, Miss::Sum(finding), To::Tap, cx),
            None => cx.tell(player, To::Tap, Remark::Piles(piles.view(step, deal))),
        }
        // A group shares its buttons, and an edit would cost one of its few messages.
        if relabel && self.rules.is_solo() && self.ended.is_none() && self.round.number == number {
            cx.report(Effect::Relabel(self.view(cx.now)));
        }
    }
}
