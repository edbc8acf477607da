//! What the database should hold, by which a loss is noticed.
//!
//! sled passes over a damaged part of its log without a word. So every commit carries the totals
//! of the whole database, which a scan must arrive at again. If the end of the log is lost, older
//! totals come back with the older data; a copy of them outside the database shows that.

use std::fs::{self, File};
use std::io::{ErrorKind, Seek, Write};
use std::path::Path;

use super::error::Result;
use super::files::write_whole;
use super::key::{is_record, pack, unpack};
use crate::time::Moment;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// It grows with each commit. Zero in a database that has never had totals.
    pub saves: u64,
    pub saved_at: Moment,
    pub contents: Contents,
    /// The format that the records have been brought to. Zero up to format 2, which did not say.
    pub format: u32,
    /// `saved_at` by the steady clock, which the next start goes on from.
    pub steady: Moment,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub records: u64,
    /// The sum of the checksums of all entries, indexes too.
    checksum: u64,
    /// The room that all entries take.
    pub bytes: u64,
}

impl Contents {
    pub fn add(&mut self, key: &[u8], value: &[u8]) {
        self.records = self.records.wrapping_add(is_record(key).into());
        self.checksum = self.checksum.wrapping_add(checksum(key, value));
        self.bytes += room(key, value);
    }

    pub fn subtract(&mut self, key: &[u8], value: &[u8]) {
        self.records = self.records.wrapping_sub(is_record(key).into());
        self.checksum = self.checksum.wrapping_sub(checksum(key, value));
        self.bytes = self.bytes.saturating_sub(room(key, value));
    }

    /// What is wrong, if a scan has `found` something other than this.
    pub fn missing_from(self, found: Self) -> Option<String> {
        let differs = (found.records, found.checksum) != (self.records, self.checksum);
        differs.then(|| match self.records.saturating_sub(found.records) {
            0 => format!("changes to some of its {} records are missing", self.records),
            lost => format!("{lost} of its {} records are missing", self.records),
        })
    }
}

/// With about what sled adds to each entry, which can be more than the entry itself.
fn room(key: &[u8], value: &[u8]) -> u64 {
    (key.len() + value.len() + 32) as u64
}

fn checksum(key: &[u8], value: &[u8]) -> u64 {
    let mut hasher = crc32fast::Hasher::new_with_initial(key.len() as u32);
    hasher.update(key);
    hasher.update(value);
    hasher.finalize().into()
}

impl Totals {
    /// The totals of a commit that leaves these `contents`.
    pub fn next(self, contents: Contents) -> Self {
        let (saved_at, steady) = (Moment::now(), Moment::steady());
        Self { saves: self.saves + 1, saved_at, steady, contents, ..self }
    }

    /// What is wrong, if the database has `found` itself at an earlier commit than this.
    pub fn missing_from(self, found: Self) -> Option<String> {
        let last = time(self.saved_at);
        (found.saves < self.saves).then(|| match found.saves {
            0 => format!("all that was saved up to {last} is missing"),
            _ => format!(
                "what was saved from {} to {last} is missing, which leaves {} records",
                time(found.saved_at),
                found.contents.records
            ),
        })
    }

    pub fn encode(self) -> Vec<u8> {
        let Contents { records, checksum, bytes } = self.contents;
        let (at, format, steady) = (self.saved_at.0, self.format.into(), self.steady.0);
        let mut encoded = pack([self.saves, at, records, checksum, bytes, format, steady]);
        encoded.extend(crc32fast::hash(&encoded).to_be_bytes());
        encoded
    }

    pub fn decode(encoded: &[u8]) -> Option<Self> {
        let (numbers, crc) = encoded.split_last_chunk()?;
        // Format 1 had the first four numbers, and format 2 the first five.
        let mut all = Some(numbers).filter(|numbers| numbers.len() >= 4 * 8)?.to_vec();
        all.resize(7 * 8, 0);
        let [saves, at, records, checksum, bytes, format, steady] = unpack(&all).ok()?;
        let (format, steady) = (format as u32, Moment(if steady == 0 { at } else { steady }));
        let contents = Contents { records, checksum, bytes };
        let is_whole = *crc == crc32fast::hash(numbers).to_be_bytes();
        is_whole.then_some(Self { saves, saved_at: Moment(at), contents, format, steady })
    }
}

impl std::fmt::Display for Totals {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} records at its last save, {}", self.contents.records, time(self.saved_at))
    }
}

fn time(moment: Moment) -> impl std::fmt::Display {
    jiff::Timestamp::from_second(moment.second()).unwrap_or_default().strftime("%F %T UTC")
}

/// The copy outside the database. It is written only after the database is synced, so a kill or a
/// power cut can leave it behind the database but never ahead, and it needs no sync of its own.
pub struct TotalsFile(File);

impl TotalsFile {
    /// `None` if there is no such file, or if it is spoilt, which says nothing about the data.
    pub fn read(path: &Path) -> Result<Option<Totals>> {
        match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => Ok(Totals::decode(&bytes?)),
        }
    }

    pub fn create(path: &Path, totals: Totals) -> Result<Self> {
        if Self::read(path)? != Some(totals) {
            write_whole(path, |file| Ok(file.write_all(&totals.encode())?))?;
        }
        Ok(Self(File::options().write(true).open(path)?))
    }

    pub fn update(&self, totals: Totals) -> Result<()> {
        (&self.0).rewind()?;
        Ok((&self.0).write_all(&totals.encode())?)
    }
}
