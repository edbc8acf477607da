//! Long polling. A batch is confirmed, by asking for the next, only once it is saved.

use std::time::Duration;

use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use teloxide::payloads::{DeleteWebhook, GetUpdates, GetWebhookInfo};
use tokio::time::sleep;

use super::parse::{ParsedUpdate, parse};
use super::{ALLOWED_UPDATES, Listener, PROBE_INTERVAL, WebhookInfo};
use crate::panics::{restart_on_panic, tripwire};
use crate::store;
use crate::telegram::api::PATIENCE;
use crate::telegram::failure::{Backoff, Failure};
use crate::time::Moment;

/// Short, so that a link that hangs is noticed soon, and an empty answer vouches for the present.
/// Telegram would raise anything shorter to this.
const WAIT: Duration = Duration::from_secs(3);
/// A poll that is not answered by then is hanging.
const LATE: Duration = Duration::from_secs(4);
const _: () = assert!(PATIENCE.as_secs() >= 2 * LATE.as_secs(), "a slow poll must not time out");
const AT_ONCE: Duration = Duration::ZERO;
const BATCH: u8 = 100;

impl Listener {
    pub async fn poll(&self) -> anyhow::Result<()> {
        restart_on_panic(|| self.prepare_to_poll()).await?;
        let fetching = restart_on_panic(|| self.fetch());
        tokio::try_join!(fetching, restart_on_panic(|| self.probe_when_overdue())).map(drop)
    }

    async fn prepare_to_poll(&self) -> anyhow::Result<()> {
        let began = Moment::steady();
        let probe: WebhookInfo = self.api.call_until_answered(&GetWebhookInfo::new()).await?;
        if !probe.url.is_empty() {
            tracing::info!("removing the webhook, in order to poll");
            self.api.call_until_answered::<IgnoredAny, _>(&DeleteWebhook::new()).await?;
        }
        // So that neither the games nor `/healthz` wait out the first poll.
        self.connectivity.answered(began, Moment::steady());
        if probe.pending_update_count == 0 {
            self.heard(began).await?;
        }
        Ok(())
    }

    async fn fetch(&self) -> anyhow::Result<()> {
        let mut request = request(WAIT, BATCH);
        let mut backoff = Backoff::default();
        let mut offset_is_new = false;
        loop {
            let began = Moment::steady();
            let batch: Vec<Box<RawValue>> = match self.api.call(&request).await {
                Ok(batch) => batch,
                Err(failure @ Failure::Unauthorized) => return Err(failure.into()),
                Err(failure) => {
                    // A poll that fails in its normal wait was listening until then.
                    let hung = Moment::steady().since(began) > LATE;
                    self.connectivity.failed(if hung { began } else { Moment::steady() }, &failure);
                    offset_is_new = false;
                    sleep(backoff.after(&failure)).await;
                    continue;
                }
            };
            backoff = Backoff::default();
            self.connectivity.answered(began, Moment::steady());
            let heard = vouches_for(batch.len(), offset_is_new, began, Moment::steady());

            let last = self.handle(&batch).await?;
            tripwire("polling");
            offset_is_new = last.is_some();
            // Once confirmed, an offset is dropped: ids restart at random after a quiet week.
            request.offset = last.map(offset_after);
            if let Some(until) = heard {
                self.heard(until).await?;
            }
        }
    }

    /// Polls for what is pending now and no longer, so it ends however busy the bot is. Returns the
    /// last id that it handled.
    pub(super) async fn fetch_pending(&self) -> anyhow::Result<Option<u32>> {
        let probe: WebhookInfo = self.api.call_until_answered(&GetWebhookInfo::new()).await?;
        let (mut left, mut last) = (probe.pending_update_count as usize, None);
        while left > 0 {
            let request = GetUpdates { offset: last.map(offset_after), ..request(AT_ONCE, BATCH) };
            let batch: Vec<Box<RawValue>> = self.api.call_until_answered(&request).await?;
            left = if batch.is_empty() { 0 } else { left.saturating_sub(batch.len()) };
            last = self.handle(&batch).await?.or(last);
        }
        if let Some(last) = last {
            // This only confirms. What it brings stays pending.
            let request = GetUpdates { offset: Some(offset_after(last)), ..request(AT_ONCE, 1) };
            self.api.call_until_answered::<IgnoredAny, _>(&request).await?;
        }
        Ok(last)
    }

    /// Returns the batch's last id, once all of it is saved.
    async fn handle(&self, batch: &[Box<RawValue>]) -> store::Result<Option<u32>> {
        let parsed = batch.iter().filter_map(|json| parse(json.get()));
        let mut last = None;
        let updates = parsed.filter_map(|ParsedUpdate { id, update }| {
            last = Some(id);
            update
        });
        self.queue.process(updates).await?;
        Ok(last)
    }

    /// Judges overdue rounds at once, where the poll would take up to three seconds.
    async fn probe_when_overdue(&self) -> anyhow::Result<()> {
        loop {
            self.host.overdue().await;
            tripwire("overdue probe");
            let began = Moment::steady();
            let poll_is_sound = || self.connectivity.answered_within(LATE, Moment::steady());
            if poll_is_sound() {
                match self.api.call(&GetWebhookInfo::new()).await {
                    Ok(WebhookInfo { pending_update_count: 0, .. }) if poll_is_sound() => {
                        self.heard(began).await?;
                    }
                    Err(Failure::Flood(pause)) => sleep(pause).await,
                    _ => {}
                }
            }
            sleep(PROBE_INTERVAL).await;
        }
    }
}

fn request(wait: Duration, limit: u8) -> GetUpdates {
    GetUpdates {
        offset: None,
        limit: Some(limit),
        timeout: Some(wait.as_secs() as u32),
        allowed_updates: Some(ALLOWED_UPDATES.into()),
    }
}

fn offset_after(id: u32) -> i32 {
    id.cast_signed().saturating_add(1)
}

/// The moment before which nothing was sent that this poll did not bring.
fn vouches_for(count: usize, offset_is_new: bool, began: Moment, ended: Moment) -> Option<Moment> {
    match count {
        0 if ended.since(began) >= WAIT => Some(began + WAIT),
        // Asked twice running for one offset, Telegram may give one update and hold the rest.
        1 if !offset_is_new => None,
        _ => (count < BATCH.into()).then_some(began),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_poll_that_left_nothing_behind_vouches() {
        let (began, soon, later) = (Moment(1000), Moment(1100), Moment(9000));
        assert_eq!(vouches_for(0, false, began, later), Some(Moment(4000)));
        assert_eq!(vouches_for(0, false, began, soon), Some(began));
        assert_eq!(vouches_for(1, true, began, later), Some(began));
        assert_eq!(vouches_for(1, false, began, soon), None);
        assert_eq!(vouches_for(99, false, began, soon), Some(began));
        assert_eq!(vouches_for(100, true, began, soon), None);
    }
}
