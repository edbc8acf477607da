//! `/challenge` and `/challenges`: a set for a friend or a class, and its results.

use serde_json::json;

use crate::support::{Bot, Key, Message, Player};

/// Makes a challenge, and returns its link.
fn make(maker: &Player, terms: &str) -> String {
    maker.ask(format!("/challenge {terms}")).spans("url")[0].to_owned()
}

#[test]
fn a_link_gives_each_player_the_same_hands_once() {
    let bot = Bot::start();
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| bot.private(name));
    let link = make(&ann, "");
    let bobs = bob.play(bob.play_link(&link), "ssxss");
    let cys = cy.play(cy.play_link(&link), "sssss");
    bobs[0].says("Challenge · Hand 1/5 · 60 s");
    assert!((0..5).all(|index| bobs[index].hand() == cys[index].hand()));
    cys[5].says("5 of 5 solved · rank #1").says("2. Bob · 🟩🟩🟥🟩🟩").omits("Streak");
    bob.follow(&link).says("You have played this one").says("rank #2");

    assert_ne!(make(&ann, ""), link);
}

#[test]
fn a_challenge_takes_a_count_a_level_and_its_maker_s_deck_and_clock() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    ann.choose(&["1–9", "120 s", "Traps", "Strict"]);
    let link = make(&ann, "hard 20");
    ann.ask("/challenges").says("20 hands · hard · 120 s a hand");
    ann.choose(&["A–K"]);
    let seen = bob.play(bob.play_link(&link), &"s".repeat(20));
    for hand in &seen[..20] {
        assert!(hand.says("/20 · 120 s · hard").hand().sorted()[3] <= 9);
    }
    seen[20].says("20 of 20 solved");
}

#[test]
fn bad_terms_and_bad_links_are_explained() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    for terms in ["0", "51", "tomorrow"] {
        ann.ask(format!("/challenge {terms}")).says("Up to 50 hands");
    }
    for code in ["c_0123456789abcdef", "c_xyz"] {
        ann.ask(format!("/start {code}")).says("don't know that challenge");
    }
    ann.ask("/challenges").says("none yet");
}

#[test]
fn a_challenge_can_be_made_in_a_group_and_its_results_stay_private() {
    let bot = Bot::start();
    let ann = bot.supergroup("Class").member("Ann");
    let link = make(&ann, "3");
    assert!(ann.ask("/challenges").says("private chat").button("Open").is_some());
    ann.in_private().ask("/challenges").says(&link);
}

#[test]
fn an_untimed_set_is_left_for_another_game_and_resumed_after_a_kill() {
    let mut bot = Bot::setup().round_seconds(1).start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let link = make(&ann, "3 untimed");
    let second = bob.play_to(bob.play_link(&link), "s");
    bob.assert_silence_for(std::time::Duration::from_secs(3));
    bob.ask("/hint").says("30 s");
    let paused = bob.ask("/stop");
    paused.says("Paused").omits("One way");
    bob.ask(format!("/solve {}", second.hand().numbers())).says("in play");
    ann.ask("/challenges").says("Bob · 🟩⬜⬜").says("(playing)");
    bob.settle_in(&bob.ask("/practice"));

    bot.restart();
    bob.tap_on(&paused, "Resume");
    let resumed = bob.next();
    assert_eq!(resumed.says("Hand 2/3").hand(), second.hand());
    bob.play_to(resumed, "ss").says("🟩🟨🟩");
}

#[test]
fn following_one_link_pauses_another_untimed_set() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let links = [make(&ann, "2 untimed"), make(&ann, "3 untimed")];
    let seconds = links.each_ref().map(|link| bob.play_to(bob.play_link(link), "s"));
    for (link, second) in links.iter().zip(seconds) {
        assert_eq!(bob.play_link(link).says("Hand 2/").hand(), second.hand());
    }
    bob.settle_in(&bob.last_hand());
    bob.ask("/deal").says("Hand 2/3").says("/stop to pause");
}

#[test]
fn only_the_maker_gets_the_results_and_the_file() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let (older, newer) = (make(&ann, "1"), make(&ann, "2"));
    let result = bob.play_to(bob.play_link(&older), "s");

    let list = ann.ask("/challenges");
    assert_eq!(list.spans("url"), [&newer, &older]);
    ann.tap_on(&list, "2. Results");
    let results = ann.next();
    for data in [list.data_of("2. Results"), results.says("1. Bob · 🟩").data_of("CSV")] {
        bob.press(&result, data).toast().says("don't know that challenge");
        bob.assert_silence();
    }
}

