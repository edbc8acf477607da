//! No field that the bot does not use costs it an update.

use serde_json::{Value, json};

use crate::support::{Bot, Standing};

/// Gives each object in `value` fields that teloxide knows, in shapes that it does not.
fn spoil(value: &mut Value) {
    let Value::Object(fields) = value else { return };
    fields.values_mut().for_each(spoil);
    let names = "external_reply quote reply_markup link_preview_options username is_premium \
        chat_instance sender_boost_count invite_link until_date of_a_later_version";
    let deep = (0..200).fold(json!(1), |inner, _| json!([inner]));
    for name in names.split_whitespace() {
        fields.insert(name.to_owned(), json!({ "type": "unheard_of", "deep": deep }));
    }
    let entities = json!([{ "type": "date_time", "offset": 0, "length": 1 }, { "offset": [] }]);
    fields.insert("entities".to_owned(), entities);
}

/// Has the bot get what `act` sends only in its spoilt form.
fn send_spoilt(bot: &Bot, kind: &'static str, act: impl FnOnce()) {
    for update in bot.intercept(act) {
        let mut content = update.to_json()[kind].take();
        spoil(&mut content);
        bot.push_update(kind, content);
    }
}

#[test]
fn a_reply_to_a_message_in_another_chat_is_read() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let mut hand = ann.deal();
    let origin = json!({ "type": "hidden_user", "sender_user_name": "Bob", "date": 1 });
    for reply in [json!({ "origin": origin }), json!({ "origin": { "type": "unheard_of" } })] {
        ann.write(hand.hand().answer()).with("external_reply", reply).send();
        hand = ann.next();
        hand.says("+10");
    }
}

#[test]
fn every_kind_of_update_is_read_whatever_else_it_holds() {
    let bot = Bot::start();
    let ann = bot.group("Club").without_bot().member("Ann");
    send_spoilt(&bot, "my_chat_member", || ann.make_bot(Standing::Member));
    ann.next().says("/deal");
    send_spoilt(&bot, "message", || _ = ann.say("/deal"));
    let first = ann.next_hand();
    let typo = ann.miss(&first);
    send_spoilt(&bot, "edited_message", || _ = ann.edit(&typo, first.hand().answer()));
    let second = ann.next_hand();
    for key in second.says("+10").hand().taps() {
        send_spoilt(&bot, "callback_query", || _ = ann.press(&second, second.data_of_key(key)));
    }
    ann.next_hand().says("Hand 3");
}
