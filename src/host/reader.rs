//! Reads that are done away from the writer's thread, so that no game waits for them. None may
//! be shown before all that it has seen is [on disk](Shared::synced).

use std::sync::Arc;
use std::time::Duration;

use cpu_time::ThreadTime;
use dashmap::DashSet;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::task::spawn_blocking;

use super::action::{Length, Read, Served, Terms, Unserved, refusal_of, refuse};
use super::announcement::Delivery;
use super::{Asker, FAILED, Look, Replies, Shared, View, owed};
use crate::ids::PlayerId;
use crate::store::{Owed, Txn, Watch};
use crate::text::Notice;
use crate::time::Moment;

/// With so many of the chats' reads waiting, a request that needs another is refused.
const MOST_WAITING: usize = 1000;
/// For the screens' reads. Each address has only a few at a time.
const THREADS: usize = 4;
/// A change that is half done takes a few steps more.
const RETRY: Duration = Duration::from_millis(5);

type Queue = mpsc::UnboundedSender<(Arc<Shared>, Reading)>;

/// The chats' pages go one at a time and in order, and so do their files.
pub struct Reader {
    pages: Queue,
    files: Queue,
    waiting: Arc<Semaphore>,
    /// Those for whom a file is being written.
    writing_for: Arc<DashSet<PlayerId>>,
    threads: Semaphore,
}

/// A place in a queue.
pub struct ReadTurn {
    _place: OwnedSemaphorePermit,
    file: Option<(Arc<DashSet<PlayerId>>, PlayerId)>,
}

pub struct Reading {
    turn: Option<ReadTurn>,
    what: Wanted,
}

enum Wanted {
    Answer(Box<Replies>, Asker, Read),
    Owed(Owed),
}

impl Reader {
    pub fn start() -> Self {
        let start = || {
            let (queue, mut waiting): (Queue, _) = mpsc::unbounded_channel();
            tokio::spawn(async move {
                while let Some((shared, reading)) = waiting.recv().await {
                    reading.run(&shared).await;
                }
            });
            queue
        };
        let (waiting, threads) = (Semaphore::new(MOST_WAITING).into(), Semaphore::new(THREADS));
        Self { pages: start(), files: start(), waiting, writing_for: Arc::default(), threads }
    }

    pub fn turn(&self, player: PlayerId, length: Length) -> Served<ReadTurn> {
        let _place =
            Arc::clone(&self.waiting).try_acquire_owned().or(Err(Notice::new("slow-down")))?;
        if length == Length::File && !self.writing_for.insert(player) {
            return refuse("file-under-way");
        }
        Ok(ReadTurn {
            _place,
            file: (length == Length::File).then(|| (Arc::clone(&self.writing_for), player)),
        })
    }

    pub fn queue(&self, shared: &Arc<Shared>, reading: Reading) {
        let is_file = reading.turn.as_ref().is_some_and(|turn| turn.file.is_some());
        _ = if is_file { &self.files } else { &self.pages }.send((Arc::clone(shared), reading));
    }
}

impl Drop for ReadTurn {
    fn drop(&mut self) {
        self.file.as_ref().inspect(|(all, player)| _ = all.remove(player));
    }
}

impl Reading {
    pub fn answering(turn: ReadTurn, out: Replies, asker: Asker, read: Read) -> Self {
        Self { turn: Some(turn), what: Wanted::Answer(out.into(), asker, read) }
    }

    pub fn owed(owed: Owed) -> Self {
        Self { turn: None, what: Wanted::Owed(owed) }
    }

    async fn run(self, shared: &Arc<Shared>) {
        let deliveries = match self.what {
            Wanted::Owed(owed) => {
                let read = move |txn: &Txn, shared: &Shared| {
                    Ok(owed::delivery(txn, shared, owed.clone())?)
                };
                Vec::from_iter(shared.read(None, read).await.0.ok().flatten())
            }
            Wanted::Answer(mut out, asker, read) => {
                match shared.view(None, asker, Terms::default(), read).await.0 {
                    Ok(view) => out.show(view),
                    Err(notice) => out.refuse(notice),
                }
                out.close();
                let Replies { place, language, quiet, announcements, .. } = *out;
                let deliver = |(_, announcement)| Delivery { place, language, quiet, announcement };
                announcements.into_iter().map(deliver).collect()
            }
        };
        shared.synced().await;
        shared.send(deliveries);
    }
}

/// What was read or why not, and the CPU time that it took.
pub type Timed<T> = (std::result::Result<T, Notice>, Duration);

impl Shared {
    pub async fn synced(&self) {
        self.store.synced().await;
    }
    pub async fn view(
        self: &Arc<Self>,
        watch: Option<Arc<Watch>>,
        asker: Asker,
        terms: Terms,
        read: Read,
    ) -> Timed<View> {
        let view = move |txn: &Txn, shared: &Shared| {
            let look = Look { txn, shared, asker: asker.clone(), now: Moment::now() };
            terms.check(txn, &asker, look.now)?;
            let view = read(&look)?;
            Ok(if asker.place.is_direct() { view.with_json_ready() } else { view })
        };
        self.read(watch, view).await
    }

    pub async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        watch: Option<Arc<Watch>>,
        read: impl Fn(&Txn, &Shared) -> Served<T> + Send + Sync + 'static,
    ) -> Timed<T> {
        let (read, mut time) = (Arc::new(read), Duration::ZERO);
        loop {
            let (shared, watch, read) = (Arc::clone(self), watch.clone(), Arc::clone(&read));
            let thread = self.reader.threads.acquire().await;
            let done = spawn_blocking(move || {
                let started = ThreadTime::now();
                (shared.store.read(watch.as_deref(), |txn| read(txn, &shared)), started.elapsed())
            });
            // The panic hook reports a panic.
            let (served, taken) = done.await.unwrap_or((Err(FAILED.into()), Duration::ZERO));
            drop(thread);
            time += taken;
            if let Err(Unserved::NotYet) = served {
                tokio::time::sleep(RETRY).await;
                continue;
            }

            let result = refusal_of(served)
                .inspect_err(|error| tracing::error!("cannot read a page: {error}"));
            return (result.unwrap_or(Err(FAILED)), time);
        }
    }
}
