//! Setting work, and what a teacher can do about it afterwards.

use serde::Deserialize;

use super::access::taught;
use super::holding::HeldWork;
use super::news::WorkNews;
use super::records::{Class, Work};
use super::reports::Page;
use super::{MOST_WORK, NO_SUCH_WORK, holding, live, news, planning, roster};
use crate::features::choosing::{HandChoice, Order, read_order};
use crate::features::sets;
use crate::features::sets::Set;
use crate::game::{Clock, Options, Recipe, Selection, SetId};
use crate::host::{Change, Handler, Served, at_most, or_none, refuse};
use crate::ids::{ClassId, PlayerId, PupilId, WorkId};
use crate::mastery::DRILL_HANDS;
use crate::pasted;
use crate::puzzle::solve;
use crate::store::Txn;
use crate::text::Notice;
use crate::time::{Moment, Zone};

/// The gradebook has one byte for a mark.
pub(super) const MOST_WAYS: usize = 200;
/// For work that is not for all. Each is named in the class's record.
const MOST_CHOSEN: usize = 50;
const NO_DRAFT: Notice = Notice::new("work-no-draft");

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WorkVerb {
    /// These two make work.
    SetWork {
        terms: WorkTerms,
        /// With none, each pupil plays their next stage of the path.
        choice: Option<HandChoice>,
        /// If it is not for all.
        pupils: Option<Vec<PupilId>>,
    },
    /// The hands, title and clock of the `work` of the class `from`.
    Reuse {
        #[serde(deserialize_with = "or_none")]
        from: ClassId,
        work: WorkId,
        due: String,
    },
    /// The clock stays as it is once somebody has begun.
    EditWork {
        work: WorkId,
        terms: WorkTerms,
    },
    /// Once for each piece of work, to those who have not finished it.
    Remind {
        work: WorkId,
    },
    /// It will not count as late, and after a go that is over there is a second.
    Reopen {
        work: WorkId,
        pupil: PupilId,
    },
    DeleteWork {
        work: WorkId,
    },
    /// Work in a chat's words, which is shown to be looked over before it is set.
    #[serde(skip)]
    Draft(String),
    #[serde(skip)]
    ChangeDraft {
        work: WorkId,
        change: DraftChange,
    },
    #[serde(skip)]
    SetDraft(WorkId),
    #[serde(skip)]
    SetDue {
        work: WorkId,
        due: String,
    },
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkTerms {
    pub title: String,
    /// In the class's time zone. Empty for work that has no due date.
    pub due: String,
    /// The same, for work that starts at once.
    #[serde(default)]
    pub starts: String,
    #[serde(default)]
    pub weekly: bool,
    pub timed: bool,
    /// No hint and no solution until it is due.
    pub holds_solutions: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum DraftChange {
    /// Another hand in place of the one at this index.
    Swap(usize),
    HoldSolutions(bool),
}

impl WorkVerb {
    pub(super) fn with_terms(&self, handler: Handler) -> Handler {
        match self {
            Self::SetWork { .. } => handler.storing().with(|terms| terms.takes_a_list = true),
            Self::Reuse { .. } | Self::Reopen { .. } => handler.storing(),
            _ => handler,
        }
    }
}

pub(super) fn serve(
    change: &mut Change,
    teacher: PlayerId,
    mut class: Class,
    verb: WorkVerb,
) -> Served<Page> {
    match verb {
        WorkVerb::SetWork { terms, choice, pupils } => {
            let selection = choice.map(HandChoice::selection).transpose()?;
            set(change, class, &terms, selection.as_ref(), pupils)
        }
        WorkVerb::Reuse { from, work, due } => {
            let other = taught(change, from, teacher)?;
            reuse(change, class, &other, work, &due)
        }
        WorkVerb::Draft(words) => draft(change, class, &words),
        WorkVerb::ChangeDraft { work, change: wanted } => change_draft(change, class, work, wanted),
        WorkVerb::SetDraft(work) => set_draft(change, class, work),
        WorkVerb::EditWork { work, terms } => edit(change, class, work, &terms),
        WorkVerb::SetDue { work, due } => set_due(change, class, work, &due),
        WorkVerb::Remind { work } => remind(change, class, work),
        WorkVerb::Reopen { work, pupil } => reopen(change, class, work, pupil),
        WorkVerb::DeleteWork { work } => {
            delete(change.txn, &mut class, work)?;
            change.txn.put(&class)?;
            Ok(Page::Home)
        }
    }
}

/// With no selection, it is each pupil's next stage.
fn set(
    change: &mut Change,
    mut class: Class,
    terms: &WorkTerms,
    selection: Option<&Selection>,
    pupils: Option<Vec<PupilId>>,
) -> Served<Page> {
    let (mut work, set) = lay_out(change, &mut class, terms, selection)?;
    at_most(MOST_CHOSEN, pupils.as_ref().map_or(0, Vec::len), "work-too-many-chosen")?;
    if pupils.as_ref().is_some_and(Vec::is_empty) {
        return refuse("work-for-nobody");
    }
    pupils
        .iter()
        .flatten()
        .try_for_each(|pupil| roster::find(change.txn, &class, *pupil).map(drop))?;
    work.pupils = pupils;
    check(&class, &work, change.now)?;
    change.txn.put(&set)?;
    publish(change, class, work)
}

fn reuse(
    change: &mut Change,
    mut class: Class,
    other: &Class,
    id: WorkId,
    due: &str,
) -> Served<Page> {
    let model = other.work(id).ok_or(NO_SUCH_WORK)?;
    let hands = change.txn.get::<Set>(SetId::Work(other.id, id))?.ok_or(NO_SUCH_WORK)?;
    let terms = WorkTerms {
        title: model.title.to_string(),
        due: due.into(),
        timed: model.clock.is_some(),
        holds_solutions: model.holds_solutions,
        ..WorkTerms::default()
    };
    let selection = Selection {
        listed: Some(hands.hands().collect()),
        filter: hands.filter(),
        count: model.hands,
    };
    let (mut work, set) =
        lay_out(change, &mut class, &terms, (!model.next_stage).then_some(&selection))?;
    work.clock = model.clock;
    check(&class, &work, change.now)?;
    change.txn.put(&set)?;
    publish(change, class, work)
}

/// It takes the place of the class's last draft.
fn draft(change: &mut Change, mut class: Class, words: &str) -> Served<Page> {
    let Order { selection, next_stage, title, timed, due, .. } =
        read_order(words, Notice::new("usage-work"), Recipe::new(class.preset, None, None))?;
    let (title, due) = (title.map(|title| title.to_string()), due.unwrap_or_default());
    let (title, timed) = (title.unwrap_or_default(), timed == Some(true));
    let terms = WorkTerms { title, due, timed, ..WorkTerms::default() };
    let (work, set) = lay_out(change, &mut class, &terms, (!next_stage).then_some(&selection))?;
    if let Some(last) = &class.draft {
        change.txn.delete::<Set>(SetId::Work(class.id, last.id))?;
    }
    change.txn.put(&set)?;
    keep_draft(change, class, work)
}

fn change_draft(
    change: &mut Change,
    mut class: Class,
    id: WorkId,
    wanted: DraftChange,
) -> Served<Page> {
    let mut work = class.draft.take_if(|draft| draft.id == id).ok_or(NO_DRAFT)?;
    let mut set = change.txn.get::<Set>(SetId::Work(class.id, id))?.ok_or(NO_DRAFT)?;
    match wanted {
        DraftChange::Swap(index) => {
            sets::swap(change.txn, &mut set, index)?;
            work.ways = work.ways.map(|_| ways_in(&set) as u32);
        }
        DraftChange::HoldSolutions(on) => hold_solutions(&mut work, on)?,
    }
    keep_draft(change, class, work)
}

fn set_draft(change: &mut Change, mut class: Class, id: WorkId) -> Served<Page> {
    let draft = class.draft.take_if(|draft| draft.id == id).ok_or(NO_DRAFT)?;
    at_most(MOST_WORK, class.work.len() + 1, "too-much-work")?;
    if draft.is_overdue(change.now) {
        return Err(Notice::new("work-draft-overdue").into());
    }
    publish(change, class, draft)
}

fn edit(change: &mut Change, mut class: Class, id: WorkId, terms: &WorkTerms) -> Served<Page> {
    let zone = class.zone.clone();
    let work = class.work_mut(id).ok_or(NO_SUCH_WORK)?;
    let was_waiting = !work.has_started(change.now);
    apply(terms, work, &zone, change)?;
    let starts_now = was_waiting && work.has_started(change.now);
    save_terms(change, &class, id)?;
    if starts_now {
        news::tell_all(change.txn, WorkNews::Set, class.id, id)?;
    }
    Ok(Page::Work(id))
}

fn set_due(change: &mut Change, mut class: Class, id: WorkId, due: &str) -> Served<Page> {
    let due = pasted::due(due, &class.zone, change.now)?;
    if let Some(draft) = class.draft.as_mut().filter(|draft| draft.id == id) {
        draft.due = Some(due);
        change.txn.put(&class)?;
        return Ok(Page::Work(id));
    }
    class.work_mut(id).ok_or(NO_SUCH_WORK)?.due = Some(due);
    save_terms(change, &class, id)?;
    Ok(Page::Work(id))
}

fn remind(change: &mut Change, mut class: Class, id: WorkId) -> Served<Page> {
    if std::mem::replace(&mut class.work_mut(id).ok_or(NO_SUCH_WORK)?.reminded, true) {
        return Err(Notice::new("work-reminded-already").into());
    }
    change.txn.put(&class)?;
    news::send(change, WorkNews::Reminder, &class, id, None)
}

fn reopen(change: &mut Change, class: Class, id: WorkId, pupil: PupilId) -> Served<Page> {
    let mut pupil = roster::find(change.txn, &class, pupil)?;
    class.work(id).ok_or(NO_SUCH_WORK)?;
    if !pupil.reopened.insert(id) {
        return Ok(Page::Work(id));
    }
    pupil.excused.insert(id);
    change.txn.put(&pupil)?;
    news::send(change, WorkNews::Reopened, &class, id, Some(pupil.id))
}

/// With its answers. Each pupil's mark goes when their record is next written.
pub(super) fn delete(txn: &mut Txn, class: &mut Class, id: WorkId) -> Served {
    class.work.extract_if(.., |work| work.id == id).next().ok_or(NO_SUCH_WORK)?;
    txn.delete::<HeldWork>((class.id, id))?;
    txn.delete::<planning::Plan>((class.id, id))?;
    let accounts = txn.roster(class.id)?.into_iter().flat_map(|row| row.accounts);
    txn.delete_answers_to(class.id, accounts.map(|player| (player, id)));
    Ok(txn.delete::<Set>(SetId::Work(class.id, id))?)
}

fn lay_out(
    change: &Change,
    class: &mut Class,
    terms: &WorkTerms,
    selection: Option<&Selection>,
) -> Served<(Work, Set)> {
    at_most(MOST_WORK, class.work.len() + 1, "too-much-work")?;
    let mut work = Work::new(WorkId(class.next_number()), change.now);
    let id = SetId::Work(class.id, work.id);
    let set = match selection {
        Some(selection) => sets::lay_out(id, None, selection, None, change.now)?,
        None => Set::new(id, None, change.now, Options::default(), Vec::new()),
    };
    let ways = set.options().every_way.then(|| ways_in(&set));
    at_most(MOST_WAYS, ways.unwrap_or(0), "too-many-ways")?;
    (work.next_stage, work.ways) = (selection.is_none(), ways.map(|ways| ways as u32));
    work.hands = if work.next_stage { DRILL_HANDS } else { set.hands().count() as u32 };
    apply(terms, &mut work, &class.zone, change)?;
    Ok((work, set))
}

pub(super) fn ways_in(set: &Set) -> usize {
    set.hands().map(|hand| solve(hand).len()).sum()
}

fn apply(terms: &WorkTerms, work: &mut Work, zone: &Zone, change: &Change) -> Served {
    let title = Some(terms.title.trim()).filter(|title| !title.is_empty());
    work.title = title.map(pasted::title).transpose()?.map_or("".into(), |own| own.as_str().into());
    let read = |typed: &str, own: Option<Moment>| match typed.trim() {
        "" => Ok(None),
        // A date that has passed may stay.
        typed if own.is_some_and(|own| zone.local(own).to_string() == typed) => Ok(own),
        typed => pasted::due(typed, zone, change.now).map(Some),
    };
    work.due = read(&terms.due, work.due)?;
    if !work.begun {
        work.starts = read(&terms.starts, work.starts)?;
    }
    work.weekly = terms.weekly && !work.live;
    // Neither stars nor ways are for speed.
    let timed = terms.timed && !work.next_stage && work.ways.is_none();
    if !work.begun && timed != work.clock.is_some() {
        work.clock = own_clock(change)?.filter(|_| timed);
    }
    hold_solutions(work, terms.holds_solutions)
}

/// The one of the teacher's settings.
fn own_clock(change: &Change) -> Served<Option<Clock>> {
    let (standard, teacher) = (change.shared.config.standard, change.out.place.venue());
    Ok(change.txn.settings_of(teacher)?.chosen.options(standard).clock.or(Some(standard.clock)))
}

fn hold_solutions(work: &mut Work, on: bool) -> Served {
    if on && work.next_stage {
        return refuse("stage-holds-nothing");
    } else if on && work.due.is_none() {
        return refuse("work-hold-needs-due");
    }
    work.holds_solutions = on;
    Ok(())
}

fn keep_draft(change: &mut Change, mut class: Class, work: Work) -> Served<Page> {
    let page = Page::Work(class.draft.insert(work).id);
    change.txn.put(&class)?;
    Ok(page)
}

fn publish(change: &mut Change, mut class: Class, mut work: Work) -> Served<Page> {
    let id = work.id;
    work.made = change.now;
    class.work.push(work);
    save_terms(change, &class, id)?;
    change.out.made(id.0);
    news::send(change, WorkNews::Set, &class, id, None)
}

fn check(class: &Class, work: &Work, now: Moment) -> Served {
    if work.starts.is_some_and(|start| work.is_overdue(start)) {
        return refuse("work-starts-too-late");
    }
    holding::check(class, work, now)
}

fn save_terms(change: &mut Change, class: &Class, id: WorkId) -> Served {
    let work = class.work(id).ok_or(NO_SUCH_WORK)?;
    check(class, work, change.now)?;
    holding::follow(change.txn, class.id, work)?;
    if work.is_held(change.now) {
        let class = class.id;
        change.out.then(move |job| live::follow_holds(job, class));
    }
    planning::follow(change.txn, class, work, change.now)?;
    Ok(change.txn.put(class)?)
}
