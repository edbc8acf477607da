//! The ways into a class: its code, a personal code, a key, and another teacher's invitation.

use serde_json::{Value, json};

use super::{join, make_class, parts, sign_in, text};
use crate::support::{Bot, Screen, Served, WEB_URL};

#[track_caller]
fn look(screen: &Screen, code: &str) -> Value {
    screen.send(json!({ "type": "class_code", "code": code }));
    let is_answer =
        |frame: &Value| frame["type"] == "class_invitation" || frame["type"] == "notice";
    screen.until(is_answer).expect("an open socket")
}

#[test]
fn a_class_s_code_says_whose_class_it_is_until_it_is_locked_or_renewed() {
    let table = Served::start();
    let teacher = make_class(table.named_guest("Ms Reyes"), "7B");
    let (class, guest) = (teacher.asks("open", "class"), table.guest());
    let code = text(&class["code"]);
    let invitation = look(&guest, &code.to_lowercase());
    assert_eq!([&invitation["class_name"], &invitation["teachers"][0]], ["7B", "Ms Reyes"]);
    assert_eq!(teacher.asks("open", "class")["pupils"], 0);
    let ann = join(table.guest(), code, "Ann");

    teacher.asks(json!({ "type": "lock", "on": true }), "class");
    assert_eq!(look(&guest, code)["key"], "class-is-locked");
    teacher.asks(json!({ "type": "lock", "on": false }), "class");
    let renewed = teacher.asks("renew_code", "class");
    let qr_code = |class: &Value| table.qr_code(&format!("class={}", text(&class["code"])));
    assert_ne!(qr_code(&renewed), qr_code(&class));
    assert_eq!(look(&guest, code)["key"], "no-such-code");
    assert_eq!(look(&guest, text(&renewed["code"]))["class_name"], "7B");
    assert_eq!(ann.asks("open", "desk")["name"], "Ann");
}

#[test]
fn a_personal_code_moves_from_computer_to_computer_until_it_is_reset() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let (rows, work) = (teacher.paste("Ann\nBob"), teacher.set_work(json!({})));
    let library = sign_in(*table, &rows[0]);
    let second_hand = library.does(&work, "s").pop().unwrap();

    let lab = sign_in(*table, &rows[0]);
    library.is_refused("signed_out");
    table.greet(&library.token, &table.version()).unwrap().is_refused("session");
    assert_eq!(lab.does(&work, "s")[0]["cards"], second_hand["cards"]);
    lab.send(json!({ "type": "sign_out" }));
    lab.is_refused("signed_out");

    let home = sign_in(*table, &rows[0]);
    let reset =
        teacher.asks(json!({ "type": "reset_code", "pupil": rows[0]["pupil"]["id"] }), "pupils");
    home.is_refused("signed_out");
    table.guest().ask(json!({ "type": "join_class", "code": rows[0]["code"] }), "notice");
    let desk = sign_in(*table, &reset["pupils"][0]).asks("open", "desk");
    assert_eq!(parts(&desk["work"], "/1/solved"), json!([2]));
}

#[test]
fn a_personal_code_opens_nothing_that_the_pupil_played_on_their_own_phone() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let phone = join(table.guest(), &teacher.code(), "Ann");
    phone.run("s");
    let by_code = sign_in(*table, &teacher.asks("pupils", "pupils")["pupils"][0]);
    assert_eq!(by_code.get("stats", "stats")["solved"], 0);
    assert_eq!(phone.get("stats", "stats")["solved"], 1);
}

#[test]
fn a_key_opens_the_class_on_another_device_and_no_secret_is_logged_or_kept() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let key = text(&teacher.last("class_key")["key"]).to_owned();
    assert_eq!(look(&table.guest(), &key)["as_teacher"], true);
    let laptop = join(table.guest(), &key, "");
    assert_eq!(laptop.last("class")["is_owner"], true);

    let next = text(&laptop.asks("new_key", "class_key")["key"]).to_owned();
    assert_eq!(look(&table.guest(), &key)["key"], "no-such-code");
    let invitation = text(&laptop.asks("invite_teacher", "class_key")["key"]).to_owned();
    assert_eq!(join(table.guest(), &invitation, "").last("class")["is_owner"], false);
    assert_eq!(look(&table.guest(), &invitation)["key"], "no-such-code");

    let (row, code) = (teacher.paste("Ann").remove(0), teacher.code());
    let ann = sign_in(*table, &row);
    let without_dashes = |text: &str| text.replace('-', "");
    let log = without_dashes(&table.process.log());
    let export = without_dashes(&table.export());
    for secret in [&key, &next, &invitation, &ann.token[ann.token.len() - 64..]] {
        assert!(!(log.clone() + &export).contains(&without_dashes(secret)), "{secret}");
    }
    for secret in [&code, text(&row["code"])] {
        assert!(!log.contains(&without_dashes(secret)), "{secret}");
    }
}

#[test]
fn a_telegram_teacher_needs_no_key_and_a_telegram_pupil_takes_a_row_by_its_code() {
    let bot = Bot::setup().table().start();
    let (site, ann) = (bot.site(), bot.private("Annie"));
    let teacher = make_class(site.mini_app(&bot.private("Ms Reyes").user), "7B");
    let (welcome, code) = (teacher.last("welcome"), teacher.last("class")["code"].take());
    assert_eq!(welcome["table"], WEB_URL);
    bot.private("Bob")
        .follow(&format!("{}?start=k_{}", text(&welcome["bot"]), text(&code)))
        .says("7B");

    let row = teacher.paste("Ann Lee").remove(0);
    assert!(teacher.all_frames().iter().all(|frame| frame["type"] != "class_key"));
    let at_table = join(site.mini_app(&ann.user), text(&row["code"]), "");
    assert_eq!(at_table.last("desk")["name"], "Ann Lee");
    assert_eq!(teacher.asks("pupils", "pupils")["pupils"][0]["on_telegram"], true);
}
