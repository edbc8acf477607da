//! One score on one board, and counting the rows above it.
//!
//! There is a tally of the rows on each score, on each band of 64 scores, and on each band of
//! 4,096. So a count reads the wide bands above the score, and at most 63 of each finer kind.

use super::board::Board;
use super::database::{Database, Txn};
use super::error::Result;
use super::gaps::Gaps;
use super::key::{Key, Prefix, name_at, pack, unpack};

/// The level of the widest bands. Level 0 is that of single scores.
const WIDEST: u8 = 2;
/// Each level's tallies span 2 to this power of those below.
const BITS: u8 = 6;
const TALLIES_PER_COMMIT: usize = 1000;

#[derive(Clone, Copy)]
pub struct Tier(pub Board, pub u64);

impl Tier {
    pub fn row(self, ticket: u64) -> Key {
        self.key(Prefix::Rows).number(ticket)
    }

    /// Counts one more row, and returns its ticket.
    pub fn issue_ticket(self, txn: &mut Txn) -> Result<u64> {
        let [issued, in_use] = txn.numbers(&self.tally(0))?;
        let ticket = issued + 1;
        if issued > in_use {
            self.gaps().issue(txn, ticket)?;
        }
        txn.write(&self.tally(0), pack([ticket, in_use + 1]));
        self.add_to_bands(txn, 1).map(|()| ticket)
    }

    pub fn give_up(self, txn: &mut Txn, ticket: u64) -> Result<()> {
        self.add_to_bands(txn, -1)?;
        let [issued, in_use] = txn.numbers(&self.tally(0))?;
        if in_use <= 1 {
            txn.erase(self.tally(0));
            return self.gaps().clear(txn);
        }
        txn.write(&self.tally(0), pack([issued, in_use - 1]));
        self.gaps().give_up(txn, ticket, issued)
    }

    /// Behind the rows of its score that came earlier.
    pub fn rank_of(self, txn: &Txn, ticket: u64) -> Result<u64> {
        Ok(self.rows_above(txn)? + ticket - self.gaps().up_to(txn, ticket)?)
    }

    pub fn rows_above(self, txn: &Txn) -> Result<u64> {
        (0..=WIDEST).map(|level| sum(txn, &self.band(level), Some(self.tally(level)))).sum()
    }

    fn add_to_bands(self, txn: &mut Txn, change: i64) -> Result<()> {
        for tally in (1..=WIDEST).map(|level| self.tally(level)) {
            let [rows] = txn.numbers(&tally)?;
            match rows.saturating_add_signed(change) {
                0 => txn.erase(tally),
                rows => txn.write(&tally, pack([rows])),
            }
        }
        Ok(())
    }

    /// The prefix of the tallies of a level that lie in the same band as this score's.
    fn band(self, level: u8) -> Key {
        let band = if level == WIDEST { 0 } else { !self.1 >> (BITS * (level + 1)) };
        Prefix::Tallies.key().name(self.0).bytes([level]).number(band)
    }

    fn tally(self, level: u8) -> Key {
        self.band(level).number(!self.1 >> (BITS * level))
    }

    fn gaps(self) -> Gaps {
        Gaps(self.key(Prefix::Gaps))
    }

    fn key(self, prefix: Prefix) -> Key {
        prefix.key().name(self.0).number(!self.1)
    }
}

impl Txn<'_> {
    /// How many rows the board has.
    pub fn size_of(&self, board: Board) -> Result<u64> {
        sum(self, &Tier(board, 0).band(WIDEST), None)
    }
}

/// The rows that the tallies of a band count, up to the tally at `end` and without it.
fn sum(txn: &Txn, band: &Key, end: Option<Key>) -> Result<u64> {
    let mut total = 0;
    for entry in txn.scan(band) {
        let (key, tally) = entry?;
        if end.as_ref().is_some_and(|end| key == end) {
            break;
        }
        let [rows] = unpack(&tally)?;
        total += rows;
    }
    Ok(total)
}

/// Format 1 had no bands. Each of its tallies leaves its old key in the commit that counts it in
/// them, so a migration that is killed goes on at the next start.
pub fn migrate(database: &Database) -> Result<()> {
    loop {
        let mut txn = database.begin();
        let old = txn.scan(&Prefix::Format1Tallies.key()).take(TALLIES_PER_COMMIT);
        for (key, tally) in old.collect::<Result<Vec<_>>>()? {
            let ([inverted], [rows]) = (unpack(&key)?, unpack(&tally)?);
            let tier = Tier(name_at(&key, 1)?, !inverted);
            txn.erase(key);
            txn.write(&tier.tally(0), tally);
            tier.add_to_bands(&mut txn, rows.cast_signed())?;
        }
        if !txn.commit()? {
            return Ok(());
        }
        database.sync()?;
    }
}
