//! The coach's words: a player's mastery, a drill's lesson, and how a drill went.

use super::{Words, dotted, lines, paragraphs};
use crate::host::features::coach::{CoachPage, CoachReport, DrillResult, DrillStanding};
use crate::mastery::{
    Assessment, COUNTED_HANDS, Count, DRILL_HANDS, Mastery, PASS_MARK, PASSES_TO_HOLD,
};
use crate::puzzle::Technique;

const BAR_CELLS: u32 = 5;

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
        let verdict = match report.mastery.assess() {
            Assessment::TooFew(wanted) => self.too_few_hands(wanted),
            Assessment::Even => self.say("coach-even"),
            Assessment::Named { strongest, weakest } => lines([
                self.about("coach-strongest", strongest),
                self.about("coach-weakest", weakest),
                self.say("coach-weighs"),
            ]),
        };
        let counts = self.technique_counts(&report.mastery);
        let drill = |technique| {
            let standing = self.drill_standing(report.standing(technique)?);
            Some(dotted([self.about("coach-drill", technique), standing]))
        };
        let drills = lines(Technique::ALL.into_iter().filter_map(drill));
        let offer = report.offer().map(|technique| self.about("coach-offer", technique));
        paragraphs([self.say("coach-title"), verdict, counts, drills, offer.unwrap_or_default()])
    }

    /// The most often solved first. Nothing before a hand is counted.
    fn technique_counts(self, mastery: &Mastery) -> String {
        let share = |technique: &Technique| mastery.count(*technique).share();
        let (mut known, unknown): (Vec<_>, Vec<_>) =
            Technique::ALL.into_iter().partition(|technique| share(technique).is_some());
        if known.is_empty() {
            return String::new();
        }
        known.sort_by(|a, b| share(b).unwrap_or(0.0).total_cmp(&share(a).unwrap_or(0.0)));
        let line = |technique| {
            let Count { solved, played } = mastery.count(technique);
            // Only none is empty, and only all is full.
            let full = (solved * (BAR_CELLS - 1)).div_ceil(played) + u32::from(solved == played);
            let bar: String = (0..BAR_CELLS).map(|at| if at < full { '▰' } else { '▱' }).collect();
            let count = [("solved", solved.into()), ("played", played.into())];
            dotted([
                format!("{bar} {}", self.with("coach-count", count)),
                self.technique(technique),
            ])
        };
        let unknown = dotted(unknown.into_iter().map(|technique| self.technique(technique)));
        let unknown =
            (!unknown.is_empty()).then(|| self.with("coach-unknown", [("list", unknown.into())]));
        let heading = self.with("coach-counts", [("most", COUNTED_HANDS.into())]);
        lines([heading].into_iter().chain(known.into_iter().map(line)).chain(unknown))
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
