//! What a teacher is shown of contests.

use std::sync::Arc;

use serde::Serialize;

use super::access::Teacher;
use super::records::Contest;
use super::table::{HeatStanding, PupilStanding, Table};
use super::{NO_SUCH_CODE, open_room};
use crate::features::choosing::HandChoice;
use crate::features::classes::outside::name_of;
use crate::game::Clock;
use crate::host::{Look, Served, ShownSolution, View};
use crate::ids::{ClassId, Code, ContestId, RoomCode};
use crate::puzzle::{Puzzle, Target, solve};
use crate::store::Result;
use crate::text::{Field, FileKind, Spreadsheet, visible};
use crate::time::{LocalTime, Zone};

/// It gives no hand away.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ContestHeading {
    id: ContestId,
    title: Arc<str>,
    choice: HandChoice,
    seconds: Option<Clock>,
    through: u8,
    closes: LocalTime,
    zone: Zone,
    is_open: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct Contests {
    contests: Vec<ContestHeading>,
    /// Those that the reader teaches.
    classes: Vec<(ClassId, Arc<str>)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct ContestInvitation {
    contest: ContestHeading,
    /// Those of the reader's that are not in it yet.
    classes: Vec<(ClassId, Arc<str>)>,
    takes_part: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct ContestPage {
    contest: ContestHeading,
    /// Only an organiser has it.
    code: Option<Code>,
    heats: Vec<HeatView>,
    /// While the heats are open, any other teacher has only their own.
    pupils: Vec<PupilStanding>,
    /// None while the heats are open.
    hands: Vec<ContestHand>,
    final_room: Option<RoomCode>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HeatView {
    #[serde(flatten)]
    standing: HeatStanding,
    is_own: bool,
    is_class: bool,
    has_room: bool,
    played: bool,
    void: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ContestHand {
    values: Puzzle,
    target: Target,
    /// The simplest, unless it is held back from the reader.
    solution: Option<ShownSolution>,
}

impl From<&Contest> for ContestHeading {
    fn from(contest: &Contest) -> Self {
        Self {
            id: contest.id,
            title: contest.title.clone(),
            choice: HandChoice::of(&contest.options()),
            seconds: contest.options().clock,
            through: contest.through,
            closes: contest.zone.local(contest.closes),
            zone: contest.zone.clone(),
            is_open: contest.is_open(),
        }
    }
}

fn named(look: &Look, classes: &[ClassId]) -> Result<Vec<(ClassId, Arc<str>)>> {
    let name = |id: &ClassId| Ok(name_of(look.txn, *id)?.map(|name| (*id, name)));
    classes.iter().filter_map(|id| name(id).transpose()).collect()
}

pub fn list(look: &Look) -> Served<View> {
    let teacher = Teacher::of(look.txn, look.reader())?;
    let contests = teacher.contests(look.txn)?.iter().map(Into::into).collect();
    Ok(View::on_page(Contests { contests, classes: named(look, &teacher.classes)? }))
}

pub fn invitation(look: &Look, code: &str) -> Served<View> {
    let contest =
        Contest::by_code(look.txn, &code.parse().or(Err(NO_SUCH_CODE))?)?.ok_or(NO_SUCH_CODE)?;
    let mut teacher = Teacher::of(look.txn, look.reader())?;
    let takes_part = teacher.takes_part(&contest);
    teacher.classes.retain(|class| contest.heats.iter().all(|heat| heat.class() != Some(*class)));
    let classes = named(look, &teacher.classes)?;
    Ok(View::on_page(ContestInvitation { contest: (&contest).into(), classes, takes_part }))
}

impl ContestPage {
    pub fn of(look: &Look, id: ContestId) -> Served<Self> {
        let teacher = Teacher::of(look.txn, look.reader())?;
        let contest = teacher.contest(look.txn, id)?;
        let (Table { heats, mut pupils }, organises) =
            (Table::of(look.txn, &contest)?, teacher.organises(&contest));
        // Until then, whoever had come by the code could enter a heat only to read the names.
        if contest.is_open() && !organises {
            pupils.retain(|one| contest.heat(one.from.heat).is_some_and(|heat| teacher.runs(heat)));
            pupils.iter_mut().for_each(|one| (one.place, one.is_finalist) = (0, false));
        }
        let mut shown = Vec::new();
        for standing in heats {
            let Some(heat) = contest.heat(standing.number) else { continue };
            let has_room =
                open_room(look.txn, id, heat.room.filter(|_| heat.played.is_none()))?.is_some();
            let (is_own, played) = (teacher.runs(heat), heat.played.is_some());
            shown.push(HeatView {
                standing,
                is_own,
                is_class: heat.class().is_some(),
                has_room,
                played,
                void: heat.void,
            });
        }
        let held = look.held_hands()?;
        let hand = |&values: &Puzzle| ContestHand {
            values,
            target: values.goal.target,
            solution: solve(values).first().filter(|_| !values.is_among(&held)).map(Into::into),
        };
        Ok(Self {
            heats: shown,
            pupils,
            hands: contest.hands.0.iter().filter(|_| !contest.is_open()).map(hand).collect(),
            final_room: open_room(look.txn, id, contest.final_room)?,
            contest: (&contest).into(),
            code: organises.then_some(contest.code),
        })
    }

    /// A row for each pupil on the page.
    pub fn file(&self, look: &Look, kind: FileKind) -> Served<View> {
        let (words, mut file) = (look.words(), Spreadsheet::new(kind)?);
        let headings =
            ["csv-rank", "csv-name", "csv-heat", "csv-solved", "csv-seconds", "csv-final-place"];
        file.row(headings.map(|key| words.say(key).into()))?;
        for pupil in &self.pupils {
            let heat = self.heats.iter().find(|heat| heat.standing.number == pupil.from.heat);
            let place = |place: Option<usize>| {
                place.map(|place| Field::Number(place as u64)).unwrap_or_default()
            };
            file.row([
                place(Some(pupil.place).filter(|place| *place > 0)),
                visible(&pupil.name).into(),
                heat.map(|heat| visible(&heat.standing.name).into()).unwrap_or_default(),
                pupil.solved.into(),
                Field::Seconds(pupil.ms.0),
                place(pupil.final_place),
            ])?;
        }
        View::file(format!("make24-contest-{}", look.now.day()), file)
    }
}
