//! Webhooks: setting one, and delivering to it in order per chat until it takes each update.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use reqwest::{RequestBuilder, Url};
use serde_json::{Value, json};

use super::Api;
use super::params::Params;
use super::refusal::{Refusal, Reply};
use super::updates::Update;
use super::world::World;

/// After a connection that dropped, which counts as no failure.
const RECONNECT_PAUSE: Duration = Duration::from_millis(100);
/// The pauses after failures are 0, 2, 4… seconds, up to this.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);

/// What the bot passed to `setWebhook`.
#[derive(Clone, Debug, PartialEq)]
pub struct Webhook {
    pub url: Url,
    pub secret: Option<String>,
    pub max_connections: usize,
}

#[derive(Default)]
pub struct Delivery {
    pub webhook: Option<Webhook>,
    /// The chats that have an update on its way, or that wait to be tried again.
    busy: HashSet<i64>,
    /// How long each chat will wait after its next failure, if at all.
    pauses: HashMap<i64, Duration>,
    /// Counts the times that the webhook was removed or changed, each of which ends all waits.
    generation: u64,
    /// Why every delivery fails, if a test has broken the way to the bot.
    broken: Option<&'static str>,
    /// A proxy refuses the updates that contain this.
    blocked: Option<&'static str>,
    is_busy: bool,
    last_error: Option<(i64, String)>,
}

impl Webhook {
    /// Any HTTPS address can be set, but only this kind is ever contacted.
    fn is_local(url: &Url) -> bool {
        url.scheme() == "http" && url.host_str() == Some("127.0.0.1")
    }
}

pub fn set(world: &mut World, params: &Params) -> Reply {
    let Some(url) = params.text("url").filter(|url| !url.is_empty()) else {
        return delete(world, params);
    };
    let url = Url::parse(url)
        .ok()
        .filter(|url| url.scheme() == "https" || Webhook::is_local(url))
        .ok_or(Refusal::bad_request("bad webhook: An HTTPS URL must be provided for webhook"))?;
    let secret = params.text("secret_token").filter(|secret| !secret.is_empty());
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    if secret.is_some_and(|secret| secret.len() > 256 || !secret.chars().all(is_allowed)) {
        return Err(Refusal::mistake("secret token contains unallowed characters"));
    }
    world.queue.allow(params)?;
    let max_connections = params.int("max_connections").unwrap_or(40).clamp(1, 100) as usize;
    let webhook = Some(Webhook { url, secret: secret.map(Into::into), max_connections });
    if world.delivery.webhook != webhook || params.flag("drop_pending_updates") {
        delete(world, params)?;
        world.delivery.webhook = webhook;
    }
    Ok(true.into())
}

pub fn delete(world: &mut World, params: &Params) -> Reply {
    if params.flag("drop_pending_updates") {
        world.queue.clear();
    }
    world.delivery.webhook = None;
    world.delivery.last_error = None;
    world.delivery.pauses.clear();
    world.delivery.generation += 1;
    Ok(true.into())
}

pub fn info(world: &mut World) -> Value {
    if world.delivery.is_busy {
        let chat = json!({ "id": -1, "type": "group", "title": "Elsewhere" });
        world.queue.push("message", -1, json!({ "message_id": 1, "date": 1, "chat": chat }));
    }
    let mut info = json!({
        "url": "", "has_custom_certificate": false, "pending_update_count": world.queue.len(),
    });
    if let Some(webhook) = &world.delivery.webhook {
        info["url"] = webhook.url.as_str().into();
        info["max_connections"] = webhook.max_connections.into();
    }
    if let Some((date, message)) = &world.delivery.last_error {
        info["last_error_date"] = (*date).into();
        info["last_error_message"] = message.as_str().into();
    }
    if !world.queue.allowed.is_empty() {
        info["allowed_updates"] = json!(world.queue.allowed);
    }
    info
}

pub async fn deliver_forever(api: Api) {
    loop {
        let (webhook, generation, update) = api.until(claim_next).await;
        tokio::spawn(deliver(api.clone(), webhook, generation, update));
    }
}

/// The oldest update of a chat that has none on its way, if a connection is free.
fn claim_next(world: &mut World) -> Option<(Webhook, u64, Update)> {
    let Delivery { webhook, busy, generation, .. } = &mut world.delivery;
    let webhook = webhook.as_ref().filter(|webhook| Webhook::is_local(&webhook.url))?;
    if world.faults.outage.is_some() || busy.len() >= webhook.max_connections {
        return None;
    }
    let update = world.queue.iter().find(|update| !busy.contains(&update.chat_id))?;
    busy.insert(update.chat_id);
    Some((webhook.clone(), *generation, update.clone()))
}

