//! The hand in play, as stored, without the messages that wait for it to be reported as shown.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{DurationMilliSeconds, serde_as, skip_serializing_none};

use super::cards::Cards;
use crate::game::{HandEnd, Phase, Points, Round, Solve, Start};
use crate::ids::{Player, PlayerId, Stamp};
use crate::json::is_default;
use crate::time::Moment;

#[serde_as]
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundRecord {
    cards: Cards,
    #[serde(rename = "covered", default, skip_serializing_if = "is_default")]
    face_down: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    paused: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    on_hold: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    shown: bool,
    opened: Option<Stamp>,
    started: (Moment, Option<i64>),
    #[serde_as(as = "Option<DurationMilliSeconds>")]
    allowed_ms: Option<Duration>,
    #[serde_as(as = "DurationMilliSeconds")]
    #[serde(default, skip_serializing_if = "is_default")]
    overtime_ms: Duration,
    #[serde_as(as = "DurationMilliSeconds")]
    #[serde(default, skip_serializing_if = "is_default")]
    lag_ms: Duration,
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
    /// Those of erased players. Any other is stored with its player's part in the game.
    #[serde(default, skip_serializing_if = "is_default")]
    solves: Vec<SolveRecord>,
}

impl From<&Round> for RoundRecord {
    fn from(round: &Round) -> Self {
        let is_ownerless = |solve: &&Solve| solve.player.id == Player::NOBODY;
        Self {
            cards: Cards(round.deal),
            face_down: round.face_down,
            paused: round.paused,
            on_hold: round.on_hold,
            shown: round.phase == Phase::Running,
            opened: round.opened,
            started: (round.started.at, round.started.second),
            allowed_ms: round.allowed,
            overtime_ms: round.overtime,
            lag_ms: round.lag,
            spent_ms: round.spent,
            unheard_ms: round.unheard,
            known_before: round.known_before,
            disturbed: round.disturbed,
            solves: round.solves.iter().filter(is_ownerless).map(SolveRecord::from).collect(),
        }
    }
}

impl RoundRecord {
    /// See [`Game::is_at_rest`](crate::game::Game::is_at_rest).
    pub fn is_at_rest(&self) -> bool {
        self.shown && (self.face_down || self.allowed_ms.is_none())
    }

    pub fn into_round(self, number: u32) -> Round {
        let Cards(deal) = self.cards;
        Round {
            face_down: self.face_down,
            paused: self.paused,
            on_hold: self.on_hold,
            phase: if self.shown { Phase::Running } else { Phase::Dealt },
            opened: self.opened,
            unseen_until: None,
            started: Start {
                at: self.started.0,
                second: self.started.1,
                shown: self.shown || self.started.1.is_some(),
            },
            allowed: self.allowed_ms,
            overtime: self.overtime_ms,
            lag: self.lag_ms,
            spent: self.spent_ms,
            unheard: self.unheard_ms,
            known_before: self.known_before,
            disturbed: self.disturbed,
            solves: self.solves.into_iter().map(Solve::from).collect(),
            ..Round::new(number, deal, None, self.started.0)
        }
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HandEndRecord {
    Solved(Vec<SolveRecord>),
    TimedOut,
    Skipped,
    LookedUp,
    StruckOut,
    Stopped,
}

impl From<&HandEnd> for HandEndRecord {
    fn from(end: &HandEnd) -> Self {
        match end {
            HandEnd::Solved(solves) => Self::Solved(solves.iter().map(Into::into).collect()),
            HandEnd::TimedOut => Self::TimedOut,
            HandEnd::Skipped => Self::Skipped,
            HandEnd::LookedUp => Self::LookedUp,
            HandEnd::StruckOut => Self::StruckOut,
            HandEnd::Stopped => Self::Stopped,
        }
    }
}

impl From<HandEndRecord> for HandEnd {
    fn from(record: HandEndRecord) -> Self {
        match record {
            HandEndRecord::Solved(list) => Self::Solved(list.into_iter().map(Into::into).collect()),
            HandEndRecord::TimedOut => Self::TimedOut,
            HandEndRecord::Skipped => Self::Skipped,
            HandEndRecord::LookedUp => Self::LookedUp,
            HandEndRecord::StruckOut => Self::StruckOut,
            HandEndRecord::Stopped => Self::Stopped,
        }
    }
}
