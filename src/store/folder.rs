//! The data folder: its lock, its format version, and where things lie in it.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::error::{Result, StoreError};

/// The version of what is stored and exported.
pub const FORMAT: u32 = 1;

/// A data folder that this process has to itself.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Creates the folder if need be, and locks it.
    pub fn claim(path: &Path) -> Result<Self> {
        let unwritable = |reason| StoreError::Unwritable { folder: path.into(), reason };
        let path = std::path::absolute(path).map_err(unwritable)?;
        // The version is a plain file, because merely opening sled rewrites some of its own.
        let known = format_of(&path)?.is_some();

        fs::create_dir_all(&path).map_err(unwritable)?;
        let lock = File::create(path.join("lock")).map_err(unwritable)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::Locked(path.clone()),
            TryLockError::Error(reason) => unwritable(reason),
        })?;
        let folder = Self { path, _lock: lock };
        if !known {
            write_whole(&folder.path.join("format"), |file| Ok(writeln!(file, "{FORMAT}")?))?;
        }
        if !folder.database().exists() && folder.replaced().exists() {
            fs::rename(folder.replaced(), folder.database())?;
        }
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn database(&self) -> PathBuf {
        self.path.join("db")
    }

    /// An empty place in which to build a database.
    pub(super) fn draft(&self) -> Result<PathBuf> {
        let draft = self.path.join("db.draft");
        remove_folder(&draft)?;
        Ok(draft)
    }

    /// Makes `draft` the database. If this is cut short, the next start finds the old one.
    pub(super) fn adopt(&self, draft: &Path) -> Result<()> {
        remove_folder(&self.replaced())?;
        if self.database().exists() {
            fs::rename(self.database(), self.replaced())?;
        }
        fs::rename(draft, self.database())?;
        remove_folder(&self.replaced())
    }

    fn replaced(&self) -> PathBuf {
        self.path.join("db.replaced")
    }
}

/// The format of the data in `folder`, if it has any that this release can read.
pub fn format_of(folder: &Path) -> Result<Option<u32>> {
    let text = match fs::read_to_string(folder.join("format")) {
        Ok(text) => text,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(reason) => return Err(StoreError::Unwritable { folder: folder.into(), reason }),
    };
    match text.trim().parse() {
        Ok(version) if version > FORMAT => Err(StoreError::NewerFormat(version)),
        Ok(version) => Ok(Some(version)),
        Err(_) => Err(StoreError::NoFormat(folder.join("format"))),
    }
}

/// Writes a file so that it is there whole or not at all.
pub(super) fn write_whole(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let draft = path.with_file_name("unfinished");
    let written = File::create(&draft).map_err(StoreError::from).and_then(|mut file| {
        fill(&mut file)?;
        file.sync_all()?;
        Ok(fs::rename(&draft, path)?)
    });
    if written.is_err() {
        // A full disk should get its room back; the first error is the one to report.
        _ = fs::remove_file(&draft);
    }
    written
}

fn remove_folder(path: &Path) -> Result<()> {
    match fs::remove_dir_all(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}
