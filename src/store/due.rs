//! The one index of all that expires or falls due, by time.

use std::time::Duration;

use super::key::Prefix;
use super::records::{IndexEntry, Record};
use super::{Key, Result, Txn, pack, unpack};
use crate::time::{DAY, Moment};

/// Nothing is set for a time further off, unless a wrong clock set it.
const FURTHEST: Duration = DAY.saturating_mul(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// By the clock as it is. It also falls due if a wrong clock has set it far ahead.
    At(Moment),
    /// A lifetime from then, which must [have passed](Txn::has_expired) on the server too.
    After(Moment, Duration),
}

/// A record whose time has come.
#[derive(Clone)]
pub struct DueRecord {
    entry: Key,
    record: Key,
}

/// A part of the index that is still to be looked through.
pub struct DueRange {
    next: Key,
    until: Moment,
}

impl Due {
    pub fn time(self) -> Moment {
        match self {
            Self::At(time) => time,
            Self::After(since, lifetime) => since + lifetime,
        }
    }

    pub(super) fn entry(self, record: &Key) -> IndexEntry {
        let value = match self {
            Self::At(_) => Vec::new(),
            Self::After(since, _) => pack([since.0]),
        };
        (at(self.time()).bytes(record), value)
    }
}

fn at(time: Moment) -> Key {
    Prefix::Due.key().number(time.0)
}

impl DueRange {
    pub fn new(from: Moment, until: Moment) -> Self {
        Self { next: at(from), until }
    }

    /// Those among the next few entries that are due; `None` at the end. It reads no record.
    pub fn next(&mut self, txn: &Txn, now: Moment) -> Result<Option<Vec<DueRecord>>> {
        const AT_ONCE: usize = 100;
        let (mut due, mut last) = (Vec::new(), None);
        for entry in txn.scan_from(&Prefix::Due.key(), &self.next).take(AT_ONCE) {
            let (key, value) = entry?;
            let (head, record) = key.split_at_checked(9).unwrap_or_default();
            let time = Moment(unpack::<1>(head).unwrap_or_default()[0]);
            if time > self.until {
                break;
            }
            let is_due = match unpack(&value).ok().map(|[since]| Moment(since)) {
                Some(since) => txn.has_expired(since, time.since(since), now)?,
                None => time <= now || time > now + FURTHEST,
            };
            let (entry, record) = (Key::default().bytes(&key), Key::default().bytes(record));
            due.extend(is_due.then(|| DueRecord { entry: entry.clone(), record }));
            last = Some(entry);
        }
        Ok(last.map(|last| self.next = last.bytes([0])).map(|()| due))
    }
}

impl DueRecord {
    /// `None` if it is of another kind, or has changed its time or gone meanwhile.
    pub fn of<R: Record>(&self, txn: &Txn) -> Result<Option<R>> {
        if self.record.as_ref().first() != Some(&R::LETTER) {
            return Ok(None);
        }
        let record =
            txn.read(&self.record)?.and_then(|json| txn.decode(self.record.as_ref(), &json));
        let is_same = |due: Due| due.entry(&self.record).0 == self.entry;
        Ok(record.filter(|record: &R| record.due().is_some_and(is_same)))
    }

    /// For a kind that only expires.
    pub fn delete<R: Record>(&self, txn: &mut Txn) -> Result<()> {
        self.of::<R>(txn)?.map_or(Ok(()), |record| txn.delete::<R>(record.id()))
    }

    /// It does not fall due again for this time.
    pub fn tick_off(&self, txn: &mut Txn) {
        txn.erase(&self.entry);
    }
}
