//! What a failed call means, and when to try again.

use std::time::Duration;

use serde::Deserialize;

use crate::host::Barred;
use crate::ids::ChatId;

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

/// What Telegram adds to some refusals.
#[derive(Default, Deserialize)]
pub struct Parameters {
    retry_after: Option<u32>,
    migrate_to_chat_id: Option<ChatId>,
}

pub fn classify(code: u16, description: String, parameters: Parameters) -> Failure {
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
        // The only reply that the bot insists on is to the post whose comments it plays in.
        400 if says(&["message to be replied not found"]) => Failure::Barred(Barred::Topic),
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
