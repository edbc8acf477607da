//! What is stored, as JSON.
//!
//! These types are the format: a field may be added with `#[serde(default)]`, and any other
//! change needs a new format version and a migration.

mod cards;
mod chat;
mod game;
mod player;
mod round;
mod rules;
mod set;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use chat::{Chat, ChatRecord, Table};
pub use player::{Ban, Best, LevelTally, Lookup, PlayerRecord, Run, Streak};
pub use set::{Attempt, Set};

use super::database::Txn;
use super::error::Result;
use super::key::{Key, Shelf};

pub trait Record: Serialize + DeserializeOwned {
    type Id;
    const SHELF: Shelf;

    fn id(&self) -> Self::Id;

    fn key(id: Self::Id) -> Key;

    /// Keeps up whatever is looked up by something other than the id.
    fn index(&self, _txn: &mut Txn) -> Result<()> {
        Ok(())
    }
}

impl Txn<'_> {
    pub fn get<R: Record>(&self, id: R::Id) -> Result<Option<R>> {
        Ok(self.read(&R::key(id))?.map(|json| serde_json::from_slice(&json)).transpose()?)
    }

    pub fn put<R: Record>(&mut self, record: &R) -> Result<()> {
        let mut json = Vec::with_capacity(1000);
        serde_json::to_writer(&mut json, record)?;
        self.write(&R::key(record.id()), &json[..]);
        record.index(self)
    }

    pub fn delete<R: Record>(&mut self, id: R::Id) {
        self.erase(R::key(id));
    }

    fn all<R: Record>(&self, prefix: &Key) -> Result<Vec<R>> {
        self.scan(prefix).map(|entry| Ok(serde_json::from_slice(&entry?.1)?)).collect()
    }

    /// Sets or clears an index entry, without a write if it is so already.
    fn mark(&mut self, key: &Key, wanted: bool) -> Result<()> {
        match (self.read(key)?.is_some(), wanted) {
            (false, true) => self.write(key, &[]),
            (true, false) => self.erase(key),
            _ => {}
        }
        Ok(())
    }
}
