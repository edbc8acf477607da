//! Changing files so that a kill or a power cut leaves either the old state or the new.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use super::error::{Result, StoreError};
use super::permissions::{create_private_file, create_private_folder};

/// The name of a file while it is written.
pub const UNFINISHED: &str = "unfinished";

/// Writes a file so that it is there whole or not at all.
pub fn write_whole(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let draft = path.with_file_name(UNFINISHED);
    let written = create_private_file(&draft).map_err(StoreError::from).and_then(|mut file| {
        fill(&mut file)?;
        file.sync_all()?;
        rename(&draft, path)
    });
    if written.is_err() {
        // A full disk should get its room back; the first error is the one to report.
        _ = fs::remove_file(&draft);
    }
    written
}

/// A rename that is on disk when it returns.
pub fn rename(from: &Path, to: &Path) -> Result<()> {
    // Windows refuses while a file is open, as sled's threads and virus scanners briefly keep it.
    let deadline = Instant::now() + Duration::from_secs(if cfg!(windows) { 20 } else { 0 });
    while let Err(error) = fs::rename(from, to) {
        if error.kind() == ErrorKind::NotFound || Instant::now() >= deadline {
            return Err(error.into());
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(to.parent().map_or(Ok(()), sync_names)?)
}

/// Makes a folder if it is missing. It is on disk when this returns, with any made above it.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let missing = path.ancestors().take_while(|folder| !folder.exists()).count();
    create_private_folder(path)?;
    path.ancestors().skip(1).take(missing).try_for_each(sync_names)
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: &Path) -> Result<()> {
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

/// Puts a folder on disk, with all that is in it.
pub fn sync_folder(folder: &Path) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            sync_folder(&path)?;
        } else {
            File::options().write(true).open(path)?.sync_all()?;
        }
    }
    Ok(sync_names(folder)?)
}

pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    create_private_folder(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to)? } else { _ = fs::copy(from, to)? }
    }
    Ok(())
}

/// Only Unix lets a folder be opened.
fn sync_names(folder: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}
