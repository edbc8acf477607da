//! Reading what the bot sent. Each of its messages in a chat or topic is read once, in order.

use std::time::Duration;

use super::super::api::BOT_USERNAME;
use super::super::api::message::{Document, Message};
use super::{Chat, Player};

impl Chat {
    /// Waits for the bot's next message and reads it.
    #[track_caller]
    pub fn next(&self) -> Message {
        self.next_where("a message", |_| true)
    }

    /// Reads up to and including the next message that contains `part`.
    #[track_caller]
    pub fn next_with(&self, part: &str) -> Message {
        self.next_where(&format!("a message with {part:?}"), |message| message.contains(part))
    }

    /// Reads up to and including the next message that shows a hand.
    #[track_caller]
    pub fn next_hand(&self) -> Message {
        self.next_where("a hand", Message::has_hand)
    }

    /// Reads up to and including the next file.
    #[track_caller]
    pub fn next_document(&self) -> Document {
        let message = self.next_where("a document", |message| message.document.is_some());
        message.document.expect("it was chosen for its document")
    }

    /// Reads up to and including the next message that is `wanted`; `what` names it if none comes.
    #[track_caller]
    pub fn next_where(&self, what: &str, wanted: impl Fn(&Message) -> bool) -> Message {
        self.api.wait_for(&self.here(what), |world| {
            let unread = world.room(self.id).unread.get_mut(&self.topic)?;
            std::iter::from_fn(|| unread.pop_front()).find(&wanted)
        })
    }

    /// Reads all that has come so far, without waiting.
    pub fn drain(&self) -> Vec<Message> {
        self.room(|room| room.unread.remove(&self.topic).unwrap_or_default().into())
    }

    /// All the bot's messages here, read or not, as they now stand.
    pub fn bot_messages(&self) -> Vec<Message> {
        self.room(|room| {
            room.messages.values().filter(|message| self.shows(message)).cloned().collect()
        })
    }

    /// The newest hand here, read or not; waits if there is none yet.
    #[track_caller]
    pub fn last_hand(&self) -> Message {
        self.newest("a hand", Message::has_hand)
    }

    /// `message` as it now stands, edits included.
    #[track_caller]
    pub fn current(&self, message: &Message) -> Message {
        self.room(|room| room.messages.get(&message.id).cloned()).expect("it was not deleted")
    }

    /// Waits until the text or the buttons of `message` differ from this copy's.
    #[track_caller]
    pub fn edited(&self, message: &Message) -> Message {
        self.edited_until(message, |now| {
            now.text != message.text || now.keyboard != message.keyboard
        })
    }

    /// Waits until `message`, as it then stands, is `wanted`.
    #[track_caller]
    pub fn edited_until(&self, message: &Message, wanted: impl Fn(&Message) -> bool) -> Message {
        self.api.wait_for(&self.here(&format!("an edit of message {}", message.id)), |world| {
            world.room(self.id).messages.get(&message.id).filter(|now| wanted(now)).cloned()
        })
    }

    /// Waits for the bot's reaction to `message`.
    #[track_caller]
    pub fn reaction_to(&self, message: &Message) -> String {
        self.api.wait_for(&self.here(&format!("a reaction to {:?}", message.text)), |world| {
            world.room(self.id).reactions.get(&message.id).cloned()
        })
    }

    /// Whether the bot has reacted to `message` by now.
    pub fn has_reaction(&self, message: &Message) -> bool {
        self.room(|room| room.reactions.contains_key(&message.id))
    }

    /// Asserts that nothing is unread and nothing comes for this long. For silences that a
    /// clock could break; otherwise [`Player::assert_silence`] is quicker and surer.
    #[track_caller]
    pub fn assert_silence_for(&self, time: Duration) {
        std::thread::sleep(time);
        if let Some(message) = self.drain().first() {
            panic!("expected silence, but the bot said:\n{message}");
        }
    }

    #[track_caller]
    pub(super) fn newest(&self, what: &str, wanted: impl Fn(&Message) -> bool) -> Message {
        self.api.wait_for(&self.here(what), |world| {
            let mut messages = world.room(self.id).messages.values();
            messages.rfind(|message| self.shows(message) && wanted(message)).cloned()
        })
    }

    fn shows(&self, message: &Message) -> bool {
        message.is_from_bot() && message.topic == self.topic
    }

    fn here(&self, what: &str) -> String {
        let topic = self.topic.map(|id| format!(", topic {id}")).unwrap_or_default();
        format!("{what} in chat {}{topic}", self.id)
    }
}

impl Player {
    /// Asserts that the bot has nothing unread and nothing to say to what was sent so far:
    /// asks for `/help`, and expects the very next message to be a list of commands.
    /// Where the unwanted message would be such a list too, use [`Player::assert_silence_until`].
    #[track_caller]
    pub fn assert_silence(&self) {
        let next = self.ask(format!("/help@{BOT_USERNAME}"));
        let is_help = next.contains("/deal") && next.contains("/top") && !next.has_hand();
        assert!(is_help, "expected silence, but the bot said:\n{next}");
    }

    /// As [`Player::assert_silence`], with any `command` and a `part` of its reply.
    #[track_caller]
    pub fn assert_silence_until(&self, command: &str, part: &str) {
        let next = self.ask(command);
        assert!(next.contains(part), "expected silence, but the bot said:\n{next}");
    }
}
