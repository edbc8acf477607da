//! Who was there for a room's latest game, and on which side. A seat outlasts a game, so it does not
//! show that.

use super::records::{Side, Team};
use super::standings::LEADERS;
use super::{Member, Room, Task};
use crate::host::{Job, Parts};
use crate::ids::{PlayerId, RoomCode, VenueId};
use crate::store::{Result, Txn};

/// As a hand closes, and all through a rush. The seats are saved in later steps: all of them where
/// marks, a contest or a team's average depend on it, and else enough to tell who leads.
pub(super) fn take(txn: &mut Txn, parts: &mut Parts) {
    if let Some(room) = parts.get_mut::<Room>() {
        let (task, mut new) = (Task::NoteAttendance { room: room.record.code }, room.attend());
        if room.record.queue().is_none() && room.record.teams.is_empty() {
            new.retain(|player| room.plays(*player));
            new.truncate(LEADERS + 1);
        }
        if !new.is_empty() {
            txn.leave(room.record.queue(), task, new.into_iter().map(|player| (player, 0)));
        }
    }
}

pub(super) fn note(job: &mut Job, room: RoomCode, player: PlayerId) -> Result<()> {
    job.enter(VenueId::Room(room), |games| {
        let Some(room) = games.venue.parts.get_mut::<Room>() else { return Ok(()) };
        let team = room.member(player).and_then(|member| room.record.team_of(member));
        room.member_mut(player).into_iter().for_each(|member| _ = member.attend(team));
        Ok(())
    })
}

impl Room {
    /// Whether they took part, leaving aside a solve of the open hand.
    pub fn has_played(&self, member: &Member) -> bool {
        member.attended || !self.closed_solves(member).is_empty()
    }
}

impl Member {
    /// Says whether that changes their seat.
    pub(super) fn attend(&mut self, team: Option<Team>) -> bool {
        let side =
            Side { team, with: self.shared_with.iter().map(|one| one.name.clone()).collect() };
        let is_new = !self.attended || self.side != side;
        (self.attended, self.side) = (true, side);
        is_new
    }

    pub fn took_part(&self) -> bool {
        self.attended || !self.solves.is_empty()
    }
}
