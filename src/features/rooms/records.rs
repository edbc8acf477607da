//! A room, and each of its members. Its game is a record of its own.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::game::{ExtraTime, Headway, Options};
use crate::ids::{ChatTopic, ClassId, ContestId, GameId, PlayerId, PupilId, RoomCode, WorkId};
use crate::json::is_default;
use crate::puzzle::Puzzle;
use crate::store::{ChoreQueue, Due, Hands, Index, IndexEntry, Key, Record, Result, Txn, name_at};
use crate::time::{Day, Moment};

/// Player, room.
const ROOMS_BY_MEMBER: Index = Index(b'O');
/// Class, room.
const ROOMS_BY_CLASS: Index = Index(b'B');
/// A room in which nobody has joined and no hand has closed for this long is deleted.
const ABANDONED: Duration = Duration::from_secs(12 * 60 * 60);

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoomRecord {
    pub code: RoomCode,
    pub maker: PlayerId,
    /// The maker, unless that is someone in a group who is not there.
    pub host: PlayerId,
    pub host_plays: bool,
    /// In a class's room: its other teachers, and its teacher's other devices. They have the controls too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_hosts: Vec<PlayerId>,
    rules: Options,
    /// The very hands of each of its games, in place of a draw.
    pub listed: Option<Hands>,
    /// The group that it was made in, and that is told its results.
    pub group: Option<ChatTopic>,
    pub class: Option<RoomClass>,
    pub contest: Option<RoomContest>,
    pub locked: bool,
    /// Its players may ask for hints, which cost nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: bool,
    /// Those who join are given a name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub makes_names: bool,
    /// With it, its host takes their seat on another device.
    pub host_key: Option<RoomCode>,
    /// By seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub teams: BTreeMap<u32, Team>,
    /// The teams that were drawn. Whoever comes later joins the smallest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub teams_drawn: u8,
    /// In a class's room: the last game that has a column in the gradebook, and that column.
    pub column: Option<(GameId, WorkId)>,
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
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomClass {
    pub id: ClassId,
    /// Else no pupil is shown another's name or points.
    pub ranked: bool,
}

/// The contest that a room is a part of. It has one game, which is played with no help.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomContest {
    pub id: ContestId,
    pub title: Arc<str>,
    /// With none, it is the final.
    pub heat: Option<u32>,
}

/// Its number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Team(pub u8);

/// One who plays at a member's device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sharer {
    pub name: Arc<str>,
    /// In a class's room.
    pub pupil: Option<PupilId>,
}

/// With whom a member played a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub team: Option<Team>,
    /// The others at their device.
    pub with: Vec<Arc<str>>,
}

impl RoomClass {
    pub fn queue(self) -> ChoreQueue {
        ChoreQueue(self.id.0)
    }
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
    /// The account may no longer use the seat, which is kept for the person that it was.
    #[serde(default, skip_serializing_if = "is_default")]
    pub signed_out: bool,
    /// They came by a group's link, and are not in that group.
    #[serde(default, skip_serializing_if = "is_default")]
    pub outsider: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: Side,
    /// They were there for a hand of its latest game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attended: bool,
    /// The hand for which they last took hints, and how many.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hinted: Option<(GameId, u32, u8)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shared_with: Vec<Sharer>,
    /// In a final, of those who are level the lowest wins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seed: Option<u32>,
    /// While they are removed: the game that they were in, and how far they had come.
    #[serde(default, skip_serializing_if = "is_default")]
    pub headway: Option<(GameId, Headway)>,
    /// Their solves in the room's latest game.
    pub solves: Vec<MemberSolve>,
    /// In a class's room: the last few sums for each hand of that game that made something else.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wrong: Vec<(u32, String)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MemberSolve {
    pub hand: u32,
    pub sum: String,
    pub ms: u64,
    pub points: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra_time: ExtraTime,
    /// The different solutions that they gave after it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub other_ways: Vec<String>,
}

impl RoomRecord {
    pub fn new(code: RoomCode, maker: PlayerId, options: Options, now: Moment) -> Self {
        let (rules, hands) = (options, Hands::default());
        Self {
            code,
            maker,
            host: maker,
            host_plays: true,
            other_hosts: Vec::new(),
            rules,
            listed: None,
            group: None,
            class: None,
            locked: false,
            hints: false,
            makes_names: false,
            host_key: None,
            teams: BTreeMap::new(),
            teams_drawn: 0,
            contest: None,
            column: None,
            active: now,
            hands,
            earlier: Vec::new(),
            awaits_players: false,
        }
    }

    pub fn hosts(&self) -> impl Iterator<Item = PlayerId> {
        [self.host]
            .into_iter()
            .chain(self.other_hosts.iter().copied().filter(|one| *one != self.host))
    }

    pub fn is_host(&self, player: PlayerId) -> bool {
        self.hosts().any(|host| host == player)
    }

    pub(super) fn plays(&self, player: PlayerId) -> bool {
        !self.is_host(player) || self.host_plays && player == self.host
    }

