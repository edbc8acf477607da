//! Keeping the roster.

use unicode_normalization::UnicodeNormalization;

use super::joining::MOST_ACCOUNTS;
use super::{MOST_PUPILS, NO_SUCH_PUPIL, Served, at_most, reports, take_effect};
use crate::host::announcement::{Announcement, Argument, Notice};
use crate::host::features::guests;
use crate::host::games::Games;
use crate::host::replies::Audience;
use crate::ids::{Code, CodeKind, PlayerId, PupilId};
use crate::pasted;
use crate::store::{Account, Class, Entered, Go, Mark, Pupil, Result, Txn};

pub(super) fn find(txn: &Txn, class: &Class, id: PupilId) -> Served<Pupil> {
    Ok(txn.get((class.id, id))?.ok_or(NO_SUCH_PUPIL)?)
}

/// What names are told apart and sorted by.
pub(super) fn folded(name: &str) -> String {
    name.nfkd().flat_map(char::to_lowercase).collect()
}

/// A name that is on the roster already is passed over, so a longer list can be pasted again.
pub(super) fn add(txn: &mut Txn, mut class: Class, list: &str) -> Served {
    let (pasted, known) = (pasted::names(list)?, names(txn, &class, None)?);
    let new: Vec<_> = pasted.iter().filter(|name| !known.contains(&folded(name))).collect();
    at_most(MOST_PUPILS, known.len() + new.len(), "too-many-pupils")?;
    for name in &new {
        txn.put(&Pupil::new(class.id, PupilId(class.next_number()), name.as_str().into()))?;
    }
    txn.put(&class)?;
    Ok(reports::roster(class, Some((new.len(), pasted.len() - new.len()))))
}

pub(super) fn rename(txn: &mut Txn, class: Class, id: PupilId, name: &str) -> Served {
    let (mut pupil, name) = (find(txn, &class, id)?, pasted::title(name)?.to_string());
    if names(txn, &class, Some(id))?.contains(&folded(&name)) {
        return Err(Notice::new("class-name-taken").with("name", Argument::Quote(name)).into());
    }
    pupil.name = name.into();
    txn.put(&pupil)?;
    Ok(reports::roster(class, None))
}

pub(super) fn merge(games: &mut Games, class: Class, from: PupilId, into: PupilId) -> Served {
    let txn = &mut *games.txn;
    let (from, mut into) = (find(txn, &class, from)?, find(txn, &class, into)?);
    if from.id == into.id {
        return Err(Notice::new("class-merge-same").into());
    }
    at_most(MOST_ACCOUNTS, from.players().count() + into.players().count(), "too-many-accounts")?;
    into.merged_codes.extend(from.merged_codes.iter().chain([&from.code]).cloned());
    at_most(MOST_ACCOUNTS, into.merged_codes.len(), "too-many-accounts")?;
    let precedence = |mark: Mark| (mark.go == Go::Started, mark.at);
    for mark in from.marks().iter().copied() {
        let (kept, dropped) = match into.mark(mark.work) {
            Some(own) if precedence(own) <= precedence(mark) => (own, Some(mark)),
            own => (mark, own),
        };
        into.set_mark(kept);
        dropped.into_iter().filter(|mark| mark.by != kept.by).for_each(|mark| {
            txn.delete_answers(class.id, mark);
        });
    }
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
    into.reopened.extend(&from.reopened);
    into.excused.extend(&from.excused);
    into.left.extend(&from.left);
    txn.remove(&from);
    txn.replace(&into)?;
    take_effect(games, class.id, into.players().collect());
    Ok(reports::roster(class, None))
}

pub(super) fn remove(games: &mut Games, class: Class, id: PupilId) -> Served {
    let pupil = find(games.txn, &class, id)?;
    sign_out(games, &pupil)?;
    games.txn.remove_pupil(&pupil);
    take_effect(games, class.id, pupil.players().collect());
    Ok(reports::roster(class, None))
}

pub(super) fn reset_code(games: &mut Games, class: Class, id: PupilId) -> Served {
    let pupil = find(games.txn, &class, id)?;
    let shut_out = renew_code(games, pupil)?;
    take_effect(games, class.id, shut_out);
    Ok(reports::roster(class, None))
}

pub(super) fn renew_all_codes(games: &mut Games, class: &mut Class) -> Result<()> {
    class.code = Code::random(CodeKind::Class);
    let mut shut_out = Vec::new();
    for pupil in games.txn.pupils(class.id).collect::<Result<Vec<_>>>()? {
        shut_out.extend(renew_code(games, pupil)?);
    }
    take_effect(games, class.id, shut_out);
    Ok(())
}

/// Returns the accounts that had come in by the old code, and are now out.
fn renew_code(games: &mut Games, mut pupil: Pupil) -> Result<Vec<PlayerId>> {
    sign_out(games, &pupil)?;
    (pupil.code, pupil.merged_codes) = (Code::random(CodeKind::Personal), Vec::new());
    let mut shut_out = Vec::new();
    pupil.left.retain(|(_, entered)| *entered == Entered::ByClassCode);
    let markers: Vec<_> = pupil.marks().iter().map(|mark| mark.by).collect();
    pupil.accounts.retain_mut(|account| {
        let by_code = account.entered.take_if(|entered| *entered == Entered::ByPersonalCode);
        shut_out.extend(by_code.map(|_| account.player));
        account.entered.is_some() || markers.contains(&account.player)
    });
    games.txn.replace(&pupil).map(|()| shut_out)
}

/// Signs out the browser that the pupil's code has signed in.
fn sign_out(games: &mut Games, pupil: &Pupil) -> Result<()> {
    if let Some(guest) = pupil.own_guest() {
        let page = guests::sign_out(games.txn, guest)?;
        games.out.tell(Audience::Player(guest), Announcement::Page(None, page.into()));
    }
    Ok(())
}

fn names(txn: &Txn, class: &Class, except: Option<PupilId>) -> Result<Vec<String>> {
    let others = txn.roster(class.id)?.into_iter().filter(|entry| Some(entry.id) != except);
    Ok(others.map(|entry| folded(&entry.name)).collect())
}
