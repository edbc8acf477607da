//! The buttons under a class's pages.

mod teacher;

use jiff::ToSpan;
use jiff::civil::Date;
use teloxide::types::{InlineKeyboardButton as Button, InlineKeyboardMarkup as Keyboard};

use super::keyboards::{Keyboards, Row, keyboard, labelled};
use super::settings_keyboards::in_rows;
use crate::host::Action;
use crate::host::features::classes::{
    Asking, ClassPage, ClassRequest, Desk, DraftChange, Heading, ListedClass, Named, Part,
    PupilRequest, Question, Review, TeacherRequest as Teach,
};
use crate::ids::{ClassId, CodeKind, PupilId, WorkId};
use crate::text::{LISTED_PUPILS, LISTED_WORK, Paged, fit_name};

/// For a due date: from today to the same day of next week.
const DAYS_OFFERED: usize = 8;

impl Keyboards<'_> {
    pub(super) fn class_page(&self, page: &ClassPage, part: Option<Part>) -> Option<Keyboard> {
        let back_to = |class| vec![self.to("button-back", ClassRequest::Open(class))];
        keyboard(match page {
            ClassPage::Part(part, page) => return self.class_page(page, Some(*part)),
            ClassPage::List(classes) => self.classes(classes, part),
            ClassPage::Invitation(invitation) => {
                let teaches = invitation.kind == CodeKind::Teacher;
                let key = if teaches { "button-teach" } else { "button-join-class" };
                let join = ClassRequest::Join { code: invitation.code.clone(), name: None };
                vec![vec![self.to(key, join)]]
            }
            ClassPage::Question(asking) => self.question(asking),

            ClassPage::Desk(desk) => self.desk(desk, part),
            ClassPage::Review(review) => vec![vec![self.own_work(review)]],
            ClassPage::News(_, class, work) => {
                vec![vec![self.to("button-play-work", play(class.id, work.id))]]
            }

            ClassPage::Class(view) => self.class(view, part),
            ClassPage::Key(class, _) | ClassPage::TeacherInvitation(class, _) => {
                vec![back_to(class.id)]
            }
            ClassPage::Roster(roster) => {
                let id = roster.class.id;
                let page =
                    Paged::of(roster.pupils.iter().map(|row| &row.pupil), LISTED_PUPILS, part);
                let mut rows = pupils(id, page.items.iter().copied(), Teach::Progress);
                rows.extend([turns(&page, ClassRequest::Teach(id, Teach::Roster)), back_to(id)]);
                rows
            }
            ClassPage::Draft(class, work, preview) => {
                let change =
                    |change| ClassRequest::Teach(class.id, Teach::ChangeDraft(work.id, change));
                let key = if work.holds_solutions {
                    "button-show-solutions"
                } else {
                    "button-hold-solutions"
                };
                let hold = self.to(key, change(DraftChange::HoldSolutions(!work.holds_solutions)));
                let mut rows =
                    self.swaps(preview, |at| Action::Classes(change(DraftChange::Swap(at))));
                let due =
                    self.to("button-due", ClassRequest::Ask(Question::Due(class.id, work.id)));
                rows.extend([vec![due], vec![hold.filter(|_| work.due.is_some())]]);
                rows.push(vec![
                    self.to("button-start-again", ClassRequest::Ask(Question::Work(class.id))),
                    self.to(
                        "button-set-draft",
                        ClassRequest::Teach(class.id, Teach::SetDraft(work.id)),
                    ),
                ]);
                rows
            }
            ClassPage::Work(report) => self.work(report, part),
            ClassPage::Answers(answers) => {
                let (class, work) = (&answers.class, answers.work.id);
                let reopen =
                    self.change(class, "button-reopen", Teach::Reopen(work, answers.pupil.id));
                let back = self.to("button-back", ClassRequest::Teach(class.id, Teach::Work(work)));
                vec![vec![reopen.filter(|_| !answers.cell.reopened), back]]
            }
            ClassPage::Progress(progress) => self.progress(progress, part),
            ClassPage::Gradebook(_) | ClassPage::GradebookFile(_) => Vec::new(),
        })
    }

    pub(super) fn own_work(&self, review: &Review) -> Option<Button> {
        self.to("button-own-work", ClassRequest::Open(review.class.id))
    }

    pub(super) fn resume_work(&self, class: ClassId, work: WorkId) -> Option<Button> {
        self.to("button-resume", play(class, work))
    }

    fn question(&self, Asking { question, today, .. }: &Asking) -> Vec<Row> {
        let teach = |class, request| Action::Classes(ClassRequest::Teach(class, request));
        let mut back = question.class().map_or(ClassRequest::List, ClassRequest::Open);
        let mut rows = match *question {
            Question::Zone(class) => {
                self.cities(|zone| Some(teach(class, Teach::SetZone(zone.into()))))
            }
            Question::Due(class, work) => {
                back = ClassRequest::Teach(class, Teach::Work(work));
                // Each carries its date, so a tap on a later day means what it says.
                let day = |day: Date| {
                    let weekday = day.weekday().to_monday_one_offset().into();
                    let label = [("weekday", weekday), ("time", day.to_string().into())];
                    let request = Teach::SetDue(work, day.to_string());
                    labelled(self.words.with("weekday-and-time", label), teach(class, request))
                };
                in_rows(today.series(1.day()).take(DAYS_OFFERED).map(day).collect(), 2)
            }
            _ => Vec::new(),
        };
        rows.push(vec![self.to("button-cancel", back)]);
        rows
    }

    fn classes(&self, classes: &[ListedClass], part: Option<Part>) -> Vec<Row> {
        let page = Paged::of(classes, LISTED_WORK, part);
        let open =
            |one: &&ListedClass| vec![named(&one.class.name, ClassRequest::Open(one.class.id))];
        let at_table = self.links.classes_at_table().and_then(|url| self.app("button-table", url));
        let new =
            vec![self.to("button-new-class", ClassRequest::Ask(Question::NewClass)), at_table];
        page.items.iter().map(open).chain([turns(&page, ClassRequest::List), new]).collect()
    }

    fn desk(&self, desk: &Desk, part: Option<Part>) -> Vec<Row> {
        if part == Some(Part::Confirm) {
            let leave = ClassRequest::Learn(desk.class.id, PupilRequest::Leave);
            return self.confirm(ClassRequest::Open(desk.class.id), "button-leave-yes", leave);
        }
        let (Desk { class, room, .. }, page) =
            (desk, Paged::of(desk.to_do_first(), LISTED_WORK, part));
        let each = page.items.iter().map(|(work, cell)| {
            let icon = if cell.is_to_do() && !class.archived { "▶️" } else { "📄" };
            let title = format!("{icon} {}", self.words.work_title(class, work));
            vec![named(&title, play(class.id, work.id))]
        });
        let room = room.and_then(|room| self.app("button-join", self.links.room_at_table(room)?));
        let last = vec![
            self.to("button-leave-class", in_part(Part::Confirm, ClassRequest::Open(class.id))),
            self.to("button-classes", ClassRequest::List),
        ];
        each.chain([turns(&page, ClassRequest::Open(class.id)), vec![room], last]).collect()
    }

    fn confirm(&self, back: ClassRequest, key: &str, request: ClassRequest) -> Vec<Row> {
        vec![vec![self.to("button-cancel", back), self.to(key, request)]]
    }

    /// None in an archived class.
    fn change(&self, class: &Heading, key: &str, request: Teach) -> Option<Button> {
        self.to(key, ClassRequest::Teach(class.id, request)).filter(|_| !class.archived)
    }

    fn to(&self, key: &str, request: ClassRequest) -> Option<Button> {
        self.button(key, Action::Classes(request))
    }
}

