//! The one thread that writes. It commits jobs in order, syncs once for many, and only then lets
//! their results out.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::thread::Thread;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use tokio::sync::{mpsc, oneshot};

use super::database::{Database, Txn};
use super::error::{Result, StoreError};
use crate::time::Moment;

/// Jobs that may wait. Past this, whoever has more must wait too.
const QUEUE: usize = 1024;
/// A sync costs as much as several answers do, so a job waits this long for company, or until
/// someone [asks](Writer::ask). The listener asks at the end of every batch of updates.
const LINGER: Duration = Duration::from_millis(20);

/// Screens may have the disk sync for them for one part in so many of the time.
const SCREENS_SHARE: u32 = 4;

/// How soon a job is to run and to be on disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// Both wait for company.
    Shared,
    /// It runs at once, and its sync waits for company.
    RunsAhead,
    /// It runs at once, and is synced as soon as the disk has had its rest.
    Soon,
    Now,
}

struct Job {
    work: Work,
    urgency: Urgency,
    /// Such a job has a commit to itself, so that all of the cost is its own.
    measured: Option<Measured>,
}

/// Is told the CPU time that a job and its commit have taken, and the bytes that the data has grown
/// by, before they are on disk.
type Measured = Box<dyn FnOnce(Duration, i64) + Send>;

type Work = Box<dyn FnOnce(&mut Txn) -> Result<Release> + Send>;
/// What a job does once its writes, and all before them, are on disk.
type Release = Box<dyn FnOnce()>;

#[derive(Clone)]
pub struct Writer {
    jobs: mpsc::Sender<Job>,
    thread: Thread,
    signals: Arc<Signals>,
}

#[derive(Default)]
struct Signals {
    /// When the commit under way began; zero between commits.
    busy_since: AtomicU64,
}

/// Room for one job, which can then be queued without waiting.
pub struct Reservation<'a>(mpsc::Permit<'a, Job>, &'a Thread);

impl Writer {
    /// Starts the thread. The receiver yields the error that stops it, should one come.
    pub(super) fn start(database: Arc<Database>) -> Result<(Self, oneshot::Receiver<StoreError>)> {
        let (jobs, mut queue) = mpsc::channel(QUEUE);
        let (fail, failure) = oneshot::channel();
        let signals = Arc::<Signals>::default();
        let own = Arc::clone(&signals);
        let thread = thread::Builder::new().name("writer".into()).spawn(move || {
            let mut rested = Instant::now();
            while let Some(first) = queue.blocking_recv() {
                match save(&database, first, &mut queue, &own, &mut rested) {
                    Ok(releases) => releases.into_iter().for_each(|release| release()),
                    // After a failed write sled refuses all others and shows unsaved data, so this
                    // is the end.
                    Err(error) => {
                        _ = fail.send(error);
                        return;
                    }
                }
            }
        })?;
        Ok((Self { jobs, thread: thread.thread().clone(), signals }, failure))
    }

    pub async fn reserve(&self) -> Result<Reservation<'_>> {
        Ok(Reservation(self.jobs.reserve().await.or(Err(StoreError::Stopped))?, &self.thread))
    }

    /// Runs `work` after all that is queued, and returns its result once that is on disk.
    pub async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Txn) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.ask_with(Urgency::Now, work).await
    }

    pub async fn ask_with<T: Send + 'static>(
        &self,
        urgency: Urgency,
        work: impl FnOnce(&mut Txn) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.reserve().await?.queue(urgency, None, work, |result| _ = reply.send(result));
        answer.await.map_err(|_| StoreError::Stopped)
    }

    /// Whether the thread runs, and has been on no commit for longer than `patience`.
    pub fn is_saving(&self, patience: Duration) -> bool {
        let since = self.signals.busy_since.load(Ordering::Relaxed);
        !self.jobs.is_closed() && (since == 0 || Moment::steady().since(Moment(since)) < patience)
    }
}

impl Reservation<'_> {
    /// Queues `work` as one transaction; `then` gets its result once that is on disk.
    pub fn queue<T: 'static>(
        self,
        urgency: Urgency,
        measured: Option<Measured>,
        work: impl FnOnce(&mut Txn) -> Result<T> + Send + 'static,
        then: impl FnOnce(T) + Send + 'static,
    ) {
        let work = Box::new(|txn: &mut Txn| {
            let result = work(txn)?;
            Ok(Box::new(|| then(result)) as Release)
        });
        self.0.send(Job { work, urgency, measured });
        if urgency != Urgency::Shared {
            self.1.unpark();
        }
    }
}

/// Commits `first` and the jobs that follow it, until it is time for their one sync.
fn save(
    database: &Database,
    first: Job,
    queue: &mut mpsc::Receiver<Job>,
    signals: &Signals,
    rested: &mut Instant,
) -> Result<Vec<Release>> {
    let mut due = Instant::now() + LINGER;
    let (mut jobs, mut releases, mut has_written) = (vec![first], Vec::new(), false);
    let (mut worked_ahead, mut is_for_a_screen) = (Duration::ZERO, false);
    loop {
        if jobs.iter().all(|job| job.urgency == Urgency::Shared) {
            thread::park_timeout(due.saturating_duration_since(Instant::now()));
        }
        let started = Instant::now();
        jobs.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(QUEUE));
        for job in &jobs {
            is_for_a_screen |= job.urgency == Urgency::Soon;
            due = match job.urgency {
                Urgency::Now => started,
                Urgency::Soon => due.min(*rested),
                Urgency::Shared | Urgency::RunsAhead => due,
            };
        }
        let is_time = started >= due;
        signals.busy_since.store(Moment::steady().0, Ordering::Relaxed);
        let mut jobs = jobs.drain(..).peekable();
        while let Some(Job { work, measured, .. }) = jobs.next() {
            let shares = |next: &Job| measured.is_none() && next.measured.is_none();
            let others = std::iter::from_fn(|| Some(jobs.next_if(shares)?.work));
            let (began, bytes) = (ThreadTime::now(), database.totals().contents.bytes);
            has_written |= commit(database, [work].into_iter().chain(others), &mut releases)?;
            let growth = database.totals().contents.bytes.wrapping_sub(bytes).cast_signed();
            let time = began.elapsed();
            metrics::histogram!("make24_writer_cpu_seconds").record(time);
            measured.into_iter().for_each(|measured| measured(time, growth));
        }
        if is_time && has_written {
            let began = Instant::now();
            database.sync()?;
            if is_for_a_screen {
                *rested = began + began.elapsed() * SCREENS_SHARE;
            }
            metrics::histogram!("make24_commit_seconds").record(worked_ahead + started.elapsed());
        }
        signals.busy_since.store(0, Ordering::Relaxed);
        if is_time {
            return Ok(releases);
        }
        worked_ahead += started.elapsed();
    }
}

/// Says whether the jobs wrote anything.
fn commit(
    database: &Database,
    jobs: impl Iterator<Item = Work>,
    releases: &mut Vec<Release>,
) -> Result<bool> {
    let mut txn = database.begin();
    txn.note_running(Moment::now())?;
    for job in jobs {
        txn.checkpoint();
        match catch_unwind(AssertUnwindSafe(|| job(&mut txn))) {
            Ok(Err(StoreError::Fault(fault))) => {
                tracing::error!("a request has failed: {fault}");
                txn.roll_back();
            }
            Ok(release) => releases.push(release?),
            // The panic hook reports it; the other chats' jobs go on.
            Err(_) => txn.roll_back(),
        }
    }
    txn.commit()
}
