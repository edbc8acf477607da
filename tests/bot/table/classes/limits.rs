//! Guessing is refused, a whole school is not guessing, and nobody is refused for a neighbour.

use serde_json::{Value, json};

use super::{In, join, make_class, sign_in, text};
use crate::support::{Screen, Served, Site};

#[test]
fn one_who_guesses_any_kind_of_code_is_soon_refused_even_a_right_one() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let key = teacher.last("class_key")["key"].clone();
    let (code, row) = (teacher.code(), teacher.paste("Ann").remove(0));
    for right in [json!(code), row["code"].clone(), key] {
        for kind in ["class_code", "join_class"] {
            let wrong = right.as_str().unwrap().replace(|c| c != '-', "2");
            let guesser = table.guest();
            let answer = |code: &Value| {
                guesser.ask(json!({ "type": kind, "code": code, "name": "Sam" }), "notice")["key"]
                    .clone()
            };
            let guesses = (0..20).take_while(|_| answer(&json!(wrong)) == "no-such-code").count();
            assert!((10..20).contains(&guesses), "{guesses} of {kind} {wrong}");
            assert_eq!(answer(&right), "slow-down");
        }
    }
    sign_in(*table, &row);
    join(table.guest(), &code, "Bob");
}

#[test]
fn a_full_class_s_pupils_are_pasted_at_once_and_sign_in_from_one_address() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let table = Served::start();
    let (site, teacher) = (*table, make_class(table.guest(), "Year 7"));
    let line =
        |number| format!("Élodie-Marguerite 欧阳 Wolfeschlegelstein {number:03}\t{number}\r\n");
    let rows = teacher.paste(&(1..=250).map(line).collect::<String>());
    assert_eq!(rows.len(), 250);
    let come_in = move |row: &Value| {
        let pupil = sign_in(site, row);
        assert_eq!(pupil.asks("open", "desk")["name"], row["pupil"]["name"]);
    };
    std::thread::scope(|scope| {
        for class in rows.chunks(25) {
            scope.spawn(move || class.iter().for_each(come_in));
        }
    });
    assert_eq!(teacher.refusal(json!({ "type": "add_pupils", "names": "Zed" })), "too-many-pupils");
}

#[test]
fn a_paste_that_is_too_long_is_refused_and_a_far_longer_one_closes_its_socket() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let paste = |bytes: usize| json!({ "type": "add_pupils", "names": "x".repeat(bytes) });
    teacher.refusal(paste(100 << 10));
    assert_eq!(teacher.asks("open", "class")["pupils"], 0);
    teacher.send(teacher.about(paste(200 << 10)));
    assert_eq!(teacher.until(|frame| frame["type"] != "refused"), None);
}

#[test]
fn classes_cannot_be_made_without_end() {
    let table = Served::start();
    let guest = table.guest();
    let is_made = |_: &u32| {
        guest.send(json!({ "type": "make_class", "name": "7B", "zone": "UTC" }));
        let answer =
            guest.until(|frame| frame["type"] == "class_key" || frame["key"] == "slow-down");
        answer.unwrap()["type"] == "class_key"
    };
    assert!((20..30).contains(&(0..30).take_while(is_made).count()));
}

/// So many fresh guests each do this so many times.
fn fresh_guests(site: Site, guests: usize, times: usize, act: impl Fn(&Screen) + Sync) {
    std::thread::scope(|scope| {
        for _ in 0..guests {
            let (guest, act) = (site.guest(), &act);
            scope.spawn(move || (0..times).for_each(|_| act(&guest)));
        }
    });
}

/// The code of a new room of the class's, for a game of one hand.
#[track_caller]
fn live_room(teacher: &In) -> String {
    teacher.make_room_for(json!({ "id": teacher.id, "ranked": false }), json!({ "hands": 1 }))
}

/// A game of the class's room, which the pupil wins, some work, and then the teacher's file.
#[track_caller]
fn has_a_lesson(site: Site, teacher: &In, pupil: &In) {
    pupil.join(&live_room(teacher));
    pupil.solve_in_room(&super::super::start(teacher));
    teacher.stage("end");
    pupil.does(&teacher.set_work(json!({})), "ss");
    assert_eq!(site.download(&teacher.asks("csv", "file")).status, 200);
}

#[test]
#[ignore = "long"]
fn one_pupil_with_fresh_guests_locks_out_neither_their_class_nor_a_newcomer() {
    let table = Served::start();
    let (site, teacher) = (*table, make_class(table.guest(), "7B"));
    let (code, ann) = (teacher.code(), sign_in(site, &teacher.paste("Ann")[0]));
    let wrong = json!({ "type": "class_code", "code": "2222-2222" });
    fresh_guests(site, 24, 10, |guest| {
        guest.make_room(json!({}));
        guest.control("csv");
        guest.until(|frame| frame["type"] == "file" || frame["type"] == "notice");
    });
    fresh_guests(site, 110, 10, |guest| _ = guest.ask(wrong.clone(), "notice"));

    let bob = table.guest();
    for _ in 0..5 {
        assert_eq!(bob.ask(wrong.clone(), "notice")["key"], "no-such-code");
    }
    join(bob, &code, "Bob");
    has_a_lesson(site, &teacher, &ann);
}

