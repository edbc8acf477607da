//! The words of `/stats` and of its picture.

use std::time::Duration;

use super::progress::History;
use super::{Figures, LevelStats};
use crate::mastery::COUNTED_HANDS;
use crate::puzzle::Technique;
use crate::store::WEEKS_KEPT;
use crate::text::{Chat, ChatMessage, Words, lines, paragraphs, tenths, visible};

/// What stands for a technique in the picture.
pub fn technique_sign(technique: Technique) -> &'static str {
    match technique {
        Technique::AddingUp => "+ −",
        Technique::ThreeTimesEight => "3×8",
        Technique::FourTimesSix => "4×6",
        Technique::TwoTimesTwelve => "2×12",
        Technique::ProductThenAdjust => "× ±",
        Technique::DividingDown => "÷",
        Technique::CancellingPair => "5−5",
        Technique::Fraction => "½",
    }
}

pub(super) fn figures(chat: Chat, stats: &Figures) -> ChatMessage {
    let best = match stats.best.zip(stats.best_day) {
        Some((points, day)) => {
            chat.with("stats-best", [("points", points.into()), ("day", chat.notation(day).into())])
        }
        None => chat.say("stats-no-best"),
    };
    let timed = |key, time: Option<Duration>| {
        time.map(|time| chat.with(key, [("time", tenths(time).into())])).unwrap_or_default()
    };
    let levels = stats.levels.iter().filter(|level| level.played > 0).map(
        |&LevelStats { level, played, solved, typical_ms }| {
            let percent = (f64::from(solved) * 100.0 / f64::from(played)).round();
            let figures = [
                ("level", chat.level(level).into()),
                ("solved", solved.into()),
                ("played", played.into()),
                ("percent", percent.into()),
            ];
            chat.with("stats-level", figures)
                + &timed("stats-typical", typical_ms.map(|time| time.0))
        },
    );
    let html = lines([
        chat.with("stats-title", [("name", chat.name(&stats.name).into())]),
        best,
        chat.with("stats-solved", [("solved", stats.solved.into())]),
        lines(levels),
        timed("stats-fastest", stats.fastest_ms.map(Duration::from_millis)),
        if chat.in_terminal() {
            String::new()
        } else {
            chat.with("stats-wins", [("wins", stats.race_wins.into())])
        },
        match stats.streak {
            0 => chat.say("stats-no-streak"),
            days => chat.with("set-streak", [("days", days.into())]),
        },
        stats.duels.in_chat(chat.words),
    ]);
    ChatMessage::new(
        html,
        [vec![chat.button("button-picture", "picture").filter(|_| !chat.in_group())]],
    )
}

pub fn caption(
    words: Words,
    name: &str,
    History { weeks, mastery, rating, .. }: &History,
) -> String {
    let speed = weeks.iter().rev().find_map(|week| week.typical());
    let speed = speed.map(|time| words.with("picture-speed", [("time", tenths(time).into())]));
    let last = weeks.iter().rfind(|week| week.played > 0);
    let rate = last.map(|week| {
        words.with("picture-rate", [("solved", week.solved.into()), ("played", week.played.into())])
    });
    // Three of the signs are their techniques' names.
    let key =
        mastery.iter().map(|one| (technique_sign(one.technique), words.technique(one.technique)));
    let key = key.filter(|(sign, name)| *sign != visible(name).replace(' ', ""));
    let has_gaps = mastery.iter().any(|one| one.count.played == 0);
    let first = weeks.iter().find(|week| week.played > 0 || week.rating.is_some());
    let reach = match first {
        Some(week) => words.with("picture-since", [("day", words.notation(week.monday).into())]),
        None => words.say("picture-empty"),
    };
    paragraphs([
        words.with("stats-title", [("name", words.name(name).into())]),
        lines([
            speed.unwrap_or_else(|| words.say("picture-no-speed")),
            rate.unwrap_or_else(|| words.say("picture-no-rate")),
            words.with("picture-mastery", [("most", COUNTED_HANDS.into())]),
            lines(key.map(|(sign, name)| format!("    <b>{}</b>  {name}", words.notation(sign)))),
            if has_gaps {
                format!("    <b>?</b>  {}", words.say("picture-too-few"))
            } else {
                String::new()
            },
            words.say(if rating.is_some() { "picture-rating" } else { "picture-no-rating" }),
        ]),
        words.sentences([reach, words.with("picture-kept", [("weeks", WEEKS_KEPT.into())])]),
    ])
}
