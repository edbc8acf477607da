//! What can be wrong with the settings.

/// No message quotes a value, which might be a token or a password.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error(
        "no token: get one from @BotFather (/newbot) and set TELOXIDE_TOKEN in the environment or in .env; or play here with `make24 play`"
    )]
    NoToken,
    #[error("{origin} must be {expected}")]
    BadValue { origin: String, expected: &'static str },
    #[error(".env line {line} {cause}")]
    BadLine { line: usize, cause: &'static str },
    #[error("cannot read .env: {0}; mend its permissions or remove it")]
    UnreadableFile(std::io::Error),
}
