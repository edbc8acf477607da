//! A room's game, from its first hand to the podium.

use serde_json::json;

use super::{Class, class, each, number, rows, start, text};
use crate::support::{Hand, Served, poll};

#[test]
fn a_class_plays_to_the_podium_and_has_a_rematch() {
    let table = Served::start();
    let Class { host, pupils: [ann, bob, cat], .. } =
        class(*table, json!({ "hands": 2 }), ["Ann", "=1+1", "Cat"]);
    let first = start(&host);
    for pupil in [&ann, &bob, &cat] {
        assert_eq!(pupil.stage("hand"), first);
    }
    cat.answer_in_room(&first, &Hand::shown(&first).wrong_answer());
    cat.next("wrong");
    let seat = ann.solve_in_room(&first);
    assert!(seat["gained"] == 15 && seat["place"].is_null(), "{seat}");
    cat.next_where("progress", |progress| progress["have"] == 1 && progress["present"] == 3);
    assert_eq!(bob.solve_in_room(&first)["gained"], 10);
    let so_far = json!(cat.all_frames()).to_string();
    assert!(!so_far.contains("steps") && !so_far.contains("Ann"), "{so_far}");

    cat.solve_in_room(&first);
    let after = cat.stage("reveal");
    assert_eq!(cat.next("seat")["place"], 2);
    assert_eq!(each(&after["leaders"], "name"), json!(["Ann", "=1+1"]));
    assert!(after["next_in_ms"].is_null() && after["cards"].is_null(), "{after}");
    assert_eq!(
        (&after["reveal"]["solvers"], &after["reveal"]["first"]),
        (&json!(3), &json!("Ann"))
    );
    let asked = json!({ "type": "solve", "cards": Hand::shown(&first).numbers() });
    let all = each(&table.guest().ask(asked, "solutions")["solutions"], "sum");
    let mut found_by = vec![0; all.as_array().unwrap().len()];
    found_by[0] = 3;
    assert_eq!(each(&after["reveal"]["solutions"], "found_by"), json!(found_by));

    host.turn_over(2);
    let second = host.stage("hand");
    bob.solve_in_room(&second);
    host.end_hand(&second);
    let end = ann.stage("end");
    assert_eq!(
        end["leaders"],
        json!([
            { "place": 1, "name": "=1+1", "points": 25 },
            { "place": 2, "name": "Ann", "points": 15 },
        ])
    );
    assert_eq!((&end["reveal"]["solvers"], &ann.next("seat")["place"]), (&json!(1), &json!(2)));
    assert!(!json!(ann.all_frames()).to_string().contains("Cat"));

    host.control("csv");
    let file = rows(&table.download(&host.next("file")).body);
    let totals: Vec<_> = file.iter().map(|row| [&row[0], &row[1], &row[2], &row[3]]).collect();
    assert_eq!(
        totals,
        [["1", "'=1+1", "25", "2"], ["2", "Ann", "15", "1"], ["3", "Cat", "10", "1"]]
    );

    let rematch = start(&host);
    assert!(rematch["hand"] == 1 && rematch["game"] != first["game"], "{rematch}");
    assert_eq!(ann.stage("hand"), rematch);
    assert_eq!(ann.next("seat")["points"], 0);
    assert_eq!(ann.solve_in_room(&rematch)["points"], 15);
    assert_eq!(bob.get("stats", "stats")["solved"], 2);
}

#[test]
fn a_solve_counts_for_its_player_at_once_and_once_and_is_in_the_file_when_its_hand_has_closed() {
    let table = Served::start();
    let Class { host, pupils: [ann, _bob], .. } = class(*table, json!({}), ["Ann", "Bob"]);
    let first_row = || {
        host.control("csv");
        let file = rows(&table.download(&host.next("file")).body);
        [1, 2, 3].map(|column| file[0][column].to_owned())
    };
    let hand = start(&host);
    ann.solve_in_room(&hand);
    assert_eq!(table.open(&ann.token).get("stats", "stats")["solved"], 1);
    assert_eq!(first_row(), ["Ann", "0", "0"]);

    host.end_hand(&hand);
    host.stage("reveal");
    assert_eq!(table.open(&ann.token).get("stats", "stats")["solved"], 1);
    assert_eq!(first_row(), ["Ann", "15", "1"]);
}

