//! The test API is itself strict, and speaks a Bot API that teloxide understands.

use std::time::Duration;

use serde_json::{Value, json};
use teloxide::prelude::{ChatId, Request, Requester};
use teloxide::types::{InputFile, MessageKind, Update, UpdateKind};

use crate::support::{Api, Chat, Fault, Hand, Migration, Outcome, Standing, TestApi};

fn call(api: &Api, method: &str, params: Value) -> Value {
    api.call(method, params).expect("a reply")
}

fn send(api: &Api, chat: &Chat, html: &str) -> Value {
    let keyboard = json!({ "inline_keyboard": [[{ "text": "Go", "callback_data": "go" }]] });
    let params = json!({
        "chat_id": chat.id(), "message_thread_id": chat.topic(),
        "text": html, "parse_mode": "HTML", "reply_markup": keyboard,
    });
    call(api, "SendMessage", params)
}

fn poll(api: &Api, offset: i64) -> Vec<Update> {
    let reply = call(api, "getUpdates", json!({ "offset": offset }));
    serde_json::from_str(&reply["result"].to_string()).expect("a list of updates")
}

#[test]
fn bad_html_and_long_texts_are_refused_as_mistakes() {
    let api = TestApi::start();
    let group = api.group("Club");
    let cases = [
        ("a<br>", "Unsupported start tag \"br\" at byte offset 1"),
        ("1 <2", "Unclosed start tag at byte offset 2"),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</i>", "Unmatched end tag at byte offset 4, expected \"</b>\", found \"</i>\""),
        ("<b>a", "Can't find end tag corresponding to start tag \"b\""),
    ];
    for (html, why) in cases {
        let expected = format!("Bad Request: can't parse entities: {why}");
        assert_eq!(send(&api, &group, html)["description"], expected);
    }
    assert_eq!(send(&api, &group, &"字".repeat(4096))["ok"], true);
    let too_long = send(&api, &group, &"字".repeat(4097));
    assert_eq!(too_long["description"], "Bad Request: message is too long");
    assert_eq!(api.take_mistakes().len(), cases.len() + 1);
}

#[test]
#[should_panic(expected = "the bot made mistakes")]
fn a_mistake_fails_the_test_by_itself() {
    call(&TestApi::start(), "sendMesage", json!({}));
}

#[test]
fn html_becomes_text_and_only_code_is_safe_from_highlighting() {
    let api = TestApi::start();
    let group = api.group("Club");
    let reply = send(&api, &group, " 🎉<code>(8)/3 @annie</code> &lt;&amp; 8/3 /top @bobby t.me/x");
    let message = group.next();
    assert_eq!(message.text, "🎉(8)/3 @annie <& 8/3 /top @bobby t.me/x");
    assert_eq!(message.tappable(), ["/top", "@bobby", "t.me/x"]);
    assert_eq!(reply["result"]["entities"][0], json!({"type": "code", "offset": 2, "length": 12}));
}

#[test]
fn updates_stay_until_an_offset_confirms_them() {
    let api = TestApi::start();
    let ann = api.private("Ann");
    let [first, second, third] = ["a", "b", "c"].map(|text| ann.say(text).update().clone());
    let ids = |offset| -> Vec<i64> {
        poll(&api, offset).iter().map(|update| update.id.0.into()).collect()
    };
    assert_eq!(ids(0), [first.id, second.id, third.id]);
    assert_eq!(ids(third.id + 100).len(), 3, "an offset far past the end is ignored");
    assert_eq!(ids(second.id), [second.id, third.id]);
    api.redeliver(&first);
    assert_eq!(ids(third.id), [first.id, third.id]);
    assert_eq!(call(&api, "getWebhookInfo", json!({}))["result"]["pending_update_count"], 2);
    assert!(ids(third.id + 1).is_empty());
}

#[test]
fn a_waiting_poll_ends_with_an_update_a_rival_or_an_outage() {
    let api = TestApi::start();
    let ended_by = |event: &dyn Fn()| {
        std::thread::scope(|scope| {
            let before = api.call_count("getUpdates");
            let poll = scope.spawn(|| api.call("getUpdates", json!({ "timeout": 30 })));
            api.wait_until("the poll", || api.call_count("getUpdates") > before);
            // The server has one thread: once it has answered this, the poll is waiting.
            call(&api, "getMe", json!({}));
            event();
            poll.join().expect("the poll's thread")
        })
    };
    assert_eq!(ended_by(&|| api.poll_as_rival()).expect("a reply")["error_code"], 409);
    assert_eq!(ended_by(&|| api.cut_link(Fault::Disconnect)), None);
    api.heal();
    let reply = ended_by(&|| _ = api.private("Ann").say("hi")).expect("a reply");
    assert_eq!(reply["result"][0]["message"]["text"], "hi");
}

