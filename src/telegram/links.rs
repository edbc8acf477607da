//! `t.me` links that open a private chat with the bot, and what they ask of it there.

use reqwest::Url;

use super::api::Api;
use crate::host::Action;
use crate::host::features::sets::{NO_SUCH_CHALLENGE, SetRequest};
use crate::ids::{ChallengeId, ChatId};

#[derive(Clone)]
pub struct Links {
    username: String,
    api: Api,
}

impl Links {
    pub fn new(username: String, api: Api) -> Self {
        Self { username, api }
    }

    pub fn bot(&self) -> String {
        format!("https://t.me/{}", self.username)
    }

    pub fn challenge(&self, id: ChallengeId) -> String {
        format!("{}?start=c_{id}", self.bot())
    }

    /// A group's link counts whoever follows it among that group's players, so it is signed.
    pub fn daily(&self, group: Option<ChatId>) -> String {
        let from = group.map(|group| format!("_{}_{}", group.0, self.signature(group)));
        format!("{}?start=daily{}", self.bot(), from.unwrap_or_default())
    }

    /// Opens Telegram's list of chats to send `text` and `link` to.
    pub fn share(text: &str, link: &str) -> Option<Url> {
        let mut url =
            Url::parse_with_params("https://t.me/share/url", [("url", link), ("text", text)])
                .ok()?;
        // Some of Telegram's apps show a `+` as it stands.
        url.set_query(Some(&url.query()?.replace('+', "%20")));
        Some(url)
    }

    /// What the argument of `/start` asks for.
    pub fn action(&self, start: &str) -> Action {
        match start.split('_').collect::<Vec<_>>()[..] {
            ["c", id] => id
                .parse()
                .map(SetRequest::Join)
                .map_or(Action::Misuse(NO_SUCH_CHALLENGE), Action::Sets),
            ["daily"] => Action::Sets(SetRequest::Daily { from: None }),
            ["daily", group, signature] => {
                let group = group.parse().ok().map(ChatId);
                let from = group.filter(|group| self.signature(*group) == signature);
                Action::Sets(SetRequest::Daily { from })
            }
            _ => Action::Start,
        }
    }

    fn signature(&self, group: ChatId) -> String {
        self.api.secret(&format!("daily {}", group.0)).chars().take(12).collect()
    }
}
