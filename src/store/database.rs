//! The tree, with what sled lacks: transactions that can scan, snapshots, and totals to check.

use std::collections::{BTreeMap, HashSet};
use std::ops::Bound;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sled::IVec;

use super::error::Result;
use super::key::{Key, Prefix, unpack};
use super::totals::{Contents, Totals, TotalsFile};
pub(super) use super::tree::Entry;
use super::tree::Tree;

/// How many entries a snapshot reads while it keeps the writer waiting.
const SNAPSHOT_STRIDE: usize = 256;

/// Values that stand in front of the database's own; `None` hides one.
type Overlay = BTreeMap<IVec, Option<IVec>>;

pub struct Database {
    tree: Tree,
    state: Mutex<State>,
    totals_file: Option<TotalsFile>,
    unreadable: Mutex<HashSet<IVec>>,
}

/// What changes with each commit.
struct State {
    totals: Totals,
    /// While a snapshot is open, the old values of all that has changed since.
    before: Option<Overlay>,
}

impl Database {
    /// Opens it as it is; `recovery::open` also sees that nothing is missing.
    pub(super) fn open(path: &Path) -> Result<Self> {
        let tree = Tree::open(path)?;
        let totals = tree.get(Prefix::Totals.key())?.and_then(|bytes| Totals::decode(&bytes));
        let state = Mutex::new(State { totals: totals.unwrap_or_default(), before: None });
        Ok(Self { tree, state, totals_file: None, unreadable: Mutex::default() })
    }

    pub(super) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(super) fn totals(&self) -> Totals {
        self.state().totals
    }

    /// Takes what a database without totals holds now for all that it should.
    pub(super) fn start_totals(&mut self) -> Result<()> {
        let contents = self.snapshot().sum_up(|_| Ok(()))?;
        self.set_totals(Totals::default().next(contents))
    }

    /// From now on, each sync is followed by a copy of the totals to `path`.
    pub(super) fn copy_totals_to(&mut self, path: &Path) -> Result<()> {
        // What a killed process wrote last may not be on disk yet.
        self.sync()?;
        self.totals_file = Some(TotalsFile::create(path, self.totals())?);
        Ok(())
    }

