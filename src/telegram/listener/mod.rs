//! Getting updates, by polling or by webhook, and knowing how far the bot has heard.
//!
//! teloxide's listeners confirm an update before it is handled, and say nothing of an empty poll.
//! Fair timeouts need the opposite, so these take their place.

mod connectivity;
mod handled_ids;
mod parse;
mod polling;
mod webhook;

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use teloxide::types::AllowedUpdate;

pub use connectivity::Connectivity;
pub use webhook::WebhookRoute;

use super::api::Api;
use super::dispatch::UpdateQueue;
use crate::host::Host;
use crate::store::Result;
use crate::time::Moment;

const ALLOWED_UPDATES: [AllowedUpdate; 5] = [
    AllowedUpdate::Message,
    AllowedUpdate::EditedMessage,
    AllowedUpdate::CallbackQuery,
    AllowedUpdate::InlineQuery,
    AllowedUpdate::MyChatMember,
];
/// The least time between two probes.
const PROBE_INTERVAL: Duration = Duration::from_millis(300);

pub struct Listener {
    pub api: Api,
    pub host: Arc<Host>,
    pub connectivity: Arc<Connectivity>,
    pub queue: UpdateQueue,
}

/// What `getWebhookInfo` tells, in either mode. An update is pending until we confirm it.
#[derive(Deserialize)]
pub struct WebhookInfo {
    pub url: String,
    pub pending_update_count: u32,
    /// By Telegram's clock, so it can be compared only with itself.
    pub last_error_date: Option<i64>,
    pub last_error_message: Option<String>,
}

impl Listener {
    async fn heard(&self, until: Moment) -> Result<()> {
        self.host.heard(self.connectivity.heard(until)).await
    }
}
