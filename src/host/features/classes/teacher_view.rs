//! What only a class's teachers are shown.

use std::sync::Arc;
use std::time::Duration;

use super::view::{Cell, Counts, Heading, Named, WorkView};
use crate::game::HandResults;
use crate::ids::{Code, RoomCode, TeacherId};
use crate::puzzle::{Hand, Technique};
use crate::time::Moment;

#[derive(Clone, Debug)]
pub struct ClassView {
    pub class: Heading,
    pub code: Code,
    pub board: bool,
    pub locked: bool,
    /// A teacher has gone who knows the pupils' codes, and renewing them is offered.
    pub codes_are_out: bool,
    pub room: Option<RoomCode>,
    /// Of the teacher who is looking.
    pub is_owner: bool,
    pub teachers: Vec<TeacherView>,
    pub pupils: usize,
    /// Newest first.
    pub work: Vec<(WorkView, Counts)>,
    /// If the zone has just been chosen, so that the teacher can check the time there.
    pub zone_set_at: Option<Moment>,
}

#[derive(Clone, Debug)]
pub struct TeacherView {
    pub id: TeacherId,
    /// Empty for a guest who has given none.
    pub name: Arc<str>,
    pub is_owner: bool,
    pub is_self: bool,
}

#[derive(Clone, Debug)]
pub struct Roster {
    pub class: Heading,
    /// By name.
    pub pupils: Vec<RosterRow>,
    /// Of a pasted list, how many names were added, and how many were there already.
    pub pasted: Option<(usize, usize)>,
}

#[derive(Clone, Debug)]
pub struct RosterRow {
    pub pupil: Named,
    pub code: Code,
    /// They have come in, by the class's code or by their own.
    pub has_joined: bool,
    pub on_telegram: bool,
}

#[derive(Clone, Debug)]
pub struct WorkReport {
    pub class: Heading,
    pub work: WorkView,
    pub counts: Counts,
    /// By name, each with the time on their solved hands.
    pub pupils: Vec<(Named, Cell, Duration)>,
    /// In the order dealt.
    pub hands: Vec<(Hand, Tally)>,
    /// Hardest first.
    pub techniques: Vec<(Technique, Tally)>,
    pub reminded: bool,
}

/// How some hands went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    pub solved: u32,
    /// On the solved ones together.
    pub time: Duration,
}

#[derive(Clone, Debug)]
pub struct Answers {
    pub class: Heading,
    pub work: WorkView,
    pub pupil: Named,
    pub cell: Cell,
    pub hands: HandResults,
}

/// One pupil's term, from their work for this class alone.
#[derive(Clone, Debug)]
pub struct Progress {
    pub class: Heading,
    pub pupil: Named,
    /// Oldest first.
    pub work: Vec<(WorkView, Cell, Tally)>,
    /// Hardest first.
    pub techniques: Vec<(Technique, Tally)>,
}

#[derive(Clone, Debug)]
pub struct Gradebook {
    pub class: Heading,
    pub at: Moment,
    /// Oldest first.
    pub work: Vec<WorkView>,
    /// By name, with a cell for each piece of work.
    pub pupils: Vec<(Named, Vec<Cell>)>,
}

impl Gradebook {
    pub fn file_name(&self) -> String {
        format!("make24-gradebook-{}.csv", self.at.day())
    }
}
