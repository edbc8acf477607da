//! From the fields that were read to teloxide's types, in which all else is left blank.

use std::time::Duration;

use serde_json::value::RawValue;
use teloxide::types::{
    CallbackQuery, Chat, ChatId, ChatKind, ChatMember, ChatMemberKind, ChatMemberUpdated,
    ChatMigration, ChatPrivate, ChatPublic, ForumTopicClosed, InlineQuery,
    MaybeInaccessibleMessage, MediaGroupId, MediaKind, MediaPhoto, MediaText, Member, Message,
    MessageCommon, MessageEntity, MessageForumTopicClosed, MessageGroupChatCreated, MessageId,
    MessageKind, MessageNewChatMembers, MessageOrigin, PublicChatChannel, PublicChatKind,
    PublicChatSupergroup, Restricted, ThreadId, True, UntilDate, Update, UpdateId, UpdateKind,
    User, UserId,
};

use super::fields;

/// `None` for a kind of update that the bot has no use for.
pub fn update(update: fields::Update) -> Option<Update> {
    let kind = (update.message.map(message).map(UpdateKind::Message))
        .or_else(|| update.edited_message.map(message).map(UpdateKind::EditedMessage))
        .or_else(|| update.callback_query.map(tap).map(UpdateKind::CallbackQuery))
        .or_else(|| update.inline_query.map(inline_query).map(UpdateKind::InlineQuery))
        .or_else(|| update.my_chat_member.map(membership).map(UpdateKind::MyChatMember))?;
    Some(Update { id: UpdateId(update.update_id), kind })
}

fn message(mut read: fields::Message) -> Message {
    let (service, content) = (service(&mut read), content(&mut read));
    let fields::Message {
        message_id,
        chat,
        message_thread_id,
        is_topic_message,
        reply_to_message,
        ..
    } = read;
    let mut message = message_at(fields::Position {
        message_id,
        chat,
        message_thread_id,
        is_topic_message,
        reply_to_message,
    });
    message.date = date(read.date);
    message.from = read.from.map(user);
    message.sender_chat = read.sender_chat.map(self::chat);
    message.via_bot = read.via_bot.map(|_| user(fields::User::default()));
    match (service, &mut message.kind) {
        (None, MessageKind::Common(common)) => {
            common.media_kind = content;
            common.edit_date = read.edit_date.map(date);
            common.is_automatic_forward = read.is_automatic_forward == Some(true);
            common.forward_origin = read.forward_origin.map(|_| MessageOrigin::HiddenUser {
                date: message.date,
                sender_user_name: String::new(),
            });
        }
        (Some(service), kind) => *kind = service,
        (None, _) => {}
    }
    message
}

fn service(read: &mut fields::Message) -> Option<MessageKind> {
    Some(if let Some(added) = read.new_chat_members.take() {
        let new_chat_members = added.into_iter().map(user_by_id).collect();
        MessageKind::NewChatMembers(MessageNewChatMembers { new_chat_members })
    } else if read.group_chat_created.is_some() {
        MessageKind::GroupChatCreated(MessageGroupChatCreated { group_chat_created: True })
    } else if read.forum_topic_closed.is_some() {
        let forum_topic_closed = ForumTopicClosed {};
        MessageKind::ForumTopicClosed(MessageForumTopicClosed { forum_topic_closed })
    } else {
        return None;
    })
}

/// The bot opens no attachment, so one of any kind becomes a photo without a picture.
fn content(read: &mut fields::Message) -> MediaKind {
    let fields::Message { photo, voice, sticker, video, video_note, audio, document, .. } = *read;
    let attached = [photo, voice, sticker, video, video_note, audio, document];
    if let Some(to) = read.migrate_to_chat_id {
        MediaKind::Migration(ChatMigration::To { chat_id: ChatId(to) })
    } else if let Some(from) = read.migrate_from_chat_id {
        MediaKind::Migration(ChatMigration::From { chat_id: ChatId(from) })
    } else if read.text.is_none()
        && (read.caption.is_some() || attached.iter().any(Option::is_some))
    {
        MediaKind::Photo(MediaPhoto {
            photo: Vec::new(),
            caption: read.caption.take(),
            caption_entities: entities_in_use(read.caption_entities.take()),
            show_caption_above_media: false,
            has_media_spoiler: false,
            media_group_id: read.media_group_id.take().map(MediaGroupId),
        })
    } else {
        text(read.text.take().unwrap_or_default(), entities_in_use(read.entities.take()))
    }
}

fn text(text: String, entities: Vec<MessageEntity>) -> MediaKind {
    MediaKind::Text(MediaText { text, entities, link_preview_options: None })
}

fn entities_in_use(entities: Option<Vec<Box<RawValue>>>) -> Vec<MessageEntity> {
    let in_use = |json: Box<RawValue>| {
        let fields::Entity { r#type, offset, length, user } =
            serde_json::from_str(json.get()).ok()?;
        match r#type {
            "strikethrough" => Some(MessageEntity::strikethrough(offset, length)),
            "text_mention" => Some(MessageEntity::text_mention(author(user?), offset, length)),
            _ => None,
        }
    };
    entities.into_iter().flatten().filter_map(in_use).collect()
}

