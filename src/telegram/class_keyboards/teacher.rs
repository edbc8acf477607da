//! The buttons under a teacher's class, a piece of work, and a pupil's progress.

use teloxide::types::InlineKeyboardButton as Button;

use super::{in_part, named, pupils, turns};
use crate::host::Action;
use crate::host::features::classes::{
    ClassRequest, ClassView, Part, Progress, Question, Switch, TeacherRequest as Teach, WorkReport,
};
use crate::telegram::keyboards::{Keyboards, Row, labelled};
use crate::telegram::links::Links;
use crate::text::{LISTED_PUPILS, LISTED_WORK, Paged};

impl Keyboards<'_> {
    pub(super) fn class(&self, view: &ClassView, part: Option<Part>) -> Vec<Row> {
        let (class, id) = (&view.class, view.class.id);
        let (open, teach) = (|| ClassRequest::Open(id), |request| ClassRequest::Teach(id, request));
        let active = |button: Option<Button>| button.filter(|_| !class.archived);
        match part {
            Some(Part::Confirm) => self.confirm(open(), "button-delete-yes", teach(Teach::Delete)),
            Some(Part::Details) => {
                let share = Links::share(&class.name, &self.links.class(&view.code));
                vec![
                    vec![share.map(|url| Button::url(self.words.say("button-share"), url))],
                    vec![
                        self.to("button-renew", in_part(Part::Details, teach(Teach::RenewCode))),
                        self.to("button-back", open()),
                    ],
                ]
            }
            Some(Part::Settings) => self.class_settings(view),
            Some(Part::Page(_)) | None => {
                let page = Paged::of(&view.work, LISTED_WORK, part);
                let each = page.items.iter().map(|(work, _)| {
                    let title = format!("📝 {}", self.words.work_title(class, work));
                    vec![named(&title, teach(Teach::Work(work.id)))]
                });
                let actions = [
                    turns(&page, open()),
                    vec![
                        active(self.to("button-set-work", ClassRequest::Ask(Question::Work(id)))),
                        active(self.to("button-class-link", in_part(Part::Details, open()))),
                    ],
                    vec![
                        self.to("button-pupils", teach(Teach::Roster)),
                        self.to("button-gradebook", teach(Teach::GradebookFile)),
                    ],
                    vec![
                        self.to("button-class-settings", in_part(Part::Settings, open())),
                        self.to("button-classes", ClassRequest::List),
                    ],
                ];
                [self.codes_offer(view)].into_iter().chain(each).chain(actions).collect()
            }
        }
    }

    fn codes_offer(&self, view: &ClassView) -> Row {
        let answer = |key, renew| {
            let request = ClassRequest::Teach(view.class.id, Teach::RenewAllCodes(renew));
            self.to(key, request).filter(|_| view.codes_are_out)
        };
        vec![answer("button-renew-codes", true), answer("button-keep-codes", false)]
    }

    fn class_settings(&self, view: &ClassView) -> Vec<Row> {
        let (class, id) = (&view.class, view.class.id);
        let stay = |request| in_part(Part::Settings, ClassRequest::Teach(id, request));
        let switch = |switch, is_on: bool, [turn_on, turn_off]: [&str; 2]| {
            self.to(if is_on { turn_off } else { turn_on }, stay(Teach::Switch(switch, !is_on)))
        };
        let mut rows = vec![
            vec![
                self.to("button-rename", ClassRequest::Ask(Question::Name(id))),
                self.to("button-zone", ClassRequest::Ask(Question::Zone(id))),
            ],
            vec![
                switch(Switch::Board, view.board, ["button-board-on", "button-board-off"]),
                switch(Switch::Locked, view.locked, ["button-lock", "button-unlock"]),
            ],
            vec![self.to("button-invite-teacher", ClassRequest::Teach(id, Teach::InviteTeacher))],
        ];
        rows.retain(|_| !class.archived);
        rows.insert(0, self.codes_offer(view));
        let removable = view.teachers.iter().filter(|one| one.is_self != view.is_owner);
        rows.extend(removable.map(|teacher| {
            let name = [("name", self.words.plain_name(&teacher.name).into())];
            let key =
                if teacher.is_self { "button-stop-teaching" } else { "button-remove-teacher" };
            let remove = Action::Classes(stay(Teach::RemoveTeacher(teacher.id)));
            vec![labelled(self.words.with(key, name), remove)]
        }));
        let delete = self.to("button-delete", in_part(Part::Confirm, ClassRequest::Open(id)));
        rows.push(vec![
            switch(Switch::Archived, class.archived, ["button-archive", "button-unarchive"]),
            delete.filter(|_| view.is_owner),
        ]);
        rows.push(vec![self.to("button-back", ClassRequest::Open(id))]);
        rows
    }

    pub(super) fn work(&self, report: &WorkReport, part: Option<Part>) -> Vec<Row> {
        let (class, id) = (&report.class, report.work.id);
        let this = || ClassRequest::Teach(class.id, Teach::Work(id));
        let active = |button: Option<Button>| button.filter(|_| !class.archived);
        match part {
            Some(Part::Confirm) => {
                let delete = ClassRequest::Teach(class.id, Teach::DeleteWork(id));
                return self.confirm(this(), "button-delete-yes", delete);
            }
            Some(Part::Details) => return vec![vec![self.to("button-back", this())]],
            _ => {}
        }
        let page = Paged::of(report.missing_first(), LISTED_PUPILS, part);
        let listed = page.items.iter().map(|(pupil, ..)| pupil);
        let mut rows = pupils(class.id, listed, |pupil| Teach::Answers(id, pupil));
        let is_wanted =
            !report.reminded && report.pupils.iter().any(|(_, cell, _)| cell.is_to_do());
        rows.extend([
            turns(&page, this()),
            vec![
                self.change(class, "button-remind", Teach::Remind(id)).filter(|_| is_wanted),
                self.to("button-work-hands", in_part(Part::Details, this())),
            ],
            vec![
                active(self.to("button-due", ClassRequest::Ask(Question::Due(class.id, id)))),
                active(self.to("button-delete", in_part(Part::Confirm, this()))),
                self.to("button-back", ClassRequest::Open(class.id)),
            ],
        ]);
        rows
    }

    pub(super) fn progress(
        &self,
        Progress { class, pupil, .. }: &Progress,
        part: Option<Part>,
    ) -> Vec<Row> {
        let teach = |request| ClassRequest::Teach(class.id, request);
        let this = teach(Teach::Progress(pupil.id));
        if part == Some(Part::Confirm) {
            return self.confirm(this, "button-remove-yes", teach(Teach::RemovePupil(pupil.id)));
        }
        let mut row = vec![
            self.to("button-rename", ClassRequest::Ask(Question::PupilName(class.id, pupil.id))),
            self.to("button-remove", in_part(Part::Confirm, this)),
        ];
        row.retain(|_| !class.archived);
        row.push(self.to("button-back", teach(Teach::Roster)));
        vec![row]
    }
}
