//! What a reader is shown, and what a read is given to make it from.

use std::sync::Arc;

use serde::Serialize;

use super::action::Served;
use super::feature::{held_hands, preset_for};
use super::{Headline, Shared};
use crate::game::{ChatKind, Recipe};
use crate::ids::{Place, Player, PlayerId, VenueId};
use crate::language::Language;
use crate::panics::tripwire;
use crate::puzzle::Puzzle;
use crate::store::{Result, SettingsRecord, Txn};
use crate::text::Spreadsheet;
use crate::text::{Chat, ChatMessage, Notice, Worded, Words};
use crate::time::{DAY, Day, Moment};

/// Who asks, and where.
#[derive(Clone)]
pub struct Asker {
    pub player: Player,
    pub place: Place,
    pub chat: ChatKind,
    /// Everyone is the admin of their own games.
    pub is_admin: bool,
    /// The one that the venue has chosen, or else speaks.
    pub language: Language,
    pub labels: Labels,
}

/// What Telegram calls a request's player and its group. Neither is kept unless a feature needs it.
#[derive(Clone, Default)]
pub struct Labels {
    pub username: Option<Arc<str>>,
    pub group_title: Option<Arc<str>>,
}

impl Asker {
    pub fn alone(player: Player, place: Place, language: Language) -> Self {
        Self {
            player,
            place,
            chat: ChatKind::Private,
            is_admin: true,
            language,
            labels: Labels::default(),
        }
    }

    pub fn in_group(&self) -> bool {
        self.place.venue().is_group()
    }
}

/// All that a read gets. Nothing can be written through it.
pub struct Look<'a> {
    pub txn: &'a Txn<'a>,
    pub shared: &'a Shared,
    pub asker: Asker,
    pub now: Moment,
}

impl Look<'_> {
    pub fn reader(&self) -> PlayerId {
        self.asker.player.id
    }

    pub fn venue(&self) -> VenueId {
        self.asker.place.venue()
    }

    /// For a view that is of today.
    pub fn today(&self) -> Day {
        self.txn.changes_at(self.now.day().start() + DAY);
        self.now.day()
    }

    pub fn words(&self) -> Words {
        self.shared.words(self.asker.language, self.asker.in_group())
    }

    pub fn notice(&self, notice: &Notice) -> Worded {
        let words = self.words();
        let at_table = self.shared.is_at_table(self.asker.place);
        if at_table { words.notice_at_table(notice) } else { words.worded(words.notice(notice)) }
    }

    /// Operators have their powers in private only, where no group sees players' ids.
    pub fn is_operator(&self) -> bool {
        !self.asker.place.is_direct() && self.shared.is_operator(self.venue())
    }

    pub fn settings(&self) -> Result<SettingsRecord> {
        self.txn.settings_of(self.venue())
    }

    /// What the reader has set for themselves, or else what they are being taught with.
    pub fn recipe_to_learn(&self) -> Result<Recipe> {
        let own = self.settings()?.chosen.options(self.shared.config.standard).recipe;
        let taught = preset_for(self.txn, self.reader())?.filter(|_| own.is_standard());
        Ok(taught.map_or(own, |preset| Recipe::new(preset, None, None)))
    }

    /// Those whose solutions the reader may not be shown.
    pub fn held_hands(&self) -> Result<Vec<Puzzle>> {
        held_hands(self.txn, VenueId::Player(self.reader()), self.now)
    }
}

/// One value, with the way in which each front shows it. A front passes over one that it cannot show.
#[derive(Clone, Default)]
pub struct View {
    message: Option<Wording>,
    json: Option<Arc<dyn Fn() -> String + Send + Sync>>,
    pub file: Option<Arc<Attachment>>,
    /// Else it takes the place of a message whose button was tapped.
    pub is_new_message: bool,
}

type Wording = Arc<dyn Fn(Chat) -> ChatMessage + Send + Sync>;

pub struct Attachment {
    /// With none, it is a PNG, and the view's message is its caption.
    pub name: Option<String>,
    pub bytes: Arc<[u8]>,
}

impl View {
    /// The page gets `view` as JSON, and `word` makes the chat's message of it.
    pub fn new<V>(view: V, word: fn(Chat, &V) -> ChatMessage) -> Self
    where
        V: Serialize + Send + Sync + 'static,
    {
        let view = Arc::new(view);
        Self {
            json: Self::on_page(Arc::clone(&view)).json,
            ..Self::in_chat(move |chat| word(chat, &view))
        }
    }

    pub fn in_chat(word: impl Fn(Chat) -> ChatMessage + Send + Sync + 'static) -> Self {
        Self { message: Some(Arc::new(word)), ..Self::default() }
    }

    pub fn on_page(view: impl Serialize + Send + Sync + 'static) -> Self {
        let json = move || serde_json::to_string(&view).expect("a view has only text and numbers");
        Self { json: Some(Arc::new(json)), ..Self::default() }
    }

    /// News in one line, which on the page leads to the screen at `address`.
    pub fn line(text: Worded, address: String) -> Self {
        Self::new(Headline { text, address }, |_, line| line.text.html().into())
    }

    /// One that the page shows in its own way.
    pub fn and_on_page(self, view: impl Serialize + Send + Sync + 'static) -> Self {
        Self { json: Self::on_page(view).json, ..self }
    }

    /// The name gets its ending here.
    pub fn file(name: String, file: Spreadsheet) -> Served<Self> {
        tripwire("writing a file");
        let (name, bytes) = (format!("{name}.{}", file.kind().ending()), file.finish()?.into());
        let file = Some(Attachment { name: Some(name), bytes }.into());
        Ok(Self { file, is_new_message: true, ..Self::default() })
    }

    pub fn posted(self) -> Self {
        Self { is_new_message: true, ..self }
    }

    pub fn message(&self, chat: Chat) -> Option<ChatMessage> {
        self.message.as_ref().map(|word| word(chat))
    }

    pub fn json(&self) -> Option<String> {
        self.json.as_ref().map(|json| json())
    }

    /// Has the JSON written now, on this thread.
    pub(super) fn with_json_ready(self) -> Self {
        Self { json: self.json().map(|json| Arc::new(move || json.clone()) as _), ..self }
    }
}
