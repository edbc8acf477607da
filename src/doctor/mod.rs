//! `make24 doctor`: what is wrong with a set-up, and how to mend it. It changes nothing.

mod folder;
mod table;

use crate::config::{Config, ConfigError};
use crate::findings::Findings;
use crate::ids::ChatId;
use crate::telegram;

/// Whether it found no fault.
pub async fn examine(config: &Config, chat: Option<ChatId>) -> anyhow::Result<bool> {
    let (server, mut findings) = (config.server()?, Findings::default());
    match config.bot() {
        Err(ConfigError::NoToken) => findings.fault(
            "token",
            "there is none, so Telegram is not checked. For a bot, get one from @BotFather (/newbot) and set TELOXIDE_TOKEN in .env.",
        ),
        bot => telegram::examine(&bot?, chat, &mut findings).await?,
    }
    table::examine(server.web_url.as_ref(), &mut findings).await?;
    folder::examine(&std::path::absolute(&server.data_dir)?, &mut findings);
    Ok(findings.faults == 0)
}
