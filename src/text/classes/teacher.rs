//! What a teacher reads.

use super::{LISTED_PUPILS, LISTED_WORK, Paged, cards, icon};
use crate::host::features::classes::{
    Answers, ClassView, Counts, Heading, Part, Progress, Roster, Status, Tally, WorkReport,
    WorkView,
};
use crate::puzzle::{Hand, Technique, rate};
use crate::text::markup::{code, escape, tenths};
use crate::text::{LinkTo, Linker, Words, dotted, lines, paragraphs};

/// The hands and the techniques that are named as the hardest.
const HARDEST: usize = 3;
/// The pieces of work on a pupil's page.
const LATEST: usize = 15;

impl Words {
    pub(super) fn class(self, view: &ClassView, part: Option<Part>, link: Linker) -> String {
        let class = &view.class;
        match part {
            Some(Part::Confirm) => {
                return self.with("confirm-delete-class", [self.class_name(class)]);
            }
            Some(Part::Details) => return self.class_link(view, link),
            Some(Part::Settings) => return self.class_settings(view),
            Some(Part::Page(_)) | None => {}
        }
        let page = Paged::of(&view.work, LISTED_WORK, part);
        let each = page.items.iter().map(|(work, counts)| {
            let title =
                dotted([format!("📝 {}", self.work_name(class, work)), self.due_date(class, work)]);
            lines([title, self.counts(*counts)])
        });
        let next_step = match (view.pupils, view.work.len()) {
            _ if class.archived => String::new(),
            (0, _) => self.say("class-step-share"),
            (_, 0) => self.say("class-step-work"),
            _ => String::new(),
        };
        let heading = lines([
            dotted([self.class_title(class), self.page_number(&page)]),
            dotted([self.with("class-pupils", [("count", view.pupils.into())]), self.zone(class)]),
            self.time_there(&class.zone, view.zone_set_at),
        ]);
        paragraphs([heading, self.codes_offer(view), next_step].into_iter().chain(each))
    }

    /// To be forwarded as it is.
    fn class_link(self, view: &ClassView, link: Linker) -> String {
        let address = |to| link(to).map(|link| ("link", self.link(Some(link)).into()));
        let in_chat = address(LinkTo::Class(&view.code)).unwrap_or(("link", "".into()));
        let typed = ("command", code(format_args!("/class {}", view.code)).into());
        let in_browser = address(LinkTo::ClassAtTable(&view.code));
        paragraphs([
            self.with("class-link", [self.class_name(&view.class), in_chat, typed]),
            in_browser.map(|link| self.with("class-link-browser", [link])).unwrap_or_default(),
            if view.locked { self.say("class-link-locked") } else { String::new() },
        ])
    }

    fn class_settings(self, view: &ClassView) -> String {
        let names = self.list(view.teachers.iter().map(|teacher| self.name(&teacher.name)));
        paragraphs([
            self.class_title(&view.class),
            lines([
                self.with("class-teachers", [("names", names.into())]),
                self.zone(&view.class),
                self.say(if view.board { "class-board-on" } else { "class-board-off" }),
                self.say(if view.locked { "class-locked-on" } else { "class-locked-off" }),
            ]),
            self.codes_offer(view),
        ])
    }

    fn codes_offer(self, view: &ClassView) -> String {
        if view.codes_are_out { self.say("class-codes-out") } else { String::new() }
    }

    pub(super) fn roster(self, roster: &Roster, part: Option<Part>) -> String {
        let page = Paged::of(&roster.pupils, LISTED_PUPILS, part);
        let count = self.with("class-pupils", [("count", roster.pupils.len().into())]);
        paragraphs([
            dotted([self.class_title(&roster.class), count, self.page_number(&page)]),
            self.say(if roster.pupils.is_empty() { "class-step-share" } else { "class-tap-pupil" }),
        ])
    }

    pub(super) fn draft(self, class: &Heading, work: &WorkView, hands: &[Hand]) -> String {
        let line = |(hand, number): (&Hand, u32)| {
            let level = rate(*hand).map(|rating| self.level(rating.level));
            dotted([format!("{number}. {}", cards(*hand)), level.unwrap_or_default()])
        };
        paragraphs([
            lines([self.work_heading(class, work), self.held(work)]),
            lines(hands.iter().zip(1..).map(line)),
            self.say("work-draft"),
        ])
    }

