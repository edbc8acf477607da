//! Keeping the roster.

use serde::Deserialize;

use super::joining::MOST_ACCOUNTS;
use super::pupil_records::{Account, Entered, Go, Mark, Pupil};
use super::records::Class;
use super::reports::Page;
use super::{MOST_PUPILS, NO_SUCH_PUPIL, Task, follow_change, pasting, queue, take_effect};
use crate::features::choosing::OUT_OF_RANGE;
use crate::features::rooms;
use crate::game::ExtraTime;
use crate::host::{Change, Job, Served, at_most, guests};
use crate::ids::{ClassId, Code, CodeKind, Player, PlayerId, PupilId};
use crate::pasted;
use crate::pasted::roster::NewPupil;
use crate::store::{Record, Result, Txn};
use crate::text::Notice;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RosterVerb {
    /// A name on each line, and after a tab any id.
    AddPupils {
        names: String,
    },
    /// Removes those of the latest paste who have not come in.
    UndoPaste,
    /// They are not the pupil under whose name they joined.
    KeepApart {
        pupil: PupilId,
    },
    /// The rest of a long list, with how many have been added and passed over so far, and the
    /// newest row that it has been held against.
    #[serde(skip)]
    AddMorePupils {
        pupils: Vec<NewPupil>,
        counts: (usize, usize),
        newest: Option<PupilId>,
    },
    RenamePupil {
        pupil: PupilId,
        name: String,
    },
    /// Up to 100. It holds for work that they begin from then on, and in a room at once.
    GiveExtraTime {
        pupil: PupilId,
        percent: u32,
    },
    /// `from` leaves the roster. Where both have had a go at some work, the earlier counts.
    Merge {
        from: PupilId,
        into: PupilId,
    },
    RemovePupil {
        pupil: PupilId,
    },
}

pub(super) fn serve(change: &mut Change, class: Class, verb: RosterVerb) -> Served<Page> {
    match verb {
        RosterVerb::AddPupils { names } => pasting::add(change.txn, &class, &names),
        RosterVerb::AddMorePupils { pupils, counts, newest } => {
            pasting::add_more(change.txn, class, pupils, counts, newest)
        }
        RosterVerb::UndoPaste => pasting::undo(change.txn, &class),
        RosterVerb::KeepApart { pupil } => keep_apart(change.txn, class, pupil),
        RosterVerb::RenamePupil { pupil, name } => rename(change.txn, class, pupil, &name),
        RosterVerb::GiveExtraTime { pupil, percent } => {
            give_extra_time(change, class, pupil, percent)
        }
        RosterVerb::Merge { from, into } => merge(change, class, from, into),
        RosterVerb::RemovePupil { pupil } => remove(change, class, pupil),
    }
}

pub(super) fn find(txn: &Txn, class: &Class, id: PupilId) -> Served<Pupil> {
    Ok(txn.get((class.id, id))?.ok_or(NO_SUCH_PUPIL)?)
}

fn rename(txn: &mut Txn, class: Class, id: PupilId, name: &str) -> Served<Page> {
    let mut pupil = find(txn, &class, id)?;
    pupil.name = pasted::title(name)?.as_str().into();
    txn.put(&pupil)?;
    Ok(Page::Roster(None))
}

fn give_extra_time(change: &mut Change, class: Class, id: PupilId, percent: u32) -> Served<Page> {
    let mut pupil = find(change.txn, &class, id)?;
    pupil.extra_time = ExtraTime::new(percent).ok_or(OUT_OF_RANGE)?;
    change.txn.put(&pupil)?;
    take_effect(change, class.id, pupil.players().collect());
    Ok(Page::Roster(None))
}

/// For one who joined under another's name, and is somebody else.
fn keep_apart(txn: &mut Txn, class: Class, id: PupilId) -> Served<Page> {
    let mut pupil = find(txn, &class, id)?;
    pupil.may_be = None;
    txn.put(&pupil)?;
    Ok(Page::Roster(None))
}