fn play(class: ClassId, work: WorkId) -> ClassRequest {
    ClassRequest::Learn(class, PupilRequest::Play(work))
}

fn in_part(part: Part, request: ClassRequest) -> ClassRequest {
    ClassRequest::Part(part, request.into())
}

fn named(name: &str, request: ClassRequest) -> Option<Button> {
    let label = Some(fit_name(name)).filter(|label| !label.is_empty());
    labelled(label.unwrap_or_else(|| "?".into()), Action::Classes(request))
}

fn pupils<'a>(
    class: ClassId,
    pupils: impl Iterator<Item = &'a Named>,
    request: impl Fn(PupilId) -> Teach,
) -> Vec<Row> {
    let button = |pupil: &Named| named(&pupil.name, ClassRequest::Teach(class, request(pupil.id)));
    pupils.map(button).collect::<Row>().chunks(2).map(<[_]>::to_vec).collect()
}

/// To the page before and the page after.
fn turns<T>(list: &Paged<T>, request: ClassRequest) -> Row {
    let next = Some(list.page + 1).filter(|next| *next < list.pages);
    let turn = |(label, page): (&str, Option<usize>)| {
        labelled(label.into(), Action::Classes(in_part(Part::Page(page?), request.clone())))
    };
    [("‹", list.page.checked_sub(1)), ("›", next)].map(turn).into()
}
