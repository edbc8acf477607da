//! One pupil's go at one piece of work.

use serde::{Deserialize, Serialize};

use crate::ids::{PlayerId, WorkId};
use crate::time::Moment;

/// Stored as a list, since a class has tens of thousands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "StoredMark", into = "StoredMark")]
pub struct Mark {
    pub work: WorkId,
    pub by: PlayerId,
    pub go: Go,
    /// When it was started, or finished.
    pub at: Moment,
    /// Of a go that is finished.
    pub solved: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Go {
    Started,
    Done,
    Erased,
}

type StoredMark = (WorkId, PlayerId, Go, Moment, u32);

impl From<StoredMark> for Mark {
    fn from((work, by, go, at, solved): StoredMark) -> Self {
        Self { work, by, go, at, solved }
    }
}

impl From<Mark> for StoredMark {
    fn from(Mark { work, by, go, at, solved }: Mark) -> Self {
        (work, by, go, at, solved)
    }
}
