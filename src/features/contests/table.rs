//! A contest's table: its pupils by hands solved and then by time, and its heats by their average.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::records::{Contest, Entry, Heat, HeatResult, HeatSeat};
use crate::features::classes::outside::{Rows, name_of};
use crate::game::places;
use crate::ids::{ClassId, PlayerId, PupilId};
use crate::store::{Result, Txn};
use crate::time::Millis;

pub struct Table {
    /// Best first, and then those with no place.
    pub heats: Vec<HeatStanding>,
    /// Best first. A void heat has none.
    pub pupils: Vec<PupilStanding>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HeatStanding {
    pub number: u32,
    pub name: Arc<str>,
    pub place: Option<usize>,
    pub players: usize,
    /// Their averages: hundredths of a hand, and the time.
    pub hundredths: u64,
    pub ms: Millis,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PupilStanding {
    #[serde(flatten)]
    pub from: HeatSeat,
    pub name: Arc<str>,
    /// 0 where the reader is not shown the whole table.
    pub place: usize,
    pub solved: u32,
    pub ms: Millis,
    pub is_finalist: bool,
    pub final_place: Option<usize>,
}

#[derive(PartialEq, Eq, Hash)]
enum Person {
    Account(PlayerId),
    Pupil(ClassId, PupilId),
}

impl Table {
    /// Whoever has played twice has seen the hands, so their first heat counts.
    pub fn of(txn: &Txn, contest: &Contest) -> Result<Self> {
        let (mut table, mut seen) =
            (Self { heats: Vec::new(), pupils: Vec::new() }, HashSet::new());
        let mut heats = Vec::from_iter(&contest.heats);
        heats.sort_by_key(|heat| heat.played);
        for heat in heats {
            let name = match &heat.of {
                Entry::Class(class) => name_of(txn, *class)?,
                Entry::Group { name, .. } => Some(name.clone()),
            };
            // A class that is deleted takes its heat with it.
            let Some(name) = name else { continue };
            let pupils =
                if heat.void { Vec::new() } else { pupils_of(txn, contest, heat, &mut seen)? };
            let (players, solved) =
                (pupils.len(), pupils.iter().map(|one| u64::from(one.solved)).sum::<u64>());
            let time = pupils.iter().map(|one| one.ms.0).sum::<Duration>();
            table.heats.push(HeatStanding {
                number: heat.number,
                name,
                place: None,
                players,
                hundredths: (100 * solved + players as u64 / 2)
                    .checked_div(players as u64)
                    .unwrap_or(0),
                ms: Millis(time.checked_div(players as u32).unwrap_or_default()),
            });
            table.pupils.extend(pupils);
        }
        table.rank(contest);
        Ok(table)
    }

    fn rank(&mut self, contest: &Contest) {
        let of_heat = |one: &HeatStanding| (one.players == 0, Reverse(one.hundredths), one.ms.0);
        self.heats.sort_by_key(|one| (of_heat(one), one.number));
        let heat_places = Vec::from_iter(places(self.heats.iter().map(of_heat)));
        for (heat, place) in self.heats.iter_mut().zip(heat_places) {
            heat.place = (heat.players > 0).then_some(place);
        }

        let of_pupil = |one: &PupilStanding| (Reverse(one.solved), one.ms.0);
        self.pupils.sort_by_key(of_pupil);
        let pupil_places = Vec::from_iter(places(self.pupils.iter().map(of_pupil)));
        for (row, (pupil, place)) in self.pupils.iter_mut().zip(pupil_places).enumerate() {
            let named = contest.finalists.iter().find(|one| one.from == pupil.from);
            let is_through =
                contest.finalists.is_empty() && row < contest.through.into() && pupil.solved > 0;
            (pupil.place, pupil.is_finalist) = (place, is_through || named.is_some());
            pupil.final_place = named.and_then(|finalist| contest.final_place(finalist));
        }
    }
}

/// One who was there on two devices has the better result.
fn pupils_of(
    txn: &Txn,
    contest: &Contest,
    heat: &Heat,
    seen: &mut HashSet<Person>,
) -> Result<Vec<PupilStanding>> {
    let mut results =
        txn.all::<HeatResult>(&HeatResult::keys_in(contest.id).number(heat.number.into()))?;
    results.sort_by_key(|one| (Reverse(one.solved), one.ms));
    let roster = heat
        .class()
        .filter(|_| !results.is_empty())
        .map(|class| Rows::of(txn, class))
        .transpose()?;
    let standing = |HeatResult { from, player, name, pupil, solved, ms, .. }| {
        let (name, is_new) = match heat.class().zip(roster.as_ref()) {
            Some((class, roster)) => {
                let (row, name) = roster.find(player, pupil)?;
                (name, seen.insert(Person::Pupil(class, row)))
            }
            None => (name?, true),
        };
        let ms = Millis(Duration::from_millis(ms));
        let standing = PupilStanding {
            from,
            name,
            place: 0,
            solved,
            ms,
            is_finalist: false,
            final_place: None,
        };
        (seen.insert(Person::Account(player)) && is_new).then_some(standing)
    };
    Ok(results.into_iter().filter_map(standing).collect())
}
