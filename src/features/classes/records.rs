//! A class: its teachers, its codes and its work. Each pupil is a record of their own.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::pupil_records::Pupil;
use crate::game::Clock;
use crate::ids::{
    ClassId, Code, CodeHash, CodeKind, PlayerId, PupilId, RoomCode, TeacherId, WorkId,
};
use crate::json::is_default;
use crate::puzzle::Preset;
use crate::store::{Due, Index, IndexEntry, Key, Record, Result, Txn, unpack};
use crate::time::{DAY, Day, Moment, Zone};

/// The start of a code's hash, class, pupil or 0.
const CLASS_CODES: Index = Index(b'Y');
/// Player, class, pupil or 0.
const CLASSES_BY_PLAYER: Index = Index(b'Z');
/// A class that no teacher has opened for this long is deleted.
const IDLE_DAYS: u32 = 2 * 365;

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Class {
    pub id: ClassId,
    pub name: Arc<str>,
    pub zone: Zone,
    /// What its pupils practise with, and what its work starts from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub preset: Preset,
    pub code: Code,
    /// Of the key that makes an owner.
    pub key: Option<CodeHash>,
    /// Of the code that makes one more teacher.
    pub invitation: Option<CodeHash>,
    /// With none, the class is being deleted.
    pub teachers: Vec<Teacher>,
    /// When a teacher last opened it.
    pub seen: Day,
    #[serde(default, skip_serializing_if = "is_default")]
    pub board: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub archived: bool,
    /// A teacher has gone who knows its code and its pupils' codes, and nobody has decided whether
    /// to renew them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub codes_are_out: bool,
    pub room: Option<RoomCode>,
    /// Oldest first.
    pub work: Vec<Work>,
    /// Work that a teacher is still looking over.
    pub draft: Option<Work>,
    /// The first and the last row that the latest paste made.
    pub pasted: Option<(PupilId, PupilId)>,
    /// That paste is under way, or was cut short.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paste_is_unfinished: bool,
    /// The last number given to a teacher, a pupil or work. None is given twice.
    numbered: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Teacher {
    pub id: TeacherId,
    pub player: PlayerId,
    pub is_owner: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub came_by_key: bool,
}

/// Its cards are a set of their own.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Work {
    pub id: WorkId,
    pub title: Arc<str>,
    pub made: Moment,
    /// If that is later than when it was made.
    pub starts: Option<Moment>,
    /// Work like it is set a week after its start. Only the latest of a series has this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weekly: bool,
    /// How many came before it in that series.
    #[serde(default, skip_serializing_if = "is_default")]
    pub week: u32,
    /// If it is not for the whole class.
    pub pupils: Option<Vec<PupilId>>,
    pub due: Option<Moment>,
    pub hands: u32,
    /// Where every way is to be found: how many its hands have in all.
    pub ways: Option<u32>,
    /// It has no hands of its own: each pupil plays their next stage of the path.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next_stage: bool,
    #[serde(rename = "seconds")]
    pub clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub holds_solutions: bool,
    /// It was played in the class's room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub live: bool,
    /// As a rush or a knockout, in which not everybody has every hand, so it is in no total.
    #[serde(default, skip_serializing_if = "is_default")]
    pub raced: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub begun: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reminded: bool,
}

impl Work {
    pub fn new(id: WorkId, made: Moment) -> Self {
        let (title, due, hands, clock, holds_solutions, live, begun, reminded) = Default::default();
        Self {
            id,
            title,
            made,
            starts: None,
            weekly: false,
            week: 0,
            pupils: None,
            due,
            hands,
            ways: None,
            next_stage: false,
            clock,
            holds_solutions,
            live,
            raced: false,
            begun,
            reminded,
        }
    }

    /// The best mark.
    pub fn out_of(&self) -> u32 {
        self.ways.unwrap_or(self.hands)
    }

    pub fn has_started(&self, now: Moment) -> bool {
        self.starts.is_none_or(|start| start <= now)
    }

    pub fn is_set_for(&self, pupil: PupilId, now: Moment) -> bool {
        self.has_started(now) && self.pupils.as_ref().is_none_or(|some| some.contains(&pupil))
    }

    pub fn is_overdue(&self, at: Moment) -> bool {
        self.due.is_some_and(|due| at > due)
    }

    pub fn is_held(&self, now: Moment) -> bool {
        self.holds_solutions && !self.is_overdue(now)
    }
}

