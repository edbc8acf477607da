//! Classes, for their teachers and for their pupils.

use super::play::review_of;
use super::room::qr;
use super::{Links, ms, number};
use crate::host::features::classes::{self, Cell, ClassPage, Heading, Named, News, Status, Total};
use crate::host::{Argument, Notice};
use crate::ids::{Code, CodeKind};
use crate::puzzle::Technique;
use crate::text::{LinkTo, Words};
use crate::web::protocol::{
    ClassBoardRow, ClassCode, ClassHeading, ClassInvitation, Counts, Desk, Gradebook, ListedClass,
    Mark, OwnWork, Pupil, PupilAnswers, PupilProgress, Pupils, RosterRow, Tally, TaughtClass,
    Teacher, ToPage, Work, WorkReport,
};

/// `None` for a file, which is no frame, and for what only a chat asks for.
pub fn page(words: Words, links: &Links, page: &ClassPage) -> Option<ToPage> {
    Some(match page {
        ClassPage::List(all) => ToPage::Classes { classes: all.iter().map(listed).collect() },
        ClassPage::Invitation(it) => ToPage::ClassInvitation(Box::new(ClassInvitation {
            as_teacher: it.kind == CodeKind::Teacher,
            class_name: it.class.to_string(),
            teachers: it.teachers.iter().map(ToString::to_string).collect(),
            pupil: it.pupil.as_deref().map(Into::into),
        })),
        ClassPage::Desk(it) => ToPage::Desk(Box::new(Desk {
            class: heading(&it.class),
            name: it.name.to_string(),
            room: it.room.map(|room| room.to_string()),
            work: it
                .work
                .iter()
                .map(|(one, cell)| (work(words, &it.class, one), mark(*cell)))
                .collect(),
            board: it.board.as_deref().map(board),
        })),
        ClassPage::Review(it) => ToPage::OwnWork(Box::new(own_work(words, it))),
        ClassPage::News(what, class, work) => news(words, *what, class, work),
        ClassPage::Class(it) => ToPage::Class(Box::new(taught(words, links, it))),
        ClassPage::Key(class, key) | ClassPage::TeacherInvitation(class, key) => {
            ToPage::ClassKey { class: heading(class), key: code(links, key) }
        }
        ClassPage::Roster(it) => ToPage::Pupils(Box::new(roster(links, it))),
        ClassPage::Work(it) => ToPage::Work(Box::new(report(words, it))),
        ClassPage::Answers(it) => ToPage::Answers(Box::new(PupilAnswers {
            class: heading(&it.class),
            work: work(words, &it.class, &it.work),
            pupil: pupil(&it.pupil),
            mark: mark(it.cell),
            hands: review_of(&it.hands, false),
        })),
        ClassPage::Progress(it) => ToPage::PupilProgress(Box::new(progress(words, it))),
        ClassPage::Gradebook(it) => ToPage::Gradebook(Box::new(gradebook(words, it))),
        ClassPage::GradebookFile(_)
        | ClassPage::Question(_)
        | ClassPage::Draft(..)
        | ClassPage::Part(..) => return None,
    })
}

fn own_work(words: Words, own: &classes::Review) -> OwnWork {
    OwnWork {
        class: heading(&own.class),
        work: work(words, &own.class, &own.work),
        mark: mark(own.cell),
        hands: review_of(&own.hands, own.shows_solutions),
        held: !own.shows_solutions,
        board: own.board.as_deref().map(board),
    }
}

fn news(words: Words, news: News, class: &Heading, work: &classes::WorkView) -> ToPage {
    let notice = match news {
        News::Set => Notice::new("table-work-set"),
        News::Reminder => Notice::new("table-work-reminder"),
        News::Reopened => Notice::new("table-work-reopened"),
    };
    let notice = notice
        .with("class", Argument::Quote(class.name.to_string()))
        .with("title", Argument::Quote(words.work_title(class, work)));
    ToPage::ClassNews { class: class.id.to_string(), text: words.notice_at_table(&notice) }
}

fn listed(one: &classes::ListedClass) -> ListedClass {
    ListedClass { class: heading(&one.class), teaches: one.teaches, to_do: number(one.to_do) }
}

fn taught(words: Words, links: &Links, view: &classes::ClassView) -> TaughtClass {
    let entrance = code(links, &view.code);
    let teacher = |one: &classes::TeacherView| Teacher {
        id: one.id.0,
        name: one.name.to_string(),
        is_owner: one.is_owner,
        is_self: one.is_self,
    };
    TaughtClass {
        class: heading(&view.class),
        qr: qr(&entrance.link),
        entrance,
        board: view.board,
        locked: view.locked,
        codes_are_out: view.codes_are_out,
        room: view.room.map(|room| room.to_string()),
        is_owner: view.is_owner,
        teachers: view.teachers.iter().map(teacher).collect(),
        pupils: number(view.pupils),
        work: view
            .work
            .iter()
            .map(|(one, all)| (work(words, &view.class, one), counts(*all)))
            .collect(),
    }
}

