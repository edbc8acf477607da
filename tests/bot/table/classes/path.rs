//! A class's preset, work that is each pupil's next stage, and work that asks for every way.

use serde_json::{Value, json};

use super::{In, make_class, parts, sign_in, terms, work_of};
use crate::support::{Puzzle, Served};

fn answer(pupil: &In, hand: &Value, sum: &str) {
    let action = json!({ "type": "answer", "sum": sum });
    pupil.reply_to(
        json!({ "type": "move", "game": hand["game"], "hand": hand["hand"], "action": action }),
    );
}

/// The hand in play, turned up.
fn open_hand(pupil: &In) -> Value {
    let hand = pupil.get("game", "hand");
    if hand["cards"].is_null() {
        pupil.act(&hand, "next");
    }
    pupil.get("game", "hand")
}

/// Solves so many of a stage's five hands, skips the others, and returns the stage's name.
fn climb(pupil: &In, work: &Value, solved: usize) -> Value {
    let first = pupil.asks(json!({ "type": "play", "work": work }), "hand");
    assert!(first["lesson"].is_string() && first["ms_left"].is_null(), "{first}");
    for number in 0..5 {
        let hand = open_hand(pupil);
        match number < solved {
            true => answer(pupil, &hand, &Puzzle::at_table(&hand).answer()),
            false => pupil.act(&hand, "skip"),
        }
    }
    pupil.get("game", "result");
    first["stage"].clone()
}

#[test]
fn pupils_practise_and_are_guided_by_their_class_s_preset() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "1A");
    let pupil = sign_in(*table, &teacher.paste("Annabel")[0]);
    assert_eq!(pupil.get("guide", "guided_hand")["places"], 4);
    teacher.asks(json!({ "type": "set_preset", "preset": "first_sums" }), "class");
    for hand in [pupil.get("guide", "guided_hand"), pupil.get("practice", "hand")] {
        assert_eq!(
            json!([hand["places"], hand["plain"], hand["goal"]["signs"]]),
            json!([3, true, "+-"])
        );
    }
}

#[test]
fn the_next_stage_is_each_pupil_s_own_and_the_teacher_sees_where_they_stand() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "1A");
    teacher.asks(json!({ "type": "set_preset", "preset": "first_sums" }), "class");
    let rows = teacher.paste("Annabel\nBenedict");
    let [ann, ben] = [0, 1].map(|row| sign_in(*table, &rows[row]));
    let set = || {
        let work =
            json!({ "type": "set_work", "terms": terms(json!({ "timed": true })), "choice": null });
        teacher.asks(work, "work")["work"]["id"].take()
    };
    let (first, second) = (set(), set());
    assert_eq!([climb(&ann, &first, 5), climb(&ben, &first, 3)], ["Adding", "Adding"]);
    assert_eq!([climb(&ann, &second, 4), climb(&ben, &second, 0)], ["Taking away", "Adding"]);

    table.restore();
    let teacher = teacher.seen_by(table.open(&teacher.token));
    let stages = teacher.asks(json!({ "type": "work", "work": first }), "work")["stages"].take();
    assert_eq!(parts(&stages, "/1/stars"), json!([3, 1]));
    let pupils = teacher.asks("pupils", "pupils")["pupils"].take();
    assert_eq!(parts(&pupils, "/standing/stage"), json!(["taking_away", "adding"]));
}

#[test]
fn work_that_asks_for_every_way_is_marked_by_the_ways_found() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "5C");
    let pupil = sign_in(*table, &teacher.paste("Annabel")[0]);
    let mut request = work_of("2 3 7 12\n1 4 7 13", json!({}));
    request["choice"]["every_way"] = true.into();
    let work = teacher.asks(request, "work")["work"].take();
    assert_eq!(work["out_of"], 6);

    pupil.asks(json!({ "type": "play", "work": work["id"] }), "hand");
    for sum in ["12+7+3+2", "2+3+7+12", "12*(7-3-2)"] {
        answer(&pupil, &open_hand(&pupil), sum);
    }
    let hand = open_hand(&pupil);
    assert_eq!(hand["ways"], json!({ "found": ["12 + 7 + 3 + 2", "12 × (7 − 3 − 2)"], "all": 4 }));
    pupil.act(&hand, "skip");
    for sum in ["13+7+4*1", "(13-7)*4*1"] {
        answer(&pupil, &open_hand(&pupil), sum);
    }
    let report = teacher.asks(json!({ "type": "work", "work": work["id"] }), "work");
    assert_eq!(report["pupils"][0][1]["solved"], 4);
}

#[test]
fn an_answer_key_holds_back_what_a_pupil_may_not_see() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "5C");
    let pupil = sign_in(*table, &teacher.paste("Annabel")[0]);
    teacher.set_work(json!({ "due": "tomorrow", "holds_solutions": true }));
    for whole in [false, true] {
        let choice = json!({ "list": "1 2 3 4\n2 3 7 12", "no_fractions": whole });
        let hands =
            pupil.ask(json!({ "type": "answer_key", "choice": choice }), "sheet")["hands"].take();
        assert_eq!(parts(&hands, "/solutions/0/sum"), json!([null, "12 + 7 + 3 + 2"]));
        assert_eq!(hands[0]["hints"], json!([]));
    }
}
