//! Classes in the chat. A long list comes a page at a time.

mod pupil;
pub mod reading;
mod teacher;

use std::fmt;
use std::sync::Arc;

use jiff::civil::Date;
use serde::Serialize;

use super::pupil_records::StageMark;
use super::requests::{PagePart, Question};
use super::views::{Cell, ClassKey, Heading, Invitation, ListedClass, Status, WorkView};
use crate::game::{HandResult, HandResults};
use crate::host::{Review, View};
use crate::ids::WorkId;
use crate::puzzle::{Puzzle, solve};
use crate::text::{
    Button, ButtonTarget, Chat, ChatMessage, Keys, Notice, code, dotted, escape, fit_name, in_rows,
    labelled, lines, paragraphs, tenths,
};

/// On one page: classes or pieces of work, and pupils.
pub const LISTED_WORK: usize = 8;
pub const LISTED_PUPILS: usize = 20;

const WRONG_SHOWN: usize = 10;
/// For a due date: from today to the same day of next week.
const DAYS_OFFERED: usize = 8;
/// In the order of [`Status`].
pub const STATUSES: [&str; 9] = [
    "status-missing",
    "status-to-do",
    "status-started",
    "status-late",
    "status-done",
    "status-team",
    "status-erased",
    "status-absent",
    "status-not-set",
];

/// Words one part of a page.
#[derive(Clone, Copy)]
pub struct Say<'a> {
    pub chat: Chat<'a>,
    pub part: PagePart,
}

impl<'a> std::ops::Deref for Say<'a> {
    type Target = Chat<'a>;

    fn deref(&self) -> &Chat<'a> {
        &self.chat
    }
}

/// One page of a list. A page past the end is the last.
pub struct Paged<T> {
    pub items: Vec<T>,
    pub page: usize,
    pub pages: usize,
}

impl<T> Paged<T> {
    pub fn of(all: impl IntoIterator<Item = T>, size: usize, part: PagePart) -> Self {
        let mut items: Vec<T> = all.into_iter().collect();
        let pages = items.len().div_ceil(size).max(1);
        let page = if let PagePart::Page(page) = part { page.min(pages - 1) } else { 0 };
        items.drain(..page * size);
        items.truncate(size);
        Self { items, page, pages }
    }
}

