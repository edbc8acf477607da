//! What a teacher does to the class itself, and the way to all else that they do.

use super::access::may_take_a_role;
use super::chat::Say;
use super::records::Class;
use super::reports::Page;
use super::requests::{ClassVerb, PagePart, Question};
use super::views::ClassKey;
use super::{ARCHIVED, MOST_TEACHERS, roster, take_effect, upkeep, work};
use crate::host::{Change, Served, at_most, refuse};
use crate::ids::{ClassId, Code, CodeKind, Player, PlayerId, TeacherId};
use crate::pasted;
use crate::store::{Result, Txn};
use crate::text::Notice;
use crate::time::Zone;

const OWNERS_ONLY: Notice = Notice::new("class-owners-only");

/// With no zone given, the class takes that of another class of the teacher's, or else asks for one.
pub(super) fn make(
    change: &mut Change,
    maker: &Player,
    name: &str,
    zone: &str,
) -> Served<(ClassId, Page)> {
    may_take_a_role(change.txn, maker.id)?;
    let name = pasted::title(name)?.as_str().into();
    let zone =
        if zone.is_empty() { usual_zone(change.txn, maker.id)? } else { Some(pasted::zone(zone)?) };
    let mut class = Class::new(name, zone.clone().unwrap_or_default(), maker.id, change.now.day());
    let page = match zone {
        _ if maker.id.is_guest() => new_key(&mut class),
        Some(_) => Page::Home,
        None => Page::Asks(Question::Zone(class.id)),
    };
    change.txn.enrol(maker)?;
    change.txn.put(&class)?;
    change.out.made(class.id);
    Ok((class.id, page))
}

pub(super) fn serve(
    change: &mut Change,
    teacher: PlayerId,
    mut class: Class,
    verb: ClassVerb,
) -> Served<Page> {
    let (is_owner, mut page) = (class.teacher(teacher).is_some_and(|own| own.is_owner), Page::Home);
    match verb {
        ClassVerb::Play { .. } | ClassVerb::Leave => return refuse("class-pupils-only"),
        ClassVerb::NewKey | ClassVerb::Delete if !is_owner => return Err(OWNERS_ONLY.into()),
        ClassVerb::NewKey => page = new_key(&mut class),
        ClassVerb::Delete => {
            change.out.then(|job| upkeep::delete(job, class));
            return Ok(Page::List);
        }
        ClassVerb::RemoveTeacher { teacher: id } => {
            page = remove_teacher(change, &mut class, id, teacher)?
        }
        ClassVerb::Archive { on } => {
            class.archived = on;
            take_effect(change, class.id, Vec::new());
        }
        // Whoever has a code that got out must be shut out of an archive too.
        ClassVerb::ResetCode { pupil } => return roster::reset_code(change, class, pupil),
        ClassVerb::RenewAllCodes { renew } => {
            // A second tap must not kill the codes that the first has just made.
            if std::mem::take(&mut class.codes_are_out) && renew {
                roster::renew_all_codes(change.txn, &mut class)?;
            }
        }
        _ if class.archived => return Err(ARCHIVED.into()),

        ClassVerb::Rename { name } => class.name = pasted::title(&name)?.as_str().into(),
        ClassVerb::SetZone { zone } => {
            (class.zone, page) = (pasted::zone(&zone)?, Page::HomeInNewZone)
        }
        ClassVerb::SetPreset { preset } => class.preset = preset,
        ClassVerb::Board { on } => class.board = on,
        ClassVerb::Lock { on } => class.locked = on,
        ClassVerb::RenewCode => class.code = Code::random(CodeKind::Class),
        ClassVerb::InviteTeacher => {
            at_most(MOST_TEACHERS, class.teachers.len() + 1, "too-many-teachers")?;
            let code = Code::random(CodeKind::Teacher);
            (class.invitation, page) = (Some(code.hash()), showing(&class, code));
        }

        ClassVerb::OfRoster(verb) => return roster::serve(change, class, verb),
        ClassVerb::OfWork(verb) => return work::serve(change, teacher, class, verb),
        // The rest are reads.
        _ => return Ok(page),
    }
    change.txn.put(&class)?;
    Ok(page)
}

fn new_key(class: &mut Class) -> Page {
    let key = Code::random(CodeKind::Teacher);
    class.key = Some(key.hash());
    showing(class, key)
}

fn showing(class: &Class, key: Code) -> Page {
    Page::Ready(Say::view(ClassKey { class: class.into(), key }, PagePart::Whole, |say, key| {
        say.key(key)
    }))
}

fn remove_teacher(
    change: &mut Change,
    class: &mut Class,
    id: TeacherId,
    by: PlayerId,
) -> Served<Page> {
    let Some(teacher) = class.teachers.iter().find(|teacher| teacher.id == id).copied() else {
        return Ok(Page::Home);
    };
    let is_self = teacher.player == by;
    if !is_self && !class.teacher(by).is_some_and(|own| own.is_owner) {
        return Err(OWNERS_ONLY.into());
    } else if class.teachers.len() == 1 {
        return refuse("class-last-teacher");
    }
    class.dismiss(teacher.player);
    take_effect(change, class.id, vec![teacher.player]);
    // An owner may know the key. A guest who removes them needs a new one, being known to one browser.
    class.key.take_if(|_| teacher.is_owner && !is_self);
    Ok(match is_self {
        true => Page::List,
        false if teacher.is_owner && by.is_guest() => new_key(class),
        false => Page::Home,
    })
}

fn usual_zone(txn: &Txn, teacher: PlayerId) -> Result<Option<Zone>> {
    let taught = txn.classes_of(teacher)?.into_iter().find(|(_, pupil)| pupil.is_none());
    let class = taught.map(|(id, _)| txn.class(id)).transpose()?.flatten();
    Ok(class.map(|class| class.zone))
}
