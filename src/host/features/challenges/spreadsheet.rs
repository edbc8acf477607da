//! A challenge's results for a CSV file. They are too many to hold, so they are read as the file
//! is written. That waits for the disk, and needs a thread of its own.

use std::fmt;
use std::sync::Arc;

use dashmap::DashSet;

use crate::game::SetId;
use crate::host::features::boards::named;
use crate::host::features::sets::{Entry, entry};
use crate::ids::{ChallengeId, Player, PlayerId};
use crate::store::{Board, Result, Set, Store};
use crate::time::Day;

const MOST_PLAYERS: usize = 10_000;

pub struct Spreadsheets {
    store: Arc<Store>,
    under_way: DashSet<ChallengeId>,
}

pub struct Spreadsheet {
    made: Day,
    pub hands: usize,
    challenge: ChallengeId,
    all: Arc<Spreadsheets>,
}

impl Spreadsheets {
    pub fn new(store: Arc<Store>) -> Self {
        Self { store, under_way: DashSet::new() }
    }

    /// `None` while an earlier one of this challenge is still being written.
    pub(super) fn begin(
        self: &Arc<Self>,
        challenge: ChallengeId,
        set: &Set,
    ) -> Option<Spreadsheet> {
        let (made, hands) = (set.made.day(), set.options().hands.unwrap_or(0) as usize);
        let is_first = self.under_way.insert(challenge);
        is_first.then(|| Spreadsheet { made, hands, challenge, all: Arc::clone(self) })
    }
}

impl Spreadsheet {
    pub fn file_name(&self) -> String {
        format!("make24-{}.csv", self.made)
    }

    /// Best first.
    pub fn players(&self) -> Result<Vec<Player>> {
        self.all.store.read(|txn| {
            let rows = txn.rows(Board::Set(SetId::Challenge(self.challenge)));
            let players = rows.take(MOST_PLAYERS).map(|row| named(txn, row?.player, false));
            players.filter_map(Result::transpose).collect()
        })
    }

    pub fn entry(&self, player: PlayerId) -> Result<Option<Entry>> {
        self.all.store.read(|txn| entry(txn, SetId::Challenge(self.challenge), player, false))
    }
}

impl Drop for Spreadsheet {
    fn drop(&mut self) {
        self.all.under_way.remove(&self.challenge);
    }
}

impl fmt::Debug for Spreadsheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the spreadsheet of {}", self.challenge)
    }
}
