//! The buttons of a group's players and seasons, and of a set time.

use teloxide::types::{InlineKeyboardButton as Button, InlineKeyboardMarkup as Keyboard};

use super::keyboards::{Keyboards, Row, keyboard, labelled};
use super::settings_keyboards::{in_rows, ticked};
use crate::host::features::alarms::{AlarmPage, AlarmRequest, Change};
use crate::host::features::groups::{GroupPage, GroupRequest, PlayerList};
use crate::host::{Action, Alarm};
use crate::time::TimeOfDay;

impl Keyboards<'_> {
    pub(super) fn group_page(&self, page: &GroupPage) -> Option<Keyboard> {
        let rows = match page {
            GroupPage::Players(list) => self.players(list),
            GroupPage::Season(season) if !season.leaders.is_empty() => {
                let end = Action::Group(GroupRequest::EndSeason(season.number));
                vec![vec![self.button("button-end-season", end)]]
            }
            GroupPage::Season(_) => Vec::new(),
            GroupPage::SeasonEnded(_) => return None,
        };
        keyboard(rows.into_iter().chain([self.back_to_settings()]))
    }

    fn players(&self, PlayerList { players, page, has_more }: &PlayerList) -> Vec<Row> {
        let names = self.words.names(players.iter().map(|(player, _)| Some(player)));
        let buttons = players.iter().zip(names).map(|((player, is_shut_out), name)| {
            let (sign, request) = match is_shut_out {
                true => ("🚫", GroupRequest::LetBack(player.id, *page)),
                false => ("👤", GroupRequest::ShutOut(player.id, *page)),
            };
            labelled(format!("{sign} {name}"), Action::Group(request))
        });
        let turn = |label: &str, to: Option<u16>| {
            labelled(label.into(), Action::Group(GroupRequest::Players(to?)))
        };
        let later = page.checked_add(1).filter(|_| *has_more);
        let mut rows = in_rows(buttons.collect(), 2);
        rows.push(vec![turn("‹", page.checked_sub(1)), turn("›", later)]);
        rows
    }

    pub(super) fn alarm_page(&self, page: &AlarmPage) -> Option<Keyboard> {
        let rows = match page {
            AlarmPage::AskZone => self.cities(|zone| {
                Some(Action::Alarm(AlarmRequest::Set(Change::Zone(zone.parse().ok()?))))
            }),
            AlarmPage::Set(alarm, _) => self.times(alarm),
            AlarmPage::Reminder(_) => {
                let play = self.link("button-play-daily", &self.links.daily(None));
                return keyboard([vec![play], vec![self.switch_off()]]);
            }
        };
        keyboard(rows.into_iter().chain([self.back_to_settings()]))
    }

    /// The usual time zones of the reader's language.
    pub(super) fn cities(&self, choose: impl Fn(&str) -> Option<Action>) -> Vec<Row> {
        let city = |(city, zone): (&str, &str)| labelled(city.into(), choose(zone)?);
        in_rows(self.words.language().cities().map(city).collect(), 2)
    }

    fn times(&self, Alarm { days, time, .. }: &Alarm) -> Vec<Row> {
        let day =
            |day| change(self.words.weekday(day), days.has(day), Change::Day(day, !days.has(day)));
        let hour = |hour| {
            let is_set = time.map(TimeOfDay::hour) == Some(hour);
            change(format!("{hour:02}"), is_set, Change::Hour(hour))
        };
        let minute = |minute| {
            let is_set = time.map(TimeOfDay::minute) == Some(minute);
            change(format!(":{minute:02}"), is_set, Change::Minute(minute))
        };
        let mut rows = in_rows((0..24).map(hour).collect(), 6);
        if self.chat.is_group() {
            rows.splice(..0, in_rows((1..=7).map(day).collect(), 4));
            rows.push([0, 15, 30, 45].map(minute).into());
        }
        let zone = self.button("button-zone", Action::Alarm(AlarmRequest::AskZone));
        rows.push(vec![zone, self.switch_off().filter(|_| time.is_some())]);
        rows
    }

    fn switch_off(&self) -> Option<Button> {
        change(self.words.say("button-switch-off"), false, Change::Off)
    }
}

fn change(label: String, is_set: bool, change: Change) -> Option<Button> {
    labelled(ticked(label, is_set), Action::Alarm(AlarmRequest::Set(change)))
}
