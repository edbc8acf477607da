//! Coming into a room, leaving it, and what its host can do to a member.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::records::{Sharer, Team};
use super::views::{reveal, tell, tell_seat, view};
use super::{Member, NO_SUCH_ROOM, Room, RoomRecord, close, follow_holds, game_of};
use crate::features::groups::is_shut_out;
use crate::game::{Event, Game, Headway, Move, Points, WRONG_ANSWERS_KEPT};
use crate::host::{
    Announcement, Audience, Games, Job, Replies, Served, admit_to_room, guests, refusal_of, refuse,
};
use crate::ids::{GameId, Place, Player, PlayerId, RoomCode, VenueId};
use crate::puzzle::{Finding, Puzzle, read};
use crate::store::{PlayerRecord, Result, Txn};
use crate::text::{Notice, typed_name};

/// A member as the host sees them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatedMember {
    seat: u32,
    name: Arc<str>,
    present: bool,
    removed: bool,
    team: Option<Team>,
    shared_with: Vec<Sharer>,
}

/// For the host.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub enum RosterChange {
    Roster { members: Vec<SeatedMember> },
    Member { member: SeatedMember },
    MemberRemoved { seat: u32 },
}

const REMOVED: Notice = Notice::new("room-removed");
/// One who is refused with this loses the use of their seat, and not the seat.
pub const SEAT_KEPT: Notice = Notice::new("room-seat-kept");

/// Only a guest chooses a name.
pub(super) fn as_named(player: &Player, name: Option<String>) -> Player {
    let name = name.filter(|_| player.id.is_guest()).map(|name| typed_name(&name).into());
    Player { id: player.id, name: name.unwrap_or_else(|| player.name.clone()) }
}

/// Else their record would begin with the name of their seat, which the host can change. The name
/// that a guest gives in a room is the one that they go by from then on.
pub(super) fn keep_name(txn: &mut Txn, player: &Player) -> Served {
    let known = txn.get::<PlayerRecord>(player.id)?.map(|own| own.name);
    match player.id.is_guest() {
        _ if player.name.is_empty() || known.as_ref() == Some(&player.name) => Ok(()),
        true => guests::rename(txn, player.id, &player.name),
        false => Ok(txn.enrol(player)?),
    }
}

/// Refuses one whom the room's group has shut out, who then has left it.
fn may_stay(games: &mut Games, player: PlayerId) -> Served {
    let record = &games.venue.parts.get::<Room>().ok_or(NO_SUCH_ROOM)?.record;
    if record.group.map_or(Ok(false), |group| is_shut_out(games.txn, group.chat, player))? {
        games.out.announce(Announcement::TurnAway(REMOVED));
        leave(games, player);
        return Err(REMOVED.into());
    }
    Ok(())
}

/// To one with no seat, it is as if there were no such room.
pub(super) fn seated<'a>(games: &'a mut Games, player: PlayerId) -> Served<&'a Room> {
    let has_seat =
        |room: &&Room| room.member(player).is_some_and(|one| !one.removed && !one.signed_out);
    games.venue.parts.get::<Room>().filter(has_seat).ok_or(NO_SUCH_ROOM)?;
    may_stay(games, player)?;
    Ok(games.venue.parts.get().ok_or(NO_SUCH_ROOM)?)
}

