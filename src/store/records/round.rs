//! The hand in play, as stored.
//!
//! What is asked for again in a moment is left out: a half-confirmed Skip, a vote, and the
//! messages that wait for a receipt.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{DurationMilliSeconds, serde_as, skip_serializing_none};

use super::cards::Cards;
use super::rules::is_default;
use crate::game::{Deal, Edit, Phase, Points, Round, Seat, Slot, Solve, Start, Working};
use crate::ids::{Player, PlayerId, Stamp};
use crate::puzzle::Op;
use crate::time::Moment;

#[serde_as]
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundRecord {
    cards: Cards,
    #[serde(default, skip_serializing_if = "is_default")]
    covered: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    shown: bool,
    opened: Option<Stamp>,
    started: (Moment, Option<i64>),
    #[serde_as(as = "Option<DurationMilliSeconds>")]
    allowed_ms: Option<Duration>,
    #[serde_as(as = "DurationMilliSeconds")]
    #[serde(default, skip_serializing_if = "is_default")]
    spent_ms: Duration,
    #[serde_as(as = "DurationMilliSeconds")]
    #[serde(default, skip_serializing_if = "is_default")]
    unheard_ms: Duration,
    #[serde(default, skip_serializing_if = "is_default")]
    known_before: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    disturbed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    seats: Vec<SeatRecord>,
    #[serde(default, skip_serializing_if = "is_default")]
    solves: Vec<SolveRecord>,
}

impl From<&Round> for RoundRecord {
    fn from(round: &Round) -> Self {
        Self {
            cards: Cards(round.deal),
            covered: round.covered,
            shown: round.phase == Phase::Running,
            opened: round.opened,
            started: (round.started.at, round.started.second),
            allowed_ms: round.allowed,
            spent_ms: round.spent,
            unheard_ms: round.unheard,
            known_before: round.known_before,
            disturbed: round.disturbed,
            seats: round.seats.iter().map(SeatRecord::from).collect(),
            solves: round.solves.iter().map(SolveRecord::from).collect(),
        }
    }
}

impl RoundRecord {
    pub fn into_round(self, number: u32) -> Round {
        let Cards(deal) = self.cards;
        Round {
            covered: self.covered,
            phase: if self.shown { Phase::Running } else { Phase::Dealt },
            opened: self.opened,
            started: Start { at: self.started.0, second: self.started.1 },
            allowed: self.allowed_ms,
            spent: self.spent_ms,
            unheard: self.unheard_ms,
            known_before: self.known_before,
            disturbed: self.disturbed,
            seats: self.seats.into_iter().map(|seat| seat.into_seat(deal)).collect(),
            solves: self.solves.into_iter().map(Solve::from).collect(),
            ..Round::new(number, deal, None, self.started.0)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SeatRecord {
    player: PlayerId,
    /// The taps that make the working again, cards by position: `0*12+`.
    taps: String,
    hints: u8,
    tries: u32,
    out: bool,
    called: bool,
}

impl From<&Seat> for SeatRecord {
    fn from(seat: &Seat) -> Self {
        let symbol = |edit| match edit {
            Edit::Card(slot) => char::from_digit(slot.index() as u32, 10),
            Edit::Sign(op) => Some(op.ascii()),
            Edit::Undo => None,
        };
        let taps = seat.working.taps().filter_map(symbol).collect();
        let Seat { player, hints, tries, out, called, .. } = *seat;
        Self { player, taps, hints, tries, out, called }
    }
}

impl SeatRecord {
    fn into_seat(self, deal: Deal) -> Seat {
        let edit = |symbol: char| match symbol.to_digit(10) {
            Some(index) => Slot::new(index as usize).map(Edit::Card),
            None => Op::ALL.into_iter().find(|op| op.ascii() == symbol).map(Edit::Sign),
        };
        let working = Working::tapped(self.taps.chars().filter_map(edit), deal);
        let Self { hints, tries, out, called, .. } = self;
        Seat { working, hints, tries, out, called, ..Seat::new(self.player) }
    }
}

#[serde_as]
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveRecord {
    player: PlayerId,
    name: Arc<str>,
    sum: Option<String>,
    #[serde_as(as = "DurationMilliSeconds")]
    ms: Duration,
    well_timed: bool,
    points: Option<u32>,
}

impl From<&Solve> for SolveRecord {
    fn from(solve: &Solve) -> Self {
        Self {
            player: solve.player.id,
            name: Arc::clone(&solve.player.name),
            sum: solve.sum.clone(),
            ms: solve.time,
            well_timed: solve.well_timed,
            points: solve.points.map(|points| points.0),
        }
    }
}

impl From<SolveRecord> for Solve {
    fn from(record: SolveRecord) -> Self {
        Self {
            player: Player { id: record.player, name: record.name },
            sum: record.sum,
            time: record.ms,
            well_timed: record.well_timed,
            points: record.points.map(Points),
        }
    }
}
