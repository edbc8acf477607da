//! Daily backups, in the export's format. sled locks its folder, so they must come from inside.

use std::fs;
use std::path::{Path, PathBuf};

use super::database::Database;
use super::error::Result;
use super::folder::write_whole;
use super::transfer::export;
use crate::time::Day;

/// One for each day on which the bot runs, so erased data lingers for as many of those.
const KEPT: usize = 7;

/// Writes `today`'s backup unless it exists, and returns its path if it did.
pub(super) fn back_up(database: &Database, data: &Path, today: Day) -> Result<Option<PathBuf>> {
    let path = folder(data).join(format!("make24-{today}.jsonl"));
    if path.exists() || (database.is_empty() && backups(data).is_empty()) {
        return Ok(None);
    }
    fs::create_dir_all(folder(data))?;
    write_whole(&path, |file| export(database, file))?;
    backups(data).into_iter().rev().skip(KEPT).try_for_each(fs::remove_file)?;
    Ok(Some(path))
}

pub fn newest_backup(data: &Path) -> Option<PathBuf> {
    backups(data).pop()
}

fn folder(data: &Path) -> PathBuf {
    data.join("backups")
}

/// Oldest first. Files of other names are the operator's own, and are left alone.
fn backups(data: &Path) -> Vec<PathBuf> {
    let day = |path: &Path| -> Option<Day> {
        path.file_name()?.to_str()?.strip_prefix("make24-")?.strip_suffix(".jsonl")?.parse().ok()
    };
    let entries = fs::read_dir(folder(data)).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| day(path).is_some()).collect();
    paths.sort();
    paths
}
