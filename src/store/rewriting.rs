//! Copying the data to a new database while it is in use.
//!
//! sled's log grows under many rewrites, shrinks only where its very end is free, and keeps what
//! was erased until it needs the place. A copy has none of that.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::database::Database;
use super::error::Result;
use super::files::remove;
use super::folder::Folder;
use super::permissions::create_private_file;
use super::recovery;
use super::tree::Tree;
use crate::time::Day;

/// The log may take this many times what a new one would. With its copy beside it, that makes three.
const MOST_GROWTH: u64 = 2;
/// And this many bytes more, since even a small log has several segments in use.
const SLACK_BYTES: u64 = 2 << 20;
/// A new log takes at least this many bytes for each that it holds, and more if its entries are short.
const LEAST_PER_BYTE: u64 = 2;
/// A file of ours in a database's folder, with its [`Beginning`].
const BEGINNING: &str = "beginning";
/// Only Unix lets a folder be renamed while files in it are open.
const WORKS_WHILE_OPEN: bool = cfg!(unix);

/// A database as it was when it was new. Without the file, it counts as old and as begun empty.
#[derive(Default, Serialize, Deserialize)]
struct Beginning {
    day: Option<Day>,
    log_bytes: u64,
    held_bytes: u64,
}

impl Beginning {
    fn of(folder: &Folder) -> Self {
        let json = fs::read(folder.database().join(BEGINNING)).unwrap_or_default();
        serde_json::from_slice(&json).unwrap_or_default()
    }

    /// Whether the database is mostly waste by now, or has the blob files of an earlier format.
    fn is_outgrown_by(&self, database: &Database) -> Result<bool> {
        let (tree, held) = (database.tree(), database.totals().contents.bytes);
        let if_new = match held.checked_sub(self.held_bytes) {
            Some(added) => self.log_bytes + added * LEAST_PER_BYTE,
            None => (self.log_bytes as f64 * held as f64 / self.held_bytes as f64) as u64,
        };
        Ok(tree.log_bytes()? > if_new * MOST_GROWTH + SLACK_BYTES || tree.has_blobs())
    }
}

/// For a database in `path` that has just been filled.
pub(super) fn note_beginning(path: &Path, database: &Database, today: Day) -> Result<()> {
    let (log_bytes, held_bytes) = (database.tree().log_bytes()?, database.totals().contents.bytes);
    let json = serde_json::to_vec(&Beginning { day: Some(today), log_bytes, held_bytes })?;
    Ok(create_private_file(&path.join(BEGINNING))?.write_all(&json)?)
}

/// Before anyone is served: replaces a database that is mostly waste, or that has the blob files of
/// an earlier format. If the copy cannot be made, the database stays.
pub(super) fn at_start(folder: &Folder, database: Database, today: Day) -> Result<Database> {
    let beginning = Beginning::of(folder);
    if !beginning.is_outgrown_by(&database)? && (WORKS_WHILE_OPEN || beginning.day == Some(today)) {
        return Ok(database);
    }
    if let Err(error) = copy(folder, &database, |_| Ok(())) {
        database.tree().ensure_sound()?;
        tracing::warn!("going on with the database as it is, since its rewriting failed: {error}");
        return Ok(database);
    }
    drop(database);
    folder.adopt_draft(None)?;
    let database = recovery::open(folder)?;
    note_beginning(&folder.database(), &database, today).map(|()| database)
}

/// Beside the games: replaces a database that is mostly waste, or that may hold what was erased
/// before `today`. Says whether it did.
pub(super) fn while_open(folder: &Folder, database: &Database, today: Day) -> Result<bool> {
    let beginning = Beginning::of(folder);
    if !WORKS_WHILE_OPEN || (!beginning.is_outgrown_by(database)? && beginning.day == Some(today)) {
        return Ok(false);
    }
    let old = copy(folder, database, |draft| {
        folder.swap_in_draft()?;
        draft.was_moved_to(&folder.database());
        Ok(())
    })?;
    // Closing takes a while, so it is not left to the writer or a reader that lets go last.
    while Arc::strong_count(&old) > 1 {
        std::thread::sleep(Duration::from_millis(1));
    }
    drop(old);
    let noted = note_beginning(&folder.database(), database, today);
    // If that cannot be done, the removal is only less gentle.
    _ = Tree::wear_away(&folder.replaced());
    remove(&folder.replaced()).and(noted).map(|()| true)
}

/// Moves the database to the folder's draft, and returns its old tree.
fn copy(
    folder: &Folder,
    database: &Database,
    put_in_place: impl FnOnce(&mut Tree) -> Result<()>,
) -> Result<Arc<Tree>> {
    let size = database.tree().log_bytes()?;
    tracing::info!("rewriting the database, which takes {} MiB", size >> 20);
    let copied =
        Tree::open(&folder.draft()).and_then(|draft| database.move_to(draft, put_in_place));
    // A full disk should get its room back; the first error is the one to report.
    copied.inspect_err(|_| _ = remove(&folder.draft()))
}
