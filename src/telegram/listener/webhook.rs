//! Webhook mode. An update gets its 200 only once it is saved, so Telegram keeps whatever the bot
//! has not handled. What waits at a start, and what Telegram fails to deliver, is fetched by polling.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::routing::post;
use parking_lot::Mutex;
use reqwest::Url;
use serde::de::IgnoredAny;
use subtle::ConstantTimeEq;
use teloxide::payloads::{DeleteWebhook, GetWebhookInfo, SetWebhook};
use tokio::sync::SetOnce;
use tokio::time::{Instant, sleep, timeout};

use super::handled_ids::HandledIds;
use super::parse::parse;
use super::{ALLOWED_UPDATES, Listener, PROBE_INTERVAL, WebhookInfo};
use crate::panics::{restart_on_panic, tripwire};
use crate::telegram::api::PATIENCE;
use crate::telegram::failure::{Backoff, Failure};
use crate::time::Moment;

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
/// The longest message, replying to another as long, is a small part of this.
const LARGEST_BODY: usize = 1 << 20;
/// How often Telegram is asked, when no round is overdue, whether it still reaches us.
const IDLE_PROBE_INTERVAL: Duration = Duration::from_secs(3);
/// If nothing more is known to be heard for this long, what is pending is fetched by polling.
const LONGEST_STALL: Duration = Duration::from_secs(10);

struct Webhook {
    listener: Arc<Listener>,
    secret: String,
    ids: Mutex<HandledIds>,
}

/// Where Telegram posts updates. They wait there until the webhook is set.
#[derive(Clone, Default)]
pub struct WebhookRoute(Arc<SetOnce<Arc<Webhook>>>);

impl WebhookRoute {
    /// Any path, since a reverse proxy may have rewritten it. The secret is what counts.
    pub fn router(&self) -> Router {
        Router::new().fallback(post(receive)).with_state(self.clone())
    }

    /// Whether a request says that it is Telegram's.
    pub fn is_claimed_by(request: &Request) -> bool {
        request.headers().contains_key(SECRET_HEADER)
    }
}

/// What Telegram has said of deliveries that failed.
#[derive(Default)]
struct DeliveryErrors {
    last_date: Option<i64>,
    /// The reason that was logged for the present trouble.
    logged: Option<String>,
}

impl Listener {
    pub async fn serve(self: Arc<Self>, url: Url, route: WebhookRoute) -> anyhow::Result<()> {
        // It follows from the token, so it is the same after a restart and needs no setting.
        let secret = self.api.secret("webhook");
        let mut setup = SetWebhook::new(url);
        setup.secret_token = Some(secret.clone());
        setup.allowed_updates = Some(ALLOWED_UPDATES.into());
        let webhook = Arc::new(Webhook { listener: self, secret, ids: Mutex::default() });
        webhook.renew(&setup).await?;
        _ = route.0.set(Arc::clone(&webhook));
        restart_on_panic(|| webhook.watch(&setup)).await
    }
}

/// A panic here ends only its own connection, and Telegram sends the update again.
async fn receive(State(route): State<WebhookRoute>, request: Request) -> StatusCode {
    let Ok(webhook) = timeout(PATIENCE, route.0.wait()).await else {
        return StatusCode::SERVICE_UNAVAILABLE;
    };
    let secret = request.headers().get(SECRET_HEADER).map(|value| value.as_bytes());
    if !bool::from(secret.unwrap_or_default().ct_eq(webhook.secret.as_bytes())) {
        return StatusCode::UNAUTHORIZED;
    }
    let body =
        match timeout(PATIENCE, axum::body::to_bytes(request.into_body(), LARGEST_BODY)).await {
            Ok(Ok(body)) => body,
            Ok(Err(_)) => return StatusCode::PAYLOAD_TOO_LARGE,
            Err(_) => return StatusCode::REQUEST_TIMEOUT,
        };
    let Some(parsed) = str::from_utf8(&body).ok().and_then(parse) else {
        return StatusCode::BAD_REQUEST;
    };
    if webhook.listener.queue.process(parsed.update).await.is_err() {
        return StatusCode::SERVICE_UNAVAILABLE;
    }
    tripwire("webhook handler");
    webhook.ids.lock().insert(parsed.id);
    webhook.listener.connectivity.delivered();
    StatusCode::OK
}

