//! `/settings`.

use super::news::{Notice, Page};
use super::visit::Visit;
use crate::game::{Choice, Settings, Venue};

impl Visit<'_> {
    pub fn show_settings(&mut self, venue: Venue) {
        let (settings, standard) = (self.chat.settings, self.shared.standard);
        let marked = |choices: Vec<Choice>| {
            choices.into_iter().map(|choice| (choice, settings.has(choice, standard))).collect()
        };
        let page =
            Page::Settings(Settings::offers(venue, standard).into_iter().map(marked).collect());
        self.turn_to(|_| Ok(page));
    }

    pub fn choose(&mut self, choice: Choice, venue: Venue) {
        let standard = self.shared.standard;
        if !Settings::offers(venue, standard).concat().contains(&choice) {
            return self.notify(Notice::Expired);
        }
        self.notify(Notice::Saved);
        if !self.chat.settings.has(choice, standard) {
            self.chat.settings = self.chat.settings.with(choice, standard);
            self.changed = true;
            self.show_settings(venue);
        }
    }
}
