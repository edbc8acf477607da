//! Hands that players have had solved for them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cards::Ranks;
use super::record::Record;
use crate::ids::{GameId, PlayerId};
use crate::puzzle::Puzzle;
use crate::store::Due;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;
use crate::time::Moment;

/// How long a hand that was looked up earns its player nothing.
const COUNTS_FOR: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lookup {
    player: PlayerId,
    hand: Ranks,
    at: Moment,
    /// The game that showed it, in which it does not count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shown_by: Option<GameId>,
}

impl Lookup {
    pub fn new(player: PlayerId, hand: Puzzle, at: Moment) -> Self {
        Self { player, hand: Ranks(hand.unrestricted()), at, shown_by: None }
    }

    pub fn counts(&self, now: Moment) -> bool {
        now.apart_from(self.at) < COUNTS_FOR
    }
}

impl Record for Lookup {
    const NAME: &str = "lookup";
    const LETTER: u8 = b'l';
    type Id = (PlayerId, Puzzle);

    fn id(&self) -> Self::Id {
        (self.player, self.hand.0)
    }

    fn key((player, hand): Self::Id) -> Key {
        Self::keys().id(player.0).name(Ranks(hand.unrestricted()))
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.delete_all::<Self>(&Self::keys().id(player.0))
    }

    fn due(&self) -> Option<Due> {
        Some(Due::After(self.at, COUNTS_FOR))
    }
}

impl Txn<'_> {
    /// The hands that would earn the player nothing now.
    pub fn looked_up_by(&self, player: PlayerId, now: Moment) -> Result<Vec<Puzzle>> {
        let all = self.all::<Lookup>(&Lookup::keys().id(player.0))?;
        Ok(all.iter().filter(|lookup| lookup.counts(now)).map(|lookup| lookup.hand.0).collect())
    }
}
