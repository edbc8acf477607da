//! Every frame about a class, from a pupil, from another class's teacher and from a stranger.

use serde_json::{Value, json};

use super::{In, join, make_class, sign_in, terms, text};
use crate::support::{Bot, Served, Site};

/// A class in which Annabel has done the work, and Benedict has not.
struct School {
    teacher: In,
    benedict: In,
    /// Each names things that are there.
    requests: Vec<Value>,
}

fn school(site: Site) -> School {
    let teacher = make_class(site.named_guest("Ms Reyes"), "Seven B");
    let (rows, work) = (teacher.paste("Annabel\nBenedict"), teacher.set_work(json!({})));
    sign_in(site, &rows[0]).does(&work, "sx");
    let (pupil, other) = (&rows[0]["pupil"]["id"], &rows[1]["pupil"]["id"]);
    let own = teacher.asks("open", "class")["teachers"][0]["id"].clone();
    let plain = [
        "undo_paste",
        "renew_code",
        "new_key",
        "invite_teacher",
        "delete",
        "pupils",
        "gradebook",
        "csv",
    ];
    let of_work = ["delete_work", "work", "remind"];
    let of_pupil = ["keep_apart", "remove_pupil", "reset_code", "progress"];
    let mut requests = vec![
        json!({ "type": "rename", "name": "Mine" }),
        json!({ "type": "give_extra_time", "pupil": pupil, "percent": 50 }),
        json!({ "type": "set_zone", "zone": "UTC" }),
        json!({ "type": "set_preset", "preset": "junior" }),
        json!({ "type": "renew_all_codes", "renew": true }),
        json!({ "type": "remove_teacher", "teacher": own }),
        json!({ "type": "add_pupils", "names": "Mallory" }),
        json!({ "type": "read_paste", "text": "Annabel" }),
        json!({ "type": "rename_pupil", "pupil": pupil, "name": "Mallory" }),
        json!({ "type": "merge", "from": pupil, "into": other }),
        json!({ "type": "reuse", "from": teacher.id, "work": work, "due": "" }),
        json!({ "type": "edit_work", "work": work, "terms": terms(json!({ "title": "Mine" })) }),
        json!({ "type": "set_work", "terms": terms(json!({})), "choice": { "hands": 1 } }),
    ];
    requests.extend(plain.map(|kind| json!({ "type": kind })));
    requests.extend(["board", "lock", "archive"].map(|kind| json!({ "type": kind, "on": true })));
    requests.extend(of_work.map(|kind| json!({ "type": kind, "work": work })));
    requests.extend(of_pupil.map(|kind| json!({ "type": kind, "pupil": pupil })));
    for kind in ["reopen", "answers", "play", "review", "open", "visit"] {
        requests.push(json!({ "type": kind, "work": work, "pupil": pupil }));
    }
    School { benedict: sign_in(site, &rows[1]), teacher, requests }
}

impl School {
    fn all_that_its_teacher_sees(&self) -> [Value; 3] {
        [("open", "class"), ("pupils", "pupils"), ("gradebook", "gradebook")]
            .map(|(request, kind)| self.teacher.asks(request, kind))
    }

    /// Each request is refused with this key, and nothing is changed or given away.
    #[track_caller]
    fn refuses(&self, asker: &In, requests: &[Value], key: &str) {
        let before = self.all_that_its_teacher_sees();
        for request in requests {
            assert_eq!(asker.refusal(request.clone()), key, "{request}");
        }
        assert_eq!(self.all_that_its_teacher_sees(), before);
        let heard = json!(asker.all_frames()).to_string();
        let codes = [&before[0]["code"], &before[1]["pupils"][0]["code"]].map(text);
        for secret in codes.into_iter().chain(["Annabel", "api/files"]) {
            assert!(!heard.contains(secret), "{secret} is in {heard}");
        }
    }
}

