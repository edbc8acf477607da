//! Every kind of request that a page can send, on data that is at the limits. A test of the protocol
//! fails unless each kind is named here.

use serde_json::{Value, json};

use crate::limits::*;
use crate::stopwatch::Stopwatch;
use crate::support::{Hand, Screen, room_settings};

pub fn at_the_table() {
    let server = AtTheLimits::start();
    let watch = Stopwatch::new(server.metrics);
    watch.time("new guest", || server.bot.site().ask_for_session(&[]).token());
    let veteran = watch.time("hello", || server.guest(VETERAN));
    let teacher = server.guest(TEACHER);
    let in_telegram = server.bot.site().mini_app(&server.veteran.user);
    looking(&watch, &in_telegram);
    playing(&watch, &in_telegram);
    watch.ask("rename", &veteran, json!({ "type": "rename", "name": "Vera" }), "welcome");
    duels(&watch, &server);
    learning(&watch, &server, &veteran);
    teaching(&watch, &teacher);
    rooms(&watch, &server, &teacher);
    deleting(&watch, &teacher);
    watch.ask("sign_out", &server.guest(SEATS), json!({ "type": "sign_out" }), "refused");
    for (player, answer) in [(veteran, "refused"), (teacher, "refused"), (in_telegram, "done")] {
        watch.ask("erase", &player, json!({ "type": "erase" }), answer);
    }
    watch.report();
}

/// `fields` with a type, which is the last part of `kind`.
fn typed(kind: &str, mut fields: Value) -> Value {
    fields["type"] = kind.rsplit('.').next().into();
    fields
}

fn choice() -> Value {
    json!({ "hands": HANDS, "level": "hard", "no_fractions": true })
}

fn looking(watch: &Stopwatch, veteran: &Screen) {
    let targets = (1..=23).filter(|target| ![15, 17, 21].contains(target));
    let sheet = String::from_iter(targets.map(|target| format!("2 4 8 12 = {target}\n")));
    let ask = |kind, fields, answer| watch.ask(kind, veteran, typed(kind, fields), answer);
    for (kind, fields, answer) in [
        ("ping", json!({}), "pong"),
        ("active", json!({}), "done"),
        ("game", json!({}), "idle"),
        ("games", json!({}), "games"),
        ("news", json!({}), "news"),
        ("news_seen", json!({ "id": 1 }), "done"),
        ("set", json!({}), "set_page"),
        ("set", json!({ "id": CHALLENGE }), "set_page"),
        ("keep_challenge", json!({ "id": CHALLENGE }), "done"),
        ("continue", json!({}), "idle"),
        ("top", json!({ "weekly": false }), "top"),
        ("rushes", json!({}), "rushes"),
        ("daily_board", json!({}), "daily_board"),
        ("rating_board", json!({}), "rating_board"),
        ("friends", json!({ "board": "runs" }), "friends"),
        ("friends", json!({ "board": "daily" }), "friends"),
        ("friends", json!({ "board": "rating" }), "friends"),
        ("stats", json!({}), "stats"),
        ("coach", json!({}), "coach"),
        ("guide", json!({}), "guided_hand"),
        ("answer_key", json!({ "choice": { "list": sheet } }), "sheet"),
        ("solve", json!({ "cards": "3 3 8 8" }), "solutions"),
        ("settings", json!({}), "settings"),
        ("choose", json!({ "setting": "language", "value": "en" }), "settings"),
        ("privacy", json!({}), "privacy"),
        ("nameless", json!({ "on": false }), "privacy"),
        ("preview_hands", json!({ "choice": choice() }), "preview"),
        (
            "make_challenge",
            json!({ "hands": HANDS, "level": "hard", "timed": true }),
            "challenge_results",
        ),
        ("challenges", json!({ "page": 0 }), "challenges"),
        ("challenges", json!({ "page": 99 }), "challenges"),
        ("challenge_results", json!({ "id": CHALLENGE }), "challenge_results"),
        ("challenge_csv", json!({ "id": CHALLENGE }), "file"),
    ] {
        ask(kind, fields, answer);
    }
    let rows = ask("reportable", json!({ "board": "runs" }), "reportable");
    ask("report", json!({ "row": rows["rows"][0]["id"] }), "done");
    let id = watch.time("watch", || veteran.watch(json!({ "type": "stats" })));
    watch.time("unwatch", || veteran.send(json!({ "type": "unwatch", "id": id })));
}