#[test]
fn only_five_lead_and_each_of_the_others_learns_only_their_own_place() {
    let table = Served::start();
    let names = ["P1", "P2", "P3", "P4", "P5", "P6", "P7"];
    let Class { host, pupils, .. } = class(*table, json!({}), names);
    let hand = start(&host);
    pupils.iter().for_each(|pupil| _ = pupil.solve_in_room(&hand));
    for (pupil, place) in pupils.iter().zip([1, 2, 2, 2, 2, 2, 2]) {
        assert_eq!(each(&pupil.stage("reveal")["leaders"], "name"), json!(names[..5]));
        assert_eq!(pupil.next("seat")["place"], place);
    }
}

#[test]
fn one_who_has_not_played_does_not_put_the_last_player_among_the_leaders() {
    let table = Served::start();
    let Class { host, code, pupils } = class(*table, json!({}), ["Ann", "Bob"]);
    let hand = start(&host);
    pupils.iter().for_each(|pupil| _ = pupil.solve_in_room(&hand));
    assert_eq!(each(&host.stage("reveal")["leaders"], "name"), json!(["Ann"]));
    let (stage, _) = table.named_guest("Cat").join(&code);
    assert_eq!(each(&stage["leaders"], "name"), json!(["Ann"]));
}

#[test]
fn one_who_played_and_scored_nothing_is_still_last_after_a_restart() {
    let mut table = Served::start();
    let Class { host, code, pupils } = class(*table, json!({ "hands": 1 }), ["Ann", "Bob", "Cat"]);
    let hand = start(&host);
    pupils[..2].iter().for_each(|pupil| _ = pupil.solve_in_room(&hand));
    host.end_hand(&hand);
    assert_eq!(each(&host.stage("end")["leaders"], "name"), json!(["Ann", "Bob"]));
    table.restart();
    let screen = table.open(&host.token);
    poll("the same podium", || {
        (each(&screen.join(&code).0["leaders"], "name") == json!(["Ann", "Bob"])).then_some(())
    });
}

#[test]
fn equal_points_share_a_place_on_the_seats_the_podium_and_the_file() {
    let table = Served::start();
    let Class { host, pupils, .. } = class(*table, json!({}), ["Ann", "Bob", "Cat", "Dan", "Eve"]);
    let hand = start(&host);
    pupils[..4].iter().for_each(|pupil| _ = pupil.solve_in_room(&hand));
    host.end_hand(&hand);
    host.stage("reveal");
    host.turn_over(2);
    let hand = host.stage("hand");
    pupils[..3].iter().rev().for_each(|pupil| _ = pupil.solve_in_room(&hand));
    host.control("finish");
    let leaders = &host.stage("end")["leaders"];
    assert_eq!(each(leaders, "points"), json!([25, 25, 20, 10]));
    assert_eq!(each(leaders, "place"), json!([1, 1, 3, 4]));
    for (pupil, place) in pupils.iter().zip([1, 3, 1, 4, 5]) {
        pupil.stage("end");
        assert_eq!(pupil.next("seat")["place"], place);
    }
    host.control("csv");
    let file = rows(&table.download(&host.next("file")).body);
    assert_eq!(file.iter().map(|row| &row[0]).collect::<Vec<_>>(), ["1", "1", "3", "4", "5"]);
}

#[test]
fn where_the_first_wins_one_answer_closes_the_hand_and_the_host_can_play() {
    let table = Served::start();
    let (host, ann) = (table.named_guest("Host"), table.named_guest("Ann"));
    ann.join(&host.make_room(json!({ "everyone_scores": false, "host_plays": true })));
    let hand = start(&host);
    assert_eq!(host.solve_in_room(&hand)["gained"], 10);
    assert_eq!(
        ann.stage("reveal")["leaders"],
        json!([{ "place": 1, "name": "Host", "points": 10 }])
    );
    ann.answer_in_room(&hand, &Hand::shown(&hand).answer());
    ann.is_told("stale");
}