impl Webhook {
    /// Removes the webhook, which keeps the updates, polls for them, and sets it again. That also
    /// ends Telegram's pause after failed deliveries, which setting it alone would not.
    async fn renew(&self, setup: &SetWebhook) -> anyhow::Result<()> {
        let Listener { api, connectivity, .. } = &*self.listener;
        api.call_until_answered::<IgnoredAny, _>(&DeleteWebhook::new()).await?;
        let began = Moment::steady();
        let fetched = self.listener.fetch_pending().await;
        let set = api.call_until_answered::<IgnoredAny, _>(setup).await;
        set.context("cannot set the webhook; check MAKE24_WEBHOOK_URL")?;
        match fetched {
            Ok(last) => {
                self.ids.lock().fetched(last);
                connectivity.answered(began, Moment::steady());
                self.listener.heard(began).await?;
            }
            Err(error) => tracing::warn!("cannot fetch the updates that wait: {error}"),
        }
        Ok(())
    }

    /// Silence on a webhook proves nothing, so Telegram is asked what it still holds.
    async fn watch(&self, setup: &SetWebhook) -> anyhow::Result<()> {
        let Listener { host, connectivity, .. } = &*self.listener;
        let (mut backoff, mut errors) = (Backoff::default(), DeliveryErrors::default());
        let mut stalled_since = None;
        loop {
            let (began, highest) = (Moment::steady(), self.ids.lock().highest());
            match self.probe(setup).await {
                Err(failure @ Failure::Unauthorized) => return Err(failure.into()),
                Err(failure) => {
                    connectivity.failed(began, &failure);
                    stalled_since = None;
                    sleep(backoff.after(&failure)).await;
                }
                Ok(probe) => {
                    backoff = Backoff::default();
                    connectivity.answered(began, Moment::steady());
                    if errors.is_new(&probe, connectivity.is_bypassed()) {
                        connectivity.was_unreachable(Moment::steady());
                    }
                    tripwire("webhook watcher");
                    let heard = self.ids.lock().probed(began, highest, probe.pending_update_count);
                    if let Some(until) = heard {
                        stalled_since = None;
                        self.listener.heard(until).await?;
                    } else if stalled_since.get_or_insert_with(Instant::now).elapsed()
                        > LONGEST_STALL
                    {
                        stalled_since = None;
                        connectivity.bypassed();
                        if let Err(error) = self.renew(setup).await {
                            tracing::warn!("{error:#}");
                        }
                    }
                    sleep(PROBE_INTERVAL).await;
                    _ = timeout(IDLE_PROBE_INTERVAL, host.overdue()).await;
                }
            }
        }
    }

    async fn probe(&self, setup: &SetWebhook) -> Result<WebhookInfo, Failure> {
        let api = &self.listener.api;
        let probe: WebhookInfo = api.call(&GetWebhookInfo::new()).await?;
        if probe.url.is_empty() {
            // A copy that polls has removed it, and would leave us deaf long after it has gone.
            _ = api.call::<IgnoredAny, _>(setup).await;
        }
        let ours = Url::parse(&probe.url).is_ok_and(|set| set == setup.url);
        ours.then_some(probe).ok_or(Failure::Conflict)
    }
}

impl DeliveryErrors {
    /// Whether a delivery has failed since the last probe. Logs each reason once, and the recovery.
    fn is_new(&mut self, probe: &WebhookInfo, is_bypassed: bool) -> bool {
        let before = std::mem::replace(&mut self.last_date, probe.last_error_date);
        let is_new = self.last_date.is_some() && self.last_date != before;
        if is_new {
            let reason = probe.last_error_message.as_deref().unwrap_or("no reason given");
            if self.logged.replace(reason.into()).as_deref() != Some(reason) {
                tracing::warn!(
                    "Telegram cannot deliver to the webhook: {reason:?}; check MAKE24_WEBHOOK_URL, its certificate and its proxy"
                );
            }
        } else if probe.pending_update_count == 0 && !is_bypassed && self.logged.take().is_some() {
            tracing::info!("Telegram delivers to the webhook again");
        }
        is_new
    }
}
