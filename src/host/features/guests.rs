//! Guests: players whom only a browser remembers.

use std::sync::Arc;

use super::{Page, privacy};
use crate::host::job::Job;
use crate::ids::{PlayerId, VenueId};
use crate::language::Language;
use crate::store::{Guest, PlayerRecord, Result, SettingsRecord, Txn};
use crate::time::{DAY, Day, Moment};

/// A guest who has not come for this long is erased, unless they are in a class.
pub const GUEST_DAYS: u32 = 90;

pub struct Profile {
    /// The name on record, which is empty for a guest who has given none.
    pub name: Arc<str>,
    /// The one that they have chosen.
    pub language: Option<Language>,
    pub sign_in_ends: Option<Moment>,
    /// They are offered no strangers' boards and no duels.
    pub is_pupil: bool,
}

pub fn create(txn: &mut Txn, secret_hash: String, today: Day) -> Result<PlayerId> {
    let id = PlayerId::new_guest();
    txn.put(&Guest::new(id, secret_hash, today)).map(|()| id)
}

/// `None` for a guest who is not known by this hash, or whose sign-in has ended.
pub fn sign_in(
    txn: &mut Txn,
    player: PlayerId,
    secret_hash: Option<String>,
    now: Moment,
) -> Result<Option<Profile>> {
    let mut sign_in_ends = None;
    if player.is_guest() {
        let guest = txn
            .get::<Guest>(player)?
            .filter(|guest| secret_hash.is_some() && guest.secret_hash == secret_hash)
            .filter(|guest| guest.sign_in_ends.is_none_or(|end| now < end));
        let Some(guest) = guest else { return Ok(None) };
        sign_in_ends = guest.sign_in_ends;
        txn.see_guest(guest, now.day())?;
    }
    let name = txn.get::<PlayerRecord>(player)?.map(|record| record.name).unwrap_or_default();
    let settings = txn.get::<SettingsRecord>(VenueId::Player(player))?;
    let is_pupil = super::classes::is_pupils_browser(txn, player)?;
    Ok(Some(Profile {
        name,
        is_pupil,
        language: settings.and_then(|settings| settings.chosen.language()),
        sign_in_ends,
    }))
}

/// With no time, it lasts until they sign out.
pub fn end_sign_in(txn: &mut Txn, player: PlayerId, at: Option<Moment>) -> Result<()> {
    let Some(mut guest) = txn.get::<Guest>(player)? else { return Ok(()) };
    guest.sign_in_ends = at;
    txn.put(&guest)
}

pub fn prolong_sign_in(txn: &mut Txn, player: PlayerId, until: Moment) -> Result<()> {
    let ends = txn.get::<Guest>(player)?.is_some_and(|guest| guest.sign_in_ends.is_some());
    if ends { end_sign_in(txn, player, Some(until)) } else { Ok(()) }
}

/// Whether this is a guest who has been erased. Their sockets take a moment to close.
pub fn is_erased(txn: &Txn, player: PlayerId) -> Result<bool> {
    Ok(player.is_guest() && txn.get::<Guest>(player)?.is_none())
}

/// Their scores stay until the guest expires, but no browser is them any more.
pub(super) fn sign_out(txn: &mut Txn, player: PlayerId) -> Result<Page> {
    if let Some(mut guest) = txn.get::<Guest>(player)? {
        guest.secret_hash = None;
        txn.put(&guest)?;
    }
    Ok(Page::SignedOut)
}

pub fn expire(job: &mut Job, today: Day) -> Result<()> {
    loop {
        let Some((id, seen)) = job.txn.guests_by_absence().next().transpose()? else { break };
        if !job.txn.has_expired(seen.start(), DAY * (GUEST_DAYS + 1), today.start())? {
            break;
        }
        match job.txn.get::<Guest>(id)? {
            Some(guest) if !job.txn.classes_of(id)?.is_empty() => {
                job.txn.see_guest(guest, today)?
            }
            Some(_) if !job.txn.erase_history(id, today)? => {}
            Some(_) => privacy::erase(job, id)?,
            // Its record cannot be read, so its entry in the index would be met again and again.
            None => {
                job.txn.forget_absence(id, seen);
                privacy::erase(job, id)?
            }
        }
        if job.txn.has_written_enough() {
            return job.later(move |job| expire(job, today));
        }
    }
    Ok(())
}
