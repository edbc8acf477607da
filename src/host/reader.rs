//! Long reads, done away from the writer's thread so that no game waits for them. Each is done
//! once the job that asked for it is on disk. The chats' go one at a time and in order; a screen's
//! has waited for its address's turn already, and waits for no other.

use std::sync::Arc;

use cpu_time::ThreadTime;
use futures::stream::{StreamExt, poll_fn};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::task::spawn_blocking;

use super::announcement::{Announcement, Delivery};
use super::features::Page;
use super::games::Games;
use super::meter::ChargeForRead;
use crate::store::{Result, Store, Txn};

/// With so many reads waiting, a request that needs another is refused.
const MOST_WAITING: usize = 1000;
/// For the screens' reads, of which an address has two at most.
const THREADS: usize = 4;

type Read = Box<dyn FnOnce(&Txn) -> Result<Vec<Delivery>> + Send>;
type Queue = mpsc::UnboundedSender<(Arc<Store>, Reading)>;

pub struct Reader {
    store: Arc<Store>,
    turns: Arc<Semaphore>,
    for_chats: Queue,
    for_screens: Queue,
}

/// A place in the queue.
pub struct Turn {
    _place: OwnedSemaphorePermit,
}

pub struct Reading {
    _turn: Turn,
    read: Read,
    pub(super) charge: Option<ChargeForRead>,
}

impl Turn {
    pub fn read(
        self,
        read: impl FnOnce(&Txn) -> Result<Vec<Delivery>> + Send + 'static,
    ) -> Reading {
        Reading { _turn: self, read: Box::new(read), charge: None }
    }
}

impl Reading {
    async fn run(self, store: Arc<Store>, release: impl Fn(Vec<Delivery>)) {
        let Self { _turn, read, charge } = self;
        let read = spawn_blocking(move || {
            let started = ThreadTime::now();
            (store.read(read), started.elapsed())
        });
        // The panic hook reports a panic.
        let Ok((deliveries, time)) = read.await else { return };
        match deliveries {
            Ok(deliveries) => release(deliveries),
            Err(error) => tracing::error!("cannot read a page: {error}"),
        }
        charge.into_iter().for_each(|charge| charge(time));
    }
}

impl Reader {
    pub fn start(
        store: Arc<Store>,
        release: impl Fn(Vec<Delivery>) + Clone + Send + 'static,
    ) -> Self {
        let start = |threads| {
            let (queue, mut waiting) = mpsc::unbounded_channel::<(Arc<Store>, Reading)>();
            let (waiting, release) = (poll_fn(move |cx| waiting.poll_recv(cx)), release.clone());
            let run = move |(store, reading): (_, Reading)| reading.run(store, release.clone());
            tokio::spawn(waiting.for_each_concurrent(threads, run));
            queue
        };
        let turns = Arc::new(Semaphore::new(MOST_WAITING));
        Self { store, turns, for_chats: start(1), for_screens: start(THREADS) }
    }

    pub fn turn(&self) -> Option<Turn> {
        Arc::clone(&self.turns).try_acquire_owned().ok().map(|_place| Turn { _place })
    }

    pub fn queue(&self, reading: Reading) {
        let queue = if reading.charge.is_some() { &self.for_screens } else { &self.for_chats };
        _ = queue.send((Arc::clone(&self.store), reading));
    }
}

impl Games<'_, '_> {
    /// Answers with what `read` gives on the reader's thread, or on this one if that has too much.
    pub fn read_aside(
        &mut self,
        read: impl FnOnce(&Txn) -> Result<Announcement> + Send + 'static,
    ) -> Result<()> {
        let Some(turn) = self.shared.reader.turn() else {
            return read(self.txn).map(|announcement| self.out.announce(announcement));
        };
        let (place, language) = (self.out.place, self.venue.language().or(self.out.speaker));
        let deliver =
            move |announcement| Delivery::new(place, language.unwrap_or_default(), announcement);
        let reading = turn.read(move |txn| Ok(vec![deliver(read(txn)?)]));
        self.out.then(|job| {
            job.read_later(reading);
            Ok(())
        });
        Ok(())
    }

    /// As [`Self::read_aside`], for a page in place of the tapped message.
    pub fn show_aside(
        &mut self,
        read: impl FnOnce(&Txn) -> Result<Page> + Send + 'static,
    ) -> Result<()> {
        let tapped = self.out.tapped();
        self.read_aside(move |txn| Ok(Announcement::Page(tapped, read(txn)?.into())))
    }
}
