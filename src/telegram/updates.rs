//! From Telegram's updates to what they mean for the game.

use std::sync::Arc;

use teloxide::types;
use teloxide::types::{
    CallbackQuery, ChatMemberKind, ChatMemberUpdated, Me, MediaGroupId, Message, MessageEntityKind,
    MessageKind, PublicChatKind, Update, UpdateKind, User,
};

use super::announcer::BUTTON_VERSION;
use super::recent::Recent;
use super::strikethrough::without_struck;
use crate::command::Command;
use crate::game::{ChatKind, Input};
use crate::host::{
    Action, Addressee, InlineQuery, InlineTap, Labels, Origin, Report, Request, Rights, Unreachable,
};
use crate::ids::{ChatId, ChatTopic, MessageId, Player, PlayerId, QueryId, Stamp, TapId, TopicId};
use crate::language::Language;
use crate::text::{Links, Notice};

pub enum Incoming {
    Request(Box<Request>),
    Report(Report),
    /// The bot was added to a group, unless this supergroup turns out to be one that it was in already.
    JoinedOrUpgraded(ChatId, Option<Language>),
    Unreachable(ChatTopic, Unreachable),
    /// A tap on a message that is in no chat of ours.
    StrayTap(TapId),
}

pub struct Interpreter {
    me: Me,
    links: Arc<Links>,
    /// Each part of an album is an update of its own.
    albums: Recent<MediaGroupId>,
    /// The threads that were seen to be the comments on a channel's post.
    comments: Recent<ChatTopic>,
}

impl Interpreter {
    pub fn new(me: Me, links: Arc<Links>) -> Self {
        Self { me, links, albums: Recent::default(), comments: Recent::default() }
    }

    /// `None` for all that is not the game's business.
    pub fn interpret(&self, update: &Update) -> Option<Incoming> {
        if update.chat().is_some_and(types::Chat::is_channel) {
            return None;
        }
        match &update.kind {
            UpdateKind::Message(message) | UpdateKind::EditedMessage(message) => {
                let place = self.place(message);
                self.service(message, place).or_else(|| self.written(message, place))
            }
            UpdateKind::CallbackQuery(query) => Some(self.tap(query)),
            UpdateKind::InlineQuery(query) => Some(self.query(query)),
            UpdateKind::MyChatMember(change) => membership(change),
            _ => None,
        }
    }

    fn service(&self, message: &Message, place: ChatTopic) -> Option<Incoming> {
        let joined = || {
            Incoming::Report(Report::Joined(place.chat, message.from.as_ref().and_then(language)))
        };
        if let Some(to) = message.migrate_to_chat_id() {
            return Some(Incoming::Report(Report::Migrated { from: place.chat, to: ChatId(to.0) }));
        }
        if let Some(from) = message.migrate_from_chat_id() {
            return Some(Incoming::Report(Report::Migrated {
                from: ChatId(from.0),
                to: place.chat,
            }));
        }
        match &message.kind {
            MessageKind::NewChatMembers(added) => {
                added.new_chat_members.iter().any(|user| user.id == self.me.id).then(joined)
            }
            MessageKind::GroupChatCreated(_) => Some(joined()),
            MessageKind::ForumTopicClosed(_) => {
                Some(Incoming::Unreachable(place, Unreachable::Topic))
            }
            _ => None,
        }
    }

