//! Reading the pages. Most go through a whole roster, one pupil at a time.

use std::cmp::Reverse;

use super::access::{Role, role_in};
use super::chat::Say;
use super::marks::{answered, cell, hardest_techniques, scored};
use super::pupil_records::{Pupil, folded};
use super::records::{Class, Teacher, Work};
use super::requests::{ClassVerb, PagePart, Question};
use super::views::{
    Answers, Cells, ClassBoardRow, ClassList, ClassView, Counts, Desk, Gradebook, Heading,
    ListedClass, Named, OwnWork, Roster, RosterRow, Status, Tally, TeacherView, Total, WorkReport,
    WorkView, count_letter,
};
use super::{
    NO_SUCH_CLASS, NO_SUCH_CODE, NO_SUCH_WORK, gradebook, joining, pasting, progress, queue, roster,
};
use crate::features::rooms::RoomRecord;
use crate::features::sets::Set;
use crate::game::{HandResults, SetId};
use crate::host::{Look, Review, Served, Unserved, View, refuse};
use crate::ids::{ClassId, PupilId, RoomCode, WorkId};
use crate::pasted::roster::Columns;
use crate::store::{PlayerRecord, Result, Txn};
use crate::text::FileKind;
use crate::time::Millis;

/// What answers a request. Who may see it is asked as it is read.
#[derive(Clone)]
pub enum Page {
    Nothing,
    /// A part of the command is done, and this is the rest.
    GoesOn(ClassVerb),
    Ready(View),
    /// A chat asks this next.
    Asks(Question),
    Paste(String, Option<Columns>),
    List,
    Code(String),
    Home,
    HomeInNewZone,
    Review(WorkId),
    /// With the counts of a paste.
    Roster(Option<(usize, usize)>),
    /// Its report, or the draft that has this number.
    Work(WorkId),
    Answers(WorkId, PupilId),
    Progress(PupilId),
    Gradebook,
    File(FileKind),
}

pub fn read(look: &Look, id: ClassId, page: &Page, part: PagePart) -> Served<View> {
    let role = match page {
        Page::Ready(view) => return Ok(view.clone()),
        Page::List => {
            return Ok(Say::view(list(look)?, part, |say, list| say.classes(&list.classes)));
        }
        Page::Code(code) => return joining::look(look, code.parse().or(Err(NO_SUCH_CODE))?),
        _ => role_in(look.txn, id, look.reader())?.ok_or(NO_SUCH_CLASS)?,
    };
    if look.txn.has_chores(queue(id))? {
        return Err(Unserved::NotYet);
    }
    let class = match (role, page) {
        (Role::Pupil(class, pupil), Page::Home) => {
            return Ok(Say::view(desk(look, &class, &pupil)?, part, |say, desk| say.desk(desk)));
        }
        (Role::Pupil(class, pupil), &Page::Review(id)) => {
            let is_theirs = |work: &&Work| cell(&pupil, work, look.now).status != Status::NotSet;
            let work = class.work(id).filter(is_theirs).ok_or(NO_SUCH_WORK)?;
            let board = board(look.txn, &class, std::slice::from_ref(work), pupil.id)?;
            return Ok(Say::view(
                OwnWork { board, ..own_work(look, &class, &pupil, work)? },
                part,
                |say, own| say.review(own),
            ));
        }
        (Role::Pupil(..), _) => return refuse("class-teachers-only"),
        (Role::Teacher(class), _) => class,
    };
    Ok(match *page {
        Page::Review(_) => return refuse("class-pupils-only"),
        Page::Roster(pasted) => {
            Say::view(pupils(look.txn, &class, pasted)?, part, |say, roster| say.roster(roster))
        }
        Page::Work(id) => match class.draft.as_ref().filter(|draft| draft.id == id) {
            Some(draft) => {
                let set = look.txn.get::<Set>(SetId::Work(class.id, id))?.ok_or(NO_SUCH_WORK)?;
                let (work, class, hands) = (
                    WorkView::of(look, &class, draft),
                    Heading::from(&class),
                    Vec::from_iter(set.hands()),
                );
                View::in_chat(move |chat| Say { chat, part }.draft(&class, &work, &hands))
            }
            None => Say::view(
                report(look, &class, class.work(id).ok_or(NO_SUCH_WORK)?)?,
                part,
                |say, report| say.work(report),
            ),
        },
        Page::Answers(id, pupil) => {
            let (pupil, work) =
                (roster::find(look.txn, &class, pupil)?, class.work(id).ok_or(NO_SUCH_WORK)?);
            let (mark, hands) = answered(look.txn, &pupil, work, look.now)?;
            let (work, hands) = (WorkView::of(look, &class, work), without_solutions(hands));
            Say::view(
                Answers { class: (&class).into(), work, pupil: (&pupil).into(), mark, hands },
                part,
                |say, all| say.answers(all),
            )
        }
        Page::Progress(pupil) => Say::view(
            progress::of(look, &class, &roster::find(look.txn, &class, pupil)?)?,
            part,
            |say, term| say.progress(term),
        ),
        Page::Paste(ref text, ref columns) => {
            View::on_page(pasting::read(look.txn, &class, text, columns.as_ref())?)
        }
        Page::Gradebook => View::on_page(book(look, &class)?),
        Page::File(kind) => gradebook::file(look, &book(look, &class)?, kind)?,
        _ => {
            let time_there =
                matches!(page, Page::HomeInNewZone).then(|| class.zone.local(look.now));
            Say::view(ClassView { time_there, ..class_view(look, &class)? }, part, |say, class| {
                say.class(class)
            })
        }
    })
}

