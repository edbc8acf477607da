//! A class's room: who may come in, and its games' way into the gradebook.

use std::cmp::Reverse;

use super::room::Room;
use super::{LeftRoom, RoomRequest, close, seats};
use crate::game::{Game, HandEnd};
use crate::host::features::classes;
use crate::host::games::Games;
use crate::host::job::Job;
use crate::ids::{ClassId, Player, PlayerId, RoomCode, VenueId};
use crate::puzzle::Hand;
use crate::store::{Result, Task, Txn};
use crate::time::Moment;

/// The player as the room is to know them, or `None` if they may not ask this of it. A pupil has
/// the roster's name. It is asked anew each time, since the class may have lost them.
pub(super) fn admit(
    txn: &Txn,
    room: Option<&Room>,
    player: &Player,
    request: &RoomRequest,
) -> Result<Option<Player>> {
    let class = match request {
        RoomRequest::Make { class, .. } => *class,
        RoomRequest::Join | RoomRequest::Host(_) => room.and_then(|room| room.record.class),
        RoomRequest::Leave | RoomRequest::Answer { .. } => None,
    };
    let Some(class) = class.map(|class| class.id) else { return Ok(Some(player.clone())) };
    if classes::teaches(txn, class, player.id)? {
        return Ok(Some(player.clone()));
    }
    let is_hosts = matches!(request, RoomRequest::Make { .. })
        || room.is_some_and(|room| room.record.host == player.id);
    let pupil = classes::pupil_of(txn, class, player.id)?.filter(|_| !is_hosts);
    Ok(pupil.map(|pupil| Player { id: player.id, name: pupil.name }))
}

/// After a change to a class. Its rooms close if it is archived or deleted, and else lose those of
/// `players` whom it has lost.
pub fn follow_class(job: &mut Job, class: ClassId, players: &[PlayerId]) -> Result<()> {
    let is_active = job.txn.class(class)?.is_some_and(|class| !class.archived);
    let mut gone = Vec::new();
    for &player in players {
        gone.extend((!classes::belongs_to(job.txn, class, player)?).then_some(player));
    }
    let follow = |games: &mut Games| {
        if !is_active {
            return close(games);
        }
        gone.iter().for_each(|player| seats::unseat(games, *player, LeftRoom::ClassOnly));
        find_host(games, None)
    };
    let rooms = job.txn.rooms_of_class(class)?;
    rooms.into_iter().try_for_each(|room| job.enter(VenueId::Room(room), follow))
}

/// A room that has lost its teacher goes to another who is there, or is `coming`.
pub(super) fn find_host(games: &mut Games, coming: Option<PlayerId>) -> Result<()> {
    let room = games.venue.room.as_mut().filter(|room| room.record.host == Player::NOBODY);
    let Some((class, room)) = room.and_then(|room| Some((room.record.class?, room))) else {
        return Ok(());
    };
    let teachers = games.txn.class(class.id)?.map(|class| class.teachers).unwrap_or_default();
    let mut teachers = teachers.iter().map(|teacher| teacher.player);
    let Some(heir) = teachers.find(|one| room.present.contains(one) || Some(*one) == coming) else {
        return Ok(());
    };
    (room.record.maker, room.record.host) = (heir, heir);
    if room.present.contains(&heir) {
        seats::make_host(games, heir);
    } else {
        // They take a new seat, with none of the points that they had as a player.
        games.venue.games.iter_mut().for_each(|stored| stored.game.forget(heir));
        room.erase(games.txn, heir);
    }
    Ok(())
}

/// The hands whose solutions it may not show: its class's, or those of its maker's classes.
pub(super) fn held_hands(txn: &Txn, room: &Room, now: Moment) -> Result<Vec<Hand>> {
    match room.record.class {
        Some(class) => txn.held_hands(class.id, now),
        None => classes::held_hands(txn, room.record.maker, now),
    }
}

/// As a hand closes. A seat outlasts the lesson, so it does not show who was there.
pub(super) fn take_attendance(txn: &mut Txn, room: &mut Room) {
    if let Some(class) = room.record.class {
        let task = Task::NoteAttendance { room: room.record.code };
        txn.leave(Some(class.id), task, room.attend().into_iter().map(|player| (player, 0)));
    }
}

pub fn note_attendance(job: &mut Job, room: RoomCode, player: PlayerId) -> Result<()> {
    job.enter(VenueId::Room(room), |games| {
        if let Some(member) = games.venue.room.as_mut().and_then(|room| room.member_mut(player)) {
            member.attended = true;
        }
        Ok(())
    })
}

/// The hands that have closed become a column of the gradebook. One that the teacher broke off
/// before anybody had it is nobody's miss.
pub(super) fn record(txn: &mut Txn, room: &Room, game: &Game, now: Moment) -> Result<()> {
    let (record, hands) = (&room.record, room.record.hands());
    let Some(class) = record.class else { return Ok(()) };
    let last = game.ended.as_ref().and_then(|ending| ending.outcome.as_ref());
    let is_broken_off = last.is_some_and(|last| matches!(last.end, HandEnd::Stopped));
    let hands = &hands[..hands.len().saturating_sub(is_broken_off.into())];
    // A pupil whom the teacher has sent out of the room keeps what they had solved.
    let players =
        room.all_members().filter(|one| one.attended || !room.closed_solves(one).is_empty());
    let mut players: Vec<_> = players.collect();
    players.sort_by_key(|one| Reverse(room.closed_solves(one).len()));
    let players: Vec<_> = players.into_iter().map(|one| one.player).collect();
    classes::record_live(txn, class.id, record.options(), hands, record.code, &players, now)
}