fn roster(links: &Links, roster: &classes::Roster) -> Pupils {
    let row = |row: &classes::RosterRow| RosterRow {
        pupil: pupil(&row.pupil),
        code: row.code.to_string(),
        has_joined: row.has_joined,
        on_telegram: row.on_telegram,
    };
    Pupils {
        class: heading(&roster.class),
        address: links.table.to_string(),
        pupils: roster.pupils.iter().map(row).collect(),
        pasted: roster.pasted.map(|(added, known)| (number(added), number(known))),
    }
}

fn report(words: Words, report: &classes::WorkReport) -> WorkReport {
    let pupils = report.pupils.iter().map(|(one, cell, time)| (pupil(one), mark(*cell), ms(*time)));
    WorkReport {
        class: heading(&report.class),
        work: work(words, &report.class, &report.work),
        counts: counts(report.counts),
        pupils: pupils.collect(),
        hands: report.hands.iter().map(|(hand, all)| (hand.values(), tally(*all))).collect(),
        techniques: techniques(words, &report.techniques),
        reminded: report.reminded,
    }
}

fn progress(words: Words, progress: &classes::Progress) -> PupilProgress {
    let classes::Progress { class, work: term, .. } = progress;
    let term =
        term.iter().map(|(one, cell, all)| (work(words, class, one), mark(*cell), tally(*all)));
    PupilProgress {
        class: heading(class),
        pupil: pupil(&progress.pupil),
        total: Total::of(progress.work.iter().map(|(work, cell, _)| (work, cell))),
        work: term.collect(),
        techniques: techniques(words, &progress.techniques),
    }
}

fn gradebook(words: Words, book: &classes::Gradebook) -> Gradebook {
    let letters = |cell: &Cell| {
        let status = match cell.status {
            Status::Missing => 'm',
            Status::Open => 'o',
            Status::Started => 's',
            Status::Late => 'l',
            Status::Done => 'd',
            Status::Erased => 'e',
            Status::Absent => 'a',
        };
        [status, char::from_u32(u32::from('0') + cell.solved).unwrap_or('0')]
    };
    let row = |(one, cells): &(Named, Vec<Cell>)| {
        (
            pupil(one),
            cells.iter().flat_map(letters).collect(),
            Total::of(book.work.iter().zip(cells)),
        )
    };
    Gradebook {
        class: heading(&book.class),
        work: book.work.iter().map(|one| work(words, &book.class, one)).collect(),
        pupils: book.pupils.iter().map(row).collect(),
    }
}

fn heading(class: &Heading) -> ClassHeading {
    ClassHeading {
        id: class.id.to_string(),
        name: class.name.to_string(),
        zone: class.zone.to_string(),
        archived: class.archived,
    }
}

fn code(links: &Links, code: &Code) -> ClassCode {
    ClassCode {
        code: code.to_string(),
        link: format!("{}?class={code}", links.table),
        telegram_link: links.in_telegram(LinkTo::Class(code)),
    }
}

fn work(words: Words, class: &Heading, work: &classes::WorkView) -> Work {
    let local = |moment| class.zone.local(moment).to_string();
    Work {
        id: work.id.0,
        title: words.work_title(class, work),
        made: local(work.made),
        due: work.due.map(local),
        overdue: work.is_overdue,
        hands: work.hands,
        seconds: work.clock.map(|clock| clock.seconds()),
        holds_solutions: work.holds_solutions,
        live: work.live,
    }
}

fn mark(cell: Cell) -> Mark {
    let solved = cell.has_score().then_some(cell.solved);
    Mark { status: cell.status, solved, reopened: cell.reopened, to_do: cell.is_to_do() }
}

fn pupil(named: &Named) -> Pupil {
    Pupil { id: named.id.0, name: named.name.to_string() }
}

fn counts(
    classes::Counts { done, late, started, missing, open, erased }: classes::Counts,
) -> Counts {
    Counts { done, late, started, missing, open, erased }
}

fn tally(classes::Tally { played, solved, time }: classes::Tally) -> Tally {
    Tally { played, solved, mean_ms: time.checked_div(solved).map(ms) }
}

fn techniques(words: Words, all: &[(Technique, classes::Tally)]) -> Vec<(String, Tally)> {
    all.iter().map(|(technique, all)| (words.technique(*technique), tally(*all))).collect()
}

fn board(rows: &[classes::BoardRow]) -> Vec<ClassBoardRow> {
    let row = |row: &classes::BoardRow| ClassBoardRow {
        place: row.place,
        name: row.name.to_string(),
        solved: row.solved,
        is_own: row.is_own,
    };
    rows.iter().map(row).collect()
}