#[test]
fn the_file_has_each_hand_s_answer_tries_and_hints_and_no_formula() {
    let bot = Bot::start();
    let teacher = bot.private("Ms Li");
    let link = make(&teacher, "2 untimed");
    let (ming, joker) = (bot.private("王小明"), bot.private("=SUM(1,2)"));

    let first = ming.play_link(&link);
    ming.miss(&first);
    ming.next();
    ming.tap_key(&first, Key::Hint);
    ming.next();
    let seen = ming.play(first, "sx");
    joker.play(joker.play_link(&link), "x");

    teacher.tap_on(&teacher.ask("/challenges"), "Results");
    teacher.tap("CSV");
    let file = teacher.next_document();
    assert!(file.name.ends_with(".csv") && file.bytes.starts_with("\u{FEFF}".as_bytes()));
    let rows = csv::Reader::from_reader(&file.bytes[..]).into_records();
    let rows: Vec<_> = rows.map(Result::unwrap).collect();
    let [best, other] = &rows.iter().map(Vec::from_iter).collect::<Vec<_>>()[..] else { panic!() };

    let cards = |hand: &Message| hand.hand().sorted().map(|value| value.to_string()).join(" ");
    let answer = seen[1].spans("code")[0].strip_suffix(" = 24").unwrap();
    assert_eq!(best[..3], ["1", "王小明", "1"]);
    assert!(best[3].parse::<f64>().unwrap() >= 30.0);
    let (one, two) = (cards(&seen[0]), cards(&seen[1]));
    assert_eq!(best[4..], ["yes", &one, answer, "2", "1", &two, "", "0", "0"]);
    assert_eq!([other[1], other[2], other[4], other[9]], ["'=SUM(1,2)", "0", "no", ""]);
}

#[test]
fn a_channel_is_told_to_make_its_challenge_in_private() {
    let bot = Bot::start();
    bot.supergroup("School").anonymous_admin().ask("/challenge").says("private chat");
}

#[test]
fn a_large_file_tapped_for_again_and_again_is_written_once_beside_the_games() {
    let mut bot = Bot::start();
    let (teacher, bob) = (bot.private("Teacher"), bot.private("Bob"));
    let link = make(&teacher, "50");
    let set = link.rsplit_once("c_").unwrap().1;
    bot.close();
    let export = bot.command(&["export"]).run().stdout;
    let made = export.lines().find(|line| line.contains(r#""kind":"set""#)).unwrap();
    let marks =
        vec![json!({ "hand": "3388", "answer": "8/(3-8/3)", "tries": 1, "hints": 0, "ms": 9 }); 50];
    let pupils = (1..=2000).flat_map(|id| {
        [
            json!({ "kind": "player", "id": id, "name": format!("Pupil {id}") }),
            json!({ "kind": "attempt", "player": id, "set": set, "finished": true, "at": id, "marks": marks }),
            json!({ "kind": "row", "board": format!("set/{set}"), "player": id, "score": 1, "at": id }),
        ]
    });
    let pupils: String = pupils.map(|line| format!("{line}\n")).collect();
    let all =
        format!("{{\"kind\":\"format\",\"version\":1}}\n{made}\n{pupils}{{\"kind\":\"end\"}}\n");
    assert_eq!(bot.command(&["import", "--replace"]).run_with_input(all).code, Some(0));
    bot.restart();

    // After a start they all come in one batch. None of them writes, so no sync holds one back.
    teacher.tap_on(&teacher.ask("/challenges"), "Results");
    let list = teacher.next();
    bot.close();
    (0..10).for_each(|_| _ = teacher.press(&list, list.data_of("CSV")));
    bob.say("/help");
    bot.restart();
    let help = bob.next();
    let file = teacher.next_where("the file", |message| message.document.is_some());
    assert!(help.at < file.at);
    assert_eq!(file.document.unwrap().bytes.split(|byte| *byte == b'\n').count(), 2002);
    teacher.say("/help");
    teacher.next_with("/deal");
    assert_eq!(bot.call_count("sendDocument"), 1);
}
