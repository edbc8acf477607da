//! Reading and writing any record. One that cannot be decoded reads as absent.

use std::hash::{DefaultHasher, Hasher};
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::ids::PlayerId;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;

/// A kind of record that is in the list of [kinds](super).
pub trait Listed {
    /// What the keys of all its records start with.
    fn keys() -> Key;
}

pub trait Record: Listed + Serialize + DeserializeOwned {
    type Id;

    fn id(&self) -> Self::Id;

    fn key(id: Self::Id) -> Key;

    /// Removes what the records of this kind, and their indexes, hold of a player.
    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()>;

    /// Keeps up whatever is looked up by something other than the id.
    fn index(&self, _txn: &mut Txn) -> Result<()> {
        Ok(())
    }
}

/// A record whose index entries come and go as it changes.
pub trait Indexed: Record {
    fn entries(&self) -> Vec<Key>;
}

/// A place among records, from which a later transaction can go on.
pub struct Cursor<R> {
    prefix: Key,
    next: Key,
    kind: PhantomData<fn() -> R>,
}

impl<R: Record> Cursor<R> {
    pub fn all() -> Self {
        Self::under(R::keys())
    }

    /// For a kind whose keys start with their player.
    pub fn of(player: PlayerId) -> Self {
        Self::under(R::keys().id(player.0))
    }

    pub fn next(&mut self, txn: &Txn) -> Result<Option<R>> {
        for entry in txn.scan_from(&self.prefix, &self.next) {
            let (key, json) = entry?;
            if let Some(record) = txn.decode(&key, &json) {
                self.next = Key::default().bytes(key).bytes([0]);
                return Ok(Some(record));
            }
        }
        Ok(None)
    }

    fn under(prefix: Key) -> Self {
        Self { next: prefix.clone(), prefix, kind: PhantomData }
    }
}

/// The fingerprint of something as it was last saved. The default is that of nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Saved(u64);

impl Saved {
    pub fn of(value: &impl Serialize) -> Result<Self> {
        Ok(Self::of_json(&to_json(value)?))
    }

    fn of_json(json: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(json);
        Self(hasher.finish())
    }
}

impl Txn<'_> {
    pub fn get<R: Record>(&self, id: R::Id) -> Result<Option<R>> {
        let key = R::key(id);
        Ok(self.read(&key)?.and_then(|json| self.decode(key.as_ref(), &json)))
    }

    pub fn put<R: Record>(&mut self, record: &R) -> Result<()> {
        self.put_json(record, &to_json(record)?)?;
        record.index(self)
    }

    /// Writes the record unless it is as it was last `saved`.
    pub fn put_if_changed<R: Record>(&mut self, record: &R, saved: &mut Saved) -> Result<()> {
        if self.put_unindexed(record, saved)? { record.index(self) } else { Ok(()) }
    }

    /// As [`Self::put_if_changed`], for a caller that sees to the index. Says whether it wrote.
    pub(super) fn put_unindexed<R: Record>(
        &mut self,
        record: &R,
        saved: &mut Saved,
    ) -> Result<bool> {
        let json = to_json(record)?;
        if std::mem::replace(saved, Saved::of_json(&json)) == *saved {
            return Ok(false);
        }
        self.put_json(record, &json).map(|()| true)
    }

    pub fn delete<R: Record>(&mut self, id: R::Id) {
        let key = R::key(id);
        // If the disk fails here, the record stays: that loses nothing.
        if self.set_aside::<R>(&key).is_ok() {
            self.erase(key);
        }
    }

    pub(super) fn all<R: Record>(&self, prefix: &Key) -> Result<Vec<R>> {
        self.each(prefix).collect()
    }

    pub(super) fn each<R: Record>(
        &self,
        prefix: &Key,
    ) -> impl Iterator<Item = Result<R>> + use<'_, R> {
        let records =
            self.scan(prefix).map(|entry| entry.map(|(key, json)| self.decode(&key, &json)));
        records.filter_map(Result::transpose)
    }

    /// Puts a record, and drops the index entries that it no longer has.
    pub fn replace<R: Indexed>(&mut self, record: &R) -> Result<()> {
        let kept = record.entries();
        let old = self.get::<R>(record.id())?.map(|old| old.entries()).unwrap_or_default();
        old.iter().filter(|key| !kept.contains(key)).for_each(|key| self.erase(key));
        self.put(record)
    }

    /// Deletes a record, as it was stored, with its index entries.
    pub fn remove<R: Indexed>(&mut self, record: &R) {
        record.entries().iter().for_each(|key| self.erase(key));
        self.delete::<R>(record.id());
        self.note_erasure();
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

    fn put_json<R: Record>(&mut self, record: &R, json: &[u8]) -> Result<()> {
        let key = R::key(record.id());
        self.set_aside::<R>(&key)?;
        self.write(&key, json);
        Ok(())
    }
}

fn to_json(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut json = Vec::with_capacity(1000);
    serde_json::to_writer(&mut json, value)?;
    Ok(json)
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
