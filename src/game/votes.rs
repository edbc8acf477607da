//! Who may skip a hand or stop a game.
//!
//! Alone, the player. In a race: an admin; the dealer, until someone else has scored; after
//! that, any two players during one hand. Nobody skips a hand that has been solved, or a cup's.
//! Only an admin ends a scheduled game or a cup early, but for a cup's starter before it begins.
//! In a play-off, only those who play it have a vote.

use super::effect::{HandEnd, Remark, To};
use super::event::{Actor, Event, Input, Message, Vote};
use super::keypad::Key;
use super::state::{Context, Game};
use super::units::Points;
use crate::ids::PlayerId;

impl Game {
    /// Whether `event` would go otherwise if it came from an admin.
    pub fn turns_on_rights(&self, event: &Event) -> bool {
        match event {
            Event::Message(Message { from, input: Input::Vote(vote), .. }) => {
                self.needs_an_admin(*vote, from.player.id) || !self.decides_alone(from.player.id)
            }
            Event::Tap { from, key: Key::Next | Key::Extend, .. } => {
                self.is_gathering() && from.player.id != self.dealer.id
            }
            Event::Tap { from, key: Key::Skip, .. } => {
                let armed = self.seat_of(from.player.id).is_some_and(|seat| seat.skip_armed);
                armed && !self.decides_alone(from.player.id)
            }
            _ => false,
        }
    }

    pub(super) fn propose(&mut self, vote: Vote, from: &Actor, to: To, cx: &mut Context) {
        let player = &from.player;
        if vote == Vote::Skip && self.knockout.is_some() {
            return cx.tell(player, to, Remark::NoSkipping);
        } else if !from.admin && self.needs_an_admin(vote, player.id) {
            return cx.tell(player, to, Remark::AdminsStop);
        }
        // Else the first solver could cut the others' time short.
        if vote == Vote::Skip && self.round.in_window() {
            return cx.tell(player, to, Remark::WindowOpen);
        }
        if !from.admin && !self.decides_alone(player.id) {
            if !self.is_contested() {
                return cx.tell(player, to, Remark::NotAllowed(vote));
            }
            if !self.is_seconded(vote, player.id) {
                return self.await_second(vote, from, to, cx);
            }
        }
        match vote {
            Vote::Skip => self.give_up(HandEnd::Skipped, cx),
            Vote::Stop => self.stop(cx),
        }
    }

    fn await_second(&mut self, vote: Vote, from: &Actor, to: To, cx: &mut Context) {
        let votes = &mut self.seat(&from.player).votes;
        let new = !votes.contains(&vote);
        if new {
            votes.push(vote);
        }
        cx.tell(&from.player, to, Remark::Proposed(vote));
        if new && to == To::Tap {
            cx.tell(&from.player, To::Chat, Remark::Proposed(vote));
        }
    }

    fn is_seconded(&self, vote: Vote, player: PlayerId) -> bool {
        let others = self.players.iter().map(|other| other.player.id).filter(|id| *id != player);
        others.filter_map(|other| self.seat_of(other)).any(|seat| seat.votes.contains(&vote))
    }

    fn needs_an_admin(&self, vote: Vote, player: PlayerId) -> bool {
        let ends_it = vote == Vote::Stop || self.lives_left().is_some_and(|lives| lives.left == 1);
        let is_own_gathering = self.is_gathering() && player == self.dealer.id;
        let is_others_play_off = self.is_play_off() && !self.may_score(player);
        is_others_play_off
            || ends_it && (self.options.scheduled || self.knockout.is_some()) && !is_own_gathering
    }

    fn decides_alone(&self, player: PlayerId) -> bool {
        self.rules.is_solo() || (player == self.dealer.id && !self.is_contested())
    }

    /// Someone besides the dealer has points to lose.
    fn is_contested(&self) -> bool {
        let others = self.players.iter().filter(|other| other.player.id != self.dealer.id);
        others.map(|other| other.points).any(|points| points > Points::NONE)
    }
}