fn make_move(watch: &Stopwatch, player: &Screen, hand: &Value, kind: &str, answer: &str) -> Value {
    let has_sum = kind == "move.answer";
    let action =
        typed(kind, if has_sum { json!({ "sum": Hand::shown(hand).answer() }) } else { json!({}) });
    let frame =
        json!({ "type": "move", "game": hand["game"], "hand": hand["hand"], "action": action });
    watch.ask(kind, player, frame, answer)
}

fn playing(watch: &Stopwatch, veteran: &Screen) {
    for (kind, fields) in [
        ("run", json!({})),
        ("practice", json!({})),
        ("rush", json!({})),
        ("practice", json!({ "choice": { "hands": 5, "technique": "product_then_adjust" } })),
        ("drill", json!({ "stage": "fraction" })),
        ("daily", json!({})),
    ] {
        let hand = watch.ask(kind, veteran, typed(kind, fields), "hand");
        // A hand that is held has none.
        watch.time("move.hint", || veteran.act(&hand, "hint"));
        veteran.all_frames();
        let hand = make_move(watch, veteran, &hand, "move.answer", "hand");
        let hand = make_move(watch, veteran, &hand, "move.skip", "hand");
        for kind in ["move.next", "move.no_solution"] {
            watch.time(kind, || veteran.act(&hand, &kind["move.".len()..]));
        }
        veteran.all_frames();
        let hand = veteran.get("game", "hand");
        make_move(watch, veteran, &hand, "move.stop", "result");
    }
    let hand = watch.ask("place", veteran, json!({ "type": "place" }), "hand");
    make_move(watch, veteran, &hand, "move.stop", "result");
    // Its hands are held, which is known only once they have all been looked for.
    watch.ask("challenge", veteran, json!({ "type": "challenge", "id": CHALLENGE }), "notice");
}

fn duels(watch: &Stopwatch, server: &AtTheLimits) {
    let [ann, bob] =
        [&server.veteran, &server.teacher].map(|one| server.bot.site().mini_app(&one.user));
    let invite = || watch.ask("invite", &ann, json!({ "type": "invite" }), "duel")["id"].clone();
    let ask = |kind: &str, screen, id: &Value, answer| {
        let frame = json!({ "type": "duel", "id": id, "request": &kind["duel.".len()..] });
        watch.ask(kind, screen, frame, answer)
    };
    let play_out = |screen: &Screen, hand: Value| {
        let last = screen.play(hand, "ssss").pop().expect("a hand");
        watch.settle();
        watch.time("move.answer", || screen.play(last, "s"));
        screen.all_frames();
    };
    let id = invite();
    ask("duel.show", &bob, &id, "duel");
    ask("duel.accept", &bob, &id, "done");
    let hand = ask("duel.play", &bob, &id, "hand");
    watch.ask("opponent", &bob, json!({ "type": "opponent" }), "opponent");
    play_out(&bob, hand);
    play_out(&ann, ask("duel.play", &ann, &id, "hand"));
    watch
        .time("duel.news", || bob.reply_to(json!({ "type": "duel", "id": id, "request": "news" })));
    play_out(&ann, ask("duel.rematch", &ann, &id, "hand"));
    let open = watch.ask("duels", &bob, json!({ "type": "duels" }), "duels");
    ask("duel.decline", &bob, &open["open"][0]["id"], "done");
    ask("duel.withdraw", &ann, &invite(), "done");
    for screen in [&ann, &bob] {
        play_out(
            screen,
            watch.ask("find_opponent", screen, json!({ "type": "find_opponent" }), "hand"),
        );
    }
}

