//! Checking the data folder, without opening its database.

use std::fs::{self, File};
use std::path::Path;

use crate::findings::Findings;
use crate::store;
use crate::time::DAY;

/// Beside three times the database, which a rewriting can take.
const SPARE_BYTES: u64 = 50 << 20;

pub fn examine(folder: &Path, findings: &mut Findings) {
    let (place, has_data) = (folder.display(), store::has_held_data(folder));
    match File::options().write(true).open(folder.join("lock")) {
        Ok(_) if has_data => findings.fine("data folder", place.to_string()),
        Err(error) if error.kind() != std::io::ErrorKind::NotFound => findings.fault(
            "data folder",
            format!("cannot write to {place}: {error}. Run this as the bot's user, or give that user the folder."),
        ),
        _ => findings.note(
            "data folder",
            format!("{place} has no database yet. If the bot has run, name its folder with --data-dir."),
        ),
    }

    let needed = 3 * fs::metadata(folder.join("db/db")).map_or(0, |log| log.len()) + SPARE_BYTES;
    match fs4::available_space(folder.ancestors().find(|one| one.exists()).unwrap_or(folder)) {
        Ok(free) if free >= needed => findings.fine("free space", format!("{} MiB", free >> 20)),
        Ok(free) => findings.fault(
            "free space",
            format!(
                "{} MiB, of the {} that it needs. Free some, or move the folder.",
                free >> 20,
                needed >> 20
            ),
        ),
        Err(error) => findings.note("free space", format!("unknown: {error}")),
    }

    let is_fresh = |path: &Path| {
        let written = fs::metadata(path).and_then(|file| file.modified());
        written.is_ok_and(|at| at.elapsed().unwrap_or_default() < 2 * DAY)
    };
    match store::newest_good_backup(folder) {
        Some(path) if is_fresh(&path) => findings.fine("backup", path.display().to_string()),
        Some(path) => findings.fault(
            "backup",
            format!("the newest good one, {}, is over two days old. A running bot writes one daily, or its log says why not.", path.display()),
        ),
        None => findings.note("backup", "there is no good one. A running bot writes the first within a minute of its first game."),
    }
}
