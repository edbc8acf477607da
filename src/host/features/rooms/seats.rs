//! Coming into a room, leaving it, and what its host can do to a member.

use std::sync::Arc;
use std::time::Duration;

use super::room::Room;
use super::view::{reveal, tell, tell_seat, view};
use super::{LeftRoom, RoomEvent, close, game_of};
use crate::game::Points;
use crate::host::announcement::Announcement;
use crate::host::games::Games;
use crate::host::job::Job;
use crate::host::replies::{Audience, Replies};
use crate::ids::{Player, PlayerId, VenueId};
use crate::store::{Member, Result};

/// A member as the host sees them.
#[derive(Clone, Debug)]
pub struct MemberView {
    pub seat: u32,
    pub name: Arc<str>,
    pub present: bool,
    pub removed: bool,
}

/// Gives the player a seat, or their own back. A newcomer's name must not be empty.
pub(super) fn join(games: &mut Games, player: &Player) -> Result<()> {
    let (Some(room), game) = (&mut games.venue.room, game_of(&games.venue.games)) else {
        return Ok(());
    };
    let (out, id, maker) = (&mut *games.out, player.id, room.record.maker);
    let refusal = match room.member(id) {
        Some(member) => member.removed.then_some(RoomEvent::Left(LeftRoom::Removed)),
        None if room.record.locked && id != maker => Some(RoomEvent::Left(LeftRoom::Locked)),
        None if room.is_full() => Some(RoomEvent::Left(LeftRoom::Full)),
        None if player.name.is_empty() && room.plays(id) => Some(RoomEvent::NameWanted),
        None => {
            room.admit(player);
            room.record.active = games.now;
            if let Some(group) = room.record.group.filter(|_| !id.is_guest()) {
                out.tell(
                    Audience::Place(group.into()),
                    Announcement::CheckMember(room.record.code, id),
                );
            }
            None
        }
    };
    if let Some(refusal) = refusal {
        tell(out, room, id, refusal);
        return Ok(());
    }
    room.set_present(id, true, game);

    // Whoever sent `/room` in a group may never come, and the others should not wait for them.
    let host = room.record.host;
    let is_unhosted = room.record.group.is_some() && !room.present.contains(&host);
    if id != host && (id == maker || is_unhosted && room.is_of_its_group(id)) {
        room.record.host = id;
        tell_seat(out, room, game, host);
    }
    if room.published.reveal.is_none() {
        room.published.reveal = reveal(games.txn, room, games.now)?;
    }
    tell(out, room, id, RoomEvent::Joined(Box::new(view(room, game, games.steady))));
    tell_seat(out, room, game, id);
    if id == room.record.host {
        tell_roster(out, room);
    }
    tell_host(out, room, id);
    Ok(())
}

/// For a room that has been read again while its players stayed connected.
pub fn keep_present(games: &mut Games, before: &Room) {
    let (Some(room), game) = (&mut games.venue.room, game_of(&games.venue.games)) else { return };
    for &player in &before.present {
        room.set_present(player, room.member(player).is_some(), game);
    }
}

pub(super) fn leave(games: &mut Games, player: PlayerId) {
    if let Some(room) = games.venue.room.as_mut().filter(|room| room.present.contains(&player)) {
        room.set_present(player, false, None);
        tell_host(games.out, room, player);
        replace_host(games, player);
    }
}

/// If a group's room has lost its host, the first to come of the group's own takes over.
fn replace_host(games: &mut Games, gone: PlayerId) {
    let Some(room) = &mut games.venue.room else { return };
    if room.record.group.is_none() || room.record.host != gone {
        return;
    }
    let present = room.members().filter(|member| room.present.contains(&member.player));
    let heir = present.filter(|one| room.is_of_its_group(one.player)).min_by_key(|one| one.seat);
    if let Some(heir) = heir.map(|member| member.player) {
        make_host(games, heir);
    }
}

/// For a member who is present.
pub(super) fn make_host(games: &mut Games, heir: PlayerId) {
    let Some(room) = &mut games.venue.room else { return };
    room.record.host = heir;
    if !room.plays(heir) {
        games.venue.games.iter_mut().for_each(|stored| stored.game.forget(heir));
        room.published.outdate();
    }
    let game = game_of(&games.venue.games);
    room.set_present(heir, true, game);
    tell_seat(games.out, room, game, heir);
    tell_roster(games.out, room);
}

