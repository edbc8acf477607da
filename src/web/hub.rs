//! Who is connected, on which sockets, and which room each socket follows.

use std::collections::HashMap;
use std::time::Duration;

use dashmap::DashMap;
use tokio::time::Instant;

use super::outbound::{Frame, Outbound};
use crate::ids::{PlayerId, RoomCode};
use crate::language::Language;

/// One more closes the oldest, which is most likely dead.
const SOCKETS_PER_PLAYER: usize = 8;
/// A room hears of its progress this often at most. Each time costs a write to every socket.
const PROGRESS_INTERVAL: Duration = Duration::from_secs(1);
/// With more players than this in all, it hears less often, so that those writes stay as many.
const PLAYERS_AT_FULL_PACE: f64 = 2500.0;

#[derive(Default)]
pub struct Hub {
    players: DashMap<PlayerId, Connected>,
    rooms: DashMap<RoomCode, Followers>,
}

/// What is known of a player from their newest socket.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub language: Language,
    pub is_member: bool,
}

struct Connected {
    visitor: Visitor,
    /// Each with the room that it is in, or has asked to come into.
    sockets: Vec<(Outbound, Option<RoomCode>)>,
}

/// The sockets that have been let into a room.
struct Followers {
    sockets: HashMap<PlayerId, Vec<Outbound>>,

    /// When progress may next be sent, and the newest that waits for then.
    progress: (Instant, Option<Frame>),
}

impl Hub {
    /// Returns the socket that has had to make room, if any.
    pub fn connect(
        &self,
        player: PlayerId,
        visitor: Visitor,
        socket: &Outbound,
    ) -> Option<Outbound> {
        let new = || Connected { visitor, sockets: Vec::with_capacity(1) };
        let mut connected = self.players.entry(player).or_insert_with(new);
        connected.sockets.push((socket.clone(), None));
        connected.visitor = visitor;
        connected.sockets.iter().rev().nth(SOCKETS_PER_PLAYER).map(|(oldest, _)| oldest.clone())
    }

    /// The socket must have left its room.
    pub fn disconnect(&self, player: PlayerId, socket: &Outbound) {
        self.players.remove_if_mut(&player, |_, connected| {
            connected.sockets.retain(|(other, _)| !other.is(socket));
            connected.sockets.is_empty()
        });
    }

    pub fn visitor(&self, player: PlayerId) -> Option<Visitor> {
        self.players.get(&player).map(|connected| connected.visitor)
    }

    pub fn is_member(&self, player: PlayerId) -> bool {
        self.players.get(&player).is_some_and(|connected| connected.visitor.is_member)
    }

    pub fn is_connected(&self, player: PlayerId) -> bool {
        self.players.contains_key(&player)
    }

    pub fn change(&self, player: PlayerId, visitor: Visitor) {
        if let Some(mut connected) = self.players.get_mut(&player) {
            connected.visitor = visitor;
        }
    }

    /// Has the socket wait to be let into a room, or into none. Returns the one that it leaves.
    pub fn head_for(
        &self,
        player: PlayerId,
        socket: &Outbound,
        room: Option<RoomCode>,
    ) -> Option<RoomCode> {
        let mut connected = self.players.get_mut(&player)?;
        let (_, own) = connected.sockets.iter_mut().find(|(other, _)| other.is(socket))?;
        let left = std::mem::replace(own, room).filter(|left| Some(*left) != room)?;
        self.unfollow(left, player, |other| other.is(socket));
        Some(left)
    }

    /// Lets in the player's sockets that wait for this room.
    pub fn let_in(&self, room: RoomCode, player: PlayerId) {
        let sockets = self.sockets_of(player, Some(room));
        if !sockets.is_empty() {
            let new = || Followers { sockets: HashMap::new(), progress: (Instant::now(), None) };
            self.rooms.entry(room).or_insert_with(new).sockets.insert(player, sockets);
        }
    }

    pub fn turn_away(&self, room: RoomCode, player: PlayerId) {
        for socket in self.sockets_of(player, Some(room)) {
            self.head_for(player, &socket, None);
        }
    }

    /// Also if they have only asked to come in.
    pub fn is_in(&self, room: RoomCode, player: PlayerId) -> bool {
        !self.sockets_of(player, Some(room)).is_empty()
    }

    pub fn players_in(&self, room: RoomCode) -> Vec<PlayerId> {
        self.rooms
            .get(&room)
            .map(|followers| followers.sockets.keys().copied().collect())
            .unwrap_or_default()
    }

    /// To all the player's sockets, or to those that are for one room.
    pub fn send(&self, player: PlayerId, room: Option<RoomCode>, frame: &Frame) {
        self.sockets_of(player, room).iter().for_each(|socket| socket.send(frame));
    }

    /// It outdates any progress that waits.
    pub fn broadcast(&self, room: RoomCode, frame: &Frame) {
        if let Some(mut followers) = self.rooms.get_mut(&room) {
            followers.progress.1 = None;
            followers.sockets.values().flatten().for_each(|socket| socket.send(frame));
        }
    }

    /// Returns when to [send it](Self::send_progress), unless that is seen to already.
    pub fn hold_progress(&self, room: RoomCode, frame: Frame) -> Option<Instant> {
        let (due, waiting) = &mut self.rooms.get_mut(&room)?.progress;
        waiting.replace(frame).is_none().then_some(*due)
    }

    /// What waits must not undo newer progress that one socket has had.
    pub fn update_held_progress(&self, room: RoomCode, frame: &Frame) {
        if let Some(mut followers) = self.rooms.get_mut(&room) {
            followers.progress.1.iter_mut().for_each(|waiting| waiting.clone_from(frame));
        }
    }

    pub fn send_progress(&self, room: RoomCode) {
        let load = (self.players.len() as f64 / PLAYERS_AT_FULL_PACE).max(1.0);
        let next = (Instant::now() + PROGRESS_INTERVAL.mul_f64(load), None);
        let waiting = self
            .rooms
            .get_mut(&room)
            .and_then(|mut room| std::mem::replace(&mut room.progress, next).1);
        waiting.inspect(|frame| self.broadcast(room, frame));
    }

    fn sockets_of(&self, player: PlayerId, room: Option<RoomCode>) -> Vec<Outbound> {
        let Some(connected) = self.players.get(&player) else { return Vec::new() };
        let wanted = connected.sockets.iter().filter(|(_, own)| room.is_none() || *own == room);
        wanted.map(|(socket, _)| socket.clone()).collect()
    }

    fn unfollow(&self, room: RoomCode, player: PlayerId, is_leaving: impl Fn(&Outbound) -> bool) {
        self.rooms.remove_if_mut(&room, |_, followers| {
            let mut sockets = followers.sockets.remove(&player).unwrap_or_default();
            sockets.retain(|socket| !is_leaving(socket));
            followers.sockets.extend((!sockets.is_empty()).then_some((player, sockets)));
            followers.sockets.is_empty()
        });
    }
}
