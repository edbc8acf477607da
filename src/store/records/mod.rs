//! What is stored, as JSON.
//!
//! These types are the format: a field may be added with `#[serde(default)]`, and any other
//! change needs a new format version and a migration.

mod ban;
mod cards;
mod chat;
mod erased_daily;
mod game;
mod lookup;
mod player;
mod record;
mod round;
mod rules;
mod run;
mod set;

pub use ban::Ban;
pub use chat::{Chat, ChatRecord, Table};
pub use erased_daily::ErasedDaily;
pub use lookup::Lookup;
pub use player::{Best, LevelTally, PlayerRecord, Streak};
pub use record::Record;
pub use run::Run;
pub use set::{Attempt, Set};
