//! Reading the pages. Most go through a whole roster, one pupil at a time.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::marks::{answered, cell, hardest_techniques, scored};
use super::teacher_view::*;
use super::view::*;
use super::{Answer, NO_SUCH_WORK, Role, Served, held_hands, role_in};
use crate::game::SetId;
use crate::ids::{PlayerId, PupilId, RoomCode, WorkId};
use crate::store::{Class, PlayerRecord, Pupil, Result, RoomRecord, Set, Txn, Work, folded};
use crate::time::Moment;

/// Archived classes come last.
pub(super) fn list(player: PlayerId, now: Moment) -> Answer {
    Answer::read(move |txn| {
        let mut ids: Vec<_> = txn.classes_of(player)?.into_iter().map(|(id, _)| id).collect();
        ids.dedup();
        let mut listed = Vec::new();
        for id in ids {
            let (class, pupil) = match role_in(txn, id, player)? {
                Some(Role::Teacher(class)) => (class, None),
                Some(Role::Pupil(class, pupil)) => (class, Some(pupil)),
                None => continue,
            };
            let open = pupil.iter().filter(|_| !class.archived);
            let cells = open.flat_map(|pupil| class.work.iter().map(|work| cell(pupil, work, now)));
            let to_do = cells.filter(|cell| cell.is_to_do()).count();
            listed.push(ListedClass { class: (&class).into(), teaches: pupil.is_none(), to_do });
        }
        listed.sort_by_cached_key(|one| (one.class.archived, folded(&one.class.name)));
        Ok(ClassPage::List(listed))
    })
}

pub(super) fn class(class: Class, teacher: PlayerId, now: Moment) -> Answer {
    Answer::read(move |txn| class_view(txn, &class, teacher, now).map(ClassPage::Class))
}

pub(super) fn class_view(
    txn: &Txn,
    class: &Class,
    teacher: PlayerId,
    now: Moment,
) -> Result<ClassView> {
    let mut counts = vec![Counts::default(); class.work.len()];
    let pupils = rows(txn, class, |pupil| {
        counts
            .iter_mut()
            .zip(&class.work)
            .for_each(|(counts, work)| counts.add(cell(pupil, work, now)));
        Ok(())
    })?;
    Ok(ClassView {
        class: class.into(),
        code: class.code.clone(),
        board: class.board,
        locked: class.locked,
        codes_are_out: class.codes_are_out,
        room: open_room(txn, class)?,
        is_owner: class.teacher(teacher).is_some_and(|own| own.is_owner),
        teachers: teachers(txn, class, teacher)?,
        pupils: pupils.len(),
        zone_set_at: None,
        work: class.work.iter().map(|work| WorkView::of(work, now)).zip(counts).rev().collect(),
    })
}

pub(super) fn teachers(txn: &Txn, class: &Class, viewer: PlayerId) -> Result<Vec<TeacherView>> {
    let views = class.teachers.iter().map(|teacher| {
        let name = txn.get::<PlayerRecord>(teacher.player)?.map(|own| own.name).unwrap_or_default();
        let is_self = teacher.player == viewer;
        Ok(TeacherView { id: teacher.id, name, is_owner: teacher.is_owner, is_self })
    });
    views.collect()
}

pub(super) fn roster(class: Class, pasted: Option<(usize, usize)>) -> Answer {
    Answer::read(move |txn| {
        let rows = rows(txn, &class, |pupil| {
            Ok(RosterRow {
                pupil: pupil.into(),
                code: pupil.code.clone(),
                has_joined: pupil.players().next().is_some(),
                on_telegram: pupil.players().any(|player| !player.is_guest()),
            })
        })?;
        let pupils = rows.into_iter().map(|(_, row)| row).collect();
        Ok(ClassPage::Roster(Roster { class: (&class).into(), pupils, pasted }))
    })
}

pub(super) fn work(class: Class, id: WorkId, now: Moment) -> Served {
    let work = class.work(id).ok_or(NO_SUCH_WORK)?.clone();
    Ok(Answer::read(move |txn| {
        let set = txn.get::<Set>(SetId::Work(class.id, id))?;
        let mut hands: Vec<_> =
            set.iter().flat_map(Set::hands).map(|hand| (hand, Tally::default())).collect();
        let mut counts = Counts::default();
        let pupils = rows(txn, &class, |pupil| {
            let (cell, results) = answered(txn, pupil, &work, now)?;
            counts.add(cell);
            hands.iter_mut().zip(&results.0).for_each(|((_, tally), one)| tally.add(one.into()));
            Ok((cell, results.time()))
        })?;
        Ok(ClassPage::Work(WorkReport {
            class: (&class).into(),
            work: WorkView::of(&work, now),
            counts,
            pupils: pupils.into_iter().map(|(pupil, (cell, time))| (pupil, cell, time)).collect(),
            techniques: hardest_techniques(hands.iter().copied()),
            hands,
            reminded: work.reminded,
        }))
    }))
}

