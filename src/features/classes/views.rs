//! What a class's teachers and pupils are shown. Times are the class's own.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::pupil_records::StageMark;
use crate::game::{Clock, ExtraTime};
use crate::host::Review;
use crate::ids::{ClassId, Code, PupilId, RoomCode, TeacherId, WorkId};
use crate::puzzle::{Preset, Puzzle, Target, Technique};
use crate::time::{LocalTime, Millis, Zone};

/// Which class a view is about.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "ClassHeading"))]
pub struct Heading {
    pub id: ClassId,
    pub name: Arc<str>,
    pub zone: Zone,
    pub archived: bool,
}

/// Archived ones come last.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Classes")]
pub struct ClassList {
    pub classes: Vec<ListedClass>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedClass {
    pub class: Heading,
    pub teaches: bool,
    /// For a pupil, the work that they can still do.
    pub to_do: usize,
    /// For a pupil: their name on the roster, and the class's room.
    pub own_name: Option<Arc<str>>,
    pub room: Option<RoomCode>,
}

/// What a code would make of the player.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "ClassInvitation")]
pub struct Invitation {
    #[serde(skip)]
    pub code: Code,
    pub as_teacher: bool,
    /// It is the owner's, and needs no name.
    pub is_key: bool,
    pub class_name: Arc<str>,
    /// Those who have a name.
    pub teachers: Vec<Arc<str>>,
    /// Whose personal code it is.
    pub pupil: Option<Arc<str>>,
}

/// The token to connect with as the pupil whose personal code was given.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct PupilSession {
    pub token: String,
    pub class: ClassId,
}

/// An owner's key, or the invitation for another teacher. Neither can be shown again.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct ClassKey {
    pub class: Heading,
    pub key: Code,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "ListedWork"))]
pub struct WorkView {
    pub id: WorkId,
    /// Work that was given none goes by its day.
    pub title: String,
    #[serde(skip)]
    pub is_titled: bool,
    pub made: LocalTime,
    /// Its pupils see nothing of it until then.
    pub starts: Option<LocalTime>,
    pub has_started: bool,
    /// Work like it is set a week after its start.
    pub weekly: bool,
    pub due: Option<LocalTime>,
    pub overdue: bool,
    pub hands: u32,
    /// The best mark: its hands, or their ways if every one is to be found.
    pub out_of: u32,
    pub every_way: bool,
    /// Each pupil plays their own next stage of the path.
    pub next_stage: bool,
    pub seconds: Option<Clock>,
    pub holds_solutions: bool,
    /// It was played in the class's room.
    pub live: bool,
    /// As a rush or a knockout. It is in no total.
    pub raced: bool,
}

#[derive(Clone, Debug, Serialize, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Not begun, and past its date.
    Missing,
    /// Not begun, with time left or no date.
    Open,
    Started,
    /// Finished after it was due.
    Late,
    Done,
    /// Done live with others, at one device.
    Team,
    /// The pupil had a go, and erased their data.
    Erased,
    /// Not in the room for a live game.
    Absent,
    /// It is for other pupils, or has not started.
    NotSet,
}

/// One pupil at one piece of work.
#[derive(Clone, Debug, Serialize, Copy)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Mark"))]
pub struct Cell {
    pub status: Status,
    /// Once they have begun.
    pub solved: Option<u32>,
    /// Of those, the ones that took a hint; and the hands with a wrong try.
    pub hinted: u32,
    pub wrong: u32,
    /// They may have a new go, until which the last one stands.
    pub reopened: bool,
    pub to_do: bool,
}

#[derive(Clone, Debug, Serialize, Copy, Default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counts {
    pub done: u32,
    pub late: u32,
    pub started: u32,
    pub missing: u32,
    pub open: u32,
    pub erased: u32,
}

/// A pupil's hands, in the work that they have finished or that is past its date.
#[derive(Clone, Debug, Serialize, Copy, Default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Total {
    pub solved: u32,
    /// As in a mark.
    pub hinted: u32,
    pub wrong: u32,
    pub out_of: u32,
}

/// How some hands went.
#[derive(Clone, Debug, Serialize, Copy, Default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    pub played: u32,
    pub solved: u32,
    /// Of the solved ones.
    pub mean_ms: Option<Millis>,
    #[serde(skip)]
    pub time: Duration,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Pupil"))]
pub struct Named {
    pub id: PupilId,
    pub name: Arc<str>,
    pub school_id: Option<Arc<str>>,
}

/// A pupil's own page of a class, with the newest work first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct Desk {
    pub class: Heading,
    /// As the roster has it.
    pub name: Arc<str>,
    pub room: Option<RoomCode>,
    pub work: Vec<(WorkView, Cell)>,
    /// Over all the work, if the teacher has turned it on.
    pub board: Option<Vec<ClassBoardRow>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassBoardRow {
    pub place: u32,
    pub name: Arc<str>,
    pub solved: u32,
    pub is_own: bool,
}

