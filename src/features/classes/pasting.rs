//! Adding pupils from a pasted list, which the teacher has looked over, and taking them back.

use serde::Serialize;

use super::MOST_PUPILS;
use super::pupil_records::{Pupil, RosterEntry, folded};
use super::records::Class;
use super::reports::Page;
use super::requests::ClassVerb;
use super::roster::RosterVerb;
use crate::host::{Served, at_most};
use crate::ids::PupilId;
use crate::pasted::roster::{Aside, Columns, NewPupil, PastedTable, checked, table};
use crate::store::{Result, Txn};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct Paste {
    #[serde(flatten)]
    table: PastedTable,
}

pub(super) fn read(
    txn: &Txn,
    class: &Class,
    text: &str,
    columns: Option<&Columns>,
) -> Served<Paste> {
    let (mut table, mut roster) = (table(text, columns)?, txn.roster(class.id)?);
    let is_a_pupil = |aside| matches!(aside, None | Some(Aside::Repeated));
    for row in table.rows.iter_mut().filter(|row| is_a_pupil(row.aside)) {
        row.aside = take_row_of(&row.pupil, &mut roster).map(|_| Aside::Known).or(row.aside);
    }
    Ok(Paste { table })
}

/// A row has the pupil if their ids are the same, or with no two ids to go by, their names. Each row
/// stands for one pupil, so a second of the same name is new.
fn take_row_of(pupil: &NewPupil, roster: &mut Vec<RosterEntry>) -> Option<RosterEntry> {
    let name = folded(&pupil.name);
    let is_theirs = |row: &RosterEntry| {
        row.folded_name == name
            && row
                .school_id
                .as_deref()
                .zip(pupil.id.as_deref())
                .is_none_or(|(one, other)| one == other)
    };
    roster.iter().position(is_theirs).map(|at| roster.swap_remove(at))
}

/// Those who are on the roster already are passed over, so a longer list can be pasted again, as
/// can one that a stop has cut short. One that is too long adds nobody.
pub(super) fn add(txn: &Txn, class: &Class, list: &str) -> Served<Page> {
    let (mut pupils, mut roster) = (checked(list)?, txn.roster(class.id)?);
    if let Some((first, _)) = class.pasted.filter(|_| class.paste_is_unfinished) {
        // These are left for `add_more`, which takes them for rows of this paste.
        roster.retain(|row| row.id < first);
    }
    let (before, newest) = (roster.len(), roster.last().map(|row| row.id));
    let known = pupils.extract_if(.., |pupil| take_row_of(pupil, &mut roster).is_some()).count();
    at_most(MOST_PUPILS, before + pupils.len(), "too-many-pupils")?;
    Ok(Page::GoesOn(ClassVerb::OfRoster(RosterVerb::AddMorePupils {
        pupils,
        counts: (0, known),
        newest,
    })))
}

pub(super) fn add_more(
    txn: &mut Txn,
    mut class: Class,
    mut pupils: Vec<NewPupil>,
    (mut added, mut known): (usize, usize),
    mut newest: Option<PupilId>,
) -> Served<Page> {
    // The same list may be under way twice, as when it is sent again after a cut. The two are one
    // paste, so each counts what the other has added.
    let mut roster = txn.roster(class.id)?;
    let (before, seen) = (roster.len(), roster.partition_point(|row| Some(row.id) <= newest));
    newest = newest.max(roster.last().map(|row| row.id));
    roster.drain(..seen);
    if !roster.is_empty() {
        pupils.retain(|pupil| {
            let Some(row) = take_row_of(pupil, &mut roster) else { return true };
            *if row.is_unused() { &mut added } else { &mut known } += 1;
            false
        });
    }
    at_most(MOST_PUPILS, before + pupils.len(), "too-many-pupils")?;
    while !pupils.is_empty() && !txn.has_written_enough() {
        let (NewPupil { name, id }, row) = (pupils.remove(0), PupilId(class.next_number()));
        let mut pupil = Pupil::new(class.id, row, name.into());
        pupil.school_id = id.map(Into::into);
        txn.put(&pupil)?;
        class.pasted =
            Some((class.pasted.filter(|_| added > 0).map_or(row, |(first, _)| first), row));
        (added, newest) = (added + 1, Some(row));
    }
    class.paste_is_unfinished = !pupils.is_empty();
    txn.put(&class)?;
    Ok(match pupils.is_empty() {
        true => Page::Roster(Some((added, known))),
        false => Page::GoesOn(ClassVerb::OfRoster(RosterVerb::AddMorePupils {
            pupils,
            counts: (added, known),
            newest,
        })),
    })
}

/// The rows of the latest paste that nobody has come in as.
pub(super) fn undoable(txn: &Txn, class: &Class) -> Result<Vec<PupilId>> {
    let Some((first, last)) = class.pasted else { return Ok(Vec::new()) };
    let rows = txn.roster(class.id)?.into_iter().filter(RosterEntry::is_unused);
    Ok(rows.map(|row| row.id).filter(|id| (first..=last).contains(id)).collect())
}

pub(super) fn undo(txn: &mut Txn, class: &Class) -> Served<Page> {
    for id in undoable(txn, class)? {
        if txn.has_written_enough() {
            return Ok(Page::GoesOn(ClassVerb::OfRoster(RosterVerb::UndoPaste)));
        }
        txn.delete::<Pupil>((class.id, id))?;
    }
    Ok(Page::Roster(None))
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::ids::PlayerId;
    use crate::store::Store;
    use crate::time::{Moment, Zone};

    #[tokio::test]
    async fn a_paste_that_a_stop_has_cut_short_and_is_sent_again_is_undone_as_one() {
        let folder = TempDir::new().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let (writer, _) = store.writer().unwrap();
        let class = Class::new("7B".into(), Zone::default(), PlayerId(1), Moment::now().day());
        let id = class.id;
        writer.ask(move |txn| txn.put(&class)).await.unwrap();
        let stored = move |txn: &Txn| txn.get::<Class>(id).unwrap().unwrap();
        let names = Vec::from_iter((0..120).map(|number| format!("Pupil {number}")));

        let mut page = Page::Home;
        for (list, most_steps) in [(&names[..2], 1), (&names, 1), (&names, 120)] {
            page = store.read(None, |txn| add(txn, &stored(txn), &list.join("\n"))).unwrap();
            for _ in 0..most_steps {
                let Page::GoesOn(ClassVerb::OfRoster(RosterVerb::AddMorePupils {
                    pupils,
                    counts,
                    newest,
                })) = page
                else {
                    break;
                };
                let step = move |txn: &mut Txn| {
                    Ok(add_more(txn, stored(txn), pupils, counts, newest).unwrap())
                };
                page = writer.ask(step).await.unwrap();
            }
            assert_eq!(matches!(page, Page::GoesOn(_)), most_steps < 120 && list.len() == 120);
        }
        assert_eq!(store.read(None, |txn| undoable(txn, &stored(txn))).unwrap().len(), 118);
        assert!(matches!(page, Page::Roster(Some((118, 2)))));
    }
}
