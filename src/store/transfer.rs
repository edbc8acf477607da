//! Export and import: every record as a line of JSON.

use std::collections::HashSet;
use std::io::{BufWriter, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::board::{Row, pointer};
use super::database::{Database, Snapshot, Txn};
use super::error::{Result, StoreError};
use super::folder::{FORMAT, Folder};
use super::key::{Key, Shelf};
use super::records::{
    Attempt, Ban, ChatRecord, ErasedDaily, Lookup, PlayerRecord, Record, Run, Set,
};

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Line {
    /// The first line.
    Format {
        version: u32,
    },
    Player(Box<PlayerRecord>),
    Run(Run),
    Row(Row),
    Chat(Box<ChatRecord>),
    Set(Set),
    Attempt(Attempt),
    Ban(Ban),
    Lookup(Lookup),
    ErasedDaily(ErasedDaily),
    /// The last line, without which a file that was cut short would pass for whole.
    End,
}

/// Writes the data as it is at this instant, whatever is written meanwhile.
pub(super) fn export(database: &Database, out: impl Write) -> Result<()> {
    let snapshot = database.snapshot();
    let mut out = BufWriter::new(out);
    let mut emit = |line: Line| {
        serde_json::to_writer(&mut out, &line)?;
        Ok(out.write_all(b"\n")?)
    };
    emit(Line::Format { version: FORMAT })?;
    each(&snapshot, |record| emit(Line::Player(Box::new(record))))?;
    each(&snapshot, |record| emit(Line::Run(record)))?;
    snapshot.for_each(&Shelf::Rows.key(), |entry| emit(Line::Row(Row::decode(entry)?)))?;
    each(&snapshot, |record| emit(Line::Chat(Box::new(record))))?;
    each(&snapshot, |record| emit(Line::Set(record)))?;
    each(&snapshot, |record| emit(Line::Attempt(record)))?;
    each(&snapshot, |record| emit(Line::Ban(record)))?;
    each(&snapshot, |record| emit(Line::Lookup(record)))?;
    each(&snapshot, |record| emit(Line::ErasedDaily(record)))?;
    emit(Line::End)?;
    Ok(out.flush()?)
}

fn each<R: Record>(snapshot: &Snapshot, mut visit: impl FnMut(R) -> Result<()>) -> Result<()> {
    snapshot.for_each(&R::SHELF.key(), |(_, json)| visit(serde_json::from_slice(&json)?))
}

/// Checks all of `text`, then makes it the data in `path`. Returns the number of records.
pub fn import(path: &Path, text: &str, replace: bool) -> Result<usize> {
    let mut records = checked(text)?;
    let folder = Folder::claim(path)?;
    if !replace && folder.database().exists() && !Database::open(&folder.database())?.is_empty() {
        return Err(StoreError::NotEmpty(folder.path().into()));
    }
    // The earlier of two equal scores must get the earlier ticket.
    records.sort_by_key(|line| match line {
        Line::Row(row) => Some((std::cmp::Reverse(row.score), row.at)),
        _ => None,
    });

    let draft = folder.draft()?;
    let database = Database::open(&draft)?;
    let count = records.len();
    let mut txn = database.begin();
    for line in records {
        txn.checkpoint();
        line.store(&mut txn)?;
    }
    txn.load()?;
    database.sync()?;
    drop(database);
    // sled sums up its log only when it opens. If that fails here, the first start is just slower.
    drop(Database::open(&draft));
    folder.adopt(&draft)?;
    Ok(count)
}

fn checked(text: &str) -> Result<Vec<Line>> {
    let mut records = Vec::new();
    let mut keys = HashSet::new();
    let (mut begun, mut ended, mut last) = (false, false, 0);
    for (json, line) in text.lines().zip(1..).filter(|(json, _)| !json.trim().is_empty()) {
        let bad = |problem: &str| StoreError::BadLine { line, problem: problem.into() };
        let parsed = serde_json::from_str::<Line>(json).map_err(|error| {
            let problem = error.to_string();
            bad(problem.split(" at line ").next().unwrap_or(&problem))
        })?;
        last = line;
        match parsed {
            _ if ended => return Err(bad("there is more after the end of the export")),
            Line::Format { version } if version > FORMAT => {
                return Err(StoreError::NewerFormat(version));
            }
            Line::Format { version: 1.. } if !begun => begun = true,
            _ if !begun => return Err(bad("this is not the start of a make24 export")),
            Line::End => ended = true,
            record if record.key().is_some_and(|key| keys.insert(key)) => records.push(record),
            _ => return Err(bad("this repeats an earlier line")),
        }
    }
    if !ended {
        let problem = "the input stops before the end of the export".into();
        return Err(StoreError::BadLine { line: last + 1, problem });
    }
    Ok(records)
}

impl Line {
    /// What no two records may share.
    fn key(&self) -> Option<Key> {
        fn of<R: Record>(record: &R) -> Option<Key> {
            Some(R::key(record.id()))
        }
        match self {
            Self::Player(record) => of(&**record),
            Self::Run(record) => of(record),
            Self::Row(row) => Some(pointer(row.board, row.player)),
            Self::Chat(record) => of(&**record),
            Self::Set(record) => of(record),
            Self::Attempt(record) => of(record),
            Self::Ban(record) => of(record),
            Self::Lookup(record) => of(record),
            Self::ErasedDaily(record) => of(record),
            Self::Format { .. } | Self::End => None,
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
            Self::Format { .. } | Self::End => Ok(()),
        }
    }
}
