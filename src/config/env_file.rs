//! Reading `.env`.
//!
//! Values are taken as written. A shell's rules would silently change a password with a `$` in
//! it, or the path `C:\new`.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;

use unicode_general_category::GeneralCategory::{Control, Format};
use unicode_general_category::get_general_category;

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
        let text = text.replace("\r\n", "\n");
        let mut settings = HashMap::new();
        for (text, line) in text.split(['\n', '\r']).map(str::trim).zip(1..) {
            if !text.is_empty() && !text.starts_with('#') {
                let (name, value) =
                    setting(text).map_err(|cause| ConfigError::BadLine { line, cause })?;
                settings.insert(name.to_owned(), (value.to_owned(), line));
            }
        }
        Ok(Self(settings))
    }
}

/// What is wrong with a line, and how to mend it.
type Cause = &'static str;

/// A line's name and value. Another program's setting need only be well formed.
fn setting(line: &str) -> Result<(&str, &str), Cause> {
    const NO_ASSIGNMENT: Cause = "is no setting; write NAME=value";
    let (left, written) = line.split_once('=').unzip();
    check_characters(left.unwrap_or(line))?;
    let words: Vec<&str> = left.unwrap_or_default().split_whitespace().collect();
    let (["export", name] | [name], Some(written)) = (&words[..], written) else {
        return Err(NO_ASSIGNMENT);
    };
    if !name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '-')) {
        return Err(NO_ASSIGNMENT);
    }
    let value = value(written)?;
    if is_ours(name) {
        check_characters(value)?;
        check_meaning(name, value)?;
    }
    Ok((name, value))
}

/// A value without its quotes and its comment.
fn value(written: &str) -> Result<&str, Cause> {
    let quoted = |quote| Some((written.trim_start().strip_prefix(quote)?, quote));
    let Some((rest, quote)) = ['"', '\''].into_iter().find_map(quoted) else {
        return Ok(uncommented(written));
    };
    match rest.split_once(quote) {
        Some((value, after)) if uncommented(after).is_empty() => Ok(value),
        Some(_) => Err("has text after its closing quote; there are no escapes"),
        None => Err("has a quote that is not closed on the same line"),
    }
}

/// A comment starts at a `#` after a space.
fn uncommented(text: &str) -> &str {
    let mut marks = text.match_indices('#').map(|(at, _)| &text[..at]);
    marks.find(|before| before.ends_with(char::is_whitespace)).unwrap_or(text).trim()
}

fn check_characters(text: &str) -> Result<(), Cause> {
    let is_invisible = |c| c != '\t' && matches!(get_general_category(c), Control | Format);
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        Err("is in another encoding; save the file as UTF-8")
    } else if text.contains(is_invisible) {
        Err("has an invisible character; delete the line and type it again")
    } else {
        Ok(())
    }
}

/// Refuses what, taken as written, is not what its writer meant.
fn check_meaning(name: &str, value: &str) -> Result<(), Cause> {
    if name != name.to_uppercase() {
        Err("has a name in small letters; write it in capitals")
    } else if value.starts_with(['“', '”', '„', '‘', '’', '«', '`']) {
        Err("has quotes of another kind; use straight quotes, or none")
    } else if value.starts_with(['$', '%']) || value.contains("${") || value.contains("/$") {
        Err("names a variable, and none is filled in; write the value itself")
    } else {
        Ok(())
    }
}

/// Whether a name is meant for this program, since `.env` may serve others too.
pub fn is_ours(name: &str) -> bool {
    ["MAKE24_", "TELOXIDE_"].iter().any(|prefix| name.to_uppercase().starts_with(prefix))
}
