//! The methods that post, edit or delete the bot's messages.

use serde::Deserialize;

use super::message::{Entity, Message, User};
use super::params::Params;
use super::photo::Photo;
use super::refusal::{Refusal, Reply};
use super::room::{Room, Standing};
use super::world::World;
use super::{html, keyboard, links};

const MAX_RAW_BYTES: usize = 32_768;
const MAX_TEXT: usize = 4096;
const MAX_CAPTION: usize = 1024;
const NOT_MODIFIED: &str = "message is not modified: specified new message content and reply \
    markup are exactly the same as a current content and reply markup of the message";

/// Visible text and its entities.
type Formatted = (String, Vec<Entity>);

pub fn send_message(world: &mut World, params: &Params) -> Reply {
    let text = text_in(params, "text", "message is too long")?;
    let has_preview = has_preview(params, &text.1)?;
    let draft = Message { has_preview, ..draft(world, params, text)? };
    send(world, draft)
}

pub fn send_document(world: &mut World, params: &Params) -> Reply {
    let document = match params.file("document") {
        None => Err(Refusal::mistake("there is no document in the request")),
        Some(file) if file.bytes.is_empty() => Err(Refusal::mistake("file must be non-empty")),
        Some(file) => Ok(Some(file.clone())),
    }?;
    let draft = Message { document, ..draft(world, params, caption(params)?)? };
    send(world, draft)
}

pub fn send_photo(world: &mut World, params: &Params) -> Reply {
    let file = params.file("photo").ok_or(Refusal::mistake("there is no photo in the request"))?;
    let photo = Some(Photo::read(&file.bytes)?);
    let draft = Message { photo, ..draft(world, params, caption(params)?)? };
    send(world, draft)
}

fn caption(params: &Params) -> Reply<Formatted> {
    let caption = format(params, params.text("caption").unwrap_or_default())?;
    if caption.0.chars().count() > MAX_CAPTION {
        return Err(Refusal::mistake("message caption is too long"));
    }
    Ok(caption)
}

pub fn edit_text(world: &mut World, params: &Params) -> Reply {
    edit(world, params, Some(text_in(params, "text", "MESSAGE_TOO_LONG")?))
}

pub fn edit_keyboard(world: &mut World, params: &Params) -> Reply {
    edit(world, params, None)
}

/// Those that are gone are passed over. One that the bot may not delete fails them all.
pub fn delete_messages(world: &mut World, params: &Params) -> Reply {
    let ids = params.json("message_ids")?;
    let ids = ids.and_then(|ids| Vec::<i64>::deserialize(&*ids).ok()).unwrap_or_default();
    if !(1..=100).contains(&ids.len()) {
        return Err(Refusal::mistake("message identifiers are not specified, or too many"));
    }
    let room = world.room_for_bot(params.required_int("chat_id")?)?;
    let mut found = ids.iter().filter_map(|id| room.messages.get(id));
    if room.bot != Standing::Admin && found.any(|message| !message.is_from_bot()) {
        return Err(Refusal::bad_request("message can't be deleted"));
    }
    world.room(room.id).messages.retain(|id, _| !ids.contains(id));
    Ok(true.into())
}

pub fn text_in(params: &Params, field: &str, too_long: &str) -> Reply<Formatted> {
    let raw = params.text(field).filter(|text| !text.is_empty());
    let (text, entities) = format(params, raw.ok_or(Refusal::mistake("message text is empty"))?)?;
    match text.chars().count() {
        0 => Err(Refusal::mistake("text must be non-empty")),
        1..=MAX_TEXT => Ok((text, entities)),
        _ => Err(Refusal::mistake(too_long)),
    }
}

/// Each new text gets one unless its own call says otherwise, whatever the text before it had.
fn has_preview(params: &Params, entities: &[Entity]) -> Reply<bool> {
    let options = params.json("link_preview_options")?;
    let is_disabled = options.is_some_and(|options| options["is_disabled"] == true);
    Ok(!is_disabled && entities.iter().any(|entity| matches!(entity.kind, "url" | "text_link")))
}

/// Parses the markup, trims the text and finds what would be highlighted in it.
fn format(params: &Params, raw: &str) -> Reply<Formatted> {
    if raw.len() > MAX_RAW_BYTES {
        return Err(Refusal::mistake("text is too long"));
    }
    let (whole, mut entities) = match params.text("parse_mode") {
        None if !params.fields.contains_key("entities") => (raw.to_owned(), Vec::new()),
        Some(mode) if mode.eq_ignore_ascii_case("html") => html::parse(raw)
            .map_err(|why| Refusal::mistake(&format!("can't parse entities: {why}")))?,
        _ => return Err(Refusal::mistake("the test API models plain text and HTML only")),
    };
    let (text, cut) = (whole.trim(), whole.len() - whole.trim_start().len());
    let shift = |at: usize| at.saturating_sub(cut).min(text.len());
    for Entity { range, .. } in &mut entities {
        *range = shift(range.start)..shift(range.end);
    }
    entities.retain(|entity| !entity.range.is_empty());
    entities.extend(links::detect(text, &entities));
    entities.sort_by_key(|entity| entity.range.start);
    Ok((text.to_owned(), entities))
}

