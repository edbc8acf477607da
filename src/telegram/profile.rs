//! The bot's description, which an empty chat shows, and the short one on its profile.

use serde::Deserialize;
use serde::de::IgnoredAny;
use teloxide::payloads::{
    GetMyDescription, GetMyShortDescription, SetMyDescription, SetMyShortDescription,
};

use super::api::Api;
use super::failure::Failure;
use crate::language::Language;
use crate::text::{Words, plain};

#[derive(Deserialize)]
struct Present {
    #[serde(alias = "short_description")]
    description: String,
}

/// One call at a time, each waiting out any pause that Telegram asks for. Telegram allows few
/// changes to a profile, so only what differs is written.
pub async fn publish(api: Api) {
    for (language, code) in Language::with_profiles() {
        if let Err(failure) = publish_in(&api, language, code).await {
            tracing::warn!("cannot set the bot's description in {language}: {failure}");
        }
    }
}

async fn publish_in(api: &Api, language: Language, code: Option<&str>) -> Result<(), Failure> {
    let code = || code.map(String::from);
    let words = Words::new(language, false);
    let [long, short] = [words.say("bot-description"), words.say("bot-short-description")]
        .map(|html| plain(&words.laid_out(html)));

    let present: Present =
        api.call_until_answered(&GetMyDescription { language_code: code() }).await?;
    if present.description != long {
        let change = SetMyDescription { description: Some(long), language_code: code() };
        api.call_until_answered::<IgnoredAny, _>(&change).await?;
    }
    let present: Present =
        api.call_until_answered(&GetMyShortDescription { language_code: code() }).await?;
    if present.description != short {
        let change =
            SetMyShortDescription { short_description: Some(short), language_code: code() };
        api.call_until_answered::<IgnoredAny, _>(&change).await?;
    }
    Ok(())
}
