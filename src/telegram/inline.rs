//! Turning inline mode on.

use serde::Serialize;
use serde::de::IgnoredAny;
use teloxide::requests::Payload;

use crate::language::Language;
use crate::telegram::api::Api;
use crate::text::{InlineMode, Words};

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

/// Where the server is too old for that, tells the operator how to.
pub async fn turn_on(api: Api, mode: InlineMode) {
    // The placeholder is one for all languages.
    let inline_query_placeholder = Words::new(Language::default(), false).say("inline-placeholder");
    let settings = SetMySettings { supports_inline_queries: true, inline_query_placeholder };
    match api.call_until_answered::<IgnoredAny, _>(&settings).await {
        Ok(_) => {
            mode.set(true);
            tracing::info!("turned inline mode on");
        }
        Err(_) => tracing::info!(
            "inline mode is off, so Share buttons send links; to let players share from any chat, send /setinline to @BotFather"
        ),
    }
}
