//! Reading and writing any record.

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

    pub(super) fn all<R: Record>(&self, prefix: &Key) -> Result<Vec<R>> {
        self.scan(prefix).map(|entry| Ok(serde_json::from_slice(&entry?.1)?)).collect()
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
