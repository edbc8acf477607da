//! Players' reports of rows on the public boards. They are kept once decided, so that none is made
//! twice.

use serde::{Deserialize, Serialize};

use crate::features::scores::{Case, Played};
use crate::ids::PlayerId;
use crate::store::{Index, IndexEntry, Key, Record, Result, Txn, unpack};
use crate::time::Moment;

/// Reporter, player.
const REPORTS_BY_REPORTER: Index = Index(b'P');

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowReport {
    pub player: PlayerId,
    pub reporter: PlayerId,
    pub played: Played,
    pub at: Moment,
}

impl Record for RowReport {
    const NAME: &str = "report";
    const LETTER: u8 = b'y';
    /// The player, the reporter, and what was played.
    type Id = (PlayerId, PlayerId, Played);

    fn id(&self) -> Self::Id {
        (self.player, self.reporter, self.played)
    }

    fn key((player, reporter, played): Self::Id) -> Key {
        let key = between(player, reporter);
        match played {
            Played::Run(at) => key.bytes("u").number(at.0),
            Played::Daily(day) => key.bytes("d").name(day),
            Played::Rating => key.bytes("r"),
        }
    }

    /// Those about the player, and those by them, with any case that then has nothing in it.
    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.delete_all::<Self>(&Self::keys().id(player.0))?;
        for reported in txn.reported_by(player)? {
            txn.erase_all(&between(reported, player))?;
            let case = txn.get::<Case>(reported)?.filter(|case| case.held.is_empty());
            if case.map(|case| txn.reports_in(&case)).transpose()?.is_some_and(|r| r.is_empty()) {
                txn.delete::<Case>(reported)?;
            }
        }
        txn.erase_all(&by(player))
    }

    /// Those that share an entry are only ever deleted together.
    fn entries(&self) -> Vec<IndexEntry> {
        vec![by(self.reporter).id(self.player.0).entry()]
    }
}

fn between(player: PlayerId, reporter: PlayerId) -> Key {
    RowReport::keys().id(player.0).id(reporter.0)
}

fn by(reporter: PlayerId) -> Key {
    REPORTS_BY_REPORTER.key().id(reporter.0)
}

impl Txn<'_> {
    /// In the order of their reporters.
    pub(super) fn reports_in(&self, case: &Case) -> Result<Vec<RowReport>> {
        let mut reports = self.all::<RowReport>(&RowReport::keys().id(case.player.0))?;
        reports.retain(|report| report.at >= case.opened);
        Ok(reports)
    }

    pub(super) fn reports_by(&self, reporter: PlayerId) -> Result<Vec<RowReport>> {
        let mut reports = Vec::new();
        for player in self.reported_by(reporter)? {
            reports.extend(self.all(&between(player, reporter))?);
        }
        Ok(reports)
    }

    fn reported_by(&self, reporter: PlayerId) -> Result<Vec<PlayerId>> {
        let ids = self.scan(&by(reporter)).map(|entry| unpack(&entry?.0));
        ids.map(|id| id.map(|[id]| PlayerId(id.cast_signed()))).collect()
    }
}
