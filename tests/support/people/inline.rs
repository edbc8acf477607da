//! Typing the bot's name in a chat, and sending what it offers.

use serde_json::json;

use super::super::api::inline::{Article, InlineQuery, Offers};
use super::super::api::message::{Message, User};
use super::Player;

const MAX_QUERY: usize = 256;

impl Player {
    /// Types this after the bot's name, and waits for the list, which may come from the cache.
    #[track_caller]
    pub fn query(&self, text: &str) -> Offers {
        if let Some(cached) = self.api.world().inline.cached(self.user.id, text) {
            return cached;
        }
        let id = self.send_query(text, false);
        self.api.wait_for("the answer to a query", |world| world.inline.queries[&id].answer.clone())
    }

    /// A query that is too old to be answered, though the bot still gets it.
    #[track_caller]
    pub fn query_in_vain(&self, text: &str) {
        self.send_query(text, true);
    }

    /// Sends the one article whose title contains `title`.
    #[track_caller]
    pub fn send_inline(&self, text: &str, title: &str) -> Message {
        self.pick(self.query(text).article(title))
    }

    pub fn pick(&self, article: &Article) -> Message {
        self.api.change(|world| {
            let Message { text, entities, keyboard, .. } = article.message.clone();
            let blank = Message::draft(self.id(), self.topic(), self.user.clone(), world.now());
            let mut draft = Message { text, entities, keyboard, ..blank };
            draft.extra.insert("via_bot".into(), json!(User::the_bot()));
            let (message, _) = world.receive(draft);
            if !message.keyboard.is_empty() {
                let id = format!("AgAAA{:x}", world.fresh_id());
                world.inline.messages.insert(id, (message.chat_id, message.id));
            }
            message
        })
    }

    #[track_caller]
    fn send_query(&self, text: &str, is_expired: bool) -> String {
        assert!(text.chars().count() <= MAX_QUERY, "Telegram sends no query this long");
        let (id, update) = self.api.change(|world| {
            assert!(world.inline.is_on, "inline mode is off");
            let (id, user) = (world.fresh_id().to_string(), self.user.id);
            let open = InlineQuery { user, text: text.to_owned(), is_expired, answer: None };
            world.inline.queries.insert(id.clone(), open);
            let query = json!({ "id": id, "from": self.user, "query": text, "offset": "" });
            (id, world.queue.push("inline_query", user, query))
        });
        update.expect("the bot asked to be told of inline queries");
        id
    }
}

impl Offers {
    pub fn titles(&self) -> Vec<&str> {
        self.articles.iter().map(|article| article.title.as_str()).collect()
    }

    #[track_caller]
    pub fn article(&self, title: &str) -> &Article {
        let found = self.articles.iter().find(|article| article.title.contains(title));
        let Some(article) = found else { panic!("expected {title:?} in {self:?}") };
        article
    }

    /// Asserts that there is nothing to send, and a line that contains `part`.
    #[track_caller]
    pub fn refuses(&self, part: &str) {
        let says_it = self.button.as_ref().is_some_and(|(text, _)| text.contains(part));
        assert!(says_it && self.articles.is_empty(), "expected only {part:?} in {self:?}");
    }
}
