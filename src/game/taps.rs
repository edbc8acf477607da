//! What the buttons under a hand do.

use super::event::{Actor, Motion};
use super::happening::{Happening, Miss, Occasion, Remark, To};
use super::keypad::{Edit, Key};
use super::round::Start;
use super::state::{Context, Game};
use crate::ids::Player;
use crate::puzzle::{Finding, rate};

impl Game {
    pub(super) fn tap(&mut self, from: &Actor, round: u32, key: Key, cx: &mut Context) {
        let player = &from.player;
        let offered = match key {
            Key::Next => self.round.covered,
            Key::NoSolution => !self.round.covered && self.rules.traps,
            _ => !self.round.covered,
        };
        if round != self.round.number || self.ended.is_some() || !offered {
            return cx.tell(player, To::Tap, Remark::Stale);
        }
        let seat = self.round.seat(player.id);
        let armed = std::mem::replace(&mut seat.skip_armed, false);
        let out = seat.out;
        match key {
            Key::Next => {
                self.round.covered = false;
                self.round.started = Start::local(cx.now);
                self.show(Occasion::Asked, cx);
            }
            Key::Skip if armed || self.round.in_window() => {
                self.propose(Motion::Skip, from, To::Tap, cx)
            }
            Key::Skip => {
                self.round.seat(player.id).skip_armed = true;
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
        let working = &mut self.round.seat(player.id).working;
        let steps_before = working.steps();
        let step = match working.edit(edit, deal) {
            Ok(step) => step,
            Err(slip) => return cx.tell(player, To::Tap, Remark::Slip(slip)),
        };
        let relabel = working.steps() != steps_before;
        match step.and(working.answer(deal)).map(Finding::by_value) {
            Some(Finding::Right(sum)) => {
                self.right(player, Some(sum.to_string()), None, To::Tap, cx)
            }
            Some(finding) => self.wrong(player, Miss::Sum(finding), To::Tap, cx),
            None => cx.tell(player, To::Tap, Remark::Working(working.view(step, deal))),
        }
        // A group shares its buttons, and an edit would cost one of its few messages.
        if relabel && !self.is_race() && self.ended.is_none() && self.round.number == number {
            cx.report(Happening::Relabel(self.view(cx.now)));
        }
    }
}
