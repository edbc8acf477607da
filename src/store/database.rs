//! The tree, with what sled lacks: transactions that can scan, snapshots, and totals to check.

use std::collections::{BTreeMap, HashSet};
use std::ops::Bound;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use parking_lot::{Mutex, MutexGuard, RwLock};
use sled::IVec;

pub(super) use super::tree::Entry;

use super::Watch;
use super::error::{Result, StoreError};
use super::key::{Key, Prefix, unpack};
use super::records::Chore;
use super::totals::{Contents, Totals, TotalsFile};
use super::tree::Tree;
use super::watch::Watches;
use crate::time::Moment;

/// How many entries, and how many bytes, a snapshot reads while it keeps the writer waiting.
const SNAPSHOT_STRIDE: usize = 32;
const SNAPSHOT_STRIDE_BYTES: usize = 32 << 10;
/// For this long after a commit, each stride is followed by a rest of so many times its CPU time.
const IN_PLAY: Duration = Duration::from_secs(1);
const REST: u32 = 3;
/// A copy catches up beside the writer until it is so few changes behind, or has tried so often.
const FEW_CHANGES: usize = 32;
const MOST_CATCH_UPS: usize = 20;
/// The later ones do not rest, so as to gain on any writer.
const RESTING_CATCH_UPS: usize = 3;

/// These take the writer about a millisecond.
const WRITES_IN_A_STEP: usize = 30;
const BYTES_OF_A_WRITE: usize = 2000;

/// Values that stand in front of the database's own; `None` hides one.
type Overlay = BTreeMap<IVec, Option<IVec>>;

pub struct Database {
    /// It is replaced only while `state` is locked.
    tree: RwLock<Arc<Tree>>,
    state: Mutex<State>,
    totals_file: Option<TotalsFile>,
    unreadable: Mutex<HashSet<IVec>>,
    pub watches: Arc<Watches>,
    /// The number of the last commit that is on disk.
    pub synced: tokio::sync::watch::Sender<u64>,
}

/// What changes with each commit.
struct State {
    totals: Totals,
    /// While a snapshot is open, the old values of all that has changed since.
    before: Option<Overlay>,
    /// Why the next start might not find what is written from now on.
    adrift: Option<String>,
    /// The keys that have been written since the last sync.
    unsynced: Vec<IVec>,
    committed: Option<Instant>,
}

impl Database {
    /// Opens it as it is; `recovery::open` also sees that nothing is missing.
    pub(super) fn open(path: &Path) -> Result<Self> {
        let tree = Tree::open(path)?;
        let totals = tree.get(Prefix::Totals.key())?.and_then(|bytes| Totals::decode(&bytes));
        let (before, adrift, unsynced, totals_file, unreadable, watches) = Default::default();
        let totals = totals.unwrap_or_default();
        let state = State { totals, before, adrift, unsynced, committed: None };
        let synced = tokio::sync::watch::Sender::new(state.totals.saves);
        let (tree, state) = (RwLock::new(Arc::new(tree)), Mutex::new(state));
        Ok(Self { tree, state, totals_file, unreadable, watches, synced })
    }

    pub(super) fn tree(&self) -> Arc<Tree> {
        Arc::clone(&self.tree.read())
    }

    pub(super) fn totals(&self) -> Totals {
        self.state.lock().totals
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
        self.unreadable.lock()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.totals().contents.records == 0
    }

