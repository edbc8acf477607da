//! A class's pages, and what a pupil may be shown.

use std::sync::Arc;

use jiff::civil::Date;

use super::request::{Part, Question};
use super::teacher_view::{Answers, ClassView, Gradebook, Progress, Roster, WorkReport};
use crate::game::{Clock, HandResults};
use crate::host::announcement::Notice;
use crate::host::features::sets::Preview;
use crate::ids::{ClassId, Code, CodeKind, PupilId, RoomCode, WorkId};
use crate::time::{Moment, Zone};

#[derive(Clone, Debug)]
pub enum ClassPage {
    List(Vec<ListedClass>),
    Invitation(Invitation),

    // For a pupil.
    Desk(Desk),
    Review(Review),
    /// Sent unasked: work has been set or reopened, or is still missing.
    News(News, Heading, WorkView),

    // For a teacher.
    Class(ClassView),
    /// Shown this once.
    Key(Heading, Code),
    TeacherInvitation(Heading, Code),
    Roster(Roster),
    Work(WorkReport),
    Answers(Answers),
    Progress(Progress),
    Gradebook(Arc<Gradebook>),
    /// To be sent as `Words::gradebook_file` writes it, away from the runtime's thread.
    GradebookFile(Arc<Gradebook>),

    // Only a chat asks for these.
    Question(Asking),
    Draft(Heading, WorkView, Preview),
    Part(Part, Box<ClassPage>),
}

#[derive(Clone, Debug)]
pub struct Asking {
    pub question: Question,
    /// The day in the class's time zone, from which due dates are offered.
    pub today: Date,
    /// Why the last answer was not taken. It is said in place of the question.
    pub refusal: Option<Notice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Set,
    Reminder,
    Reopened,
}

/// Which class a page is about.
#[derive(Clone, Debug)]
pub struct Heading {
    pub id: ClassId,
    pub name: Arc<str>,
    pub zone: Zone,
    pub archived: bool,
}

#[derive(Clone, Debug)]
pub struct ListedClass {
    pub class: Heading,
    pub teaches: bool,
    /// For a pupil, the work that they can still do.
    pub to_do: usize,
}

/// With it, a front tells a pupil what the teachers will see.
#[derive(Clone, Debug)]
pub struct Invitation {
    pub code: Code,
    pub kind: CodeKind,
    pub class: Arc<str>,
    /// Those who have a name.
    pub teachers: Vec<Arc<str>>,
    /// Whose personal code it is.
    pub pupil: Option<Arc<str>>,
}

#[derive(Clone, Debug)]
pub struct WorkView {
    pub id: WorkId,
    /// Empty for a live game, and where the teacher gave none.
    pub title: Arc<str>,
    pub made: Moment,
    pub due: Option<Moment>,
    pub is_overdue: bool,
    pub hands: u32,
    pub clock: Option<Clock>,
    pub holds_solutions: bool,
    /// It was played in the class's room.
    pub live: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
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
    /// The pupil had a go, and erased their data.
    Erased,
    /// Not in the room for a live game.
    Absent,
}

impl Status {
    pub const ALL: [Self; 7] = [
        Self::Missing,
        Self::Open,
        Self::Started,
        Self::Late,
        Self::Done,
        Self::Erased,
        Self::Absent,
    ];
}

/// One pupil at one piece of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub status: Status,
    pub solved: u32,
    /// They may have a new go, until which the last one stands.
    pub reopened: bool,
}

impl Cell {
    pub fn is_to_do(self) -> bool {
        self.reopened || matches!(self.status, Status::Missing | Status::Open | Status::Started)
    }

    pub fn has_score(self) -> bool {
        matches!(self.status, Status::Started | Status::Late | Status::Done)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub done: u32,
    pub late: u32,
    pub started: u32,
    pub missing: u32,
    pub open: u32,
    pub erased: u32,
}

/// A pupil's hands, in the work that they have finished or that is past its date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Total {
    pub solved: u32,
    pub out_of: u32,
}

#[derive(Clone, Debug)]
pub struct Named {
    pub id: PupilId,
    pub name: Arc<str>,
}

/// A pupil's own page of a class.
#[derive(Clone, Debug)]
pub struct Desk {
    pub class: Heading,
    /// Of its reader, who may have just become one.
    pub is_pupils_browser: bool,
    /// As the roster has it.
    pub name: Arc<str>,
    pub room: Option<RoomCode>,
    /// Newest first.
    pub work: Vec<(WorkView, Cell)>,
    /// Over all the work, if the teacher has turned it on.
    pub board: Option<Vec<BoardRow>>,
}

#[derive(Clone, Debug)]
pub struct BoardRow {
    pub place: u32,
    pub name: Arc<str>,
    pub solved: u32,
    pub is_own: bool,
}

/// A pupil's own go at a piece of work. It is also the result of their game.
#[derive(Clone, Debug)]
pub struct Review {
    pub class: Heading,
    pub work: WorkView,
    pub cell: Cell,
    /// Those that they have played.
    pub hands: HandResults,
    /// Else no front shows a solution beside a hand.
    pub shows_solutions: bool,
    /// Never in a game's result.
    pub board: Option<Vec<BoardRow>>,
}