pub(super) fn answers(class: Class, id: WorkId, pupil: Pupil, now: Moment) -> Served {
    let work = class.work(id).ok_or(NO_SUCH_WORK)?.clone();
    Ok(Answer::read(move |txn| {
        let Review { class, work, cell, hands, .. } = review(txn, &class, &pupil, &work, now)?;
        Ok(ClassPage::Answers(Answers { class, work, pupil: (&pupil).into(), cell, hands }))
    }))
}

pub(super) fn progress(class: Class, pupil: Pupil, now: Moment) -> Answer {
    Answer::read(move |txn| {
        let (mut work, mut hands) = (Vec::new(), BTreeMap::<_, Tally>::new());
        for one in &class.work {
            let ((cell, results), mut tally) = (answered(txn, &pupil, one, now)?, Tally::default());
            for result in &results.0 {
                tally.add(result.into());
                hands.entry(result.hand).or_default().add(result.into());
            }
            work.push((WorkView::of(one, now), cell, tally));
        }
        let (class, pupil, techniques) =
            ((&class).into(), (&pupil).into(), hardest_techniques(hands));
        Ok(ClassPage::Progress(Progress { class, pupil, work, techniques }))
    })
}

pub(super) fn gradebook(
    class: Class,
    page: fn(Arc<Gradebook>) -> ClassPage,
    now: Moment,
) -> Answer {
    Answer::read(move |txn| {
        let cells =
            |pupil: &Pupil| class.work.iter().map(|work| scored(txn, pupil, work, now)).collect();
        let work = class.work.iter().map(|work| WorkView::of(work, now)).collect();
        let pupils = rows(txn, &class, cells)?;
        Ok(page(Gradebook { class: (&class).into(), at: now, work, pupils }.into()))
    })
}

pub(super) fn desk(class: Class, pupil: Pupil, reader: PlayerId, now: Moment) -> Answer {
    Answer::read(move |txn| {
        let row = |work| Ok((WorkView::of(work, now), scored(txn, &pupil, work, now)?));
        Ok(ClassPage::Desk(Desk {
            class: (&class).into(),
            is_pupils_browser: super::is_pupils_browser(txn, reader)?,
            name: Arc::clone(&pupil.name),
            room: open_room(txn, &class)?,
            work: class.work.iter().rev().map(row).collect::<Result<_>>()?,
            board: board(txn, &class, &class.work, pupil.id)?,
        }))
    })
}

pub(super) fn review(
    txn: &Txn,
    class: &Class,
    pupil: &Pupil,
    work: &Work,
    now: Moment,
) -> Result<Review> {
    let (cell, hands) = answered(txn, pupil, work, now)?;
    // Other work, of this class or another, may hold back the same hand.
    let by = pupil.mark(work.id).map(|mark| held_hands(txn, mark.by, now)).transpose()?;
    let hands = hands.holding_back(&by.unwrap_or_default());
    // One who is to have a new go would only have to copy them.
    let shows_solutions = !work.is_held(now) && !cell.reopened;
    let work = WorkView::of(work, now);
    Ok(Review { class: class.into(), work, cell, hands, shows_solutions, board: None })
}

/// Those who have solved anything in finished goes at this work, if the class has a board.
pub(super) fn board(
    txn: &Txn,
    class: &Class,
    work: &[Work],
    own: PupilId,
) -> Result<Option<Vec<BoardRow>>> {
    if !class.board {
        return Ok(None);
    }
    let total = |pupil: &Pupil| {
        Ok(work.iter().filter_map(|work| pupil.mark(work.id)).map(|mark| mark.solved).sum::<u32>())
    };
    let mut totals = rows(txn, class, total)?;
    totals.retain(|(_, solved)| *solved > 0);
    totals.sort_by_key(|(_, solved)| Reverse(*solved));
    let rows = totals.iter().map(|(pupil, solved)| BoardRow {
        place: totals.partition_point(|(_, other)| other > solved) as u32 + 1,
        name: Arc::clone(&pupil.name),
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
