//! The words for the picture of `/stats`, which has none of its own.

use super::markup::tenths;
use super::name::visible;
use super::{Words, lines, paragraphs};
use crate::host::features::progress::{Progress, WEEKS_KEPT};
use crate::mastery::COUNTED_HANDS;
use crate::puzzle::Technique;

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

impl Words {
    pub fn caption(self, progress: &Progress) -> String {
        let Progress { player, weeks, mastery, rating } = progress;
        let speed = weeks.iter().rev().find_map(|week| week.typical);
        let speed = speed.map(|time| self.with("picture-speed", [("time", tenths(time).into())]));
        let last = weeks.iter().rfind(|week| week.played > 0);
        let rate = last.map(|week| {
            self.with(
                "picture-rate",
                [("solved", week.solved.into()), ("played", week.played.into())],
            )
        });
        // Three of the signs are their techniques' names.
        let key = mastery
            .iter()
            .map(|(technique, _)| (technique_sign(*technique), self.technique(*technique)));
        let key = key.filter(|(sign, name)| *sign != visible(name).replace(' ', ""));
        let has_gaps = mastery.iter().any(|(_, count)| count.played == 0);
        let first = weeks.iter().find(|week| week.played > 0 || week.rating.is_some());
        let reach = match first {
            Some(week) => self.with("picture-since", [("day", self.notation(week.monday).into())]),
            None => self.say("picture-empty"),
        };
        paragraphs([
            self.with("stats-title", [("name", self.name(&player.name).into())]),
            lines([
                speed.unwrap_or_else(|| self.say("picture-no-speed")),
                rate.unwrap_or_else(|| self.say("picture-no-rate")),
                self.with("picture-mastery", [("most", COUNTED_HANDS.into())]),
                lines(
                    key.map(|(sign, name)| format!("    <b>{}</b>  {name}", self.notation(sign))),
                ),
                if has_gaps {
                    format!("    <b>?</b>  {}", self.say("picture-too-few"))
                } else {
                    String::new()
                },
                self.say(if rating.is_some() { "picture-rating" } else { "picture-no-rating" }),
            ]),
            self.sentences([reach, self.with("picture-kept", [("weeks", WEEKS_KEPT.into())])]),
        ])
    }
}
