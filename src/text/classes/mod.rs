//! Classes in the chat. A long list comes a page at a time.

mod gradebook;
mod pupil;
mod teacher;

use super::markup::{code, escape, tenths};
use super::{LinkTo, Linker, Words, dotted, lines, paragraphs};
use crate::game::HandResult;
use crate::host::features::classes::{
    Asking, Cell, ClassPage, Heading, Invitation, ListedClass, Part, Question, Status, WorkView,
};
use crate::ids::CodeKind;
use crate::puzzle::{Hand, solve};

/// On one page: classes or pieces of work, and pupils.
pub const LISTED_WORK: usize = 8;
pub const LISTED_PUPILS: usize = 20;

/// One page of a list. A page past the end is the last.
pub struct Paged<T> {
    pub items: Vec<T>,
    pub page: usize,
    pub pages: usize,
}

impl<T> Paged<T> {
    pub fn of(all: impl IntoIterator<Item = T>, size: usize, part: Option<Part>) -> Self {
        let mut items: Vec<T> = all.into_iter().collect();
        let pages = items.len().div_ceil(size).max(1);
        let page = if let Some(Part::Page(page)) = part { page.min(pages - 1) } else { 0 };
        items.drain(..page * size);
        items.truncate(size);
        Self { items, page, pages }
    }
}

impl Words {
    pub(super) fn class_page(self, page: &ClassPage, part: Option<Part>, link: Linker) -> String {
        match page {
            ClassPage::Part(part, page) => self.class_page(page, Some(*part), link),
            ClassPage::List(classes) => self.classes(classes, part),
            ClassPage::Invitation(invitation) => self.class_invitation(invitation),
            ClassPage::Question(Asking { refusal: Some(notice), .. }) => self.notice(notice),
            ClassPage::Question(asking) => self.say(match asking.question {
                Question::NewClass | Question::Name(_) => "ask-class-name",
                Question::Zone(_) => "ask-class-zone",
                Question::Work(_) => "ask-work",
                Question::Due(..) => "ask-work-due",
                Question::PupilName(..) => "ask-pupil-name",
            }),

            ClassPage::Desk(desk) => self.desk(desk, part),
            ClassPage::Review(review) => self.review(review),
            ClassPage::News(news, class, work) => self.work_news(*news, class, work),

            ClassPage::Class(view) => self.class(view, part, link),
            ClassPage::Key(class, key) | ClassPage::TeacherInvitation(class, key) => {
                let link = self.link(link(LinkTo::Class(key)));
                self.with("class-teacher-link", [self.class_name(class), ("link", link.into())])
            }
            ClassPage::Roster(roster) => self.roster(roster, part),
            ClassPage::Draft(class, work, preview) => self.draft(class, work, &preview.hands),
            ClassPage::Work(report) => self.work(report, part),
            ClassPage::Answers(answers) => self.answers(answers),
            ClassPage::Progress(progress) => self.progress(progress, part),
            // A chat gets it as a file.
            ClassPage::Gradebook(book) | ClassPage::GradebookFile(book) => {
                self.class_title(&book.class)
            }
        }
    }

    /// Plain text. Work with no title goes by its day.
    pub fn work_title(self, class: &Heading, work: &WorkView) -> String {
        if !work.title.is_empty() {
            return work.title.to_string();
        }
        let day = self.notation(class.zone.local(work.made).0.date());
        self.with(if work.live { "work-live" } else { "work-untitled" }, [("day", day.into())])
    }

    fn classes(self, classes: &[ListedClass], part: Option<Part>) -> String {
        if classes.is_empty() {
            return self.say("classes-none");
        }
        let line = |listed: &&ListedClass| {
            let role = match listed {
                _ if listed.class.archived => self.say("class-archived"),
                ListedClass { teaches: true, .. } => self.say("classes-taught"),
                _ => self.with("classes-to-do", [("count", listed.to_do.into())]),
            };
            dotted([self.label(&listed.class.name), role])
        };
        let page = Paged::of(classes, LISTED_WORK, part);
        let title = dotted([self.say("classes-title"), self.page_number(&page)]);
        paragraphs([title, lines(page.items.iter().map(line))])
    }

