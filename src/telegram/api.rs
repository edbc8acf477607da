//! Calls to the Bot API.
//!
//! The payloads and the HTTP client are teloxide's, but the answer is read here: teloxide drops
//! the error code, sleeps ten seconds on a 5xx, and has one timeout for calls and long polls.

use std::time::Duration;

use anyhow::Context;
use reqwest::header::{CONTENT_TYPE, DATE};
use reqwest::multipart::Form;
use reqwest::redirect::Policy;
use reqwest::{Proxy, RequestBuilder, Url};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use teloxide::Bot;
use teloxide::requests::Payload;

use super::failure::{Backoff, Failure, Parameters, classify};
use crate::config::{BotConfig, Token};

/// A call with no answer by then has hung.
pub const PATIENCE: Duration = Duration::from_secs(8);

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

impl Api {
    pub fn of(config: &BotConfig) -> anyhow::Result<Self> {
        Self::new(&config.token, config.api_url.clone(), config.proxy.clone())
            .map_err(reqwest::Error::without_url)
            .context("cannot use TELOXIDE_PROXY or the system's root certificates")
    }
    pub fn new(token: &Token, server: Option<Url>, proxy: Option<Url>) -> reqwest::Result<Self> {
        let mut client = teloxide::net::default_reqwest_settings().redirect(Policy::none());
        if let Some(proxy) = proxy {
            client = client.proxy(Proxy::all(proxy)?);
        }
        let mut bot = Bot::with_client(token.reveal(), client.build()?);
        if let Some(mut server) = server {
            // teloxide's dispatcher calls getMe by itself, and would put a second slash after one.
            let path = server.path().trim_end_matches('/').to_owned();
            server.set_path(&path);
            bot = bot.set_api_url(server);
        }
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

    /// For the log: a server of the operator's own might quote the path that it was asked for.
    pub fn without_token(&self, text: &str) -> String {
        text.replace(self.bot.token(), "<token>")
    }

    /// `T` need hold only as much of the result as the caller wants.
    pub async fn call<T: DeserializeOwned, P: Payload + Serialize>(
        &self,
        payload: &P,
    ) -> Result<T, Failure> {
        self.call_within(PATIENCE, payload).await
    }

    pub async fn call_within<T: DeserializeOwned, P: Payload + Serialize>(
        &self,
        timeout: Duration,
        payload: &P,
    ) -> Result<T, Failure> {
        let mut json = Vec::with_capacity(1000);
        serde_json::to_writer(&mut json, payload).map_err(|e| Failure::Refused(e.to_string()))?;
        let request = self.post(P::NAME).header(CONTENT_TYPE, "application/json").body(json);
        self.send(request.timeout(timeout)).await
    }

    /// Tries until the call gets an answer that waiting will not change.
    pub async fn call_until_answered<T: DeserializeOwned, P: Payload + Serialize>(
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
        timeout: Duration,
        method: &str,
        form: Form,
    ) -> Result<T, Failure> {
        self.send(self.post(method).multipart(form).timeout(timeout)).await
    }

    /// In seconds since 1970, as its answers are dated.
    pub async fn server_time(&self) -> Option<i64> {
        let answer = self.post("GetMe").timeout(PATIENCE).send().await.ok()?;
        let date = jiff::fmt::rfc2822::parse(answer.headers().get(DATE)?.to_str().ok()?);
        Some(date.ok()?.timestamp().as_second())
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
                let description = self.without_token(&description);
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
