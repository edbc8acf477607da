//! What another feature may know of a class.

use std::collections::HashMap;
use std::sync::Arc;

use super::access::row_of;
pub use super::joining::MOST_ACCOUNTS;
use crate::game::ExtraTime;
use crate::ids::{ClassId, PlayerId, PupilId};
use crate::store::{Result, Txn};

pub struct KnownPupil {
    pub name: Arc<str>,
    pub extra_time: ExtraTime,
    /// All who are or were this pupil.
    pub accounts: Vec<PlayerId>,
}

pub fn name_of(txn: &Txn, class: ClassId) -> Result<Option<Arc<str>>> {
    Ok(txn.class(class)?.map(|class| class.name))
}

pub fn taught_by(txn: &Txn, teacher: PlayerId) -> Result<Vec<ClassId>> {
    let roles = txn.classes_of(teacher)?.into_iter();
    Ok(roles.filter(|(_, row)| row.is_none()).map(|(class, _)| class).collect())
}

/// The row of each account that is or was a pupil's, and its name.
pub fn names_in(txn: &Txn, class: ClassId) -> Result<HashMap<PlayerId, (PupilId, Arc<str>)>> {
    let rows = txn.roster(class)?.into_iter();
    Ok(rows
        .flat_map(|row| row.accounts.into_iter().map(move |one| (one, (row.id, row.name.clone()))))
        .collect())
}

/// The pupil that a player is now.
pub fn pupil_in(txn: &Txn, class: ClassId, player: PlayerId) -> Result<Option<KnownPupil>> {
    Ok(row_of(txn, class, player)?.map(|pupil| KnownPupil {
        accounts: pupil.accounts.iter().map(|account| account.player).collect(),
        name: pupil.name,
        extra_time: pupil.extra_time,
    }))
}
