//! The updates that wait for the bot, whether it polls or has a webhook.

use std::collections::VecDeque;
use std::sync::Arc;

use serde_json::{Value, json};

use super::Api;
use super::params::Params;
use super::refusal::Reply;

/// The kinds that a bot has to ask for by name.
const OPT_IN: [&str; 3] = ["chat_member", "message_reaction", "message_reaction_count"];

/// Something that the bot was told, kept so that it can be told again.
#[derive(Clone, Debug)]
pub struct Update {
    pub id: i64,
    pub chat_id: i64,
    kind: &'static str,
    content: Arc<Value>,
}

impl Update {
    /// The Bot API's `Update`.
    pub fn to_json(&self) -> Value {
        json!({ "update_id": self.id, self.kind: *self.content })
    }
}

pub struct Queue {
    /// In order of id.
    waiting: VecDeque<Waiting>,
    next_id: i64,
    pub(super) allowed: Vec<String>,
    /// While there is this list, new updates go to it and not to the bot.
    intercepted: Option<Vec<Update>>,
}

struct Waiting {
    update: Update,
    /// A repeat that was not handed out yet. Its id is old, but no offset may confirm it.
    is_owed: bool,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            waiting: VecDeque::new(),
            next_id: 700_000_001,
            allowed: Vec::new(),
            intercepted: None,
        }
    }
}

impl Queue {
    /// Queues an update, unless the bot has not asked for its kind.
    pub fn push(&mut self, kind: &'static str, chat_id: i64, content: Value) -> Option<Update> {
        let is_allowed = match self.allowed.as_slice() {
            [] => !OPT_IN.contains(&kind),
            allowed => allowed.iter().any(|name| name == kind),
        };
        is_allowed.then(|| self.append(Update { id: 0, chat_id, kind, content: content.into() }))
    }

    fn append(&mut self, update: Update) -> Update {
        let update = Update { id: self.next_id, ..update };
        if let Some(intercepted) = &mut self.intercepted {
            intercepted.push(update.clone());
            return update;
        }
        self.next_id += 1;
        self.waiting.push_back(Waiting { update: update.clone(), is_owed: false });
        update
    }

    pub(super) fn len(&self) -> usize {
        self.waiting.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Update> {
        self.waiting.iter().map(|waiting| &waiting.update)
    }

    /// Takes up a call's `allowed_updates`; without one, the last setting stays.
    pub(super) fn allow(&mut self, params: &Params) -> Reply<()> {
        if let Some(kinds) = params.json("allowed_updates")? {
            let kinds = kinds.as_array().into_iter().flatten().filter_map(Value::as_str);
            self.allowed = kinds.map(str::to_owned).collect();
        }
        Ok(())
    }

    /// Forgets what a poll's offset confirms.
    pub(super) fn confirm(&mut self, offset: i64) {
        if offset < 0 {
            self.waiting.drain(..self.len().saturating_sub(offset.unsigned_abs() as usize));
        } else if offset <= self.next_id + 10 {
            let end = self.waiting.partition_point(|waiting| waiting.update.id < offset);
            let owed: Vec<_> = self.waiting.drain(..end).filter(|old| old.is_owed).collect();
            owed.into_iter().rev().for_each(|waiting| self.waiting.push_front(waiting));
        }
    }

    /// The oldest updates, which stay queued until confirmed.
    pub(super) fn hand_out(&mut self, limit: usize) -> Vec<Value> {
        let hand_out = |waiting: &mut Waiting| {
            waiting.is_owed = false;
            waiting.update.to_json()
        };
        self.waiting.iter_mut().take(limit).map(hand_out).collect()
    }

    /// Forgets an update that the webhook has taken.
    pub(super) fn remove(&mut self, id: i64) {
        if let Ok(place) = self.waiting.binary_search_by_key(&id, |waiting| waiting.update.id) {
            self.waiting.remove(place);
        }
    }

    pub(super) fn clear(&mut self) {
        self.waiting.clear();
    }
}

impl Api {
    /// Delivers an update once more under the same update id.
    pub fn redeliver(&self, update: &Update) {
        self.change(|world| {
            world.repeats_expected = true;
            let waiting = &mut world.queue.waiting;
            let place = waiting.partition_point(|waiting| waiting.update.id <= update.id);
            waiting.insert(place, Waiting { update: update.clone(), is_owed: true });
        });
    }

    /// Delivers an update once more under a new update id.
    pub fn redeliver_with_new_id(&self, update: &Update) {
        self.change(|world| {
            world.repeats_expected = true;
            world.queue.append(update.clone());
        });
    }

    /// Returns the updates that `act` causes, and keeps them from the bot.
    pub fn intercept(&self, act: impl FnOnce()) -> Vec<Update> {
        self.world().queue.intercepted = Some(Vec::new());
        act();
        self.world().queue.intercepted.take().unwrap_or_default()
    }

    /// Queues an update of any kind and content, well-formed or not.
    pub fn push_update(&self, kind: &'static str, content: Value) {
        let update = Update { id: 0, chat_id: 0, kind, content: content.into() };
        self.change(|world| world.queue.append(update));
    }

    /// Numbers further updates from `id`, as Telegram does after an idle week.
    #[track_caller]
    pub fn restart_update_ids(&self, id: i64) {
        self.wait_until_heard();
        self.world().queue.next_id = id;
    }

    /// Lets 150 seconds pass for taps: those not yet delivered are lost, and those not yet
    /// answered no longer can be.
    pub fn expire_taps(&self) {
        self.change(|world| {
            world.queue.waiting.retain(|waiting| waiting.update.kind != "callback_query");
            world.queries.values_mut().for_each(|query| query.is_expired = true);
        });
    }

    /// How many updates the bot has not confirmed.
    pub fn pending_updates(&self) -> usize {
        self.world().queue.len()
    }

    /// Waits until the bot has confirmed every update. Its replies may still be on their way.
    #[track_caller]
    pub fn wait_until_heard(&self) {
        self.wait_for("the bot to confirm all updates", |world| {
            world.queue.waiting.is_empty().then_some(())
        });
    }
}
