//! The operator's list of reported and held play.

use super::markup::{code, tenths};
use super::{Words, dotted, lines, paragraphs};
use crate::host::features::moderation::{CaseList, CaseView, Evidence, Subject};

impl Words {
    pub(super) fn cases(self, list: &CaseList) -> String {
        if list.cases.is_empty() {
            return self.say("cases-none");
        }
        let cases = list.cases.iter().zip(1..).map(|(case, number)| self.case(case, number));
        paragraphs([self.say("cases-title")].into_iter().chain(cases).chain([self.more(list.more)]))
    }

    fn case(self, case: &CaseView, number: u32) -> String {
        let reported = || self.with("case-reported", [("count", case.reporters.into())]);
        let heading = [
            Some(format!("<b>{number}.</b> {}", self.name(&case.player.name))),
            Some(code(case.player.id.0)),
            (case.reporters > 0).then(reported),
            case.held.then(|| self.say("case-held")),
        ];
        let evidence = case.evidence.iter().map(|evidence| self.evidence(evidence));
        lines([dotted(heading.into_iter().flatten())].into_iter().chain(evidence))
    }

    fn evidence(self, evidence: &Evidence) -> String {
        let subject = match evidence.subject {
            Subject::Run { points, day, solves, quick } => {
                let run = [("points", points.into()), ("day", self.notation(day).into())];
                let speed = [("solves", solves.into()), ("quick", quick.into())];
                self.sentences([self.with("case-run", run), self.with("case-speed", speed)])
            }
            Subject::Daily(day) => self.with("set-daily", [("day", self.notation(day).into())]),
            Subject::Duels => self.say("case-duels"),
        };
        let levels = evidence.times.chunk_by(|(one, _), (other, _)| one == other).map(|hands| {
            let times: Vec<_> = hands.iter().map(|(_, time)| tenths(*time)).collect();
            let level = ("level", self.level(hands[0].0).into());
            self.with("case-times", [level, ("times", code(times.join(" ")).into())])
        });
        lines([subject].into_iter().chain(levels))
    }
}
