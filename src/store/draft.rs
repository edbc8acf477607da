//! Replacing the database by one that is built beside it.

use std::path::Path;

use super::database::{Database, Txn};
use super::error::Result;
use super::files::remove;
use super::folder::Folder;
use super::recovery;
use super::totals::{Totals, TotalsFile};
use crate::time::Moment;

/// The log may take this many bytes for each that it holds. A new one takes about three.
const MOST_PER_BYTE: u64 = 6;
/// And this many more, since even a small log has several segments in use.
const SLACK_BYTES: u64 = 2 << 20;

/// Makes what `fill` writes, in `format`, the whole of the data, in one step that a kill cannot
/// split. The old database, which must be closed, is moved to `keep_as` or else removed.
pub(super) fn rebuild(
    folder: &Folder,
    format: u32,
    keep_as: Option<&Path>,
    fill: impl FnOnce(&mut Txn) -> Result<()>,
) -> Result<()> {
    // Counting on from the old totals, the new database is not behind them even before they change.
    let before = TotalsFile::read(&folder.totals())?.unwrap_or_default();
    Moment::resume_steady(before.steady);
    let totals = build(folder, |draft| {
        let mut txn = draft.begin();
        fill(&mut txn)?;
        txn.load(Totals { format, ..before })
    })?;
    folder.adopt_draft(keep_as)?;
    TotalsFile::create(&folder.totals(), totals)?;
    folder.note_format()
}

/// Replaces a database that is mostly waste by a copy. sled's log grows under many rewrites, and
/// shrinks only where its very end is free. If the copy cannot be made, the database stays.
pub(super) fn shrink(folder: &Folder, database: Database) -> Result<Database> {
    let size = database.tree().log_bytes()?;
    if size <= database.totals().contents.bytes * MOST_PER_BYTE + SLACK_BYTES {
        return Ok(database);
    }
    tracing::info!("rewriting the database, which has grown to {} MiB", size >> 20);
    if let Err(error) = build(folder, |draft| draft.copy_from(&database)) {
        database.tree().ensure_sound()?;
        tracing::warn!("going on with the database as it is, since its rewriting failed: {error}");
        return Ok(database);
    }
    drop(database);
    folder.adopt_draft(None)?;
    recovery::open(folder)
}

/// Leaves a draft that is closed and on disk, or none.
fn build(folder: &Folder, fill: impl FnOnce(&Database) -> Result<()>) -> Result<Totals> {
    let build = || -> Result<_> {
        let draft = Database::open(&folder.draft())?;
        fill(&draft)?;
        draft.sync()?;
        drop(draft);
        // sled sums up its log only when it opens. This also shows that there is room to start.
        Ok(Database::open(&folder.draft())?.totals())
    };
    // A full disk should get its room back; the first error is the one to report.
    build().inspect_err(|_| _ = remove(&folder.draft()))
}
