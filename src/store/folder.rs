//! The data folder: its lock, its format version, and where things lie in it.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::error::{Result, StoreError};
use super::files::{UNFINISHED, create_folder, remove, rename, sync_folder, write_whole};
use super::permissions::{make_all_private, make_private, private_file};
use super::{backup, handover};

/// The version of what is stored and exported.
pub const FORMAT: u32 = 3;
pub(super) const TOTALS: &str = "totals";
/// All that make24 keeps in the folder. The last is the data folder of `make24 play`.
const OWN: [&str; 6] = ["lock", "format", TOTALS, "db", "backups", "terminal"];

/// A data folder that this process has to itself.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Creates the folder if need be, locks it, and clears up after whatever was interrupted.
    pub fn claim(path: &Path) -> Result<Self> {
        let unwritable = |reason| StoreError::Unwritable { folder: path.into(), reason };
        let path = std::path::absolute(path).map_err(unwritable)?;
        // The version is a plain file, because merely opening sled rewrites some of its own.
        format_of(&path)?;

        create_folder(&path).map_err(unwritable)?;
        // Windows lets nobody empty a file that another has locked.
        let lock = private_file().open(path.join("lock")).map_err(unwritable)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::Locked(path.clone()),
            TryLockError::Error(reason) => unwritable(reason),
        })?;
        let folder = Self { path, _lock: lock };
        if !folder.database().exists() && folder.replaced().exists() {
            rename(&folder.replaced(), &folder.database())?;
        }
        // These take room, and would keep erased data.
        let unfinished = [folder.path.clone(), backup::folder(&folder.path)];
        let unfinished = unfinished.map(|folder| folder.join(UNFINISHED));
        let leftovers = [folder.draft(), folder.replaced(), folder.scratch()];
        let exports = handover::files_in(&folder.path);
        let mut present =
            leftovers.iter().chain(&unfinished).chain(&exports).filter(|path| path.exists());
        present.try_for_each(|path| remove(path))?;
        folder.make_private();
        Ok(folder)
    }

    /// A folder that holds other things too may be one that others need, such as `/srv`. Then only
    /// the data in it is closed to them.
    fn make_private(&self) {
        OWN.iter().for_each(|name| make_all_private(&self.path.join(name)));
        backup::make_private(&self.path);
        let mut entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        if entries.all(|entry| OWN.iter().any(|name| entry.file_name() == *name)) {
            make_private(&self.path);
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn database(&self) -> PathBuf {
        self.path.join("db")
    }

    pub(super) fn totals(&self) -> PathBuf {
        self.path.join(TOTALS)
    }

    /// Where a new database is built.
    pub(super) fn draft(&self) -> PathBuf {
        self.path.join("db.draft")
    }

    /// Where a damaged database is copied, to be read.
    pub(super) fn scratch(&self) -> PathBuf {
        self.path.join("db.scratch")
    }

    /// The format version that was last written.
    pub(super) fn format(&self) -> Result<Option<u32>> {
        format_of(&self.path)
    }

    /// Writes the format version, once the database is on disk: from then on, one must be there.
    pub(super) fn note_format(&self) -> Result<()> {
        if self.format()? == Some(FORMAT) {
            return Ok(());
        }
        write_whole(&self.path.join("format"), |file| Ok(writeln!(file, "{FORMAT}")?))
    }

    /// Makes the draft the database, and moves the old one to `keep_as` or else removes it. If this
    /// is cut short, the next start finds one of the two, whole.
    pub(super) fn adopt_draft(&self, keep_as: Option<&Path>) -> Result<()> {
        sync_folder(&self.draft())?;
        if self.format()?.is_some() {
            self.note_format()?;
        }
        self.swap_in_draft()?;
        match keep_as {
            Some(place) if self.replaced().exists() => rename(&self.replaced(), place),
            _ => remove(&self.replaced()),
        }
    }

    /// Makes a draft that is on disk the database, and leaves the old one as [`Self::replaced`].
    pub(super) fn swap_in_draft(&self) -> Result<()> {
        if self.database().exists() {
            rename(&self.database(), &self.replaced())?;
        }
        rename(&self.draft(), &self.database())
    }

    pub(super) fn replaced(&self) -> PathBuf {
        self.path.join("db.replaced")
    }
}

/// Whether `folder` shows that it has held a database, be that still there or not.
pub fn has_held_data(folder: &Path) -> bool {
    ["format", TOTALS].iter().any(|name| folder.join(name).exists()) || backup::any_in(folder)
}

/// The format of the data in `folder`, if it has any that this release can read.
fn format_of(folder: &Path) -> Result<Option<u32>> {
    let text = match fs::read_to_string(folder.join("format")) {
        Ok(text) => text,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) if error.kind() == ErrorKind::InvalidData => String::new(),
        Err(reason) => return Err(StoreError::Unwritable { folder: folder.into(), reason }),
    };
    match text.trim().parse() {
        Ok(version) if version > FORMAT => Err(StoreError::NewerFormat(version)),
        Ok(version) => Ok(Some(version)),
        Err(_) => Err(StoreError::NoFormat(folder.join("format"))),
    }
}
