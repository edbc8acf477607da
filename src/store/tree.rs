//! sled's one tree, made safe to lean on: it opens after any interruption, syncs for real, keeps
//! out of sled's blob files, and reports damage as an error where sled panics.

use std::cell::Cell;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::ops::Bound;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use parking_lot::RwLock;
use sled::IVec;

use super::error::{Result, StoreError};
use super::files::{remove, sync_folder};
use super::permissions::{
    create_private_file, create_private_folder, make_all_private, private_file,
};
use super::pieces::{self, LATER_PIECES};

/// sled takes several times this much memory.
const CACHE_BYTES: u64 = 1 << 20;
/// Half sled's default, since it allocates a buffer of this size for each segment that it writes.
/// A database keeps the size that it was made with, so this is part of the format.
const SEGMENT_BYTES: usize = 256 << 10;
/// How long the last user of a database may take to let go of it.
const RELEASE: Duration = Duration::from_secs(20);
/// sled's log, which holds the data.
const LOG: &str = "db";
/// The folder of sled's blob files.
const BLOBS: &str = "blobs";
/// How the names of sled's summaries of its log start.
const SUMMARY: &str = "snap.";
/// An empty file of ours, left where damage was seen.
const SUSPECT: &str = "suspect";

pub type Entry = (IVec, IVec);

thread_local! {
    static IN_SLED: Cell<bool> = const { Cell::new(false) };
}

/// Whether a panic on this thread is about to be reported as damage, and needs no other word.
pub fn expects_panic() -> bool {
    IN_SLED.get()
}

pub struct Tree {
    sled: sled::Db,
    path: PathBuf,
    /// sled's own flush leaves this in the disk's cache.
    log: File,
    /// Held while a batch is applied, and while the pieces of one value are read.
    whole_values: RwLock<()>,
    /// The first damage seen.
    damage: OnceLock<String>,
}

impl Tree {
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_with(sled::Config::new(), path)
    }

    /// Without sled's upkeep thread, which would move the pages of a damaged tree about.
    pub fn open_to_salvage(path: &Path) -> Result<Self> {
        Self::open_with(sled::Config::new().flush_every_ms(None), path)
    }

    fn open_with(config: sled::Config, path: &Path) -> Result<Self> {
        create_private_folder(path)?;
        let log = private_file().open(path.join(LOG))?;
        await_release(path)?;
        clear_leftovers(path)?;
        let config = config.path(path).cache_capacity(CACHE_BYTES).segment_size(SEGMENT_BYTES);
        let sled = catching(|| config.open())?;
        make_all_private(path);
        // sled syncs neither its settings nor the name of any file.
        sync_folder(path)?;
        let (whole_values, damage) = Default::default();
        Ok(Self { sled, path: path.into(), log, whole_values, damage })
    }

    /// Its folder was renamed. An open sled uses its path only for blob files.
    pub fn was_moved_to(&mut self, path: &Path) {
        self.path = path.into();
    }

    pub fn has_left_its_path(&self) -> bool {
        !self.path.exists()
    }

    /// Whether anything was ever written to a tree in `path`.
    pub fn exists(path: &Path) -> Result<bool> {
        match fs::metadata(path.join(LOG)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            log => Ok(log?.len() > 0),
        }
    }

    /// Makes the next opening replay the whole log.
    pub fn forget_summaries(path: &Path) -> Result<()> {
        summaries(path)?.iter().try_for_each(|summary| remove(summary))
    }

    /// Empties the log of a closed tree bit by bit. Freeing it at once holds up the disk's syncs.
    pub fn wear_away(path: &Path) -> Result<()> {
        let log = File::options().write(true).open(path.join(LOG))?;
        for segments in (0..log.metadata()?.len() / SEGMENT_BYTES as u64).rev() {
            log.set_len(segments * SEGMENT_BYTES as u64)?;
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(())
    }

    pub fn log_bytes(&self) -> Result<u64> {
        Ok(self.log.metadata()?.len())
    }

    pub fn has_blobs(&self) -> bool {
        fs::read_dir(self.path.join(BLOBS)).is_ok_and(|mut files| files.next().is_some())
    }

    pub fn get(&self, key: impl AsRef<[u8]>) -> Result<Option<IVec>> {
        match self.call(|| self.sled.get(&key))? {
            Some(first) if pieces::may_go_on(&first) => self.get_long(key.as_ref()),
            whole => Ok(whole),
        }
    }

    pub fn range(&self, (start, end): (Bound<IVec>, Bound<IVec>)) -> Entries<'_> {
        let end = match end {
            Bound::Unbounded => Bound::Excluded(IVec::from(&[LATER_PIECES])),
            bounded => bounded,
        };
        Entries { tree: self, inner: self.sled.range((start, end)) }
    }

    /// It is not atomic, and is only for a key that has no long value yet.
    pub fn insert(&self, key: impl AsRef<[u8]>, value: impl Into<IVec>) -> Result<()> {
        self.write_pieces(key.as_ref(), &[], Some(value.into()))
    }

    /// Gives any key this value, or none, and returns the one that it had. It is not atomic either,
    /// but a batch would wait for the disk, under a lock that all of sled's databases share.
    pub fn replace(&self, key: &[u8], value: Option<IVec>) -> Result<Option<IVec>> {
        let stored = self.call(|| pieces::read(&self.sled, key))?;
        self.write_pieces(key, &stored, value).map(|()| pieces::join(stored))
    }

    fn write_pieces(&self, key: &[u8], stored: &[IVec], value: Option<IVec>) -> Result<()> {
        for (key, piece) in pieces::writes(key, stored, value) {
            self.call(|| match piece {
                Some(piece) => self.sled.insert(key, piece),
                None => self.sled.remove(key),
            })?;
        }
        Ok(())
    }

    /// Adds to `batch` what gives a key this value, or none, and returns the value that it has now.
    pub fn stage(
        &self,
        batch: &mut sled::Batch,
        key: &[u8],
        value: Option<IVec>,
    ) -> Result<Option<IVec>> {
        let stored = self.call(|| pieces::read(&self.sled, key))?;
        for (key, piece) in pieces::writes(key, &stored, value) {
            match piece {
                Some(piece) => batch.insert(key, piece),
                None => batch.remove(key),
            }
        }
        Ok(pieces::join(stored))
    }

    pub fn apply(&self, batch: sled::Batch) -> Result<()> {
        let _whole = self.whole_values.write();
        self.call(|| self.sled.apply_batch(batch))
    }

    pub fn sync(&self) -> Result<()> {
        self.call(|| self.sled.flush())?;
        Ok(self.log.sync_data()?)
    }

    /// Remembers damage, for [`Self::ensure_sound`] now and for [`Self::is_suspect`] at the next
    /// start.
    pub fn damaged(&self, reason: String) -> StoreError {
        if self.damage.set(reason.clone()).is_ok() {
            // Without the file, the damage is only found again a little later.
            _ = create_private_file(&self.path.join(SUSPECT));
        }
        StoreError::Damaged(reason)
    }

    /// Fails once any thread has seen damage.
    pub fn ensure_sound(&self) -> Result<()> {
        self.damage.get().map_or(Ok(()), |reason| Err(StoreError::Damaged(reason.clone())))
    }

    pub fn is_suspect(&self) -> bool {
        self.path.join(SUSPECT).exists()
    }

    pub fn clear_suspicion(&self) -> Result<()> {
        remove(&self.path.join(SUSPECT))
    }

    fn get_long(&self, key: &[u8]) -> Result<Option<IVec>> {
        let _whole = self.whole_values.read();
        self.call(|| pieces::read(&self.sled, key)).map(pieces::join)
    }

    fn call<T>(&self, call: impl FnOnce() -> sled::Result<T>) -> Result<T> {
        catching(call).map_err(|error| match error {
            StoreError::Damaged(reason) => self.damaged(reason),
            other => other,
        })
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // Closing waits for sled's upkeep thread, for ever if the damage has made it panic.
        if self.damage.get().is_some() {
            std::mem::forget(self.sled.clone());
        }
    }
}

