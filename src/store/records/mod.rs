//! What is stored, as JSON.
//!
//! These types are the format: a field may be added with `#[serde(default)]`, and any other
//! change needs a new format version and a migration.

mod alarm;
mod ban;
mod cards;
mod case;
mod chore;
mod circles;
mod class;
mod deferred;
mod duel;
mod earlier_games;
mod erased_daily;
mod erasing;
pub(super) mod format_1;
pub(super) mod format_2;
mod game;
mod guest;
mod held_hands;
mod history;
mod lookup;
mod mark;
mod meetings;
mod options;
mod participant;
mod player;
mod pupil;
mod rating;
mod record;
mod report;
mod rivalry;
mod room;
mod round;
mod run;
mod seen_hands;
mod set;
mod source;
mod speed;
mod venue;

use serde::{Deserialize, Serialize};

pub use alarm::Alarm;
pub use ban::Ban;
pub use cards::Ranks;
pub use case::{Case, Played};
pub use chore::{Chore, ChoreQueue, Item, Task};
pub use class::{Class, Teacher, Work};
pub use deferred::Deferred;
pub use duel::{Duel, DuelKind, Post, Posted, Progress, Side, Stage, Waiting};
pub use earlier_games::{EarlierGame, EarlierSolves};
pub use erased_daily::ErasedDaily;
pub use game::{GameRecord, StoredGame};
pub use guest::Guest;
pub use history::{WEEKS_KEPT, Week};
pub use lookup::Lookup;
pub use mark::{Go, Mark};
pub use player::{Best, LevelTally, PlayerRecord, Streak};
pub use pupil::{Account, Entered, Pupil, folded};
pub use rating::RatingRecord;
pub(super) use record::Listed;
pub use record::{Cursor, Record, Saved};
pub use report::Report;
pub use room::{Member, MemberSolve, RoomClass, RoomRecord};
pub use run::Run;
pub use set::{Attempt, Set};
pub use venue::{Litter, SettingsRecord, VenueRecord};

use super::board::{Row, pointer};
use super::database::{Entry, Txn};
use super::error::Result;
use super::key::{Key, Prefix};
use super::unreadable::Unreadable;
use crate::ids::PlayerId;

/// Makes each kind [`Listed`], without which it cannot be a [`Record`], and has it exported,
/// imported and erased.
macro_rules! kinds {
    ($($name:ident($record:ty) = $prefix:literal,)*) => {
        $(impl Listed for $record {
            fn keys() -> Key {
                Key::default().bytes([$prefix])
            }
        })*

        /// A line of an export.
        #[derive(Serialize, Deserialize)]
        #[serde(tag = "kind", rename_all = "snake_case")]
        pub(super) enum AnyRecord {
            $($name(Box<$record>),)*
            Row(Row),
            Unreadable(Unreadable),
        }

        impl AnyRecord {
            pub fn decode((key, value): Entry) -> Self {
                const ROWS: u8 = Prefix::Rows as u8;
                let record = match key.first() {
                    $(Some($prefix) => serde_json::from_slice(&value).ok().map(Self::$name),)*
                    Some(&ROWS) => Row::decode((key.clone(), value.clone())).ok().map(Self::Row),
                    _ => None,
                };
                record.unwrap_or_else(|| Self::Unreadable(Unreadable::new(&key, &value)))
            }

            /// What no two records may share.
            pub fn key(&self) -> Key {
                match self {
                    $(Self::$name(record) => <$record>::key(record.id()),)*
                    Self::Row(row) => pointer(row.board, row.player),
                    Self::Unreadable(record) => record.key(),
                }
            }

            pub fn store(&self, txn: &mut Txn) -> Result<()> {
                match self {
                    $(Self::$name(record) => txn.put(&**record)?,)*
                    Self::Row(row) => txn.place(*row)?,
                    Self::Unreadable(record) => record.store(txn),
                }
                Ok(())
            }
        }

        impl Txn<'_> {
            /// Takes the player off every board, and has each kind of record erase them.
            pub fn erase_player(&mut self, player: PlayerId) -> Result<()> {
                for board in self.boards_of(player)? {
                    self.unplace(board, player)?;
                }
                $(<$record>::erase(self, player)?;)*
                self.note_erasure();
                Ok(())
            }
        }
    };
}

// Each kind's name in an export, its type, and the letter or digit that its keys start with.
// They are erased in this order, and a duel needs the attempts that it keeps.
kinds! {
    Duel(Duel) = b'd',
    Attempt(Attempt) = b'a',
    Ban(Ban) = b'b',
    Chat(format_1::Chat) = b'c',
    ErasedDaily(ErasedDaily) = b'e',
    Rivalry(rivalry::Rivalry) = b'f',
    Game(GameRecord) = b'g',
    Circles(circles::Circles) = b'h',
    History(history::History) = b'3',
    Guest(Guest) = b'i',
    Case(Case) = b'j',
    Meetings(meetings::Meetings) = b'k',
    Lookup(Lookup) = b'l',
    EarlierSolves(EarlierSolves) = b'7',
    Member(Member) = b'm',
    Room(RoomRecord) = b'n',
    Settings(SettingsRecord) = b'o',
    Player(PlayerRecord) = b'p',
    Participant(participant::ParticipantRecord) = b'q',
    Set(Set) = b's',
    Rating(RatingRecord) = b't',
    Run(Run) = b'u',
    Venue(VenueRecord) = b'v',
    SeenHands(seen_hands::SeenHands) = b'w',
    Report(Report) = b'y',
    Class(Class) = b'z',
    Pupil(Pupil) = b'9',
    Alarm(Alarm) = b'1',
    Chore(Chore) = b'8',
}
