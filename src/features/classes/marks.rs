//! From records to what they mean: a status, counts, and which techniques were hard.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::pupil_records::{Go, Pupil};
use super::records::{Class, Work};
use super::views::{
    Cell, Counts, Desk, Heading, Named, Status, Tally, Total, WorkReport, WorkView,
};
use crate::game::{HandResult, HandResults, Help};
use crate::host::Look;
use crate::puzzle::{Puzzle, Technique, techniques};
use crate::store::{Result, Txn};
use crate::time::{Millis, Moment};

/// It has no score for a go that is under way.
pub(super) fn cell(pupil: &Pupil, work: &Work, now: Moment) -> Cell {
    let mark = pupil.mark(work.id);
    let status = match mark.map(|mark| (mark.go, mark.at)) {
        None if work.live => Status::Absent,
        None if !work.is_set_for(pupil.id, now) && !pupil.reopened.contains(&work.id) => {
            Status::NotSet
        }
        None if work.is_overdue(now) => Status::Missing,
        None => Status::Open,
        Some((Go::Started, _)) => Status::Started,
        Some((Go::Erased, _)) => Status::Erased,
        Some((Go::Done, at)) if work.is_overdue(at) && !pupil.excused.contains(&work.id) => {
            Status::Late
        }
        Some((Go::Done, _)) => Status::Done,
        Some((Go::Team, _)) => Status::Team,
    };
    let has_score = matches!(status, Status::Started | Status::Late | Status::Done | Status::Team);
    let reopened = pupil.reopened.contains(&work.id);
    let to_do = reopened || matches!(status, Status::Missing | Status::Open | Status::Started);
    let mark = mark.filter(|_| has_score);
    let Help { hinted, wrong } = mark.map(|mark| mark.help).unwrap_or_default();
    Cell { status, solved: mark.map(|mark| mark.solved), hinted, wrong, reopened, to_do }
}

/// With the score so far of a go that is under way, which takes a read.
pub(super) fn scored(txn: &Txn, pupil: &Pupil, work: &Work, now: Moment) -> Result<Cell> {
    match cell(pupil, work, now) {
        Cell { status: Status::Started, .. } => Ok(answered(txn, pupil, work, now)?.0),
        cell => Ok(cell),
    }
}

pub(super) fn answered(
    txn: &Txn,
    pupil: &Pupil,
    work: &Work,
    now: Moment,
) -> Result<(Cell, HandResults)> {
    let attempt = pupil.mark(work.id).map(|mark| txn.answers(pupil.class, mark)).transpose()?;
    let Some(hands) = attempt.flatten().map(|attempt| attempt.hands()) else {
        return Ok((cell(pupil, work, now), HandResults::default()));
    };
    let (cell, Help { hinted, wrong }) = (cell(pupil, work, now), hands.help());
    Ok((Cell { solved: cell.solved.map(|_| hands.mark()), hinted, wrong, ..cell }, hands))
}

/// Each hand counts for the technique of its simplest solution. The least often solved comes
/// first, and among equals the slowest.
pub(super) fn hardest_techniques(
    hands: impl IntoIterator<Item = (Puzzle, Tally)>,
) -> Vec<(Technique, Tally)> {
    let mut tallies = BTreeMap::<_, Tally>::new();
    for (hand, tally) in hands.into_iter().filter(|(_, tally)| tally.played > 0) {
        if let Some(technique) = hand.of_24().and_then(|hand| techniques(hand).first()) {
            tallies.entry(*technique).or_default().add(tally);
        }
    }
    let mut tallies: Vec<_> = tallies.into_iter().collect();
    tallies.sort_by_key(|(_, tally)| tally.ease());
    tallies
}

impl Tally {
    pub(super) fn add(&mut self, other: Self) {
        self.played += other.played;
        self.solved += other.solved;
        self.time += other.time;
        self.mean_ms = self.time.checked_div(self.solved).map(Millis);
    }

    /// Sorts the hardest first.
    pub fn ease(self) -> impl Ord {
        let share = (u64::from(self.solved) * 1000).checked_div(self.played.into());
        (share.unwrap_or(u64::MAX), std::cmp::Reverse(self.mean_ms))
    }
}

impl From<&HandResult> for Tally {
    fn from(result: &HandResult) -> Self {
        let time = result.answer.as_ref().map(|_| result.time);
        Self {
            played: 1,
            solved: time.is_some().into(),
            mean_ms: time.map(Millis),
            time: time.unwrap_or_default(),
        }
    }
}

impl Counts {
    pub(super) fn add(&mut self, cell: Cell) {
        *match cell.status {
            Status::Done | Status::Team => &mut self.done,
            Status::Late => &mut self.late,
            Status::Started => &mut self.started,
            Status::Missing => &mut self.missing,
            Status::Open => &mut self.open,
            Status::Erased => &mut self.erased,
            Status::Absent | Status::NotSet => return,
        } += 1;
    }
}