/// An answer, or in a rush a skip.
pub(super) fn make_move(
    games: &mut Games,
    id: PlayerId,
    game: GameId,
    round: u32,
    action: Move,
) -> Served {
    let room = seated(games, id)?;
    let member =
        room.member(id).filter(|_| room.plays(id)).ok_or(Notice::new("host-does-not-play"))?;
    let from = Player { id, name: member.name.clone() };
    let is_here = |here: &&Game| here.id == game && here.ended.is_none();
    let here = game_of(&games.venue.games).filter(is_here).ok_or(Notice::new("stale"))?;
    let room = games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?;
    if room.earlier_deadline(here, id).is_some_and(|deadline| deadline <= games.steady) {
        return refuse("answer-too-late");
    }
    let (hand, own) = (here.round.number, here.hand_of(id));
    let is_open = !here.round.face_down && !here.round.solved_by(id) && room.record.class.is_some();
    if let (Move::Answer(sum), Some((number, deal))) =
        (&action, own.filter(|own| is_open && own.0 == round))
    {
        note_if_wrong(room, id, (number, deal.hand()), sum);
    }
    games.play(game, Event::Direct { from, round, action })?;

    let (room, game) =
        (games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?, game_of(&games.venue.games));
    let was_waiting = room.presence.trying.contains(&id) || !room.presence.here.contains(&id);
    room.set_present(id, true, game);
    let open = game.filter(|game| game.ended.is_none() && game.round.number == hand);
    if open.is_some_and(|game| {
        was_waiting != room.presence.trying.contains(&id) || game.hand_of(id) != own
    }) {
        tell_seat(games.out, room, game, id);
    }
    Ok(())
}

fn note_if_wrong(room: &mut Room, player: PlayerId, (number, hand): (u32, Puzzle), sum: &str) {
    let Finding::WrongValue { read, value } = read(hand, sum).finding else { return };
    let Some(Member { wrong, .. }) = room.member_mut(player) else { return };
    let entry = (number, format!("{read} = {value}"));
    wrong.retain(|earlier| *earlier != entry);
    wrong.push(entry);
    let of_this_hand = Vec::from_iter((0..wrong.len()).filter(|at| wrong[*at].0 == number));
    if of_this_hand.len() > WRONG_ANSWERS_KEPT {
        wrong.remove(of_this_hand[0]);
    }
}

/// Gives the player a seat, or their own back.
pub(super) fn join(games: &mut Games, player: &Player, name: Option<String>) -> Served {
    let own = as_named(player, name);
    let mut player = own.clone();
    may_stay(games, player.id)?;
    let room = games.venue.parts.get::<Room>();
    if room.and_then(|room| room.member(player.id)).is_some_and(|member| member.removed) {
        return Err(REMOVED.into());
    }
    admit_to_room(games, &mut player)?;
    follow_holds(games)?;
    let (room, game) =
        (games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?, game_of(&games.venue.games));
    let (out, id, maker) = (&mut *games.out, player.id, room.record.maker);
    match room.member(id) {
        Some(member) if member.signed_out => {
            room.member_mut(id).into_iter().for_each(|member| member.signed_out = false)
        }
        Some(_) => {}
        None if room.record.locked && id != maker && !room.record.is_host(id) => {
            return refuse("room-locked");
        }
        None if room.is_full() => return refuse("room-full"),
        None if player.name.is_empty() && room.plays(id) && !room.record.makes_names => {
            return refuse("room-name-wanted");
        }
        None => {
            if room.record.makes_names && room.plays(id) {
                let words = games.shared.words(out.speaker.unwrap_or_default(), false);
                player.name = words.made_up_name(rand::random()).into();
            }
            room.admit(&player);
            room.record.active = games.now;
            if let Some(group) = room.record.group.filter(|_| !id.is_guest()) {
                out.tell(
                    Audience::Place(group.into()),
                    Announcement::CheckMember(room.record.code, id),
                );
            }
        }
    }
    keep_name(games.txn, &own)?;
    room.set_present(id, true, game);

    // Whoever sent `/room` in a group may never come, and the others should not wait for them.
    let host = room.record.host;
    let is_unhosted = room.record.group.is_some() && !room.presence.here.contains(&host);
    if id != host && (id == maker || is_unhosted && room.is_of_its_group(id)) {
        room.record.host = id;
        tell_seat(out, room, game, host);
    }
    if room.published.reveal.is_none() {
        room.published.reveal = reveal(games.txn, room, games.now)?;
    }
    out.announce(Announcement::LetIn);
    tell(out, room, id, view(room, game, games.steady));
    tell_seat(out, room, game, id);
    if room.record.is_host(id) {
        tell_roster(out, room, id);
    }
    tell_host(out, room, id);
    Ok(())
}

