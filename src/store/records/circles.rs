//! Who has played with whom.
//!
//! The players of one game share a circle, and friends are those who share any. So a game costs a
//! few writes for each player and none for each pair, and no record names a second player.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};

use super::record::{Listed, Record, Saved};
use crate::ids::PlayerId;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Prefix, unpack};

/// A player who joins one more leaves the one that met longest ago.
const MOST_CIRCLES: usize = 100;
/// A larger game is split among neighbours.
const LARGEST_CIRCLE: usize = 50;
const MOST_FRIENDS: usize = 200;

#[derive(Serialize, Deserialize)]
pub struct Circles {
    player: PlayerId,
    /// The one that met last comes first.
    circles: Vec<u64>,
}

impl Record for Circles {
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.player
    }

    fn key(player: PlayerId) -> Key {
        Self::keys().id(player.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        for circle in txn.circles_of(player)?.circles {
            txn.erase(member(circle, player));
        }
        txn.erase_all(&Self::key(player))
    }

    fn index(&self, txn: &mut Txn) -> Result<()> {
        self.circles.iter().try_for_each(|circle| txn.mark(&member(*circle, self.player), true))
    }
}

/// The same for the same players, so that a large game need not read theirs to find it again.
fn circle_of(players: &[PlayerId]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(BTreeSet::from_iter(players))
}

fn members(circle: u64) -> Key {
    Prefix::CircleMembers.key().number(circle)
}

fn member(circle: u64, player: PlayerId) -> Key {
    members(circle).id(player.0)
}

impl Txn<'_> {
    /// Makes friends of the players of a game, given in the order in which they finished.
    pub fn befriend(&mut self, players: &[PlayerId]) -> Result<()> {
        let seats = self.circles_for(players)?;
        seats.into_iter().try_for_each(|(player, circle)| self.join_circle(player, circle))
    }

    /// The circle that each of them is to join. Players who share one already meet in that, so that
    /// a daily race crowds nobody out.
    pub fn circles_for(&self, players: &[PlayerId]) -> Result<Vec<(PlayerId, u64)>> {
        if players.len() < 2 {
            return Ok(Vec::new());
        }
        let count = players.len().div_ceil(LARGEST_CIRCLE);
        let shared = if count == 1 { self.shared_circle(players)? } else { None };
        let start = |circle| circle * players.len() / count;
        let seats = (0..count).flat_map(|number| {
            let members = &players[start(number)..start(number + 1)];
            let circle = shared.unwrap_or_else(|| circle_of(members));
            members.iter().map(move |player| (*player, circle))
        });
        Ok(seats.collect())
    }

    pub fn join_circle(&mut self, player: PlayerId, circle: u64) -> Result<()> {
        let mut record = self.circles_of(player)?;
        if record.circles.first() == Some(&circle) {
            return Ok(());
        }
        record.circles.retain(|other| *other != circle);
        record.circles.insert(0, circle);
        for left in record.circles.split_off(record.circles.len().min(MOST_CIRCLES)) {
            self.erase(member(left, player));
        }
        self.mark(&member(circle, player), true)?;
        self.put_unindexed(&record, &mut Saved::default()).map(drop)
    }

    /// As many as one step may, of a player who is being erased.
    pub(super) fn leave_circles(&mut self, player: PlayerId) -> Result<()> {
        let mut record = self.circles_of(player)?;
        let left =
            record.circles.split_off(record.circles.len().saturating_sub(self.writes_left()));
        if !left.is_empty() {
            left.into_iter().for_each(|circle| self.erase(member(circle, player)));
            self.put_unindexed(&record, &mut Saved::default())?;
        }
        Ok(())
    }

    /// Those whom the player met last come first.
    pub fn friends_of(&self, player: PlayerId) -> Result<Vec<PlayerId>> {
        let mut friends = Vec::new();
        for circle in self.circles_of(player)?.circles {
            for friend in self.members_of_circle(circle) {
                let friend = friend?;
                if friend != player && !friends.contains(&friend) {
                    friends.push(friend);
                }
                if friends.len() == MOST_FRIENDS {
                    return Ok(friends);
                }
            }
        }
        Ok(friends)
    }

    /// Every circle that has one of these players, with all its members.
    pub(super) fn circles_with(
        &self,
        players: impl Iterator<Item = PlayerId>,
    ) -> Result<BTreeMap<u64, BTreeSet<PlayerId>>> {
        let mut circles = BTreeMap::new();
        for player in players {
            for circle in self.circles_of(player)?.circles {
                if let Entry::Vacant(entry) = circles.entry(circle) {
                    entry.insert(self.members_of_circle(circle).collect::<Result<_>>()?);
                }
            }
        }
        Ok(circles)
    }

    pub(super) fn break_up(&mut self, circle: u64, members: &BTreeSet<PlayerId>) -> Result<()> {
        for &player in members {
            let mut record = self.circles_of(player)?;
            record.circles.retain(|other| *other != circle);
            self.erase(member(circle, player));
            self.put(&record)?;
        }
        Ok(())
    }

    fn members_of_circle(&self, circle: u64) -> impl Iterator<Item = Result<PlayerId>> {
        let ids = self.scan(&members(circle)).map(|entry| unpack(&entry?.0));
        ids.map(|id| id.map(|[id]| PlayerId(id.cast_signed())))
    }

    fn shared_circle(&self, players: &[PlayerId]) -> Result<Option<u64>> {
        let records =
            players.iter().map(|player| self.circles_of(*player)).collect::<Result<Vec<_>>>()?;
        let is_shared = |circle: &u64| records.iter().all(|one| one.circles.contains(circle));
        Ok(records.iter().take(1).flat_map(|one| &one.circles).copied().find(is_shared))
    }

    fn circles_of(&self, player: PlayerId) -> Result<Circles> {
        Ok(self.get(player)?.unwrap_or(Circles { player, circles: Vec::new() }))
    }
}
