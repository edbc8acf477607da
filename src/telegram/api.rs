//! Calls to the Bot API, and what each failure means.
//!
//! The payloads and the HTTP client are teloxide's, but the answer is read here: teloxide drops
//! the error code, sleeps ten seconds on a 5xx, and has one timeout for calls and long polls.

use std::time::Duration;

use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::Form;
use reqwest::redirect::Policy;
use reqwest::{Proxy, RequestBuilder, Url};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use teloxide::Bot;
use teloxide::payloads::SendMessage;
use teloxide::requests::Payload;

use crate::config::Token;
use crate::host::Barred;
use crate::ids::ChatId;

/// A call with no answer by then has hung.
pub const PATIENCE: Duration = Duration::from_secs(8);
/// A message that is tried again may show twice, so a slow Telegram is given longer to take it.
const MESSAGE_PATIENCE: Duration = Duration::from_secs(17);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// A network error, a 5xx or silence. The call may have taken effect all the same.
    #[error("{0}")]
    Outage(String),
    #[error("Telegram asks for a pause of {} s", .0.as_secs())]
    Flood(Duration),
    #[error(
        "Telegram refuses the token: it is wrong or revoked; get the current one from @BotFather and set TELOXIDE_TOKEN"
    )]
    Unauthorized,
    #[error(
        "another copy of this bot is taking its updates (409 Conflict); stop one of the two and restart the other, or give each its own token"
    )]
    Conflict,
    #[error("the group has become a supergroup")]
    Migrated(ChatId),
    #[error("the bot may not write there")]
    Barred(Barred),
    #[error("{0}")]
    Refused(String),
}

/// Not `Debug`, since teloxide's `Bot` would print the token.
#[derive(Clone)]
pub struct Api {
    bot: Bot,
    /// The address that each method's name is added to.
    methods: Url,
}

#[derive(Deserialize)]
struct Answer<T> {
    result: Option<T>,
    #[serde(default)]
    description: String,
    error_code: Option<u16>,
    #[serde(default)]
    parameters: Parameters,
}

#[derive(Default, Deserialize)]
struct Parameters {
    retry_after: Option<u32>,
    migrate_to_chat_id: Option<ChatId>,
}

impl Api {
    pub fn new(token: &Token, server: Option<Url>, proxy: Option<Url>) -> reqwest::Result<Self> {
        let mut client = teloxide::net::default_reqwest_settings().redirect(Policy::none());
        if let Some(proxy) = proxy {
            client = client.proxy(Proxy::all(proxy)?);
        }
        let bot = Bot::with_client(token.reveal(), client.build()?);
        let bot = server.into_iter().fold(bot, Bot::set_api_url);
        let methods = with_segment(bot.api_url(), &format!("bot{}", bot.token()));
        Ok(Self { bot, methods })
    }

    pub fn bot(&self) -> Bot {
        self.bot.clone()
    }

    /// A secret for one purpose, in hex, that follows from the token and does not reveal it.
    pub fn secret(&self, purpose: &str) -> String {
        let inner = Sha256::new().chain_update(self.bot.token()).chain_update(purpose).finalize();
        format!("{:x}", Sha256::digest(inner))
    }

    /// `T` need hold only as much of the result as the caller wants.
    pub async fn call<T: DeserializeOwned, P: Payload + Serialize>(
        &self,
        payload: &P,
    ) -> Result<T, Failure> {
        let mut json = Vec::with_capacity(1000);
        serde_json::to_writer(&mut json, payload).map_err(|e| Failure::Refused(e.to_string()))?;
        let request = self.post(P::NAME).header(CONTENT_TYPE, "application/json").body(json);
        let patience = if P::NAME == SendMessage::NAME { MESSAGE_PATIENCE } else { PATIENCE };
        self.send(request.timeout(patience)).await
    }

    /// Tries until the call gets an answer that waiting will not change.
    pub async fn insist<T: DeserializeOwned, P: Payload + Serialize>(
        &self,
        payload: &P,
    ) -> Result<T, Failure> {
        let mut backoff = Backoff::default();
        loop {
            match self.call(payload).await {
                Err(failure @ (Failure::Outage(_) | Failure::Flood(_))) => {
                    if backoff.is_fresh() {
                        tracing::warn!("cannot reach Telegram ({failure}); trying again");
                    }
                    tokio::time::sleep(backoff.after(&failure)).await;
                }
                answer => return answer,
            }
        }
    }

