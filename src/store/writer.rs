//! The one thread that writes. It commits jobs in order, syncs once for many, and only then lets
//! their results out.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, oneshot};

use super::database::{Database, Txn};
use super::error::{Result, StoreError};
use crate::time::Moment;

/// Jobs that may wait. Past this, whoever has more must wait too.
const QUEUE: usize = 1024;
/// A sync costs as much as several answers do, so a job waits this long for company, or until
/// someone [asks](Writer::ask). The listener asks at the end of every batch of updates.
const LINGER: Duration = Duration::from_millis(20);

type Job = Box<dyn FnOnce(&mut Txn) -> Result<Release> + Send>;
/// What a job does once its writes, and all before them, are on disk.
type Release = Box<dyn FnOnce()>;

#[derive(Clone)]
pub struct Writer {
    jobs: mpsc::Sender<Job>,
    thread: Thread,
    /// When the commit under way began; zero between commits.
    busy_since: Arc<AtomicU64>,
}

/// Room for one job, which can then be queued without waiting.
pub struct Reservation<'a>(mpsc::Permit<'a, Job>);

impl Writer {
    /// Starts the thread. The receiver yields the error that stops it, should one come.
    pub(super) fn start(database: Arc<Database>) -> Result<(Self, oneshot::Receiver<StoreError>)> {
        let (jobs, mut queue) = mpsc::channel(QUEUE);
        let (fail, failure) = oneshot::channel();
        let busy_since = Arc::new(AtomicU64::new(0));
        let busy = Arc::clone(&busy_since);
        let thread = thread::Builder::new().name("writer".into()).spawn(move || {
            let (mut jobs, mut releases) = (Vec::new(), Vec::new());
            while let Some(first) = queue.blocking_recv() {
                thread::park_timeout(LINGER);
                jobs.push(first);
                jobs.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(QUEUE));
                busy.store(Moment::now().0, Ordering::Relaxed);
                // After a failed write sled refuses all others and shows unsaved data, so this is
                // the end.
                if let Err(error) = commit(&database, &mut jobs, &mut releases) {
                    _ = fail.send(error);
                    return;
                }
                busy.store(0, Ordering::Relaxed);
                releases.drain(..).for_each(|release| release());
            }
        })?;
        Ok((Self { jobs, thread: thread.thread().clone(), busy_since }, failure))
    }

    pub async fn reserve(&self) -> Result<Reservation<'_>> {
        self.jobs.reserve().await.map(Reservation).map_err(|_| StoreError::Stopped)
    }

    /// Runs `work` after all that is queued, and returns its result once that is on disk.
    pub async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Txn) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.reserve().await?.queue(work, |result| _ = reply.send(result));
        self.hurry();
        answer.await.map_err(|_| StoreError::Stopped)
    }

    /// Ends the wait for company.
    pub fn hurry(&self) {
        self.thread.unpark();
    }

    /// Whether the thread runs, and has been on no commit for longer than `patience`.
    pub fn is_saving(&self, patience: Duration) -> bool {
        let since = self.busy_since.load(Ordering::Relaxed);
        !self.jobs.is_closed() && (since == 0 || Moment::now().since(Moment(since)) < patience)
    }
}

impl Reservation<'_> {
    /// Queues `work` as one transaction; `then` gets its result once that is on disk.
    pub fn queue<T: 'static>(
        self,
        work: impl FnOnce(&mut Txn) -> Result<T> + Send + 'static,
        then: impl FnOnce(T) + Send + 'static,
    ) {
        self.0.send(Box::new(|txn| {
            let result = work(txn)?;
            Ok(Box::new(|| then(result)))
        }));
    }
}

fn commit(database: &Database, jobs: &mut Vec<Job>, releases: &mut Vec<Release>) -> Result<()> {
    let started = Instant::now();
    let mut txn = database.begin();
    for job in jobs.drain(..) {
        txn.checkpoint();
        match catch_unwind(AssertUnwindSafe(|| job(&mut txn))) {
            Ok(release) => releases.push(release?),
            // The panic hook reports it; the other chats' jobs go on.
            Err(_) => txn.roll_back(),
        }
    }
    if txn.commit()? {
        database.sync()?;
        metrics::histogram!("make24_commit_seconds").record(started.elapsed());
    }
    Ok(())
}
