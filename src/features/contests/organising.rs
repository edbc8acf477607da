//! Making a contest, and what its organiser can do to it.

use serde::Deserialize;

use super::access::Teacher;
use super::records::{Contest, Heat, HeatResult, State};
use super::{ContestVerb, NO_SUCH_HEAT, Task, finals, open_room};
use crate::features::choosing::{HandChoice, OUT_OF_RANGE, one_way_each};
use crate::features::rooms;
use crate::game::{Clock, Options, Scoring, TooFewHands};
use crate::host::{Asker, Job, Served, at_most, held_hands, refuse};
use crate::ids::{ClassId, Code, CodeKind, ContestId, Player, PlayerId, RoomCode, VenueId};
use crate::pasted;
use crate::store::{Hands, Key, Result};
use crate::text::Notice;

/// That one player organises, teaches in or is a finalist of, and that one class is in.
pub const MOST_CONTESTS: usize = 30;
const THROUGH: std::ops::RangeInclusive<u8> = 2..=50;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ContestTerms {
    /// The places in the final, from 2 to 50.
    through: u8,
    /// When the heats close, as typed, in the contest's time zone.
    closes: String,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewContest {
    title: String,
    choice: HandChoice,
    /// For each hand of a heat.
    seconds: u16,
    terms: ContestTerms,
    zone: String,
    /// A class of the maker's, whose teachers are to organise too.
    home: Option<ClassId>,
}

pub fn make(job: &mut Job, asker: &Asker, new: NewContest) -> Served {
    let (teacher, selection) = (Teacher::of(job.txn, asker.player.id)?, new.choice.selection()?);
    one_way_each(&selection)?;
    at_most(
        MOST_CONTESTS,
        Contest::ids_of_player(job.txn, teacher.player)?.len() + 1,
        "too-many-contests",
    )?;
    if new.home.is_some_and(|home| !teacher.classes.contains(&home)) {
        return refuse("no-such-class");
    } else if !rooms::SECONDS.contains(&new.seconds) || !THROUGH.contains(&new.terms.through) {
        return Err(OUT_OF_RANGE.into());
    }
    let barred = held_hands(job.txn, VenueId::Player(teacher.player), job.now)?;
    let hands = selection.hands_but(&barred, &mut rand::rng()).map_err(Notice::from)?;
    let options = Options {
        clock: Clock::new(new.seconds),
        hands: Some(selection.count),
        scoring: Scoring::Everyone,
        no_bonus: true,
        moves_on: true,
        ..Options::default().with_filter(selection.true_filter())
    };
    if finals::options(options).filter().is_empty() {
        return Err(Notice::from(TooFewHands(0)).into());
    }
    let zone = pasted::zone(&new.zone)?;
    let closes = pasted::due(&new.terms.closes, &zone, job.now)?;
    let contest = Contest {
        id: ContestId::random(),
        title: pasted::title(&new.title)?.as_str().into(),
        organiser: teacher.player,
        home: new.home,
        code: Code::random(CodeKind::Contest),
        rules: options,
        hands: Hands(hands),
        through: new.terms.through,
        zone,
        closes,
        state: State::open_until(closes, job.now),
        heats: Vec::new(),
        finalists: Vec::new(),
        final_room: None,
        numbered: 0,
    };
    job.txn.enrol(&asker.player)?;
    job.out.made(contest.id);
    Ok(job.txn.put(&contest)?)
}

pub fn serve(job: &mut Job, asker: &Asker, mut contest: Contest, verb: ContestVerb) -> Served {
    let before = contest.finalists_who_count();
    match verb {
        ContestVerb::SetTerms { terms } => set_terms(job, &mut contest, &terms)?,
        ContestVerb::CloseHeats if contest.is_open() => {
            contest.closes = job.now;
            close_heats(job, &mut contest);
        }
        ContestVerb::RenewCode => contest.code = Code::random(CodeKind::Contest),
        ContestVerb::Void { heat, on } => {
            contest.heat_mut(heat).ok_or(NO_SUCH_HEAT)?.void = on;
            return Ok(finals::follow_heats(job, contest, &before)?);
        }
        ContestVerb::Rerun { .. } if !contest.is_open() => return refuse("contest-reopen-first"),
        ContestVerb::Rerun { heat } | ContestVerb::RemoveHeat { heat } => {
            let at = contest.heats.iter().position(|one| one.number == heat).ok_or(NO_SUCH_HEAT)?;
            let old = contest.heats.remove(at);
            if let ContestVerb::Rerun { .. } = verb {
                let again = Heat::new(contest.next_number(), old.of);
                contest.heats.insert(at, again);
            }
            let (id, results) = (contest.id, HeatResult::keys_in(contest.id).number(heat.into()));
            finals::follow_heats(job, contest, &before)?;
            close_room(job, id, old.room)?;
            return Ok(delete_results(job, results, None)?);
        }
        ContestVerb::SetFinalists { finalists } => {
            return finals::set_finalists(job, contest, &finalists);
        }
        ContestVerb::OpenFinal { finalists } => {
            return finals::open(job, asker, contest, &finalists);
        }
        ContestVerb::MoveFinalist { from } => {
            let is_of_a_group = contest.heat(from.heat).is_some_and(|heat| heat.class().is_none());
            contest
                .finalists
                .iter_mut()
                .for_each(|one| one.is_moving = is_of_a_group && one.from == from);
        }
        ContestVerb::Delete => return Ok(delete(job, contest)?),
        _ => return Ok(()),
    }
    Ok(job.txn.put(&contest)?)
}

/// A new time opens the heats again.
fn set_terms(job: &Job, contest: &mut Contest, terms: &ContestTerms) -> Served {
    if !THROUGH.contains(&terms.through) {
        return Err(OUT_OF_RANGE.into());
    }
    if contest.zone.local(contest.closes).to_string() != terms.closes.trim() {
        contest.closes = pasted::due(&terms.closes, &contest.zone, job.now)?;
        contest.state = State::open_until(contest.closes, job.now);
    }
    let is_changed = contest.is_open() || contest.through != terms.through;
    if is_changed && contest.final_room.is_none() {
        contest.finalists.clear();
    }
    contest.through = terms.through;
    Ok(())
}

/// A heat that is under way counts as far as it has come.
fn close_heats(job: &mut Job, contest: &mut Contest) {
    contest.state = State::Closed;
    let unplayed = contest.heats.iter().filter(|heat| heat.played.is_none() && heat.room.is_some());
    let items = unplayed.map(|heat| (Player::NOBODY, heat.number.into()));
    job.txn.leave(None, Task::EndHeat { contest: contest.id }, items);
}

pub fn time_came(job: &mut Job, mut contest: Contest) -> Result<()> {
    match contest.state {
        State::Open(_) if job.now < contest.closes => {
            contest.state = State::open_until(contest.closes, job.now)
        }
        State::Open(_) => close_heats(job, &mut contest),
        State::Closed | State::Deleted => return delete(job, contest),
    }
    job.txn.put(&contest)
}

/// Once the player is erased, a contest that has gone with them is deleted, and their other devices
/// leave its final.
pub fn follow_erasing(job: &mut Job, player: PlayerId) -> Result<()> {
    for id in Contest::ids_of_player(job.txn, player)? {
        let finalists = Contest::get(job.txn, id)?.into_iter().flat_map(|one| one.finalists);
        let accounts = finalists.map(|one| one.players).find(|own| own.contains(&player));
        job.later(move |job| match job.txn.get::<Contest>(id)? {
            Some(contest) if contest.state == State::Deleted => delete(job, contest),
            _ => accounts.into_iter().flatten().try_for_each(|own| rooms::check_seats(job, own)),
        })?;
    }
    Ok(())
}

/// Also takes up a deletion that a stop has cut short.
fn delete(job: &mut Job, mut contest: Contest) -> Result<()> {
    contest.state = State::Deleted;
    job.txn.put(&contest)?;
    let id = contest.id;
    for room in contest.heats.iter().map(|heat| heat.room).chain([contest.final_room]) {
        job.later(move |job| close_room(job, id, room))?;
    }
    job.later(move |job| delete_results(job, HeatResult::keys_in(id), Some(id)))
}

/// And after the last of them, any `contest`.
fn delete_results(job: &mut Job, keys: Key, contest: Option<ContestId>) -> Result<()> {
    job.txn.delete_some::<HeatResult>(&keys, |_| false)?;
    if job.txn.each::<HeatResult>(&keys).next().is_some() {
        return job.later(move |job| delete_results(job, keys, contest));
    }
    contest.map_or(Ok(()), |id| job.txn.delete::<Contest>(id))
}

pub fn close_room(job: &mut Job, contest: ContestId, room: Option<RoomCode>) -> Result<()> {
    open_room(job.txn, contest, room)?
        .map_or(Ok(()), |room| job.enter(VenueId::Room(room), rooms::close))
}
