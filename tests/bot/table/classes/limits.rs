//! Guessing is refused, and a whole school is not guessing.

use serde_json::{Value, json};

use super::{join, make_class, sign_in};
use crate::support::Served;

#[test]
fn one_who_guesses_any_kind_of_code_is_soon_refused_even_a_right_one() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let key = teacher.next("class_key")["key"]["code"].clone();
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
fn five_hundred_pupils_are_pasted_at_once_and_sign_in_from_one_address() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let table = Served::start();
    let (site, teacher) = (*table, make_class(table.guest(), "Year 7"));
    let line =
        |number| format!("{number}\tÉlodie-Marguerite 欧阳 Wolfeschlegelstein {number:03}\r\n");
    let rows = teacher.paste(&(1..=500).map(line).collect::<String>());
    assert_eq!(rows.len(), 500);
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
    teacher.tell(paste(200 << 10));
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