/// After a page that cannot be read, it yields the same error again.
pub struct Entries<'a> {
    tree: &'a Tree,
    inner: sled::Iter,
}

impl Entries<'_> {
    fn step(
        &mut self,
        step: fn(&mut sled::Iter) -> Option<sled::Result<Entry>>,
    ) -> Result<Option<Entry>> {
        while let Some((key, first)) = self.tree.call(|| step(&mut self.inner).transpose())? {
            // A long value is read anew, and may have been removed since its first piece was.
            let value =
                if pieces::may_go_on(&first) { self.tree.get_long(&key)? } else { Some(first) };
            if let Some(value) = value {
                return Ok(Some((key, value)));
            }
        }
        Ok(None)
    }
}

impl Iterator for Entries<'_> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        self.step(sled::Iter::next).transpose()
    }
}

impl DoubleEndedIterator for Entries<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.step(sled::Iter::next_back).transpose()
    }
}

fn catching<T>(call: impl FnOnce() -> sled::Result<T>) -> Result<T> {
    IN_SLED.set(true);
    let result = catch_unwind(AssertUnwindSafe(call));
    IN_SLED.set(false);
    Ok(result.map_err(|_| StoreError::unreadable_database())??)
}

/// sled's threads hold its lock a little past its closing, and sled does not wait for a lock.
fn await_release(path: &Path) -> Result<()> {
    let log = File::open(path.join(LOG))?;
    let deadline = Instant::now() + RELEASE;
    loop {
        match log.try_lock() {
            Ok(()) => {
                // Windows may take its time over a lock that only closing frees. Wine frees it here, and
                // reports an error all the same.
                _ = log.unlock();
                return Ok(());
            }
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(_) if Instant::now() > deadline => return Err(StoreError::Locked(path.into())),
            Err(_) => std::thread::sleep(Duration::from_millis(1)),
        }
    }
}

/// Removes what sled would stumble over and can make again: a summary or its settings file, half
/// written or spoilt.
fn clear_leftovers(path: &Path) -> Result<()> {
    // Each ends in a trailer, whose last four bytes are the checksum of all before the trailer.
    let is_whole = |file: &Path, trailer: usize| -> Result<bool> {
        let bytes = fs::read(file)?;
        let body = &bytes[..bytes.len().saturating_sub(trailer)];
        Ok(!body.is_empty() && bytes.ends_with(&crc32fast::hash(body).to_le_bytes()))
    };
    for summary in summaries(path)? {
        if summary.extension().is_some_and(|end| end == "generating") || !is_whole(&summary, 12)? {
            remove(&summary)?;
        }
    }
    let settings = path.join("conf");
    if settings.exists() && !is_whole(&settings, 4)? {
        remove(&settings)?;
    }
    Ok(())
}

fn summaries(path: &Path) -> Result<Vec<PathBuf>> {
    let files = fs::read_dir(path)?.collect::<std::io::Result<Vec<_>>>()?.into_iter();
    let summaries = files.filter(|file| file.file_name().to_string_lossy().starts_with(SUMMARY));
    Ok(summaries.map(|file| file.path()).collect())
}
