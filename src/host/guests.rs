//! Who a screen's player is. A guest is one whom only a browser remembers, by a random secret of
//! which only the hash is stored.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::action::{Served, refusal_of, refuse};
use super::feature::may_meet_strangers;
use super::{Job, feature};
use crate::ids::{Player, PlayerId, VenueId};
use crate::language::Language;
use crate::store::{Guest, PlayerRecord, Result, Txn, VenueRecord};
use crate::text::typed_name;
use crate::time::{Day, Moment};

/// A sign-in at a shared computer ends when it has been idle for this long.
const LONGEST_IDLE: Duration = Duration::from_secs(30 * 60);
/// Putting that off by less is not worth a write.
const LEAST_PROLONGING: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub enum Credential {
    Guest {
        id: PlayerId,
        secret_hash: String,
    },
    /// One whom the front vouches for.
    Known(Player),
}

/// What a screen knows of its player.
#[derive(Clone)]
pub struct Profile {
    /// A guest who has given no name has an empty one.
    pub player: Player,
    /// The one that they have chosen.
    pub language: Option<Language>,
    pub meets_strangers: bool,
    pub is_member: bool,
    /// They have no games of their own yet.
    pub is_new: bool,
    /// A guest who has not been seen today.
    pub is_returning: bool,
}

#[derive(Clone, Copy)]
pub enum SignedOut {
    Erased,
    Ended,
}

impl Credential {
    pub fn of_guest(token: &str) -> Option<Self> {
        let (id, secret) = token.strip_prefix("guest.")?.split_once('.')?;
        let id = id.parse().ok().map(PlayerId).filter(|id| id.is_guest())?;
        Some(Self::Guest { id, secret_hash: hash(secret) })
    }

    pub fn profile(
        &self,
        txn: &Txn,
        now: Moment,
    ) -> Result<std::result::Result<Profile, SignedOut>> {
        let (player, is_returning) = match self {
            Self::Known(player) => (player.clone(), false),
            Self::Guest { id, secret_hash } => {
                let Some(guest) = txn.get::<Guest>(*id)? else { return Ok(Err(SignedOut::Erased)) };
                if guest.secret_hash.as_ref() != Some(secret_hash) || !guest.is_signed_in(now) {
                    return Ok(Err(SignedOut::Ended));
                }
                guest.sign_in_ends.inspect(|end| txn.changes_at(*end));
                // Every hand writes that record, so `rename` writes the guest's too.
                let name = txn.unwatched(|txn| txn.get::<PlayerRecord>(*id))?.map(|own| own.name);
                (Player { id: *id, name: name.unwrap_or_default() }, guest.seen != now.day())
            }
        };
        let home = VenueId::Player(player.id);
        Ok(Ok(Profile {
            language: txn.settings_of(home)?.chosen.language(),
            meets_strangers: refusal_of(may_meet_strangers(txn, player.id, now))?.is_ok(),
            is_member: feature::any(|one| one.has_member(txn, player.id))?,
            is_new: txn.unwatched(|txn| txn.get::<VenueRecord>(home))?.is_none(),
            is_returning,
            player,
        }))
    }
}

/// Gives a guest, who is made if there is none, a new token. Whoever had the last is signed out.
pub fn new_token(txn: &mut Txn, id: PlayerId, ends_when_idle: bool, now: Moment) -> Result<String> {
    let secret = hex::encode(rand::random::<[u8; 32]>());
    let sign_in_ends = ends_when_idle.then(|| now + LONGEST_IDLE);
    txn.put(&Guest { id, secret_hash: Some(hash(&secret)), sign_in_ends, seen: now.day() })?;
    Ok(format!("guest.{}.{secret}", id.0))
}

/// Their scores stay until the guest expires, but no browser is them any more.
pub fn sign_out(txn: &mut Txn, id: PlayerId) -> Result<()> {
    change(txn, id, |guest| guest.secret_hash = None)
}

/// Only a guest chooses a name, and it must show.
pub fn rename(txn: &mut Txn, id: PlayerId, name: &str) -> Served {
    let player = Player { id, name: typed_name(name).into() };
    if !id.is_guest() {
        return refuse("guests-only");
    } else if player.name.is_empty() {
        return refuse("blank-name");
    }
    txn.enrol(&player)?;
    txn.rename(&player)?;
    Ok(change(txn, id, |_| {})?)
}

pub(super) fn prolong_sign_in(txn: &mut Txn, id: PlayerId, now: Moment) -> Result<()> {
    let end = txn.get::<Guest>(id)?.and_then(|guest| guest.sign_in_ends);
    match end.filter(|end| now < *end && (now + LONGEST_IDLE).since(*end) >= LEAST_PROLONGING) {
        Some(_) => change(txn, id, |guest| guest.sign_in_ends = Some(now + LONGEST_IDLE)),
        None => Ok(()),
    }
}

pub(super) fn note_seen(txn: &mut Txn, id: PlayerId, today: Day) -> Result<()> {
    change(txn, id, |guest| guest.seen = today)
}

pub(super) fn expire(job: &mut Job, id: PlayerId) -> Result<()> {
    let seen = job.txn.get::<Guest>(id)?.map(|guest| guest.seen);
    if seen.is_none_or(|seen| seen == job.now.day()) {
        Ok(())
    } else if feature::any(|one| one.keeps_guest(job.txn, id))? {
        note_seen(job.txn, id, job.now.day())
    } else if job.erase_step(id)? {
        Ok(())
    } else {
        job.later(move |job| expire(job, id))
    }
}

fn change(txn: &mut Txn, id: PlayerId, change: impl FnOnce(&mut Guest)) -> Result<()> {
    let Some(mut guest) = txn.get::<Guest>(id)? else { return Ok(()) };
    change(&mut guest);
    txn.put(&guest)
}

fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
