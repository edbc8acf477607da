//! Starting runs, races and practice.

use super::news::Notice;
use super::visit::Visit;
use crate::game::{Event, Mode, SetId, Setup, Shoe, Source, Venue};
use crate::ids::Player;
use crate::puzzle::Level;

/// With this many results undelivered, a chat starts no more games. It bounds the outbox.
const MOST_OWED: usize = 8;

impl Visit<'_> {
    pub fn deal(&mut self, dealer: Player, level: Option<Level>, venue: Venue, admin: bool) {
        let (settings, standard) = (self.chat.settings, self.shared.standard);
        match (self.game(), level) {
            // With no clock, it may be days old, and is not what was asked for.
            (Some(game), Some(level)) if game.rules.clock.is_none() && self.tapped().is_none() => {
                return self.notify(Notice::StopToSwitch(level));
            }
            (Some(_), _) => return self.carry_on(),
            (None, _) => {}
        }
        // A group may have switched its topics off since it chose one.
        if matches!((venue, settings.home), (Venue::Forum(here), Some(home)) if here != home) {
            return self.notify(Notice::WrongTopic);
        }
        if settings.admins_deal && !admin {
            return self.notify(Notice::AdminsDeal);
        }
        if !self.clear_table() {
            return;
        }
        let (mode, rules) = if self.in_group() {
            self.chat.language.get_or_insert(self.speaker.unwrap_or_default());
            (Mode::Race, settings.race(level, standard))
        } else {
            (Mode::Run, settings.run(level, standard))
        };
        self.start(Setup { mode, rules, source: Source::Climb(Shoe::default()) }, dealer);
    }

    pub fn practise(&mut self, player: Player) {
        if self.is_playing(Mode::Practice) {
            return self.carry_on();
        }
        if self.clear_table() {
            let source = Source::Tutor(Shoe::default(), self.chat.pupil.clone());
            let rules = self.chat.settings.practice();
            self.start(Setup { mode: Mode::Practice, rules, source }, player);
        }
    }

    /// Answers a request for the game that is under way: a command sees its hand again.
    pub fn carry_on(&mut self) {
        match self.tapped() {
            Some(_) => self.notify(Notice::UnderWay),
            None => self.pass(Event::Repeat),
        }
    }

    pub fn is_playing(&self, mode: Mode) -> bool {
        self.game().is_some_and(|game| game.mode == mode)
    }

    /// Makes way for a new game if that loses nothing, and else tells the player why not.
    pub fn clear_table(&mut self) -> bool {
        if self.chat.owed.len() >= MOST_OWED {
            self.notify(Notice::Backlog);
            return false;
        }
        let Some(mut game) = self.take_game() else { return true };
        match game.mode {
            _ if game.can_be_left() => {
                game.put_aside(self.now);
                self.park(game);
            }
            Mode::Practice => self.play(game, Event::Abandon),
            Mode::Set(SetId::Daily(day)) if day < self.now.day() && game.is_at_rest() => {
                self.play(game, Event::Abandon);
            }
            _ => {
                self.table().game = Some(game);
                self.notify(Notice::Busy);
                return false;
            }
        }
        true
    }
}
