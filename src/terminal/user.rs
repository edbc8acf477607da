//! What the user's own system hands us: their language, and their files on standard input.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::language::Language;

/// The language of the user's locale.
pub fn language() -> Language {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    locale.as_deref().map(Language::nearest).unwrap_or_default()
}

/// Standard input as UTF-8, also if it has a byte order mark or is PowerShell's UTF-16.
pub fn input() -> impl Read {
    as_utf8(io::stdin().lock())
}

pub fn as_utf8(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}