/// A pupil's own go. While solutions are `held`, its hands have none.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct OwnWork {
    pub class: Heading,
    pub work: WorkView,
    pub mark: Cell,
    pub stage: Option<StageMark>,
    pub hands: Review,
    pub held: bool,
    /// Never in a game's result.
    pub board: Option<Vec<ClassBoardRow>>,
}

/// Work's field of a result: `null` if the work or the pupil has been removed meanwhile.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkPart {
    pub work: Option<OwnWork>,
}

/// A teacher's page of a class, with the newest work first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Class")]
pub struct ClassView {
    pub class: Heading,
    pub code: Code,
    pub preset: Preset,
    pub board: bool,
    pub locked: bool,
    /// A teacher has gone who knows the pupils' codes, and renewing them is offered.
    pub codes_are_out: bool,
    pub room: Option<RoomCode>,
    /// Of the reader.
    pub is_owner: bool,
    pub teachers: Vec<TeacherView>,
    pub pupils: usize,
    /// Of them, those who joined under the name of another row.
    pub to_match: usize,
    pub work: Vec<(WorkView, Counts)>,
    /// If the zone has just been chosen, so that the teacher can check it.
    #[serde(skip)]
    pub time_there: Option<LocalTime>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Teacher"))]
pub struct TeacherView {
    pub id: TeacherId,
    /// Empty for a guest who has given none.
    pub name: Arc<str>,
    pub is_owner: bool,
    pub is_self: bool,
    pub is_other_device: bool,
}

/// Here and below, pupils are in the order of their names.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Pupils")]
pub struct Roster {
    pub class: Heading,
    pub pupils: Vec<RosterRow>,
    /// After a paste: how many names were added, and how many were there already.
    pub pasted: Option<(usize, usize)>,
    /// How many rows an undo of the latest paste would remove.
    pub undoable: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RosterRow {
    pub pupil: Named,
    pub code: Code,
    /// They have come in, by the class's code or by their own.
    pub has_joined: bool,
    pub on_telegram: bool,
    /// Where the class's work has brought them on the path.
    pub standing: Option<StageMark>,
    /// The row under whose name they joined.
    pub may_be: Option<PupilId>,
    pub extra_time: ExtraTime,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Work")]
pub struct WorkReport {
    pub class: Heading,
    pub work: WorkView,
    pub counts: Counts,
    /// Each with the time on their solved hands.
    pub pupils: Vec<(Named, Cell, Millis)>,
    /// If it is the next stage: that of each pupil who has begun.
    pub stages: Vec<(PupilId, StageMark)>,
    /// In the order dealt.
    pub hands: Vec<(Puzzle, Tally, Target)>,
    /// Hardest first.
    pub techniques: Vec<(Technique, Tally)>,
    pub reminded: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct Answers {
    pub class: Heading,
    pub work: WorkView,
    pub pupil: Named,
    pub mark: Cell,
    /// With no solutions.
    pub hands: Review,
}

/// One pupil's term, oldest first, from their work for this class alone.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct PupilProgress {
    pub class: Heading,
    pub pupil: Named,
    pub work: Vec<(WorkView, Cell, Tally)>,
    pub total: Total,
    /// The earlier and the later half of the work that they have finished, if there are two.
    pub halves: Vec<Period>,
    /// Hardest first.
    pub techniques: Vec<(Technique, Tally)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Period {
    pub from: LocalTime,
    pub to: LocalTime,
    pub own: Total,
    /// Of all who finished the same work, unless they are so few that it would tell of one of them.
    pub class: Option<Total>,
    /// Their easy, medium and hard hands; one that took a hint is not solved here.
    pub levels: [Tally; 3],
}

/// With the oldest work first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct Gradebook {
    pub class: Heading,
    pub work: Vec<WorkView>,
    /// The text has a character for each cell's `hinted`, as the cells have for `solved`.
    pub pupils: Vec<(Named, Cells, Total, String)>,
}

/// Two characters for each piece of work, so that the largest class fits a frame: the first letter
/// of its status, and the character that is `solved` places after `0`.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Cells(pub Vec<Cell>);

impl Serialize for Cells {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        let letters = |cell: &Cell| {
            [char::from(b"mosldtean"[cell.status as usize]), count_letter(cell.solved.unwrap_or(0))]
        };
        String::from_iter(self.0.iter().flat_map(letters)).serialize(serializer)
    }
}

pub fn count_letter(count: u32) -> char {
    b'0'.saturating_add(count as u8).into()
}
