//! Work that starts later, and work that comes every week.

use jiff::Span;
use serde::{Deserialize, Serialize};

use super::news::WorkNews;
use super::records::{Class, Work};
use super::{MOST_WORK, holding, news, work};
use crate::features::sets::{self, Set};
use crate::game::{Selection, SetId};
use crate::ids::{ClassId, PlayerId, WorkId};
use crate::store::{Due, Key, Record, Result, Txn};
use crate::time::{LocalTime, Moment, Zone};

/// When a piece of work is next to be announced, or else followed by another.
#[derive(Serialize, Deserialize)]
pub struct Plan {
    class: ClassId,
    work: WorkId,
    at: Moment,
}

impl Record for Plan {
    const NAME: &str = "work_plan";
    const LETTER: u8 = 0x84;
    type Id = (ClassId, WorkId);

    fn id(&self) -> Self::Id {
        (self.class, self.work)
    }

    fn key((class, work): Self::Id) -> Key {
        Self::keys().number(class.0).number(work.0.into())
    }

    /// It holds nothing of any player.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }

    fn due(&self) -> Option<Due> {
        Some(Due::At(self.at))
    }
}

/// After the work's terms have been set or changed.
pub(super) fn follow(txn: &mut Txn, class: &Class, work: &Work, now: Moment) -> Result<()> {
    let start = work.starts.unwrap_or(work.made);
    let next = match work.has_started(now) {
        true => weeks_after(&class.zone, start, 1).filter(|_| work.weekly),
        false => Some(start),
    };
    match next {
        Some(at) => txn.put(&Plan { class: class.id, work: work.id, at }),
        None => txn.delete::<Plan>((class.id, work.id)),
    }
}

pub(super) fn carry_out(txn: &mut Txn, plan: Plan, now: Moment) -> Result<()> {
    txn.delete::<Plan>(plan.id())?;
    let Some(mut class) = txn.class(plan.class)? else { return Ok(()) };
    let Some(mut work) = class.work(plan.work).cloned() else { return Ok(()) };
    if work.starts != Some(plan.at) {
        class.work_mut(work.id).into_iter().for_each(|last| last.weekly = false);
        let next = repeat(txn, &mut class, &work, now)?;
        class.work.extend(next.clone());
        txn.put(&class)?;
        let Some(next) = next else { return Ok(()) };
        work = next;
    }
    if !class.archived {
        news::tell_all(txn, WorkNews::Set, class.id, work.id)?;
    }
    follow(txn, &class, &work, now)
}

/// This week's, with fresh hands. Weeks in which the server was off are left out. A series ends in a
/// class that is archived or full.
fn repeat(txn: &mut Txn, class: &mut Class, last: &Work, now: Moment) -> Result<Option<Work>> {
    let model = txn.get::<Set>(SetId::Work(class.id, last.id))?;
    let Some(model) = model.filter(|_| !class.archived && class.work.len() < MOST_WORK) else {
        return Ok(None);
    };
    let (zone, start) = (class.zone.clone(), last.starts.unwrap_or(last.made));
    let has_come = |weeks: &i64| weeks_after(&zone, start, *weeks).is_some_and(|at| at <= now);
    let weeks = (1..).take_while(has_come).last().unwrap_or(1);
    let mut next = last.clone();
    (next.id, next.made, next.week) = (WorkId(class.next_number()), now, last.week + 1);
    (next.begun, next.reminded) = (false, false);
    next.starts = weeks_after(&zone, start, weeks);
    next.due = last.due.and_then(|due| weeks_after(&zone, due, weeks));

    let id = SetId::Work(class.id, next.id);
    let selection = Selection { filter: model.filter(), count: last.hands, listed: None };
    let fresh = sets::lay_out(id, None, &selection, None, now).ok().filter(|_| !last.next_stage);
    let fresh = fresh.filter(|set| last.ways.is_none() || work::ways_in(set) <= work::MOST_WAYS);
    let mut set = fresh.unwrap_or(model);
    set.id = id;
    next.ways = last.ways.map(|_| work::ways_in(&set) as u32);
    next.holds_solutions &= holding::check(class, &next, now).is_ok();
    txn.put(&set)?;
    holding::follow(txn, class.id, &next)?;
    Ok(Some(next))
}

/// At the same time of day, whatever the clocks have done meanwhile.
fn weeks_after(zone: &Zone, moment: Moment, weeks: i64) -> Option<Moment> {
    let later = zone.local(moment).0.checked_add(Span::new().try_weeks(weeks).ok()?).ok()?;
    let an_hour_on = || zone.moment(LocalTime(later.checked_add(Span::new().hours(1)).ok()?));
    zone.moment(LocalTime(later)).or_else(an_hour_on)
}
