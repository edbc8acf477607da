//! Who has played with whom.
//!
//! The players of one game share a circle, and friends are those who share any. So a game costs a
//! few writes for each player and none for each pair, and no record names a second player.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};

use crate::ids::PlayerId;
use crate::store::{Index, IndexEntry, Key, Record, Result, Txn, unpack};

/// A player who joins one more leaves the one that met longest ago.
const MOST_CIRCLES: usize = 100;
/// A larger game is split among neighbours.
const LARGEST_CIRCLE: usize = 50;
const MOST_FRIENDS: usize = 200;

/// Circle, player.
const CIRCLE_MEMBERS: Index = Index(b'F');

#[derive(Serialize, Deserialize)]
pub struct Circles {
    player: PlayerId,
    /// The one that met last comes first.
    circles: Vec<u64>,
}

impl Record for Circles {
    const NAME: &str = "circles";
    const LETTER: u8 = b'h';
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.player
    }

    fn key(player: PlayerId) -> Key {
        Self::keys().id(player.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.delete_all::<Self>(&Self::key(player))
    }

    fn entries(&self) -> Vec<IndexEntry> {
        self.circles.iter().map(|circle| member(*circle, self.player).entry()).collect()
    }
}

/// The same for the same players, so that a large game need not read theirs to find it again.
fn circle_of(players: &[PlayerId]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(BTreeSet::from_iter(players))
}

fn members(circle: u64) -> Key {
    CIRCLE_MEMBERS.key().number(circle)
}

fn member(circle: u64, player: PlayerId) -> Key {
    members(circle).id(player.0)
}

/// Makes friends of the players of a game, given in the order in which they finished.
pub fn befriend(txn: &mut Txn, players: &[PlayerId]) -> Result<()> {
    let seats = txn.circles_for(players)?;
    seats.into_iter().try_for_each(|(player, circle)| txn.join_circle(player, circle))
}

/// Those whom the player met last come first.
pub fn friends_of(txn: &Txn, player: PlayerId) -> Result<Vec<PlayerId>> {
    let mut friends = Vec::new();
    for circle in txn.circles_of(player)?.circles {
        for friend in txn.members_of_circle(circle) {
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
pub fn circles_with(
    txn: &Txn,
    players: &BTreeSet<PlayerId>,
) -> Result<BTreeMap<u64, BTreeSet<PlayerId>>> {
    let mut circles = BTreeSet::new();
    for player in players {
        circles.extend(txn.circles_of(*player)?.circles);
    }
    circles
        .into_iter()
        .map(|circle| Ok((circle, txn.members_of_circle(circle).collect::<Result<_>>()?)))
        .collect()
}

pub fn break_up(txn: &mut Txn, circle: u64, members: &BTreeSet<PlayerId>) -> Result<()> {
    members.iter().try_for_each(|player| {
        let mut record = txn.circles_of(*player)?;
        record.circles.retain(|other| *other != circle);
        txn.put(&record)
    })
}

impl Txn<'_> {
    /// The circle that each of them is to join. Players who share one already meet in that, so that
    /// a daily race crowds nobody out.
    pub(super) fn circles_for(&self, players: &[PlayerId]) -> Result<Vec<(PlayerId, u64)>> {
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

    pub(super) fn join_circle(&mut self, player: PlayerId, circle: u64) -> Result<()> {
        let mut record = self.circles_of(player)?;
        if record.circles.first() == Some(&circle) {
            return Ok(());
        }
        record.circles.retain(|other| *other != circle);
        record.circles.insert(0, circle);
        record.circles.truncate(MOST_CIRCLES);
        self.put(&record)
    }

    /// As many as one step may, of a player who is being erased.
    pub(super) fn leave_circles(&mut self, player: PlayerId) -> Result<()> {
        let mut record = self.circles_of(player)?;
        let kept = record.circles.len().saturating_sub(self.writes_left());
        if record.circles.split_off(kept).is_empty() { Ok(()) } else { self.put(&record) }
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