    fn written(&self, message: &Message, place: ChatTopic) -> Option<Incoming> {
        let second_hand = message.forward_origin().is_some() || message.via_bot.is_some();
        if second_hand || message.is_automatic_forward() {
            return None;
        }
        let (player, rights) = match (&message.sender_chat, &message.from) {
            // Only an admin can write as the group itself.
            (Some(chat), _) => {
                let name = chat.title().unwrap_or_default().into();
                let rights =
                    if chat.id == message.chat.id { Rights::Admin } else { Rights::Member };
                (Player { id: PlayerId(chat.id.0), name }, rights)
            }
            (None, Some(user)) if !user.is_bot && !user.is_telegram() => {
                (player(user), Rights::Unchecked)
            }
            _ => return None,
        };
        let edited = message.edit_date();
        let stamp = Stamp {
            second: edited.unwrap_or(&message.date).timestamp(),
            edited: edited.is_some(),
            message: MessageId(message.id.0),
        };
        Some(Incoming::Request(Box::new(Request {
            action: self.action(message)?,
            place: place.into(),
            thread: thread(message, place),
            chat_kind: chat_kind(&message.chat, place),
            player,
            language: message.from.as_ref().and_then(language),
            labels: labels(
                &message.chat,
                message.from.as_ref().filter(|_| message.sender_chat.is_none()),
            ),
            rights,
            origin: Origin::Message(stamp),
        })))
    }

    fn action(&self, message: &Message) -> Option<Action> {
        let wants_a_line = message.chat.is_private()
            && message.photo().is_some()
            && message.edit_date().is_none()
            && message.media_group_id().is_none_or(|album| self.albums.insert(album.clone()));
        let Some(text) = message.text().or(message.caption()) else {
            return wants_a_line.then_some(Action::Reply(Notice::new("attachment")));
        };
        let entities = message.entities().or(message.caption_entities());
        let text = without_struck(text, entities.unwrap_or_default());
        let is_ours = |bot: &str| bot.eq_ignore_ascii_case(self.me.username());
        match Command::find(&text) {
            Some(command) if !command.addressee.is_none_or(is_ours) => None,
            Some(command) => {
                let link = (command.name == "start")
                    .then(|| Action::of_link(command.arguments, &self.links));
                Some(
                    link.flatten()
                        .unwrap_or_else(|| command.action(self.addressee(message), false)),
                )
            }
            None if text.trim().is_empty() => None,
            None => Some(Action::Say(Input::Text { text, replies_to: self.reply_to_bot(message) })),
        }
    }

    /// Whom a message mentions or replies to. A reply to the bot, or a comment on a post, is meant
    /// for all.
    fn addressee(&self, message: &Message) -> Addressee {
        for entity in message.entities().unwrap_or_default() {
            if let MessageEntityKind::TextMention { user } = &entity.kind {
                return if user.is_bot {
                    Addressee::NoPerson
                } else {
                    Addressee::Mentioned(player(user))
                };
            }
        }
        let earlier = message.reply_to_message().filter(|earlier| !earlier.is_automatic_forward());
        match earlier.and_then(|earlier| earlier.from.as_ref()).filter(|user| user.id != self.me.id)
        {
            None => Addressee::Anyone,
            Some(user) if user.is_bot || user.is_telegram() => Addressee::NoPerson,
            Some(user) => Addressee::Player(player(user)),
        }
    }

    fn reply_to_bot(&self, message: &Message) -> Option<MessageId> {
        let earlier = message.reply_to_message()?;
        (earlier.from.as_ref()?.id == self.me.id).then_some(MessageId(earlier.id.0))
    }

    fn query(&self, query: &types::InlineQuery) -> Incoming {
        // The operator may have turned it on since the start.
        self.links.inline.set(true);
        Incoming::Report(Report::InlineQuery(Box::new(InlineQuery {
            id: QueryId(query.id.0.clone()),
            player: player(&query.from),
            language: language(&query.from),
            text: query.query.clone(),
            links: Arc::clone(&self.links),
        })))
    }