fn list(look: &Look) -> Result<ClassList> {
    let mut ids: Vec<_> =
        look.txn.classes_of(look.reader())?.into_iter().map(|(id, _)| id).collect();
    ids.dedup();
    let mut classes = Vec::new();
    for id in ids {
        let (class, pupil) = match role_in(look.txn, id, look.reader())? {
            Some(Role::Teacher(class)) => (class, None),
            Some(Role::Pupil(class, pupil)) => (class, Some(pupil)),
            None => continue,
        };
        let open = pupil.iter().filter(|_| !class.archived);
        let to_do = open
            .flat_map(|pupil| class.work.iter().filter(|work| cell(pupil, work, look.now).to_do))
            .count();
        let starts = class.work.iter().filter_map(|work| work.starts);
        starts.filter(|start| *start > look.now).for_each(|start| look.txn.changes_at(start));
        let (own_name, room) = (pupil.map(|pupil| pupil.name), open_room(look.txn, &class)?);
        let teaches = own_name.is_none();
        classes.push(ListedClass { class: (&class).into(), teaches, to_do, own_name, room });
    }
    classes.sort_by_cached_key(|one| (one.class.archived, folded(&one.class.name)));
    Ok(ClassList { classes })
}

fn class_view(look: &Look, class: &Class) -> Result<ClassView> {
    let mut counts = vec![Counts::default(); class.work.len()];
    let pupils = rows(look.txn, class, |pupil| {
        counts
            .iter_mut()
            .zip(&class.work)
            .for_each(|(counts, work)| counts.add(cell(pupil, work, look.now)));
        Ok(pupil.may_be)
    })?;
    let is_a_row = |id: &PupilId| pupils.iter().any(|(pupil, _)| pupil.id == *id);
    Ok(ClassView {
        class: class.into(),
        code: class.code.clone(),
        preset: class.preset,
        board: class.board,
        locked: class.locked,
        codes_are_out: class.codes_are_out,
        room: open_room(look.txn, class)?,
        is_owner: class.teacher(look.reader()).is_some_and(|own| own.is_owner),
        teachers: teachers(look, class)?,
        pupils: pupils.len(),
        to_match: pupils.iter().filter_map(|(_, may_be)| may_be.filter(is_a_row)).count(),
        work: class
            .work
            .iter()
            .map(|work| WorkView::of(look, class, work))
            .zip(counts)
            .rev()
            .collect(),
        time_there: None,
    })
}

pub(super) fn teachers(look: &Look, class: &Class) -> Result<Vec<TeacherView>> {
    let view = |&Teacher { id, player, is_owner, came_by_key }: &Teacher| {
        // A browser that the key was typed into is another device of the first owner's.
        let first =
            class.teachers.iter().find(|one| one.is_owner && came_by_key && player.is_guest());
        let person = first.map_or(player, |first| first.player);
        let name = look.txn.get::<PlayerRecord>(person)?.map(|own| own.name).unwrap_or_default();
        let (is_self, is_other_device) = (player == look.reader(), person != player);
        Ok(TeacherView { id, name, is_owner, is_self, is_other_device })
    };
    class.teachers.iter().map(view).collect()
}

fn pupils(txn: &Txn, class: &Class, pasted: Option<(usize, usize)>) -> Result<Roster> {
    let rows = rows(txn, class, |pupil| {
        let (has_joined, on_telegram) =
            (pupil.players().next().is_some(), pupil.players().any(|player| !player.is_guest()));
        Ok(RosterRow {
            pupil: pupil.into(),
            code: pupil.code.clone(),
            has_joined,
            on_telegram,
            standing: pupil.standing(),
            may_be: pupil.may_be,
            extra_time: pupil.extra_time,
        })
    })?;
    let ids = Vec::from_iter(rows.iter().map(|(pupil, _)| pupil.id));
    let row = |(_, row): (_, RosterRow)| RosterRow {
        may_be: row.may_be.filter(|id| ids.contains(id)),
        ..row
    };
    Ok(Roster {
        class: class.into(),
        pupils: rows.into_iter().map(row).collect(),
        pasted,
        undoable: pasting::undoable(txn, class)?.len(),
    })
}

