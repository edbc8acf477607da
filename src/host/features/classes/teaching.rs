//! What a teacher does to the class itself, and the way to all else that they do.

use std::sync::Arc;

use super::TeacherRequest as Request;
use super::{
    ARCHIVED, Answer, ClassPage, ClassView, Heading, MOST_TEACHERS, Served, Switch, at_most,
    may_take_a_role, reports, roster, take_effect, taught, upkeep, work,
};
use crate::host::announcement::Notice;
use crate::host::games::Games;
use crate::ids::{Code, CodeKind, Player, PlayerId, TeacherId};
use crate::pasted;
use crate::store::{Class, Result, Txn};
use crate::time::{Moment, Zone};

const OWNERS_ONLY: Notice = Notice::new("class-owners-only");

/// With no zone given, the class takes that of another class of the teacher's.
pub(super) fn make(games: &mut Games, maker: &Player, name: &str, zone: &str) -> Served {
    let (id, now) = (maker.id, games.now);
    may_take_a_role(games.txn, id)?;
    let name = pasted::title(name)?.as_str().into();
    let zone = if zone.is_empty() { usual_zone(games.txn, id)? } else { pasted::zone(zone)? };
    let mut class = Class::new(name, zone, id, now.day());
    let key = id.is_guest().then(|| new_key(&mut class));
    games.txn.enrol(maker)?;
    games.txn.put(&class)?;
    Ok(with_key(class, key, id, now))
}

fn with_key(class: Class, key: Option<ClassPage>, teacher: PlayerId, now: Moment) -> Answer {
    let pages = move |txn: &Txn| {
        let view = reports::class_view(txn, &class, teacher, now)?;
        Ok([ClassPage::Class(view)].into_iter().chain(key).collect())
    };
    Answer { pages: Some(Box::new(pages)), news: None }
}

