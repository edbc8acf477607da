//! Reading and writing any record. One that cannot be decoded reads as absent.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Shelf};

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
        let key = R::key(id);
        Ok(self.read(&key)?.and_then(|json| self.decode(key.as_ref(), &json)))
    }

    pub fn put<R: Record>(&mut self, record: &R) -> Result<()> {
        let mut json = Vec::with_capacity(1000);
        serde_json::to_writer(&mut json, record)?;
        let key = R::key(record.id());
        self.set_aside::<R>(&key)?;
        self.write(&key, &json[..]);
        record.index(self)
    }

    pub fn delete<R: Record>(&mut self, id: R::Id) {
        let key = R::key(id);
        // If the disk fails here, the record stays: that loses nothing.
        if self.set_aside::<R>(&key).is_ok() {
            self.erase(key);
        }
    }

    pub(super) fn all<R: Record>(&self, prefix: &Key) -> Result<Vec<R>> {
        let records =
            self.scan(prefix).map(|entry| entry.map(|(key, json)| self.decode(&key, &json)));
        records.filter_map(Result::transpose).collect()
    }

    /// Sets or clears an index entry, without a write if it is so already.
    pub(super) fn mark(&mut self, key: &Key, wanted: bool) -> Result<()> {
        match (self.read(key)?.is_some(), wanted) {
            (false, true) => self.write(key, &[]),
            (true, false) => self.erase(key),
            _ => {}
        }
        Ok(())
    }
}
