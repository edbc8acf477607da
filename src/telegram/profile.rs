//! The bot's description, which an empty chat shows, and the short one on its profile.
//!
//! The bot writes only over an empty text or one of its own. Telegram allows few changes to a
//! profile, so only what differs is written.

use serde::Deserialize;
use serde::de::IgnoredAny;
use teloxide::payloads::{
    GetMyDescription, GetMyShortDescription, SetMyDescription, SetMyShortDescription,
};

use super::api::Api;
use super::failure::Failure;
use crate::language::Language;
use crate::text::{Words, plain};

#[derive(Clone, Copy)]
enum Field {
    Description,
    ShortDescription,
}

#[derive(Deserialize)]
struct Present {
    #[serde(alias = "short_description")]
    description: String,
}

/// One call at a time, each waiting out any pause that Telegram asks for.
pub async fn publish(api: Api) {
    for field in [Field::Description, Field::ShortDescription] {
        if let Err(failure) = field.publish(&api).await {
            tracing::warn!("cannot read the bot's description: {failure}");
        }
    }
}

impl Field {
    async fn publish(self, api: &Api) -> Result<(), Failure> {
        // @BotFather sets the text for all languages, and a translation of ours would hide it.
        let is_operator_s = !self.may_replace(&self.read(api, None).await?);
        for (language, code) in Language::with_profiles() {
            let present = self.read(api, code).await?;
            let wanted = if is_operator_s { String::new() } else { self.text(language) };
            if self.may_replace(&present)
                && !reads_alike(&present, &wanted)
                && let Err(failure) = self.write(api, code, wanted).await
            {
                tracing::warn!("cannot set the bot's description in {language}: {failure}");
            }
        }
        Ok(())
    }

    fn may_replace(self, present: &str) -> bool {
        present.is_empty() || Language::all().any(|one| reads_alike(present, &self.text(one)))
    }

    fn text(self, language: Language) -> String {
        let words = Words::new(language, false);
        plain(&words.laid_out(match self {
            Self::Description => words.say("bot-description"),
            Self::ShortDescription => words.say("bot-short-description"),
        }))
    }

    async fn read(self, api: &Api, code: Option<&str>) -> Result<String, Failure> {
        let language_code = code.map(String::from);
        let present: Present = match self {
            Self::Description => api.call_until_answered(&GetMyDescription { language_code }).await,
            Self::ShortDescription => {
                api.call_until_answered(&GetMyShortDescription { language_code }).await
            }
        }?;
        Ok(present.description)
    }

    async fn write(self, api: &Api, code: Option<&str>, text: String) -> Result<(), Failure> {
        let (language_code, text) = (code.map(String::from), Some(text));
        let _: IgnoredAny = match self {
            Self::Description => {
                let change = SetMyDescription { description: text, language_code };
                api.call_until_answered(&change).await?
            }
            Self::ShortDescription => {
                let change = SetMyShortDescription { short_description: text, language_code };
                api.call_until_answered(&change).await?
            }
        };
        Ok(())
    }
}

/// Whether two texts differ at most in their marks of direction, which nobody sees or types.
fn reads_alike(one: &str, other: &str) -> bool {
    let shows = |c: &char| !matches!(c, '\u{200E}' | '\u{200F}' | '\u{2066}'..='\u{2069}');
    one.chars().filter(shows).eq(other.chars().filter(shows))
}
