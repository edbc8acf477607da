//! Choosing a challenge's hands and title, swapping them, and the pages of `/challenges`.

use serde_json::{Value, json};

use crate::support::{Bot, Hand, Message, Served};

fn link(made: &Message) -> &str {
    made.spans("url")[0]
}

fn previewed(preview: &Message) -> Vec<[i64; 4]> {
    let values = |cards: &str| cards.parse::<make24::Hand>().unwrap().values().map(i64::from);
    preview.spans("code").into_iter().map(values).collect()
}

fn techniques(bot: &Bot, cards: [i64; 4]) -> Value {
    let cards = cards.map(|card| card.to_string()).join(" ");
    let solved = bot.command(&["solve", "--json", &cards]).run().stdout;
    serde_json::from_str::<Value>(&solved).unwrap()["techniques"].take()
}

#[test]
fn hands_are_chosen_by_deck_and_technique_under_a_title() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let made = ann.ask("/challenge 3 1-9 4x6 no fractions “<b>Week</b> 3 /stop”");
    made.says("<b>Week</b> 3 /stop · 3 hands · 60 s a hand · 1–9 · 4 × 6 · no fractions needed");
    assert!(!made.tappable().contains(&"/stop"));
    let seen = bob.play(bob.play_link(link(&made)), "sss");
    for hand in seen[..3].iter().map(|message| message.hand().sorted()) {
        assert!(hand[3] <= 9);
        assert_eq!(techniques(&bot, hand), json!(["four_times_six"]));
    }
    seen[3].says("24 challenge · <b>Week</b> 3");
    ann.ask("/challenges").says("<b>Week</b> 3");
}

#[test]
fn a_choice_that_cannot_be_met_is_explained_and_makes_nothing() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.ask("/challenge fractions whole").says("No hand fits");
    ann.ask("/challenge 50 fractions").says("Only 16 hands fit");
    ann.ask("/challenge due friday").says("no due date");
    ann.ask(format!("/challenge \"{}\"", "x".repeat(61))).says("60 characters at most");
    ann.ask("/challenge Week 3").says("Title: in \"quotation marks\"");
    ann.ask("/challenge untimed\n3 3 8 8\n1 1 1 1\n<i>/stop\n8 8 3 3")
        .says("Line 2 of the list, “1 1 1 1”, has no solution")
        .says("Line 3 of the list, “<i>/stop”, is not four cards")
        .says("Line 4 of the list, “8 8 3 3”, repeats a hand of line 1");
    ann.ask(format!("/challenge\n{}", "1 1 1 1\n".repeat(8))).says("and 3 more");
    ann.ask("/challenges").says("none yet");
    bot.private("明").speaking("zh").ask("/challenge\n３ ３ ８").says("第 1 行");
}

#[test]
fn an_own_list_is_dealt_in_its_order_whatever_the_maker_s_deck() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    ann.choose(&["1–9"]);
    let made = ann.ask("/challenge\nNo.\tCards\n1\t3 3 8 8\n\n2\t10 J Q K\n3\tA,2,3,4");
    made.says("3 hands").omits("1–9");
    let seen = bob.play(bob.play_link(link(&made)), "sss");
    let dealt: Vec<_> = seen[..3].iter().map(|hand| hand.hand().sorted()).collect();
    assert_eq!(dealt, [[3, 3, 8, 8], [10, 11, 12, 13], [1, 2, 3, 4]]);
}

#[test]
fn only_the_maker_sees_and_swaps_the_hands_and_only_until_someone_begins() {
    let mut bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let made = ann.ask("/challenge 3 hard");
    ann.tap_on(&made, "See or swap");
    let preview = ann.next();
    ann.tap_on(&preview, "🔄 2");
    let swapped = ann.edited(&preview);
    let (before, after) = (previewed(&preview), previewed(&swapped));
    assert!([before[0], before[2]] == [after[0], after[2]] && !before.contains(&after[1]));
    swapped.omits("easy").omits("medium");

    let own = bob.ask("/help");
    for data in [made.data_of("See or swap"), preview.data_of("🔄 1")] {
        bob.press(&own, data).toast().says("don't know that challenge");
        bob.assert_silence();
    }
    let in_group = ann.in_chat(&bot.supergroup("Class"));
    assert_eq!(in_group.ask("/challenge").labels(), [["Take the challenge"]]);

    bot.close();
    bot.restart();
    let first = bob.play_link(link(&made));
    ann.tap_on(&swapped, "🔄 3").says("fixed");
    let seen = bob.play(first, "sss");
    assert_eq!(seen[..3].iter().map(|hand| hand.hand().sorted()).collect::<Vec<_>>(), after);
    ann.tap_on(&made, "See or swap");
    assert!(ann.next().says("fixed").keyboard.is_empty());
}