pub(super) fn serve(
    games: &mut Games,
    teacher: PlayerId,
    mut class: Class,
    request: Request,
) -> Served {
    let now = games.now;
    let is_owner = class.teacher(teacher).is_some_and(|own| own.is_owner);
    match request {
        Request::Roster => return Ok(reports::roster(class, None)),
        Request::Work(id) => return work::open(games, class, id),
        Request::Answers(id, pupil) => {
            let pupil = roster::find(games.txn, &class, pupil)?;
            return reports::answers(class, id, pupil, now);
        }
        Request::Progress(pupil) => {
            let pupil = roster::find(games.txn, &class, pupil)?;
            return Ok(reports::progress(class, pupil, now));
        }
        Request::Gradebook => return Ok(reports::gradebook(class, ClassPage::Gradebook, now)),
        Request::GradebookFile => {
            return Ok(reports::gradebook(class, ClassPage::GradebookFile, now));
        }

        Request::NewKey | Request::Delete if !is_owner => return Err(OWNERS_ONLY.into()),
        Request::NewKey => {
            let page = new_key(&mut class);
            games.txn.replace(&class)?;
            return Ok(Answer::page(page));
        }
        Request::Delete => {
            take_effect(games, class.id, Vec::new());
            games.txn.release_held_hands(class.id)?;
            upkeep::delete(games, class)?;
            return Ok(reports::list(teacher, now));
        }
        Request::RemoveTeacher(id) => return remove_teacher(games, class, id, teacher),
        Request::Switch(Switch::Archived, on) => {
            class.archived = on;
            take_effect(games, class.id, Vec::new());
        }
        // Whoever has a code that got out must be shut out of an archive too.
        Request::ResetCode(pupil) => return roster::reset_code(games, class, pupil),
        Request::RenewAllCodes(renew) => {
            // A second tap must not kill the codes that the first has just made.
            if std::mem::take(&mut class.codes_are_out) && renew {
                roster::renew_all_codes(games.txn, &mut class)?;
            }
        }
        _ if class.archived => return Err(ARCHIVED.into()),

        Request::Rename(name) => class.name = Arc::from(pasted::title(&name)?.as_str()),
        Request::SetZone(zone) => {
            class.zone = pasted::zone(&zone)?;
            games.txn.replace(&class)?;
            return Ok(Answer::read(move |txn| {
                let view = reports::class_view(txn, &class, teacher, now)?;
                Ok(ClassPage::Class(ClassView { zone_set_at: Some(now), ..view }))
            }));
        }
        Request::Switch(Switch::Board, on) => class.board = on,
        Request::Switch(Switch::Locked, on) => class.locked = on,
        Request::RenewCode => class.code = Code::random(CodeKind::Class),
        Request::InviteTeacher => {
            at_most(MOST_TEACHERS, class.teachers.len() + 1, "too-many-teachers")?;
            let code = Code::random(CodeKind::Teacher);
            class.invitation = Some(code.hash());
            games.txn.replace(&class)?;
            return Ok(Answer::page(ClassPage::TeacherInvitation(Heading::from(&class), code)));
        }

        Request::AddPupils(list) => return roster::add(games.txn, class, &list),
        Request::AddMorePupils(names, counts) => {
            return roster::add_more(games.txn, class, names, counts);
        }
        Request::RenamePupil(pupil, name) => return roster::rename(games.txn, class, pupil, &name),
        Request::Merge { from, into } => return roster::merge(games, class, from, into),
        Request::RemovePupil(pupil) => return roster::remove(games, class, pupil),

        Request::SetWork(terms, selection) => return work::set(games, class, &terms, &selection),
        Request::Reuse { from: (other, id), due } => {
            let other = taught(games, other, teacher)?;
            return work::reuse(games, class, &other, id, &due);
        }
        Request::Draft(words) => return work::draft(games, class, &words),
        Request::ChangeDraft(id, change) => return work::change_draft(games, class, id, change),
        Request::SetDraft(id) => return work::set_draft(games, class, id),
        Request::EditWork(id, terms) => return work::edit(games, class, id, &terms),
        Request::SetDue(id, due) => return work::set_due(games, class, id, &due),
        Request::Remind(id) => return work::remind(games, class, id),
        Request::Reopen(id, pupil) => return work::reopen(games, class, id, pupil),
        Request::DeleteWork(id) => work::delete(games.txn, &mut class, id)?,
    }
    games.txn.replace(&class)?;
    Ok(reports::class(class, teacher, now))
}

fn new_key(class: &mut Class) -> ClassPage {
    let key = Code::random(CodeKind::Teacher);
    class.key = Some(key.hash());
    ClassPage::Key(Heading::from(&*class), key)
}

fn remove_teacher(games: &mut Games, mut class: Class, id: TeacherId, by: PlayerId) -> Served {
    let Some(teacher) = class.teachers.iter().find(|teacher| teacher.id == id).copied() else {
        return Ok(reports::class(class, by, games.now));
    };
    let is_self = teacher.player == by;
    if !is_self && !class.teacher(by).is_some_and(|own| own.is_owner) {
        return Err(OWNERS_ONLY.into());
    }
    if class.teachers.len() == 1 {
        return Err(Notice::new("class-last-teacher").into());
    }
    class.dismiss(teacher.player);
    // An owner may know the key. A guest who removes them needs a new one, being known to one browser.
    let ends_key = teacher.is_owner && !is_self;
    class.key.take_if(|_| ends_key);
    let key = (ends_key && by.is_guest()).then(|| new_key(&mut class));
    games.txn.replace(&class)?;
    take_effect(games, class.id, vec![teacher.player]);
    Ok(if is_self { reports::list(by, games.now) } else { with_key(class, key, by, games.now) })
}

fn usual_zone(txn: &Txn, teacher: PlayerId) -> Result<Zone> {
    let taught = txn.classes_of(teacher)?.into_iter().find(|(_, pupil)| pupil.is_none());
    let class = taught.map(|(id, _)| txn.class(id)).transpose()?.flatten();
    Ok(class.map(|class| class.zone).unwrap_or_default())
}