    fn class_invitation(self, invitation: &Invitation) -> String {
        let class = ("class", self.label(&invitation.class).into());
        let question = match (invitation.kind, &invitation.pupil) {
            (CodeKind::Teacher, _) => return self.with("class-teach-question", [class]),
            (_, Some(name)) => {
                self.with("class-join-as", [class, ("name", self.label(name).into())])
            }
            (_, None) => self.with("class-join-question", [class]),
        };
        let teachers = self.list(invitation.teachers.iter().map(|name| self.name(name)));
        let teachers = (!teachers.is_empty())
            .then(|| self.with("class-teachers", [("names", teachers.into())]));
        paragraphs([lines([question, teachers.unwrap_or_default()]), self.say("class-notice")])
    }

    fn class_name(self, class: &Heading) -> (&'static str, fluent_bundle::FluentValue<'static>) {
        ("class", self.label(&class.name).into())
    }

    fn class_title(self, class: &Heading) -> String {
        let archived = if class.archived { self.say("class-archived") } else { String::new() };
        dotted([format!("🏫 {}", self.label(&class.name)), archived])
    }

    fn work_name(self, class: &Heading, work: &WorkView) -> String {
        let title = self.work_title(class, work);
        if work.title.is_empty() { title } else { self.label(&title) }
    }

    /// Its title and class, then its terms.
    fn work_heading(self, class: &Heading, work: &WorkView) -> String {
        let clock = work.clock.map(|clock| ("seconds", clock.seconds().into()));
        let terms = dotted([
            self.with("hands", [("hands", work.hands.into())]),
            clock.map_or_else(
                || self.say("challenge-untimed"),
                |clock| self.with("challenge-clock", [clock]),
            ),
        ]);
        let zone = work.due.map(|_| escape(&format!(" ({})", class.zone)));
        lines([
            dotted([format!("📝 {}", self.work_name(class, work)), self.label(&class.name)]),
            terms,
            self.due_date(class, work) + &zone.unwrap_or_default(),
        ])
    }

    fn due_date(self, class: &Heading, work: &WorkView) -> String {
        let key = if work.is_overdue { "work-was-due" } else { "work-due" };
        let due = |due| self.with(key, [("due", self.due(due, &class.zone).into())]);
        work.due.map(due).unwrap_or_default()
    }

    fn status(self, status: Status) -> String {
        self.say(match status {
            Status::Missing => "status-missing",
            Status::Open => "status-to-do",
            Status::Started => "status-started",
            Status::Late => "status-late",
            Status::Done => "status-done",
            Status::Erased => "status-erased",
            Status::Absent => "status-absent",
        })
    }

    /// `late · 7/10`.
    fn mark(self, cell: Cell, work: &WorkView) -> String {
        dotted([
            self.status(cell.status),
            if cell.has_score() {
                format!("{}/{}", cell.solved, work.hands)
            } else {
                String::new()
            },
            if cell.reopened { self.say("status-reopened") } else { String::new() },
        ])
    }

    /// A line for each hand that was played.
    fn answered(self, hands: &[HandResult], with_solutions: bool) -> String {
        let line = |result: &HandResult| match &result.answer {
            Some(sum) => dotted([
                format!("{} {}", if result.hints > 0 { '🟨' } else { '🟩' }, code(sum)),
                self.with("work-seconds", [("time", tenths(result.time).into())]),
            ]),
            None => {
                let way = solve(result.hand)
                    .first()
                    .filter(|_| with_solutions && !result.is_held)
                    .map(|way| self.with("one-way", [("sum", code(way.program()).into())]));
                dotted([format!("🟥 {}", cards(result.hand)), way.unwrap_or_default()])
            }
        };
        lines(hands.iter().map(line))
    }

    fn page_number<T>(self, list: &Paged<T>) -> String {
        let numbers = [("page", (list.page + 1).into()), ("pages", list.pages.into())];
        if list.pages > 1 { self.with("class-page", numbers) } else { String::new() }
    }
}

fn cards(hand: Hand) -> String {
    code(hand.ranks().map(|rank| rank.to_string()).join(" "))
}

fn icon(status: Status) -> &'static str {
    match status {
        Status::Missing | Status::Open => "⬜",
        Status::Started => "✏️",
        Status::Late => "🕓",
        Status::Done => "✅",
        Status::Erased => "🗑",
        Status::Absent => "➖",
    }
}
