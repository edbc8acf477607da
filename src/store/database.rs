//! sled, with what it lacks: a real sync, transactions that can scan, and snapshots.

use std::collections::BTreeMap;
use std::fs::File;
use std::ops::Bound;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sled::IVec;

use super::error::Result;
use super::key::{Key, unpack};

/// sled takes several times this much memory.
const CACHE_BYTES: u64 = 1 << 20;
/// Half sled's default, since it allocates a buffer of this size for each segment that it writes.
/// A database keeps the size that it was made with, so this is part of the format.
const SEGMENT_BYTES: usize = 256 << 10;
/// How many entries a snapshot reads while it keeps the writer waiting.
const SNAPSHOT_STRIDE: usize = 256;

/// Values that stand in front of the database's own; `None` hides one.
type Overlay = BTreeMap<IVec, Option<IVec>>;
pub(super) type Entry = (IVec, IVec);

pub struct Database {
    sled: sled::Db,
    /// sled's log. Its own flush leaves it in the disk's cache.
    log: File,
    /// While a snapshot is open, the old values of all that has changed since.
    before: Mutex<Option<Overlay>>,
}

impl Database {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let sled = sled::Config::new()
            .path(path)
            .cache_capacity(CACHE_BYTES)
            .segment_size(SEGMENT_BYTES)
            .open()?;
        let log = File::options().write(true).open(path.join("db"))?;
        Ok(Self { sled, log, before: Mutex::new(None) })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sled.is_empty()
    }

    pub(super) fn begin(&self) -> Txn<'_> {
        Txn { database: self, writes: Overlay::new(), undo: Vec::new() }
    }

    pub(super) fn sync(&self) -> Result<()> {
        self.sled.flush()?;
        Ok(self.log.sync_data()?)
    }

    /// The data as it is now, however it changes meanwhile. There is one snapshot at a time.
    pub(super) fn snapshot(&self) -> Snapshot<'_> {
        *self.before() = Some(Overlay::new());
        Snapshot(self)
    }

    fn before(&self) -> MutexGuard<'_, Option<Overlay>> {
        self.before.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The entries under `prefix` from `start` on, as seen through `overlay`.
    fn scan<'a>(
        &self,
        overlay: &'a Overlay,
        prefix: &Key,
        start: Bound<IVec>,
    ) -> impl Iterator<Item = Result<Entry>> + use<'a> {
        let range = (start, prefix.end().map_or(Bound::Unbounded, Bound::Excluded));
        let mut stored = self.sled.range(range.clone()).peekable();
        let mut overlaid = overlay.range(range).peekable();
        std::iter::from_fn(move || {
            loop {
                let due = |(key, _): &(&IVec, _)| match stored.peek() {
                    Some(next) => next.as_ref().is_ok_and(|(stored, _)| *key <= stored),
                    None => true,
                };
                let Some((key, value)) = overlaid.next_if(due) else {
                    return stored.next().map(|entry| Ok(entry?));
                };
                stored.next_if(|next| next.as_ref().is_ok_and(|(stored, _)| stored == key));
                if let Some(value) = value {
                    return Some(Ok((key.clone(), value.clone())));
                }
            }
        })
    }
}

/// Writes that land together or not at all, and that the transaction's own reads see.
pub struct Txn<'a> {
    database: &'a Database,
    writes: Overlay,
    /// For each write since the checkpoint, what `writes` held for its key before.
    undo: Vec<(IVec, Option<Option<IVec>>)>,
}

impl Txn<'_> {
    pub(super) fn read(&self, key: &Key) -> Result<Option<IVec>> {
        match self.writes.get(key.as_ref()) {
            Some(written) => Ok(written.clone()),
            None => Ok(self.database.sled.get(key)?),
        }
    }

    /// The counts that a key holds; zeros if it is not there.
    pub(super) fn numbers<const N: usize>(&self, key: &Key) -> Result<[u64; N]> {
        self.read(key)?.map_or(Ok([0; N]), |value| unpack(&value))
    }

    pub(super) fn write(&mut self, key: &Key, value: impl Into<IVec>) {
        self.set(key.as_ref().into(), Some(value.into()));
    }

    pub(super) fn erase(&mut self, key: impl AsRef<[u8]>) {
        self.set(key.as_ref().into(), None);
    }

    fn set(&mut self, key: IVec, value: Option<IVec>) {
        self.undo.push((key.clone(), self.writes.insert(key, value)));
    }

    pub(super) fn checkpoint(&mut self) {
        self.undo.clear();
    }

    /// Takes back the writes since the checkpoint.
    pub(super) fn roll_back(&mut self) {
        for (key, before) in self.undo.drain(..).rev() {
            match before {
                Some(value) => self.writes.insert(key, value),
                None => self.writes.remove(&key),
            };
        }
    }

    pub(super) fn scan(&self, prefix: &Key) -> impl Iterator<Item = Result<Entry>> + use<'_> {
        self.database.scan(&self.writes, prefix, Bound::Included(prefix.as_ref().into()))
    }

    pub(super) fn erase_all(&mut self, prefix: &Key) -> Result<()> {
        let entries: Vec<Entry> = self.scan(prefix).collect::<Result<_>>()?;
        entries.into_iter().for_each(|(key, _)| self.erase(key));
        Ok(())
    }

    /// Applies the writes bit by bit in key order, which fills sled's pages fastest and leaves the
    /// least waste. It is not atomic, so it is only for a database that nobody uses yet.
    pub(super) fn load(self) -> Result<()> {
        for (key, value) in self.writes {
            value.map(|value| self.database.sled.insert(key, value)).transpose()?;
        }
        Ok(())
    }

    /// Applies the writes, and says whether there were any. They are safe once synced.
    pub(super) fn commit(self) -> Result<bool> {
        if self.writes.is_empty() {
            return Ok(false);
        }
        let sled = &self.database.sled;
        let mut before = self.database.before();
        let mut batch = sled::Batch::default();
        for (key, value) in self.writes {
            if let Some(before) = before.as_mut().filter(|before| !before.contains_key(&key)) {
                before.insert(key.clone(), sled.get(&key)?);
            }
            match value {
                Some(value) => batch.insert(key, value),
                None => batch.remove(key),
            }
        }
        sled.apply_batch(batch)?;
        Ok(true)
    }
}

pub(super) struct Snapshot<'a>(&'a Database);

impl Snapshot<'_> {
    pub fn for_each(&self, prefix: &Key, mut visit: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        let mut start = Bound::Included(prefix.as_ref().into());
        loop {
            let stride: Vec<Entry> = {
                let mut before = self.0.before();
                let entries = self.0.scan(before.get_or_insert_default(), prefix, start);
                entries.take(SNAPSHOT_STRIDE).collect::<Result<_>>()?
            };
            let Some((last, _)) = stride.last() else { return Ok(()) };
            start = Bound::Excluded(last.clone());
            stride.into_iter().try_for_each(&mut visit)?;
        }
    }
}

impl Drop for Snapshot<'_> {
    fn drop(&mut self) {
        *self.0.before() = None;
    }
}