impl Say<'_> {
    pub fn view<V: Serialize + Send + Sync + 'static>(
        view: V,
        part: PagePart,
        word: fn(Say, &V) -> ChatMessage,
    ) -> View {
        let for_page = Arc::new(view);
        let view = Arc::clone(&for_page);
        View::in_chat(move |chat| word(Say { chat, part }, &view)).and_on_page(for_page)
    }

    /// `data` is what [`read_button`](reading::read_button) reads.
    fn to(self, key: &str, data: impl fmt::Display) -> Option<Button> {
        self.button(key, format!("class:{data}"))
    }

    /// There is none in an archived class.
    fn change(self, class: &Heading, key: &str, data: String) -> Option<Button> {
        self.to(key, data).filter(|_| !class.archived)
    }

    fn confirm(self, html: String, back: String, key: &str, data: String) -> ChatMessage {
        ChatMessage::new(html, [vec![self.to("button-cancel", back), self.to(key, data)]])
    }

    /// A refusal of the last answer is said in place of the question.
    pub fn question(
        self,
        question: &Question,
        today: Date,
        refusal: Option<&Notice>,
    ) -> ChatMessage {
        let mut back = question.class().map_or(":list".into(), |class| format!(":open:{class}"));
        let (key, mut rows) = match *question {
            Question::OwnName(_) => ("ask-own-name", Vec::new()),
            Question::NewClass | Question::Name(_) => ("ask-class-name", Vec::new()),
            Question::Zone(class) => ("ask-class-zone", self.cities(&format!("class::in:{class}"))),
            Question::Work(_) => ("ask-work", Vec::new()),
            Question::PupilName(..) => ("ask-pupil-name", Vec::new()),
            Question::Due(class, WorkId(work)) => {
                back = format!(":work:{class}:{work}");
                // Each carries its date, so a tap on a later day means what it says.
                let day = |day: Date| {
                    let label = [
                        ("weekday", day.weekday().to_monday_one_offset().into()),
                        ("time", day.to_string().into()),
                    ];
                    labelled(
                        self.with("weekday-and-time", label),
                        format!("class::by:{class}:{work}:{day}"),
                    )
                };
                (
                    "ask-work-due",
                    in_rows(today.series(jiff::Span::new().days(1)).take(DAYS_OFFERED).map(day), 2),
                )
            }
        };
        rows.push(vec![self.to("button-cancel", back)]);
        ChatMessage::new(refusal.map_or_else(|| self.say(key), |notice| self.notice(notice)), rows)
    }

    pub fn key(self, ClassKey { class, key }: &ClassKey) -> ChatMessage {
        let link = ("link", self.address(self.links.start(format!("k_{key}"))).into());
        ChatMessage::new(
            self.with("class-teacher-link", [self.class_name(class), link]),
            [vec![self.to("button-back", format!(":open:{}", class.id))]],
        )
    }

    pub fn classes(self, classes: &[ListedClass]) -> ChatMessage {
        let line = |listed: &&ListedClass| {
            let role = match listed {
                _ if listed.class.archived => self.say("class-archived"),
                ListedClass { teaches: true, .. } => self.say("classes-taught"),
                _ => self.with("classes-to-do", [("count", listed.to_do.into())]),
            };
            dotted([self.label(&listed.class.name), role])
        };
        let page = Paged::of(classes, LISTED_WORK, self.part);
        let title = dotted([self.say("classes-title"), self.page_number(&page)]);
        let html = if classes.is_empty() {
            self.say("classes-none")
        } else {
            paragraphs([title, lines(page.items.iter().map(line))])
        };
        let open = page
            .items
            .iter()
            .map(|one| vec![named_button(&one.class.name, format!(":open:{}", one.class.id))]);
        // Only a Mini App knows who is who in the chat.
        let at_table = self
            .table("button-table", "classes")
            .filter(|button| matches!(button.target, ButtonTarget::MiniApp(_)));
        ChatMessage::new(
            html,
            open.chain([turns(&page, "list"), vec![self.to("button-new-class", ":new"), at_table]]),
        )
    }

    pub fn class_invitation(self, invitation: &Invitation) -> ChatMessage {
        let class = ("class", self.label(&invitation.class_name).into());
        let join = |key| [vec![self.to(key, format!(":join:{}", invitation.code))]];
        let question = match &invitation.pupil {
            _ if invitation.as_teacher => {
                return ChatMessage::new(
                    self.with("class-teach-question", [class]),
                    join("button-teach"),
                );
            }
            Some(name) => self.with("class-join-as", [class, ("name", self.label(name).into())]),
            None => self.with("class-join-question", [class]),
        };
        let teachers = self.list(invitation.teachers.iter().map(|name| self.name(name)));
        let teachers = (!teachers.is_empty())
            .then(|| self.with("class-teachers", [("names", teachers.into())]));
        ChatMessage::new(
            paragraphs([lines([question, teachers.unwrap_or_default()]), self.say("class-notice")]),
            join("button-join-class"),
        )
    }

    fn class_name(self, class: &Heading) -> (&'static str, fluent_bundle::FluentValue<'static>) {
        ("class", self.label(&class.name).into())
    }

    fn class_title(self, class: &Heading) -> String {
        let archived = self.say_if(class.archived, "class-archived");
        dotted([format!("🏫 {}", self.label(&class.name)), archived])
    }

    fn work_name(self, work: &WorkView) -> String {
        if work.is_titled { self.label(&work.title) } else { work.title.clone() }
    }

    /// Its title and class, then its terms.
    fn work_heading(self, class: &Heading, work: &WorkView) -> String {
        let clock = work.seconds.map(|clock| ("seconds", clock.seconds().into()));
        let terms = dotted([
            self.say_if(work.next_stage, "next-stage"),
            self.say_if(work.every_way, "every-way"),
            self.with("hands", [("hands", work.hands.into())]),
            clock.map_or_else(
                || self.say("challenge-untimed"),
                |clock| self.with("challenge-clock", [clock]),
            ),
        ]);
        let zone = work.due.map(|_| escape(&format!(" ({})", class.zone)));
        lines([
            dotted([format!("📝 {}", self.work_name(work)), self.label(&class.name)]),
            terms,
            self.due_date(work) + &zone.unwrap_or_default(),
        ])
    }

    fn due_date(self, work: &WorkView) -> String {
        if let Some(start) = work.starts.filter(|_| !work.has_started) {
            return self.with("work-starts", [("time", self.due(start).into())]);
        }
        let key = if work.overdue { "work-was-due" } else { "work-due" };
        let due = |due| self.with(key, [("due", self.due(due).into())]);
        work.due.map(due).unwrap_or_default()
    }

    fn status(self, status: Status) -> String {
        self.say(STATUSES[status as usize])
    }

    /// `late · 7/10 · 💡2 ✗1`.
    fn mark(self, cell: Cell, work: &WorkView) -> String {
        dotted([
            self.status(cell.status),
            cell.solved.map(|solved| format!("{solved}/{}", work.out_of)).unwrap_or_default(),
            [("💡", cell.hinted), ("✗", cell.wrong)]
                .into_iter()
                .filter(|(_, count)| *count > 0)
                .map(|(sign, count)| format!("{sign}{count}"))
                .collect::<Vec<_>>()
                .join(" "),
            self.say_if(cell.reopened, "status-reopened"),
        ])
    }

    /// `4. Times ★★☆`.
    fn stage(self, mark: Option<StageMark>) -> String {
        let Some(StageMark { stage, stars }) = mark else { return String::new() };
        let stars = stars.map(|stars| format!(" {stars}")).unwrap_or_default();
        format!("{}. {}{stars}", stage.number(), self.about("stage", stage))
    }

    /// A line for each hand that was played.
    fn answered(self, Review(HandResults(hands)): &Review) -> String {
        let line = |result: &HandResult| match &result.answer {
            Some(sum) => dotted([
                format!("{} {}", if result.hints > 0 { '🟨' } else { '🟩' }, code(sum)),
                result
                    .ways
                    .map(|(found, all)| {
                        self.with("ways-found", [("found", found.into()), ("all", all.into())])
                    })
                    .unwrap_or_default(),
                self.with("work-seconds", [("time", tenths(result.time).into())]),
            ]),
            None => {
                let way = solve(result.hand)
                    .first()
                    .filter(|_| !result.is_held)
                    .map(|way| self.with("one-way", [("sum", code(way.program()).into())]));
                dotted([format!("🟥 {}", cards(result.hand)), way.unwrap_or_default()])
            }
        };
        // A message has room for the last wrong answer to only so many hands.
        let wrong = hands.iter().filter_map(|hand| hand.wrong.last()).take(WRONG_SHOWN);
        lines(hands.iter().map(line).chain(wrong.map(|sum| format!("✗ {}", code(sum)))))
    }

    fn page_number<T>(self, list: &Paged<T>) -> String {
        let numbers = [("page", (list.page + 1).into()), ("pages", list.pages.into())];
        if list.pages > 1 { self.with("class-page", numbers) } else { String::new() }
    }
}

fn named_button(name: &str, data: String) -> Option<Button> {
    let label = Some(fit_name(name)).filter(|label| !label.is_empty());
    labelled(label.unwrap_or_else(|| "?".into()), format!("class:{data}"))
}

/// To the page before and the page after.
fn turns<T>(list: &Paged<T>, request: &str) -> Keys {
    let next = Some(list.page + 1).filter(|next| *next < list.pages);
    [("‹", list.page.checked_sub(1)), ("›", next)]
        .map(|(label, page)| labelled(label.into(), format!("class:{}:{request}", page?)))
        .into()
}

fn cards(hand: Puzzle) -> String {
    code(hand.lettered())
}

fn icon(status: Status) -> &'static str {
    match status {
        Status::Missing | Status::Open => "⬜",
        Status::Started => "✏️",
        Status::Late => "🕓",
        Status::Done => "✅",
        Status::Team => "👥",
        Status::Erased => "🗑",
        Status::Absent | Status::NotSet => "➖",
    }
}
