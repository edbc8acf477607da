//! Everything that is kept: records, boards, the format version, export and backups.
//!
//! This is the only module that names sled. All writes go through one [`Writer`].

mod backup;
mod board;
mod database;
mod draft;
mod due;
mod error;
mod files;
mod folder;
mod format_2;
mod gaps;
mod handover;
mod heard;
mod key;
mod lines;
mod permissions;
mod pieces;
mod receipts;
mod records;
mod recovery;
mod rewriting;
mod running;
#[cfg(test)]
pub mod tests;
mod tier;
mod totals;
mod transfer;
mod tree;
mod unreadable;
mod watch;
mod writer;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};

pub use backup::newest_good_backup;
pub use board::{Board, Row};
pub use database::Txn;
pub use due::{Due, DueRange, DueRecord};
pub use error::{Result, StoreError};
pub use folder::has_held_data;
pub use handover::export;
pub use key::{Index, Key, name_at, pack, unpack};

pub use records::*;
pub use recovery::accept_loss;
pub use transfer::import;
pub use tree::expects_panic;
pub use watch::Watch;
pub use writer::{Urgency, Writer};

use crate::time::{Day, Moment};
use database::Database;
use folder::Folder;

pub struct Store {
    database: Arc<Database>,
    folder: Folder,
    is_new: bool,
    /// The last day on which the whole database was found sound. Whatever reads all of it holds
    /// this lock, as there is one snapshot at a time.
    checked: Mutex<Option<Day>>,
}

impl Store {
    /// Opens the data in `path`, or starts afresh if there has never been any.
    pub fn open(path: &Path) -> Result<Self> {
        let folder = Folder::claim(path)?;
        let was_used = has_held_data(folder.path());
        let database = recovery::open(&folder)?;
        Moment::resume_steady(database.totals().steady);
        tier::migrate(&database)?;
        match records::format_1::migrate(&database)? {
            0 => {}
            chats => tracing::info!("moved {chats} chats from format 1 to format 2"),
        }
        format_2::migrate(&database)?;
        let database = Arc::new(rewriting::at_start(&folder, database, Moment::now().day())?);
        let is_new = !was_used && database.is_empty();
        Ok(Self { database, folder, is_new, checked: Mutex::default() })
    }

    /// The data folder's full path.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn is_new(&self) -> bool {
        self.is_new
    }

    /// Starts the writer. The receiver yields the error that stops it, should one come.
    pub fn writer(&self) -> Result<(Writer, oneshot::Receiver<StoreError>)> {
        Writer::start(Arc::clone(&self.database))
    }

    /// Reads past the writer's queue. What it sees may be shown once it is [on disk](Self::synced).
    pub fn read<T>(&self, watch: Option<&Watch>, read: impl FnOnce(&Txn) -> T) -> T {
        watch.inspect(|watch| watch.clear());
        let mut txn = self.database.begin();
        txn.watch = watch;
        read(&txn)
    }

    /// Waits until all that is committed is on disk, and hurries nothing.
    pub async fn synced(&self) {
        let last = self.database.totals().saves;
        _ = self.database.synced.subscribe().wait_for(|synced| *synced >= last).await;
    }

    pub fn watch(&self, wake: Arc<Notify>) -> Watch {
        self.database.watches.watch(wake)
    }

    pub fn export(&self, out: impl Write) -> Result<()> {
        transfer::export(&self.database, out)
    }

    /// Gives each `make24 export` that waits for it the data as it is now.
    pub fn answer_exports(&self) -> Result<()> {
        handover::answer(self.path(), |file| {
            let _alone = self.checked.lock();
            self.export(file)
        })
    }

    /// Writes `today`'s backup unless it exists, and returns its path if it did. Old backups go even
    /// if that fails, but only on a day when the database has been found to hold all that was saved.
    pub fn back_up(&self, today: Day) -> Result<Option<PathBuf>> {
        let mut checked = self.checked.lock();
        let written = backup::write(&self.database, self.path(), today, *checked != Some(today));
        self.database.tree().ensure_sound()?;
        let was_written = matches!(written, Ok(Some(_)));
        if *checked != Some(today) && !was_written {
            self.database.check(|_| Ok(()))?;
        }
        *checked = Some(today);
        backup::expire(&self.database.begin(), self.path(), today, was_written)?;
        written
    }

    /// Replaces the database by a copy, once a day and whenever it is mostly waste, and says whether
    /// it did. That takes erased data out of sled's files. The writer goes on meanwhile.
    pub fn rewrite_if_due(&self, today: Day) -> Result<bool> {
        let _alone = self.checked.lock();
        rewriting::while_open(&self.folder, &self.database, today)
    }
}
