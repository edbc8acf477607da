//! Long work, in steps. No job may hold up the others, so one that has written enough leaves the
//! rest to a later job. Such steps take turns, with a rest after each.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use super::Host;
use super::games::Games;
use super::job::Job;
use super::meter::{Charge, ChargeForRead};
use super::replies::Replies;
use crate::store::{Cursor, Record, Result};

const REST: Duration = Duration::from_millis(1);
/// A step that is quicker than this has only looked whether it can go on, and needs no rest.
const GLANCE: Duration = Duration::from_micros(100);
/// Records that one step of a sweep reads.
pub const SWEPT_AT_ONCE: usize = 50;

pub type Step = Box<dyn FnOnce(&mut Job) -> Result<()> + Send>;

/// Who is charged for a job, and for the steps and the page that follow from it.
#[derive(Default)]
pub struct Payer {
    pub charge: Option<Charge>,
    pub read: Option<ChargeForRead>,
}

pub struct Steps(mpsc::UnboundedSender<(Host, Step, Payer)>);

impl Steps {
    pub fn start() -> Self {
        let (steps, mut waiting) = mpsc::unbounded_channel::<(Host, Step, Payer)>();
        tokio::spawn(async move {
            while let Some((host, step, payer)) = waiting.recv().await {
                let (report, taken) = oneshot::channel();
                host.queue_for(payer, Some(Box::new(|time| _ = report.send(time))), step)
                    .await
                    .ok()?;
                host.work_ahead();
                let time = taken.await.ok()?;
                if waiting.is_empty() {
                    host.hurry();
                }
                drop(host);
                if time > GLANCE {
                    tokio::time::sleep(REST).await;
                }
            }
            Some(())
        });
        Self(steps)
    }

    pub(super) fn queue(&self, host: &Host, steps: Vec<Step>, mut payer: Payer) {
        for step in steps {
            let own = Payer { charge: payer.charge.clone(), read: payer.read.take() };
            _ = self.0.send((host.clone(), step, own));
        }
    }
}

impl Replies {
    /// Has the request answered by `act`, in a later job and the same venue.
    pub fn later(&mut self, act: impl FnOnce(&mut Games) -> Result<()> + Send + 'static) {
        let (place, origin, speaker) = (self.place, self.origin.take(), self.speaker);
        let go_on = move |games: &mut Games| {
            (games.out.place, games.out.origin, games.out.speaker) = (place, origin, speaker);
            act(games)
        };
        self.then(move |job| job.later(move |job| job.enter(place.venue(), go_on)));
    }
}

/// Goes through records that may be many, and then has `finish` say what came of it.
pub fn sweep<R: Record + 'static, S: Send + 'static>(
    job: &mut Job,
    mut records: Cursor<R>,
    mut state: S,
    visit: fn(&mut Job, &mut S, R) -> Result<()>,
    finish: fn(&mut Job, S) -> Result<()>,
) -> Result<()> {
    for _ in 0..SWEPT_AT_ONCE {
        let Some(record) = records.next(job.txn)? else { return finish(job, state) };
        visit(job, &mut state, record)?;
        if job.txn.has_written_enough() {
            break;
        }
    }
    job.later(move |job| sweep(job, records, state, visit, finish))
}
