//! Telegram: updates in, messages out. It knows no rules; it asks the host.

mod announcer;
mod api;
mod checkup;
mod chores;
mod dispatch;
mod failure;
mod inline;
mod listener;
mod menu;
mod outbox;
mod profile;
mod recent;
mod rights;
mod strikethrough;
mod updates;

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use reqwest::Url;
use teloxide::payloads::GetMe;
use teloxide::types::Me;

pub use checkup::examine;
pub use failure::Failure;
pub use listener::WebhookRoute;

use crate::config::BotConfig;
use crate::host::{Deliveries, Host};
use crate::text::{InlineMode, Links};
use crate::time::Moment;
use announcer::Announcer;
use api::Api;
use chores::{Chores, Worker};
use dispatch::{Handler, UpdateQueue};
use listener::{Connectivity, Listener};
use outbox::Outbox;
use rights::RightsChecker;
use updates::Interpreter;

/// How long the start waits for the menu. If it takes longer, it follows in the background.
const MENU_WAIT: Duration = Duration::from_secs(1);

pub struct Telegram {
    api: Api,
    host: Arc<Host>,
    connectivity: Arc<Connectivity>,
    outbox: Arc<Outbox>,
    table: Option<Url>,
    enable_inline: bool,
    set_description: bool,
}

/// The bot as Telegram knows it.
pub struct Identity(Me);

impl Identity {
    pub fn username(&self) -> &str {
        self.0.username()
    }
}

impl Telegram {
    pub fn new(config: &BotConfig, host: Arc<Host>) -> anyhow::Result<Self> {
        let api = Api::of(config)?;
        let outbox = Outbox::new(api.clone(), Arc::clone(&host), config.pacing);
        Ok(Self {
            api,
            host,
            connectivity: Arc::default(),
            outbox,
            table: config.server.web_url.clone(),
            enable_inline: config.enable_inline,
            set_description: config.set_description,
        })
    }

    /// Waits until Telegram answers, and fails if it refuses the token.
    pub async fn identify(&self) -> anyhow::Result<Identity> {
        match self.api.call_until_answered::<Me, _>(&GetMe::new()).await {
            Ok(me) if me.user.username.is_some() => Ok(Identity(me)),
            Err(failure @ Failure::Unauthorized) => Err(failure.into()),
            _ => Err(anyhow!(
                "the server knows no such bot; check TELOXIDE_TOKEN and TELOXIDE_API_URL"
            )),
        }
    }

    /// Sends announcements from now on, and listens until a fault or until dropped.
    pub async fn run(
        &self,
        identity: Identity,
        deliveries: Deliveries,
        webhook: Option<(Url, WebhookRoute)>,
    ) -> anyhow::Result<()> {
        let (api, host) = (self.api.clone(), Arc::clone(&self.host));
        let links = Arc::new(self.links(&identity));
        if self.enable_inline && !links.inline.is_on() {
            tokio::spawn(inline::turn_on(api.clone(), links.inline.clone()));
        }
        let rights = RightsChecker::new(api.clone(), Arc::clone(&host));
        let chores = Chores::start(Worker {
            api: api.clone(),
            host: Arc::clone(&host),
            bot: identity.0.id,
            has_table: self.table.is_some(),
        });
        let announcer =
            Announcer { outbox: Arc::clone(&self.outbox), links: links.clone(), rights, chores };
        tokio::spawn(announcer.run(deliveries));

        let outbox = Arc::clone(&self.outbox);
        let interpreter = Interpreter::new(identity.0, links);
        let handler = Handler { interpreter, host: Arc::clone(&host), outbox };
        let queue = UpdateQueue::start(api.clone(), handler);
        _ = tokio::time::timeout(
            MENU_WAIT,
            tokio::spawn(menu::publish(api.clone(), self.table.clone())),
        )
        .await;
        if self.set_description {
            tokio::spawn(profile::publish(api.clone()));
        }

        let listener = Listener { api, host, connectivity: Arc::clone(&self.connectivity), queue };
        match webhook {
            Some((url, route)) => Arc::new(listener).serve(url, route).await,
            None => listener.poll().await,
        }
    }

    pub fn links(&self, Identity(me): &Identity) -> Links {
        let (api, inline) = (self.api.clone(), InlineMode::default());
        inline.set(me.supports_inline_queries);
        Links {
            username: me.username().into(),
            table: self.table.clone(),
            has_main_app: me.has_main_web_app,
            inline,
            has_operators: !self.host.shared.config.operators.is_empty(),
            secret: Some(Arc::new(move |claim| api.secret(claim))),
        }
    }

    pub fn can_hear(&self) -> bool {
        self.connectivity.can_hear(Moment::steady())
    }

    /// Messages waiting or in flight.
    pub fn outbox_depth(&self) -> usize {
        self.outbox.depth()
    }

    pub async fn drained(&self) {
        self.outbox.drained().await;
    }
}
