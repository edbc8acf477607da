//! What the page is told of classes. Times are the class's own, as `2027-01-15 17:00`.

use serde::Serialize;

use super::room::Qr;
use super::to_page::ReviewedHand;
use crate::host::features::classes::{Status, Total};

/// Which class a message is about.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassHeading {
    pub id: String,
    pub name: String,
    pub zone: String,
    pub archived: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedClass {
    pub class: ClassHeading,
    pub teaches: bool,
    pub to_do: u32,
}

/// What a code would make of the player.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassInvitation {
    pub as_teacher: bool,
    pub class_name: String,
    pub teachers: Vec<String>,
    /// Whose personal code it is.
    pub pupil: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Work {
    pub id: u32,
    pub title: String,
    pub made: String,
    pub due: Option<String>,
    pub overdue: bool,
    pub hands: u32,
    pub seconds: Option<u16>,
    pub holds_solutions: bool,
    pub live: bool,
}

/// One pupil at one piece of work. `solved` is given once they have begun.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mark {
    pub status: Status,
    pub solved: Option<u32>,
    pub reopened: bool,
    pub to_do: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pupil {
    pub id: u32,
    pub name: String,
}

/// How some hands went. `mean_ms` is of the solved ones.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    pub played: u32,
    pub solved: u32,
    pub mean_ms: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counts {
    pub done: u32,
    pub late: u32,
    pub started: u32,
    pub missing: u32,
    pub open: u32,
    pub erased: u32,
}

/// A pupil's own page of a class, with the newest work first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Desk {
    pub class: ClassHeading,
    pub name: String,
    pub room: Option<String>,
    pub work: Vec<(Work, Mark)>,
    pub board: Option<Vec<ClassBoardRow>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassBoardRow {
    pub place: u32,
    pub name: String,
    pub solved: u32,
    pub is_own: bool,
}

/// A pupil's own go. While solutions are `held`, its hands have none.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnWork {
    pub class: ClassHeading,
    pub work: Work,
    pub mark: Mark,
    pub hands: Vec<ReviewedHand>,
    pub held: bool,
    pub board: Option<Vec<ClassBoardRow>>,
}

/// A teacher's page of a class, with the newest work first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TaughtClass {
    pub class: ClassHeading,
    pub entrance: ClassCode,
    pub qr: Option<Qr>,
    pub board: bool,
    pub locked: bool,
    pub codes_are_out: bool,
    pub room: Option<String>,
    pub is_owner: bool,
    pub teachers: Vec<Teacher>,
    pub pupils: u32,
    pub work: Vec<(Work, Counts)>,
}

/// A code, with the links that bear it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassCode {
    pub code: String,
    pub link: String,
    pub telegram_link: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Teacher {
    pub id: u32,
    /// Empty for a guest who has given none.
    pub name: String,
    pub is_owner: bool,
    pub is_self: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pupils {
    pub class: ClassHeading,
    /// Where a personal code is typed.
    pub address: String,
    pub pupils: Vec<RosterRow>,
    /// After a paste: how many names were added, and how many were there already.
    pub pasted: Option<(u32, u32)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RosterRow {
    pub pupil: Pupil,
    pub code: String,
    pub has_joined: bool,
    pub on_telegram: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkReport {
    pub class: ClassHeading,
    pub work: Work,
    pub counts: Counts,
    /// Each with the milliseconds that their solved hands took.
    pub pupils: Vec<(Pupil, Mark, u32)>,
    /// In the order dealt.
    pub hands: Vec<([u8; 4], Tally)>,
    /// By their names, hardest first.
    pub techniques: Vec<(String, Tally)>,
    pub reminded: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PupilAnswers {
    pub class: ClassHeading,
    pub work: Work,
    pub pupil: Pupil,
    pub mark: Mark,
    pub hands: Vec<ReviewedHand>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PupilProgress {
    pub class: ClassHeading,
    pub pupil: Pupil,
    /// Oldest first.
    pub work: Vec<(Work, Mark, Tally)>,
    pub total: Total,
    pub techniques: Vec<(String, Tally)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gradebook {
    pub class: ClassHeading,
    /// Oldest first.
    pub work: Vec<Work>,
    /// Each with two characters for each piece of work, so that the largest class fits a frame:
    /// the first letter of its status, and the character that is `solved` places after `0`.
    pub pupils: Vec<(Pupil, String, Total)>,
}
