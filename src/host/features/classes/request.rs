//! What can be asked about classes. Names, titles, dates and zones come as they were typed.

use crate::game::Selection;
use crate::ids::{ClassId, Code, PupilId, TeacherId, WorkId};

#[derive(Clone, Debug, PartialEq)]
pub enum ClassRequest {
    /// The classes that the player teaches or is in.
    List,
    Make {
        name: String,
        zone: String,
    },
    /// What a code of any kind would make of the player, before they agree to it.
    Look(Code),
    /// A new pupil goes by `name`, or else by the name that the request bears.
    Join {
        code: Code,
        name: Option<String>,
    },
    /// The class as its teacher or as its pupil sees it.
    Open(ClassId),
    Learn(ClassId, PupilRequest),
    Teach(ClassId, TeacherRequest),
    /// Has the next message in the chat taken as the answer.
    Ask(Question),
    /// A message holds less than a screen, so a chat asks for a part of a page.
    Part(Part, Box<ClassRequest>),
}

/// Served only to a pupil of the class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PupilRequest {
    /// Starts the work or goes on with it. Once it is done, shows how it went.
    Play(WorkId),
    /// Their own answers, and the board if it is on.
    Review(WorkId),
    /// Their row and its marks stay, and joining again leads back to it.
    Leave,
}

/// Served only to a teacher of the class.
#[derive(Clone, Debug, PartialEq)]
pub enum TeacherRequest {
    // These are answered by `ClassPage::Class`.
    Rename(String),
    SetZone(String),
    Switch(Switch, bool),
    RenewCode,
    /// Answers the offer that follows a teacher's going: whether to renew the class's code and
    /// every personal code.
    RenewAllCodes(bool),
    /// Only an owner may. A teacher who removes themselves gets the list.
    RemoveTeacher(TeacherId),
    /// A key that makes an owner of whoever types it, in place of the last. Only an owner may.
    NewKey,
    /// A code that makes one more teacher, once.
    InviteTeacher,
    /// Only an owner may. It is answered by the list.
    Delete,

    // These are answered by the roster.
    Roster,
    /// A pasted list of names.
    AddPupils(String),
    /// The rest of a long list, with how many have been added and passed over so far.
    AddMorePupils(Vec<String>, (usize, usize)),
    RenamePupil(PupilId, String),
    /// `from` leaves the roster. Where both have had a go at some work, the earlier counts.
    Merge {
        from: PupilId,
        into: PupilId,
    },
    RemovePupil(PupilId),
    /// Whoever came in by the old code is out.
    ResetCode(PupilId),

    // These are answered by the work.
    SetWork(WorkTerms, Selection),
    /// Work in a chat's words, which is shown to be looked over before it is set.
    Draft(String),
    ChangeDraft(WorkId, DraftChange),
    SetDraft(WorkId),
    SetDue(WorkId, String),
    /// The hands, title and clock of work in another class of the same teacher.
    Reuse {
        from: (ClassId, WorkId),
        due: String,
    },
    /// The clock stays as it is once somebody has begun.
    EditWork(WorkId, WorkTerms),
    Work(WorkId),
    /// Once for each piece of work, to those who have not finished it.
    Remind(WorkId),
    /// It will not count as late, and after a go that is over there is a second.
    Reopen(WorkId, PupilId),
    /// It is answered by the class.
    DeleteWork(WorkId),

    Answers(WorkId, PupilId),
    Progress(PupilId),
    Gradebook,
    GradebookFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftChange {
    /// Another hand in place of the one at this index.
    Swap(usize),
    HoldSolutions(bool),
}

/// What a chat asks a teacher to type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NewClass,
    Name(ClassId),
    Zone(ClassId),
    Work(ClassId),
    Due(ClassId, WorkId),
    PupilName(ClassId, PupilId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Of a long list, from 0.
    Page(usize),
    /// Of the class, its link. Of work, its hands and what was hardest.
    Details,
    Settings,
    /// The question before the class, the work or the pupil is deleted, or a pupil leaves.
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// Pupils see each other's marks.
    Board,
    /// The class's code lets nobody else in.
    Locked,
    /// It can be read, and nothing more.
    Archived,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WorkTerms {
    pub title: String,
    /// In the class's time zone. Empty for work that has no due date.
    pub due: String,
    pub timed: bool,
    /// No hint and no solution until it is due.
    pub holds_solutions: bool,
}

impl ClassRequest {
    /// The class that it names by id.
    pub(super) fn class(&self) -> Option<ClassId> {
        match self {
            Self::Open(class) | Self::Learn(class, _) | Self::Teach(class, _) => Some(*class),
            Self::Part(_, request) => request.class(),
            _ => None,
        }
    }
}
