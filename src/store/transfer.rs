//! Export and import: every record as a line of JSON.

use std::collections::HashSet;
use std::io::{Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::board::{Row, pointer};
use super::database::{Database, Entry, Txn};
use super::draft::rebuild;
use super::error::{Result, StoreError};
use super::folder::Folder;
use super::key::{Key, Shelf, is_record};
use super::lines::{LineReader, LineWriter};
use super::records::{
    Attempt, Ban, ChatRecord, ErasedDaily, Lookup, PlayerRecord, Record, Run, Set,
};
use super::recovery;
use super::tree::Tree;
use super::unreadable::Unreadable;

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Line {
    Player(Box<PlayerRecord>),
    Run(Run),
    Row(Row),
    Chat(Box<ChatRecord>),
    Set(Set),
    Attempt(Attempt),
    Ban(Ban),
    Lookup(Lookup),
    ErasedDaily(ErasedDaily),
    Unreadable(Unreadable),
}

/// Writes the data as it is at this instant, whatever is written meanwhile. If any of it is
/// missing, this fails before the last line, so the output cannot pass for an export.
pub(super) fn export(database: &Database, out: impl Write) -> Result<()> {
    let mut lines = LineWriter::start(out)?;
    database
        .check(|entry| if is_record(&entry.0) { lines.write(&Line::of(entry)) } else { Ok(()) })?;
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
    while let Some(record) = lines.next::<Line>()? {
        if !keys.insert(record.key()) {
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
    rebuild(&folder, None, |txn| store(txn, records))?;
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
        while lines.next::<Line>()?.is_some() {}
        Ok(!lines.was_changed())
    };
    LineReader::start(input).and_then(read).unwrap_or(false)
}

/// Stores the records of a damaged database with new indexes, and returns their number.
pub(super) fn store_salvaged(txn: &mut Txn, entries: Vec<Entry>) -> Result<usize> {
    // Pages of different ages can show a player twice on a board. The higher score comes first.
    let mut keys = HashSet::new();
    let records = entries.into_iter().map(Line::of).filter(|record| keys.insert(record.key()));
    store(txn, records.collect())?;
    Ok(keys.len())
}

fn store(txn: &mut Txn, mut records: Vec<Line>) -> Result<()> {
    // The earlier of two equal scores must get the earlier ticket.
    records.sort_by_key(|line| match line {
        Line::Row(row) => Some((std::cmp::Reverse(row.score), row.at)),
        _ => None,
    });
    records.into_iter().try_for_each(|line| {
        txn.checkpoint();
        line.store(txn)
    })
}

impl Line {
    fn of((key, value): Entry) -> Self {
        fn decode<R: Record>(key: &[u8], json: &[u8]) -> Option<R> {
            key.starts_with(&[R::SHELF as u8]).then(|| serde_json::from_slice(json).ok())?
        }
        let row = || {
            let is_row = key.starts_with(&[Shelf::Rows as u8]);
            is_row.then(|| Row::decode((key.clone(), value.clone())).ok())?
        };
        row()
            .map(Self::Row)
            .or_else(|| decode(&key, &value).map(Box::new).map(Self::Player))
            .or_else(|| decode(&key, &value).map(Self::Run))
            .or_else(|| decode(&key, &value).map(Box::new).map(Self::Chat))
            .or_else(|| decode(&key, &value).map(Self::Set))
            .or_else(|| decode(&key, &value).map(Self::Attempt))
            .or_else(|| decode(&key, &value).map(Self::Ban))
            .or_else(|| decode(&key, &value).map(Self::Lookup))
            .or_else(|| decode(&key, &value).map(Self::ErasedDaily))
            .unwrap_or_else(|| Self::Unreadable(Unreadable::new(&key, &value)))
    }

    /// What no two records may share.
    fn key(&self) -> Key {
        fn of<R: Record>(record: &R) -> Key {
            R::key(record.id())
        }
        match self {
            Self::Player(record) => of(&**record),
            Self::Run(record) => of(record),
            Self::Row(row) => pointer(row.board, row.player),
            Self::Chat(record) => of(&**record),
            Self::Set(record) => of(record),
            Self::Attempt(record) => of(record),
            Self::Ban(record) => of(record),
            Self::Lookup(record) => of(record),
            Self::ErasedDaily(record) => of(record),
            Self::Unreadable(record) => record.key(),
        }
    }

    fn store(&self, txn: &mut Txn) -> Result<()> {
        match self {
            Self::Player(record) => txn.put(&**record),
            Self::Run(record) => txn.put(record),
            Self::Row(row) => txn.place(*row),
            Self::Chat(record) => txn.put(&record.rederived()),
            Self::Set(record) => txn.put(record),
            Self::Attempt(record) => txn.put(record),
            Self::Ban(record) => txn.put(record),
            Self::Lookup(record) => txn.put(record),
            Self::ErasedDaily(record) => txn.put(record),
            Self::Unreadable(record) => {
                record.store(txn);
                Ok(())
            }
        }
    }
}