enum Attempt {
    Taken,
    Failed(String),
    Dropped,
}

async fn deliver(api: Api, webhook: Webhook, generation: u64, update: Update) {
    let attempt = attempt(&api, webhook, &update).await;
    let pause = api.change(|world| {
        let now = world.now();
        let delivery = &mut world.delivery;
        match attempt {
            Attempt::Taken => {
                delivery.pauses.remove(&update.chat_id);
                world.queue.remove(update.id);
                None
            }
            _ if delivery.generation != generation => None,
            Attempt::Dropped => Some(RECONNECT_PAUSE),
            Attempt::Failed(reason) => {
                delivery.last_error = Some((now, reason));
                let pause = delivery.pauses.entry(update.chat_id).or_default();
                let next = (*pause * 2).clamp(Duration::from_secs(2), LONGEST_PAUSE);
                Some(std::mem::replace(pause, next))
            }
        }
    });
    if let Some(pause) = pause {
        let reset = api.until(|world| (world.delivery.generation != generation).then_some(()));
        _ = tokio::time::timeout(pause, reset).await;
    }
    api.change(|world| world.delivery.busy.remove(&update.chat_id));
}

async fn attempt(api: &Api, webhook: Webhook, update: &Update) -> Attempt {
    if let Some(reason) = api.world().delivery.broken {
        return Attempt::Failed(reason.to_owned());
    }
    let body = update.to_json().to_string();
    if api.world().delivery.blocked.is_some_and(|part| body.contains(part)) {
        return Attempt::Failed("Wrong response from the webhook: 403 Forbidden".to_owned());
    }
    let request = api.0.client.post(webhook.url);
    let request = fill(request, webhook.secret.as_deref(), body);
    match request.send().await.map(|response| response.status()) {
        Ok(status) if status.is_success() => Attempt::Taken,
        Ok(status) => Attempt::Failed(format!("Wrong response from the webhook: {status}")),
        Err(error) if error.is_timeout() => Attempt::Failed("Read timeout expired".to_owned()),
        Err(error) if error.is_connect() => Attempt::Failed("Connection refused".to_owned()),
        Err(_) => Attempt::Dropped,
    }
}

fn fill(request: RequestBuilder, secret: Option<&str>, body: String) -> RequestBuilder {
    let request = request.header("content-type", "application/json").body(body);
    match secret {
        Some(secret) => request.header("x-telegram-bot-api-secret-token", secret),
        None => request,
    }
}

impl Api {
    /// The webhook that is set, if any.
    pub fn webhook(&self) -> Option<Webhook> {
        self.world().delivery.webhook.clone()
    }

    /// Makes every delivery fail with this `last_error_message`, until the webhook is mended.
    pub fn break_webhook(&self, reason: &'static str) {
        self.world().delivery.broken = Some(reason);
    }

    /// Deliveries get through again, each once its chat's wait is over.
    pub fn mend_webhook(&self) {
        self.world().delivery.broken = None;
    }

    /// Has a proxy refuse for good each update that contains `part`, and pass on all others.
    pub fn block_deliveries_with(&self, part: &'static str) {
        self.world().delivery.blocked = Some(part);
    }

    /// As on a very busy bot, some update has just come in whenever the bot asks what is pending.
    pub fn keep_busy(&self) {
        self.world().delivery.is_busy = true;
    }

    /// Waits until a delivery has failed.
    #[track_caller]
    pub fn wait_for_failed_delivery(&self) {
        self.wait_for("a delivery to fail", |world| world.delivery.last_error.clone());
    }

    /// As after minutes of failures: the chat's next one brings the longest wait.
    pub fn back_off_fully(&self, chat_id: i64) {
        self.world().delivery.pauses.insert(chat_id, LONGEST_PAUSE);
    }

    /// Posts any body to the bot's webhook, with any secret or none, and returns the status;
    /// `None` if the connection failed or broke.
    #[track_caller]
    pub fn post_to_webhook(&self, secret: Option<&str>, body: impl Into<String>) -> Option<u16> {
        let url = self.webhook().map(|webhook| webhook.url).filter(Webhook::is_local);
        let url = url.expect("a webhook on 127.0.0.1");
        let port = url.port().expect("a webhook with a port");
        let fill = |request| fill(request, secret, body.into());
        self.request(reqwest::Method::POST, port, url.path(), fill).map(|(status, _)| status)
    }
}