#[test]
fn an_own_list_is_no_way_round_the_rules_for_looking_up() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let list = "/challenge untimed\n3 3 8 8\n1 5 5 5\n1 2 3 4";
    let (theirs, own) = (ann.ask(list), bob.ask(list));
    bob.play_link(link(&theirs));
    bob.ask("/stop").says("Paused");
    bob.ask(list).says("in play");

    let second = bob.play_to(bob.play_link(link(&own)), "x");
    bob.ask("/hint");
    bob.play_to(second, "ss").says("🟥🟨🟩");
    bob.play_to(bob.play_link(link(&theirs)), "sss").says("🟥🟥🟩");
}

#[test]
fn older_challenges_are_on_further_pages() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let made: Vec<_> =
        (1..=12).map(|nth| ann.ask(format!("/challenge 1 \"Week {nth}\""))).collect();
    let first = ann.ask("/challenges");
    assert!(first.says("page 1").button("Newer").is_none());
    ann.tap_on(&first, "Older");
    let second = ann.edited(&first);
    assert!(second.says("page 2").says("Challenge 12").button("Older").is_none());
    let mut listed = [first.spans("url"), second.spans("url")].concat();
    let mut links: Vec<_> = made.iter().map(link).collect();
    listed.sort_unstable();
    links.sort_unstable();
    assert_eq!(listed, links);
    ann.tap_on(&second, "12. Results");
    ann.next().says(second.spans("url")[1]);
    ann.tap_on(&second, "Newer");
    assert_eq!(ann.edited(&second).text, first.text);
    assert_eq!(ann.ask("/challenges 2").text, second.text);
    assert_eq!(ann.ask("/challenges 3").text, first.text);
}

#[test]
fn the_table_previews_and_swaps_without_storing_and_refuses_what_it_does_not_offer() {
    let table = Served::start();
    let ann = table.guest();
    let preview = |choice: Value, swap: Value| json!({ "type": "preview_hands", "choice": choice, "swap": swap });
    let listed = json!({ "hands": 2, "highest_card": 9, "list": "3 3 8 8\n1 2 3 4" });
    let swapped = ann.ask(preview(listed.clone(), json!(1)), "preview");
    assert_eq!(
        swapped["hands"][0],
        json!({ "values": [3, 3, 8, 8], "target": 24, "level": "hard" })
    );
    let other = &swapped["hands"][1]["values"];
    assert!(*other != json!([1, 2, 3, 4]) && other[3].as_i64().unwrap() <= 9, "{swapped}");

    for (choice, swap, why) in [
        (listed, json!(2), "out of range"),
        (json!({ "hands": 51 }), Value::Null, "out of range"),
        (json!({ "hands": 5, "highest_card": 7 }), Value::Null, "out of range"),
        (
            json!({ "hands": 5, "list": "1 2 3 4\n1 1 1 1" }),
            Value::Null,
            "Line 2 of the list, “1 1 1 1”",
        ),
    ] {
        let refused = ann.ask(preview(choice, swap), "notice");
        assert!(refused["text"].as_str().unwrap().contains(why), "{refused}");
    }
    let tab = table.open(&ann.token);
    tab.send(preview(json!({ "hands": 5, "technique": "magic" }), Value::Null));
    tab.is_refused("malformed");
    assert_eq!(ann.get("challenges", "challenges")["challenges"], json!([]));

    // A list is not called easy on the page's word.
    let order = json!({
        "type": "make_challenge", "hands": 1, "level": "easy", "list": "8 3 8 3", "title": " Week\n3 ", "timed": false,
    });
    let made = ann.ask(order, "challenge_results");
    assert_eq!((&made["title"], &made["level"]), (&json!("Week 3"), &Value::Null));
    let hand = ann.ask(json!({ "type": "challenge", "id": made["id"] }), "hand");
    assert_eq!(Hand::shown(&hand).sorted(), [3, 3, 8, 8]);
}
