//! The kinds of record, by which any record is exported, imported and erased.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::chore::Chore;
use super::game::GameRecord;
use super::guest::Guest;
use super::lookup::Lookup;
use super::owed::Owed;
use super::participant::ParticipantRecord;
use super::player::PlayerRecord;
use super::record::Record;
use super::venue::{SettingsRecord, VenueRecord};
use super::{format_1, history};
use crate::ids::PlayerId;
use crate::store::board::pointer;
use crate::store::key::{Prefix, is_record};
use crate::store::tree::Entry;
use crate::store::unreadable::Unreadable;
use crate::store::{Key, Result, Row, Txn};

pub struct Kind {
    pub name: &'static str,
    pub letter: u8,
    decode: fn(&[u8]) -> serde_json::Result<Box<dyn AnyRecord>>,
    erase: fn(&mut Txn, PlayerId) -> Result<()>,
}

/// The core's, and then the features'.
static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let core = [
        Kind::of::<format_1::Chat>(),
        Kind::of::<Chore>(),
        Kind::of::<GameRecord>(),
        Kind::of::<Guest>(),
        Kind::of::<history::History>(),
        Kind::of::<Lookup>(),
        Kind::of::<Owed>(),
        Kind::of::<ParticipantRecord>(),
        Kind::of::<PlayerRecord>(),
        Kind::of::<SettingsRecord>(),
        Kind::of::<VenueRecord>(),
    ];
    core.into_iter().chain(crate::features::ALL.iter().flat_map(|one| one.records())).collect()
});

impl Kind {
    pub fn of<R: Record>() -> Self {
        const { assert!(is_record(&[R::LETTER]), "no export would hold a record with this LETTER") }
        let decode = |json: &[u8]| serde_json::from_slice::<R>(json).map(|one| Box::new(one) as _);
        Self { name: R::NAME, letter: R::LETTER, decode, erase: R::erase }
    }

    pub(super) fn is_listed<R: Record>() -> bool {
        KINDS.iter().any(|kind| kind.name == R::NAME)
    }

    #[cfg(test)]
    pub fn all() -> &'static [Self] {
        &KINDS
    }
}

/// A line of an export.
pub trait AnyRecord {
    /// What no two records may share.
    fn own_key(&self) -> Key;

    fn store(&self, txn: &mut Txn) -> Result<()>;

    fn line(&self) -> serde_json::Result<Box<RawValue>>;

    fn as_row(&self) -> Option<Row> {
        None
    }
}

fn line(kind: &str, record: &impl Serialize) -> serde_json::Result<Box<RawValue>> {
    #[derive(Serialize)]
    struct Line<'a, R> {
        kind: &'a str,
        #[serde(flatten)]
        record: R,
    }
    to_raw_value(&Line { kind, record })
}

impl<R: Record> AnyRecord for R {
    fn own_key(&self) -> Key {
        R::key(self.id())
    }

    fn store(&self, txn: &mut Txn) -> Result<()> {
        txn.put(self)
    }

    fn line(&self) -> serde_json::Result<Box<RawValue>> {
        line(R::NAME, self)
    }
}

impl AnyRecord for Row {
    fn own_key(&self) -> Key {
        pointer(self.board, self.player)
    }

    fn store(&self, txn: &mut Txn) -> Result<()> {
        txn.place(*self)
    }

    fn line(&self) -> serde_json::Result<Box<RawValue>> {
        line("row", self)
    }

    fn as_row(&self) -> Option<Row> {
        Some(*self)
    }
}

impl AnyRecord for Unreadable {
    fn own_key(&self) -> Key {
        self.key()
    }

    fn store(&self, txn: &mut Txn) -> Result<()> {
        self.keep(txn);
        Ok(())
    }

    fn line(&self) -> serde_json::Result<Box<RawValue>> {
        line("unreadable", self)
    }
}

impl dyn AnyRecord {
    pub fn from_entry((key, value): Entry) -> Box<Self> {
        let record = match KINDS.iter().find(|kind| key.first() == Some(&kind.letter)) {
            Some(kind) => (kind.decode)(&value).ok(),
            None if key.first() == Some(&(Prefix::Rows as u8)) => {
                Row::decode((key.clone(), value.clone())).ok().map(|row| Box::new(row) as _)
            }
            None => None,
        };
        record.unwrap_or_else(|| Box::new(Unreadable::new(&key, &value)))
    }

    pub fn from_line(line: &[u8]) -> serde_json::Result<Box<Self>> {
        #[derive(Deserialize)]
        struct Line {
            kind: String,
        }
        match serde_json::from_slice::<Line>(line)?.kind.as_str() {
            "row" => Ok(Box::new(serde_json::from_slice::<Row>(line)?)),
            "unreadable" => Ok(Box::new(serde_json::from_slice::<Unreadable>(line)?)),
            name => match KINDS.iter().find(|kind| kind.name == name) {
                Some(kind) => (kind.decode)(line),
                None => Err(serde::de::Error::custom(format!("unknown kind of record `{name}`"))),
            },
        }
    }
}

impl Txn<'_> {
    /// Takes the player off every board, and has each kind of record erase them. The last kind goes
    /// first, so that each can still read those that it builds on.
    pub fn erase_player(&mut self, player: PlayerId) -> Result<()> {
        for board in self.boards_of(player)? {
            self.unplace(board, player)?;
        }
        KINDS.iter().rev().try_for_each(|kind| (kind.erase)(self, player))?;
        self.erase(Prefix::Receipts.key().id(player.0));
        self.note_erasure();
        Ok(())
    }
}
