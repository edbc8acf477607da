//! Everything that is kept: records, boards, the format version, export and backups.
//!
//! This is the only module that names sled. All writes go through one [`Writer`].

mod backup;
mod board;
mod database;
mod error;
mod folder;
mod gaps;
mod heard;
mod key;
mod records;
#[cfg(test)]
mod tests;
mod transfer;
mod writer;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::sync::oneshot;

pub use backup::newest_backup;
pub use board::{Board, Row};
use database::Database;
pub use database::Txn;
pub use error::{Result, StoreError};
use folder::Folder;
pub use folder::format_of;
pub use records::{
    Attempt, Ban, Best, Chat, ChatRecord, ErasedDaily, LevelTally, Lookup, PlayerRecord, Record,
    Run, Set, Streak, Table,
};
pub use transfer::import;
pub use writer::{Reservation, Writer};

use crate::time::Day;

pub struct Store {
    database: Arc<Database>,
    folder: Folder,
    is_new: bool,
}

impl Store {
    /// Opens the data in `path`, or starts afresh there.
    pub fn open(path: &Path) -> Result<Self> {
        let folder = Folder::claim(path)?;
        let is_new = !folder.database().exists();
        Ok(Self { database: Arc::new(Database::open(&folder.database())?), folder, is_new })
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

    /// Reads past the writer's queue: only for what no waiting job can change.
    pub fn read<T>(&self, read: impl FnOnce(&Txn) -> Result<T>) -> Result<T> {
        read(&self.database.begin())
    }

    pub fn export(&self, out: impl Write) -> Result<()> {
        transfer::export(&self.database, out)
    }

    /// Writes `today`'s backup unless it exists, and returns its path if it did.
    pub fn back_up(&self, today: Day) -> Result<Option<PathBuf>> {
        backup::back_up(&self.database, self.path(), today)
    }
}
