//! A class's room: who may come in, and its games' way into the gradebook.

use super::RoomRequest;
use super::room::Room;
use crate::game::{Game, HandEnd};
use crate::host::features::classes;
use crate::ids::Player;
use crate::store::{Result, Txn};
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

/// As a hand closes. A seat outlasts the lesson, so it does not show who was there.
pub(super) fn take_attendance(room: &mut Room) {
    if room.record.class.is_none() {
        return;
    }
    let there = room.members().filter(|one| !one.attended && room.present.contains(&one.player));
    for player in there.map(|member| member.player).collect::<Vec<_>>() {
        room.member_mut(player).into_iter().for_each(|member| member.attended = true);
    }
}

/// The hands that have closed become a column of the gradebook. One that the teacher broke off
/// before anybody had it is nobody's miss.
pub(super) fn record(txn: &mut Txn, room: &Room, game: &Game, now: Moment) -> Result<()> {
    let (record, hands) = (&room.record, room.record.hands());
    let Some(class) = record.class else { return Ok(()) };
    let last = game.ended.as_ref().and_then(|ending| ending.outcome.as_ref());
    let is_broken_off = last.is_some_and(|last| matches!(last.end, HandEnd::Stopped));
    let hands = &hands[..hands.len().saturating_sub(is_broken_off.into())];
    let players = room.members().filter(|one| one.attended || !room.closed_solves(one).is_empty());
    let players: Vec<_> = players.map(|one| (one.player, room.closed_solves(one))).collect();
    classes::record_live(txn, class.id, record.options(), hands, &players, now)
}
