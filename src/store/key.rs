//! The keys of the one sled tree. Each starts with a byte that says what it holds.

use std::fmt::Display;
use std::io::Write;

use sled::IVec;

use super::error::{Result, StoreError};
use super::pieces::LATER_PIECES;
use crate::ids::{ChatId, PlayerId, VenueId};

/// Digits, lower case and the bytes above it hold records, which are exported; anything else what can
/// be rebuilt from them or lost. Each kind of record has such a byte beside these, and each index of
/// a feature's is an [`Index`].
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Prefix {
    /// Board, inverted score, ticket: the player and the date.
    Rows = b'r',
    /// The key that a record had, and its checksum: records that cannot be decoded.
    Unreadable = b'x',
    /// Nothing more: the one entry that sums up all others.
    Totals = b'#',
    /// Unit: the latest days or hours on which the server has run.
    Running = b'%',
    /// Time, a record's key: for a lifetime, when it began.
    Due = b'@',
    /// Player: their screens' latest commands.
    Receipts = b'$',
    /// Board, inverted score, node: a Fenwick tree of the tickets given up.
    Gaps = b'G',
    /// Front: how far it had heard.
    Heard = b'H',
    /// Chat: what format 1 had in place of `LiveGames`.
    Format1LiveChats = b'L',
    /// Chat, player.
    Members = b'M',
    /// Board, level, band, inverted score or narrower band: how many rows. For a single score, the
    /// tickets issued come before that.
    Tallies = b'N',
    /// Player, board: the score and the ticket.
    RowsByPlayer = b'R',
    /// Board, inverted score: what format 1 had in place of `Tallies`.
    Format1Tallies = b'T',
    /// Venue, game: those that need attention at a start.
    LiveGames = b'V',
}

/// What the keys of one index start with: a capital that no other index and no [`Prefix`] has.
#[derive(Clone, Copy)]
pub struct Index(pub u8);

impl Index {
    pub fn key(self) -> Key {
        let mut bytes = Vec::with_capacity(32);
        bytes.push(self.0);
        Key(bytes)
    }
}

pub const fn is_record(key: &[u8]) -> bool {
    matches!(key, [first @ (b'0'..=b'9' | b'a'..), ..] if *first != LATER_PIECES)
}

/// The default is the prefix of all keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key(Vec<u8>);

impl Prefix {
    pub fn key(self) -> Key {
        Index(self as u8).key()
    }
}

impl Key {
    pub fn id(self, id: i64) -> Self {
        self.number(id.cast_unsigned())
    }

    pub fn venue(self, venue: VenueId) -> Self {
        match venue {
            VenueId::Player(player) => self.bytes("p").id(player.0),
            VenueId::Group(chat) => self.bytes("g").id(chat.0),
            VenueId::Room(room) => self.bytes("r").name(room),
        }
    }

    pub fn number(mut self, number: u64) -> Self {
        self.0.extend(number.to_be_bytes());
        self
    }

    pub fn bytes(mut self, bytes: impl AsRef<[u8]>) -> Self {
        self.0.extend(bytes.as_ref());
        self
    }

    /// Ends with a zero byte, so that no name is a prefix of another.
    pub fn name(mut self, name: impl Display) -> Self {
        write!(self.0, "{name}\0").expect("writing to memory cannot fail");
        self
    }

    /// The prefix of all names that go on from this one with a slash.
    pub fn folder(self, name: impl Display) -> Self {
        let mut key = self.name(format_args!("{name}/"));
        key.0.pop();
        key
    }

    /// The first key past all that start with this one.
    pub fn end(&self) -> Option<IVec> {
        let last = self.0.iter().rposition(|byte| *byte != u8::MAX)?;
        let mut end = self.0[..=last].to_vec();
        end[last] += 1;
        Some(end.into())
    }
}

impl AsRef<[u8]> for Key {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

pub fn pack<const N: usize>(numbers: [u64; N]) -> Vec<u8> {
    numbers.into_iter().flat_map(u64::to_be_bytes).collect()
}

/// The last `N` numbers of a key or a value.
pub fn unpack<const N: usize>(bytes: &[u8]) -> Result<[u64; N]> {
    let start = bytes.len().checked_sub(N * 8).ok_or_else(bad_index)?;
    let (numbers, _) = bytes[start..].as_chunks();
    Ok(std::array::from_fn(|i| u64::from_be_bytes(numbers[i])))
}

/// The name that starts at byte `start` of a key.
pub fn name_at<T: std::str::FromStr>(key: &[u8], start: usize) -> Result<T> {
    let name = key.get(start..).and_then(|rest| rest.split(|byte| *byte == 0).next());
    name.and_then(|name| str::from_utf8(name).ok()?.parse().ok()).ok_or_else(bad_index)
}

/// The venue that starts at byte `start` of a key.
pub fn venue_at(key: &[u8], start: usize) -> Result<VenueId> {
    let [id] = unpack(key.get(start + 1..start + 9).ok_or_else(bad_index)?)?;
    match key[start] {
        b'p' => Ok(VenueId::Player(PlayerId(id.cast_signed()))),
        b'g' => Ok(VenueId::Group(ChatId(id.cast_signed()))),
        _ => Err(bad_index()),
    }
}

fn bad_index() -> StoreError {
    StoreError::Fault("an index entry cannot be read".into())
}
