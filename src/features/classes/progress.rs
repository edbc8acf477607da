//! One pupil's term, and how its later half compares with its earlier.

use std::collections::BTreeMap;

use super::marks::{answered, cell, hardest_techniques};
use super::pupil_records::Pupil;
use super::records::{Class, Work};
use super::views::{Cell, Period, PupilProgress, Status, Tally, Total, WorkView};
use crate::game::{HandResult, HandResults};
use crate::host::Look;
use crate::puzzle::rate;
use crate::store::Result;

/// With fewer pupils, the class's share would let a parent work out another child's.
const FEWEST_TO_COMPARE: usize = 5;

pub(super) fn of(look: &Look, class: &Class, pupil: &Pupil) -> Result<PupilProgress> {
    let (mut work, mut hands, mut finished) = (Vec::new(), BTreeMap::<_, Tally>::new(), Vec::new());
    for one in &class.work {
        let ((cell, results), mut tally) =
            (answered(look.txn, pupil, one, look.now)?, Tally::default());
        for result in &results.0 {
            tally.add(result.into());
            hands.entry(result.hand).or_default().add(result.into());
        }
        if cell.status != Status::NotSet {
            work.push((WorkView::of(look, class, one), cell, tally));
        }
        finished.extend((is_finished(cell) && !one.raced).then_some((one, cell, results)));
    }
    let (earlier, later) = finished.split_at(finished.len() / 2);
    let halves =
        [earlier, later].into_iter().filter_map(|half| period(look, class, half).transpose());
    Ok(PupilProgress {
        class: class.into(),
        pupil: pupil.into(),
        total: Total::of(work.iter().map(|(work, cell, _)| (work, cell))),
        work,
        halves: halves.collect::<Result<_>>()?,
        techniques: hardest_techniques(hands),
    })
}

fn is_finished(cell: Cell) -> bool {
    matches!(cell.status, Status::Done | Status::Late)
}

fn period(
    look: &Look,
    class: &Class,
    goes: &[(&Work, Cell, HandResults)],
) -> Result<Option<Period>> {
    let Some((first, last)) = goes.first().zip(goes.last()) else { return Ok(None) };
    let (mut own, mut levels) = (Total::default(), [Tally::default(); 3]);
    for (work, cell, results) in goes {
        own = own.with(*cell, work.out_of());
        for (result, rating) in results.0.iter().filter_map(|one| Some((one, rate(one.hand)?))) {
            let answer = result.answer.clone().filter(|_| result.hints == 0);
            levels[rating.level as usize].add((&HandResult { answer, ..result.clone() }).into());
        }
    }
    let (mut all, mut pupils) = (Total::default(), 0);
    for pupil in look.txn.pupils(class.id) {
        let (pupil, before) = (pupil?, all.out_of);
        let cells = goes.iter().map(|(work, ..)| (cell(&pupil, work, look.now), work.out_of()));
        all = cells
            .filter(|(cell, _)| is_finished(*cell))
            .fold(all, |all, (cell, out_of)| all.with(cell, out_of));
        pupils += usize::from(all.out_of > before);
    }
    let [from, to] =
        [first.0, last.0].map(|work| class.zone.local(work.starts.unwrap_or(work.made)));
    Ok(Some(Period { from, to, own, class: (pupils >= FEWEST_TO_COMPARE).then_some(all), levels }))
}
