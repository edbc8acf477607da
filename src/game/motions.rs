//! Who may skip a hand or stop a game.
//!
//! Alone, the player. In a race: an admin; the dealer, until someone else has scored; after
//! that, any two players during one hand. Nobody skips a hand that has been solved.

use super::event::{Actor, Event, Message, Motion, Says};
use super::happening::{Fate, Remark, To};
use super::keypad::Key;
use super::state::{Context, Game};
use super::units::Points;
use crate::ids::PlayerId;

impl Game {
    /// Whether `event` would go otherwise if it came from an admin.
    pub fn turns_on_rights(&self, event: &Event) -> bool {
        match event {
            Event::Message(Message { from, says: Says::Move(_), .. }) => {
                !self.decides_alone(from.player.id)
            }
            Event::Tap { from, key: Key::Skip, .. } => {
                let armed = self.round.seat_of(from.player.id).is_some_and(|seat| seat.skip_armed);
                armed && !self.decides_alone(from.player.id)
            }
            _ => false,
        }
    }

    pub(super) fn propose(&mut self, motion: Motion, from: &Actor, to: To, cx: &mut Context) {
        let player = &from.player;
        // Else the first solver could cut the others' time short.
        if motion == Motion::Skip && self.round.in_window() {
            return cx.tell(player, to, Remark::WindowOpen);
        }
        if !from.admin && !self.decides_alone(player.id) {
            if !self.is_contested() {
                return cx.tell(player, to, Remark::NotAllowed(motion));
            }
            let mut others = self.round.seats.iter().filter(|seat| seat.player != player.id);
            if !others.any(|seat| seat.motions.contains(&motion)) {
                return self.await_second(motion, from, to, cx);
            }
        }
        match motion {
            Motion::Skip => self.give_up(Fate::Skipped, cx),
            Motion::Stop => self.stop(cx),
        }
    }

    fn await_second(&mut self, motion: Motion, from: &Actor, to: To, cx: &mut Context) {
        let motions = &mut self.round.seat(from.player.id).motions;
        let new = !motions.contains(&motion);
        if new {
            motions.push(motion);
        }
        cx.tell(&from.player, to, Remark::Proposed(motion));
        if new && to == To::Tap {
            cx.tell(&from.player, To::Chat, Remark::Proposed(motion));
        }
    }

    fn decides_alone(&self, player: PlayerId) -> bool {
        !self.is_race() || (player == self.dealer.id && !self.is_contested())
    }

    /// Someone besides the dealer has points to lose.
    fn is_contested(&self) -> bool {
        let others = self.scores.iter().filter(|score| score.player.id != self.dealer.id);
        others.map(|score| score.points).any(|points| points > Points::NONE)
    }
}
