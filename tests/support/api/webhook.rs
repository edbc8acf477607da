//! Webhooks: setting one, and delivering to it in order per chat until it takes each update.

use std::collections::HashSet;
use std::time::Duration;

use reqwest::{RequestBuilder, Url};
use serde_json::{Value, json};

use super::Api;
use super::message::unix_now;
use super::params::Params;
use super::refusal::{Refusal, Reply};
use super::updates::Update;
use super::world::World;

/// Far shorter than Telegram's, to keep tests quick.
const RETRY_PAUSE: Duration = Duration::from_millis(100);

/// What the bot passed to `setWebhook`.
#[derive(Clone, Debug)]
pub struct Webhook {
    pub url: Url,
    pub secret: Option<String>,
    pub max_connections: usize,
}

#[derive(Default)]
pub struct Delivery {
    pub webhook: Option<Webhook>,
    /// The chats that have an update on its way.
    busy: HashSet<i64>,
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
    delete(world, params)?;
    let max_connections = params.int("max_connections").unwrap_or(40).clamp(1, 100) as usize;
    world.delivery.webhook = Some(Webhook { url, secret: secret.map(Into::into), max_connections });
    Ok(true.into())
}

pub fn delete(world: &mut World, params: &Params) -> Reply {
    if params.flag("drop_pending_updates") {
        world.queue.clear();
    }
    world.delivery.webhook = None;
    world.delivery.last_error = None;
    Ok(true.into())
}

pub fn info(world: &World) -> Value {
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
        let (webhook, update) = api.until(claim_next).await;
        tokio::spawn(deliver(api.clone(), webhook, update));
    }
}

/// The oldest update of a chat that has none on its way, if a connection is free.
fn claim_next(world: &mut World) -> Option<(Webhook, Update)> {
    let Delivery { webhook, busy, .. } = &mut world.delivery;
    let webhook = webhook.as_ref().filter(|webhook| Webhook::is_local(&webhook.url))?;
    if world.faults.outage.is_some() || busy.len() >= webhook.max_connections {
        return None;
    }
    let update = world.queue.iter().find(|update| !busy.contains(&update.chat_id))?;
    busy.insert(update.chat_id);
    Some((webhook.clone(), update.clone()))
}

async fn deliver(api: Api, webhook: Webhook, update: Update) {
    let request = api.0.client.post(webhook.url);
    let request = fill(request, webhook.secret.as_deref(), update.to_json().to_string());
    let error = match request.send().await.map(|response| response.status()) {
        Ok(status) if status.is_success() => None,
        Ok(status) => Some(format!("Wrong response from the webhook: {status}")),
        Err(error) if error.is_timeout() => Some("Read timeout expired".to_owned()),
        Err(_) => Some("Connection refused".to_owned()),
    };
    if let Some(error) = error {
        api.world().delivery.last_error = Some((unix_now(), error));
        tokio::time::sleep(RETRY_PAUSE).await;
    } else {
        api.world().queue.remove(update.id);
    }
    api.change(|world| world.delivery.busy.remove(&update.chat_id));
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
