//! The parts of a room's messages.

use serde::{Deserialize, Serialize};

use super::to_page::{Card, Level, Solution};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomSettings {
    /// 1 to 50.
    pub hands: u32,
    /// 5 to 600.
    pub seconds: u16,
    /// With none, the hands rise from easy to hard.
    pub level: Option<Level>,
    /// 9, 10 or 13.
    pub highest_card: u8,
    pub no_fractions: bool,
    /// Else the first right answer wins the hand.
    pub everyone_scores: bool,
    pub moves_on_by_itself: bool,
    /// Else the host's screen is the projector.
    pub host_plays: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    Hand {
        game: String,
        hand: u32,
        cards: [Card; 4],
        level: Option<Level>,
        ms_left: u32,
    },
    /// The cards are hidden.
    Paused {
        hand: u32,
        ms_left: u32,
    },
    /// After `hand`. With no `next_in_ms`, the room waits for its host.
    Reveal {
        hand: u32,
        reveal: Reveal,
        leaders: Vec<Leader>,
        next_in_ms: Option<u32>,
    },
    /// `reveal` is of the last hand, unless it was shown before.
    End {
        reveal: Option<Reveal>,
        leaders: Vec<Leader>,
    },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reveal {
    /// The four values, lowest first.
    pub values: [u8; 4],
    pub solvers: u32,
    /// The name of the first to solve it.
    pub first: Option<String>,
    /// All the hand's solutions, the most found first; none while they are held back.
    pub solutions: Vec<FoundSolution>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FoundSolution {
    pub solution: Solution,
    pub found_by: u32,
}

/// One of the best five who have scored. Whoever is last is never among them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Leader {
    /// Equal points share a place.
    pub place: u32,
    pub name: String,
    pub points: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Member {
    pub seat: u32,
    pub name: String,
    pub present: bool,
    pub removed: bool,
}

/// A QR code with no margin, as the `d` of an SVG path in a square of `size` units.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Qr {
    pub size: u32,
    pub path: String,
}