fn learning(watch: &Stopwatch, server: &AtTheLimits, veteran: &Screen) {
    let ask = |kind, fields, answer| {
        watch.ask(kind, veteran, about(FULL_CLASS, typed(kind, fields)), answer)
    };
    watch.ask("classes", veteran, json!({ "type": "classes" }), "classes");
    ask("class.open", json!({}), "desk");
    ask("class.review", json!({ "work": FIRST_WORK }), "own_work");
    let hand = ask("class.play", json!({ "work": OPEN_WORK }), "hand");
    let last = veteran.play(hand, &"s".repeat(HANDS - 1)).pop().expect("a hand");
    watch.settle();
    watch.time("move.answer, the last of some work", || veteran.play(last, "s"));

    let (newcomer, code_of_class) = (server.guest(PUPILS), code(FULL_CLASS, 8));
    let ask = |kind, fields, answer| watch.ask(kind, &newcomer, typed(kind, fields), answer);
    ask("class_code", json!({ "code": code_of_class }), "class_invitation");
    ask("join_class", json!({ "code": code_of_class, "name": "Sam" }), "desk");
    watch.ask("class.leave", &newcomer, about(FULL_CLASS, json!({ "type": "leave" })), "classes");
    ask("join_class", json!({ "code": code(FULL_CLASS * 1000 + 20, 10) }), "pupil_session");
}

fn teaching(watch: &Stopwatch, teacher: &Screen) {
    let terms = json!({ "title": long_name(0), "due": "tomorrow", "timed": false, "holds_solutions": true });
    let (work, pupil) = (FIRST_WORK, FIRST_PUPIL + 1);
    for (kind, fields, answer) in [
        ("class.open", json!({}), "class"),
        ("class.visit", json!({}), "done"),
        ("class.rename", json!({ "name": "7B" }), "class"),
        ("class.set_zone", json!({ "zone": "Asia/Tokyo" }), "class"),
        ("class.set_preset", json!({ "preset": "standard" }), "class"),
        ("class.board", json!({ "on": true }), "class"),
        ("class.lock", json!({ "on": false }), "class"),
        ("class.archive", json!({ "on": true }), "class"),
        ("class.archive", json!({ "on": false }), "class"),
        ("class.renew_code", json!({}), "class"),
        ("class.new_key", json!({}), "class_key"),
        ("class.invite_teacher", json!({}), "class_key"),
        ("class.pupils", json!({}), "pupils"),
        ("class.add_pupils", json!({ "names": "Zed" }), "pupils"),
        ("class.undo_paste", json!({}), "pupils"),
        ("class.read_paste", json!({ "text": "No\tName\n1\tZed\n".repeat(100) }), "paste"),
        ("class.keep_apart", json!({ "pupil": pupil }), "pupils"),
        ("class.rename_pupil", json!({ "pupil": pupil, "name": "Yan" }), "pupils"),
        ("class.give_extra_time", json!({ "pupil": pupil, "percent": 50 }), "pupils"),
        ("class.reset_code", json!({ "pupil": pupil }), "pupils"),
        ("class.work", json!({ "work": work }), "work"),
        ("class.set_work", json!({ "terms": terms, "choice": choice() }), "work"),
        ("class.reuse", json!({ "from": class_id(2), "work": work, "due": "tomorrow" }), "work"),
        ("class.edit_work", json!({ "work": work, "terms": terms }), "work"),
        ("class.remind", json!({ "work": OPEN_WORK }), "work"),
        ("class.reopen", json!({ "work": work, "pupil": pupil }), "work"),
        ("class.answers", json!({ "work": work, "pupil": pupil }), "answers"),
        ("class.progress", json!({ "pupil": pupil }), "pupil_progress"),
        ("class.gradebook", json!({}), "gradebook"),
        ("class.csv", json!({}), "file"),
        ("class.csv", json!({ "kind": "workbook" }), "file"),
    ] {
        watch.ask(kind, teacher, about(FULL_CLASS, typed(kind, fields)), answer);
    }
    let long = |number| format!("{}\t{number:010}", long_name(number));
    let names = Vec::from_iter((0..PUPILS).map(long));
    let made = json!({ "type": "make_class", "name": "New", "zone": "" });
    let id = watch.ask("make_class", teacher, made, "class_key")["made"].clone();
    let request = json!({ "type": "add_pupils", "names": names.join("\n") });
    let paste = json!({ "type": "class", "id": id, "request": request });
    watch.ask("class.add_pupils, long names", teacher, paste, "pupils");
    let delete = json!({ "type": "class", "id": id, "request": { "type": "delete" } });
    watch.ask("class.delete", teacher, delete, "classes");
}