    pub(super) fn work(self, report: &WorkReport, part: Option<Part>) -> String {
        let WorkReport { class, work, .. } = report;
        let heading = lines([self.work_heading(class, work), self.held(work)]);
        match part {
            Some(Part::Confirm) => return paragraphs([heading, self.say("confirm-delete-work")]),
            Some(Part::Details) => return paragraphs([heading, self.hardest(report)]),
            _ => {}
        }
        let page = Paged::of(report.missing_first(), LISTED_PUPILS, part);
        let rows = page.items.iter().map(|(pupil, cell, _)| {
            let name = format!("{} {}", icon(cell.status), self.name(&pupil.name));
            dotted([name, self.mark(*cell, work)])
        });
        paragraphs([
            heading,
            lines([dotted([self.counts(report.counts), self.page_number(&page)]), lines(rows)]),
            if report.pupils.is_empty() { self.say("work-no-pupils") } else { String::new() },
            if report.reminded { self.say("work-reminded") } else { String::new() },
        ])
    }

    fn hardest(self, report: &WorkReport) -> String {
        let mut missed: Vec<_> = report.hands.iter().filter(|(_, t)| t.solved < t.played).collect();
        missed.sort_by_key(|(_, tally)| tally.ease());
        let missed = self.list(missed.iter().take(HARDEST).map(|(hand, _)| cards(*hand)));
        let missed =
            (!missed.is_empty()).then(|| self.with("work-hardest", [("cards", missed.into())]));
        let line = |((hand, tally), number): (&(Hand, Tally), u32)| {
            dotted([format!("{number}. {}", cards(*hand)), self.tally(*tally)])
        };
        paragraphs([
            lines(report.hands.iter().zip(1..).map(line)),
            missed.unwrap_or_default(),
            self.hardest_techniques(&report.techniques),
        ])
    }

    pub(super) fn answers(self, Answers { class, work, pupil, cell, hands }: &Answers) -> String {
        let name = format!("{} {}", icon(cell.status), self.label(&pupil.name));
        paragraphs([
            self.work_heading(class, work),
            lines([dotted([name, self.mark(*cell, work)]), self.answered(&hands.0, false)]),
        ])
    }

    pub(super) fn progress(self, progress: &Progress, part: Option<Part>) -> String {
        let (class, name) = (&progress.class, self.label(&progress.pupil.name));
        if part == Some(Part::Confirm) {
            return self.with("confirm-remove-pupil", [("name", name.into())]);
        }
        let latest = progress.work.iter().rev().take(LATEST).map(|(work, cell, _)| {
            let title = format!("{} {}", icon(cell.status), self.work_name(class, work));
            dotted([title, self.mark(*cell, work)])
        });
        let counts = progress.work.iter().map(|(_, cell, _)| *cell).collect();
        paragraphs([
            lines([dotted([format!("👤 {name}"), self.label(&class.name)]), self.counts(counts)]),
            lines(latest.chain([self.more(progress.work.len().saturating_sub(LATEST))])),
            self.hardest_techniques(&progress.techniques),
        ])
    }

    fn hardest_techniques(self, techniques: &[(Technique, Tally)]) -> String {
        let line = |(technique, tally): &(Technique, Tally)| {
            dotted([self.technique(*technique), self.tally(*tally)])
        };
        let rows = lines(techniques.iter().take(HARDEST).map(line));
        if rows.is_empty() { rows } else { lines([self.say("work-techniques"), rows]) }
    }

    fn tally(self, tally: Tally) -> String {
        if tally.played == 0 {
            return String::new();
        }
        let time = |time| self.with("work-seconds", [("time", tenths(time).into())]);
        dotted([
            self.with(
                "set-score",
                [("solved", tally.solved.into()), ("hands", tally.played.into())],
            ),
            tally.mean_time().map(time).unwrap_or_default(),
        ])
    }

    fn counts(self, Counts { done, late, started, missing, open, erased }: Counts) -> String {
        use Status::{Done, Erased, Late, Missing, Open, Started};
        let all = [
            (Done, done),
            (Late, late),
            (Started, started),
            (Missing, missing),
            (Open, open),
            (Erased, erased),
        ];
        dotted(all.into_iter().filter(|(_, count)| *count > 0).map(|(status, count)| {
            self.with(
                "status-count",
                [("status", self.status(status).into()), ("count", count.into())],
            )
        }))
    }

    fn held(self, work: &WorkView) -> String {
        if work.holds_solutions && !work.is_overdue { self.say("work-held") } else { String::new() }
    }

    fn zone(self, class: &Heading) -> String {
        self.with("class-zone", [("zone", escape(&class.zone.to_string()).into())])
    }
}