pub(super) fn leave(games: &mut Games, player: PlayerId) {
    if let Some(room) =
        games.venue.parts.get_mut::<Room>().filter(|room| room.presence.here.contains(&player))
    {
        room.set_present(player, false, None);
        tell_host(games.out, room, player);
        replace_host(games, player);
    }
}

/// If a group's room has lost its host, the first to come of the group's own takes over.
fn replace_host(games: &mut Games, gone: PlayerId) {
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return };
    if room.record.group.is_none() || room.record.host != gone {
        return;
    }
    let present = room.members().filter(|member| room.presence.here.contains(&member.player));
    let heir = present.filter(|one| room.is_of_its_group(one.player)).min_by_key(|one| one.seat);
    if let Some(heir) = heir.map(|member| member.player) {
        make_host(games, heir);
    }
}

/// For a member who is present.
fn make_host(games: &mut Games, heir: PlayerId) {
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return };
    room.record.host = heir;
    if !room.plays(heir) {
        games.venue.games.iter_mut().for_each(|stored| stored.game.forget(heir));
        room.published.outdate();
    }
    let game = game_of(&games.venue.games);
    room.set_present(heir, true, game);
    tell_seat(games.out, room, game, heir);
    tell_roster(games.out, room, heir);
}

pub(super) fn rename(games: &mut Games, seat: u32, name: &str) {
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return };
    let Some(id) = seated_at(room, seat).filter(|_| !name.is_empty()) else { return };
    let player = Player { id, name: room.free_name(name, id) };
    if let Some(member) = room.member_mut(id) {
        member.name = Arc::clone(&player.name);
    }
    games.venue.games.iter_mut().for_each(|stored| stored.game.rename(&player));
    tell_seat(games.out, room, game_of(&games.venue.games), id);
    tell_host(games.out, room, id);
    room.published.outdate();
}

/// They and their points are out of the room until the host lets them back in.
pub(super) fn remove(games: &mut Games, seat: u32) {
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return };
    let Some(id) = seated_at(room, seat).filter(|id| !room.record.is_host(*id)) else { return };
    if let Some(member) = room.member_mut(id) {
        let headway = game_of(&games.venue.games).map(|game| (game.id, game.headway(id)));
        (member.removed, member.headway) = (true, headway);
    }
    send_away(games, id, REMOVED);
    games.venue.parts.get::<Room>().inspect(|room| tell_host(games.out, room, id));
}

pub(super) fn let_back_in(games: &mut Games, seat: u32) {
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return };
    let Some(member) = room.all_members().find(|one| one.seat == seat && one.removed) else {
        return;
    };
    let (id, name) = (member.player, room.free_name(&member.name, member.player));
    let game = game_of(&games.venue.games).map(|game| game.id);
    let come = member.headway.filter(|(left, _)| Some(*left) == game).map(|(_, come)| come);
    if let Some(member) = room.member_mut(id) {
        (member.removed, member.name, member.headway) = (false, name, None);
    }
    tell_host(games.out, room, id);
    give_points_back(games, id, come.unwrap_or_default());
}

/// To a member whom the game has forgotten.
pub(super) fn give_points_back(games: &mut Games, id: PlayerId, come: Headway) {
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return };
    let Some(member) = room.member(id) else { return };
    let player = Player { id, name: member.name.clone() };
    let paid: Vec<_> = member.solves.iter().map(|solve| Points(solve.points)).collect();
    let open = member.solves.get(room.closed_solves(member).len());
    let open = open.map(|solve| Duration::from_millis(solve.ms));
    games.venue.games.iter_mut().for_each(|stored| stored.game.readmit(&player, &paid, come, open));
    room.published.outdate();
}

pub(super) fn found_outsider(games: &mut Games, player: PlayerId) {
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return };
    if let Some(member) = room.member_mut(player) {
        member.outsider = true;
    }
    if room.record.host == player {
        let maker = room.record.maker;
        room.record.host = maker;
        tell_seat(games.out, room, game_of(&games.venue.games), player);
        replace_host(games, maker);
    }
}