fn merge(change: &mut Change, mut class: Class, from: PupilId, into: PupilId) -> Served<Page> {
    let txn = &mut *change.txn;
    let (from, mut into) = (find(txn, &class, from)?, find(txn, &class, into)?);
    if from.id == into.id {
        return Err(Notice::new("class-merge-same").into());
    }
    at_most(MOST_ACCOUNTS, from.players().count() + into.players().count(), "too-many-accounts")?;
    into.merged_codes.extend(from.merged_codes.iter().chain([&from.code]).cloned());
    at_most(MOST_ACCOUNTS, into.merged_codes.len(), "too-many-accounts")?;
    into.merged.splice(..0, [from.id].into_iter().chain(from.merged.iter().copied()));
    into.merged.truncate(MOST_PUPILS);
    let precedence = |mark: Mark| (mark.go == Go::Started, mark.at);
    let mut dropped_goes = Vec::new();
    for mark in from.marks().iter().copied() {
        let (kept, dropped) = match into.mark(mark.work) {
            Some(own) if precedence(own) <= precedence(mark) => (own, Some(mark)),
            own => (mark, own),
        };
        into.set_mark(kept);
        into.stages.extend(from.stages.get_key_value(&mark.work).filter(|_| kept.by == mark.by));
        let dropped = dropped.filter(|mark| mark.by != kept.by);
        dropped_goes.extend(dropped.map(|mark| (mark.by, mark.work)));
    }
    txn.delete_answers_to(class.id, dropped_goes);
    for Account { player, entered } in from.accounts.iter().copied() {
        match entered {
            // Every code of a row signs in one guest. A browser that is the other stays signed in.
            Some(Entered::AsOwnGuest) if into.own_guest().is_some() => {
                into.admit(player, Entered::ByPersonalCode)
            }
            Some(entered) => into.admit(player, entered),
            None if into.accounts.iter().any(|account| account.player == player) => {}
            None => into.accounts.push(Account { player, entered }),
        }
    }
    into.school_id = into.school_id.or(from.school_id.clone());
    into.extra_time = into.extra_time.max(from.extra_time);
    into.reopened.extend(&from.reopened);
    into.excused.extend(&from.excused);
    into.left.extend(&from.left);
    let given = class.work.iter_mut().flat_map(|work| work.pupils.iter_mut().flatten());
    given.filter(|pupil| **pupil == from.id).for_each(|pupil| *pupil = into.id);
    txn.put(&class)?;
    txn.delete::<Pupil>(from.id())?;
    txn.put(&into)?;
    take_effect(change, class.id, into.players().collect());
    Ok(Page::Roster(None))
}

fn remove(change: &mut Change, class: Class, id: PupilId) -> Served<Page> {
    let pupil = find(change.txn, &class, id)?;
    sign_out(change.txn, &pupil)?;
    change.txn.remove_pupil(&pupil)?;
    take_effect(change, class.id, pupil.accounts.iter().map(|account| account.player).collect());
    Ok(Page::Roster(None))
}

pub(super) fn reset_code(change: &mut Change, class: Class, id: PupilId) -> Served<Page> {
    let pupil = find(change.txn, &class, id)?;
    let shut_out = renew_code(change.txn, pupil)?;
    take_effect(change, class.id, shut_out);
    Ok(Page::Roster(None))
}

pub(super) fn renew_all_codes(txn: &mut Txn, class: &mut Class) -> Result<()> {
    class.code = Code::random(CodeKind::Class);
    let rows = txn.roster(class.id)?.into_iter().map(|row| (Player::NOBODY, row.id.0.into()));
    txn.leave(Some(queue(class.id)), Task::RenewCode { class: class.id }, rows);
    Ok(())
}

pub fn renew_code_of(job: &mut Job, class: ClassId, id: PupilId) -> Result<()> {
    let Some(pupil) = job.txn.get::<Pupil>((class, id))? else { return Ok(()) };
    let shut_out = renew_code(job.txn, pupil)?;
    if shut_out.is_empty() { Ok(()) } else { follow_change(job, class, shut_out) }
}

/// Returns the accounts that had come in by the old code, and are now out.
fn renew_code(txn: &mut Txn, mut pupil: Pupil) -> Result<Vec<PlayerId>> {
    sign_out(txn, &pupil)?;
    (pupil.code, pupil.merged_codes) = (Code::random(CodeKind::Personal), Vec::new());
    let mut shut_out = Vec::new();
    pupil.left.retain(|(_, entered)| *entered == Entered::ByClassCode);
    // An account that is out stays known while it has the pupil's marks, or their seat in a final.
    // So does any guest, whose results in contests would go with them.
    let mut known: Vec<_> = pupil.marks().iter().map(|mark| mark.by).collect();
    for &Account { player, .. } in &pupil.accounts {
        known.extend(rooms::contest_rooms_of(txn, player)?.first().and(Some(player)));
    }
    pupil.accounts.retain_mut(|account| {
        let by_code = account.entered.take_if(|entered| *entered == Entered::ByPersonalCode);
        shut_out.extend(by_code.map(|_| account.player));
        account.entered.is_some() || account.player.is_guest() || known.contains(&account.player)
    });
    txn.put(&pupil).map(|()| shut_out)
}

/// Signs out the browser that the pupil's code has signed in.
fn sign_out(txn: &mut Txn, pupil: &Pupil) -> Result<()> {
    pupil.own_guest().map_or(Ok(()), |guest| guests::sign_out(txn, guest))
}
