//! Daily backups, in the export's format. sled locks its folder, so they must come from inside.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::database::{Database, Txn};
use super::error::Result;
use super::files::{create_folder, remove, write_whole};
use super::folder::TOTALS;
use super::permissions::make_all_private;
use super::totals::TotalsFile;
use super::transfer::{export, is_intact};
use crate::time::{DAY, Day, Moment};

/// Players are told that erased data leaves the backups within this many days.
const KEPT_DAYS: u32 = 7;
/// The endings, after the date, of a backup and of a damaged database that was set aside.
const BACKUP: &str = "jsonl";
const DAMAGED: &str = "damaged-";

/// Writes `today`'s backup unless it exists, and returns its path if it did. The export checks the
/// database, so a damaged one yields no backup.
///
/// On a `new_day` that the clock was set back to, the backup that exists is replaced, or else the
/// newest data would be in none.
pub(super) fn write(
    database: &Database,
    data: &Path,
    today: Day,
    new_day: bool,
) -> Result<Option<PathBuf>> {
    let path = folder(data).join(format!("make24-{today}.{BACKUP}"));
    let was_set_back = new_day && backups(data).any(|(day, _)| day > today);
    if (path.exists() && !was_set_back) || (database.is_empty() && !any_in(data)) {
        return Ok(None);
    }
    create_folder(&folder(data))?;
    write_whole(&path, |file| export(database, file))?;
    Ok(Some(path))
}

/// Deletes what is seven days old by the days on which the server ran. A backup that may hold erased
/// data goes by the calendar alone, if a good one `was_just_written`.
pub(super) fn expire(txn: &Txn, data: &Path, today: Day, was_just_written: bool) -> Result<()> {
    for (day, path) in dated(data) {
        let is_overdue = was_just_written && today.days_after(day) >= KEPT_DAYS.into();
        if txn.has_expired(day.start(), DAY * KEPT_DAYS, today.start())?
            || (is_overdue && !txn.has_erased_nothing_since(day)?)
        {
            remove(&path)?;
        }
    }
    Ok(())
}

/// The newest that reads whole and is as it was written. One that is dated after the last save is
/// from a clock that was ahead, and comes last.
pub fn newest_good_backup(data: &Path) -> Option<PathBuf> {
    let saved = TotalsFile::read(&data.join(TOTALS)).ok().flatten();
    let is_ahead = |day: Day| saved.is_some_and(|totals| day > totals.saved_at.day());
    let mut all = Vec::from_iter(backups(data));
    all.sort_by_key(|(day, _)| (is_ahead(*day), Reverse(*day)));
    all.into_iter().map(|(_, path)| path).find(|path| File::open(path).is_ok_and(is_intact))
}

/// Also where their folder is a link to another disk.
pub(super) fn make_private(data: &Path) {
    dated(data).iter().for_each(|(_, path)| make_all_private(path));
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

fn backups(data: &Path) -> impl Iterator<Item = (Day, PathBuf)> + use<> {
    dated(data)
        .into_iter()
        .filter(|(_, path)| path.extension().is_some_and(|ending| ending == BACKUP))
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
