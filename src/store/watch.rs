//! Knowing when what was read has changed. A watch notes each key and each range that its reading
//! touches, and any saved write to one of them wakes it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use parking_lot::Mutex;
use sled::IVec;
use tokio::sync::Notify;

use crate::time::Moment;

#[derive(Default)]
pub struct Watches(Mutex<Watched>);

#[derive(Default)]
struct Watched {
    /// By the hash of a key or a prefix, and the watch's address.
    by_prefix: BTreeMap<(u64, usize), Arc<Signal>>,
    /// For each first byte, the lengths of the prefixes that were ever watched.
    lengths: HashMap<u8, BTreeSet<usize>>,
}

struct Signal {
    has_changed: AtomicBool,
    wake: Arc<Notify>,
}

pub struct Watch {
    all: Arc<Watches>,
    signal: Arc<Signal>,
    prefixes: Mutex<Vec<u64>>,
    /// When what was read changes by itself.
    changes_at: AtomicU64,
}

impl Watches {
    /// It starts as changed.
    pub fn watch(self: &Arc<Self>, wake: Arc<Notify>) -> Watch {
        let signal = Arc::new(Signal { has_changed: true.into(), wake });
        Watch {
            all: Arc::clone(self),
            signal,
            prefixes: Mutex::default(),
            changes_at: u64::MAX.into(),
        }
    }

    pub(super) fn wake(&self, written: &[IVec]) {
        let Watched { by_prefix, lengths } = &*self.0.lock();
        for key in written {
            let lengths = key.first().and_then(|first| lengths.get(first)).into_iter().flatten();
            for prefix in lengths.filter_map(|length| key.get(..*length)).map(hash) {
                for (_, signal) in by_prefix.range((prefix, 0)..=(prefix, usize::MAX)) {
                    signal.has_changed.store(true, Ordering::Release);
                    signal.wake.notify_one();
                }
            }
        }
    }
}

impl Watch {
    pub fn has_changed(&self) -> bool {
        self.signal.has_changed.load(Ordering::Acquire) || self.changes_at() <= Moment::now()
    }

    pub fn changes_at(&self) -> Moment {
        Moment(self.changes_at.load(Ordering::Relaxed))
    }

    pub(super) fn note_time(&self, time: Moment) {
        self.changes_at.fetch_min(time.0, Ordering::Relaxed);
    }

    /// It comes before the read itself, so no write can fall between the two.
    pub(super) fn note(&self, prefix: &[u8]) {
        let (mut all, hash) = (self.all.0.lock(), hash(prefix));
        all.lengths.entry(prefix.first().copied().unwrap_or(0)).or_default().insert(prefix.len());
        if all.by_prefix.insert((hash, self.address()), Arc::clone(&self.signal)).is_none() {
            self.prefixes.lock().push(hash);
        }
    }

    /// Before each new reading.
    pub(super) fn clear(&self) {
        let mut all = self.all.0.lock();
        for prefix in self.prefixes.lock().drain(..) {
            all.by_prefix.remove(&(prefix, self.address()));
        }
        self.signal.has_changed.store(false, Ordering::Release);
        self.changes_at.store(u64::MAX, Ordering::Relaxed);
    }

    fn address(&self) -> usize {
        Arc::as_ptr(&self.signal).addr()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.clear();
    }
}

fn hash(prefix: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(prefix);
    hasher.finish()
}