/// An empty message from nobody.
fn message_at(position: fields::Position) -> Message {
    let chat = chat(position.chat);
    // In a topic, every message "replies" to the one that made the topic.
    let parent = position.reply_to_message.filter(|parent| parent.forum_topic_created.is_none());
    let parent = parent.map(|parent| {
        let is_automatic_forward = parent.is_automatic_forward == Some(true);
        let common = MessageCommon { is_automatic_forward, ..blank_content() };
        let from = parent.from.map(author);
        Box::new(Message { from, ..blank_message(parent.message_id, chat.clone(), common) })
    });
    let common = MessageCommon { reply_to_message: parent, ..blank_content() };
    Message {
        thread_id: position.message_thread_id.map(|id| ThreadId(MessageId(id))),
        is_topic_message: position.is_topic_message == Some(true),
        ..blank_message(position.message_id, chat, common)
    }
}

fn blank_message(id: i32, chat: Chat, common: MessageCommon) -> Message {
    Message {
        id: MessageId(id),
        thread_id: None,
        from: None,
        sender_chat: None,
        date: Default::default(),
        chat,
        is_topic_message: false,
        via_bot: None,
        sender_business_bot: None,
        kind: MessageKind::Common(common),
    }
}

fn blank_content() -> MessageCommon {
    MessageCommon {
        author_signature: None,
        paid_star_count: None,
        effect_id: None,
        forward_origin: None,
        reply_to_message: None,
        external_reply: None,
        quote: None,
        reply_to_story: None,
        sender_boost_count: None,
        edit_date: None,
        media_kind: text(String::new(), Vec::new()),
        reply_markup: None,
        is_automatic_forward: false,
        has_protected_content: false,
        is_from_offline: false,
        business_connection_id: None,
    }
}

fn tap(query: fields::CallbackQuery) -> CallbackQuery {
    let under = query.message.map(message_at).map(Box::new);
    CallbackQuery {
        id: query.id.into(),
        from: user(query.from),
        message: under.map(MaybeInaccessibleMessage::Regular),
        inline_message_id: query.inline_message_id,
        chat_instance: String::new(),
        data: query.data,
        game_short_name: None,
    }
}

fn inline_query(fields::InlineQuery { id, from, query }: fields::InlineQuery) -> InlineQuery {
    let (id, from, offset) = (id.into(), user(from), String::new());
    InlineQuery { id, from, query, offset, location: None, chat_type: None }
}

fn membership(change: fields::MemberUpdated) -> ChatMemberUpdated {
    ChatMemberUpdated {
        chat: chat(change.chat),
        from: user(change.from),
        date: Default::default(),
        old_chat_member: member(&change.old_chat_member),
        new_chat_member: member(&change.new_chat_member),
        invite_link: None,
        via_join_request: false,
        via_chat_folder_invite_link: false,
    }
}

/// The bot is gone, muted, or a member who can write.
fn member(member: &fields::Member) -> ChatMember {
    let kind = match (member.status.as_str(), member.is_member, member.can_send_messages) {
        ("left" | "kicked", ..) | ("restricted", Some(false), _) => ChatMemberKind::Left,
        ("restricted", _, Some(false)) => ChatMemberKind::Restricted(Restricted {
            until_date: UntilDate::Forever,
            is_member: true,
            can_send_messages: false,
            can_send_audios: false,
            can_send_documents: false,
            can_send_photos: false,
            can_send_videos: false,
            can_send_video_notes: false,
            can_send_voice_notes: false,
            can_send_other_messages: false,
            can_add_web_page_previews: false,
            can_change_info: false,
            can_invite_users: false,
            can_pin_messages: false,
            can_manage_topics: false,
            can_send_polls: false,
        }),
        _ => ChatMemberKind::Member(Member { until_date: None }),
    };
    ChatMember { user: user(fields::User::default()), kind }
}

fn chat(fields::Chat { id, r#type, title, is_forum }: fields::Chat) -> Chat {
    let public = |kind| ChatKind::Public(ChatPublic { title, kind });
    let kind = match r#type.as_str() {
        _ if id > 0 => {
            ChatKind::Private(ChatPrivate { username: None, first_name: None, last_name: None })
        }
        "channel" => public(PublicChatKind::Channel(PublicChatChannel { username: None })),
        "group" => public(PublicChatKind::Group),
        _ => public(PublicChatKind::Supergroup(PublicChatSupergroup {
            username: None,
            is_forum: is_forum == Some(true),
        })),
    };
    Chat { id: ChatId(id), kind }
}

fn user(read: fields::User) -> User {
    let fields::User { id, is_bot, first_name, last_name, username, language_code } = read;
    User {
        id: UserId(id),
        is_bot,
        first_name,
        last_name,
        username: username.and_then(|json| serde_json::from_str(json.get()).ok()),
        language_code,
        is_premium: false,
        added_to_attachment_menu: false,
    }
}

fn author(fields::Author { id, is_bot, first_name, last_name }: fields::Author) -> User {
    let (is_bot, first_name) = (is_bot == Some(true), first_name.unwrap_or_default());
    user(fields::User { id, is_bot, first_name, last_name, ..fields::User::default() })
}

fn user_by_id(fields::UserId { id }: fields::UserId) -> User {
    user(fields::User { id, ..fields::User::default() })
}

/// As teloxide's own type of date.
fn date<T: Default + std::ops::Add<Duration, Output = T>>(second: i64) -> T {
    T::default() + Duration::from_secs(u32::try_from(second).unwrap_or(0).into())
}