#[test]
fn the_hands_are_of_the_level_and_deck_that_the_host_chose_and_need_no_fraction() {
    let table = Served::start();
    let host = table.named_guest("Hana");
    host.make_room(
        json!({ "hands": 12, "level": "hard", "highest_card": 9, "no_fractions": true, "host_plays": true }),
    );
    host.control("start");
    for number in 1..=12 {
        let hand = host.stage("hand");
        assert!(hand["level"] == "hard" && Hand::shown(&hand).sorted()[3] <= 9, "{hand}");
        host.end_hand(&hand);
        let after = host.next_where("room", |room| room["stage"]["reveal"].is_object());
        let simplest = &after["stage"]["reveal"]["solutions"][0];
        assert!(!text(&simplest["solution"]["sum"]).is_empty() && simplest["found_by"] == 0);
        assert!(!simplest["solution"]["steps"].to_string().contains('/'), "{simplest}");
        host.turn_over(number + 1);
    }
    assert_eq!(host.last("room")["stage"]["type"], "end");
}

#[test]
fn a_hand_closes_at_its_deadline_and_the_room_moves_on_without_its_host() {
    let table = Served::start();
    let Class { host, pupils: [ann], .. } =
        class(*table, json!({ "seconds": 5, "moves_on_by_itself": true }), ["Ann"]);
    assert_eq!(start(&host)["ms_left"], 5000);
    drop(host);
    let after = ann.stage("reveal");
    assert!(after["reveal"]["solvers"] == 0 && number(&after["next_in_ms"]) > 0, "{after}");
    assert_eq!(ann.stage("hand")["hand"], 2);
}

#[test]
fn a_pause_hides_the_cards_and_stops_the_clock() {
    let table = Served::start();
    let Class { host, code, pupils: [ann, bob] } =
        class(*table, json!({ "moves_on_by_itself": true }), ["Ann", "Bob"]);
    let hand = start(&host);
    bob.solve_in_room(&hand);
    host.control("pause");
    let paused = ann.stage("paused");
    ann.answer_in_room(&hand, &Hand::shown(&hand).answer());
    ann.is_told("stale");
    let late = table.named_guest("Cat");
    let (stage, seat) = late.join(&code);
    assert_eq!(stage, paused);
    assert!(seat["place"].is_null() && !json!(late.all_frames()).to_string().contains("suit"));

    host.turn_over(1);
    let again = ann.stage("hand");
    assert_eq!((&again["cards"], &again["ms_left"]), (&hand["cards"], &paused["ms_left"]));
    assert_eq!(ann.solve_in_room(&again)["gained"], 10);

    host.end_hand(&again);
    host.control("pause");
    ann.next_where("room", |room| {
        room["stage"]["type"] == "reveal" && room["stage"]["next_in_ms"].is_null()
    });
    host.control("finish");
    assert_eq!(each(&ann.stage("end")["leaders"], "name"), json!(["Bob", "Ann"]));
}

#[test]
fn one_who_looks_the_hand_up_sits_it_out() {
    let table = Served::start();
    let Class { host, pupils: [ann, bob], .. } = class(*table, json!({}), ["Ann", "Bob"]);
    let hand = start(&host);
    ann.ask(json!({ "type": "solve", "cards": Hand::shown(&hand).numbers() }), "solutions");
    ann.answer_in_room(&hand, &Hand::shown(&hand).answer());
    ann.is_told("looked-up-race");
    let seat = ann.last("seat");
    assert!(seat["out"] == true && seat["points"] == 0, "{seat}");
    assert_eq!(bob.solve_in_room(&hand)["gained"], 15);
    assert_eq!(host.stage("reveal")["reveal"]["solvers"], 1);
}

#[test]
fn in_a_large_room_the_host_s_count_never_goes_back() {
    let table = Served::start();
    let Class { host, pupils, .. } = class(*table, json!({}), ["Pupil"; 35]);
    pupils[0].next_where("progress", |progress| number(&progress["present"]) >= 34);
    let frames = host.all_frames();
    let progress = frames.iter().filter(|frame| frame["type"] == "progress");
    let counts: Vec<_> = progress.map(|frame| number(&frame["present"])).collect();
    assert!(counts.is_sorted() && counts.last() == Some(&35), "{counts:?}");
}
