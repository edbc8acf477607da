//! Whether players can use the bot inline, which is a setting that Telegram keeps.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use serde::de::IgnoredAny;
use teloxide::requests::Payload;

use crate::language::Language;
use crate::telegram::api::Api;
use crate::text::Words;

#[derive(Clone)]
pub struct InlineMode(Arc<AtomicBool>);

/// Of Bot API 10.5, which teloxide does not have.
#[derive(Serialize)]
struct SetMySettings {
    supports_inline_queries: bool,
    inline_query_placeholder: String,
}

impl Payload for SetMySettings {
    type Output = bool;
    const NAME: &'static str = "SetMySettings";
}

impl InlineMode {
    pub fn new(is_on: bool) -> Self {
        Self(Arc::new(is_on.into()))
    }

    pub fn is_on(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn note_on(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Where the server is too old for that, tells the operator how to.
pub async fn turn_on(api: Api, mode: InlineMode) {
    // The placeholder is one for all languages.
    let inline_query_placeholder = Words::new(Language::default(), false).say("inline-placeholder");
    let settings = SetMySettings { supports_inline_queries: true, inline_query_placeholder };
    match api.call_until_answered::<IgnoredAny, _>(&settings).await {
        Ok(_) => {
            mode.note_on();
            tracing::info!("turned inline mode on");
        }
        Err(_) => tracing::info!(
            "inline mode is off, so Share buttons send links; to let players duel from any chat, send /setinline to @BotFather"
        ),
    }
}