    /// The keys of the records that were found not to decode.
    pub(super) fn unreadable(&self) -> MutexGuard<'_, HashSet<IVec>> {
        self.unreadable.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.totals().contents.records == 0
    }

    pub(super) fn begin(&self) -> Txn<'_> {
        Txn { database: self, writes: Overlay::new(), undo: Vec::new() }
    }

    pub(super) fn sync(&self) -> Result<()> {
        let totals = self.totals();
        self.tree.sync()?;
        self.totals_file.as_ref().map_or(Ok(()), |file| file.update(totals))
    }

    /// Visits every entry as it is at this instant, and fails in the end unless they were all that
    /// was saved.
    pub(super) fn check(&self, visit: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        let snapshot = self.snapshot();
        let missing = snapshot.totals.contents.missing_from(snapshot.sum_up(visit)?);
        missing.map_or(Ok(()), |missing| Err(self.tree.damaged(missing)))
    }

    /// Fills this empty database with all that `other` holds, as the commit after its last.
    pub(super) fn copy_from(&self, other: &Self) -> Result<()> {
        let mut contents = Contents::default();
        other.check(|(key, value)| {
            contents.add(&key, &value);
            self.tree.insert(key, value)
        })?;
        self.set_totals(other.totals().next(contents))
    }

    /// The data as it is now, however it changes meanwhile. There is one snapshot at a time.
    pub(super) fn snapshot(&self) -> Snapshot<'_> {
        let mut state = self.state();
        state.before = Some(Overlay::new());
        Snapshot { database: self, totals: state.totals }
    }

    fn set_totals(&self, totals: Totals) -> Result<()> {
        self.state().totals = totals;
        self.tree.insert(Prefix::Totals.key(), totals.encode())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The entries under `prefix` from `start` on, as seen through `overlay`.
    fn scan<'a>(
        &'a self,
        overlay: &'a Overlay,
        prefix: &Key,
        start: Bound<IVec>,
    ) -> impl Iterator<Item = Result<Entry>> + use<'a> {
        let range = (start, prefix.end().map_or(Bound::Unbounded, Bound::Excluded));
        let mut stored = self.tree.range(range.clone()).peekable();
        let mut overlaid = overlay.range(range).peekable();
        std::iter::from_fn(move || {
            loop {
                let due = |(key, _): &(&IVec, _)| match stored.peek() {
                    Some(next) => next.as_ref().is_ok_and(|(stored, _)| *key <= stored),
                    None => true,
                };
                let Some((key, value)) = overlaid.next_if(due) else {
                    return stored.next();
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
    pub(super) fn database(&self) -> &Database {
        self.database
    }

    pub(super) fn read(&self, key: &Key) -> Result<Option<IVec>> {
        match self.writes.get(key.as_ref()) {
            Some(written) => Ok(written.clone()),
            None => self.database.tree.get(key),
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

    /// Whether anything was written since the checkpoint, which is where a job begins.
    pub fn has_written(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Takes back the writes since the checkpoint.
    pub fn roll_back(&mut self) {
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

    /// The entries under `prefix`, from `start` on.
    pub(super) fn scan_from(
        &self,
        prefix: &Key,
        start: &Key,
    ) -> impl Iterator<Item = Result<Entry>> + use<'_> {
        self.database.scan(&self.writes, prefix, Bound::Included(start.as_ref().into()))
    }

    /// Applies the writes bit by bit in key order, which fills sled's pages fastest and leaves the
    /// least waste. It is not atomic, so it is only for an empty database that nobody uses yet. It
    /// counts as the commit after `before`.
    pub(super) fn load(self, before: Totals) -> Result<()> {
        let mut contents = Contents::default();
        for (key, value) in self.writes {
            let Some(value) = value else { continue };
            contents.add(&key, &value);
            self.database.tree.insert(key, value)?;
        }
        self.database.set_totals(before.next(contents))
    }

    /// Applies the writes, and says whether there were any. They are safe once synced.
    pub(super) fn commit(self) -> Result<bool> {
        self.database.tree.ensure_sound()?;
        if self.writes.is_empty() {
            return Ok(false);
        }
        let format = self.database.totals().format;
        self.commit_in_format(format).map(|()| true)
    }

    /// Applies the writes, after which the records are in `format`.
    pub(super) fn commit_in_format(self, format: u32) -> Result<()> {
        let tree = &self.database.tree;
        let mut state = self.database.state();
        let mut contents = state.totals.contents;
        let mut batch = sled::Batch::default();
        for (key, value) in self.writes {
            let old = tree.get(&key)?;
            old.iter().for_each(|old| contents.subtract(&key, old));
            value.iter().for_each(|new| contents.add(&key, new));
            if let Some(before) = &mut state.before {
                before.entry(key.clone()).or_insert(old);
            }
            match value {
                Some(value) => batch.insert(key, value),
                None => batch.remove(key),
            }
        }
        let totals = Totals { format, ..state.totals.next(contents) };
        batch.insert(Prefix::Totals.key().as_ref(), totals.encode());
        tree.apply(batch)?;
        state.totals = totals;
        Ok(())
    }
}

pub(super) struct Snapshot<'a> {
    database: &'a Database,
    totals: Totals,
}

impl Snapshot<'_> {
    pub fn for_each(&self, prefix: &Key, mut visit: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        let mut start = Bound::Included(prefix.as_ref().into());
        loop {
            let stride: Vec<Entry> = {
                let mut state = self.database.state();
                let entries =
                    self.database.scan(state.before.get_or_insert_default(), prefix, start);
                entries.take(SNAPSHOT_STRIDE).collect::<Result<_>>()?
            };
            let Some((last, _)) = stride.last() else { return Ok(()) };
            start = Bound::Excluded(last.clone());
            stride.into_iter().try_for_each(&mut visit)?;
        }
    }

    /// Visits every entry but the totals.
    fn sum_up(&self, mut visit: impl FnMut(Entry) -> Result<()>) -> Result<Contents> {
        let (mut contents, totals) = (Contents::default(), Prefix::Totals.key());
        self.for_each(&Key::default(), |(key, value)| {
            if key == totals {
                return Ok(());
            }
            contents.add(&key, &value);
            visit((key, value))
        })?;
        Ok(contents)
    }
}

impl Drop for Snapshot<'_> {
    fn drop(&mut self) {
        self.database.state().before = None;
    }
}