    pub(super) fn begin(&self) -> Txn<'_> {
        Txn {
            database: self,
            tree: self.tree(),
            writes: Overlay::new(),
            undo: Vec::new(),
            weight: 0,
            left: Vec::new(),
            watch: None,
        }
    }

    pub(super) fn sync(&self) -> Result<()> {
        let (totals, written) = {
            let mut state = self.state.lock();
            (state.totals, std::mem::take(&mut state.unsynced))
        };
        self.tree().sync()?;
        if let Some(reason) = &self.state.lock().adrift {
            return Err(StoreError::Disk(std::io::Error::other(reason.clone())));
        }
        self.totals_file.as_ref().map_or(Ok(()), |file| file.update(totals))?;
        self.note_synced(totals);
        self.watches.wake(&written);
        Ok(())
    }

    /// A move may have overtaken a sync, and readers wait for the later of the two.
    pub(super) fn note_synced(&self, totals: Totals) {
        self.synced.send_modify(|synced| *synced = totals.saves.max(*synced));
    }

    /// Visits every entry as it is at this instant, and fails in the end unless they were all that
    /// was saved.
    pub(super) fn check(&self, visit: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        self.snapshot().check(visit)
    }

    /// Copies all the data to the empty tree `new` while commits go on, and goes on with that tree
    /// once it has been `put_in_place`. Commits wait only for that and for the last few changes.
    /// Returns the old tree.
    pub(super) fn move_to(
        &self,
        mut new: Tree,
        put_in_place: impl FnOnce(&mut Tree) -> Result<()>,
    ) -> Result<Arc<Tree>> {
        let (old, snapshot, mut counted) = (self.tree(), self.snapshot(), Contents::default());
        snapshot.check(|(key, value)| {
            counted.add(&key, &value);
            new.insert(key, value)
        })?;
        // A key that changes again while this reads it is among the next changes.
        let mut catch_up = |keys: &[IVec], new: &Tree| -> Result<()> {
            for key in keys {
                let value = old.get(key)?;
                value.iter().for_each(|value| counted.add(key, value));
                new.replace(key, value)?.inspect(|was| counted.subtract(key, was));
            }
            Ok(())
        };
        let keys_of =
            |changed: Option<Overlay>| Vec::from_iter(changed.unwrap_or_default().into_keys());
        for round in 0..MOST_CATCH_UPS {
            new.sync()?;
            let changed = self.state.lock().before.replace(Overlay::new());
            let changed = keys_of(changed);
            for stride in changed.chunks(SNAPSHOT_STRIDE) {
                let began = ThreadTime::now();
                catch_up(stride, &new)?;
                if round < RESTING_CATCH_UPS {
                    self.rest_after(began);
                }
            }
            if changed.len() <= FEW_CHANGES {
                break;
            }
        }

        let mut state = self.state.lock();
        catch_up(&keys_of(state.before.take()), &new)?;
        if let Some(missing) = state.totals.contents.missing_from(counted) {
            return Err(old.damaged(missing));
        }
        let totals = state.totals.next(counted);
        new.insert(Prefix::Totals.key(), totals.encode())?;
        new.sync()?;
        if let Err(error) = put_in_place(&mut new) {
            state.adrift = new.has_left_its_path().then(|| error.to_string());
            return Err(error);
        }
        state.totals = totals;
        self.note_synced(totals);
        *self.tree.write() = Arc::new(new);
        Ok(old)
    }

    /// The data as it is now, however it changes meanwhile. There is one snapshot at a time.
    pub(super) fn snapshot(&self) -> Snapshot<'_> {
        let mut state = self.state.lock();
        state.before = Some(Overlay::new());
        Snapshot { database: self, totals: state.totals }
    }

    /// Leaves the cores and the disk to the games, if any are being played.
    fn rest_after(&self, began: ThreadTime) {
        let committed = self.state.lock().committed;
        if committed.is_some_and(|at| at.elapsed() < IN_PLAY) {
            std::thread::sleep(began.elapsed() * REST);
        }
    }

    fn set_totals(&self, totals: Totals) -> Result<()> {
        self.state.lock().totals = totals;
        self.tree().insert(Prefix::Totals.key(), totals.encode())
    }
}

/// The entries under `prefix` from `start` on, as seen through `overlay`.
fn scan<'a>(
    tree: &'a Tree,
    overlay: &'a Overlay,
    prefix: &Key,
    start: Bound<IVec>,
) -> impl Iterator<Item = Result<Entry>> + use<'a> {
    let range = (start, prefix.end().map_or(Bound::Unbounded, Bound::Excluded));
    let mut stored = tree.range(range.clone()).peekable();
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

/// Writes that land together or not at all, and that the transaction's own reads see.
pub struct Txn<'a> {
    database: &'a Database,
    /// What it reads. A copy that takes this tree's place meanwhile holds the same.
    tree: Arc<Tree>,
    writes: Overlay,
    /// For each write since the checkpoint, what `writes` held for its key before.
    undo: Vec<(IVec, Option<Option<IVec>>)>,
    /// Those writes, with a long one counting as several.
    weight: usize,
    /// The chores that were left since then.
    pub(super) left: Vec<Chore>,
    pub(super) watch: Option<&'a Watch>,
}

