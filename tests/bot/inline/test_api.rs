//! The test API's inline mode is itself strict.

use serde_json::{Value, json};

use crate::support::{Api, Offers, Player, TestApi};

fn article(id: &str) -> Value {
    json!({
        "type": "article", "id": id, "title": "Title",
        "input_message_content": { "message_text": "Text", "parse_mode": "HTML" },
        "reply_markup": { "inline_keyboard": [[{ "text": "Go", "callback_data": "go" }]] },
    })
}

/// Has `player` type, and answers as a bot would.
fn answered(api: &Api, player: &Player, query: &str, mut answer: Value) -> Offers {
    std::thread::scope(|scope| {
        let before = api.pending_updates();
        let typing = scope.spawn(|| player.query(query));
        api.wait_until("the query", || api.pending_updates() > before);
        let updates = api.call("getUpdates", json!({ "offset": -1 })).unwrap();
        answer["inline_query_id"] = updates["result"][0]["inline_query"]["id"].clone();
        assert_eq!(api.call("answerInlineQuery", answer).unwrap()["result"], true);
        typing.join().unwrap()
    })
}

#[test]
fn an_answer_past_telegram_s_limits_is_a_mistake() {
    let api = TestApi::start();
    let with = |path: &str, value: Value| {
        let mut changed = article("a");
        *changed.pointer_mut(path).unwrap() = value;
        json!({ "results": [changed] })
    };
    let (text, button) =
        ("/input_message_content/message_text", "/reply_markup/inline_keyboard/0/0");
    let app = json!({ "text": "Go", "web_app": { "url": "https://table.example" } });
    let many: Vec<_> = (0..51).map(|id| article(&id.to_string())).collect();
    let cases = [
        (json!({ "results": many }), "too many inline query results"),
        (json!({ "results": [article("a"), article("a")] }), "RESULT_ID_DUPLICATE"),
        (with("/id", "x".repeat(65).into()), "RESULT_ID_INVALID"),
        (with("/title", "".into()), "ARTICLE_TITLE_EMPTY"),
        (with(text, "x".repeat(4097).into()), "MESSAGE_TOO_LONG"),
        (with(text, "<b>".into()), "can't parse entities"),
        (with(&format!("{button}/callback_data"), "x".repeat(65).into()), "BUTTON_DATA_INVALID"),
        (with(button, app), "BUTTON_TYPE_INVALID"),
        (
            json!({ "results": [], "button": { "text": "Go", "start_parameter": "a b" } }),
            "unallowed",
        ),
        (json!({ "results": [], "inline_query_id": "1" }), "query ID is invalid"),
    ];
    for (answer, why) in &cases {
        let reply = api.call("answerInlineQuery", answer.clone()).unwrap();
        assert!(reply["description"].as_str().unwrap().contains(why), "{reply}");
    }
    assert_eq!(api.take_mistakes().len(), cases.len());
}

#[test]
fn an_answer_is_cached_for_everyone_unless_it_is_personal() {
    let api = TestApi::start();
    api.enable_inline_mode();
    let (ann, bob) = (api.private("Ann"), api.private("Bob"));
    answered(&api, &ann, "all", json!({ "results": [article("a")] }));
    assert_eq!(bob.query("all").titles(), ["Title"]);
    answered(&api, &ann, "own", json!({ "results": [article("a")], "is_personal": true }));
    assert_eq!(ann.query("own").titles(), ["Title"]);
    assert!(answered(&api, &bob, "own", json!({ "results": [] })).articles.is_empty());
}

#[test]
fn an_inline_message_is_known_and_edited_by_its_inline_id_alone() {
    let api = TestApi::start();
    api.enable_inline_mode();
    let ann = api.group("Club").member("Ann");
    let offers = answered(&api, &ann, "", json!({ "results": [article("a")] }));
    let message = ann.pick(&offers.articles[0]);
    let tap = &ann.press(&message, "go").update().to_json()["callback_query"];
    assert!(tap["message"].is_null(), "{tap}");
    let edit = |mut at: Value| {
        at["text"] = "New".into();
        api.call("editMessageText", at).unwrap()
    };
    assert_eq!(edit(json!({ "chat_id": ann.id(), "message_id": message.id }))["ok"], false);
    assert_eq!(edit(json!({ "inline_message_id": "made up" }))["ok"], false);
    assert_eq!(api.take_mistakes().len(), 2);
    assert_eq!(edit(json!({ "inline_message_id": tap["inline_message_id"] }))["result"], true);
    assert!(ann.current(&message).says("New").keyboard.is_empty());
}