impl Class {
    pub fn new(name: Arc<str>, zone: Zone, owner: PlayerId, today: Day) -> Self {
        let (key, invitation, board, locked, archived, room, work, draft) = Default::default();
        let owner = Teacher { id: TeacherId(1), player: owner, is_owner: true, came_by_key: false };
        Self {
            id: ClassId::random(),
            name,
            zone,
            preset: Preset::Standard,
            code: Code::random(CodeKind::Class),
            key,
            invitation,
            teachers: vec![owner],
            seen: today,
            board,
            locked,
            archived,
            room,
            work,
            draft,
            codes_are_out: false,
            pasted: None,
            paste_is_unfinished: false,
            numbered: 1,
        }
    }

    pub fn next_number(&mut self) -> u32 {
        self.numbered += 1;
        self.numbered
    }

    pub fn is_deleted(&self) -> bool {
        self.teachers.is_empty()
    }

    pub fn teacher(&self, player: PlayerId) -> Option<Teacher> {
        self.teachers.iter().find(|teacher| teacher.player == player).copied()
    }

    /// If that leaves no owner, the teacher who came first becomes one.
    pub fn dismiss(&mut self, player: PlayerId) {
        self.teachers.retain(|teacher| teacher.player != player);
        // They may have asked for the invitation themselves, and would come back by it.
        (self.invitation, self.codes_are_out) = (None, true);
        if !self.teachers.iter().any(|teacher| teacher.is_owner) {
            self.teachers.iter_mut().take(1).for_each(|first| first.is_owner = true);
        }
    }

    pub fn work(&self, id: WorkId) -> Option<&Work> {
        self.work.iter().find(|work| work.id == id)
    }

    pub fn work_mut(&mut self, id: WorkId) -> Option<&mut Work> {
        self.work.iter_mut().find(|work| work.id == id)
    }
}

impl Record for Class {
    const NAME: &str = "class";
    const LETTER: u8 = b'z';
    type Id = ClassId;

    fn id(&self) -> ClassId {
        self.id
    }

    fn key(id: ClassId) -> Key {
        Self::keys().number(id.0)
    }

    /// A class that nobody else teaches goes with them.
    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        let mut taught = txn.classes_of(player)?.into_iter().filter(|(_, row)| row.is_none());
        taught.try_for_each(|role| txn.erase_role(player, role))
    }

    fn entries(&self) -> Vec<IndexEntry> {
        let codes = [Some(self.code.hash()), self.key, self.invitation]
            .into_iter()
            .flatten()
            .filter(|_| !self.is_deleted());
        let teachers = self.teachers.iter().map(|teacher| by_player(teacher.player));
        codes
            .map(by_code)
            .chain(teachers)
            .map(|key| leading_to(key, self.id, None).entry())
            .collect()
    }

    fn due(&self) -> Option<Due> {
        Some(if self.is_deleted() {
            Due::At(Moment(0))
        } else {
            Due::After(self.seen.start(), DAY * (IDLE_DAYS + 1))
        })
    }
}

pub(super) fn by_code(hash: CodeHash) -> Key {
    CLASS_CODES.key().bytes(&hash.0[..16])
}

pub(super) fn by_player(player: PlayerId) -> Key {
    CLASSES_BY_PLAYER.key().id(player.0)
}

pub(super) fn leading_to(key: Key, class: ClassId, pupil: Option<PupilId>) -> Key {
    key.number(class.0).number(pupil.map_or(0, |pupil| pupil.0.into()))
}

impl Txn<'_> {
    /// `None` also for one that is being deleted.
    pub(super) fn class(&self, id: ClassId) -> Result<Option<Class>> {
        Ok(self.get::<Class>(id)?.filter(|class| !class.is_deleted()))
    }

    /// The classes that a player teaches, and the rows that are or were theirs in others.
    pub(super) fn classes_of(&self, player: PlayerId) -> Result<Vec<(ClassId, Option<PupilId>)>> {
        self.led_to(&by_player(player))
    }

    /// Erases what one of the player's [classes](Self::classes_of) holds of them.
    pub(super) fn erase_role(
        &mut self,
        player: PlayerId,
        (id, row): (ClassId, Option<PupilId>),
    ) -> Result<()> {
        if let Some(row) = row {
            return self
                .get::<Pupil>((id, row))?
                .map_or(Ok(()), |pupil| pupil.forget(self, player));
        }
        let Some(mut class) = self.get::<Class>(id)? else { return Ok(()) };
        class.dismiss(player);
        self.put(&class)
    }

    /// With the pupil, for a personal code.
    pub(super) fn class_by_code(&self, code: &Code) -> Result<Option<(ClassId, Option<PupilId>)>> {
        Ok(self.led_to(&by_code(code.hash()))?.pop())
    }

    fn led_to(&self, prefix: &Key) -> Result<Vec<(ClassId, Option<PupilId>)>> {
        let entries = self.scan(prefix).map(|entry| {
            let [class, pupil] = unpack(&entry?.0)?;
            Ok((ClassId(class), (pupil > 0).then_some(PupilId(pupil as u32))))
        });
        entries.collect()
    }
}
