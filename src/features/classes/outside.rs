//! What another feature may know of a class.

use std::sync::Arc;

use super::access::row_of;
pub use super::joining::MOST_ACCOUNTS;
use super::pupil_records::RosterEntry;
use crate::game::ExtraTime;
use crate::ids::{ClassId, PlayerId, PupilId};
use crate::store::{Result, Txn};

pub struct KnownPupil {
    pub row: RosterEntry,
    pub extra_time: ExtraTime,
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

    /// The row and name of the pupil who [owns](RosterEntry::owns) what an account did.
    pub fn find(&self, player: PlayerId, then: Option<PupilId>) -> Option<(PupilId, Arc<str>)> {
        self.0.iter().find(|row| row.owns(player, then)).map(|row| (row.id, row.name.clone()))
    }
}

/// The pupil that a player is now.
pub fn pupil_in(txn: &Txn, class: ClassId, player: PlayerId) -> Result<Option<KnownPupil>> {
    let pupil = row_of(txn, class, player)?;
    Ok(pupil.map(|pupil| KnownPupil { row: (&pupil).into(), extra_time: pupil.extra_time }))
}
