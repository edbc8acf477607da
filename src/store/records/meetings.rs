//! How often two players have met in rated duels this week.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::record::{Listed, Record};
use crate::ids::PlayerId;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;
use crate::time::Day;

/// So that the turn of a week holds up no game.
const EXPIRED_AT_ONCE: usize = 1000;

/// It holds no id, and is deleted when its week is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meetings {
    week: Day,
    /// Short enough that a great many pairs of ids share each value.
    fingerprint: u32,
    /// The day of each meeting.
    pub days: Vec<Day>,
}

impl Record for Meetings {
    type Id = (Day, u32);

    fn id(&self) -> Self::Id {
        (self.week, self.fingerprint)
    }

    fn key((week, fingerprint): Self::Id) -> Key {
        Self::keys().name(week).number(fingerprint.into())
    }

    /// Or else a second account could erase itself between the duels that it throws.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }
}

impl Txn<'_> {
    pub fn meetings(&self, one: PlayerId, other: PlayerId, today: Day) -> Result<Meetings> {
        let week = today.monday();
        let hash = Sha256::digest(format!("{week} {} {}", one.min(other).0, one.max(other).0));
        let fingerprint = u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]);
        let none = Meetings { week, fingerprint, days: Vec::new() };
        Ok(self.get((week, fingerprint))?.unwrap_or(none))
    }

    pub fn expire_meetings(&mut self, today: Day) -> Result<()> {
        let is_old = |one: &Result<Meetings>| !one.as_ref().is_ok_and(|m| m.week >= today.monday());
        let old = self.each::<Meetings>(&Meetings::keys()).take_while(is_old).take(EXPIRED_AT_ONCE);
        for meetings in old.collect::<Result<Vec<_>>>()? {
            self.delete::<Meetings>(meetings.id());
        }
        Ok(())
    }
}
