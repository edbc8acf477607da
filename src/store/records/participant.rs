//! One player's part in one game, as stored.
//!
//! What is asked for again in a moment is left out: a half-confirmed Skip, and a vote.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::record::Record;
use super::round::SolveRecord;
use crate::game::{
    Deal, Edit, Entrant, Game, Pace, Participant, Participants, Piles, Points, Seat, Slot,
};
use crate::ids::{GameId, Player, PlayerId, VenueId};
use crate::json::is_default;
use crate::puzzle::Op;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct ParticipantRecord {
    venue: VenueId,
    game: GameId,
    player: PlayerId,
    name: Arc<str>,
    answered: bool,
    points: u32,
    solved: u32,
    reached: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    also_right: u32,
    entrant: Option<Entrant>,
    #[serde(default, skip_serializing_if = "is_default")]
    pace: Pace,
    seat: SeatRecord,
    earlier: Option<SeatRecord>,
    /// Of the hand of `seat`, while others could still score.
    solve: Option<SolveRecord>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatRecord {
    hand: u32,
    /// The taps that make the piles again, cards by position: `0*12+`.
    #[serde(skip_serializing_if = "is_default")]
    taps: String,
    #[serde(skip_serializing_if = "is_default")]
    found: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    wrong: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    hints: u8,
    #[serde(skip_serializing_if = "is_default")]
    tries: u32,
    #[serde(skip_serializing_if = "is_default")]
    out: bool,
    #[serde(skip_serializing_if = "is_default")]
    called: bool,
    #[serde(skip_serializing_if = "is_default")]
    tap_fingerprints: Vec<u32>,
}

impl ParticipantRecord {
    pub fn of(venue: VenueId, game: &Game, player: PlayerId) -> Option<Self> {
        let participant = game.players.get(player)?;
        let solve = game.round.solves.iter().find(|solve| solve.player.id == player);
        Some(Self {
            venue,
            game: game.id,
            player,
            name: Arc::clone(&participant.player.name),
            answered: participant.answered,
            points: participant.points.0,
            solved: participant.solved,
            reached: participant.reached,
            also_right: participant.also_right,
            entrant: participant.entrant,
            pace: participant.pace,
            seat: (&participant.seat).into(),
            earlier: participant.earlier.as_deref().map(SeatRecord::from),
            solve: solve.map(SolveRecord::from),
        })
    }

    /// Gives a game that has just been read its players' parts.
    pub fn load_into(game: &mut Game, txn: &Txn, venue: VenueId) -> Result<()> {
        let mut records = txn.all::<Self>(&Self::keys().venue(venue).number(game.id.0))?;
        records.sort_by_key(|record| record.reached);
        let (round, under_way) = (&mut game.round, game.ended.is_none());
        let load = |record: Self| {
            let solve = record.solve.filter(|_| under_way && record.seat.hand == round.number);
            round.solves.extend(solve.map(Into::into));
            Participant {
                player: Player { id: record.player, name: record.name },
                answered: record.answered,
                points: Points(record.points),
                solved: record.solved,
                reached: record.reached,
                also_right: record.also_right,
                entrant: record.entrant,
                pace: record.pace,
                seat: record.seat.into_seat(round.deal),
                earlier: record.earlier.map(|seat| Box::new(seat.into_seat(round.deal))),
            }
        };
        game.players = Participants::new(records.into_iter().map(load).collect());
        Ok(())
    }
}

impl Record for ParticipantRecord {
    const NAME: &str = "participant";
    const LETTER: u8 = b'q';
    type Id = (VenueId, GameId, PlayerId);

    fn id(&self) -> Self::Id {
        (self.venue, self.game, self.player)
    }

    fn key((venue, game, player): Self::Id) -> Key {
        Self::keys().venue(venue).number(game.0).id(player.0)
    }

    /// In their own games. Others' are in memory, where [`Game::forget`] takes them out.
    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Self::keys().venue(VenueId::Player(player)))
    }
}

impl From<&Seat> for SeatRecord {
    fn from(seat: &Seat) -> Self {
        let symbol = |edit| match edit {
            Edit::Card(slot) => char::from_digit(slot.index() as u32, 10),
            Edit::Sign(op) => Some(op.ascii()),
            Edit::Undo => None,
        };
        let taps = seat.piles.taps().filter_map(symbol).collect();
        let Seat { round: hand, hints, tries, out, called, .. } = *seat;
        Self {
            hand,
            taps,
            found: seat.found.clone(),
            wrong: seat.wrong.clone(),
            hints,
            tries,
            out,
            called,
            tap_fingerprints: seat.taps.clone(),
        }
    }
}

impl SeatRecord {
    pub fn into_seat(self, deal: Deal) -> Seat {
        let edit = |symbol: char| match symbol.to_digit(10) {
            Some(index) => Slot::new(index as usize).map(Edit::Card),
            None => Op::ALL.into_iter().find(|op| op.ascii() == symbol).map(Edit::Sign),
        };
        let piles = Piles::tapped(self.taps.chars().filter_map(edit), deal);
        let Self {
            hand: round,
            found,
            wrong,
            hints,
            tries,
            out,
            called,
            tap_fingerprints: taps,
            ..
        } = self;
        Seat { round, piles, found, wrong, hints, tries, out, called, taps, ..Seat::default() }
    }
}
