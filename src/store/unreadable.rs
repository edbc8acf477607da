//! Records that cannot be decoded. Such a record is logged and reads as absent. When another takes
//! its place, it moves to a prefix of its own, where only erasing its owner removes it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::database::Txn;
use super::error::Result;
use super::key::{Key, Prefix, is_record};

#[derive(Serialize, Deserialize)]
pub struct Unreadable {
    /// The key that it had as a record.
    #[serde(with = "hex")]
    key: Vec<u8>,
    #[serde(flatten)]
    value: Value,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Value {
    Text(String),
    Bytes(#[serde(with = "hex")] Vec<u8>),
}

impl Unreadable {
    /// From an entry in a record's place, or on [`Prefix::Unreadable`].
    pub fn new(key: &[u8], value: &[u8]) -> Self {
        let key = match key {
            [prefix, key @ .., _, _, _, _, _, _, _, _] if *prefix == Prefix::Unreadable as u8 => {
                key
            }
            key => key,
        };
        let value = match str::from_utf8(value) {
            Ok(text) => Value::Text(text.into()),
            Err(_) => Value::Bytes(value.into()),
        };
        Self { key: key.into(), value }
    }

    /// Its key on [`Prefix::Unreadable`]. The checksum keeps apart two that had the same key.
    pub fn key(&self) -> Key {
        Prefix::Unreadable.key().bytes(&self.key).number(crc32fast::hash(self.bytes()).into())
    }

    pub fn keep(&self, txn: &mut Txn) {
        txn.write(&self.key(), self.bytes());
    }

    fn bytes(&self) -> &[u8] {
        match &self.value {
            Value::Text(text) => text.as_bytes(),
            Value::Bytes(bytes) => bytes,
        }
    }
}

impl Txn<'_> {
    /// `None`, with a line in the log the first time, if the record cannot be decoded.
    pub(super) fn decode<R: DeserializeOwned>(&self, key: &[u8], json: &[u8]) -> Option<R> {
        let decoded = serde_json::from_slice(json);
        if decoded.is_err() && self.database().unreadable().insert(key.into()) {
            // The error itself could quote what a player wrote.
            tracing::error!(
                "the record with the key {} cannot be read, and counts as absent; exports and backups keep it as \"unreadable\"",
                hex::encode(key)
            );
        }
        decoded.ok()
    }

    /// Moves away a record that was found unreadable, before its place is written to.
    pub(super) fn set_aside<R: DeserializeOwned>(&mut self, key: &Key) -> Result<()> {
        if self.database().unreadable().contains(key.as_ref())
            && let Some(json) = self.read(key)?
            && serde_json::from_slice::<R>(&json).is_err()
        {
            Unreadable::new(key.as_ref(), &json).keep(self);
        }
        Ok(())
    }

    /// Erases all under `prefix`, and the records that were moved away from there.
    pub fn erase_all(&mut self, prefix: &Key) -> Result<()> {
        let moved = is_record(prefix.as_ref()).then(|| Prefix::Unreadable.key().bytes(prefix));
        for prefix in moved.iter().chain([prefix]) {
            let entries = self.scan(prefix).collect::<Result<Vec<_>>>()?;
            entries.into_iter().for_each(|(key, _)| self.erase(key));
        }
        Ok(())
    }
}