    fn tap(&self, query: &CallbackQuery) -> Incoming {
        let id = TapId(query.id.0.clone());
        let data = query.data.as_deref().and_then(|data| data.strip_prefix(BUTTON_VERSION));
        if let Some(message) = query.inline_message_id.clone() {
            let (player, language) = (player(&query.from), language(&query.from));
            let (data, links) = (data.unwrap_or_default().into(), Arc::clone(&self.links));
            let tap = InlineTap { id, message, player, language, data, links };
            return Incoming::Report(Report::InlineTap(tap.into()));
        }
        let Some(under) = query.regular_message() else { return Incoming::StrayTap(id) };
        let place = self.place(under);
        let action = data.and_then(Action::of_button);
        Incoming::Request(Box::new(Request {
            place: place.into(),
            thread: thread(under, place),
            chat_kind: chat_kind(&under.chat, place),
            player: player(&query.from),
            language: language(&query.from),
            labels: labels(&under.chat, Some(&query.from)),
            rights: Rights::Unchecked,
            origin: Origin::Tap { id, message: MessageId(under.id.0) },
            action: action.unwrap_or(Action::Misuse(Notice::new("expired"))),
        }))
    }

    /// Every chain of replies has a thread id. Only a topic or a post's comments is a place.
    fn place(&self, message: &Message) -> ChatTopic {
        let chat = ChatId(message.chat.id.0);
        let thread = message.thread_id.map(|thread| thread.0);
        if let Some(topic) = thread.filter(|_| message.is_topic_message) {
            return ChatTopic { chat, topic: TopicId(topic.0) };
        }
        let comments_on = |post: types::MessageId| ChatTopic {
            chat,
            topic: TopicId::comments_on(MessageId(post.0)),
        };
        let mut nearby = message.reply_to_message().into_iter().chain([message]);
        if let Some(post) = nearby.find(|message| message.is_automatic_forward()) {
            self.comments.insert(comments_on(post.id));
            return comments_on(post.id);
        }
        // A reply to a comment does not say what its thread began with.
        thread
            .map(comments_on)
            .filter(|place| self.comments.contains(place))
            .unwrap_or(ChatTopic::general(chat))
    }
}

fn membership(change: &ChatMemberUpdated) -> Option<Incoming> {
    let (chat, language) = (ChatId(change.chat.id.0), language(&change.from));
    let unreachable =
        |unreachable| Some(Incoming::Unreachable(ChatTopic::general(chat), unreachable));
    match &change.new_chat_member.kind {
        now if !now.is_present() => unreachable(Unreachable::Removed),
        now if is_muted(now) => unreachable(Unreachable::Chat),
        _ if change.old_chat_member.is_present() && is_muted(&change.old_chat_member.kind) => {
            Some(Incoming::Report(Report::Unmuted(chat)))
        }
        _ if !chat.is_group() || change.old_chat_member.is_present() => None,
        _ if change.chat.is_supergroup() => Some(Incoming::JoinedOrUpgraded(chat, language)),
        _ => Some(Incoming::Report(Report::Joined(chat, language))),
    }
}

fn is_muted(member: &ChatMemberKind) -> bool {
    matches!(member, ChatMemberKind::Restricted(rights) if !rights.can_send_messages)
}

/// A thread that is not known to be a post's comments, though the host may know it for that.
fn thread(message: &Message, place: ChatTopic) -> Option<TopicId> {
    let thread =
        message.thread_id.filter(|_| place.chat.is_group() && place.topic == TopicId::GENERAL)?;
    Some(TopicId::comments_on(MessageId(thread.0.0)))
}

fn chat_kind(chat: &types::Chat, place: ChatTopic) -> ChatKind {
    let types::ChatKind::Public(public) = &chat.kind else { return ChatKind::Private };
    match &public.kind {
        PublicChatKind::Supergroup(group) if group.is_forum => ChatKind::Forum(place.topic),
        _ => ChatKind::Group,
    }
}

fn player(user: &User) -> Player {
    Player { id: PlayerId(user.id.0.cast_signed()), name: user.full_name().into() }
}

fn labels(chat: &types::Chat, user: Option<&User>) -> Labels {
    let username = user.and_then(|user| user.username.as_deref());
    Labels { username: username.map(Arc::from), group_title: chat.title().map(Arc::from) }
}

fn language(user: &User) -> Option<Language> {
    user.language_code.as_deref().map(Language::nearest)
}