/// The message that a call asks for, if the bot may post it there.
fn draft(world: &World, params: &Params, (text, entities): Formatted) -> Reply<Message> {
    let keyboard = keyboard::read(world, params)?;
    let room = world.room_for_bot(params.required_int("chat_id")?)?;
    if room.bot == Standing::Muted {
        return Err(Refusal::bad_request("not enough rights to send text messages to the chat"));
    }
    let parent = parent(room, params)?;
    let topic = match params.int("message_thread_id") {
        _ if !room.can_have_topics() => None,
        Some(id) if room.topics.contains_key(&id) => Some(id),
        Some(id) => {
            let was_deleted = room.closed_topics.contains(&Some(id));
            return Err(Refusal::bad_request("message thread not found").blamed(!was_deleted));
        }
        None => parent.and_then(|parent| parent.topic),
    };
    if room.closed_topics.contains(&topic) {
        return Err(Refusal::bad_request("TOPIC_CLOSED"));
    }
    let reply_to = parent.map(|parent| parent.id);
    let blank = Message::draft(room.id, topic, User::the_bot(), world.now());
    let is_silent = params.flag("disable_notification");
    Ok(Message { text, entities, keyboard, reply_to, is_silent, ..blank })
}

fn parent<'a>(room: &'a Room, params: &Params) -> Reply<Option<&'a Message>> {
    let (id, is_optional) = match params.json("reply_parameters")? {
        Some(reply) => (
            Some(reply["message_id"].as_i64().ok_or(Refusal::mistake("message_id is empty"))?),
            reply["allow_sending_without_reply"] == true,
        ),
        None => (params.int("reply_to_message_id"), params.flag("allow_sending_without_reply")),
    };
    match id.map(|id| room.find(id, "message to be replied not found")) {
        Some(Err(_)) if is_optional => Ok(None),
        found => found.transpose(),
    }
}

fn send(world: &mut World, draft: Message) -> Reply {
    world.flood.admit(draft.chat_id)?;
    let room = world.room(draft.chat_id);
    let message = room.post(draft);
    let json = room.message_json(&message);
    if room.keeps_history {
        room.unread.entry(message.topic).or_default().push_back(message.clone());
    }
    world.watchers.retain(|watcher| watcher.send(message.clone()).is_ok());
    Ok(json)
}

/// Replaces the keyboard, and the text if there is a new one. No keyboard drops the old one.
fn edit(world: &mut World, params: &Params, text: Option<Formatted>) -> Reply {
    let keyboard = keyboard::read(world, params)?;
    let inline = params.text("inline_message_id");
    let old = inline.map_or_else(|| own_message(world, params), |id| inline_message(world, id))?;
    if text.is_some() && (old.document.is_some() || old.photo.is_some()) {
        return Err(Refusal::mistake("there is no text in the message to edit"));
    }
    let has_preview = match &text {
        Some((_, entities)) => has_preview(params, entities)?,
        None => old.has_preview,
    };
    let (text, entities) = text.unwrap_or_else(|| (old.text.clone(), old.entities.clone()));
    if (&text, &entities, &keyboard) == (&old.text, &old.entities, &old.keyboard) {
        return Err(Refusal::bad_request(NOT_MODIFIED));
    }
    let only_buttons = text == old.text;
    let new = Message {
        text,
        entities,
        keyboard,
        has_preview,
        edit_date: Some(world.now()),
        ..old.clone()
    };
    world.flood.admit(new.chat_id)?;
    let room = world.room(new.chat_id);
    if only_buttons {
        room.note(new.topic, "Bot", format_args!("(buttons become) {:?}", new.labels()));
    } else {
        room.note(new.topic, "Bot", format_args!("(edits) {new}"));
    }
    let json = if inline.is_some() { true.into() } else { room.message_json(&new) };
    room.messages.insert(new.id, new);
    Ok(json)
}

fn own_message<'a>(world: &'a World, params: &Params) -> Reply<&'a Message> {
    let room = world.room_for_bot(params.required_int("chat_id")?)?;
    let message = room.find(params.required_int("message_id")?, "message to edit not found")?;
    if !message.is_from_bot() {
        return Err(Refusal::mistake("message can't be edited"));
    }
    if room.bot == Standing::Muted {
        return Err(Refusal::bad_request("CHAT_WRITE_FORBIDDEN"));
    }
    Ok(message)
}

/// The bot need not be in its chat.
fn inline_message<'a>(world: &'a World, id: &str) -> Reply<&'a Message> {
    let known = world.inline.messages.get(id);
    let (chat, id) =
        known.ok_or(Refusal::mistake("invalid inline message identifier specified"))?;
    world.rooms[chat].find(*id, "MESSAGE_ID_INVALID")
}