fn deleting(watch: &Stopwatch, teacher: &Screen) {
    for (kind, fields, answer) in [
        ("class.merge", json!({ "from": FIRST_PUPIL + 2, "into": FIRST_PUPIL + 3 }), "pupils"),
        ("class.remove_pupil", json!({ "pupil": FIRST_PUPIL + 4 }), "pupils"),
        ("class.delete_work", json!({ "work": FIRST_WORK }), "class"),
        ("class.remove_teacher", json!({ "teacher": 2 }), "class_key"),
        ("class.renew_all_codes", json!({ "renew": true }), "class"),
        ("class.delete", json!({}), "classes"),
    ] {
        teacher.all_frames();
        watch.ask(kind, teacher, about(FULL_CLASS, typed(kind, fields)), answer);
    }
}

fn rooms(watch: &Stopwatch, server: &AtTheLimits, teacher: &Screen) {
    let guests: Vec<_> = (1..SEATS).map(|number| server.guest(number)).collect();
    let class = json!({ "id": class_id(FULL_CLASS), "ranked": true });
    room(watch, &server.guest(SEATS + 1), &guests, Value::Null);
    room(watch, teacher, &guests[..(PUPILS - FREE - 1) as usize], class);
    formats(watch, &server.guest(SEATS + 2), &server.guest(SEATS + 3), &guests);
    contest(watch, &server.guest(SEATS + 4), &guests[500..560]);
}

/// Three hands: one that all solve, one that all miss, and one that is broken off.
fn room(watch: &Stopwatch, host: &Screen, guests: &[Screen], class: Value) {
    let settings = room_settings(json!({ "hands": HANDS }));
    host.all_frames();
    watch.settle();
    let made = json!({ "type": "make_room", "settings": settings, "class": class });
    let code = watch.ask("make_room", host, made, "done")["made"].take();
    host.ask(json!({ "type": "join", "code": code }), "roster");
    let join = json!({ "type": "join", "code": code, "name": "Sam" });
    let (last, others) = guests.split_last().expect("guests");
    for guest in others {
        guest.ask(join.clone(), "seat");
    }
    watch.settle();
    watch.ask("join", last, join.clone(), "seat");
    watch.ask("join", host, join, "roster");

    let tell = |kind: &str, fields| watch.time(kind, || host.tell_room(typed(kind, fields)));
    let deal = |kind: &str, number: u32| {
        let is_dealt =
            |room: &Value| room["stage"]["type"] == "hand" && room["stage"]["hand"] == number;
        watch.time(kind, || {
            host.tell_room(typed(kind, json!({ "hand": number })));
            host.next_where("room", is_dealt)["stage"].clone()
        })
    };
    let hand = deal("room.start", 1);
    let sum = Hand::shown(&hand).answer();
    others.iter().for_each(|guest| guest.answer_in_room(&hand, &sum));
    host.next_where("progress", |progress| progress["have"] == others.len());
    watch.settle();
    tell("room.allow_hints", json!({ "on": true }));
    tell("room.extend", json!({ "hand": hand["hand"] }));
    tell("room.who_is_stuck", json!({}));
    let fields = json!({ "game": hand["game"], "hand": hand["hand"], "sum": sum });
    for (kind, guest) in [("room.hint", last), ("room.another_way", &others[0])] {
        watch.time(kind, || guest.tell_room(typed(kind, fields.clone())));
    }
    watch.time("room.answer", || last.solve_in_room(&hand));
    let hand = deal("room.next", 2);
    // A hand that is closed sooner is nobody's miss.
    std::thread::sleep(std::time::Duration::from_secs(20));
    tell("room.end_hand", json!({ "hand": hand["hand"] }));
    deal("room.next", 3);
    tell("room.pause", json!({}));
    tell("room.lock", json!({ "on": true }));
    tell("room.rename", json!({ "seat": 5, "name": "Sam" }));
    tell("room.remove", json!({ "seat": 6 }));
    tell("room.let_back_in", json!({ "seat": 6 }));
    tell("room.draw_teams", json!({ "count": 40 }));
    tell("room.put_in_team", json!({ "seat": 5, "team": 1 }));
    others[6].send(json!({ "type": "leave" }));
    host.next_where("member", |member| member["seat"] == 7 && member["present"] == false);
    // A class's room refuses it, as these are two pupils.
    let hand_over = host.in_room(json!({ "type": "hand_over", "seat": 7, "to": 5 }));
    watch.time("room.hand_over", || host.reply_to(hand_over));
    tell("room.finish", json!({}));
    host.stage("end");
    tell("room.share_device", json!({ "seat": 8, "with": [{ "name": "Sam" }] }));
    watch.ask("room.csv", host, host.in_room(json!({ "type": "csv" })), "file");
    deal("room.start", 1);
    tell("room.finish", json!({}));
    watch.ask("room.csv", host, host.in_room(json!({ "type": "csv", "game": 1 })), "file");
    watch.time("leave", || last.send(json!({ "type": "leave" })));
}

