//! What a player may see of the other attempt at a duel, while they play their own.

use std::time::Duration;

use super::results::HandResult;
use super::state::Game;
use crate::ids::Player;
use crate::rating::ShownRating;

/// It holds none of their answers, and nothing of a hand that the player has yet to see.
#[derive(Clone, Debug, PartialEq)]
pub struct Opponent {
    /// `None` for one who goes nameless, or has erased their data.
    pub player: Option<Player>,
    /// In a rated duel.
    pub rating: Option<ShownRating>,
    /// Their attempt is under way.
    pub is_playing: bool,
    /// How many hands are behind them.
    pub progress: u32,
    /// How they did on the hands that both have finished.
    pub hands: Vec<Pace>,
    /// How they did on the hand that is face up, if it is behind them. It tells how hard the hand
    /// is, so a front holds it back until the player has had the hand for as long.
    pub this_hand: Option<Pace>,
}

/// How one hand went, without its cards or its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub solved: bool,
    pub hints: u8,
    /// Without the hints' penalty.
    pub time: Duration,
}

impl Pace {
    /// A hand that its player left without seeing.
    pub const MISSED: Self = Self { solved: false, hints: 0, time: Duration::ZERO };
}

impl From<&HandResult> for Pace {
    fn from(result: &HandResult) -> Self {
        Self { solved: result.answer.is_some(), hints: result.hints, time: result.time }
    }
}

impl Game {
    /// `hands` are all that the opponent has behind them.
    pub fn opponent(
        &self,
        player: Option<Player>,
        rating: Option<ShownRating>,
        hands: &[Pace],
    ) -> Opponent {
        let (finished, progress) = (self.hands.0.len(), hands.len() as u32);
        Opponent {
            player,
            rating,
            is_playing: Some(progress) < self.options.hands,
            progress,
            hands: hands.iter().take(finished).copied().collect(),
            this_hand: self.live_hand().and(hands.get(finished).copied()),
        }
    }
}