#[test]
fn a_stranger_is_told_of_no_such_class_whatever_they_ask() {
    let table = Served::start();
    let school = school(*table);
    let stranger = school.teacher.seen_by(table.guest());
    school.refuses(&stranger, &school.requests, "no-such-class");
    assert_eq!(stranger.refusal("leave"), "no-such-class");
    assert_eq!(stranger.get("classes", "classes")["classes"], json!([]));
    assert!(!json!(stranger.all_frames()).to_string().contains("Seven B"));
    for id in ["", "7", "no class", &"f".repeat(99)] {
        stranger.send(json!({ "type": "class", "id": id, "request": { "type": "open" } }));
        stranger.is_told("no-such-class");
    }
}

#[test]
fn a_pupil_can_ask_nothing_that_is_a_teacher_s_and_sees_no_classmate() {
    let table = Served::start();
    let school = school(*table);
    let (teachers, own) = school.requests.split_at(school.requests.len() - 4);
    assert_eq!(school.benedict.asks("open", "desk")["board"], Value::Null);
    // The request names Annabel, and still only his own go comes back.
    assert_eq!(school.benedict.asks(own[1].clone(), "own_work")["hands"], json!([]));
    school.refuses(&school.benedict, teachers, "class-teachers-only");
}

#[test]
fn another_teacher_reaches_nothing_by_this_class_s_id_or_through_their_own() {
    let bot = Bot::setup().table().start();
    let (site, rival) = (bot.site(), bot.private("Mr Roth"));
    let school = school(site);
    let own = make_class(site.mini_app(&rival.user), "Eight A");
    let names_a_row = |request: &&Value| {
        let of_others = ["play", "review", "open", "visit"].contains(&text(&request["type"]));
        !of_others && ["work", "pupil", "into"].iter().any(|field| !request[field].is_null())
    };
    for request in school.requests.iter().filter(names_a_row) {
        assert!(own.refusal(request.clone()).starts_with("no-such-"), "{request}");
    }
    school.refuses(&school.teacher.seen_by(own.screen), &school.requests, "no-such-class");
}

#[test]
fn a_teacher_who_was_removed_and_a_pupil_who_was_are_strangers() {
    let table = Served::start();
    let School { teacher, requests, .. } = school(*table);
    let invitation = teacher.asks("invite_teacher", "class_key");
    let second = join(table.guest(), text(&invitation["key"]), "");
    let pupil = join(table.guest(), &teacher.code(), "Zed");
    let first = requests.iter().find(|request| request["type"] == "remove_teacher").unwrap();
    for owners in [json!("new_key"), json!("delete"), first.clone()] {
        assert_eq!(second.refusal(owners), "class-owners-only");
    }
    let row = &second.asks("pupils", "pupils")["pupils"][2]["pupil"]["id"];
    second.asks(json!({ "type": "remove_pupil", "pupil": row }), "pupils");
    let id = &teacher.asks("open", "class")["teachers"][1]["id"];
    teacher.asks(json!({ "type": "remove_teacher", "teacher": id }), "class");
    for request in &requests {
        assert_eq!(second.refusal(request.clone()), "no-such-class", "{request}");
        assert_eq!(pupil.refusal(request.clone()), "no-such-class", "{request}");
    }
}

#[test]
fn the_gradebook_s_file_is_only_at_the_address_that_its_teacher_was_given() {
    let table = Served::start();
    let School { teacher, benedict, .. } = school(*table);
    teacher.paste("=Eve");
    let file = table.download(&teacher.asks("csv", "file"));
    assert_eq!(file.header("cache-control"), "no-store");
    assert!(file.body.contains("Annabel") && file.body.contains("'=Eve"), "{}", file.body);
    assert!(benedict.all_frames().iter().all(|frame| frame["type"] != "file"));
    let id = &teacher.id;
    assert_eq!(table.get(&format!("/api/files/{id}")).status, 404);
    assert_eq!(table.get(&format!("/?classes={id}&at=gradebook")).body, table.get("/").body);
}
