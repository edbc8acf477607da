//! `make24 doctor`: what is wrong with a set-up, and how to mend it. It changes nothing.

mod folder;
mod table;

use std::io::{self, Write};

use crate::config::{Config, ConfigError};
use crate::ids::ChatId;
use crate::telegram;

/// Prints each finding as it is made.
#[derive(Default)]
pub struct Findings {
    faults: usize,
}

impl Findings {
    pub fn fine(&mut self, subject: &str, text: impl AsRef<str>) {
        print("ok", subject, text.as_ref());
    }

    /// What works, but may not be what the operator wants.
    pub fn note(&mut self, subject: &str, text: impl AsRef<str>) {
        print("note", subject, text.as_ref());
    }

    pub fn fault(&mut self, subject: &str, text: impl AsRef<str>) {
        self.faults += 1;
        print("FAULT", subject, text.as_ref());
    }
}

/// A text may quote another server, so it is kept to one line.
fn print(verdict: &str, subject: &str, text: &str) {
    _ = writeln!(io::stdout(), "{verdict:<5} {subject}: {}", text.replace(char::is_control, " "));
}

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
