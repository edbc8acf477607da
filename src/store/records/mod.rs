//! What is stored, as JSON, and the records that the core itself keeps. A feature has its own.
//!
//! These types are the format: a field may be added with `#[serde(default)]`, and any other
//! change needs a new format version and a migration.

mod cards;
mod chore;
pub(super) mod format_1;
mod game;
mod guest;
mod history;
mod kind;
mod lookup;

mod owed;
mod participant;
mod player;
mod record;
mod results;
mod round;
mod source;
mod speed;
mod venue;

pub use cards::{Cards, Hands, Ranks};
pub use chore::{Chore, ChoreQueue, CoreTask, DONE_AT_ONCE, Item};
pub use game::{GameRecord, StoredGame};
pub use guest::{GUEST_DAYS, Guest};
pub use history::{WEEKS_KEPT, Week};
pub(super) use kind::AnyRecord;
pub use kind::Kind;
pub use lookup::Lookup;
pub use owed::{Owed, OwedId, Post, Posted};
pub use participant::ParticipantRecord;
pub use player::{Best, LevelTally, PlayerRecord, Streak};
pub use record::{Cursor, IndexEntry, Record, Saved};
pub use results::HandResultRecord;
pub use speed::SpeedRecord;
pub use venue::{MessageToDelete, SettingsRecord, VenueRecord};
