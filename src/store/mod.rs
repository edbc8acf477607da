//! Everything that is kept: records, boards, the format version, export and backups.
//!
//! This is the only module that names sled. All writes go through one [`Writer`].

mod backup;
mod board;
mod database;
mod draft;
mod error;
mod files;
mod folder;
mod gaps;
mod heard;
mod key;
mod lines;
mod permissions;
mod pieces;
mod records;
mod recovery;
mod rewriting;
mod running;
#[cfg(test)]
mod tests;
mod tier;
mod totals;
mod transfer;
mod tree;
mod unreadable;
mod writer;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::oneshot;

pub use backup::newest_good_backup;
pub use board::{Board, Row};
use database::Database;
pub use database::Txn;
pub use error::{Result, StoreError};
use folder::Folder;
pub use folder::has_held_data;
pub use permissions::make_output_private;
pub use records::{Account, Class, Entered, Go, Mark, Pupil, Teacher, Work};
pub use records::{Alarm, Deferred, EarlierGame, EarlierSolves, Litter};
pub use records::{
    Attempt, Ban, Best, Case, ErasedDaily, Guest, LevelTally, Lookup, Member, MemberSolve, Played,
    PlayerRecord, Report, RoomClass, RoomRecord, Run, Saved, Set, SettingsRecord, StoredGame,
    Streak, VenueRecord, WEEKS_KEPT, Week,
};
pub use records::{Chore, ChoreQueue, Cursor, GameRecord, Item, Ranks, Record, Task, folded};
pub use records::{Duel, DuelKind, Post, Posted, Progress, RatingRecord, Side, Stage, Waiting};
pub use recovery::accept_loss;
pub use transfer::import;
pub use tree::expects_panic;
pub use writer::Writer;

use crate::time::{Day, Moment};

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
        records::format_2::migrate(&database)?;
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

    /// Reads past the writer's queue: only for what no waiting job can change.
    pub fn read<T>(&self, read: impl FnOnce(&Txn) -> Result<T>) -> Result<T> {
        read(&self.database.begin())
    }

    pub fn export(&self, out: impl Write) -> Result<()> {
        transfer::export(&self.database, out)
    }

    /// Writes `today`'s backup unless it exists, and returns its path if it did. Old backups go even
    /// if that fails, but only on a day when the database has been found to hold all that was saved.
    pub fn back_up(&self, today: Day) -> Result<Option<PathBuf>> {
        let mut checked = self.checked.lock().unwrap_or_else(PoisonError::into_inner);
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
        let _alone = self.checked.lock().unwrap_or_else(PoisonError::into_inner);
        rewriting::while_open(&self.folder, &self.database, today)
    }
}
