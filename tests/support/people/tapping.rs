//! Tapping buttons, and the toasts that come back.

use serde_json::json;

use super::super::api::message::Message;
use super::super::api::updates::Update;
use super::super::api::world::{Query, Toast};
use super::super::api::{Api, Button};
use super::super::hand::Key;
use super::Player;

/// A tap on its way to the bot; see [`Player::press`].
pub struct Tap {
    api: Api,
    id: String,
    update: Update,
}

impl Tap {
    /// Waits for the bot's answer.
    #[track_caller]
    pub fn toast(&self) -> Toast {
        self.api.wait_for("the answer to a tap", |world| {
            let toast = world.queries.get(&self.id)?.answer.clone()?;
            if !world.keeps_history {
                world.queries.remove(&self.id);
            }
            Some(toast)
        })
    }

    pub fn is_answered(&self) -> bool {
        self.api.world().queries.get(&self.id).is_none_or(|query| query.answer.is_some())
    }

    /// Makes it too old to be answered, though the bot still gets it.
    pub fn expire(&self) {
        if let Some(query) = self.api.world().queries.get_mut(&self.id) {
            query.is_expired = true;
        }
    }

    /// For `Api::redeliver`.
    pub fn update(&self) -> &Update {
        &self.update
    }
}

/// The methods that take a message use the buttons of that copy, edited since or not,
/// like a client that lags. All but `press` wait for the toast.
impl Player {
    /// Taps the button with this label (or part of it) on the newest message that has one.
    #[track_caller]
    pub fn tap(&self, label: &str) -> Toast {
        let what = format!("a button {label:?}");
        let message = self.newest(&what, |message| message.button(label).is_some());
        self.tap_on(&message, label)
    }

    /// Taps the button with this label (or part of it) on `message`.
    #[track_caller]
    pub fn tap_on(&self, message: &Message, label: &str) -> Toast {
        self.press(message, message.data_of(label)).toast()
    }

    #[track_caller]
    pub fn tap_at(&self, message: &Message, row: usize, column: usize) -> Toast {
        self.press(message, message.data_at(row, column)).toast()
    }

    /// Taps a key of a hand's keypad.
    #[track_caller]
    pub fn tap_key(&self, hand: &Message, key: Key) -> Toast {
        self.press(hand, hand.data_of_key(key)).toast()
    }

    /// Taps keys one after the other, and returns the last toast.
    #[track_caller]
    pub fn tap_keys(&self, hand: &Message, keys: &[Key]) -> Toast {
        let (last, others) = keys.split_last().expect("at least one key");
        for key in others {
            self.tap_key(hand, *key);
        }
        self.tap_key(hand, *last)
    }

    /// Solves a hand on its keypad, and returns the last toast.
    #[track_caller]
    pub fn tap_solution(&self, hand: &Message) -> Toast {
        self.tap_keys(hand, &hand.hand().taps())
    }

    /// Sends any callback data, real or made up, from `message`, and does not wait.
    #[track_caller]
    pub fn press(&self, message: &Message, data: &str) -> Tap {
        let (chat_id, topic) = (message.chat_id, message.topic);
        let button =
            message.keyboard.iter().flatten().find(|key| key.data.as_deref() == Some(data));
        let label = button.map_or(data, |button| &button.label);
        let (id, update) = self.api.change(|world| {
            let id = world.fresh_id().to_string();
            let room = world.room(chat_id);
            room.note(topic, &self.user.first_name, format_args!("(taps {label})"));
            let source = match room.messages.get(&message.id) {
                Some(current) => room.message_json(current),
                None => json!({ "chat": room.to_json(), "message_id": message.id, "date": 0 }),
            };
            let mut query = json!({
                "id": id, "from": self.user, "chat_instance": chat_id.to_string(), "data": data,
            });
            match world.inline.messages.iter().find(|(_, at)| **at == (chat_id, message.id)) {
                Some((inline, _)) => query["inline_message_id"] = inline.as_str().into(),
                None => query["message"] = source,
            }
            let open = Query { chat_id, topic, is_expired: false, answer: None };
            world.queries.insert(id.clone(), open);
            (id, world.queue.push("callback_query", chat_id, query))
        });
        Tap { api: self.api.clone(), id, update: update.expect("the bot asked to be told of taps") }
    }
}

/// Callback data for [`Player::press`].
impl Message {
    #[track_caller]
    pub fn data_of(&self, label: &str) -> &str {
        self.data(self.button(label), &format!("{label:?}"))
    }

    #[track_caller]
    pub fn data_at(&self, row: usize, column: usize) -> &str {
        let button = self.keyboard.get(row).and_then(|row| row.get(column));
        self.data(button, &format!("at row {row}, column {column}"))
    }

    #[track_caller]
    pub fn data_of_key(&self, key: Key) -> &str {
        let (row, column) = key.place();
        self.data_at(row, column)
    }

    #[track_caller]
    fn data<'a>(&self, button: Option<&'a Button>, which: &str) -> &'a str {
        let Some(data) = button.and_then(|button| button.data.as_deref()) else {
            panic!("expected a callback button {which} under:\n{self}")
        };
        data
    }
}