#[test]
fn privacy_mode_hides_all_but_commands_and_replies() {
    let api = TestApi::start();
    let topic = api.forum("Club").new_topic("Games");
    let ann = topic.member("Ann");
    send(&api, &topic, "A hand");
    let hand = topic.next();
    assert!(!ann.say("1+2+3+4").is_delivered());
    assert!(!ann.say("/deal@OtherBot").is_delivered());
    assert!(ann.reply(&hand, "1+2+3+4").is_delivered());
    assert!(ann.say("/deal").is_delivered());
    topic.other_bot("OtherBot").say("Hello");
    assert!(!ann.say("/deal").is_delivered());
    assert!(ann.say("/deal@make24testbot").is_delivered());
    topic.set_bot_standing(Standing::Admin);
    assert!(ann.say("1+2+3+4").is_delivered());
}

#[test]
fn a_flood_gets_429_in_that_chat_alone() {
    let api = TestApi::start();
    api.enforce_flood_limits();
    let group = api.group("Club");
    let refused = (0..20).map(|_| send(&api, &group, "Hi")).find(|reply| reply["ok"] == false);
    assert_eq!(refused.expect("a 429")["parameters"]["retry_after"], 1);
    assert!(group.drain().len() >= 4, "a short burst is allowed");
    assert_eq!(send(&api, &api.group("Other"), "Hi")["ok"], true);
    assert_eq!(api.too_many_requests(), 1);
}

#[test]
fn faults_strike_only_what_they_are_aimed_at() {
    let api = TestApi::start();
    let (club, other) = (api.group("Club"), api.group("Other"));
    let say = |chat: &Chat, text| {
        api.call("sendMessage", json!({ "chat_id": chat.id(), "text": text })).is_some()
    };
    api.fail("sendMessage").in_chat(club.id()).times(1).with(Fault::Disconnect);
    api.fail("sendMessage").containing("unconfirmed").with(Fault::LoseReply);
    assert!(say(&other, "spared"));
    assert!(!say(&club, "dropped"));
    assert!(!say(&club, "unconfirmed"));
    assert_eq!(club.next().text, "unconfirmed");
    assert_eq!(api.calls("sendMessage")[1].outcome, Outcome::Unanswered);

    let hold = api.fail("sendMessage").with(Fault::Hold);
    std::thread::scope(|scope| {
        scope.spawn(|| say(&club, "held"));
        hold.wait_for_strikes(1);
        club.assert_silence_for(Duration::from_millis(20));
        api.heal();
        assert_eq!(club.next().text, "held");
    });
}

#[test]
fn chats_that_are_gone_refuse_in_the_servers_words() {
    let api = TestApi::start();
    let why = |chat: &Chat| send(&api, chat, "Hi")["description"].clone();
    let ann = api.private("Ann");
    assert_eq!(why(&ann), "Forbidden: bot can't initiate conversation with a user");
    ann.block_bot();
    assert_eq!(why(&ann), "Forbidden: bot was blocked by the user");
    let topic = api.forum("Club").new_topic("Games");
    topic.close_topic();
    assert_eq!(why(&topic), "Bad Request: TOPIC_CLOSED");
    let group = api.group("Club");
    let supergroup = group.migrate(Migration::Unannounced);
    assert_eq!(send(&api, &group, "Hi")["parameters"]["migrate_to_chat_id"], supergroup.id());
    assert_eq!(send(&api, &supergroup, "Hi")["result"]["message_id"], 1);
}

/// teloxide reads what it does not understand as an error or an empty message, not as a failure.
fn kind(update: &Update) -> &'static str {
    match &update.kind {
        UpdateKind::Message(message) => match &message.kind {
            _ if message.chat_migration().is_some() => "migration",
            _ if message.is_automatic_forward() => "linked",
            _ if message.sender_chat.is_some() => "as chat",
            _ if message.forward_origin().is_some() => "forward",
            _ if message.via_bot.is_some() => "via bot",
            _ if message.text().is_some() && message.is_topic_message => "in topic",
            _ if message.text().is_some() => "text",
            MessageKind::Dice(_) => "dice",
            MessageKind::NewChatMembers(_) => "joined",
            MessageKind::ForumTopicCreated(_) => "new topic",
            MessageKind::ForumTopicClosed(_) => "closed topic",
            _ => "unknown",
        },
        UpdateKind::EditedMessage(message) if message.edit_date().is_some() => "edit",
        UpdateKind::CallbackQuery(query) if query.regular_message().is_some() => "tap",
        UpdateKind::CallbackQuery(_) => "tap on deleted",
        UpdateKind::MyChatMember(_) => "standing",
        _ => "unknown",
    }
}

