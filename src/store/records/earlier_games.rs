//! The games that a room has had before its latest, kept for the host's files.

use serde::{Deserialize, Serialize};

use super::cards::Hands;
use super::record::{Listed, Record};
use super::room::{MemberSolve, RoomRecord};
use crate::ids::{PlayerId, RoomCode};
use crate::puzzle::Hand;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;
use crate::time::Day;

/// It is a part of its room's record.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EarlierGame {
    /// Counted from 1.
    pub number: u32,
    pub day: Day,
    /// Members with a higher seat came after it.
    pub last_seat: u32,
    hands: Hands,
}

/// What one member solved in one of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EarlierSolves {
    pub room: RoomCode,
    pub game: u32,
    pub player: PlayerId,
    pub solves: Vec<MemberSolve>,
}

impl EarlierGame {
    pub fn new(number: u32, day: Day, last_seat: u32, hands: Vec<Hand>) -> Self {
        Self { number, day, last_seat, hands: Hands(hands) }
    }

    pub fn hands(&self) -> &[Hand] {
        &self.hands.0
    }
}

impl Record for EarlierSolves {
    type Id = (RoomCode, u32, PlayerId);

    fn id(&self) -> Self::Id {
        (self.room, self.game, self.player)
    }

    fn key((room, game, player): Self::Id) -> Key {
        of_game(room, game).id(player.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        for code in txn.rooms_of(player)? {
            txn.get(code)?.inspect(|room| txn.delete_earlier_solves(room, player));
        }
        Ok(())
    }
}

fn of_game(room: RoomCode, game: u32) -> Key {
    EarlierSolves::keys().name(room).number(game.into())
}

impl Txn<'_> {
    pub fn earlier_solves(&self, room: RoomCode, game: u32) -> Result<Vec<EarlierSolves>> {
        self.all(&of_game(room, game))
    }

    pub fn delete_earlier_solves(&mut self, room: &RoomRecord, player: PlayerId) {
        for game in &room.earlier {
            self.delete::<EarlierSolves>((room.code, game.number, player));
        }
    }
}