impl FromIterator<Cell> for Counts {
    fn from_iter<T: IntoIterator<Item = Cell>>(cells: T) -> Self {
        let mut counts = Self::default();
        cells.into_iter().for_each(|cell| counts.add(cell));
        counts
    }
}

impl Total {
    pub fn of<'a>(marks: impl IntoIterator<Item = (&'a WorkView, &'a Cell)>) -> Self {
        let counted = marks.into_iter().filter(|(work, cell)| match cell.status {
            Status::Done | Status::Team | Status::Late | Status::Erased => !work.raced,
            Status::Missing | Status::Started => work.overdue,
            Status::Open | Status::Absent | Status::NotSet => false,
        });
        counted.fold(Self::default(), |total, (work, cell)| total.with(*cell, work.out_of))
    }

    pub(super) fn with(self, cell: Cell, out_of: u32) -> Self {
        Self {
            solved: self.solved + cell.solved.unwrap_or(0),
            hinted: self.hinted + cell.hinted,
            wrong: self.wrong + cell.wrong,
            out_of: self.out_of + out_of,
        }
    }
}

impl Desk {
    pub fn to_do_first(&self) -> Vec<&(WorkView, Cell)> {
        let mut work: Vec<_> = self.work.iter().collect();
        work.sort_by_key(|(work, cell)| (!cell.to_do, cell.to_do && work.overdue));
        work
    }
}

impl WorkReport {
    pub fn missing_first(&self) -> Vec<&(Named, Cell, Millis)> {
        let mut pupils: Vec<_> = self.pupils.iter().collect();
        pupils.sort_by_key(|(_, cell, _)| cell.status);
        pupils
    }
}

impl WorkView {
    /// With the pupil's own clock.
    pub(super) fn for_pupil(look: &Look, class: &Class, work: &Work, pupil: &Pupil) -> Self {
        let seconds = work.clock.map(|clock| pupil.extra_time.added_to(clock));
        Self { seconds, ..Self::of(look, class, work) }
    }
    pub(super) fn of(look: &Look, Class { zone, .. }: &Class, work: &Work) -> Self {
        let (words, made, overdue) =
            (look.words(), zone.local(work.made), work.is_overdue(look.now));
        work.due
            .filter(|_| !overdue)
            .inspect(|due| look.txn.changes_at(*due + Duration::from_millis(1)));
        work.starts.filter(|start| *start > look.now).inspect(|start| look.txn.changes_at(*start));
        let title = match (&*work.title, work.week) {
            // A class may play several games in one lesson.
            ("", _) if work.live => words.with("work-live", [("day", words.notation(made).into())]),
            ("", _) => {
                let day = zone.local(work.starts.unwrap_or(work.made)).0.date();
                words.with("work-untitled", [("day", words.notation(day).into())])
            }
            (title, 0) => title.into(),
            (title, week) => format!("{title} ({})", week + 1),
        };
        Self {
            id: work.id,
            title,
            starts: work.starts.map(|start| zone.local(start)),
            has_started: work.has_started(look.now),
            weekly: work.weekly,
            is_titled: !work.title.is_empty(),
            made,
            due: work.due.map(|due| zone.local(due)),
            overdue,
            hands: work.hands,
            out_of: work.out_of(),
            every_way: work.ways.is_some(),
            next_stage: work.next_stage,
            seconds: work.clock,
            holds_solutions: work.holds_solutions,
            live: work.live,
            raced: work.raced,
        }
    }
}

impl From<&Class> for Heading {
    fn from(class: &Class) -> Self {
        let (name, zone) = (Arc::clone(&class.name), class.zone.clone());
        Self { id: class.id, name, zone, archived: class.archived }
    }
}

impl From<&Pupil> for Named {
    fn from(pupil: &Pupil) -> Self {
        Self { id: pupil.id, name: Arc::clone(&pupil.name), school_id: pupil.school_id.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::classes::pupil_records::Mark;
    use crate::ids::{ClassId, PlayerId, PupilId, WorkId};

    #[test]
    fn lateness_follows_the_present_due_date_and_can_be_excused() {
        let mut work = Work::new(WorkId(2), Moment(0));
        let mut pupil = Pupil::new(ClassId(1), PupilId(3), "Ann".into());
        assert_eq!(cell(&pupil, &work, Moment(200)).status, Status::Open);
        let at = Moment(100);
        pupil.set_mark(Mark {
            work: work.id,
            by: PlayerId(7),
            go: Go::Done,
            at,
            solved: 1,
            help: Help::default(),
        });
        for (due, status) in
            [(None, Status::Done), (Some(100), Status::Done), (Some(99), Status::Late)]
        {
            work.due = due.map(Moment);
            assert_eq!(cell(&pupil, &work, Moment(200)).status, status, "{due:?}");
        }
        pupil.excused.insert(work.id);
        assert_eq!(cell(&pupil, &work, Moment(200)).status, Status::Done);
    }
}
