//! The one way to deliver what must arrive. Such a message is a record until it has: in a chat
//! until Telegram has taken it, and for a guest until one of their screens has shown it.
//!
//! The record holds only what to read, so who may see what is decided each time that it is sent.

use serde::Serialize;
use serde_json::value::RawValue;

use super::action::{Action, HandlerWork, Length, Served, refusal_of};
use super::announcement::{Announcement, Delivery};
use super::reader::Reading;
use super::{Asker, Job, Look, Shared, View, sweep};
use crate::ids::{ChatTopic, Place, Player, VenueId};
use crate::store::{Cursor, Owed, Post, Posted, Record, Result, Txn, VenueRecord};
use crate::text::Worded;
use crate::time::Moment;

/// For a guest, oldest first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct News {
    items: Vec<NewsItem>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewsItem {
    /// For `news_seen`.
    id: u32,
    #[cfg_attr(test, ts(type = "{ text: string, address: string }"))]
    view: Box<RawValue>,
}

/// What a read that is owed gives the page: a line, and the query of the screen that it leads to.
#[derive(Serialize)]
#[serde(tag = "type")]
pub struct Headline {
    pub text: Worded,
    pub address: String,
}

impl Job<'_, '_> {
    /// `what` is a button's data that names a read.
    pub fn owe(&mut self, to: VenueId, what: String) -> Result<()> {
        self.keep_and_send(Owed::new(to, what, None, self.now))
    }

    pub fn owe_group(&mut self, place: ChatTopic, what: String) -> Result<()> {
        let mut owed = Owed::new(place.chat.into(), what, None, self.now);
        owed.topic = place.topic;
        self.keep_and_send(owed)
    }

    pub fn owe_edit(&mut self, post: Post, what: String) -> Result<()> {
        self.keep_and_send(Owed::edit(post, what, self.now))
    }

    fn keep_and_send(&mut self, owed: Owed) -> Result<()> {
        if owed.edits.is_none()
            && self.txn.get::<VenueRecord>(owed.to)?.is_some_and(|own| own.blocked)
        {
            return Ok(());
        }
        self.txn.put(&owed)?;
        self.send(owed);
        Ok(())
    }

    fn send(&mut self, owed: Owed) {
        if !matches!(owed.to, VenueId::Player(player) if player.is_guest()) {
            self.output.owed.push(owed);
        }
    }
}

/// At a job's end. What is short to read goes out in order with all else, so that no news of a game
/// comes after the reader's next hand.
pub(super) fn let_out(job: &mut Job) -> Result<()> {
    for owed in std::mem::take(&mut job.output.owed) {
        match Action::of_button(&owed.what).map(|action| action.terms().length) {
            Some(Length::Short) => {
                job.output.deliveries.extend(delivery(job.txn, job.shared, owed)?)
            }
            _ => job.output.readings.push(Reading::owed(owed)),
        }
    }
    Ok(())
}

/// Sends again what may not have got out before the last stop.
pub(super) fn recover(job: &mut Job) -> Result<()> {
    let send = |job: &mut Job, owed| {
        job.send(owed);
        Ok(())
    };
    sweep(job, Cursor::all(), send)
}

/// For a chat that could not be written to.
pub(super) fn send_again(job: &mut Job, to: VenueId) -> Result<()> {
    job.txn.owed_to(to)?.into_iter().for_each(|owed| job.send(owed));
    Ok(())
}

/// `None` if it no longer applies.
pub(super) fn delivery(txn: &Txn, shared: &Shared, owed: Owed) -> Result<Option<Delivery>> {
    let (state, chosen) = (txn.get::<VenueRecord>(owed.to)?, txn.settings_of(owed.to)?.chosen);
    let place = match (&owed.edits, state.as_ref().and_then(|state| state.place)) {
        (Some(Post { at: Posted::Message(place, _), .. }), _) => (*place).into(),
        (None, Some(place @ Place::Chat(_))) => place,
        _ => match owed.to {
            VenueId::Group(chat) => {
                ChatTopic { chat, topic: chosen.home().unwrap_or(owed.topic) }.into()
            }
            venue => venue.general(),
        },
    };
    let language = owed.edits.as_ref().map(|post| post.language).or(chosen.language());
    let language = language.or(state.and_then(|state| state.language)).unwrap_or_default();
    let id = if let VenueId::Player(player) = owed.to { player } else { Player::NOBODY };
    let asker = Asker::alone(Player { id, ..Player::nobody() }, place, language);
    let view = view_of(&Look { txn, shared, asker, now: Moment::now() }, &owed)?;
    let announce = |view| Announcement::Owed(owed.owed_id(), owed.edits.map(|post| post.at), view);
    let quiet = chosen.is_quiet();
    Ok(view.map(announce).map(|announcement| Delivery { place, language, quiet, announcement }))
}

pub(super) fn news(look: &Look) -> Served<View> {
    let mut items = Vec::new();
    for owed in look.txn.owed_to(look.venue())?.iter().filter(|_| look.reader().is_guest()) {
        let json = view_of(look, owed)?.and_then(|view| RawValue::from_string(view.json()?).ok());
        items.extend(json.map(|view| NewsItem { id: owed.id().1, view }));
    }
    Ok(View::on_page(News { items }))
}

fn view_of(look: &Look, owed: &Owed) -> Result<Option<View>> {
    let Some(Action::Handle(handler)) = Action::of_button(&owed.what) else { return Ok(None) };
    let HandlerWork::Read(read) = handler.work else { return Ok(None) };
    Ok(refusal_of(read(look))?.ok())
}
