//! Reading and writing any record. One that cannot be decoded reads as absent.

use std::hash::{DefaultHasher, Hasher};
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::kind::Kind;
use crate::ids::PlayerId;
use crate::store::Due;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;

pub trait Record: Serialize + DeserializeOwned + 'static {
    /// In an export.
    const NAME: &str;
    /// What its keys start with: a digit, or a byte from `a` to 0xFE, that no other kind has.
    const LETTER: u8;
    type Id;

    fn id(&self) -> Self::Id;

    fn keys() -> Key {
        Key::default().bytes([Self::LETTER])
    }

    fn key(id: Self::Id) -> Key;

    /// Removes what the records of this kind hold of a player.
    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()>;

    /// By which it is looked up, other than by its id. The store keeps them up as it changes.
    fn entries(&self) -> Vec<IndexEntry> {
        Vec::new()
    }

    /// When it expires, or something is to happen to it.
    fn due(&self) -> Option<Due> {
        None
    }
}

/// A key under an [`Index`](crate::store::Index), and its value.
pub type IndexEntry = (Key, Vec<u8>);

impl Key {
    /// With no value.
    pub fn entry(self) -> IndexEntry {
        (self, Vec::new())
    }
}

fn all_entries<R: Record>(record: &R) -> Vec<IndexEntry> {
    let mut entries = record.entries();
    entries.extend(record.due().map(|due| due.entry(&R::key(record.id()))));
    entries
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
        let old = self.get::<R>(record.id())?.as_ref().map(all_entries).unwrap_or_default();
        let new = all_entries(record);
        old.iter().filter(|one| !new.contains(one)).for_each(|(key, _)| self.erase(key));
        new.iter()
            .filter(|one| !old.contains(one))
            .for_each(|(key, value)| self.write(key, &**value));
        self.rewrite(record)
    }

    /// A quicker `put`, for a record whose index entries and due time are as they were.
    pub fn rewrite<R: Record>(&mut self, record: &R) -> Result<()> {
        self.rewrite_if_changed(record, &mut Saved::default())
    }

    /// The same, unless it is as it was last `saved`.
    pub fn rewrite_if_changed<R: Record>(&mut self, record: &R, saved: &mut Saved) -> Result<()> {
        debug_assert!(Kind::is_listed::<R>(), "no feature's `records` lists {}", R::NAME);
        let json = to_json(record)?;
        if std::mem::replace(saved, Saved::of_json(&json)) != *saved {
            let key = R::key(record.id());
            self.set_aside::<R>(&key)?;
            self.write(&key, json);
        }
        Ok(())
    }

    pub fn delete<R: Record>(&mut self, id: R::Id) -> Result<()> {
        let key = R::key(id);
        let Some(json) = self.read(&key)? else { return Ok(()) };
        match self.decode::<R>(key.as_ref(), &json) {
            Some(old) => all_entries(&old).iter().for_each(|(key, _)| self.erase(key)),
            None => self.set_aside::<R>(&key)?,
        }
        self.erase(key);
        Ok(())
    }

    /// For erasing: records that cannot be read go too.
    pub fn delete_all<R: Record>(&mut self, prefix: &Key) -> Result<()> {
        let records = self.all::<R>(prefix)?;
        records.iter().flat_map(all_entries).for_each(|(key, _)| self.erase(key));
        self.erase_all(prefix)
    }

    /// The same for as many as one step may.
    pub fn delete_some<R: Record>(
        &mut self,
        prefix: &Key,
        spares: impl Fn(&R) -> bool,
    ) -> Result<()> {
        let records = self.each::<R>(prefix).filter(|record| !record.as_ref().is_ok_and(&spares));
        let records = records.take(self.writes_left()).collect::<Result<Vec<_>>>()?;
        records.iter().try_for_each(|record| self.delete::<R>(record.id()))
    }

    /// For a migration that adds an index.
    pub fn index_anew<R: Record>(&mut self) -> Result<()> {
        let mut records = Cursor::<R>::all();
        while let Some(record) = records.next(self)? {
            all_entries(&record).into_iter().for_each(|(key, value)| self.write(&key, value));
        }
        Ok(())
    }

    pub fn all<R: Record>(&self, prefix: &Key) -> Result<Vec<R>> {
        self.each(prefix).collect()
    }

    pub fn each<R: Record>(&self, prefix: &Key) -> impl Iterator<Item = Result<R>> + use<'_, R> {
        let records =
            self.scan(prefix).map(|entry| entry.map(|(key, json)| self.decode(&key, &json)));
        records.filter_map(Result::transpose)
    }
}

fn to_json(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut json = Vec::with_capacity(1000);
    serde_json::to_writer(&mut json, value)?;
    Ok(json)
}
