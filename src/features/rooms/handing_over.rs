//! Giving a player or a host whose device has died their seat back on another.

use super::records::EarlierSolves;
use super::seats::{RosterChange, give_points_back, seated_at, tell_host, unseat};
use super::views::{tell, tell_seat};
use super::{Member, MemberSolve, NO_SUCH_ROOM, Room, game_of};
use crate::game::Headway;
use crate::host::{Games, Served, may_hand_over, refuse};
use crate::ids::{Player, PlayerId, RoomCode};
use crate::text::Notice;

/// Says whether it is done. If not, a class's marks are still being read from the seats.
pub(super) fn hand_over(games: &mut Games, seat: u32, to: u32) -> Served<bool> {
    let room = games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?;
    let player_at = |seat| seated_at(room, seat).filter(|id| !room.record.is_host(*id));
    let is_here = |id: &_| room.presence.here.contains(id);
    let old = player_at(seat).filter(|id| !is_here(id)).and_then(|id| room.member(id)).cloned();
    let (Some(old), Some(heir)) = (old, player_at(to).filter(is_here)) else {
        return refuse("stale");
    };
    if room.record.queue().map_or(Ok(false), |queue| games.txn.has_chores(queue))? {
        return Ok(false);
    }
    may_hand_over(games, old.player, heir)?;
    move_seat(games, old, heir)?;
    let room = games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?;
    let game = game_of(&games.venue.games);
    room.set_present(heir, true, game);
    tell_seat(games.out, room, game, heir);
    for host in room.record.hosts() {
        tell(games.out, room, host, RosterChange::MemberRemoved { seat: to });
    }
    tell_host(games.out, room, heir);
    Ok(true)
}

/// For one who is about to join, and is known to be whoever has the seat of `old`.
pub fn take_seat(games: &mut Games, old: Member, player: &Player) -> Served {
    let room = games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?;
    if room.member(player.id).is_none() {
        room.admit(player);
    }
    move_seat(games, old, player.id)
}

/// Whoever has the host's key is the host, with that seat and score, once they join.
pub(super) fn take_room(games: &mut Games, player: &Player, key: RoomCode) -> Served {
    let room = games.venue.parts.get_mut::<Room>().filter(|room| room.record.host_key == Some(key));
    let room = room.ok_or(NO_SUCH_ROOM)?;
    let Some(old) = room.member(room.record.host).filter(|old| old.player != player.id).cloned()
    else {
        return Ok(());
    };
    take_seat(games, old, player)?;
    let room = games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?;
    (room.record.maker, room.record.host) = (player.id, player.id);
    if !room.plays(player.id) {
        room.member_mut(player.id).into_iter().for_each(|member| member.solves.clear());
        games.venue.games.iter_mut().for_each(|stored| stored.game.forget(player.id));
    }
    Ok(())
}

fn move_seat(games: &mut Games, old: Member, heir: PlayerId) -> Served {
    let room = games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?;
    let (code, game) = (room.record.code, game_of(&games.venue.games));
    let come =
        game.map_or(Headway::default(), |game| game.headway(old.player).max(game.headway(heir)));
    for game in room.record.earlier.iter().map(|game| game.number) {
        let Some(earlier) = games.txn.get::<EarlierSolves>((code, game, old.player))? else {
            continue;
        };
        let own = games.txn.get::<EarlierSolves>((code, game, heir))?;
        let solves = joined(earlier.solves, own.map(|own| own.solves).unwrap_or_default());
        games.txn.put(&EarlierSolves { room: code, game, player: heir, solves, ..earlier })?;
    }
    if let Some(member) = room.member_mut(heir) {
        member.solves = joined(old.solves, std::mem::take(&mut member.solves));
        let vacated = std::mem::replace(&mut member.seat, old.seat);
        (member.name, member.shared_with, member.removed) = (old.name, old.shared_with, false);
        member.wrong.extend(old.wrong);
        (member.attended, member.side) = (member.attended || old.attended, old.side);
        member.hinted = member.hinted.or(old.hinted);
        room.record.teams.remove(&vacated);
    }
    unseat(games, old.player, Notice::new("room-handed-over"))?;
    games.venue.games.iter_mut().for_each(|stored| stored.game.forget(heir));
    give_points_back(games, heir, come);
    Ok(())
}

/// A hand that was solved on both devices counts once.
fn joined(mut solves: Vec<MemberSolve>, later: Vec<MemberSolve>) -> Vec<MemberSolve> {
    solves.extend(later);
    solves.sort_by_key(|solve| solve.hand);
    solves.dedup_by_key(|solve| solve.hand);
    solves
}
