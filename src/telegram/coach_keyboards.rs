//! The coach's buttons.

use teloxide::types::InlineKeyboardMarkup as Keyboard;

use super::keyboards::{Keyboards, keyboard, labelled};
use crate::game::Mode;
use crate::host::Action;
use crate::host::features::coach::{CoachPage, CoachRequest};
use crate::puzzle::Technique;

fn drill(technique: Technique) -> Action {
    Action::Play(Some(Mode::Drill(technique)), None)
}

impl Keyboards<'_> {
    pub(super) fn coach(&self, page: &CoachPage) -> Option<Keyboard> {
        let CoachPage::Report(report) = page else {
            let button = |one: &Technique| labelled(self.words.technique(*one), drill(*one));
            return keyboard(Technique::ALL.chunks(2).map(|row| row.iter().map(button).collect()));
        };
        let offer = |one| labelled(self.words.about("button-drill", one), drill(one));
        keyboard([
            vec![report.offer().and_then(offer)],
            vec![
                self.button("button-practice", Action::Play(Some(Mode::Practice), None)),
                self.button("button-drills", Action::Coach(CoachRequest::ListDrills)),
            ],
        ])
    }

    pub(super) fn after_drill(&self, technique: Technique) -> Option<Keyboard> {
        keyboard([vec![
            self.button("button-drill-again", drill(technique)),
            self.button("button-coach", Action::Coach(CoachRequest::Show)),
        ]])
    }
}