#[test]
fn teloxide_reads_every_update_as_its_kind() {
    let api = TestApi::start();
    api.disable_privacy_mode();
    let mut offset = 0;
    let mut expect = |kinds: &[&str]| {
        let updates = poll(&api, offset);
        assert_eq!(updates.iter().map(kind).collect::<Vec<_>>(), kinds);
        offset = updates.last().map_or(offset, |last| i64::from(last.id.0) + 1);
    };
    let ann = api.private("Ann");
    ann.edit(&ann.say("/deal"), "/top");
    ann.write("1+2").forwarded().send();
    ann.write("1+2").via_bot().send();
    ann.send_dice();
    expect(&["text", "edit", "forward", "via bot", "dice"]);

    send(&api, &ann, "<b>Hand</b> <a href=\"https://t.me/x\">link</a>");
    let hand = ann.next();
    ann.press(&hand, "go");
    ann.delete(&hand);
    ann.press(&hand, "go");
    expect(&["tap", "tap on deleted"]);

    let group = api.group("Club").without_bot();
    ann.in_chat(&group).add_bot();
    let supergroup = group.migrate(Migration::NewChatFirst);
    expect(&["standing", "joined", "migration", "migration"]);

    supergroup.anonymous_admin().say("hi");
    supergroup.channel("News").say("hi");
    supergroup.linked_channel("Blog").say("hi");
    expect(&["as chat", "as chat", "linked"]);

    for standing in [Standing::Admin, Standing::Muted, Standing::Owner, Standing::Kicked] {
        ann.in_chat(&supergroup).make_bot(standing);
        expect(&["standing"]);
    }

    let topic = api.forum("School").new_topic("Games");
    ann.in_chat(&topic).say("hi");
    topic.close_topic();
    expect(&["new topic", "in topic", "closed topic"]);
}

#[tokio::test]
async fn teloxide_can_upload_a_document() {
    let api = TestApi::start();
    let group = api.group("Club");
    let client = reqwest::Client::builder().no_proxy().build().expect("a client");
    let bot = teloxide::Bot::with_client(crate::support::TOKEN, client)
        .set_api_url(api.url().parse().expect("a URL"));
    let file = InputFile::memory("名,1").file_name("results.csv");
    let sent = bot.send_document(ChatId(group.id()), file).send().await.expect("an upload");
    assert!(sent.document().is_some());
    let document = group.next_document();
    assert_eq!((document.name.as_str(), &document.bytes[..]), ("results.csv", "名,1".as_bytes()));
}

#[tokio::test]
async fn a_photo_must_be_an_image_of_a_size_and_with_a_caption_that_telegram_takes() {
    let api = TestApi::start();
    let group = api.group("Club");
    let client = reqwest::Client::builder().no_proxy().build().expect("a client");
    let bot = teloxide::Bot::with_client(crate::support::TOKEN, client)
        .set_api_url(api.url().parse().expect("a URL"));
    let png = |width: u32, height: u32| {
        let mut png = Vec::new();
        let mut writer = png::Encoder::new(&mut png, width, height).write_header().unwrap();
        writer.write_image_data(&vec![0; (width * height) as usize]).unwrap();
        writer.finish().unwrap();
        png
    };
    let send = async |png: Vec<u8>, caption: usize| {
        let mut request = bot.send_photo(ChatId(group.id()), InputFile::memory(png));
        request.caption = Some("x".repeat(caption));
        request.send().await
    };
    assert_eq!(send(png(40, 2), 1024).await.expect("an upload").photo().unwrap()[0].width, 40);
    for (png, caption) in [(png(41, 2), 1), (png(9, 9)[..50].into(), 1), (png(9, 9), 1025)] {
        assert!(send(png, caption).await.is_err());
    }
    assert_eq!(api.take_mistakes().len(), 3);
}

#[test]
fn the_harness_solves_just_the_solvable_hands() {
    let hand = Hand::find("Hand 1\n\n3♠️  3♥️  8♦️  8♣️\n\nMake 24").expect("a hand");
    assert_eq!(hand.answer(), "8/(3-(8/3))");
    let all = (0..13_i64.pow(4)).map(|n| [1, 13, 169, 2197].map(|place| n / place % 13 + 1));
    let distinct = all.filter(|values| values.is_sorted()).map(|values| Hand { values, ..hand });
    assert_eq!(distinct.filter(Hand::is_solvable).count(), 1362);
}
