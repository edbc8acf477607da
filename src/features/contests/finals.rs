//! The final: who is in it, its room, and its places.

use std::sync::Arc;

use super::access::Teacher;
use super::organising::close_room;
use super::records::{Contest, Finalist, HeatResult, HeatSeat};
use super::{NO_SUCH_CONTEST, Task, open_room};
use crate::features::classes::outside::{MOST_ACCOUNTS, Rows, pupil_in};
use crate::features::rooms;
use crate::features::rooms::{Room, RoomContest};
use crate::game::{ExtraTime, Format, Options};
use crate::host::{Asker, Games, Headline, Job, Look, Served, Told, View, at_most, refuse};
use crate::ids::{ContestId, Player, PlayerId, VenueId};
use crate::store::{Result, Txn};
use crate::text::{ChatMessage, Notice};

const FINALISTS_ONLY: Notice = Notice::new("final-is-for-finalists");

/// A knockout of hands like the heats', which its host moves on.
pub fn options(heats: Options) -> Options {
    Options { format: Format::Knockout, hands: None, technique: None, moves_on: false, ..heats }
}

fn name(txn: &Txn, contest: &mut Contest, seats: &[HeatSeat]) -> Served {
    if contest.is_open() {
        return refuse("contest-close-first");
    } else if seats.len() < 2 {
        return refuse("room-needs-two");
    }
    at_most(
        contest.finalists.len().max(contest.through.into()),
        seats.len(),
        "too-many-finalists",
    )?;
    let mut finalists = Vec::<Finalist>::new();
    for &from in seats {
        let counts = contest.heat(from.heat).is_some_and(|heat| !heat.void)
            && finalists.iter().all(|one| one.from != from);
        let result = txn.get::<HeatResult>((contest.id, from))?.filter(|_| counts);
        let new = Finalist {
            from,
            players: vec![result.ok_or(Notice::new("stale"))?.player],
            is_moving: false,
            place: None,
        };
        finalists
            .push(contest.finalists.iter().find(|one| one.from == from).cloned().unwrap_or(new));
    }
    contest.finalists = finalists;
    Ok(())
}

pub fn set_finalists(job: &mut Job, mut contest: Contest, seats: &[HeatSeat]) -> Served {
    let before = contest.finalists_who_count();
    name(job.txn, &mut contest, seats)?;
    Ok(save_and_follow(job, &contest, &before)?)
}

/// After a change to the heats: those of one that no longer counts are out of the final.
pub fn follow_heats(job: &mut Job, mut contest: Contest, before: &[Finalist]) -> Result<()> {
    let is_kept = |one: &Finalist| contest.heat(one.from.heat).is_some();
    // With no final yet, the table names them anew.
    let kept = contest.finalists.iter().filter(|one| is_kept(one) && contest.final_room.is_some());
    contest.finalists = kept
        .map(|one| Finalist { place: contest.place_among(one, is_kept), ..one.clone() })
        .collect();
    save_and_follow(job, &contest, before)
}

/// Has the final's room lose those who are replaced, and tells those who replace them.
fn save_and_follow(job: &mut Job, contest: &Contest, before: &[Finalist]) -> Result<()> {
    job.txn.put(contest)?;
    let Some(room) = open_room(job.txn, contest.id, contest.final_room)? else { return Ok(()) };
    let only_in = |these: &[Finalist], others: &[Finalist]| {
        let these = these.iter().filter(|one| others.iter().all(|other| other.from != one.from));
        Vec::from_iter(these.flat_map(|one| one.players.clone()))
    };
    let now = contest.finalists_who_count();
    let (gone, new) = (only_in(before, &now), only_in(&now, before));
    job.txn.leave(None, Task::Invite { contest: contest.id }, new.into_iter().map(|one| (one, 0)));
    job.txn.leave(None, Task::Unseat { room }, gone.into_iter().map(|one| (one, 0)));
    Ok(())
}

pub fn unseat(games: &mut Games, player: PlayerId) -> Result<()> {
    rooms::unseat(games, player, FINALISTS_ONLY)
}

/// It takes the place of any earlier final.
pub fn open(job: &mut Job, asker: &Asker, mut contest: Contest, seats: &[HeatSeat]) -> Served {
    name(job.txn, &mut contest, seats)?;
    let earlier = contest.final_room;
    let part = RoomContest { id: contest.id, title: contest.title.clone(), heat: None };
    let hands = (options(contest.options()), None);
    contest.final_room = Some(rooms::make_for_contest(
        job,
        &asker.player,
        hands,
        None,
        part,
        contest.home.is_none(),
    )?);
    contest.finalists.iter_mut().for_each(|one| one.place = None);
    save_and_follow(job, &contest, &[])?;
    Ok(close_room(job, contest.id, earlier)?)
}

