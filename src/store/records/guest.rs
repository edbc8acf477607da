//! What lets a guest's browser sign in.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::record::Record;
use crate::ids::PlayerId;
use crate::store::{Due, Key, Result, Txn};
use crate::time::{DAY, Day, Moment};

/// A guest who has not come for this long is erased, unless a feature keeps them.
pub const GUEST_DAYS: u32 = 90;

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Guest {
    pub id: PlayerId,
    /// Of the secret that the browser holds; `None` once it has signed out.
    pub secret_hash: Option<String>,
    /// At a shared computer: when the secret stops counting, unless they are active.
    pub sign_in_ends: Option<Moment>,
    pub seen: Day,
}

impl Guest {
    pub fn is_signed_in(&self, now: Moment) -> bool {
        self.secret_hash.is_some() && self.sign_in_ends.is_none_or(|end| now < end)
    }
}

impl Record for Guest {
    const NAME: &str = "guest";
    const LETTER: u8 = b'i';
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.id
    }

    fn key(id: PlayerId) -> Key {
        Self::keys().id(id.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.delete_all::<Self>(&Self::key(player))
    }

    fn due(&self) -> Option<Due> {
        Some(Due::After(self.seen.start(), DAY * (GUEST_DAYS + 1)))
    }
}
