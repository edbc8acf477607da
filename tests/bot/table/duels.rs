//! Duels at the table: by link and rated, among guests, Telegram players and the chat.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{each, number, text};
use crate::support::{Bot, Hand, Screen, Served, WEB_URL};

fn ask(player: &Screen, duel: &Value, request: &str, kind: &str) -> Value {
    player.ask(json!({ "type": "duel", "id": duel["id"], "request": request }), kind)
}

#[track_caller]
fn refuse(player: &Screen, duel: &Value, request: &str, key: &str) {
    assert_eq!(ask(player, duel, request, "notice")["key"], key, "{request}");
}

/// Plays from `hand` to the end, and returns the duel as it then stands.
#[track_caller]
pub(super) fn finish(player: &Screen, hand: Value, moves: &str) -> Value {
    let result = player.play(hand, moves).pop().unwrap();
    let shown = ask(player, &result["duel"], "show", "duel");
    assert_eq!(result["duel"]["first"], shown["first"]);
    shown
}

#[track_caller]
pub(super) fn play(player: &Screen, duel: &Value, moves: &str) -> Value {
    finish(player, ask(player, duel, "play", "hand"), moves)
}

/// The duel of this status that a guest has news of.
#[track_caller]
fn news(guest: &Screen, status: &str) -> Value {
    let items = guest.get("news", "news")["items"].take();
    let duels = items.as_array().unwrap().iter().map(|item| {
        guest.ask(json!({ "type": "news_seen", "id": item["id"] }), "done");
        let id = text(&item["view"]["address"]).strip_prefix("?duel=").unwrap();
        ask(guest, &json!({ "id": id }), "show", "duel")
    });
    let found = Vec::from_iter(duels).into_iter().find(|duel| duel["status"] == status);
    found.unwrap_or_else(|| panic!("no duel of {items} is {status:?}"))
}

#[track_caller]
fn opponent(player: &Screen) -> Value {
    player.get("opponent", "opponent")["opponent"].take()
}

fn watch_opponent(player: &Screen) -> String {
    player.watch(json!({ "type": "opponent" }))
}

#[test]
fn guests_duel_by_link_and_keep_a_running_score_through_a_rematch() {
    let table = Served::start();
    let [ann, bob] = ["Ann", "<b>Bob"].map(|name| table.named_guest(name));
    let duel = ann.get("invite", "duel");
    assert_eq!(duel["made"], duel["id"]);
    let waiting = play(&ann, &duel, "sssxs");
    assert_eq!((&waiting["status"], &waiting["may_play"]), (&json!("inviting"), &json!(false)));

    let offer = ask(&bob, &duel, "show", "duel");
    assert_eq!((&offer["status"], &offer["first"]["name"]), (&json!("invited"), &json!("Ann")));
    assert_eq!((&offer["first"]["hands"], &offer["review"]), (&Value::Null, &json!([])));
    let first = ask(&bob, &duel, "play", "hand");
    assert_eq!(opponent(&bob)["hands"], json!([]));
    let seen = bob.play(first, "sxsx");
    let so_far = each(&opponent(&bob)["hands"], "end");
    assert_eq!(so_far, json!(["solved", "solved", "solved", "missed"]));
    let lost = finish(&bob, seen[4].clone(), "s");
    assert_eq!((&lost["status"], &lost["rated"]), (&json!("lost"), &json!(false)));
    assert_eq!(each(&lost["review"], "solved"), json!([true, false, true, false, true]));

    let won = news(&ann, "won");
    assert_eq!(won["second"]["name"], "<b>Bob");
    assert_eq!(won["second"]["hands"], lost["first"]["hands"]);
    assert_eq!((&won["first"]["wins"], &won["second"]["wins"]), (&json!(1), &json!(0)));
    assert_eq!(won["first"]["change"], Value::Null);

    let rematch = finish(&bob, ask(&bob, &duel, "rematch", "hand"), "sssss");
    assert_eq!(rematch["status"], "their_turn");
    assert_eq!(news(&ann, "invited")["id"], rematch["id"]);
    let level = finish(&ann, ask(&ann, &duel, "rematch", "hand"), "sxxxx");
    assert_eq!((&level["first"]["wins"], &level["second"]["wins"]), (&json!(1), &json!(1)));
    assert_eq!(each(&ann.get("duels", "duels")["recent"], "status"), json!(["lost", "won"]));
}

