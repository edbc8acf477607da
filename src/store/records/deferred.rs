//! What a player could not open during a game. It is kept with that game, whose result offers it.

use serde::{Deserialize, Serialize};

use crate::game::SetId;
use crate::ids::DuelId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deferred {
    Set(SetId),
    /// Of this duel.
    Rematch(DuelId),
    RatedDuel,
}
