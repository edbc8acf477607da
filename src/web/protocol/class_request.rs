//! What the page asks about one class.

use serde::Deserialize;

use super::HandChoice;

/// `play` and `review` are a pupil's, and those after them a teacher's.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClassRequest {
    /// Answered by `class` for a teacher, and by `desk` for a pupil.
    Open,
    /// Answered by `hand`, or by `own_work` once it is done.
    Play {
        work: u32,
    },
    /// Answered by `own_work`.
    Review {
        work: u32,
    },

    /// These are answered by `class`.
    Rename {
        name: String,
    },
    SetZone {
        zone: String,
    },
    Board {
        on: bool,
    },
    Lock {
        on: bool,
    },
    Archive {
        on: bool,
    },
    RenewCode,
    RenewAllCodes {
        renew: bool,
    },
    RemoveTeacher {
        teacher: u32,
    },
    DeleteWork {
        work: u32,
    },
    /// These two are answered by `class_key`.
    NewKey,
    InviteTeacher,
    /// Answered by `classes`.
    Delete,

    /// These are answered by `pupils`.
    Pupils,
    AddPupils {
        names: String,
    },
    RenamePupil {
        pupil: u32,
        name: String,
    },
    Merge {
        from: u32,
        into: u32,
    },
    RemovePupil {
        pupil: u32,
    },
    ResetCode {
        pupil: u32,
    },

    /// These are answered by `work`.
    Work {
        work: u32,
    },
    SetWork {
        terms: WorkTerms,
        choice: HandChoice,
    },
    /// Sets here the `work` of the class `from`.
    Reuse {
        from: String,
        work: u32,
        due: String,
    },
    EditWork {
        work: u32,
        terms: WorkTerms,
    },
    Remind {
        work: u32,
    },
    Reopen {
        work: u32,
        pupil: u32,
    },

    /// Answered by `answers`.
    Answers {
        work: u32,
        pupil: u32,
    },
    /// Answered by `pupil_progress`.
    Progress {
        pupil: u32,
    },
    Gradebook,
    /// Answered by `file`.
    Csv,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkTerms {
    pub title: String,
    /// In the class's time zone, or empty.
    pub due: String,
    pub timed: bool,
    pub holds_solutions: bool,
}

/// The class that a room is for.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomForClass {
    pub id: String,
    /// Its pupils are shown the leaders, and their own places.
    pub ranked: bool,
}
