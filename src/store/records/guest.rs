//! What lets a guest's browser sign in.

use serde::{Deserialize, Serialize};

use super::record::{Listed, Record};
use crate::ids::{ClassId, PlayerId};
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Prefix, name_at, unpack};
use crate::time::{Day, Moment};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Guest {
    pub id: PlayerId,
    /// Of the secret that the browser holds; `None` once it has signed out.
    pub secret_hash: Option<String>,
    /// The classes that pupils have signed in to from this browser, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shares_with: Vec<ClassId>,
    /// For a pupil at a shared computer: when the secret stops counting, unless they are active.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sign_in_ends: Option<Moment>,
    seen: Day,
}

impl Guest {
    pub fn new(id: PlayerId, secret_hash: String, today: Day) -> Self {
        Self {
            id,
            secret_hash: Some(secret_hash),
            shares_with: Vec::new(),
            sign_in_ends: None,
            seen: today,
        }
    }

    fn key_by_day(&self) -> Key {
        Prefix::GuestsByDay.key().name(self.seen).id(self.id.0)
    }
}

impl Record for Guest {
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.id
    }

    fn key(id: PlayerId) -> Key {
        Self::keys().id(id.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        if let Some(guest) = txn.get::<Self>(player)? {
            txn.erase(guest.key_by_day());
        }
        txn.erase_all(&Self::key(player))
    }

    fn index(&self, txn: &mut Txn) -> Result<()> {
        txn.mark(&self.key_by_day(), true)
    }
}

impl Txn<'_> {
    pub fn see_guest(&mut self, guest: Guest, today: Day) -> Result<()> {
        if guest.seen == today {
            return Ok(());
        }
        self.erase(guest.key_by_day());
        self.put(&Guest { seen: today, ..guest })
    }

    pub fn forget_absence(&mut self, guest: PlayerId, seen: Day) {
        self.erase(Prefix::GuestsByDay.key().name(seen).id(guest.0));
    }

    /// The longest absent first, each with the day on which they were last seen.
    pub fn guests_by_absence(&self) -> impl Iterator<Item = Result<(PlayerId, Day)>> {
        self.scan(&Prefix::GuestsByDay.key()).map(|entry| {
            let (key, _) = entry?;
            let [id] = unpack(&key)?;
            Ok((PlayerId(id.cast_signed()), name_at(&key, 1)?))
        })
    }
}
