//! A player's latest weeks. The week of their last hand is in their own record, which each hand
//! writes anyway, and moves here when they next play in a later one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::player::LevelTally;
use super::record::Record;
use crate::ids::PlayerId;
use crate::mastery::PlayedHand;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;
use crate::time::{DAY, Day};

/// With the present one.
pub const WEEKS_KEPT: u32 = 26;

/// The hands of one week, in all modes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Week {
    pub monday: Day,
    pub hands: LevelTally,
}

impl Week {
    pub fn with_hand(latest: Option<Self>, hand: &PlayedHand, day: Day) -> Self {
        let fresh = Self { monday: day.monday(), hands: LevelTally::default() };
        let mut week = latest.filter(|week| week.monday == fresh.monday).unwrap_or(fresh);
        // The miss that it corrects may be last week's.
        let is_counted = hand.corrects_a_miss && week.hands.played > week.hands.solved;
        week.hands.played += u32::from(!is_counted);
        if let Some(time) = hand.solved_in {
            week.hands.add_solve(time);
        }
        week
    }
}

/// Each by its Monday.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    player: PlayerId,
    pub hands: BTreeMap<Day, LevelTally>,
    /// After the week's last rated game.
    pub ratings: BTreeMap<Day, u32>,
}

impl Record for History {
    const NAME: &str = "history";
    const LETTER: u8 = b'3';
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.player
    }

    fn key(player: PlayerId) -> Key {
        Self::keys().id(player.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Self::key(player))
    }
}

impl Txn<'_> {
    pub fn history(&self, player: PlayerId) -> Result<History> {
        let (hands, ratings) = Default::default();
        Ok(self.get(player)?.unwrap_or(History { player, hands, ratings }))
    }

    /// Also drops the weeks that are too old, as of the one that starts on `monday`.
    pub fn update_history(
        &mut self,
        player: PlayerId,
        monday: Day,
        change: impl FnOnce(&mut History),
    ) -> Result<()> {
        let mut history = self.history(player)?;
        change(&mut history);
        let oldest = monday.weeks_before(WEEKS_KEPT - 1);
        let weeks = history.hands.keys().chain(history.ratings.keys());
        for week in weeks.copied().filter(|week| *week < oldest).collect::<Vec<_>>() {
            if self.has_expired(week.start(), DAY * 7 * WEEKS_KEPT, monday.start())? {
                history.hands.remove(&week);
                history.ratings.remove(&week);
            }
        }
        self.put(&history)
    }
}