impl Txn<'_> {
    pub(super) fn database(&self) -> &Database {
        self.database
    }

    /// For a view that changes with no write, at this time.
    pub fn changes_at(&self, time: Moment) {
        self.watch.inspect(|watch| watch.note_time(time));
    }

    /// For what changes often, in ways that the view does not show.
    pub fn unwatched<T>(&self, read: impl FnOnce(&Txn) -> T) -> T {
        read(&self.database.begin())
    }

    pub(super) fn read(&self, key: &Key) -> Result<Option<IVec>> {
        self.watch.inspect(|watch| watch.note(key.as_ref()));
        match self.writes.get(key.as_ref()) {
            Some(written) => Ok(written.clone()),
            None => self.tree.get(key),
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
        self.weight += 1 + value.as_ref().map_or(0, |value| value.len() / BYTES_OF_A_WRITE);
        self.undo.push((key.clone(), self.writes.insert(key, value)));
    }

    pub(super) fn checkpoint(&mut self) {
        self.undo.clear();
        self.weight = 0;
        self.left.clear();
    }

    /// Whether a job with more to do should leave that to a later one.
    pub fn has_written_enough(&self) -> bool {
        self.writes_left() == 0
    }

    pub fn writes_left(&self) -> usize {
        WRITES_IN_A_STEP.saturating_sub(self.weight)
    }

    /// Whether anything was written since the checkpoint, which is where a job begins.
    pub fn has_written(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Takes back the writes since the checkpoint.
    pub fn roll_back(&mut self) {
        self.left.clear();
        for (key, before) in self.undo.drain(..).rev() {
            match before {
                Some(value) => self.writes.insert(key, value),
                None => self.writes.remove(&key),
            };
        }
    }

    pub fn scan(&self, prefix: &Key) -> impl Iterator<Item = Result<Entry>> + use<'_> {
        self.scan_from(prefix, prefix)
    }

    /// The entries under `prefix`, from `start` on.
    pub fn scan_from(
        &self,
        prefix: &Key,
        start: &Key,
    ) -> impl Iterator<Item = Result<Entry>> + use<'_> {
        self.watch.inspect(|watch| watch.note(prefix.as_ref()));
        scan(&self.tree, &self.writes, prefix, Bound::Included(start.as_ref().into()))
    }

    /// Applies the writes bit by bit in key order, which fills sled's pages fastest and leaves the
    /// least waste. It is not atomic, so it is only for an empty database that nobody uses yet. It
    /// counts as the commit after `before`.
    pub(super) fn load(self, before: Totals) -> Result<()> {
        let mut contents = Contents::default();
        for (key, value) in self.writes {
            let Some(value) = value else { continue };
            contents.add(&key, &value);
            self.tree.insert(key, value)?;
        }
        self.database.set_totals(before.next(contents))
    }

    /// Applies the writes, and says whether there were any. They are safe once synced.
    pub(super) fn commit(self) -> Result<bool> {
        self.tree.ensure_sound()?;
        if self.writes.is_empty() {
            return Ok(false);
        }
        let format = self.database.totals().format;
        self.commit_in_format(format).map(|()| true)
    }

    /// Applies the writes, after which the records are in `format`.
    pub(super) fn commit_in_format(self, format: u32) -> Result<()> {
        let mut state = self.database.state.lock();
        let tree = self.database.tree();
        let mut contents = state.totals.contents;
        let mut batch = sled::Batch::default();
        for (key, value) in self.writes {
            let old = tree.stage(&mut batch, &key, value.clone())?;
            old.iter().for_each(|old| contents.subtract(&key, old));
            value.iter().for_each(|new| contents.add(&key, new));
            if let Some(before) = &mut state.before {
                before.entry(key.clone()).or_insert(old);
            }
            state.unsynced.push(key);
        }
        let totals = Totals { format, ..state.totals.next(contents) };
        batch.insert(Prefix::Totals.key().as_ref(), totals.encode());
        tree.apply(batch)?;
        (state.totals, state.committed) = (totals, Some(Instant::now()));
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
            let began = ThreadTime::now();
            let stride = self.stride(prefix, start)?;
            let Some((last, _)) = stride.last() else { return Ok(()) };
            start = Bound::Excluded(last.clone());
            stride.into_iter().try_for_each(&mut visit)?;
            self.database.rest_after(began);
        }
    }

    fn stride(&self, prefix: &Key, start: Bound<IVec>) -> Result<Vec<Entry>> {
        let mut state = self.database.state.lock();
        let (tree, mut stride, mut bytes) = (self.database.tree(), Vec::new(), 0);
        for entry in scan(&tree, state.before.get_or_insert_default(), prefix, start) {
            let (key, value) = entry?;
            bytes += value.len();
            stride.push((key, value));
            if stride.len() == SNAPSHOT_STRIDE || bytes >= SNAPSHOT_STRIDE_BYTES {
                break;
            }
        }
        Ok(stride)
    }

    fn check(&self, visit: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        let missing = self.totals.contents.missing_from(self.sum_up(visit)?);
        missing.map_or(Ok(()), |missing| Err(self.database.tree().damaged(missing)))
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
        self.database.state.lock().before = None;
    }
}
