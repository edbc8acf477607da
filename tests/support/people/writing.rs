//! What a player sends: messages, replies, edits and answers.

use std::ops::Deref;

use serde_json::{Value, json};

use super::super::api::detect_entities;
use super::super::api::message::{Entity, Message, User};
use super::super::api::room::Kind;
use super::super::api::updates::Update;
use super::Player;

/// A player's message, to which it derefs, and the update that told the bot of it.
#[derive(Clone, Debug)]
pub struct Sent {
    message: Message,
    update: Option<Update>,
}

impl Sent {
    /// False if privacy mode, `allowed_updates` or the bot's absence kept it from the bot.
    pub fn is_delivered(&self) -> bool {
        self.update.is_some()
    }

    /// For `Api::redeliver`.
    #[track_caller]
    pub fn update(&self) -> &Update {
        self.update.as_ref().expect("the message was delivered to the bot")
    }
}

impl Deref for Sent {
    type Target = Message;

    fn deref(&self) -> &Message {
        &self.message
    }
}

/// A message being written; see [`Player::write`].
#[must_use = "nothing is posted until `send`"]
pub struct Draft<'a> {
    player: &'a Player,
    message: Message,
}

impl Draft<'_> {
    #[track_caller]
    pub fn replying_to(mut self, parent: &Message) -> Self {
        assert_eq!(parent.chat_id, self.message.chat_id, "a reply stays in its chat");
        self.message.reply_to = Some(parent.id);
        self
    }

    /// As if it had been sent this long ago and reached the bot only now.
    pub fn backdated(mut self, seconds: i64) -> Self {
        self.message.date -= seconds;
        self
    }

    /// With just this date, in seconds since 1970, such as `hand.date - 1`.
    pub fn dated(mut self, date: i64) -> Self {
        self.message.date = date;
        self
    }

    /// As a forward of someone else's message.
    pub fn forwarded(self) -> Self {
        let date = self.message.date - 60;
        let origin = json!({ "type": "hidden_user", "sender_user_name": "Someone", "date": date });
        self.with("forward_origin", origin)
    }

    /// As the result of another bot's inline query.
    pub fn via_bot(self) -> Self {
        self.with("via_bot", json!(User::bot(2_400_000_099, "Calculator", "CalculatorBot")))
    }

    /// With a `"photo"`, a `"voice"`, a `"sticker"` or the like. The text becomes its caption.
    pub fn attaching(self, kind: &str) -> Self {
        let file = json!({
            "file_id": "f", "file_unique_id": "f", "width": 90, "height": 90, "duration": 3,
            "length": 90, "type": "regular", "is_animated": false, "is_video": false,
        });
        self.with(kind, if kind == "photo" { json!([file]) } else { file })
    }

    /// With any other field of the Bot API's `Message`.
    pub fn with(mut self, field: &str, value: Value) -> Self {
        self.message.extra.insert(field.to_owned(), value);
        self
    }

    pub fn send(self) -> Sent {
        let (message, update) = self.player.api.change(|world| world.receive(self.message));
        Sent { message, update }
    }
}

impl Player {
    /// Sends a plain message or a command. In a group, privacy mode may keep it from the bot.
    pub fn say(&self, text: impl AsRef<str>) -> Sent {
        self.write(text).send()
    }

    #[track_caller]
    pub fn reply(&self, parent: &Message, text: impl AsRef<str>) -> Sent {
        self.write(text).replying_to(parent).send()
    }

    /// Answers a hand in the usual way: by a reply in a group, by a plain message in private.
    #[track_caller]
    pub fn answer(&self, hand: &Message, text: impl AsRef<str>) -> Sent {
        match self.room(|room| room.kind) {
            Kind::Private => self.say(text),
            _ => self.reply(hand, text),
        }
    }

    /// Answers a hand rightly.
    #[track_caller]
    pub fn solve(&self, hand: &Message) -> Sent {
        self.answer(hand, hand.hand().answer())
    }

    /// Answers a hand with the right cards and a wrong value.
    #[track_caller]
    pub fn miss(&self, hand: &Message) -> Sent {
        self.answer(hand, hand.hand().wrong_answer())
    }

    /// Says something and reads the bot's next message.
    #[track_caller]
    pub fn ask(&self, text: impl AsRef<str>) -> Message {
        self.say(text);
        self.next()
    }

    /// Says `/deal` and reads up to the hand.
    #[track_caller]
    pub fn deal(&self) -> Message {
        self.say("/deal");
        self.next_hand()
    }

    /// Sends a message that has no text: a throw of the dice.
    pub fn send_dice(&self) -> Sent {
        self.write("").with("dice", json!({ "emoji": "🎲", "value": 4 })).send()
    }

    /// Begins an unusual message: `ann.write("1+2").backdated(30).send()`.
    pub fn write(&self, text: impl AsRef<str>) -> Draft<'_> {
        let from = self.mask.as_ref().map_or(&self.user, |mask| &mask.from);
        let now = self.api.world().now();
        let mut message = Message::draft(self.id(), self.topic(), from.clone(), now);
        message.reply_to = self.room(|room| self.topic().filter(|id| room.posts.contains(id)));
        set_text(&mut message, text.as_ref());
        let draft = Draft { player: self, message };
        let Some(mask) = &self.mask else { return draft };
        let draft = draft.with("sender_chat", mask.chat.clone());
        if !mask.is_linked {
            return draft;
        }
        let origin = json!({ "type": "channel", "chat": mask.chat, "message_id": 1, "date": now });
        draft.with("is_automatic_forward", true.into()).with("forward_origin", origin)
    }

    /// Edits their message: it keeps its id and date, and gains an edit date.
    pub fn edit(&self, original: &Message, text: impl AsRef<str>) -> Sent {
        let edit_date = Some(self.api.world().now());
        let mut message = Message { edit_date, ..original.clone() };
        set_text(&mut message, text.as_ref());
        self.api.change(|world| {
            let room = world.room(message.chat_id);
            message.is_for_bot = room.is_for_bot(&message);
            room.note(message.topic, &self.user.first_name, format_args!("(edits) {message}"));
            room.messages.insert(message.id, message.clone());
            Sent { update: world.tell_bot("edited_message", &message), message }
        })
    }
}

/// As in Telegram's apps, a pair of `~~` strikes text through and leaves it.
fn set_text(message: &mut Message, typed: &str) {
    let (mut text, mut rest, mut struck) = (String::new(), typed.trim(), Vec::new());
    while let [before, inside, after] = rest.splitn(3, "~~").collect::<Vec<_>>()[..] {
        let start = text.len() + before.len();
        struck.push(Entity {
            kind: "strikethrough",
            range: start..start + inside.len(),
            url: None,
        });
        text.extend([before, inside]);
        rest = after;
    }
    message.text = text + rest;
    message.entities = detect_entities(&message.text, &[]);
    message.entities.extend(struck);
    message.entities.sort_by_key(|entity| entity.range.start);
}
