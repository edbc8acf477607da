//! Long work, in steps. No job may hold up the others, so one that has written enough leaves the
//! rest to a later job. Such steps take turns, with a rest after each.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use super::{Charge, Host, Job};
use crate::store::{Cursor, Record, Result, StoreError, Urgency};

const REST: Duration = Duration::from_millis(1);
/// A step that is quicker than this has only looked whether it can go on, and needs no rest.
const GLANCE: Duration = Duration::from_micros(100);
/// Records that one step of a sweep reads.
pub const SWEPT_AT_ONCE: usize = 50;

pub type Step = Box<dyn FnOnce(&mut Job) -> Result<()> + Send>;
pub type Steps = mpsc::UnboundedSender<(Host, Option<Charge>, Step)>;

pub(super) fn start_steps() -> Steps {
    let (steps, mut waiting): (Steps, _) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        while let Some((host, charge, step)) = waiting.recv().await {
            host.step(charge, step, waiting.is_empty()).await.ok()?;
        }
        Some(())
    });
    steps
}

impl Host {
    /// Returns when it has run, and the writer has had its rest.
    pub(super) async fn step(
        &self,
        charge: Option<Charge>,
        step: Step,
        is_last: bool,
    ) -> Result<()> {
        let (report, taken) = oneshot::channel();
        let urgency = if is_last { Urgency::Soon } else { Urgency::RunsAhead };
        self.queue_for(urgency, charge, Some(Box::new(|time| _ = report.send(time))), step).await?;
        if taken.await.or(Err(StoreError::Stopped))? > GLANCE {
            tokio::time::sleep(REST).await;
        }
        Ok(())
    }
}

/// Goes through records that may be many.
pub fn sweep<R: Record>(
    job: &mut Job,
    mut records: Cursor<R>,
    visit: fn(&mut Job, R) -> Result<()>,
) -> Result<()> {
    for _ in 0..SWEPT_AT_ONCE {
        let Some(record) = records.next(job.txn)? else { return Ok(()) };
        visit(job, record)?;
        if job.txn.has_written_enough() {
            break;
        }
    }
    job.later(move |job| sweep(job, records, visit))
}
