//! The bot's token, which is never printed.

use std::str::FromStr;

/// Neither `Debug` nor `Display`.
pub struct Token(String);

impl Token {
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl FromStr for Token {
    type Err = ();

    /// Takes it as pasted: with spaces, quotes or invisible marks around, or the `bot` of a URL.
    fn from_str(pasted: &str) -> Result<Self, ()> {
        let in_secret = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
        let bare = pasted.trim_matches(|c| !in_secret(c));
        let bare =
            ["bot", "Bot"].iter().find_map(|p| bare.strip_prefix(p)).unwrap_or(bare).trim_start();
        let (id, secret) = bare.split_once(':').ok_or(())?;
        let well_formed = id.parse::<u64>().is_ok() && secret.chars().all(in_secret);
        well_formed.then(|| Self(bare.into())).ok_or(())
    }
}
