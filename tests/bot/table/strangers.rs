//! What a guest is shown of strangers.

use serde_json::{Value, json};

use super::text;
use crate::support::{Bot, Screen, Served};

const SPAM: &str = "t.me/spam";

fn top(screen: &Screen) -> Value {
    screen.ask(json!({ "type": "top", "weekly": false }), "top")
}

fn about(made: &Value, request: Value) -> Value {
    json!({ "type": "class", "id": made["made"], "request": request })
}

#[track_caller]
fn meets_strangers(screen: &Screen) -> bool {
    let answer = screen.reply_to(json!({ "type": "top", "weekly": false }));
    assert!(answer["type"] == "top" || answer["key"] == "not-for-pupils", "{answer}");
    assert_eq!(screen.last("welcome")["meets_strangers"], answer["type"] == "top");
    answer["type"] == "top"
}

#[test]
fn a_guest_with_any_pupil_s_row_meets_no_strangers_though_they_teach_too() {
    let table = Served::start();
    let make = json!({ "type": "make_class", "name": "7B", "zone": "UTC" });
    let (teacher, both) = (table.guest(), table.guest());
    let class = teacher.ask(make.clone(), "class_key");
    both.ask(make, "class_key");
    assert!(meets_strangers(&both));
    let code = teacher.ask(about(&class, json!({ "type": "open" })), "class")["code"].take();
    both.ask(json!({ "type": "join_class", "code": code, "name": "Ann" }), "desk");
    assert!(!meets_strangers(&both) && meets_strangers(&teacher));

    let roster = teacher.ask(about(&class, json!({ "type": "pupils" })), "pupils");
    let remove = json!({ "type": "remove_pupil", "pupil": roster["pupils"][0]["pupil"]["id"] });
    teacher.ask(about(&class, remove), "pupils");
    assert!(meets_strangers(&both));
}

#[test]
fn nor_does_a_browser_in_which_a_pupil_is_signed_in_by_their_personal_code() {
    let table = Served::start();
    let (teacher, browser) = (table.guest(), table.guest());
    let class =
        teacher.ask(json!({ "type": "make_class", "name": "7B", "zone": "UTC" }), "class_key");
    let roster =
        teacher.ask(about(&class, json!({ "type": "add_pupils", "names": "Ann" })), "pupils");
    let other_tab = table.open(&browser.token);
    assert!(meets_strangers(&other_tab));
    let sign_in = json!({ "type": "join_class", "code": roster["pupils"][0]["code"] });
    let pupil = table.open(text(&browser.ask(sign_in, "pupil_session")["token"]));
    assert_eq!([&pupil, &browser, &other_tab].map(meets_strangers), [false; 3]);
    pupil.get("sign_out", "refused");
    assert!(meets_strangers(&other_tab));
}

#[test]
fn among_strangers_a_guest_has_a_made_up_name_in_the_reader_s_language() {
    let table = Served::start();
    let (spammer, child) = (table.named_guest(SPAM), table.guest());
    spammer.run("s");
    spammer.play(spammer.get("daily", "hand"), "sssss");
    let result = child.play(child.get("daily", "hand"), "xxxxx").remove(5);
    assert_eq!(result["set"]["own_row"], 2);
    let name = top(&child)["rows"][0]["name"].clone();
    let (animal, number) = text(&name).split_once(' ').unwrap();
    assert!(animal.is_ascii() && number.parse::<u8>().is_ok(), "{name}");
    assert_eq!(result["set"]["leaders"][0]["name"], name);
    assert_eq!(child.get("daily_board", "daily_board")["attempts"][0]["name"], name);
    let own = top(&spammer);
    assert_eq!((&own["rows"][0]["name"], &own["own"]["rank"]), (&name, &json!(1)));

    child.ask(json!({ "type": "choose", "setting": "language", "value": "ru" }), "settings");
    let russian = top(&child)["rows"][0]["name"].clone();
    assert!(!text(&russian).is_ascii() && text(&russian).ends_with(number), "{russian}");
    assert!(!json!(child.all_frames()).to_string().contains(SPAM));
}

#[test]
fn a_pupil_s_browser_gets_no_public_board_and_no_duel() {
    let table = Served::start();
    let (teacher, pupil, stranger) = (table.guest(), table.guest(), table.named_guest(SPAM));
    stranger.play(stranger.get("daily", "hand"), "sssss");
    let duel = stranger.get("invite", "duel")["id"].clone();
    let class =
        teacher.ask(json!({ "type": "make_class", "name": "7B", "zone": "UTC" }), "class_key");
    let code = teacher.ask(about(&class, json!({ "type": "open" })), "class")["code"].take();
    let join = json!({ "type": "join_class", "code": code, "name": "Ann" });
    pupil.ask(join, "desk");
    assert_eq!(pupil.last("welcome")["meets_strangers"], false);
    assert_eq!(table.open(&pupil.token).last("welcome")["meets_strangers"], false);
    assert_eq!(table.open(&teacher.token).last("welcome")["meets_strangers"], true);

    let plain =
        ["daily_board", "rating_board", "duels", "invite"].map(|kind| json!({ "type": kind }));
    let duels =
        ["show", "play"].map(|asked| json!({ "type": "duel", "id": duel, "request": asked }));
    for frame in plain.into_iter().chain(duels).chain([json!({ "type": "top", "weekly": true })]) {
        pupil.send(frame);
        pupil.is_told("not-for-pupils");
    }
    assert_eq!(pupil.play(pupil.get("daily", "hand"), "sssss")[5]["set"]["leaders"], json!([]));
}

#[test]
fn reporting_is_offered_only_where_an_operator_can_read_it() {
    let table = Served::start();
    let guest = table.guest();
    assert_eq!(guest.last("welcome")["may_report"], false);
    guest.send(json!({ "type": "reportable", "board": "runs" }));
    guest.is_told("reports-unread");

    let mut bot = Bot::setup().table().start();
    let ann = bot.private("Ann");
    assert!(ann.ask("/top").button("Report").is_none());
    ann.ask("/report").says("Nobody here reads reports");
    bot.close();
    bot.reconfigure(|launch| launch.env("MAKE24_ADMINS", 1));
    bot.restart();
    assert!(ann.ask("/top").button("Report").is_some());
    assert_eq!(bot.site().guest().last("welcome")["may_report"], true);
}
