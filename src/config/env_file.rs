//! Reading `.env` as people save it.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;

use super::ConfigError;

/// Each setting's value and line. Of two lines for one setting, the later counts.
#[derive(Debug, Default)]
pub struct EnvFile(HashMap<String, (String, usize)>);

impl EnvFile {
    pub fn read(path: &Path) -> Result<Self, ConfigError> {
        match std::fs::read(path) {
            Ok(bytes) => Self::parse(&bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::default()),
            // Python's virtual environments go by the same name.
            Err(_) if path.is_dir() => Ok(Self::default()),
            Err(error) => Err(ConfigError::UnreadableFile(error)),
        }
    }

    pub fn get(&self, name: &str) -> Option<(&str, usize)> {
        self.0.get(name).map(|(value, line)| (value.as_str(), *line))
    }

    pub fn names(&self) -> impl Iterator<Item = (&str, usize)> {
        self.0.iter().map(|(name, (_, line))| (name.as_str(), *line))
    }

    /// Line by line, so that an error can name its line and need not quote it.
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, ConfigError> {
        // This follows a byte order mark, to UTF-16 too.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let mut settings = HashMap::new();
        for (text, line) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            let text =
                text.replace(['“', '”'], "\"").replace(['‘', '’'], "'").replace('\u{A0}', " ");
            let text = text.trim();
            if text.is_empty() || text.starts_with('#') {
                continue;
            }
            let parsed = dotenvy::from_read_iter(text.as_bytes()).next().and_then(Result::ok);
            // In another encoding, a letter would silently turn into something else.
            let readable = parsed.filter(|(_, value)| !value.contains(char::REPLACEMENT_CHARACTER));
            let (name, value) =
                readable.or_else(|| unquoted(text)).ok_or(ConfigError::BadLine(line))?;
            settings.insert(name, (value, line));
        }
        Ok(Self(settings))
    }
}

/// A value with spaces or backslashes and no quotes, which a shell would refuse: `1, 2` or `C:\data`.
fn unquoted(line: &str) -> Option<(String, String)> {
    let (name, value) = line.strip_prefix("export ").unwrap_or(line).split_once('=')?;
    let (name, value) = (name.trim(), value.split(" #").next()?.trim());
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let is_plain = !value.contains(['"', '\'', char::REPLACEMENT_CHARACTER]);
    (is_name && is_plain).then(|| (name.into(), value.into()))
}
