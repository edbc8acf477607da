//! Replacing the database by one that is built beside it.

use std::path::Path;

use super::database::{Database, Txn};
use super::error::Result;
use super::files::remove;
use super::folder::Folder;
use super::totals::TotalsFile;

/// Makes what `fill` writes the whole of the data, in one step that a kill cannot split. The old
/// database, which must be closed, is moved to `keep_as` or else removed.
pub(super) fn rebuild(
    folder: &Folder,
    keep_as: Option<&Path>,
    fill: impl FnOnce(&mut Txn) -> Result<()>,
) -> Result<()> {
    // Counting on from the old totals, the new database is not behind them even before they change.
    let before = TotalsFile::read(&folder.totals())?.unwrap_or_default();
    let build = || -> Result<_> {
        let database = Database::open(&folder.draft())?;
        let mut txn = database.begin();
        fill(&mut txn)?;
        txn.load(before)?;
        database.sync()?;
        drop(database);
        // sled sums up its log only when it opens. This also shows that there is room to start.
        Ok(Database::open(&folder.draft())?.totals())
    };
    // A full disk should get its room back; the first error is the one to report.
    let totals = build().inspect_err(|_| _ = remove(&folder.draft()))?;
    folder.adopt_draft(keep_as)?;
    TotalsFile::create(&folder.totals(), totals)?;
    folder.note_format()
}
