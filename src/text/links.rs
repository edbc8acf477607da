//! Links to the bot and to the table, and what else a message depends on.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use reqwest::Url;

#[derive(Clone, Default)]
pub struct Links {
    pub username: String,
    pub table: Option<Url>,
    /// BotFather knows the table as the bot's Main Mini App.
    pub has_main_app: bool,
    pub inline: InlineMode,
    /// There is an operator to read a report.
    pub has_operators: bool,
    /// Gives hex digits that only this bot can work out from a claim.
    pub secret: Option<Signer>,
}

type Signer = Arc<dyn Fn(&str) -> String + Send + Sync>;

/// Whether players can use the bot inline, which is a setting that Telegram keeps.
#[derive(Clone, Default)]
pub struct InlineMode(Arc<AtomicBool>);

impl InlineMode {
    pub fn is_on(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn set(&self, is_on: bool) {
        self.0.store(is_on, Ordering::Relaxed);
    }
}

impl Links {
    pub fn bot(&self) -> String {
        format!("https://t.me/{}", self.username)
    }

    /// Opens the private chat, with fields between underscores that some feature's `link` reads.
    pub fn start(&self, fields: impl fmt::Display) -> String {
        format!("{}?start={fields}", self.bot())
    }

    pub fn at_table(&self, query: &str) -> Option<Url> {
        let mut url = self.table.clone()?;
        url.set_query(Some(query).filter(|query| !query.is_empty()));
        Some(url)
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

    /// So many hex digits.
    pub fn sign(&self, claim: &str, digits: usize) -> String {
        self.secret
            .iter()
            .flat_map(|secret| secret(claim).into_bytes())
            .take(digits)
            .map(char::from)
            .collect()
    }
}
