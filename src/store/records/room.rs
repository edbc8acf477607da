//! A room, and each of its members. Its game is a record of its own.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::cards::Hands;
use super::chore::Task;
use super::earlier_games::EarlierGame;
use super::options::OptionsRecord;
use super::record::{Listed, Record, Saved, is_default};
use crate::game::Options;
use crate::ids::{ChatTopic, ClassId, PlayerId, RoomCode};
use crate::puzzle::Hand;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Prefix, name_at};
use crate::time::Moment;

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoomRecord {
    pub code: RoomCode,
    pub maker: PlayerId,
    /// The maker, unless that is someone in a group who is not there.
    pub host: PlayerId,
    pub host_plays: bool,
    rules: OptionsRecord,
    /// The group that it was made in, and that is told its results.
    pub group: Option<ChatTopic>,
    pub class: Option<RoomClass>,
    pub locked: bool,
    /// When someone last joined it or a hand last closed.
    pub active: Moment,
    /// Those of its latest game that have closed, in order.
    hands: Hands,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<EarlierGame>,
    /// Its game was paused because no player was there, and goes on when one is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub awaits_players: bool,
}

/// The class that a room is for. Nobody else comes in, and its games join the gradebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomClass {
    pub id: ClassId,
    /// Else no pupil is shown another's name or points.
    pub ranked: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub room: RoomCode,
    pub player: PlayerId,
    /// What the host's page knows them by.
    pub seat: u32,
    /// No other member has it.
    pub name: Arc<str>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub removed: bool,
    /// They came by a group's link, and are not in that group.
    #[serde(default, skip_serializing_if = "is_default")]
    pub outsider: bool,
    /// In a class's room: they were there for a hand of its latest game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attended: bool,
    /// Their solves in the room's latest game.
    pub solves: Vec<MemberSolve>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MemberSolve {
    pub hand: u32,
    pub sum: String,
    pub ms: u64,
    pub points: u32,
}

impl RoomRecord {
    pub fn new(code: RoomCode, maker: PlayerId, options: Options, now: Moment) -> Self {
        let (rules, hands) = (options.into(), Hands::default());
        Self {
            code,
            maker,
            host: maker,
            host_plays: true,
            rules,
            group: None,
            class: None,
            locked: false,
            active: now,
            hands,
            earlier: Vec::new(),
            awaits_players: false,
        }
    }

    pub fn options(&self) -> Options {
        self.rules.into()
    }

    pub fn hands(&self) -> &[Hand] {
        &self.hands.0
    }

    pub fn hands_mut(&mut self) -> &mut Vec<Hand> {
        &mut self.hands.0
    }

    fn key_by_class(&self) -> Option<Key> {
        Some(Prefix::RoomsByClass.key().number(self.class?.id.0).name(self.code))
    }
}

fn key_by_player(room: RoomCode, player: PlayerId) -> Key {
    Prefix::RoomsByMember.key().id(player.0).name(room)
}

impl Record for RoomRecord {
    type Id = RoomCode;

    fn id(&self) -> RoomCode {
        self.code
    }

    fn key(code: RoomCode) -> Key {
        Self::keys().name(code)
    }

    /// Its maker and its host are members, and the host of games takes a member out of their rooms.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }

    fn index(&self, txn: &mut Txn) -> Result<()> {
        self.key_by_class().map_or(Ok(()), |key| txn.mark(&key, true))
    }
}

impl Record for Member {
    type Id = (RoomCode, PlayerId);

    fn id(&self) -> Self::Id {
        (self.room, self.player)
    }

    fn key((room, player): Self::Id) -> Key {
        Self::keys().name(room).id(player.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.rooms_of(player)?
            .into_iter()
            .try_for_each(|room| txn.erase_all(&Self::key((room, player))))?;
        txn.erase_all(&Prefix::RoomsByMember.key().id(player.0))
    }

    fn index(&self, txn: &mut Txn) -> Result<()> {
        txn.mark(&key_by_player(self.room, self.player), true)
    }
}

impl Txn<'_> {
    pub fn rooms(&self) -> Result<Vec<RoomRecord>> {
        self.all(&RoomRecord::keys())
    }

    pub fn members_of_room(&self, room: RoomCode) -> Result<Vec<Member>> {
        self.all(&Member::keys().name(room))
    }

    pub fn rooms_of(&self, player: PlayerId) -> Result<Vec<RoomCode>> {
        self.room_codes(&Prefix::RoomsByMember.key().id(player.0))
    }

    pub fn rooms_of_class(&self, class: ClassId) -> Result<Vec<RoomCode>> {
        self.room_codes(&Prefix::RoomsByClass.key().number(class.0))
    }

    fn room_codes(&self, prefix: &Key) -> Result<Vec<RoomCode>> {
        self.scan(prefix).map(|entry| name_at(&entry?.0, prefix.as_ref().len())).collect()
    }

    /// With its earlier games, but not its members.
    pub fn delete_room(&mut self, room: &RoomRecord, members: impl Iterator<Item = PlayerId>) {
        room.key_by_class().inspect(|key| self.erase(key));
        self.delete::<RoomRecord>(room.code);
        let earlier_games = room.earlier.iter().map(|game| game.number).collect();
        let task = Task::DeleteSeat { room: room.code, earlier_games };
        // After a class's marks, which are read from the seats.
        self.leave(room.class.map(|class| class.id), task, members.map(|member| (member, 0)));
    }

    /// For one who is stored already. Seeing to the index would cost each a page of sled's.
    pub fn update_member(&mut self, member: &Member) -> Result<()> {
        self.put_unindexed(member, &mut Saved::default()).map(drop)
    }

    pub fn delete_member(&mut self, member: &Member) {
        self.delete_seat(member.room, member.player);
    }

    pub(super) fn delete_seat(&mut self, room: RoomCode, player: PlayerId) {
        self.delete::<Member>((room, player));
        self.erase(key_by_player(room, player));
    }
}
