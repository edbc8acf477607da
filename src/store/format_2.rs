//! Bringing data of format 2 to format 3.
//!
//! It runs once, when the database is opened, be it from an old folder or from an old export. Data of
//! format 1 has become format 2 by then. It shares one transaction with the new format number, so a
//! migration that is killed starts again.

use super::database::Database;
use super::records::{GameRecord, Guest, Lookup};
use super::{Index, Result};

/// The indexes by time that the one [index](super::due) has replaced, and that of unsent news.
const DROPPED_INDEXES: &[u8] = b"DEIKQU";

pub fn migrate(database: &Database) -> Result<()> {
    if database.totals().format > 2 {
        return Ok(());
    }
    let mut txn = database.begin();
    DROPPED_INDEXES.iter().try_for_each(|letter| txn.erase_all(&Index(*letter).key()))?;
    txn.index_anew::<GameRecord>()?;
    txn.index_anew::<Guest>()?;
    txn.index_anew::<Lookup>()?;
    crate::features::ALL.iter().try_for_each(|feature| feature.migrate_format_2(&mut txn))?;
    txn.commit_in_format(3)?;
    database.sync()
}
