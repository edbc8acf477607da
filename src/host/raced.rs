//! The hands that are face up in any race or room.

use std::sync::Arc;

use dashmap::DashMap;

use crate::puzzle::{Hand, Puzzle};

#[derive(Default)]
pub struct RacedHands(DashMap<Puzzle, Raced>);

/// Its hand is being raced on as long as a copy of this lives.
#[derive(Clone, Default)]
pub struct Raced(Arc<()>);

impl RacedHands {
    pub fn mark(&self, hand: Puzzle) -> Raced {
        // There are too many puzzles to keep an entry for each that has ever been dealt.
        if self.0.len() > 2 * Hand::COUNT {
            self.0.retain(|_, raced| Arc::strong_count(&raced.0) > 1);
        }
        self.0.entry(hand.unrestricted()).or_default().clone()
    }

    pub fn contains(&self, hand: Puzzle) -> bool {
        self.0.get(&hand.unrestricted()).is_some_and(|raced| Arc::strong_count(&raced.0) > 1)
    }
}
