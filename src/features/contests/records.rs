//! A contest with its heats and its finalists, and each pupil's result in a heat.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::game::Options;
use crate::ids::{ClassId, Code, ContestId, Player, PlayerId, PupilId, RoomCode};
use crate::json::is_default;
use crate::store::{Due, Hands, Index, IndexEntry, Key, Record, Result, Txn, unpack};
use crate::time::{DAY, Moment, Zone};

/// What leads to a contest: a code, a class, or a player who runs it, teaches in it or is in its final.
const CONTESTS_BY: Index = Index(b'E');
/// Player, contest, heat, seat.
const RESULTS_BY_PLAYER: Index = Index(b'I');
/// After its heats have closed.
const KEPT: Duration = DAY.saturating_mul(400);
/// Nothing can be [due](Due::At) much later than this.
const LONGEST_WAIT: Duration = DAY.saturating_mul(14);

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contest {
    pub id: ContestId,
    pub title: Arc<str>,
    pub organiser: PlayerId,
    /// Its teachers organise too.
    pub home: Option<ClassId>,
    pub code: Code,
    pub rules: Options,
    /// Those of every heat.
    pub hands: Hands,
    /// The places in the final.
    pub through: u8,
    pub zone: Zone,
    pub closes: Moment,
    pub state: State,
    pub heats: Vec<Heat>,
    /// Best first. Until the organiser names them, they follow the table.
    pub finalists: Vec<Finalist>,
    pub final_room: Option<RoomCode>,
    /// The last number given to a heat. None is given twice.
    pub numbered: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    /// With when to see whether its heats are to close.
    Open(Moment),
    Closed,
    /// Its results are going, a step at a time.
    Deleted,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Heat {
    pub number: u32,
    pub of: Entry,
    #[serde(default, skip_serializing_if = "is_default")]
    pub room: Option<RoomCode>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub played: Option<Moment>,
    /// Its results are kept, and count for nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub void: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Class(ClassId),
    /// Whoever joins its room.
    Group {
        name: Arc<str>,
        teacher: PlayerId,
    },
}

/// Names one result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HeatSeat {
    pub heat: u32,
    pub seat: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finalist {
    pub from: HeatSeat,
    /// The account that played the heat, and any other of that pupil's that has come to the final.
    pub players: Vec<PlayerId>,
    /// The organiser has said that the next stranger who comes to the final is this finalist.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_moving: bool,
    /// Once the final is over, if they were in it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: Option<usize>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HeatResult {
    pub contest: ContestId,
    pub from: HeatSeat,
    pub player: PlayerId,
    /// A class's pupil goes by its roster instead, for as long as they are on it.
    pub name: Option<Arc<str>>,
    /// Their row of that roster, as they played.
    pub pupil: Option<PupilId>,
    pub solved: u32,
    /// On the hands that they solved, with any extra time allowed for.
    pub ms: u64,
}

impl State {
    pub fn open_until(closes: Moment, now: Moment) -> Self {
        Self::Open(closes.min(now + LONGEST_WAIT))
    }
}

impl Heat {
    pub fn new(number: u32, of: Entry) -> Self {
        Self { number, of, room: None, played: None, void: false }
    }

    pub fn class(&self) -> Option<ClassId> {
        if let Entry::Class(class) = self.of { Some(class) } else { None }
    }
}

impl Contest {
    /// `None` also for one that is being deleted.
    pub fn get(txn: &Txn, id: ContestId) -> Result<Option<Self>> {
        Ok(txn.get::<Self>(id)?.filter(|contest| contest.state != State::Deleted))
    }

    pub fn by_code(txn: &Txn, code: &Code) -> Result<Option<Self>> {
        led_to(txn, &by_code(code))?.pop().map_or(Ok(None), |id| Self::get(txn, id))
    }

    pub fn ids_of_player(txn: &Txn, player: PlayerId) -> Result<Vec<ContestId>> {
        led_to(txn, &by_player(player))
    }

    pub fn ids_of_class(txn: &Txn, class: ClassId) -> Result<Vec<ContestId>> {
        led_to(txn, &by_class(class))
    }

    pub fn options(&self) -> Options {
        self.rules
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Open(_))
    }

    pub fn heat(&self, number: u32) -> Option<&Heat> {
        self.heats.iter().find(|heat| heat.number == number)
    }

    pub fn heat_mut(&mut self, number: u32) -> Option<&mut Heat> {
        self.heats.iter_mut().find(|heat| heat.number == number)
    }

    /// Those of a void heat stay on the list, for when it counts again.
    pub fn counts(&self, finalist: &Finalist) -> bool {
        self.heat(finalist.from.heat).is_some_and(|heat| !heat.void)
    }

    pub fn finalists_who_count(&self) -> Vec<Finalist> {
        self.finalists.iter().filter(|one| self.counts(one)).cloned().collect()
    }

    /// Among those who count.
    pub fn final_place(&self, finalist: &Finalist) -> Option<usize> {
        self.place_among(finalist, |one| self.counts(one))
    }

    pub fn place_among(
        &self,
        finalist: &Finalist,
        stays: impl Fn(&Finalist) -> bool,
    ) -> Option<usize> {
        let place = finalist.place?;
        let is_passed =
            |one: &&Finalist| !stays(one) && one.place.is_some_and(|other| other < place);
        Some(place - self.finalists.iter().filter(is_passed).count())
    }

    pub fn next_number(&mut self) -> u32 {
        self.numbered += 1;
        self.numbered
    }
}