/// A full rush, and a full knockout, which its host takes to another device.
fn formats(watch: &Stopwatch, host: &Screen, spare: &Screen, guests: &[Screen]) {
    for (format, players) in [("rush", guests), ("knockout", &guests[..200])] {
        let code = host.make_room(json!({ "format": format }));
        for player in players {
            player.ask(json!({ "type": "join", "code": code, "name": "Sam" }), "seat");
        }
        watch.settle();
        let start = host.in_room(json!({ "type": "start" }));
        watch.ask(&format!("room.start, a {format}"), host, start, "done");
        let skip = json!({ "type": "skip", "game": host.last("room")["stage"]["game"], "hand": 1 });
        watch.time("room.skip", || players[0].tell_room(skip));
        watch.time(&format!("room.finish, a {format}"), || host.control("finish"));
        watch.ask(
            "take_room",
            spare,
            json!({ "type": "take_room", "code": code, "key": host.last("seat")["host_key"] }),
            "done",
        );
    }
}

/// With all the heats that it can have, one of them full, and a full final.
fn contest(watch: &Stopwatch, organiser: &Screen, guests: &[Screen]) {
    let id = watch.ask("make_contest", organiser, crate::contest::new_contest(HANDS, 50), "done")["made"].take();
    let ask = |kind, fields, answer| {
        watch.ask(
            kind,
            organiser,
            json!({ "type": "contest", "id": id, "request": typed(kind, fields) }),
            answer,
        )
    };
    ask("contest.renew_code", json!({}), "done");
    let code = ask("contest.open", json!({}), "contest_page")["code"].take();
    watch.ask(
        "contest_code",
        organiser,
        json!({ "type": "contest_code", "code": code }),
        "contest_invitation",
    );
    for number in 0..60 {
        watch.ask(
            "enter_contest",
            organiser,
            json!({ "type": "enter_contest", "code": code, "name": long_name(number) }),
            "done",
        );
    }
    watch.ask("contests", organiser, json!({ "type": "contests" }), "contests");
    let room = ask("contest.play_heat", json!({ "heat": 1 }), "done")["made"].take();
    let room = room.as_str().expect("a code");
    [organiser].into_iter().chain(guests).for_each(|one| {
        _ = one.ask(json!({ "type": "join", "code": room, "name": "Sam" }), "done")
    });
    organiser.control("start");
    let hand = organiser.stage("hand");
    guests.iter().for_each(|guest| _ = guest.solve_in_room(&hand));
    watch.settle();
    ask("contest.rerun", json!({ "heat": 2 }), "done");
    ask("contest.void", json!({ "heat": 3, "on": true }), "done");
    ask("contest.close_heats", json!({}), "done");
    let pupils = ask("contest.open", json!({}), "contest_page")["pupils"].take();
    let some = |from: usize| {
        Vec::from_iter(
            pupils.as_array().expect("a list")[from..from + 50]
                .iter()
                .map(|one| json!({ "heat": one["heat"], "seat": one["seat"] })),
        )
    };
    ask("contest.open_final", json!({ "finalists": some(0) }), "done");
    ask("contest.set_finalists", json!({ "finalists": some(10) }), "done");
    ask("contest.move_finalist", json!({ "from": some(10)[0] }), "done");
    ask("contest.file", json!({ "kind": "workbook" }), "file");
    ask("contest.set_terms", json!({ "terms": { "through": 50, "closes": "tomorrow" } }), "done");
    ask("contest.remove_heat", json!({ "heat": 1 }), "done");
    ask("contest.delete", json!({}), "done");
}
