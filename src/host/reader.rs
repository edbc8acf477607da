//! Long reads, done away from the writer's thread so that no game waits for them. They are done
//! one at a time and in order, each once the job that asked for it is on disk.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::task::spawn_blocking;

use super::announcement::Delivery;
use crate::store::{Result, Store, Txn};

/// With so many reads waiting, a request that needs another is refused.
const MOST_WAITING: usize = 1000;

type Read = Box<dyn FnOnce(&Txn) -> Result<Vec<Delivery>> + Send>;

pub struct Reader {
    store: Arc<Store>,
    turns: Arc<Semaphore>,
    queue: mpsc::UnboundedSender<(Arc<Store>, Reading)>,
}

/// A place in the queue.
pub struct Turn(OwnedSemaphorePermit);

pub struct Reading(Turn, Read);

impl Turn {
    pub fn read(
        self,
        read: impl FnOnce(&Txn) -> Result<Vec<Delivery>> + Send + 'static,
    ) -> Reading {
        Reading(self, Box::new(read))
    }
}

impl Reader {
    pub fn start(store: Arc<Store>, release: impl Fn(Vec<Delivery>) + Send + 'static) -> Self {
        let (queue, mut waiting) = mpsc::unbounded_channel::<(Arc<Store>, Reading)>();
        tokio::spawn(async move {
            while let Some((store, Reading(Turn(_place), read))) = waiting.recv().await {
                match spawn_blocking(move || store.read(read)).await {
                    Ok(Ok(deliveries)) => release(deliveries),
                    Ok(Err(error)) => tracing::error!("cannot read a page: {error}"),
                    // The panic hook has reported it.
                    Err(_) => {}
                }
            }
        });
        Self { store, turns: Arc::new(Semaphore::new(MOST_WAITING)), queue }
    }

    pub fn turn(&self) -> Option<Turn> {
        Arc::clone(&self.turns).try_acquire_owned().ok().map(Turn)
    }

    pub fn queue(&self, reading: Reading) {
        _ = self.queue.send((Arc::clone(&self.store), reading));
    }
}