#[test]
fn two_who_play_at_once_see_each_other_move_and_leaving_counts_as_hands_missed() {
    let table = Served::start();
    let [ann, bob] = ["Ann", "Bob"].map(|name| table.named_guest(name));
    let duel = ann.get("invite", "duel");
    let anns = ask(&ann, &duel, "play", "hand");
    let watch = watch_opponent(&ann);
    assert_eq!(ann.view(&watch)["opponent"], Value::Null);
    let bobs = ask(&bob, &duel, "play", "hand");
    assert_eq!((&bobs["cards"], &opponent(&bob)["live"]), (&anns["cards"], &json!(true)));
    ann.sees(&watch, |view| view["opponent"]["name"] == "Bob");

    let bobs = bob.play(bobs, "sx").pop().unwrap();
    let ahead = ann.sees(&watch, |view| view["opponent"]["progress"] == 2);
    assert_eq!(ahead["opponent"]["hands"], json!([]));
    bob.act(&bobs, "stop");
    bob.next("result");
    assert_eq!(ask(&bob, &duel, "show", "duel")["status"], "they_play");
    ann.sees(&watch, |view| view["opponent"]["live"] == false);
    let won = finish(&ann, anns, "ssxxx");
    assert_eq!(won["status"], "won");
    assert_eq!(
        each(&won["second"]["hands"], "end"),
        json!(["solved", "missed", "missed", "missed", "missed"])
    );
}

#[test]
fn the_opponent_s_time_on_the_open_hand_comes_only_once_the_player_has_taken_as_long() {
    let table = Served::start();
    let [ann, bob] = ["Ann", "Bob"].map(|name| table.named_guest(name));
    let duel = ann.get("invite", "duel");
    let mut hand = ask(&ann, &duel, "play", "hand");
    let taken = |hand: &Value| number(&hand["ms_in_all"]) - number(&hand["ms_left"]);
    while taken(&hand) < 1000 {
        hand = ann.get("game", "hand");
    }
    let time = number(&finish(&ann, hand, "sssss")["first"]["hands"][0]["ms"]);

    let asked = Instant::now();
    ask(&bob, &duel, "play", "hand");
    let watch = watch_opponent(&bob);
    assert_eq!(bob.view(&watch)["opponent"]["this_hand"], Value::Null);
    let pace = bob.sees(&watch, |view| view["opponent"]["this_hand"].is_object());
    assert_eq!(pace["opponent"]["this_hand"], json!({ "end": "solved", "ms": time }));
    assert!(asked.elapsed() >= Duration::from_millis(time.unsigned_abs()));
}

#[test]
fn an_invitation_is_for_one_friend_and_can_be_withdrawn_or_declined() {
    let table = Served::start();
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| table.named_guest(name));
    let duel = ann.get("invite", "duel");
    refuse(&bob, &duel, "withdraw", "duel-not-inviter");
    ask(&ann, &duel, "withdraw", "done");
    assert_eq!(ask(&ann, &duel, "show", "duel")["status"], "withdrawn");
    refuse(&bob, &duel, "play", "duel-was-withdrawn");

    let duel = ann.get("invite", "duel");
    play(&bob, &duel, "xxxxx");
    assert_eq!(news(&ann, "your_turn")["may_withdraw"], false);
    refuse(&cy, &duel, "play", "duel-taken");
    let outside = ask(&cy, &duel, "show", "duel");
    assert_eq!((&outside["status"], &outside["second"]["hands"]), (&json!("taken"), &Value::Null));
    refuse(&ann, &duel, "rematch", "rematch-no-result");
    assert_eq!(play(&ann, &duel, "xxxxx")["status"], "drawn");
    refuse(&cy, &duel, "rematch", "rematch-not-yours");

    let rematch = finish(&ann, ask(&ann, &duel, "rematch", "hand"), "xxxxx");
    assert_eq!(news(&bob, "invited")["may_decline"], true);
    ask(&bob, &rematch, "decline", "done");
    assert_eq!(ask(&bob, &rematch, "show", "duel")["status"], "declined");
    assert_eq!(news(&ann, "declined")["id"], rematch["id"]);
}