#[test]
#[cfg(debug_assertions)]
fn an_address_stores_only_so_much_in_a_day_and_its_classes_go_on() {
    const ALLOWED: usize = 100_000;
    let mut table = Served::with(|serve| serve.env("MAKE24_TEST_BYTES_A_DAY", ALLOWED));
    let (site, teacher) = (*table, make_class(table.guest(), "7B"));
    let (code, row) = (teacher.code(), teacher.paste("Ann").remove(0));
    let player = table.guest();
    let hand = player.get("run", "hand");
    let challenge = json!({ "type": "make_challenge", "hands": 50, "timed": true });
    fresh_guests(site, 20, 25, |guest| {
        guest.send(challenge.clone());
        guest.until(|frame| frame["type"] == "challenge_results" || frame["type"] == "notice");
    });
    let late = table.guest();
    for frame in [challenge.clone(), json!({ "type": "run" }), json!({ "type": "invite" })] {
        assert_eq!(late.ask(frame, "notice")["key"], "stored-too-much");
    }

    player.play(hand, "s");
    join(late, &code, "Bob");
    has_a_lesson(site, &teacher, &sign_in(site, &row));
    let elsewhere = Screen::connect(site, &[("x-forwarded-for", "203.0.113.7")]).unwrap();
    let (token, version) = (site.ask_for_session(&[]).token(), site.version());
    elsewhere
        .send(json!({ "type": "hello", "token": token, "version": version, "language": "en" }));
    elsewhere.ask(challenge, "challenge_results");
    assert!(table.export().len() < ALLOWED * 5 / 4);
}

#[test]
#[cfg(debug_assertions)]
fn those_in_a_class_are_never_refused_for_what_their_address_has_stored() {
    let table = Served::with(|serve| serve.env("MAKE24_TEST_BYTES_A_DAY", 30_000));
    let teacher = make_class(table.guest(), "7B");
    let (ann, work) = (join(table.guest(), &teacher.code(), "Ann"), teacher.set_work(json!({})));
    let challenge = json!({ "type": "make_challenge", "hands": 50, "timed": true });
    fresh_guests(*table, 4, 25, |guest| {
        guest.send(challenge.clone());
        guest.until(|frame| frame["type"] == "challenge_results" || frame["type"] == "notice");
    });
    assert_eq!(table.guest().refusal_of(json!({ "type": "run" })), "stored-too-much");

    // Each of these is more than a member's reserve.
    for name in ["Bob", "Cat"] {
        teacher.paste(name);
        teacher.set_work(json!({}));
        ann.ask(challenge.clone(), "challenge_results");
    }
    assert_eq!(ann.does(&work, "ss")[2]["solved"], 2);
}

#[test]
fn a_whole_class_keeps_its_live_marks_through_a_kill_and_loses_them_with_their_work() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let names = Vec::from_iter((0..60).map(|number| format!("Pupil {number}"))).join("\n");
    let pupils = Vec::from_iter(teacher.paste(&names).iter().map(|row| sign_in(*table, row)));
    let code = live_room(&teacher);
    pupils.iter().for_each(|pupil| _ = pupil.join(&code));
    let hand = super::super::start(&teacher);
    pupils[..40].iter().for_each(|pupil| _ = pupil.solve_in_room(&hand));
    teacher.end_hand(&hand);
    teacher.stage("end");
    table.restart();

    let teacher = teacher.seen_by(table.open(&teacher.token));
    let back = table.open(&pupils[0].token);
    [&*teacher, &back].iter().for_each(|one| _ = one.join(&code));
    super::super::start(&teacher);
    let book = teacher.asks("gradebook", "gradebook");
    let cells = Vec::from_iter(book["pupils"].as_array().unwrap().iter().map(|row| text(&row[1])));
    let count = |cell: &str| cells.iter().filter(|one| **one == cell).count();
    assert_eq!((count("d1"), count("d0")), (40, 20), "{cells:?}");
    teacher.tell_room(json!({ "type": "csv", "game": 1 }));
    let file = super::super::rows(&table.download(&teacher.next("file")).body);
    assert_eq!(file.iter().filter(|row| &row[3] == "1").count(), 40);

    teacher.asks(json!({ "type": "delete_work", "work": book["work"][0]["id"] }), "class");
    assert_eq!(teacher.asks("gradebook", "gradebook")["work"], json!([]));
    assert!(!table.export().contains(r#""kind":"attempt""#));
}

#[test]
fn a_pupil_is_in_twenty_classes_at_most() {
    let table = Served::start();
    let ann = table.guest();
    let join = |_| {
        let code = make_class(table.guest(), "7B").code();
        ann.send(json!({ "type": "join_class", "code": code, "name": "Ann" }));
        ann.until(|frame| frame["type"] == "desk" || frame["type"] == "notice").unwrap()
    };
    let answers = Vec::from_iter((0..21).map(join));
    assert!(answers[..20].iter().all(|answer| answer["type"] == "desk"));
    assert_eq!(answers[20]["key"], "too-many-classes");
}
