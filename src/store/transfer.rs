//! Export and import: every record as a line of JSON.

use std::collections::HashSet;
use std::io::{Read, Write};
use std::path::Path;

use super::database::{Database, Entry, Txn};
use super::draft::rebuild;
use super::error::{Result, StoreError};
use super::folder::Folder;
use super::key::is_record;
use super::lines::{LineReader, LineWriter};
use super::records::AnyRecord;
use super::recovery;
use super::tree::Tree;

/// Writes the data as it is at this instant, whatever is written meanwhile. If any of it is
/// missing, this fails before the last line, so the output cannot pass for an export.
pub(super) fn export(database: &Database, out: impl Write) -> Result<()> {
    let mut lines = LineWriter::start(out)?;
    database.check(|entry| {
        let record = is_record(&entry.0).then(|| <dyn AnyRecord>::from_entry(entry));
        record.map_or(Ok(()), |record| lines.write(&record.line()?))
    })?;
    lines.finish()
}

pub struct Imported {
    pub records: usize,
    /// The input has all its lines, but not as they were exported.
    pub was_changed: bool,
}

/// Checks all of `input`, then makes it the data in `path`.
pub fn import(path: &Path, input: impl Read, replace: bool) -> Result<Imported> {
    let mut lines = LineReader::start(input)?;
    let (mut records, mut keys) = (Vec::new(), HashSet::new());
    while let Some(record) = lines.next()? {
        if !keys.insert(record.own_key()) {
            return Err(lines.bad("this repeats an earlier line"));
        }
        records.push(record);
    }
    drop(keys);
    let imported = Imported { records: records.len(), was_changed: lines.was_changed() };

    let folder = Folder::claim(path)?;
    if !replace && holds_data(&folder)? {
        return Err(StoreError::NotEmpty(folder.path().into()));
    }
    rebuild(&folder, lines.format(), None, |txn| store(txn, records))?;
    Ok(imported)
}

fn holds_data(folder: &Folder) -> Result<bool> {
    if !Tree::exists(&folder.database())? {
        return Ok(false);
    }
    match recovery::open(folder) {
        Err(StoreError::Damaged(_)) => Ok(true),
        database => Ok(!database?.is_empty()),
    }
}

/// Whether `input` is a whole export, as it was written.
pub(super) fn is_intact(input: impl Read) -> bool {
    let read = |mut lines: LineReader<_>| {
        while lines.next()?.is_some() {}
        Ok(!lines.was_changed())
    };
    LineReader::start(input).and_then(read).unwrap_or(false)
}

/// Stores the records of a damaged database with new indexes, and returns their number.
pub(super) fn store_salvaged(txn: &mut Txn, entries: Vec<Entry>) -> Result<usize> {
    // Pages of different ages can show a player twice on a board. The higher score comes first.
    let mut keys = HashSet::new();
    let records = entries
        .into_iter()
        .map(<dyn AnyRecord>::from_entry)
        .filter(|record| keys.insert(record.own_key()));
    store(txn, records.collect())?;
    Ok(keys.len())
}

fn store(txn: &mut Txn, mut records: Vec<Box<dyn AnyRecord>>) -> Result<()> {
    // The earlier of two equal scores must get the earlier ticket.
    records.sort_by_key(|record| record.as_row().map(|row| (std::cmp::Reverse(row.score), row.at)));
    records.into_iter().try_for_each(|record| {
        txn.checkpoint();
        record.store(txn)
    })
}
