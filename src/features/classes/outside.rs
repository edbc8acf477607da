//! What another feature may know of a class.

use std::sync::Arc;

use super::access::row_of;
pub use super::joining::MOST_ACCOUNTS;
use super::pupil_records::RosterEntry;
use crate::game::ExtraTime;
use crate::ids::{ClassId, PlayerId, PupilId};
use crate::store::{Result, Txn};

pub struct KnownPupil {
    pub id: PupilId,
    pub name: Arc<str>,
    pub extra_time: ExtraTime,
    /// All who are or were this pupil.
    pub accounts: Vec<PlayerId>,
}

pub struct Rows(Vec<RosterEntry>);

pub fn name_of(txn: &Txn, class: ClassId) -> Result<Option<Arc<str>>> {
    Ok(txn.class(class)?.map(|class| class.name))
}

pub fn taught_by(txn: &Txn, teacher: PlayerId) -> Result<Vec<ClassId>> {
    let roles = txn.classes_of(teacher)?.into_iter();
    Ok(roles.filter(|(_, row)| row.is_none()).map(|(class, _)| class).collect())
}

impl Rows {
    pub fn of(txn: &Txn, class: ClassId) -> Result<Self> {
        txn.roster(class).map(Self)
    }

    /// The row and name of the pupil that an account is or was. An account can have been several,
    /// and `then` tells them apart, unless that row has been merged since.
    pub fn find(&self, player: PlayerId, then: Option<PupilId>) -> Option<(PupilId, Arc<str>)> {
        let rows = self.0.iter().filter(|row| row.accounts.contains(&player));
        rows.max_by_key(|row| Some(row.id) == then).map(|row| (row.id, row.name.clone()))
    }
}

/// The pupil that a player is now.
pub fn pupil_in(txn: &Txn, class: ClassId, player: PlayerId) -> Result<Option<KnownPupil>> {
    Ok(row_of(txn, class, player)?.map(|pupil| KnownPupil {
        id: pupil.id,
        accounts: pupil.accounts.iter().map(|account| account.player).collect(),
        name: pupil.name,
        extra_time: pupil.extra_time,
    }))
}
