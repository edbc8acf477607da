//! The buttons of `/settings`: its front page, and the doors from there to other pages.

use teloxide::types::InlineKeyboardMarkup as Keyboard;

use super::keyboards::{Keyboards, Row, keyboard, labelled};
use crate::game::Choice;
use crate::host::Action;
use crate::host::features::alarms::AlarmRequest;
use crate::host::features::groups::GroupRequest;
use crate::host::features::settings::{Section, SettingsPage};

const DOORS_IN_A_ROW: usize = 2;
/// A setting with more choices has them two to a row.
const MOST_IN_A_ROW: usize = 6;

impl Keyboards<'_> {
    pub(super) fn settings(&self, page: &SettingsPage) -> Option<Keyboard> {
        let choices = page.rows_in(page.section).flat_map(|row| self.choices(row));
        if page.section.is_some() {
            return keyboard(choices.chain([self.back_to_settings()]));
        }
        let doors: Row = self.doors(page).into_iter().filter(Option::is_some).collect();
        keyboard(choices.chain(in_rows(doors, DOORS_IN_A_ROW)))
    }

    /// The last row of every page that a door opens.
    pub(super) fn back_to_settings(&self) -> Row {
        vec![self.button("button-back-to-settings", Action::Settings(None))]
    }

    fn doors(&self, page: &SettingsPage) -> Row {
        let mut doors = Row::new();
        for &section in Section::ALL {
            let key = format!("button-settings-{}", section.name());
            let door = self.button(&key, Action::Section(section));
            doors.push(door.filter(|_| page.rows_in(Some(section)).next().is_some()));
        }
        let alarm = Action::Alarm(AlarmRequest::Show);
        if self.chat.is_group() {
            doors.extend([
                self.button("button-settings-schedule", alarm),
                self.button("button-settings-season", Action::Group(GroupRequest::Season)),
                self.button("button-settings-players", Action::Group(GroupRequest::Players(0))),
            ]);
        } else {
            doors.push(self.button("button-settings-reminder", alarm));
        }
        doors
    }

    fn choices(&self, row: &[(Choice, bool)]) -> Vec<Row> {
        let button = |(choice, chosen): &(Choice, bool)| {
            let label = ticked(self.words.choice(choice), *chosen);
            labelled(label, Action::Settings(Some(choice.clone())))
        };
        let width = if row.len() > MOST_IN_A_ROW { 2 } else { MOST_IN_A_ROW };
        in_rows(row.iter().map(button).collect(), width)
    }
}

pub(super) fn ticked(label: String, is_chosen: bool) -> String {
    if is_chosen { format!("✓ {label}") } else { label }
}

pub(super) fn in_rows(buttons: Row, width: usize) -> Vec<Row> {
    buttons.chunks(width).map(Row::from).collect()
}