#[cfg(debug_assertions)]
#[test]
fn an_invitation_expires_after_the_time_that_it_states() {
    let mut table = Served::start();
    let [ann, bob] = ["Ann", "Bob"].map(|name| table.named_guest(name));
    let duel = ann.get("invite", "duel");
    table.travel(Duration::from_secs(3600 * duel["hours_left"].as_u64().unwrap() + 60));
    let bob = table.open(&bob.token);
    assert_eq!(ask(&bob, &duel, "show", "duel")["status"], "expired");
    refuse(&bob, &duel, "play", "duel-has-expired");
}

#[test]
fn made_up_duels_a_guest_s_rated_duel_and_a_flood_of_invitations_are_refused() {
    let table = Served::start();
    let ann = table.named_guest("Ann");
    let real = text(&ann.get("invite", "duel")["id"]).to_owned();
    let near = real.replacen(&real[..1], if real.starts_with('a') { "b" } else { "a" }, 1);
    for id in ["", "../x", &"9".repeat(500), &near] {
        for request in ["show", "play", "decline", "withdraw", "rematch"] {
            refuse(&ann, &json!({ "id": id }), request, "no-such-duel");
        }
    }
    assert_eq!(ann.get("find_opponent", "notice")["key"], "duel-guests-unrated");
    let settings = each(&ann.get("settings", "settings")["settings"], "name");
    assert!(!settings.as_array().unwrap().contains(&json!("news")));
    (0..15).for_each(|_| ann.send(json!({ "type": "invite" })));
    ann.is_told("slow-down");
}

#[test]
fn a_rated_duel_waits_for_the_next_player_and_changes_both_ratings() {
    let bot = Bot::setup().table().start();
    let chats = ["Ann", "Bob"].map(|name| bot.private(name));
    chats[0].ask("/start");
    let [ann, bob] = chats.each_ref().map(|chat| bot.site().mini_app(&chat.user));
    let first = ann.get("find_opponent", "hand");
    let alone = ann.get("opponent", "opponent");
    assert_eq!((&alone["awaits_opponent"], &alone["opponent"]), (&json!(true), &Value::Null));
    let waiting = finish(&ann, first, "sssss");
    assert_eq!((&waiting["status"], &waiting["may_withdraw"]), (&json!("queued"), &json!(false)));
    refuse(&bob, &waiting, "show", "no-such-duel");
    let watch = ann.watch(json!({ "type": "duel", "id": waiting["id"], "request": "show" }));

    let hand = bob.get("find_opponent", "hand");
    assert_eq!(opponent(&bob)["rating"], json!({ "points": 1500, "provisional": true }));
    let lost = finish(&bob, hand, "ssxxx");
    let gain = number(&ann.sees(&watch, |duel| duel["status"] == "won")["first"]["change"]);
    assert!(gain > 0 && number(&lost["first"]["change"]) == -gain, "{lost}");
    chats[0].next().says("You win");

    let record = &ann.get("stats", "stats")["duels"];
    assert_eq!(record["rating"]["now"]["points"], 1500 + gain);
    assert_eq!(record["rating"]["peak"]["points"], 1500 + gain);
    assert_eq!(each(&record["recent"], "id"), json!([waiting["id"]]));
    let board = ann.get("rating_board", "rating_board");
    assert_eq!((&board["rows"], &board["rating"]), (&json!([]), &record["rating"]["now"]));
}

#[test]
fn one_player_duels_in_the_chat_and_the_other_at_the_table_with_the_news_turned_off() {
    let bot = Bot::setup().table().start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    ann.ask("/start");
    let screen = bot.site().mini_app(&ann.user);
    screen.ask(json!({ "type": "choose", "setting": "news", "value": "0" }), "settings");
    let duel = screen.get("invite", "duel");
    let welcome = screen.last("welcome");
    assert_eq!(welcome["table"], WEB_URL);
    let watch = screen.watch(json!({ "type": "duel", "id": duel["id"], "request": "show" }));
    let first = ask(&screen, &duel, "play", "hand");
    let answer = Hand::shown(&first).answer();
    finish(&screen, first, "xxxxx");

    bob.play_link(&format!("{}?start=d_{}", text(&welcome["bot"]), text(&duel["id"])))
        .says("You are playing Ann");
    bob.ask(&answer).says("Ann missed that one");
    bob.ask("/stop").says("You win");
    assert_eq!(screen.sees(&watch, |duel| duel["status"] == "lost")["second"]["name"], "Bob");
    ann.assert_silence();
}
