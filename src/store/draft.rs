//! Replacing the database by one that is built beside it.

use std::path::Path;

use super::database::{Database, Txn};
use super::error::Result;
use super::files::remove;
use super::folder::Folder;
use super::rewriting::note_beginning;
use super::totals::{Totals, TotalsFile};
use crate::time::Moment;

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

/// Leaves a draft that is closed and on disk, or none.
fn build(folder: &Folder, fill: impl FnOnce(&Database) -> Result<()>) -> Result<Totals> {
    let build = || -> Result<_> {
        let draft = Database::open(&folder.draft())?;
        fill(&draft)?;
        draft.sync()?;
        note_beginning(&folder.draft(), &draft, Moment::now().day())?;
        drop(draft);
        // sled sums up its log only when it opens. This also shows that there is room to start.
        Ok(Database::open(&folder.draft())?.totals())
    };
    // A full disk should get its room back; the first error is the one to report.
    build().inspect_err(|_| _ = remove(&folder.draft()))
}