    pub async fn upload<T: DeserializeOwned>(
        &self,
        method: &str,
        form: Form,
    ) -> Result<T, Failure> {
        self.send(self.post(method).multipart(form).timeout(MESSAGE_PATIENCE)).await
    }

    fn post(&self, method: &str) -> RequestBuilder {
        self.bot.client().post(with_segment(self.methods.clone(), method))
    }

    async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, Failure> {
        let response = request.send().await.map_err(network_error)?;
        let status = response.status();
        let body = response.bytes().await.map_err(network_error)?;
        match serde_json::from_slice(&body) {
            Ok(Answer { result: Some(result), .. }) => Ok(result),
            Ok(Answer { description, error_code, parameters, .. }) => {
                // A server of the operator's own might quote the path that it was asked for.
                let description = description.replace(self.bot.token(), "<token>");
                Err(classify(error_code.unwrap_or(status.as_u16()), description, parameters))
            }
            Err(_) => {
                Err(Failure::Outage(format!("an answer that is not the Bot API's ({status})")))
            }
        }
    }
}

fn with_segment(mut url: Url, segment: &str) -> Url {
    if let Ok(mut path) = url.path_segments_mut() {
        path.pop_if_empty().push(segment);
    }
    url
}

fn network_error(error: reqwest::Error) -> Failure {
    // The URL holds the token.
    Failure::Outage(format!("{:#}", anyhow::Error::new(error.without_url())))
}

fn classify(code: u16, description: String, parameters: Parameters) -> Failure {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| description.contains(phrase));
    if let Some(chat) = parameters.migrate_to_chat_id {
        return Failure::Migrated(chat);
    }
    match code {
        429 => {
            metrics::counter!("make24_flood_waits_total").increment(1);
            Failure::Flood(Duration::from_secs(parameters.retry_after.unwrap_or(0).max(1).into()))
        }
        401 => Failure::Unauthorized,
        409 => Failure::Conflict,
        403 => Failure::Barred(Barred::Removed),
        400 if says(&["TOPIC_CLOSED", "TOPIC_DELETED", "thread not found"]) => {
            Failure::Barred(Barred::Topic)
        }
        400 if says(&["chat not found", "rights to send text", "CHAT_WRITE_FORBIDDEN"]) => {
            Failure::Barred(Barred::Chat)
        }
        400 | 404 | 413 => Failure::Refused(description),
        _ => Failure::Outage(format!("{code} {description}")),
    }
}

/// The waits between tries: half a second, doubling up to eight.
#[derive(Default)]
pub struct Backoff(u32);

impl Backoff {
    pub fn after(&mut self, failure: &Failure) -> Duration {
        if let Failure::Flood(pause) = failure {
            return *pause;
        }
        self.0 = (self.0 + 1).min(5);
        Duration::from_millis(250 << self.0)
    }

    pub fn is_fresh(&self) -> bool {
        self.0 == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning(code: u16, description: &str) -> Failure {
        classify(code, description.into(), Parameters::default())
    }

    #[test]
    fn a_closed_topic_bars_the_topic_and_not_the_chat() {
        assert_eq!(meaning(400, "Bad Request: TOPIC_CLOSED"), Failure::Barred(Barred::Topic));
        let muted = "Bad Request: not enough rights to send text messages to the chat";
        assert_eq!(meaning(400, muted), Failure::Barred(Barred::Chat));
        assert_eq!(meaning(403, "Forbidden: anything new"), Failure::Barred(Barred::Removed));
    }

    #[test]
    fn what_concerns_one_message_bars_nothing() {
        for description in ["REACTION_INVALID", "message to edit not found"] {
            assert_eq!(meaning(400, description), Failure::Refused(description.into()));
        }
    }

    #[test]
    fn a_429_never_means_trying_again_at_once() {
        for retry_after in [None, Some(0)] {
            let parameters = Parameters { retry_after, ..Parameters::default() };
            let failure = classify(429, String::new(), parameters);
            assert_eq!(failure, Failure::Flood(Duration::from_secs(1)));
        }
    }

    #[test]
    fn waits_double_up_to_a_limit_unless_telegram_names_one() {
        let mut backoff = Backoff::default();
        let outage = meaning(502, "Bad Gateway");
        let waits = [(); 6].map(|()| backoff.after(&outage).as_millis());
        assert_eq!(waits, [500, 1000, 2000, 4000, 8000, 8000]);
        assert_eq!(backoff.after(&Failure::Flood(Duration::from_secs(40))).as_secs(), 40);
    }
}
