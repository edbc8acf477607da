//! From Telegram's updates to what they mean for the game.

use teloxide::types::{
    self, CallbackQuery, ChatKind, ChatMemberKind, ChatMemberUpdated, Me, Message, MessageKind,
    PublicChatKind, Update, UpdateKind, User,
};

use super::button;
use super::links::Links;
use crate::command::Command;
use crate::game::{Says, Venue};
use crate::host::{Action, Barred, Origin, Request, Usage};
use crate::ids::{ChatId, MessageId, Place, Player, PlayerId, Stamp, TapId, TopicId};
use crate::language::Language;

pub enum Incoming {
    Request(Box<Request>),
    /// The bot was added to a group, by someone who speaks this language.
    Joined(ChatId, Option<Language>),
    Barred(Place, Barred),
    Migrated {
        from: ChatId,
        to: ChatId,
    },
    /// A tap on a message that is in no chat of ours.
    StrayTap(TapId),
}

/// `None` for all that is not the game's business.
pub fn interpret(update: &Update, me: &Me, links: &Links) -> Option<Incoming> {
    if update.chat().is_some_and(types::Chat::is_channel) {
        return None;
    }
    match &update.kind {
        UpdateKind::Message(message) => {
            service(message, me).or_else(|| written(message, me, links))
        }
        UpdateKind::EditedMessage(message) => written(message, me, links),
        UpdateKind::CallbackQuery(query) => Some(tap(query)),
        UpdateKind::MyChatMember(change) => membership(change),
        _ => None,
    }
}

fn service(message: &Message, me: &Me) -> Option<Incoming> {
    let place = place(message);
    let joined = Incoming::Joined(place.chat, message.from.as_ref().and_then(language));
    if let Some(to) = message.migrate_to_chat_id() {
        return Some(Incoming::Migrated { from: place.chat, to: ChatId(to.0) });
    }
    if let Some(from) = message.migrate_from_chat_id() {
        return Some(Incoming::Migrated { from: ChatId(from.0), to: place.chat });
    }
    match &message.kind {
        MessageKind::NewChatMembers(added) => {
            added.new_chat_members.iter().any(|user| user.id == me.id).then_some(joined)
        }
        MessageKind::GroupChatCreated(_) => Some(joined),
        MessageKind::ForumTopicClosed(_) => Some(Incoming::Barred(place, Barred::Topic)),
        _ => None,
    }
}

fn written(message: &Message, me: &Me, links: &Links) -> Option<Incoming> {
    let second_hand = message.forward_origin().is_some() || message.via_bot.is_some();
    if second_hand || message.is_automatic_forward() {
        return None;
    }
    let text = message.text().or(message.caption())?;
    let (player, admin) = match (&message.sender_chat, &message.from) {
        // Only an admin can write as the group itself.
        (Some(chat), _) => {
            let name = chat.title().unwrap_or_default().into();
            (Player { id: PlayerId(chat.id.0), name }, Some(chat.id == message.chat.id))
        }
        (None, Some(user)) if !user.is_bot && !user.is_telegram() => (player(user), None),
        _ => return None,
    };
    let edited = message.edit_date();
    let action = match Command::find(text) {
        Some(_) if edited.is_some() => return None,
        Some(Command { addressee: Some(bot), .. }) if !bot.eq_ignore_ascii_case(me.username()) => {
            return None;
        }
        Some(command) if command.name == "start" => links.action(command.arguments),
        Some(command) => command.action(),
        None => {
            Action::Say(Says::Text { text: text.into(), replies_to: reply_to_bot(message, me) })
        }
    };
    let stamp = Stamp {
        second: edited.unwrap_or(&message.date).timestamp(),
        edited: edited.is_some(),
        message: MessageId(message.id.0),
    };
    let place = place(message);
    Some(Incoming::Request(Box::new(Request {
        place,
        venue: venue(&message.chat, place),
        player,
        language: message.from.as_ref().and_then(language),
        admin,
        origin: Origin::Message(stamp),
        action,
    })))
}

fn tap(query: &CallbackQuery) -> Incoming {
    let id = TapId(query.id.0.clone());
    let Some(under) = &query.message else { return Incoming::StrayTap(id) };
    let place = under.regular_message().map_or(Place::general(ChatId(under.chat().id.0)), place);
    let action = query.data.as_deref().and_then(button::decode);
    Incoming::Request(Box::new(Request {
        place,
        venue: venue(under.chat(), place),
        player: player(&query.from),
        language: language(&query.from),
        admin: None,
        origin: Origin::Tap { id, message: MessageId(under.id().0) },
        action: action.unwrap_or(Action::Misuse(Usage::UnknownButton)),
    }))
}

fn membership(change: &ChatMemberUpdated) -> Option<Incoming> {
    let chat = ChatId(change.chat.id.0);
    let barred = |barred| Some(Incoming::Barred(Place::general(chat), barred));
    match &change.new_chat_member.kind {
        now if !now.is_present() => barred(Barred::Removed),
        ChatMemberKind::Restricted(rights) if !rights.can_send_messages => barred(Barred::Chat),
        _ if chat.is_group() && !change.old_chat_member.is_present() => {
            Some(Incoming::Joined(chat, language(&change.from)))
        }
        _ => None,
    }
}

/// Replies outside topics carry a thread id too, which must not be echoed.
fn place(message: &Message) -> Place {
    let thread = message.thread_id.filter(|_| message.is_topic_message);
    let topic = thread.map_or(TopicId::GENERAL, |thread| TopicId(thread.0.0));
    Place { chat: ChatId(message.chat.id.0), topic }
}

fn venue(chat: &types::Chat, place: Place) -> Venue {
    let ChatKind::Public(public) = &chat.kind else { return Venue::Private };
    match &public.kind {
        PublicChatKind::Supergroup(group) if group.is_forum => Venue::Forum(place.topic),
        _ => Venue::Group,
    }
}

/// In a topic, every message "replies" to the one that made the topic.
fn reply_to_bot(message: &Message, me: &Me) -> Option<MessageId> {
    let earlier = message.reply_to_message().filter(|to| to.forum_topic_created().is_none())?;
    (earlier.from.as_ref()?.id == me.id).then_some(MessageId(earlier.id.0))
}

fn player(user: &User) -> Player {
    Player { id: PlayerId(user.id.0.cast_signed()), name: user.full_name().into() }
}

fn language(user: &User) -> Option<Language> {
    user.language_code.as_deref().map(Language::nearest)
}