/// For one who erases their data. A room that they run closes.
pub(super) fn forget(games: &mut Games, player: PlayerId) -> Result<()> {
    if games
        .venue
        .parts
        .get::<Room>()
        .is_some_and(|room| room.record.host == player && room.record.group.is_none())
    {
        return close(games);
    }
    unseat(games, player, REMOVED)?;
    replace_host(games, Player::NOBODY);
    Ok(())
}

/// Takes a player out of each room that would no longer let them in.
pub fn check_seats(job: &mut Job, player: PlayerId) -> Result<()> {
    let check = |games: &mut Games| {
        match refusal_of(admit_to_room(games, &mut Player { id: player, ..Player::nobody() }))? {
            Err(reason) if reason == SEAT_KEPT => sign_out(games, player),
            Err(reason) => unseat(games, player, reason)?,
            Ok(()) => {}
        }
        Ok(())
    };
    // A class follows its own.
    contest_rooms_of(job.txn, player)?
        .into_iter()
        .try_for_each(|code| job.enter(VenueId::Room(code), check))
}

/// The rooms of contests in which the player has a seat, but for the heats of classes.
pub fn contest_rooms_of(txn: &Txn, player: PlayerId) -> Result<Vec<RoomCode>> {
    let mut codes = Vec::new();
    for code in txn.rooms_of(player)? {
        let room = txn.get::<RoomRecord>(code)?;
        codes.extend(
            room.filter(|room| room.class.is_none() && room.contest.is_some()).and(Some(code)),
        );
    }
    Ok(codes)
}

fn sign_out(games: &mut Games, player: PlayerId) {
    leave(games, player);
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return };
    room.member_mut(player).into_iter().for_each(|member| member.signed_out = true);
    let seat = Audience::Place(Place::Seat(room.record.code, player));
    games.out.tell(seat, Announcement::TurnAway(SEAT_KEPT));
}

/// Leaves nothing of the player in the room.
pub fn unseat(games: &mut Games, player: PlayerId, reason: Notice) -> Result<()> {
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return Ok(()) };
    let roles = [&mut room.record.maker, &mut room.record.host];
    roles.into_iter().filter(|id| **id == player).for_each(|role| *role = Player::NOBODY);
    room.record.other_hosts.retain(|host| *host != player);
    if let Some(Member { seat, .. }) = room.erase(games.txn, player)? {
        for host in room.record.hosts() {
            tell(games.out, room, host, RosterChange::MemberRemoved { seat });
        }
        send_away(games, player, reason);
    }
    Ok(())
}

fn send_away(games: &mut Games, player: PlayerId, reason: Notice) {
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return };
    games.venue.games.iter_mut().for_each(|stored| stored.game.forget(player));
    room.set_present(player, false, None);
    room.published.outdate();
    games.out.tell(
        Audience::Place(Place::Seat(room.record.code, player)),
        Announcement::TurnAway(reason),
    );
}

pub(super) fn seated_at(room: &Room, seat: u32) -> Option<PlayerId> {
    room.members().find(|member| member.seat == seat).map(|member| member.player)
}

pub(super) fn tell_roster(out: &mut Replies, room: &Room, host: PlayerId) {
    let others = room.all_members().filter(|member| !room.record.is_host(member.player));
    let mut roster: Vec<_> = others.map(|member| member_view(room, member)).collect();
    roster.sort_by_key(|member| member.seat);
    tell(out, room, host, RosterChange::Roster { members: roster });
}

pub(super) fn tell_host(out: &mut Replies, room: &Room, about: PlayerId) {
    if let Some(member) = room.member(about).filter(|_| !room.record.is_host(about)) {
        for host in room.record.hosts() {
            tell(out, room, host, RosterChange::Member { member: member_view(room, member) });
        }
    }
}

fn member_view(room: &Room, member: &Member) -> SeatedMember {
    let present = room.presence.here.contains(&member.player);
    SeatedMember {
        seat: member.seat,
        name: Arc::clone(&member.name),
        present,
        removed: member.removed,
        team: room.record.team_of(member),
        shared_with: member.shared_with.clone(),
    }
}
