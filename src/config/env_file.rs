//! Reading `.env` as people save it.
//!
//! Values are taken as written. A shell's rules would silently change a password with a `$` in
//! it, or the path `C:\new`.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;

use super::error::ConfigError;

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

    /// An error names its line and never quotes it.
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, ConfigError> {
        // This follows a byte order mark, to UTF-16 too.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n").replace(['\u{FEFF}', '\u{200B}', '\u{1A}'], "");
        let mut settings = HashMap::new();
        for (text, line) in text.split(['\n', '\r']).map(str::trim).zip(1..) {
            if text.is_empty() || text.starts_with('#') {
                continue;
            }
            let (name, written) = assignment(text).ok_or(ConfigError::BadLine(line))?;
            let value = value(written).ok_or(ConfigError::BadLine(line))?;
            if is_ours(name) && names_a_variable(written, value) {
                return Err(ConfigError::Variable(line));
            }
            settings.insert(name.to_uppercase(), (value.to_owned(), line));
        }
        Ok(Self(settings))
    }
}

/// The two sides of `NAME=…`, with or without `export`.
fn assignment(line: &str) -> Option<(&str, &str)> {
    let (left, written) = line.split_once('=')?;
    let (["export", name] | [name]) = left.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '-'));
    is_name.then_some((name, written))
}

/// A value without its quotes and its comment.
fn value(written: &str) -> Option<&str> {
    const QUOTES: [[char; 3]; 2] = [['"', '“', '”'], ['\'', '‘', '’']];
    let quoted = |quotes| written.trim_start().strip_prefix(quotes).map(|rest| (rest, quotes));
    let value = match QUOTES.into_iter().find_map(quoted) {
        Some((rest, quotes)) => {
            let ends = rest.match_indices(quotes).map(|(at, quote)| (at, at + quote.len()));
            let mut ends = ends.filter(|(_, next)| uncommented(&rest[*next..]).is_empty());
            &rest[..ends.next()?.0]
        }
        None => uncommented(written),
    };
    // Saved in another encoding, a letter would silently turn into something else.
    (!value.contains(char::REPLACEMENT_CHARACTER)).then_some(value)
}

/// A comment starts at a `#` after a space.
fn uncommented(text: &str) -> &str {
    let mut marks = text.match_indices('#').map(|(at, _)| &text[..at]);
    marks.find(|before| before.ends_with(char::is_whitespace)).unwrap_or(text).trim()
}

/// Whether its writer expects `$HOME/data` or `${PORT}` to be filled in.
fn names_a_variable(written: &str, value: &str) -> bool {
    !written.trim_start().starts_with('\'') && (value.starts_with('$') || value.contains("${"))
}

/// Whether a name is meant for this program, since `.env` may serve others too.
pub fn is_ours(name: &str) -> bool {
    ["MAKE24_", "TELOXIDE_"].iter().any(|prefix| name.to_uppercase().starts_with(prefix))
}
