//! The pages of a group's admins, and of a set time.

use super::markup::code;
use super::name::Namesakes;
use super::summary::MEDALS;
use super::{Words, dotted, lines, paragraphs};
use crate::game::Score;
use crate::host::Alarm;
use crate::host::features::alarms::{AlarmPage, MOST_IGNORED};
use crate::host::features::groups::{GroupPage, Season};
use crate::time::{Moment, Zone};

impl Words {
    pub(super) fn group_page(self, page: &GroupPage) -> String {
        match page {
            GroupPage::Players(list) if list.players.is_empty() => {
                paragraphs([self.say("players-title"), self.say("set-nobody")])
            }
            GroupPage::Players(_) => self.say("players-title"),
            GroupPage::Season(season) => paragraphs([
                self.season("season-title", season),
                self.say(if season.leaders.is_empty() { "top-empty" } else { "season-question" }),
            ]),
            GroupPage::SeasonEnded(season) => {
                paragraphs([self.season("season-winners", season), self.say("season-begun")])
            }
        }
    }

    pub(super) fn season(self, title: &str, Season { number, leaders }: &Season) -> String {
        let namesakes = Namesakes::among(leaders.iter().map(|score| &score.player));
        let line = |(score, medal): (&Score, &str)| {
            let name = self.listed(Some(&score.player), &namesakes);
            dotted([format!("{medal} {name}"), self.points(score.points)])
        };
        let title = self.with(title, [("number", number.into())]);
        lines([title].into_iter().chain(leaders.iter().zip(MEDALS).map(line)))
    }

    pub(super) fn alarm_page(self, page: &AlarmPage) -> String {
        let title = if self.in_group { "schedule-title" } else { "reminder-title" };
        let title = self.with(title, [("count", MOST_IGNORED.into())]);
        match page {
            AlarmPage::AskZone => paragraphs([title, self.say("alarm-ask-zone")]),
            AlarmPage::Set(alarm, zone_set_at) => {
                paragraphs([title, self.alarm(alarm, *zone_set_at)])
            }
            AlarmPage::Reminder(false) => self.say("reminder"),
            AlarmPage::Reminder(true) => lines([self.say("reminder"), self.say("reminder-last")]),
        }
    }

    fn alarm(self, alarm: &Alarm, zone_set_at: Option<Moment>) -> String {
        let standing = match alarm.due {
            Some(due) => self.with("alarm-next", [("time", self.due(due, &alarm.zone).into())]),
            None => self.say(if self.in_group { "schedule-off" } else { "reminder-off" }),
        };
        let refused = alarm.refused.then(|| self.say("schedule-needs-right"));
        let zone = self.with("class-zone", [("zone", code(&alarm.zone).into())]);
        lines([
            zone,
            self.time_there(&alarm.zone, zone_set_at),
            standing,
            refused.unwrap_or_default(),
        ])
    }

    /// The clock of a zone that has just been chosen, by which a mistake shows.
    pub(super) fn time_there(self, zone: &Zone, set_at: Option<Moment>) -> String {
        let time = |now| self.with("zone-now", [("time", self.due(now, zone).into())]);
        set_at.map(time).unwrap_or_default()
    }

    /// `Mon`, for 1.
    pub fn weekday(self, day: u8) -> String {
        self.with("weekday", [("weekday", day.into())])
    }
}