fn report(look: &Look, class: &Class, work: &Work) -> Result<WorkReport> {
    let set = look.txn.get::<Set>(SetId::Work(class.id, work.id))?;
    let mut hands: Vec<_> =
        set.iter().flat_map(Set::hands).map(|hand| (hand, Tally::default())).collect();
    let mut stages = Vec::new();
    let pupils = rows(look.txn, class, |pupil| {
        let (cell, results) = answered(look.txn, pupil, work, look.now)?;
        stages.extend(pupil.stages.get(&work.id).map(|mark| (pupil.id, *mark)));
        hands.iter_mut().zip(&results.0).for_each(|((_, tally), one)| tally.add(one.into()));
        Ok((cell, Millis(if work.clock.is_some() { results.time() } else { results.thinking() })))
    })?;
    Ok(WorkReport {
        class: class.into(),
        work: WorkView::of(look, class, work),
        counts: pupils.iter().map(|(_, (cell, _))| *cell).collect(),
        pupils: pupils.into_iter().map(|(pupil, (cell, time))| (pupil, cell, time)).collect(),
        techniques: hardest_techniques(hands.iter().copied()),
        stages,
        hands: hands.into_iter().map(|(hand, tally)| (hand, tally, hand.goal.target)).collect(),
        reminded: work.reminded,
    })
}

fn book(look: &Look, class: &Class) -> Result<Gradebook> {
    let work = Vec::from_iter(class.work.iter().map(|work| WorkView::of(look, class, work)));
    let cells = |pupil: &Pupil| {
        class.work.iter().map(|work| scored(look.txn, pupil, work, look.now)).collect()
    };
    let row = |(pupil, cells): (_, Vec<_>)| {
        let total = Total::of(work.iter().zip(&cells));
        let hinted = cells.iter().map(|cell| count_letter(cell.hinted)).collect();
        (pupil, Cells(cells), total, hinted)
    };
    Ok(Gradebook {
        class: class.into(),
        pupils: rows(look.txn, class, cells)?.into_iter().map(row).collect(),
        work,
    })
}

fn desk(look: &Look, class: &Class, pupil: &Pupil) -> Result<Desk> {
    let row = |work| {
        Ok((
            WorkView::for_pupil(look, class, work, pupil),
            scored(look.txn, pupil, work, look.now)?,
        ))
    };
    let mut work = class.work.iter().rev().map(row).collect::<Result<Vec<_>>>()?;
    work.retain(|(_, cell)| cell.status != Status::NotSet);
    Ok(Desk {
        class: class.into(),
        name: pupil.name.clone(),
        room: open_room(look.txn, class)?,
        work,
        board: board(look.txn, class, &class.work, pupil.id)?,
    })
}

pub(super) fn own_work(look: &Look, class: &Class, pupil: &Pupil, work: &Work) -> Result<OwnWork> {
    let (mark, hands) = answered(look.txn, pupil, work, look.now)?;
    // One who is to have a new go would only have to copy them.
    let held = work.is_held(look.now) || mark.reopened;
    // Other work, of this class or another, may hold back the same hand.
    let hands = if held {
        without_solutions(hands)
    } else {
        Review(hands.holding_back(&look.held_hands()?))
    };
    Ok(OwnWork {
        class: class.into(),
        work: WorkView::for_pupil(look, class, work, pupil),
        mark,
        stage: pupil.stages.get(&work.id).copied(),
        hands,
        held,
        board: None,
    })
}

fn without_solutions(mut hands: HandResults) -> Review {
    hands.0.iter_mut().for_each(|hand| hand.is_held = true);
    Review(hands)
}

/// Those who have solved anything in finished goes at this work, if the class has a board.
fn board(
    txn: &Txn,
    class: &Class,
    work: &[Work],
    own: PupilId,
) -> Result<Option<Vec<ClassBoardRow>>> {
    if !class.board {
        return Ok(None);
    }
    let total = |pupil: &Pupil| {
        Ok(work.iter().filter_map(|work| pupil.mark(work.id)).map(|mark| mark.solved).sum::<u32>())
    };
    let mut totals = rows(txn, class, total)?;
    totals.retain(|(_, solved)| *solved > 0);
    totals.sort_by_key(|(_, solved)| Reverse(*solved));
    let rows = totals.iter().map(|(pupil, solved)| ClassBoardRow {
        place: totals.partition_point(|(_, other)| other > solved) as u32 + 1,
        name: pupil.name.clone(),
        solved: *solved,
        is_own: pupil.id == own,
    });
    Ok(Some(rows.collect()))
}

/// Something of each pupil, by name.
fn rows<T>(
    txn: &Txn,
    class: &Class,
    mut of: impl FnMut(&Pupil) -> Result<T>,
) -> Result<Vec<(Named, T)>> {
    let rows =
        txn.pupils(class.id).map(|pupil| pupil.and_then(|one| Ok(((&one).into(), of(&one)?))));
    let mut rows: Vec<(Named, T)> = rows.collect::<Result<_>>()?;
    rows.sort_by_cached_key(|(pupil, _)| folded(&pupil.name));
    Ok(rows)
}

fn open_room(txn: &Txn, class: &Class) -> Result<Option<RoomCode>> {
    let room = class.room.map(|code| txn.get::<RoomRecord>(code)).transpose()?.flatten();
    Ok(room.filter(|_| !class.archived).map(|room| room.code))
}
