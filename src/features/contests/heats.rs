//! Entering a heat, playing it in a room, and taking its results.

use super::access::Teacher;
use super::organising::MOST_CONTESTS;
use super::records::{Contest, Entry, Heat, HeatResult, HeatSeat};
use super::{HEATS_CLOSED, NO_SUCH_CODE, NO_SUCH_HEAT, Task, open_room};
use crate::features::classes::outside::pupil_in;
use crate::features::rooms;
use crate::features::rooms::{Member, Room, RoomContest};
use crate::game::{Control, Event};
use crate::host::{Asker, Job, Served, Told, at_most, refuse};
use crate::ids::{ClassId, Code, ContestId, PlayerId, RoomCode, VenueId};
use crate::pasted;
use crate::store::{Result, Txn};

/// With these two, the whole table is one frame.
const MOST_HEATS: usize = 60;
const MOST_PLAYERS: usize = 60;

/// With no class, the heat is for whoever joins its room, and needs a name.
pub fn enter(
    job: &mut Job,
    asker: &Asker,
    code: &str,
    class: Option<ClassId>,
    name: &str,
) -> Served {
    let code = code.parse::<Code>().or(Err(NO_SUCH_CODE))?;
    let mut contest = Contest::by_code(job.txn, &code)?.ok_or(NO_SUCH_CODE)?;
    let teacher = Teacher::of(job.txn, asker.player.id)?;
    let (entry, others) = match class {
        Some(class) if !teacher.classes.contains(&class) => return refuse("no-such-class"),
        Some(class) => (Entry::Class(class), Contest::ids_of_class(job.txn, class)?),
        None => {
            let entry = Entry::Group {
                name: pasted::title(name)?.as_str().into(),
                teacher: teacher.player,
            };
            (entry, Contest::ids_of_player(job.txn, teacher.player)?)
        }
    };
    job.out.made(contest.id);
    if contest.heats.iter().any(|heat| heat.of == entry) {
        return Ok(());
    } else if !contest.is_open() {
        return Err(HEATS_CLOSED.into());
    }
    at_most(MOST_HEATS, contest.heats.len() + 1, "too-many-heats")?;
    at_most(
        MOST_CONTESTS,
        others.iter().filter(|id| **id != contest.id).count() + 1,
        "too-many-contests",
    )?;
    let heat = Heat::new(contest.next_number(), entry);
    contest.heats.push(heat);
    job.txn.enrol(&asker.player)?;
    Ok(job.txn.put(&contest)?)
}

/// Makes the heat's room, unless it has one.
pub fn play(
    job: &mut Job,
    asker: &Asker,
    teacher: &Teacher,
    mut contest: Contest,
    number: u32,
) -> Served {
    let heat = contest.heat(number).filter(|heat| teacher.runs(heat)).ok_or(NO_SUCH_HEAT)?;
    if let Some(room) = open_room(job.txn, contest.id, heat.room)? {
        job.out.made(room);
        return Ok(());
    } else if heat.played.is_some() {
        return refuse("heat-is-played");
    } else if !contest.is_open() || job.now > contest.closes {
        return Err(HEATS_CLOSED.into());
    }
    let part = RoomContest { id: contest.id, title: contest.title.clone(), heat: Some(number) };
    let hands = (contest.options(), Some(contest.hands.clone()));
    let room = rooms::make_for_contest(
        job,
        &asker.player,
        hands,
        heat.class(),
        part,
        heat.class().is_none(),
    )?;
    contest.heat_mut(number).ok_or(NO_SUCH_HEAT)?.room = Some(room);
    Ok(job.txn.put(&contest)?)
}

pub fn admit(room: &Room, player: PlayerId) -> Served {
    if room.record.is_host(player) || room.member(player).is_some() {
        return Ok(());
    }
    at_most(
        MOST_PLAYERS,
        room.members().filter(|one| room.plays(one.player)).count() + 1,
        "heat-is-full",
    )
}

/// For when the heats close.
pub fn end(job: &mut Job, contest: ContestId, number: u32) -> Result<()> {
    let room = Contest::get(job.txn, contest)?.and_then(|contest| contest.heat(number)?.room);
    let Some(room) = open_room(job.txn, contest, room)? else { return Ok(()) };
    job.enter(VenueId::Room(room), |games| match games.here() {
        Some(game) => games.play(game.id, Event::Control(Control::Finish)),
        None if games.venue.games.is_empty() => rooms::close(games),
        None => Ok(()),
    })
}

pub fn ended(told: &mut Told, mut contest: Contest, number: u32) -> Result<()> {
    let id = contest.id;
    let Some((room, heat)) = told.parts.get::<Room>().zip(contest.heat_mut(number)) else {
        return Ok(());
    };
    heat.played = Some(told.now);
    let was_there = |one: &&Member| {
        room.plays(one.player) && (one.took_part() || room.presence.here.contains(&one.player))
    };
    let task = Task::TakeResult { contest: id, heat: number, room: room.record.code };
    told.txn.leave(
        room.record.queue(),
        task,
        room.members().filter(was_there).map(|one| (one.player, 0)),
    );
    told.txn.put(&contest)
}

pub fn take_result(
    txn: &mut Txn,
    contest: ContestId,
    heat: u32,
    room: RoomCode,
    player: PlayerId,
) -> Result<()> {
    let entered =
        Contest::get(txn, contest)?.and_then(|contest| contest.heat(heat).map(Heat::class));
    let Some((class, Member { seat, name, solves, .. })) = entered.zip(txn.get((room, player))?)
    else {
        return Ok(());
    };
    let pupil = class.map(|class| pupil_in(txn, class, player)).transpose()?.flatten();
    txn.put(&HeatResult {
        contest,
        from: HeatSeat { heat, seat },
        player,
        name: class.is_none().then_some(name),
        pupil: pupil.map(|pupil| pupil.row.id),
        solved: solves.len() as u32,
        ms: solves.iter().map(|solve| solve.extra_time.allowed_for(solve.ms)).sum(),
    })
}
