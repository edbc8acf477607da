//! Everything that the test API knows.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::mpsc;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use super::calls::Calls;
use super::faults::Faults;
use super::flood::Flood;
use super::inline::Inline;
use super::menu::Menus;
use super::message::Message;
use super::polling::Polling;
use super::profile::Profile;
use super::refusal::{Refusal, Reply};
use super::room::{Kind, Room};
use super::updates::{Queue, Update};
use super::webhook::Delivery;

/// Past 32 bits, as real ids are.
const FIRST_ID: i64 = 5_000_000_000;

pub struct World {
    pub rooms: HashMap<i64, Room>,
    pub queue: Queue,
    pub queries: HashMap<String, Query>,
    pub inline: Inline,
    pub privacy_mode: bool,
    pub keeps_history: bool,
    /// After a fault, a redelivery or a restart, a correct bot may answer a tap twice.
    pub repeats_expected: bool,
    pub(super) has_main_web_app: bool,
    pub(super) clock_skew: i64,
    pub(super) base_path: &'static str,
    pub(super) watchers: Vec<mpsc::Sender<Message>>,
    pub(super) calls: Calls,
    pub(super) faults: Faults,
    pub(super) flood: Flood,
    pub(super) menus: Menus,
    pub(super) menu_button: Option<serde_json::Value>,
    pub(super) profile: Profile,
    pub(super) polling: Polling,
    pub(super) delivery: Delivery,
    last_id: i64,
}

/// A tap that was sent to the bot.
pub struct Query {
    pub chat_id: i64,
    pub topic: Option<i64>,
    pub is_expired: bool,
    pub answer: Option<Toast>,
}

/// The bot's answer to a tap, which only the one who tapped sees.
#[derive(Clone, Debug)]
pub struct Toast {
    /// Empty if the answer only stops the button's spinner.
    pub text: String,
    /// It is a dialog that has to be dismissed.
    pub is_alert: bool,
    /// The link that the app follows, which it does only if there is no text.
    pub url: Option<String>,
    /// When Telegram accepted it.
    pub at: Instant,
}

impl Toast {
    /// Asserts that the text contains `part`; calls can be chained.
    #[track_caller]
    pub fn says(&self, part: &str) -> &Self {
        assert!(self.text.contains(part), "expected {part:?} in the toast {:?}", self.text);
        self
    }
}

impl Default for World {
    fn default() -> Self {
        Self {
            rooms: HashMap::new(),
            queue: Queue::default(),
            queries: HashMap::new(),
            inline: Inline::default(),
            privacy_mode: true,
            keeps_history: true,
            repeats_expected: false,
            has_main_web_app: false,
            clock_skew: 0,
            base_path: "",
            watchers: Vec::new(),
            calls: Calls::default(),
            faults: Faults::default(),
            flood: Flood::default(),
            menus: Menus::default(),
            menu_button: None,
            profile: Profile::default(),
            polling: Polling::default(),
            delivery: Delivery::default(),
            last_id: FIRST_ID,
        }
    }
}

impl World {
    /// Telegram's clock: whole seconds since 1970.
    pub fn now(&self) -> i64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("a clock past 1970");
        now.as_secs() as i64 + self.clock_skew
    }

    /// A number not used before, for a user or a tap.
    pub fn fresh_id(&mut self) -> i64 {
        self.last_id += 1;
        self.last_id
    }

    /// An id in the range that Telegram keeps for supergroups and channels.
    pub fn fresh_channel_id(&mut self) -> i64 {
        -1_000_000_000_000 - self.fresh_id()
    }

    pub fn open_room(&mut self, id: i64, kind: Kind, title: &str) -> &mut Room {
        self.rooms.entry(id).or_insert_with(|| Room::new(id, kind, title, self.keeps_history))
    }

    /// The chat behind a test's handle.
    pub fn room(&mut self, id: i64) -> &mut Room {
        self.rooms.get_mut(&id).expect("chats are never removed")
    }

    /// The chat that the bot names, if the bot has access to it.
    pub(super) fn room_for_bot(&self, id: i64) -> Reply<&Room> {
        match self.rooms.get(&id) {
            Some(room) => room.check_access().map(|()| room),
            None if (FIRST_ID..=self.last_id).contains(&id) => {
                Err(Refusal::forbidden("bot can't initiate conversation with a user"))
            }
            None => Err(Refusal::mistake("chat not found")),
        }
    }

    /// Posts a person's message, with an update if the bot is to hear of it.
    pub fn receive(&mut self, mut draft: Message) -> (Message, Option<Update>) {
        let room = self.room(draft.chat_id);
        draft.is_for_bot = room.is_for_bot(&draft);
        let message = room.post(draft);
        let update = self.tell_bot("message", &message);
        (message, update)
    }

    /// Queues a `message` or `edited_message` update, if the bot is to hear of it.
    pub fn tell_bot(&mut self, kind: &'static str, message: &Message) -> Option<Update> {
        let room = &self.rooms[&message.chat_id];
        if !room.bot_hears(message, self.privacy_mode) {
            return None;
        }
        self.queue.push(kind, room.id, room.message_json(message))
    }

    /// For a failed test: the ends of the first few transcripts, and the last calls.
    pub(super) fn report(&self) -> String {
        let mut rooms: Vec<_> =
            self.rooms.values().filter(|room| !room.transcript.is_empty()).collect();
        rooms.sort_by_key(|room| room.id.abs());
        let mut report = String::new();
        for room in rooms.iter().take(12) {
            let lines = tail(&room.transcript, 60).join("\n");
            _ = writeln!(report, "── {:?} {:?} ({}) ──\n{lines}", room.kind, room.title, room.id);
        }
        _ = writeln!(report, "── last calls; {} updates pending ──", self.queue.len());
        for call in tail(&self.calls.log, 15) {
            let (ago, params) = (call.at.elapsed(), call.params.to_string());
            _ = writeln!(report, "{ago:.1?} ago {} {:?} {params:.160}", call.method, call.outcome);
        }
        report
    }
}

fn tail<T>(items: &[T], count: usize) -> &[T] {
    &items[items.len().saturating_sub(count)..]
}
