//! The hands that are face up in any race or room.

use std::sync::Arc;

use dashmap::DashMap;

use crate::puzzle::Hand;

#[derive(Default)]
pub struct RacedHands(DashMap<Hand, Raced>);

/// Its hand is being raced on as long as a copy of this lives.
#[derive(Clone, Default)]
pub struct Raced(Arc<()>);

impl RacedHands {
    pub fn mark(&self, hand: Hand) -> Raced {
        self.0.entry(hand).or_default().clone()
    }

    pub fn contains(&self, hand: Hand) -> bool {
        self.0.get(&hand).is_some_and(|raced| Arc::strong_count(&raced.0) > 1)
    }
}
