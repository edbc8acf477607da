//! What a request costs, measured as it is served, so that a front can charge whoever asked.

use std::sync::Arc;
use std::time::Duration;

use super::later::Payer;
use super::{Host, Request, rights};
use crate::ids::{PlayerId, VenueId};
use crate::store::{Result, Txn, VenueRecord};

/// A member is in a class, or has a seat in a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Stranger,
    /// One with no games of their own yet, such as the guest that a personal code has just made.
    NewMember,
    Member,
}

/// Is told the writer's CPU time, and the bytes that the data has grown by.
pub type Charge = Arc<dyn Fn(Duration, i64) + Send + Sync>;
pub type Served = Box<dyn FnOnce(Duration) + Send>;
pub type ChargeForRead = Box<dyn FnOnce(Duration) + Send>;

/// A part that does not apply is dropped.
pub struct Meter {
    /// For the request's job, and for each step that it leaves for later.
    pub charge: Charge,
    /// Is called after the first charge, before the job is on disk.
    pub served: Served,
    /// For a page that is read away from the writer.
    pub read: Option<ChargeForRead>,
    /// For a stranger, whom the request may make a member.
    pub joined: Option<Box<dyn FnOnce() + Send>>,
}

impl Host {
    pub async fn handle_metered(&self, request: Request, meter: Meter) -> Result<()> {
        let Meter { charge, served, read, joined } = meter;
        self.queue_for(Payer { charge: Some(charge), read }, Some(served), |job| {
            let player = request.player.id;
            rights::submit(job, request)?;
            if let Some(joined) = joined
                && job.txn.has_written()
                && is_member(job.txn, player)?
            {
                joined();
            }
            Ok(())
        })
        .await
    }

    pub async fn standing(&self, player: PlayerId) -> Result<Standing> {
        let standing = move |txn: &mut Txn| {
            Ok(match (is_member(txn, player)?, txn.get::<VenueRecord>(VenueId::Player(player))?) {
                (false, _) => Standing::Stranger,
                (true, None) => Standing::NewMember,
                (true, Some(_)) => Standing::Member,
            })
        };
        self.writer.ask(standing).await
    }
}

fn is_member(txn: &Txn, player: PlayerId) -> Result<bool> {
    Ok(!txn.classes_of(player)?.is_empty() || !txn.rooms_of(player)?.is_empty())
}