pub(super) fn rename(games: &mut Games, seat: u32, name: &str) {
    let Some(room) = &mut games.venue.room else { return };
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
    let Some(room) = &mut games.venue.room else { return };
    let Some(id) = seated_at(room, seat).filter(|id| *id != room.record.host) else { return };
    if let Some(member) = room.member_mut(id) {
        member.removed = true;
    }
    send_away(games, id, LeftRoom::Removed);
    games.venue.room.as_ref().inspect(|room| tell_host(games.out, room, id));
}

pub(super) fn let_back_in(games: &mut Games, seat: u32) {
    let Some(room) = &mut games.venue.room else { return };
    let Some(member) = room.all_members().find(|one| one.seat == seat && one.removed) else {
        return;
    };
    let player = Player { id: member.player, name: room.free_name(&member.name, member.player) };
    let paid: Vec<_> = member.solves.iter().map(|solve| Points(solve.points)).collect();
    let open = member.solves.get(room.closed_solves(member).len());
    let open = open.map(|solve| Duration::from_millis(solve.ms));
    games.venue.games.iter_mut().for_each(|stored| stored.game.readmit(&player, &paid, open));
    if let Some(member) = room.member_mut(player.id) {
        (member.removed, member.name) = (false, player.name);
    }
    room.published.outdate();
    tell_host(games.out, room, player.id);
}

pub fn found_outsider(games: &mut Games, player: PlayerId) -> Result<()> {
    let Some(room) = &mut games.venue.room else { return Ok(()) };
    if let Some(member) = room.member_mut(player) {
        member.outsider = true;
    }
    if room.record.host == player {
        let maker = room.record.maker;
        room.record.host = maker;
        tell_seat(games.out, room, game_of(&games.venue.games), player);
        replace_host(games, maker);
    }
    Ok(())
}

/// Takes a player who erases their data out of every room, and closes those that they run.
pub fn forget(job: &mut Job, player: PlayerId) -> Result<()> {
    let forget = |games: &mut Games| {
        let Some(room) = &mut games.venue.room else { return Ok(()) };
        if room.record.host == player && room.record.group.is_none() {
            return close(games);
        }
        unseat(games, player, LeftRoom::Removed);
        replace_host(games, Player::NOBODY);
        Ok(())
    };
    job.txn
        .rooms_of(player)?
        .into_iter()
        .try_for_each(|room| job.enter(VenueId::Room(room), forget))
}

/// Leaves nothing of the player in the room.
pub(super) fn unseat(games: &mut Games, player: PlayerId, reason: LeftRoom) {
    let Some(room) = &mut games.venue.room else { return };
    let roles = [&mut room.record.maker, &mut room.record.host];
    roles.into_iter().filter(|id| **id == player).for_each(|role| *role = Player::NOBODY);
    if let Some(member) = room.erase(games.txn, player) {
        tell(games.out, room, room.record.host, RoomEvent::MemberRemoved(member.seat));
        send_away(games, player, reason);
    }
}

fn send_away(games: &mut Games, player: PlayerId, reason: LeftRoom) {
    let Some(room) = &mut games.venue.room else { return };
    games.venue.games.iter_mut().for_each(|stored| stored.game.forget(player));
    room.set_present(player, false, None);
    room.published.outdate();
    tell(games.out, room, player, RoomEvent::Left(reason));
}

fn seated_at(room: &Room, seat: u32) -> Option<PlayerId> {
    room.members().find(|member| member.seat == seat).map(|member| member.player)
}

fn tell_roster(out: &mut Replies, room: &Room) {
    let others = room.all_members().filter(|member| member.player != room.record.host);
    let mut roster: Vec<_> = others.map(|member| member_view(room, member)).collect();
    roster.sort_by_key(|member| member.seat);
    tell(out, room, room.record.host, RoomEvent::Roster(roster));
}

fn tell_host(out: &mut Replies, room: &Room, about: PlayerId) {
    if let Some(member) = room.member(about).filter(|_| about != room.record.host) {
        tell(out, room, room.record.host, RoomEvent::Member(member_view(room, member)));
    }
}

fn member_view(room: &Room, member: &Member) -> MemberView {
    let present = room.present.contains(&member.player);
    MemberView {
        seat: member.seat,
        name: Arc::clone(&member.name),
        present,
        removed: member.removed,
    }
}
