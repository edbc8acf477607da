//! What a teacher reads.

use super::{LISTED_PUPILS, LISTED_WORK, Paged, Say, cards, icon, named_button, turns};
use crate::features::classes::requests::PagePart;
use crate::features::classes::views::{
    Answers, ClassView, Counts, Heading, PupilProgress, Roster, Status, Tally, WorkReport, WorkView,
};
use crate::features::sets::{hand_list, swaps};
use crate::puzzle::{Preset, Puzzle, Technique};
use crate::text::{
    ChatMessage, Keys, code, dotted, escape, in_rows, labelled, lines, paragraphs, tenths, ticked,
};

/// The hands and the techniques that are named as the hardest.
const HARDEST: usize = 3;
/// The pieces of work on a pupil's page.
const LATEST: usize = 15;

impl Say<'_> {
    pub fn class(self, view: &ClassView) -> ChatMessage {
        let (class, id) = (&view.class, view.class.id);
        match self.part {
            PagePart::Confirm => {
                let html = self.with("confirm-delete-class", [self.class_name(class)]);
                return self.confirm(
                    html,
                    format!(":open:{id}"),
                    "button-delete-yes",
                    format!(":delete:{id}"),
                );
            }
            PagePart::Details => return self.class_link(view),
            PagePart::Settings => return self.class_settings(view),
            PagePart::Page(_) | PagePart::Whole => {}
        }
        let page = Paged::of(&view.work, LISTED_WORK, self.part);
        let each = page.items.iter().map(|(work, counts)| {
            let title = dotted([format!("📝 {}", self.work_name(work)), self.due_date(work)]);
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
            self.time_there(view.time_there),
        ]);
        let html = paragraphs(
            [
                heading,
                self.say_if(view.codes_are_out, "class-codes-out"),
                self.say_if(view.to_match > 0, "class-to-match"),
                next_step,
            ]
            .into_iter()
            .chain(each),
        );
        let each = page.items.iter().map(|(work, _)| {
            vec![named_button(&format!("📝 {}", work.title), format!(":work:{id}:{}", work.id.0))]
        });
        let actions = [
            turns(&page, &format!("open:{id}")),
            vec![
                self.change(class, "button-set-work", format!(":draft:{id}")),
                self.change(class, "button-class-link", format!("d:open:{id}")),
            ],
            vec![
                self.to("button-pupils", format!(":roster:{id}")),
                self.to("button-gradebook", format!(":xlsx:{id}")),
                self.to("button-csv", format!(":csv:{id}")),
            ],
            vec![
                self.to("button-class-settings", format!("s:open:{id}")),
                self.to("button-classes", ":list"),
            ],
        ];
        ChatMessage::new(html, [self.codes_offer(view)].into_iter().chain(each).chain(actions))
    }

    /// To be forwarded as it is.
    fn class_link(self, ClassView { class, code: own, locked, .. }: &ClassView) -> ChatMessage {
        let (link, typed) =
            (self.links.start(format!("k_{own}")), code(format_args!("/class {own}")));
        let html = paragraphs([
            self.with(
                "class-link",
                [
                    self.class_name(class),
                    ("link", self.address(&link).into()),
                    ("command", typed.into()),
                ],
            ),
            self.in_browser("class-link-browser", &format!("class={own}")),
            self.say_if(*locked, "class-link-locked"),
        ]);
        let last = vec![
            self.to("button-renew", format!("d:renew:{}", class.id)),
            self.to("button-back", format!(":open:{}", class.id)),
        ];
        ChatMessage::new(html, [vec![self.share_button(None, &class.name, &link)], last])
    }

    fn class_settings(self, view: &ClassView) -> ChatMessage {
        let names = self.list(view.teachers.iter().map(|teacher| self.name(&teacher.name)));
        let html = paragraphs([
            self.class_title(&view.class),
            lines([
                self.with("class-teachers", [("names", names.into())]),
                self.zone(&view.class),
                self.with("class-preset", [("preset", self.preset(view.preset).into())]),
                self.say(if view.board { "class-board-on" } else { "class-board-off" }),
                self.say(if view.locked { "class-locked-on" } else { "class-locked-off" }),
            ]),
            self.say_if(view.codes_are_out, "class-codes-out"),
        ]);
        let id = view.class.id;
        let switch = |verb: &str, is_on: bool, keys: [&str; 2]| {
            self.to(keys[usize::from(is_on)], format!("s:{verb}:{id}:{}", u8::from(!is_on)))
        };
        let mut rows = vec![
            vec![
                self.to("button-rename", format!(":name:{id}")),
                self.to("button-zone", format!(":zone:{id}")),
            ],
            vec![
                switch("board", view.board, ["button-board-on", "button-board-off"]),
                switch("lock", view.locked, ["button-lock", "button-unlock"]),
            ],
            vec![self.to("button-invite-teacher", format!(":invite:{id}"))],
        ];
        let preset = |preset: Preset| {
            labelled(
                ticked(self.preset(preset), preset == view.preset),
                format!("class:s:preset:{id}:{}", preset as u8),
            )
        };
        rows.extend(in_rows(Preset::ALL.map(preset), 2));
        rows.retain(|_| !view.class.archived);
        rows.insert(0, self.codes_offer(view));
        rows.extend(view.teachers.iter().filter(|one| one.is_self != view.is_owner).map(
            |teacher| {
                let key =
                    if teacher.is_self { "button-stop-teaching" } else { "button-remove-teacher" };
                let label = self.with(key, [("name", self.plain_name(&teacher.name).into())]);
                vec![labelled(label, format!("class:s:dismiss:{id}:{}", teacher.id.0))]
            },
        ));
        let delete = self.to("button-delete", format!("c:open:{id}")).filter(|_| view.is_owner);
        rows.push(vec![
            switch("archive", view.class.archived, ["button-archive", "button-unarchive"]),
            delete,
        ]);
        rows.push(vec![self.to("button-back", format!(":open:{id}"))]);
        ChatMessage::new(html, rows)
    }

    fn codes_offer(self, view: &ClassView) -> Keys {
        let answer = |key, renew: u8| {
            self.to(key, format!(":renew:{}:{renew}", view.class.id)).filter(|_| view.codes_are_out)
        };
        vec![answer("button-renew-codes", 1), answer("button-keep-codes", 0)]
    }

    pub fn roster(self, Roster { class, pupils, .. }: &Roster) -> ChatMessage {
        let (id, page) = (class.id, Paged::of(pupils, LISTED_PUPILS, self.part));
        let doubt = pupils
            .iter()
            .find_map(|row| Some((&row.pupil, row.may_be?)))
            .filter(|_| !class.archived);
        let question = doubt
            .map(|(pupil, _)| self.with("class-match", [("name", self.label(&pupil.name).into())]));
        let answers = doubt.map(|(pupil, other)| {
            vec![
                self.to("button-same-pupil", format!(":merge:{id}:{}:{}", pupil.id.0, other.0)),
                self.to("button-other-pupil", format!(":apart:{id}:{}", pupil.id.0)),
            ]
        });
        let html = paragraphs([
            dotted([
                self.class_title(class),
                self.with("class-pupils", [("count", pupils.len().into())]),
                self.page_number(&page),
            ]),
            lines(
                page.items
                    .iter()
                    .filter(|row| row.standing.is_some())
                    .map(|row| dotted([self.name(&row.pupil.name), self.stage(row.standing)])),
            ),
            self.say(if pupils.is_empty() { "class-step-share" } else { "class-tap-pupil" }),
            question.unwrap_or_default(),
        ]);
        let each = page
            .items
            .iter()
            .map(|row| named_button(&row.pupil.name, format!(":pupil:{id}:{}", row.pupil.id.0)));
        let last = [
            turns(&page, &format!("roster:{id}")),
            vec![self.to("button-back", format!(":open:{id}"))],
        ];
        ChatMessage::new(html, answers.into_iter().chain(in_rows(each, 2)).chain(last))
    }

    pub fn draft(self, class: &Heading, work: &WorkView, hands: &[Puzzle]) -> ChatMessage {
        let html = paragraphs([
            lines([self.work_heading(class, work), self.held(work)]),
            hand_list(self.words, hands),
            self.say("work-draft"),
        ]);
        let this = format!("{}:{}", class.id, work.id.0);
        let key =
            if work.holds_solutions { "button-show-solutions" } else { "button-hold-solutions" };
        let last =
            [
                vec![self.to("button-due", format!(":due:{this}"))],
                vec![work.due.filter(|_| !work.next_stage).and(
                    self.to(key, format!(":hold:{this}:{}", u8::from(!work.holds_solutions))),
                )],
                vec![
                    self.to("button-start-again", format!(":draft:{}", class.id)),
                    self.to("button-set-draft", format!(":set:{this}")),
                ],
            ];
        ChatMessage::new(
            html,
            swaps(hands.len(), &format!("class::swap:{this}")).into_iter().chain(last),
        )
    }

    pub fn work(self, report: &WorkReport) -> ChatMessage {
        let WorkReport { class, work, .. } = report;
        let (heading, this) = (
            lines([self.work_heading(class, work), self.held(work)]),
            format!("{}:{}", class.id, work.id.0),
        );
        if self.part == PagePart::Confirm {
            let html = paragraphs([heading, self.say("confirm-delete-work")]);
            return self.confirm(
                html,
                format!(":work:{this}"),
                "button-delete-yes",
                format!(":delete:{this}"),
            );
        } else if self.part == PagePart::Details {
            return ChatMessage::new(
                paragraphs([heading, self.hardest(report)]),
                [vec![self.to("button-back", format!(":work:{this}"))]],
            );
        }
        let page = Paged::of(report.missing_first(), LISTED_PUPILS, self.part);
        let rows = page.items.iter().map(|(pupil, cell, _)| {
            dotted([
                format!("{} {}", icon(cell.status), self.name(&pupil.name)),
                self.mark(*cell, work),
                self.stage(
                    report.stages.iter().find(|(id, _)| *id == pupil.id).map(|(_, mark)| *mark),
                ),
            ])
        });
        let html = paragraphs([
            heading,
            lines([dotted([self.counts(report.counts), self.page_number(&page)]), lines(rows)]),
            self.say_if(
                page.items.iter().any(|(_, cell, _)| cell.hinted + cell.wrong > 0),
                "work-signs",
            ),
            self.say_if(report.pupils.is_empty(), "work-no-pupils"),
            self.say_if(report.reminded, "work-reminded"),
        ]);
        let each = page.items.iter().map(|(pupil, ..)| {
            named_button(&pupil.name, format!(":answers:{this}:{}", pupil.id.0))
        });
        let may_remind = !report.reminded && report.pupils.iter().any(|(_, cell, _)| cell.to_do);
        let last = [
            turns(&page, &format!("work:{this}")),
            vec![
                self.change(class, "button-remind", format!(":remind:{this}"))
                    .filter(|_| may_remind),
                self.to("button-work-hands", format!("d:work:{this}")),
            ],
            vec![
                self.change(class, "button-due", format!(":due:{this}")),
                self.change(class, "button-delete", format!("c:work:{this}")),
                self.to("button-back", format!(":open:{}", class.id)),
            ],
        ];
        ChatMessage::new(html, in_rows(each, 2).into_iter().chain(last))
    }

    fn hardest(self, report: &WorkReport) -> String {
        let mut missed: Vec<_> =
            report.hands.iter().filter(|(_, t, _)| t.solved < t.played).collect();
        missed.sort_by_key(|(_, tally, _)| tally.ease());
        let missed = self.list(missed.iter().take(HARDEST).map(|(hand, ..)| cards(*hand)));
        let missed =
            (!missed.is_empty()).then(|| self.with("work-hardest", [("cards", missed.into())]));
        let line = |((hand, tally, _), number): (&(Puzzle, Tally, _), u32)| {
            dotted([format!("{number}. {}", cards(*hand)), self.tally(*tally)])
        };
        paragraphs([
            lines(report.hands.iter().zip(1..).map(line)),
            missed.unwrap_or_default(),
            self.hardest_techniques(&report.techniques),
        ])
    }

    pub fn answers(self, Answers { class, work, pupil, mark, hands }: &Answers) -> ChatMessage {
        let (name, this) = (
            format!("{} {}", icon(mark.status), self.label(&pupil.name)),
            format!("{}:{}", class.id, work.id.0),
        );
        let html = paragraphs([
            self.work_heading(class, work),
            lines([dotted([name, self.mark(*mark, work)]), self.answered(hands)]),
        ]);
        let reopen = self
            .change(class, "button-reopen", format!(":reopen:{this}:{}", pupil.id.0))
            .filter(|_| !mark.reopened);
        ChatMessage::new(html, [vec![reopen, self.to("button-back", format!(":work:{this}"))]])
    }

    pub fn progress(self, progress: &PupilProgress) -> ChatMessage {
        let (class, name) = (&progress.class, self.label(&progress.pupil.name));
        let this = format!("{}:{}", class.id, progress.pupil.id.0);
        if self.part == PagePart::Confirm {
            let html = self.with("confirm-remove-pupil", [("name", name.into())]);
            return self.confirm(
                html,
                format!(":pupil:{this}"),
                "button-remove-yes",
                format!(":remove:{this}"),
            );
        }
        let latest = progress.work.iter().rev().take(LATEST).map(|(work, cell, _)| {
            let title = format!("{} {}", icon(cell.status), self.work_name(work));
            dotted([title, self.mark(*cell, work)])
        });
        let counts = progress.work.iter().map(|(_, cell, _)| *cell).collect();
        let html = paragraphs([
            lines([dotted([format!("👤 {name}"), self.label(&class.name)]), self.counts(counts)]),
            lines(latest.chain([self.more(progress.work.len().saturating_sub(LATEST))])),
            self.hardest_techniques(&progress.techniques),
        ]);
        let (rename, remove) = (
            self.change(class, "button-rename", format!(":name:{this}")),
            self.change(class, "button-remove", format!("c:pupil:{this}")),
        );
        ChatMessage::new(
            html,
            [vec![rename, remove, self.to("button-back", format!(":roster:{}", class.id))]],
        )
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
            tally.mean_ms.map(|mean| time(mean.0)).unwrap_or_default(),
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
        if work.holds_solutions && !work.overdue { self.say("work-held") } else { String::new() }
    }

    fn zone(self, class: &Heading) -> String {
        self.with("class-zone", [("zone", escape(&class.zone.to_string()).into())])
    }
}
