//! Daily backups, in the export's format. sled locks its folder, so they must come from inside.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::database::Database;
use super::error::Result;
use super::files::{remove, write_whole};
use super::transfer::{export, is_intact};
use crate::time::{Day, Moment};

/// Players are told that erased data leaves the backups within this many days.
const KEPT_DAYS: i64 = 7;
/// The endings, after the date, of a backup and of a damaged database that was set aside.
const BACKUP: &str = "jsonl";
const DAMAGED: &str = "damaged-";

/// Writes `today`'s backup unless it exists, and returns its path if it did. The export checks the
/// database, so a damaged one yields no backup.
pub(super) fn write(database: &Database, data: &Path, today: Day) -> Result<Option<PathBuf>> {
    let path = folder(data).join(format!("make24-{today}.{BACKUP}"));
    if path.exists() || (database.is_empty() && !any_in(data)) {
        return Ok(None);
    }
    fs::create_dir_all(folder(data))?;
    write_whole(&path, |file| export(database, file))?;
    Ok(Some(path))
}

pub(super) fn expire(data: &Path, today: Day) -> Result<()> {
    let mut old = dated(data).into_iter().filter(|(day, _)| today.days_after(*day) >= KEPT_DAYS);
    old.try_for_each(|(_, path)| remove(&path))
}

/// The newest that reads whole and is as it was written.
pub fn newest_good_backup(data: &Path) -> Option<PathBuf> {
    backups(data).rev().find(|path| File::open(path).is_ok_and(is_intact))
}

pub(super) fn any_in(data: &Path) -> bool {
    backups(data).next().is_some()
}

/// A damaged database that lies here expires like a backup.
pub(super) fn place_for_damaged(data: &Path, now: Moment) -> PathBuf {
    folder(data).join(format!("make24-{}.{DAMAGED}{}", now.day(), now.0))
}

pub(super) fn folder(data: &Path) -> PathBuf {
    data.join("backups")
}

fn backups(data: &Path) -> impl DoubleEndedIterator<Item = PathBuf> + use<> {
    let paths = dated(data).into_iter().map(|(_, path)| path);
    paths.filter(|path| path.extension().is_some_and(|ending| ending == BACKUP))
}

/// Oldest first. Files of other names are the operator's own, and are left alone.
fn dated(data: &Path) -> Vec<(Day, PathBuf)> {
    let day = |path: &Path| -> Option<Day> {
        let (day, ending) = path.file_name()?.to_str()?.strip_prefix("make24-")?.split_once('.')?;
        day.parse().ok().filter(|_| ending == BACKUP || ending.starts_with(DAMAGED))
    };
    let paths = fs::read_dir(folder(data)).into_iter().flatten().flatten().map(|file| file.path());
    let mut dated: Vec<_> = paths.filter_map(|path| Some((day(&path)?, path))).collect();
    dated.sort();
    dated
}
