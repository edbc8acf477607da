//! The coach's words: a player's mastery, a drill's lesson, and how a drill went.

use std::cmp::Reverse;

use super::{Words, dotted, lines, paragraphs};
use crate::host::features::coach::{CoachPage, CoachReport, DrillResult, DrillStanding};
use crate::mastery::{Assessment, DRILL_HANDS, Mastery, PASS_MARK, PASSES_TO_HOLD};
use crate::puzzle::Technique;

const BAR_CELLS: usize = 5;

impl Words {
    pub fn technique(self, technique: Technique) -> String {
        self.about("technique", technique)
    }

    /// A text that names the technique, or depends on it.
    pub fn about(self, key: &str, technique: Technique) -> String {
        self.with(key, [("technique", technique.name().into())])
    }

    /// Two lines: the idea, and an example.
    pub fn lesson(self, technique: Technique) -> String {
        lines([self.about("lesson-idea", technique), self.about("lesson-example", technique)])
    }

    pub(super) fn coach(self, page: &CoachPage) -> String {
        match page {
            CoachPage::Report(report) => self.coach_report(report),
            CoachPage::Drills => {
                let line = |(one, number)| format!("{number}. {}", self.technique(one));
                let list = lines(Technique::ALL.into_iter().zip(1..).map(line));
                paragraphs([self.say("drills-title"), list, self.say("drills-how")])
            }
        }
    }

    pub fn too_few_hands(self, wanted: u32) -> String {
        self.with("coach-too-few", [("count", wanted.into())])
    }

    fn coach_report(self, report: &CoachReport) -> String {
        let (verdict, scores) = match report.mastery.assess() {
            Assessment::TooFew(wanted) => (self.too_few_hands(wanted), String::new()),
            Assessment::Even => (self.say("coach-even"), self.scores(&report.mastery)),
            Assessment::Named { strongest, weakest } => (
                lines([
                    self.about("coach-strongest", strongest),
                    self.about("coach-weakest", weakest),
                ]),
                self.scores(&report.mastery),
            ),
        };
        let drill = |technique| {
            let standing = self.drill_standing(report.standing(technique)?);
            Some(dotted([self.about("coach-drill", technique), standing]))
        };
        let drills = lines(Technique::ALL.into_iter().filter_map(drill));
        let offer = report.offer().map(|technique| self.about("coach-offer", technique));
        paragraphs([self.say("coach-title"), verdict, scores, drills, offer.unwrap_or_default()])
    }

    fn scores(self, mastery: &Mastery) -> String {
        let mut all = Technique::ALL;
        all.sort_by_key(|technique| Reverse(mastery.percent(*technique)));
        let line = |technique: &Technique| {
            let percent = mastery.percent(*technique)?;
            let full = (usize::from(percent) * BAR_CELLS + 50) / 100;
            let bar = "▰".repeat(full) + &"▱".repeat(BAR_CELLS - full);
            Some(dotted([format!("{bar} {percent}%"), self.technique(*technique)]))
        };
        let unknown = all.into_iter().filter(|technique| mastery.percent(*technique).is_none());
        let unknown = dotted(unknown.map(|technique| self.technique(technique)));
        let unknown =
            (!unknown.is_empty()).then(|| self.with("coach-unknown", [("list", unknown.into())]));
        lines(all.iter().filter_map(line).chain(unknown))
    }

    pub fn drill_standing(self, DrillStanding { passes, due_in_days }: DrillStanding) -> String {
        let Some(days) = due_in_days else { return self.say("drill-holds") };
        let (passes, all) = (("passes", passes.into()), ("all", PASSES_TO_HOLD.into()));
        self.with("drill-standing", [passes, all, ("days", days.into())])
    }

    pub(super) fn drill_result(self, result: &DrillResult) -> String {
        let score = [("count", result.without_hints.into()), ("hands", DRILL_HANDS.into())];
        lines([self.with("drill-over", score), self.drill_verdict(result)])
    }

    pub fn drill_verdict(self, result: &DrillResult) -> String {
        match result.standing {
            None => self.say("drill-stopped"),
            Some(_) if result.without_hints < PASS_MARK => {
                self.with("drill-failed", [("count", PASS_MARK.into())])
            }
            Some(standing) => {
                self.sentences([self.say("drill-passed"), self.drill_standing(standing)])
            }
        }
    }
}