    pub(super) fn team_of(&self, member: &Member) -> Option<Team> {
        self.teams.get(&member.seat).copied().filter(|_| self.plays(member.player))
    }

    /// Marks and a contest's results are read from the seats, so chores on either wait for one another.
    pub fn queue(&self) -> Option<ChoreQueue> {
        let of_contest = self.contest.as_ref().map(|contest| ChoreQueue(contest.id.0));
        self.class.map(RoomClass::queue).or(of_contest)
    }

    pub fn options(&self) -> Options {
        self.rules
    }

    pub fn hands(&self) -> &[Puzzle] {
        &self.hands.0
    }

    pub fn hands_mut(&mut self) -> &mut Vec<Puzzle> {
        &mut self.hands.0
    }

    pub(super) fn latest_number(&self) -> u32 {
        self.earlier.last().map_or(1, |game| game.number + 1)
    }

    pub fn codes_of_class(txn: &Txn, class: ClassId) -> Result<Vec<RoomCode>> {
        txn.room_codes(&ROOMS_BY_CLASS.key().number(class.0))
    }
}

impl Member {
    pub(super) fn hints_for(&self, game: GameId, hand: u32) -> u8 {
        self.hinted.filter(|last| (last.0, last.1) == (game, hand)).map_or(0, |last| last.2)
    }
    pub fn all_in(txn: &Txn, room: RoomCode) -> Result<Vec<Self>> {
        txn.all(&Self::keys().name(room))
    }
}

impl Record for RoomRecord {
    const NAME: &str = "room";
    const LETTER: u8 = b'n';
    type Id = RoomCode;

    fn id(&self) -> RoomCode {
        self.code
    }

    fn key(code: RoomCode) -> Key {
        Self::keys().name(code)
    }

    /// Its maker and its host are members, who are taken out of their rooms first.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }

    fn entries(&self) -> Vec<IndexEntry> {
        Vec::from_iter(
            self.class.map(|class| ROOMS_BY_CLASS.key().number(class.id.0).name(self.code).entry()),
        )
    }

    fn due(&self) -> Option<Due> {
        Some(Due::After(self.active, ABANDONED))
    }
}

impl Record for Member {
    const NAME: &str = "member";
    const LETTER: u8 = b'm';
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
        txn.erase_all(&ROOMS_BY_MEMBER.key().id(player.0))
    }

    fn entries(&self) -> Vec<IndexEntry> {
        vec![ROOMS_BY_MEMBER.key().id(self.player.0).name(self.room).entry()]
    }
}

impl Txn<'_> {
    pub(super) fn rooms_of(&self, player: PlayerId) -> Result<Vec<RoomCode>> {
        self.room_codes(&ROOMS_BY_MEMBER.key().id(player.0))
    }

    fn room_codes(&self, prefix: &Key) -> Result<Vec<RoomCode>> {
        self.scan(prefix).map(|entry| name_at(&entry?.0, prefix.as_ref().len())).collect()
    }
}

/// It is a part of its room's record.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EarlierGame {
    /// Counted from 1.
    pub number: u32,
    pub day: Day,
    /// Members with a higher seat came after it.
    pub last_seat: u32,
    hands: Hands,
}

/// What one member solved in one of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EarlierSolves {
    pub room: RoomCode,
    pub game: u32,
    pub player: PlayerId,
    pub solves: Vec<MemberSolve>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: Side,
    /// If the points do not say.
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: Option<usize>,
}

impl EarlierGame {
    pub fn new(number: u32, day: Day, last_seat: u32, hands: Vec<Puzzle>) -> Self {
        Self { number, day, last_seat, hands: Hands(hands) }
    }

    pub fn hands(&self) -> &[Puzzle] {
        &self.hands.0
    }
}

impl Record for EarlierSolves {
    const NAME: &str = "earlier_solves";
    const LETTER: u8 = b'7';
    type Id = (RoomCode, u32, PlayerId);

    fn id(&self) -> Self::Id {
        (self.room, self.game, self.player)
    }

    fn key((room, game, player): Self::Id) -> Key {
        of_game(room, game).id(player.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        for code in txn.rooms_of(player)? {
            txn.get(code)?.map(|room| txn.delete_earlier_solves(&room, player)).transpose()?;
        }
        Ok(())
    }
}

fn of_game(room: RoomCode, game: u32) -> Key {
    EarlierSolves::keys().name(room).number(game.into())
}

impl Txn<'_> {
    pub(super) fn earlier_solves(&self, room: RoomCode, game: u32) -> Result<Vec<EarlierSolves>> {
        self.all(&of_game(room, game))
    }

    pub(super) fn delete_earlier_solves(
        &mut self,
        room: &RoomRecord,
        player: PlayerId,
    ) -> Result<()> {
        room.earlier
            .iter()
            .try_for_each(|game| self.delete::<EarlierSolves>((room.code, game.number, player)))
    }
}
