//! Bringing data of format 2 to format 3.
//!
//! The steps run once, when the database is opened, be it from an old folder or from an old export.
//! Data of format 1 has become format 2 by then. They share one transaction with the new format
//! number, so a migration that is killed starts again.

use crate::store::database::{Database, Txn};
use crate::store::error::Result;

/// In the order in which they run.
const STEPS: &[fn(&mut Txn) -> Result<()>] = &[];

pub fn migrate(database: &Database) -> Result<()> {
    if database.totals().format > 2 {
        return Ok(());
    }
    let mut txn = database.begin();
    STEPS.iter().try_for_each(|step| step(&mut txn))?;
    txn.commit_in_format(3)?;
    database.sync()
}
