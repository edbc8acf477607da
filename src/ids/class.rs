//! What names a class, its pupils and its work, and the codes that lead into it.

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::RoomCode;

/// A row of one class's roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PupilId(pub u32);

/// A column of one class's gradebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkId(pub u32);

/// What one class's teachers know each other by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeacherId(pub u32);

/// A code's length says what it opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeKind {
    /// Lets anyone join as a new pupil.
    Class = 8,
    /// Lets a teacher enter a heat in a contest.
    Contest = 9,
    /// Makes its holder one pupil of the roster.
    Personal = 10,
    /// Makes its holder a teacher: a key, or an invitation.
    Teacher = 16,
}

/// What is typed to get into a class or a contest. It prints in groups, as `K7M2-QX4P`.
#[derive(Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Code {
    kind: CodeKind,
    letters: Box<str>,
}

/// What is kept of a code that need not be shown again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CodeHash(#[serde(with = "hex")] pub [u8; 32]);

impl Code {
    pub fn random(kind: CodeKind) -> Self {
        let letter = |_| char::from(*RoomCode::ALPHABET.choose(&mut rand::rng()).unwrap_or(&b'2'));
        Self { kind, letters: (0..kind as usize).map(letter).collect() }
    }

    pub fn kind(&self) -> CodeKind {
        self.kind
    }

    pub fn hash(&self) -> CodeHash {
        CodeHash(Sha256::digest(&*self.letters).into())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let group = match self.kind {
            CodeKind::Contest => 3,
            CodeKind::Class | CodeKind::Teacher => 4,
            CodeKind::Personal => 5,
        };
        self.letters.char_indices().try_for_each(|(index, letter)| {
            write!(f, "{}{letter}", if index > 0 && index % group == 0 { "-" } else { "" })
        })
    }
}

/// No log gets the letters.
impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({:?})", self.kind)
    }
}

impl FromStr for Code {
    type Err = &'static str;

    /// In either case and width, and with spaces or dashes.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let typed = text.nfkc().filter(|c| !c.is_whitespace() && !matches!(c, '-' | '‐'..='—'));
        let letters: Box<str> = typed.map(|c| c.to_ascii_uppercase()).take(17).collect();
        let kinds = [CodeKind::Class, CodeKind::Contest, CodeKind::Personal, CodeKind::Teacher];
        let kind = kinds.into_iter().find(|kind| *kind as usize == letters.len());
        let kind = kind.filter(|_| letters.bytes().all(|c| RoomCode::ALPHABET.contains(&c)));
        kind.map(|kind| Self { kind, letters }).ok_or("not a class's code")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for typed in ["K7M2-QX4P", " k7m2 qx4p\n", "Ｋ７Ｍ２－ＱＸ４Ｐ", "K7M2–QX4P"] {
            assert_eq!(typed.parse::<Code>().unwrap().to_string(), "K7M2-QX4P");
        }
        for typed in ["", "K7M2QX", "K7M2-QX40", "K7M2-QX4P-K7M2-QX4P-2", "七七七七"] {
            assert!(typed.parse::<Code>().is_err(), "{typed}");
        }
    }

    #[test]
    fn a_code_keeps_its_kind_and_stays_out_of_logs() {
        for kind in [CodeKind::Class, CodeKind::Contest, CodeKind::Personal, CodeKind::Teacher] {
            let code = Code::random(kind);
            assert_eq!(code.to_string().parse::<Code>().map(|read| read.kind()), Ok(kind));
            assert_eq!(format!("{code:?}"), format!("Code({kind:?})"));
        }
    }
}