/// The finalist that a player is, by their place in the list, with their name and extra time. An
/// account that has been one finalist never becomes another.
fn find(
    txn: &Txn,
    contest: &Contest,
    player: PlayerId,
) -> Result<Option<(usize, Arc<str>, ExtraTime)>> {
    let all = || contest.finalists.iter().enumerate().filter(|(_, one)| contest.counts(one));
    let is_known = all().any(|(_, one)| one.players.contains(&player));
    for (seed, finalist) in all().filter(|(_, one)| !is_known || one.players.contains(&player)) {
        let result = || txn.get::<HeatResult>((contest.id, finalist.from));
        let found = match contest.heat(finalist.from.heat).and_then(|heat| heat.class()) {
            Some(class) => match pupil_in(txn, class, player)? {
                Some(pupil) => result()?
                    .filter(|result| pupil.row.owns(result.player, result.pupil))
                    .map(|_| (pupil.row.name, pupil.extra_time)),
                None => None,
            },
            None if finalist.players.contains(&player) => {
                result()?.and_then(|result| Some((result.name?, ExtraTime::default())))
            }
            None => None,
        };
        if let Some((name, extra_time)) = found {
            return Ok(Some((seed, name, extra_time)));
        }
    }
    Ok(None)
}

/// Whether the account was that of a finalist who is still on their class's roster.
fn was_finalist(txn: &Txn, contest: &Contest, player: PlayerId) -> Result<bool> {
    let Some(one) = contest.finalists.iter().find(|one| one.players.contains(&player)) else {
        return Ok(false);
    };
    let class = contest.heat(one.from.heat).and_then(|heat| heat.class());
    let Some((class, result)) = class.zip(txn.get::<HeatResult>((contest.id, one.from))?) else {
        return Ok(false);
    };
    Ok(Rows::of(txn, class)?.find(result.player, result.pupil).is_some())
}

/// A finalist has the name that they had in their heat, and one seat whatever their devices. It
/// leaves a device that is still there only if an organiser has said so.
pub fn admit(games: &mut Games, mut contest: Contest, player: &mut Player) -> Served {
    let organises = Teacher::of(games.txn, player.id)?.organises(&contest);
    let room = games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_CONTEST)?;
    if organises || room.record.host_key.is_some() && room.record.host == player.id {
        room.record.other_hosts.extend((!room.record.is_host(player.id)).then_some(player.id));
        return Ok(());
    }
    let mut found = find(games.txn, &contest, player.id)?;
    let is_newcomer = found.is_none() && room.member(player.id).is_none();
    let moving = contest.finalists.iter_mut().find(|one| one.is_moving && is_newcomer);
    let has_moved = moving.is_some();
    if let Some(moving) = moving {
        moving.is_moving = false;
        moving.players.push(player.id);
        found = find(games.txn, &contest, player.id)?;
    }
    let Some((seed, name, extra_time)) = found else {
        let has_seat = room.member(player.id).is_some();
        let is_kept = has_seat && was_finalist(games.txn, &contest, player.id)?;
        return Err(if is_kept { rooms::SEAT_KEPT } else { FINALISTS_ONLY }.into());
    };
    let accounts = &mut contest.finalists[seed].players;
    let others = accounts.iter().filter(|one| **one != player.id && !room.record.is_host(**one));
    let old = others.filter_map(|other| room.member(*other)).next().cloned();
    match &old {
        Some(old) if old.removed => return refuse("room-removed"),
        Some(old) if room.presence.here.contains(&old.player) && !has_moved => {
            return refuse("final-has-you");
        }
        _ => {}
    }
    let is_new_account = !accounts.contains(&player.id);
    accounts.extend(is_new_account.then_some(player.id));
    at_most(MOST_ACCOUNTS, accounts.len(), "too-many-accounts")?;
    room.seeds.insert(player.id, seed as u32);
    room.deadlines.given.insert(player.id, extra_time);
    player.name = name;
    if has_moved || is_new_account {
        games.txn.put(&contest)?;
    }
    old.map_or(Ok(()), |old| rooms::take_seat(games, old, player))
}

/// One in which nobody has solved anything has no places.
pub fn ended(told: &mut Told, mut contest: Contest) -> Result<()> {
    let room = told.parts.get::<Room>().filter(|room| contest.final_room == Some(room.record.code));
    let Some(room) = room else { return Ok(()) };
    let standings = rooms::standings(room, told.game);
    if standings.iter().all(|one| !one.was_right) {
        return Ok(());
    }
    for finalist in &mut contest.finalists {
        let own = standings.iter().find(|one| finalist.players.contains(&one.player.id));
        finalist.place = own.map(|own| own.place);
    }
    told.txn.put(&contest)
}

pub fn invite(job: &mut Job, contest: ContestId, player: PlayerId) -> Result<()> {
    job.owe(VenueId::Player(player), format!("contest:final:{contest}"))
}

/// It is read only by a finalist, until the final has been played.
pub fn invitation(look: &Look, id: ContestId) -> Served<View> {
    let is_to_come = |contest: &Contest| contest.finalists.iter().all(|one| one.place.is_none());
    let contest = Contest::get(look.txn, id)?.filter(is_to_come).ok_or(NO_SUCH_CONTEST)?;
    find(look.txn, &contest, look.reader())?.ok_or(NO_SUCH_CONTEST)?;
    let query =
        format!("room={}", open_room(look.txn, id, contest.final_room)?.ok_or(NO_SUCH_CONTEST)?);
    let words = look.words();
    let text = words
        .worded(words.with("final-invitation", [("title", words.quote(&contest.title).into())]));
    let (html, address) = (text.html().to_owned(), format!("?{query}"));
    let message = View::in_chat(move |chat| {
        ChatMessage::new(html.clone(), [vec![chat.table("button-join", &query)]])
    });
    Ok(message.and_on_page(Headline { text, address }))
}
