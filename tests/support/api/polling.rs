//! `getUpdates`: offsets, long polling, and the conflicts between two pollers.

use std::time::{Duration, Instant};

use super::faults::Fault;
use super::params::Params;
use super::refusal::{Refusal, Reply};
use super::world::World;
use super::{Api, http};

const RIVAL: &str = "terminated by other getUpdates request; \
                     make sure that only one bot instance is running";
const WEBHOOK_ACTIVE: &str = "can't use getUpdates method while webhook is active; \
                              use deleteWebhook to delete the webhook first";

#[derive(Default)]
pub struct Polling {
    /// The last poll's offset and start.
    previous: Option<(i64, Instant)>,
    /// Only one poll may wait: the one that holds this number.
    turn: u64,
}

struct Poll {
    limit: usize,
    timeout: Duration,
    /// `None` if it need not wait.
    turn: Option<u64>,
}

pub async fn get_updates(api: &Api, params: &Params) -> Reply {
    let poll = api.change(|world| begin(world, params))?;
    let ended = api.until(|world| end(world, &poll));
    match tokio::time::timeout(poll.timeout, ended).await {
        Ok(Ok(reply)) => reply,
        Ok(Err((outage, healings))) => Err(http::fail(api, &outage, healings).await),
        Err(_) => Ok(serde_json::json!([])),
    }
}

fn begin(world: &mut World, params: &Params) -> Reply<Poll> {
    if world.delivery.webhook.is_some() {
        return Err(Refusal::conflict(WEBHOOK_ACTIVE));
    }
    world.queue.allow(params)?;
    let offset = params.int("offset").unwrap_or(0);
    let mut limit = params.int("limit").unwrap_or(100).clamp(1, 100) as usize;
    let mut timeout = params.int("timeout").unwrap_or(0).clamp(0, 50) as u64;
    // The server's brake on a bot that polls in a tight loop.
    let previous = world.polling.previous.replace((offset, Instant::now()));
    if let Some((_, started)) = previous.filter(|(previous, _)| *previous == offset) {
        if started.elapsed() < Duration::from_secs(3) {
            timeout = timeout.max(3);
        }
        if started.elapsed() < Duration::from_millis(500) {
            limit = 1;
        }
    }
    world.queue.confirm(offset);
    let turn = (timeout > 0 && world.queue.len() == 0).then(|| {
        world.polling.turn += 1;
        world.polling.turn
    });
    Ok(Poll { limit, timeout: Duration::from_secs(timeout), turn })
}

/// How the poll ends, if it ends now: with a reply, or in an outage after so many healings.
fn end(world: &mut World, poll: &Poll) -> Option<Result<Reply, (Fault, u64)>> {
    if let Some(outage) = &world.faults.outage {
        return Some(Err((outage.clone(), world.faults.healings)));
    }
    Some(Ok(match poll.turn {
        _ if world.delivery.webhook.is_some() => {
            Err(Refusal::conflict("terminated by setWebhook request"))
        }
        Some(turn) if turn != world.polling.turn => Err(Refusal::conflict(RIVAL)),
        Some(_) if world.queue.len() == 0 => return None,
        _ => Ok(world.queue.hand_out(poll.limit).into()),
    }))
}

impl Api {
    /// Acts as a second copy of the bot that polls once: a poll that is waiting ends with 409.
    pub fn poll_as_rival(&self) {
        self.change(|world| world.polling.turn += 1);
    }

    /// The kinds of update that the bot last asked for; empty for the default.
    pub fn allowed_updates(&self) -> Vec<String> {
        self.world().queue.allowed.clone()
    }
}
