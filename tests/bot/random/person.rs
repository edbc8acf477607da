//! One person: their chat, their screens, and what they have been shown.

use std::collections::{BTreeSet, HashSet};

use serde_json::Value;

use crate::support::{Player, Screen};

/// A place in the world's list of people.
pub type Who = usize;
/// A hand's values, lowest first.
pub type Values = [i64; 4];

#[derive(Default)]
pub struct Person {
    /// No other name has it in it.
    pub name: String,
    /// In private. A guest has none.
    pub chat: Option<Player>,
    /// A guest's.
    pub token: String,
    pub tabs: Vec<Tab>,
    /// They have erased their data, or been signed out, and do nothing more.
    pub is_gone: bool,
    /// One who is only signed out keeps their name where it was known, as in a room.
    pub is_erased: bool,
    /// Another device has taken a seat of theirs, which keeps their name whatever they erase.
    pub has_moved: bool,
    pub hides_name: bool,
    /// Those whose names they may be told.
    pub knows: BTreeSet<Who>,
    /// The hands that they have sent a right answer to.
    pub solved: HashSet<Vec<i64>>,
    /// Since the last start: the lines that came to their chat, and the cards that came for a tap
    /// of theirs.
    pub dealt: HashSet<String>,
    /// How much of the chat's transcript has been checked.
    pub checked: usize,
}

pub struct Tab {
    pub screen: Screen,
    /// Its id and its request. Each tab watches the game too.
    pub watch: Option<(String, Value)>,
    /// The code of the room that it follows.
    pub room: Option<String>,
    /// How many of its frames have been checked.
    pub checked: usize,
}

/// What the server has sent to someone.
pub enum Post {
    Frame(Value),
    /// Lines of their private chat's transcript, or what inline mode offers.
    Text(String),
    /// A file, which has its players' own sums, or lines of a group's transcript, where a solution is
    /// for all. No class's hold reaches either.
    Shared(String),
}

impl Person {
    pub fn in_telegram(&self) -> bool {
        self.chat.is_some()
    }

    pub fn has_a_name(&self) -> bool {
        !self.is_erased || self.has_moved
    }
}

impl Tab {
    pub fn new(screen: Screen) -> Self {
        Self { screen, watch: None, room: None, checked: 0 }
    }

    pub fn new_frames(&mut self) -> Vec<Value> {
        self.screen.drain();
        let frames = self.screen.frames_read()[self.checked..].to_vec();
        self.checked += frames.len();
        frames
    }
}
