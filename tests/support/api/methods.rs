//! The table of methods, and those that neither post nor edit a message.

use std::time::Instant;

use serde_json::{Value, json};

use super::message::User;
use super::params::Params;
use super::profile::{self, DESCRIPTION, SHORT_DESCRIPTION};
use super::refusal::{Refusal, Reply};
use super::room::{Kind, Standing};
use super::world::{Toast, World};
use super::{BOT_ID, BOT_USERNAME, inline, menu, sending, webhook};

const MAX_TOAST: usize = 200;
pub const TOO_OLD: &str = "query is too old and response timeout expired or query ID is invalid";
/// The emoji that a bot can react with.
const REACTIONS: &str = "\
    ❤ 👍 👎 🔥 🥰 👏 😁 🤔 🤯 😱 🤬 😢 🎉 🤩 🤮 💩 🙏 👌 🕊 🤡 🥱 🥴 😍 🐳 ❤\u{200d}🔥 🌚 🌭 \
    💯 🤣 ⚡ 🍌 🏆 💔 🤨 😐 🍓 🍾 💋 🖕 😈 😴 😭 🤓 👻 👨\u{200d}💻 👀 🎃 🙈 😇 😨 🤝 ✍ 🤗 🫡 \
    🎅 🎄 ☃ 💅 🤪 🗿 🆒 💘 🙉 🦄 😘 💊 🙊 😎 👾 🤷\u{200d}♂ 🤷 🤷\u{200d}♀ 😡";

/// Carries out any method but `getUpdates`, which alone can wait.
pub fn dispatch(world: &mut World, method: &str, params: &Params) -> Reply {
    match method {
        "getme" => Ok(get_me(world)),
        "getwebhookinfo" => Ok(webhook::info(world)),
        "setwebhook" => webhook::set(world, params),
        "deletewebhook" => webhook::delete(world, params),
        "getmycommands" => menu::get(world, params),
        "setmycommands" => menu::set(world, params),
        "deletemycommands" => menu::delete(world, params),
        "deletemessages" => sending::delete_messages(world, params),
        "setchatmenubutton" => menu::set_button(world, params),
        "getchatmenubutton" => menu::get_button(world),
        "getmydescription" => profile::get(&world.profile, &DESCRIPTION, params),
        "setmydescription" => profile::set(&mut world.profile, &DESCRIPTION, params),
        "getmyshortdescription" => profile::get(&world.profile, &SHORT_DESCRIPTION, params),
        "setmyshortdescription" => profile::set(&mut world.profile, &SHORT_DESCRIPTION, params),
        "sendmessage" => sending::send_message(world, params),
        "senddocument" => sending::send_document(world, params),
        "sendphoto" => sending::send_photo(world, params),
        "editmessagetext" => sending::edit_text(world, params),
        "editmessagereplymarkup" => sending::edit_keyboard(world, params),
        "answercallbackquery" => answer_tap(world, params),
        "answerinlinequery" => inline::answer(world, params),
        "setmysettings" => inline::set_settings(world, params),
        "setmessagereaction" => react(world, params),
        "getchatmember" => get_member(world, params),
        "getchatadministrators" => get_admins(world, params),
        _ => Err(Refusal::new(404, "Not Found: method not found").blamed(true)),
    }
}

fn get_me(world: &World) -> Value {
    let mut me = json!(User::the_bot());
    me["can_join_groups"] = true.into();
    me["can_read_all_group_messages"] = (!world.privacy_mode).into();
    me["supports_inline_queries"] = world.inline.is_on.into();
    me["can_connect_to_business"] = false.into();
    me["has_main_web_app"] = world.has_main_web_app.into();
    me
}

fn answer_tap(world: &mut World, params: &Params) -> Reply {
    let id = params.text("callback_query_id").unwrap_or_default();
    let text = params.text("text").unwrap_or_default();
    if text.chars().count() > MAX_TOAST {
        return Err(Refusal::mistake("MESSAGE_TOO_LONG"));
    }
    let url = params.text("url");
    if url.is_some_and(|url| !url.starts_with(&format!("https://t.me/{BOT_USERNAME}?start="))) {
        return Err(Refusal::mistake("URL_INVALID"));
    }
    let Some(query) = world.queries.get_mut(id).filter(|query| query.answer.is_none()) else {
        return Err(Refusal::bad_request(TOO_OLD).blamed(!world.repeats_expected));
    };
    if query.is_expired {
        return Err(Refusal::bad_request(TOO_OLD));
    }
    query.answer = Some(Toast {
        text: text.to_owned(),
        is_alert: params.flag("show_alert"),
        url: url.filter(|_| text.is_empty()).map(str::to_owned),
        at: Instant::now(),
    });
    let (chat_id, topic) = (query.chat_id, query.topic);
    if !text.is_empty() {
        world.room(chat_id).note(topic, "Bot", format_args!("(toast) {text}"));
    }
    Ok(true.into())
}

fn react(world: &mut World, params: &Params) -> Reply {
    let (chat_id, id) = (params.required_int("chat_id")?, params.required_int("message_id")?);
    let reactions = params.json("reaction")?;
    let emoji = match reactions.as_ref().and_then(|list| list.as_array()).map(Vec::as_slice) {
        None | Some([]) => None,
        Some([reaction]) => Some(
            REACTIONS
                .split(' ')
                .find(|emoji| reaction["type"] == "emoji" && reaction["emoji"] == *emoji)
                .ok_or(Refusal::mistake("REACTION_INVALID"))?,
        ),
        Some(_) => return Err(Refusal::mistake("REACTIONS_TOO_MANY")),
    };
    let room = world.room_for_bot(chat_id)?;
    let topic = room.find(id, "message to react not found")?.topic;
    if !room.allows_reactions || room.bot == Standing::Muted {
        return Err(Refusal::bad_request("REACTION_INVALID"));
    }
    world.flood.admit(chat_id)?;
    let room = world.room(chat_id);
    match emoji {
        Some(emoji) => room.reactions.insert(id, emoji.to_owned()),
        None => room.reactions.remove(&id),
    };
    room.note(topic, "Bot", format_args!("(reacts {})", emoji.unwrap_or("no more")));
    Ok(true.into())
}

fn get_member(world: &World, params: &Params) -> Reply {
    let room = world.room_for_bot(params.required_int("chat_id")?)?;
    let id = params.required_int("user_id")?;
    match room.members.get(&id) {
        Some(_) if room.hidden.contains(&id) => Err(Refusal::bad_request("user not found")),
        Some((user, standing)) => Ok(standing.to_json(user)),
        None if id == BOT_ID => Ok(room.bot.to_json(&User::the_bot())),
        None if id <= 0 => Err(Refusal::mistake("invalid user_id specified")),
        None => Ok(Standing::Left.to_json(&User::person(id, "Stranger"))),
    }
}

fn get_admins(world: &World, params: &Params) -> Reply {
    let room = world.room_for_bot(params.required_int("chat_id")?)?;
    if room.kind == Kind::Private {
        return Err(Refusal::mistake("there are no administrators in the private chat"));
    }
    let members = room.members.values();
    let admins =
        members.filter(|(_, standing)| matches!(standing, Standing::Owner | Standing::Admin));
    let to_json = |(user, standing): &(User, Standing)| {
        let mut admin = standing.to_json(user);
        admin["is_anonymous"] = room.hidden.contains(&user.id).into();
        admin
    };
    Ok(admins.map(to_json).collect())
}
