//! One stay in a chat, under its DashMap guard: what was changed, and what is to be said.
//!
//! Nothing here waits. All that a visit writes and announces becomes one job for the writer.

use super::news::{Announcement, News, Notice, Page, Toast};
use super::request::Origin;
use super::shared::Shared;
use crate::game::{Game, PastHand};
use crate::ids::{ChatId, MessageId, Place, PlayerId, TopicId};
use crate::language::Language;
use crate::store::{Chat, ChatRecord, Result, Table, Txn};
use crate::time::Moment;

type Work = Box<dyn FnOnce(&mut Txn) -> Result<Option<News>> + Send>;

pub struct Visit<'a> {
    pub shared: &'a Shared,
    pub chat: &'a mut Chat,
    pub place: Place,
    pub now: Moment,
    /// The message or tap that is being answered, if any.
    pub origin: Option<Origin>,
    /// The language of whoever is speaking, for a group that has none of its own yet.
    pub speaker: Option<Language>,
    pub toast: Option<Toast>,
    /// The chat's record must be saved.
    pub changed: bool,
    /// A player who has erased their data, whom the other chats must forget too.
    pub erased: Option<PlayerId>,
    work: Vec<(TopicId, Work)>,
}

/// What is left of a visit, for the writer to carry out.
pub struct Errand {
    chat: ChatId,
    language: Language,
    record: Option<ChatRecord>,
    work: Vec<(TopicId, Work)>,
}

impl<'a> Visit<'a> {
    pub fn new(shared: &'a Shared, chat: &'a mut Chat, place: Place, now: Moment) -> Self {
        Self {
            shared,
            chat,
            place,
            now,
            origin: None,
            speaker: None,
            toast: None,
            changed: false,
            erased: None,
            work: Vec::new(),
        }
    }

    pub fn in_group(&self) -> bool {
        self.place.chat.is_group()
    }

    /// The message whose button is being answered.
    pub fn tapped(&self) -> Option<MessageId> {
        match self.origin {
            Some(Origin::Tap { message, .. }) => Some(message),
            _ => None,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.chat.table(self.place.topic)?.game.as_ref()
    }

    pub fn last_hand(&self) -> Option<PastHand> {
        self.chat.table(self.place.topic)?.last
    }

    /// This topic's table, which is laid when first needed.
    pub fn table(&mut self) -> &mut Table {
        let (tables, topic) = (&mut self.chat.tables, self.place.topic);
        let index = tables.iter().position(|table| table.topic == topic).unwrap_or_else(|| {
            tables.reserve_exact(1);
            tables.push(Table { topic, game: None, last: None });
            tables.len() - 1
        });
        &mut tables[index]
    }

    /// Acts in another topic of the chat, and comes back.
    pub fn in_topic(&mut self, topic: TopicId, act: impl FnOnce(&mut Self)) {
        let here = std::mem::replace(&mut self.place.topic, topic);
        act(self);
        self.place.topic = here;
    }

    /// Queues a write.
    pub fn record(&mut self, write: impl FnOnce(&mut Txn) -> Result<()> + Send + 'static) {
        self.work.push((self.place.topic, Box::new(|txn| write(txn).map(|()| None))));
    }

    /// Queues news that is drawn from the store, as it is after all earlier writes.
    pub fn report(&mut self, draw: impl FnOnce(&mut Txn) -> Result<News> + Send + 'static) {
        self.work.push((self.place.topic, Box::new(|txn| draw(txn).map(Some))));
    }

    pub fn announce(&mut self, news: News) {
        self.report(|_| Ok(news));
    }

    /// Answers the request in a line: a toast for a tap, and a reply for a message.
    pub fn notify(&mut self, notice: Notice) {
        match &self.origin {
            Some(Origin::Tap { .. }) => self.toast = Some(Toast::Notice(notice)),
            Some(Origin::Message(stamp)) => {
                self.announce(News::Notice(Some(stamp.message), notice))
            }
            None => self.announce(News::Notice(None, notice)),
        }
    }

    pub fn post(&mut self, page: Page) {
        self.announce(News::Page(None, Box::new(page)));
    }

    /// Shows a page drawn from the store, in place of the tapped message if there is one.
    pub fn turn_to(&mut self, draw: impl FnOnce(&mut Txn) -> Result<Page> + Send + 'static) {
        let replaces = self.tapped();
        self.report(move |txn| Ok(News::Page(replaces, Box::new(draw(txn)?))));
    }

    /// `None` if there is nothing to save or say.
    pub fn finish(mut self) -> Option<Errand> {
        if let Some(Origin::Tap { id, .. }) = self.origin.take() {
            let toast = self.toast.take();
            self.announce(News::Toast(id, toast));
        }
        let language = self.chat.language().or(self.speaker);
        (self.changed || !self.work.is_empty()).then(|| Errand {
            chat: self.place.chat,
            language: language.unwrap_or_default(),
            record: self.changed.then(|| ChatRecord::new(self.place.chat, self.chat)),
            work: self.work,
        })
    }
}

impl Errand {
    pub fn run(self, txn: &mut Txn) -> Result<Vec<Announcement>> {
        let Self { chat, language, record, work } = self;
        if let Some(record) = record {
            txn.put(&record)?;
        }
        let mut announcements = Vec::new();
        for (topic, work) in work {
            let place = Place { chat, topic };
            announcements.extend(work(txn)?.map(|news| Announcement { place, language, news }));
        }
        Ok(announcements)
    }
}
