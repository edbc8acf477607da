//! The page of a set time, and the reminder.

use super::MOST_IGNORED;
use super::daily_post::{EVENING, MORNING};
use super::records::Alarm;
use crate::host::View;
use crate::text::{
    Button, Chat, ChatMessage, Keys, Notice, Sending, code, in_rows, labelled, lines, paragraphs,
    ticked,
};
use crate::time::{Moment, TimeOfDay};

/// With no alarm, it asks for the zone.
pub fn page(alarm: Option<Alarm>, has_daily_post: bool, zone_set_at: Option<Moment>) -> View {
    View::in_chat(move |chat| {
        let title = chat.with(
            if chat.in_group() { "schedule-title" } else { "reminder-title" },
            [
                ("count", MOST_IGNORED.into()),
                ("morning", MORNING.into()),
                ("evening", EVENING.into()),
            ],
        );
        let Some(alarm) = &alarm else {
            return with_cities(chat, paragraphs([title, chat.say("alarm-ask-zone")]));
        };
        let standing = lines([
            chat.with("class-zone", [("zone", code(&alarm.zone).into())]),
            chat.time_there(zone_set_at.map(|now| alarm.zone.local(now))),
            match alarm.due {
                Some(due) => {
                    chat.with("alarm-next", [("time", chat.due(alarm.zone.local(due)).into())])
                }
                None => chat.say(if chat.in_group() { "schedule-off" } else { "reminder-off" }),
            },
            chat.say_if(alarm.refused, "schedule-needs-right"),
        ]);
        ChatMessage::new(paragraphs([title, standing]), times(chat, alarm, has_daily_post))
    })
}

pub fn zone_refused(refusal: Notice) -> View {
    View::in_chat(move |chat| with_cities(chat, chat.notice(&refusal)))
}

pub fn reminder(is_last: bool) -> View {
    View::in_chat(move |chat| {
        let buttons = [vec![chat.button("button-play-daily", "daily")], vec![switch_off(chat)]];
        ChatMessage::new(
            lines([chat.say("reminder"), chat.say_if(is_last, "reminder-last")]),
            buttons,
        )
        .sent(Sending::Unhurried)
    })
}

fn with_cities(chat: Chat, html: String) -> ChatMessage {
    ChatMessage::new(html, chat.cities("alarm:zone").into_iter().chain([chat.back_to_settings()]))
}

fn times(chat: Chat, Alarm { days, time, cup, .. }: &Alarm, has_daily_post: bool) -> Vec<Keys> {
    let choice = |label, is_set, verb: &str, number: u8| {
        labelled(ticked(label, is_set), format!("alarm:{verb}:{number}"))
    };
    let day = |day: u8| {
        choice(
            chat.with("weekday", [("weekday", day.into())]),
            days.has(day),
            if days.has(day) { "off" } else { "on" },
            day,
        )
    };
    let hour =
        |hour| choice(format!("{hour:02}"), time.map(TimeOfDay::hour) == Some(hour), "hour", hour);
    let minute = |minute| {
        choice(
            format!(":{minute:02}"),
            time.map(TimeOfDay::minute) == Some(minute),
            "minute",
            minute,
        )
    };
    let mut rows = in_rows((0..24).map(hour), 6);
    if chat.in_group() {
        rows.splice(..0, in_rows((1..=7).map(day), 4));
        rows.push([0, 15, 30, 45].map(minute).into());
        let kind = |key, is_cup: bool| choice(chat.say(key), is_cup == *cup, "cup", is_cup.into());
        rows.push(vec![kind("button-race", false), kind("button-cup", true)]);
        rows.push(vec![choice(
            chat.say("button-daily-post"),
            has_daily_post,
            "daily",
            (!has_daily_post).into(),
        )]);
    }
    rows.extend([
        vec![chat.button("button-zone", "alarm:zone"), time.and(switch_off(chat))],
        chat.back_to_settings(),
    ]);
    rows
}

fn switch_off(chat: Chat) -> Option<Button> {
    chat.button("button-switch-off", "alarm:off")
}