fn by_code(code: &Code) -> Key {
    CONTESTS_BY.key().bytes("k").bytes(&code.hash().0[..16])
}

fn by_class(class: ClassId) -> Key {
    CONTESTS_BY.key().bytes("c").number(class.0)
}

fn by_player(player: PlayerId) -> Key {
    CONTESTS_BY.key().bytes("p").id(player.0)
}

fn led_to(txn: &Txn, prefix: &Key) -> Result<Vec<ContestId>> {
    txn.scan(prefix).map(|entry| unpack(&entry?.0).map(|[id]| ContestId(id))).collect()
}

impl Record for Contest {
    const NAME: &str = "contest";
    const LETTER: u8 = 0x85;
    type Id = ContestId;

    fn id(&self) -> ContestId {
        self.id
    }

    fn key(id: ContestId) -> Key {
        Self::keys().number(id.0)
    }

    /// One that nobody else organises goes with them.
    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        for id in Self::ids_of_player(txn, player)? {
            let Some(mut contest) = txn.get::<Self>(id)? else { continue };
            if contest.organiser == player {
                contest.organiser = Player::NOBODY;
                contest.state = contest.home.map_or(State::Deleted, |_| contest.state);
            }
            for heat in &mut contest.heats {
                if let Entry::Group { teacher, .. } = &mut heat.of
                    && *teacher == player
                {
                    *teacher = Player::NOBODY;
                }
            }
            contest.finalists.retain(|one| one.players.first() != Some(&player));
            contest
                .finalists
                .iter_mut()
                .for_each(|one| one.players.retain(|known| *known != player));
            txn.put(&contest)?;
        }
        Ok(())
    }

    fn entries(&self) -> Vec<IndexEntry> {
        let heats = self.heats.iter().map(|heat| match heat.of {
            Entry::Class(class) => by_class(class),
            Entry::Group { teacher, .. } => by_player(teacher),
        });
        let finalists =
            self.finalists.iter().flat_map(|one| &one.players).map(|one| by_player(*one));
        let own = [by_code(&self.code), by_player(self.organiser)]
            .into_iter()
            .chain(self.home.map(by_class));
        own.chain(heats).chain(finalists).map(|key| key.number(self.id.0).entry()).collect()
    }

    fn due(&self) -> Option<Due> {
        Some(match self.state {
            State::Open(next) => Due::At(next),
            State::Closed => Due::After(self.closes, KEPT),
            State::Deleted => Due::At(Moment(0)),
        })
    }
}

impl HeatResult {
    pub fn keys_in(contest: ContestId) -> Key {
        Self::keys().number(contest.0)
    }

    pub fn ids_of(txn: &Txn, player: PlayerId) -> Result<Vec<(ContestId, HeatSeat)>> {
        let id = |[contest, heat, seat]: [u64; 3]| {
            (ContestId(contest), HeatSeat { heat: heat as u32, seat: seat as u32 })
        };
        txn.scan(&RESULTS_BY_PLAYER.key().id(player.0))
            .map(|entry| unpack(&entry?.0).map(id))
            .collect()
    }
}

impl Record for HeatResult {
    const NAME: &str = "heat_result";
    const LETTER: u8 = 0x86;
    type Id = (ContestId, HeatSeat);

    fn id(&self) -> Self::Id {
        (self.contest, self.from)
    }

    fn key((contest, from): Self::Id) -> Key {
        Self::keys_in(contest).number(from.heat.into()).number(from.seat.into())
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        Self::ids_of(txn, player)?.into_iter().try_for_each(|id| txn.delete::<Self>(id))
    }

    fn entries(&self) -> Vec<IndexEntry> {
        let key = RESULTS_BY_PLAYER.key().id(self.player.0).number(self.contest.0);
        vec![key.number(self.from.heat.into()).number(self.from.seat.into()).entry()]
    }
}
