//! Opening the database only if it holds all that was saved, and salvaging one that does not.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::path::{Path, PathBuf};

use sled::IVec;

use super::backup;
use super::database::{Database, Txn};
use super::draft::rebuild;
use super::error::{Result, StoreError};
use super::files::{copy_folder, create_folder, remove};
use super::folder::{Folder, has_held_data};
use super::key::is_record;
use super::rewriting::note_beginning;
use super::totals::TotalsFile;
use super::transfer::store_salvaged;
use super::tree::{Entry, Tree};
use crate::time::Moment;

/// Up to this many records are checked before the start, which takes about a tenth of a second.
/// More are checked beside the games.
const CHECKED_AT_ONCE: u64 = 50_000;

/// Opens the folder's database, or makes its first.
pub(super) fn open(folder: &Folder) -> Result<Database> {
    let saved = TotalsFile::read(&folder.totals())?;
    let open = || {
        let is_new = !Tree::exists(&folder.database())?;
        if is_new && has_held_data(folder.path()) {
            return Err(StoreError::Damaged("the file db/db is missing or empty".into()));
        }
        let mut database = Database::open(&folder.database())?;
        if is_new {
            note_beginning(&folder.database(), &database, Moment::now().day())?;
        }
        let found = database.totals();
        if let Some(missing) = saved.and_then(|saved| saved.missing_from(found)) {
            return Err(database.tree().damaged(missing));
        }
        if found.saves == 0 {
            database.start_totals()?;
        } else if found.contents.records <= CHECKED_AT_ONCE || database.tree().is_suspect() {
            database.check(|_| Ok(()))?;
        }
        database.tree().clear_suspicion()?;
        database.copy_totals_to(&folder.totals())?;
        folder.note_format()?;
        Ok(database)
    };
    open().map_err(|error| match (error, saved) {
        (StoreError::Damaged(what), Some(saved)) => {
            StoreError::Damaged(format!("{what}; it had {saved}"))
        }
        (error, _) => error,
    })
}

pub struct Salvaged {
    pub records: usize,
    /// Where the damaged database now lies, if there was one.
    pub old: Option<PathBuf>,
}

/// Rebuilds the data in `path` from the records that can still be read.
pub fn accept_loss(path: &Path) -> Result<Salvaged> {
    let folder = Folder::claim(path)?;
    let (mut entries, mut old) = (Vec::new(), None);
    if folder.database().exists() {
        let read = best_reading(&folder);
        remove(&folder.scratch())?;
        entries.extend(read?);
        create_folder(&backup::folder(folder.path()))?;
        old = Some(backup::place_for_damaged(folder.path(), Moment::now()));
    }
    let mut records = 0;
    let format = TotalsFile::read(&folder.totals())?.map(|totals| totals.format);
    let format = format.or(folder.format()?).unwrap_or_default();
    let fill = |txn: &mut Txn| store_salvaged(txn, entries).map(|count| records = count);
    rebuild(&folder, format, old.as_deref(), fill)?;
    Ok(Salvaged { records, old })
}

#[derive(Default)]
struct Reading {
    records: BTreeMap<IVec, IVec>,
    met_damage: bool,
}

/// sled's summary leads past damage in the middle of the log, and a replay up to damage at its end.
/// Both are tried on a copy, since sled overwrites what it cannot read.
fn best_reading(folder: &Folder) -> Result<BTreeMap<IVec, IVec>> {
    let copy = folder.scratch();
    copy_folder(&folder.database(), &copy)?;
    let by_summary = read(&copy)?;
    if !by_summary.met_damage {
        return Ok(by_summary.records);
    }
    remove(&copy)?;
    copy_folder(&folder.database(), &copy)?;
    Tree::forget_summaries(&copy)?;
    Ok(std::cmp::max_by_key(read(&copy)?.records, by_summary.records, BTreeMap::len))
}

fn read(path: &Path) -> Result<Reading> {
    let mut reading = Reading::default();
    let tree = match Tree::open_to_salvage(path) {
        Err(StoreError::Damaged(_)) => return Ok(Reading { met_damage: true, ..reading }),
        tree => tree?,
    };
    let from = |key: &IVec| tree.range((Included(key.clone()), Unbounded));
    let mut start = IVec::from(&[0]);
    while let Some(last) = reading.take(from(&start), start)? {
        let is_readable = |key: &IVec| from(key).next().is_none_or(|entry| entry.is_ok());
        let Some(beyond) = leaps(&last).find(is_readable) else { break };
        reading.take(tree.range((Excluded(last.clone()), Excluded(beyond.clone()))).rev(), last)?;
        start = beyond;
    }
    Ok(reading)
}

impl Reading {
    /// Takes entries until they end, or until damage: then it returns the `last` key before that.
    fn take(
        &mut self,
        entries: impl Iterator<Item = Result<Entry>>,
        mut last: IVec,
    ) -> Result<Option<IVec>> {
        for entry in entries {
            let (key, value) = match entry {
                Err(StoreError::Damaged(_)) => {
                    self.met_damage = true;
                    return Ok(Some(last));
                }
                entry => entry?,
            };
            last = key.clone();
            if is_record(&key) {
                self.records.insert(key, value);
            }
        }
        Ok(None)
    }
}

/// Keys ever further past `key`, to find the far side of a page that cannot be read.
fn leaps(key: &[u8]) -> impl Iterator<Item = IVec> {
    (0..key.len()).rev().flat_map(move |at| {
        let bytes = [1, 4, 16, 64].into_iter().filter_map(move |step| key[at].checked_add(step));
        bytes.map(move |byte| [&key[..at], &[byte]].concat().into())
    })
}
