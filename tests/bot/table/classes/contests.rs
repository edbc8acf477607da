//! A contest of two classes and a group, from its code to its final.

use serde_json::{Value, json};

use super::super::{each, rows, start};
use super::{In, join, make_class, sign_in, text};
use crate::support::{Bot, Hand, Screen, Served, Site, date_in};

const HANDS: &str = "1 2 3 4\n2 3 7 12";

struct Contest {
    id: Value,
    code: String,
    organiser: Screen,
}

/// A class in the contest, with its pupils signed in.
struct Heat<const N: usize> {
    teacher: In,
    rows: Vec<Value>,
    pupils: [In; N],
}

impl Contest {
    fn new(site: Site, through: u8) -> Self {
        let (organiser, terms) =
            (site.guest(), json!({ "through": through, "closes": date_in(30) }));
        let contest = json!({ "title": "=Spring", "choice": { "list": HANDS }, "seconds": 600, "terms": terms, "zone": "UTC" });
        let id = organiser.reply_to(json!({ "type": "make_contest", "contest": contest }))["made"]
            .take();
        let mut contest = Self { id, code: String::new(), organiser };
        contest.code = text(&contest.page()["code"]).to_owned();
        contest
    }

    fn ask(&self, screen: &Screen, request: Value) -> Value {
        screen.reply_to(json!({ "type": "contest", "id": self.id, "request": request }))
    }

    fn tell(&self, request: Value) -> Value {
        self.ask(&self.organiser, request)
    }

    fn page(&self) -> Value {
        self.tell(json!({ "type": "open" }))
    }

    /// Once the results that are left to later steps are in.
    fn shows(&self, names: &[&str]) -> Value {
        let watch = self
            .organiser
            .watch(json!({ "type": "contest", "id": self.id, "request": { "type": "open" } }));
        let page =
            self.organiser.sees(&watch, |page| each(&page["pupils"], "name") == json!(names));
        self.organiser.send(json!({ "type": "unwatch", "id": watch }));
        page
    }

    fn enter<const N: usize>(&self, site: Site, name: &str, names: [&str; N]) -> Heat<N> {
        let teacher = make_class(site.guest(), name);
        let mut rows = teacher.paste(&names.join("\n"));
        rows.sort_by_key(|row| {
            names.iter().position(|name| row["pupil"]["name"] == *name).unwrap()
        });
        teacher.ask(
            json!({ "type": "enter_contest", "code": self.code, "class": teacher.id, "name": "" }),
            "done",
        );
        Heat { pupils: std::array::from_fn(|row| sign_in(site, &rows[row])), rows, teacher }
    }

    fn number_of(&self, teacher: &Screen) -> Value {
        let page = self.ask(teacher, json!({ "type": "open" }));
        page["heats"].as_array().unwrap().iter().find(|heat| heat["is_own"] == true).unwrap()["number"].clone()
    }

    fn open_heat(&self, teacher: &Screen, players: &[&Screen]) -> Value {
        let made =
            self.ask(teacher, json!({ "type": "play_heat", "heat": self.number_of(teacher) }));
        [teacher].iter().chain(players).for_each(|one| _ = one.join(text(&made["made"])));
        start(teacher)
    }

    /// For each hand, those who solve it, in that order.
    fn play<const N: usize>(&self, Heat { teacher, pupils, .. }: &Heat<N>, solvers: [&[usize]; 2]) {
        let mut hand = self.open_heat(teacher, &pupils.each_ref().map(|pupil| &pupil.screen));
        for (number, solvers) in solvers.into_iter().enumerate() {
            for solver in solvers {
                std::thread::sleep(std::time::Duration::from_millis(20));
                pupils[*solver].solve_in_room(&hand);
            }
            teacher.end_hand(&hand);
            if number == 0 {
                assert_eq!(teacher.stage("reveal")["reveal"]["solutions"], json!([]));
                teacher.turn_over(2);
                hand = teacher.stage("hand");
            }
        }
        teacher.stage("end");
    }
}

fn finalists(page: &Value) -> Vec<Value> {
    page["pupils"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|one| one["is_finalist"] == true)
        .cloned()
        .collect()
}

/// A final on its first hand. Ann is on Telegram, by her personal code, and Abe at a browser.
fn final_under_way(bot: &Bot) -> (Contest, Heat<3>, String, Value) {
    let (site, contest) = (bot.site(), Contest::new(bot.site(), 3));
    let mut heat = contest.enter(site, "7A", ["Ann", "Abe", "Al"]);
    heat.pupils[0] = join(site.mini_app(&bot.private("Ann").user), text(&heat.rows[0]["code"]), "");
    contest.play(&heat, [&[0, 1, 2], &[0, 1, 2]]);
    contest.tell(json!({ "type": "close_heats" }));
    let through = finalists(&contest.shows(&["Ann", "Abe", "Al"]));
    let code = text(&contest.tell(json!({ "type": "open_final", "finalists": through }))["made"])
        .to_owned();
    contest.organiser.join(&code);
    heat.pupils.iter().for_each(|pupil| _ = pupil.join(&code));
    let hand = start(&contest.organiser);
    (contest, heat, code, hand)
}

impl<const N: usize> Heat<N> {
    /// Returns the pupil's row, with the new code.
    fn reset_code(&self, pupil: usize) -> Value {
        let id = &self.rows[pupil]["pupil"]["id"];
        let roster = self.teacher.asks(json!({ "type": "reset_code", "pupil": id }), "pupils");
        let mut rows = roster["pupils"].as_array().unwrap().iter();
        rows.find(|row| row["pupil"]["id"] == *id).unwrap().clone()
    }
}

/// The final's members, as its host sees them.
fn members(contest: &Contest, code: &str) -> Value {
    contest.organiser.join(code);
    contest.organiser.next("roster")["members"].take()
}

#[test]
fn a_finalist_whose_code_is_reset_has_their_seat_and_score_on_the_new_device_only() {
    let bot = Bot::setup().table().start();
    let (contest, heat, code, hand) = final_under_way(&bot);
    let seats = each(&members(&contest, &code), "seat");
    let own = |seat: &Value| json!([seat["name"], seat["solves"], seat["knocked_out"]]);
    for (pupil, name) in [(1, "Abe"), (0, "Ann")] {
        let old = &heat.pupils[pupil];
        old.solve_in_room(&hand);
        let row = heat.reset_code(pupil);
        if name == "Ann" {
            assert_eq!(old.next("left_room")["key"], "room-seat-kept");
            let answer =
                json!({ "type": "answer", "game": hand["game"], "hand": hand["hand"], "sum": "1" });
            assert_eq!(old.refusal_of(old.in_room(answer)), "no-such-room");
            assert_eq!(old.refusal_of(json!({ "type": "join", "code": code })), "room-seat-kept");
        }
        assert_eq!(own(&sign_in(bot.site(), &row).join(&code).1), json!([name, 1, false]));
    }
    assert_eq!(each(&members(&contest, &code), "seat"), seats);
}

#[test]
fn a_removed_finalist_is_refused_on_a_second_device_and_with_a_new_code() {
    let bot = Bot::setup().table().start();
    let (contest, heat, code, hand) = final_under_way(&bot);
    let (host, enter) = (&contest.organiser, json!({ "type": "join", "code": code }));
    heat.pupils[0].solve_in_room(&hand);
    let seats = each(&members(&contest, &code), "seat");
    for pupil in [1, 0] {
        host.tell_room(json!({ "type": "remove", "seat": seats[pupil] }));
        assert_eq!(heat.pupils[pupil].next("left_room")["key"], "room-removed");
        let phone = bot.site().mini_app(&bot.private("Phone").user);
        let phone = join(phone, text(&heat.rows[pupil]["code"]), "");
        assert_eq!(phone.refusal_of(enter.clone()), "room-removed");
        let row = heat.reset_code(pupil);
        assert_eq!(sign_in(bot.site(), &row).refusal_of(enter.clone()), "room-removed");
    }
    assert_eq!(heat.pupils[0].refusal_of(enter), "room-removed");
    host.ask(host.in_room(json!({ "type": "let_back_in", "seat": seats[0] })), "done");
    assert_eq!(sign_in(bot.site(), &heat.reset_code(0)).join(&code).1["solves"], 1);
}

#[test]
fn a_seat_that_is_kept_serves_the_same_device_again_and_goes_with_its_pupil() {
    let bot = Bot::setup().table().start();
    let (contest, heat, code, hand) = final_under_way(&bot);
    let ann = &heat.pupils[0];
    let row = heat.reset_code(0);
    ann.reply_to(json!({ "type": "join_class", "code": row["code"] }));
    ann.join(&code);
    ann.solve_in_room(&hand);

    // Her seat moves to an account that has no marks, which a reset would otherwise forget.
    let phone = bot.site().mini_app(&bot.private("Phone").user);
    let phone = join(phone, text(&heat.reset_code(0)["code"]), "");
    assert_eq!(phone.join(&code).1["solves"], 1);
    heat.reset_code(0);
    assert_eq!(each(&members(&contest, &code), "name"), json!(["Ann", "Abe", "Al"]));
    heat.teacher.asks(json!({ "type": "remove_pupil", "pupil": row["pupil"]["id"] }), "pupils");
    assert_eq!(each(&members(&contest, &code), "name"), json!(["Abe", "Al"]));
}

#[test]
fn heats_make_one_table_and_its_best_meet_in_a_final_with_one_winner() {
    let mut table = Served::start();
    let contest = Contest::new(*table, 3);
    let (a, b) = (
        contest.enter(*table, "7A", ["Ann", "Abe", "Al"]),
        contest.enter(*table, "7B", ["Bob", "Bea"]),
    );
    contest.play(&a, [&[0, 1], &[0, 1]]);
    contest.play(&b, [&[0], &[]]);
    let page = contest.shows(&["Ann", "Abe", "Bob", "Al", "Bea"]);
    assert_eq!(each(&page["pupils"], "place"), json!([1, 2, 3, 4, 4]));
    assert_eq!(
        json!([each(&page["heats"], "name"), each(&page["heats"], "hundredths")]),
        json!([["7A", "7B"], [133, 50]])
    );
    let mut through = finalists(&page);
    assert_eq!(
        contest.tell(json!({ "type": "open_final", "finalists": through }))["key"],
        "contest-close-first"
    );

    contest.tell(json!({ "type": "close_heats" }));
    let code = text(&contest.tell(json!({ "type": "open_final", "finalists": through }))["made"])
        .to_owned();
    let (host, [ann, abe, al], [bob, _]) = (&contest.organiser, &a.pupils, &b.pupils);
    let news = ann.watch(json!({ "type": "news" }));
    assert_eq!(
        ann.sees(&news, |news| news["items"] != json!([]))["items"][0]["view"]["address"],
        format!("?room={code}")
    );
    abe.join(&code);
    assert_eq!(al.refusal_of(json!({ "type": "join", "code": code })), "final-is-for-finalists");
    through[1] = page["pupils"][3].clone();
    through.swap(1, 2);
    contest.tell(json!({ "type": "set_finalists", "finalists": through }));
    assert_eq!(abe.next("left_room")["key"], "final-is-for-finalists");

    host.join(&code);
    let bob_elsewhere = sign_in(*table, &b.rows[0]);
    bob.is_refused("signed_out");
    assert_eq!(
        [ann, &bob_elsewhere, al].map(|one| one.join(&code).1["name"].take()),
        ["Ann", "Bob", "Al"]
    );
    let hand = start(host);
    assert!(![[1, 2, 3, 4], [2, 3, 7, 12]].contains(&Hand::shown(&hand).sorted()));
    [al, &bob_elsewhere].iter().for_each(|one| _ = one.solve_in_room(&hand));
    host.end_hand(&hand);
    host.control("finish");
    let leaders = host.stage("end")["leaders"].take();
    assert_eq!(
        json!([each(&leaders, "name"), each(&leaders, "place")]),
        json!([["Bob", "Al"], [1, 2]]),
        "level, so by the heats"
    );
    assert_eq!(
        host.reply_to(host.in_room(json!({ "type": "start" })))["key"],
        "room-contest-rules"
    );
    assert_eq!(each(&contest.page()["pupils"], "final_place"), json!([3, null, 1, 2, null]));

    let void = |on| {
        contest.tell(json!({ "type": "void", "heat": contest.number_of(&b.teacher), "on": on }))
    };
    void(true);
    assert_eq!(each(&contest.page()["pupils"], "final_place"), json!([2, null, 1]));
    void(false);
    assert_eq!(each(&contest.page()["pupils"], "final_place"), json!([3, null, 1, 2, null]));

    let file = rows(
        &table.download(&contest.ask(&b.teacher, json!({ "type": "file", "kind": "csv" }))).body,
    );
    assert_eq!([0, 1, 2, 3, 5].map(|column| &file[2][column]), ["3", "Bob", "7B", "1", "1"]);
    let before = contest.page();
    table.restore();
    assert_eq!(contest.ask(&table.open(&host.token), json!({ "type": "open" })), before);
}

#[test]
fn until_the_heats_close_nobody_else_gets_a_hand_a_solution_or_a_name() {
    let table = Served::start();
    let contest = Contest::new(*table, 2);
    let (a, b) = (contest.enter(*table, "7A", ["Annabel"]), contest.enter(*table, "7B", ["Bob"]));
    contest.play(&a, [&[0], &[0]]);
    assert_eq!(contest.shows(&["Annabel"])["hands"], json!([]));
    let solve = json!({ "type": "solve", "cards": "2 3 7 12" });
    assert_eq!(a.pupils[0].reply_to(solve.clone())["type"], "notice");
    assert_eq!(
        b.pupils[0].reply_to(solve.clone())["type"],
        "solutions",
        "a refusal would tell which they are"
    );

    let page = contest.ask(&b.teacher, json!({ "type": "open" }));
    assert_eq!(json!([page["pupils"], page["hands"], page["code"]]), json!([[], [], null]));
    let heat = contest.number_of(&a.teacher);
    let verbs = [
        "close_heats",
        "renew_code",
        "void",
        "rerun",
        "remove_heat",
        "set_finalists",
        "move_finalist",
        "open_final",
        "set_terms",
        "delete",
    ];
    let terms = json!({ "through": 2, "closes": "tomorrow" });
    let request = |kind| json!({ "type": kind, "heat": heat, "on": true, "finalists": [], "from": { "heat": 1, "seat": 1 }, "terms": terms, "kind": "csv" });
    for kind in verbs {
        assert_eq!(
            contest.ask(&b.teacher, request(kind))["key"],
            "contest-organisers-only",
            "{kind}"
        );
    }
    assert_eq!(contest.ask(&b.teacher, request("play_heat"))["key"], "stale");
    for kind in verbs.into_iter().chain(["open", "file", "play_heat"]) {
        assert_eq!(contest.ask(&a.pupils[0], request(kind))["key"], "no-such-contest", "{kind}");
    }
    let as_other =
        json!({ "type": "enter_contest", "code": contest.code, "class": a.teacher.id, "name": "" });
    assert_eq!(b.teacher.refusal_of(as_other), "no-such-class");
    assert!(!json!(b.teacher.all_frames()).to_string().contains("Annabel"));

    contest.tell(json!({ "type": "close_heats" }));
    let page = contest.ask(&b.teacher, json!({ "type": "open" }));
    assert_eq!(
        json!([page["pupils"][0]["name"], page["hands"][1]["values"]]),
        json!(["Annabel", [2, 3, 7, 12]])
    );
    assert_eq!(a.pupils[0].reply_to(solve)["type"], "solutions");
    let late = json!({ "type": "play_heat", "heat": contest.number_of(&b.teacher) });
    assert_eq!(contest.ask(&b.teacher, late)["key"], "heats-are-closed");
}

#[test]
fn a_heat_has_no_help_and_is_played_once_unless_it_is_rerun_and_a_void_one_counts_for_nothing() {
    let mut table = Served::start();
    let contest = Contest::new(*table, 2);
    let (a, b) = (contest.enter(*table, "7A", ["Ann"]), contest.enter(*table, "7B", ["Bob"]));
    contest.play(&a, [&[0], &[0]]);
    contest.play(&b, [&[0], &[]]);
    for kind in ["allow_hints", "extend", "start"] {
        let request = a.teacher.in_room(json!({ "type": kind, "on": true, "hand": 1 }));
        assert_eq!(a.teacher.refusal_of(request), "room-contest-rules");
    }
    let heat = contest.number_of(&a.teacher);
    let again = contest.ask(&a.teacher, json!({ "type": "play_heat", "heat": heat }));
    assert_eq!(a.teacher.join(text(&again["made"])).0["type"], "end");
    for (on, names) in [(true, &["Bob"][..]), (false, &["Ann", "Bob"])] {
        contest.tell(json!({ "type": "void", "heat": heat, "on": on }));
        contest.shows(names);
    }
    contest.tell(json!({ "type": "rerun", "heat": heat }));
    assert_eq!(contest.tell(json!({ "type": "rerun", "heat": heat }))["key"], "stale");
    contest.play(&a, [&[], &[]]);
    contest.shows(&["Bob", "Ann"]);

    contest.tell(json!({ "type": "delete" }));
    assert_eq!(b.teacher.next("left_room")["key"], "room-expired");
    assert_eq!(b.teacher.get("contests", "contests")["contests"], json!([]));
    b.teacher.all_frames();
    let export = table.export();
    assert!(!export.contains("heat_result") && !export.contains("Spring"), "{export}");
}

#[test]
fn a_group_keeps_one_who_left_and_its_teacher_and_finalists_can_change_devices() {
    let table = Served::start();
    let contest = Contest::new(*table, 2);
    let [teacher, ann, bob, zed, spare] =
        ["T", "Ann", "Bob", "Zed", "Spare"].map(|name| table.named_guest(name));
    teacher.ask(json!({ "type": "enter_contest", "code": contest.code, "name": "Club" }), "done");
    let hand = contest.open_heat(&teacher, &[&ann, &bob, &zed]);
    assert_eq!(
        teacher.refusal_of(teacher.in_room(json!({ "type": "pause" }))),
        "room-contest-rules"
    );
    assert!(teacher.last("seat")["host_key"].is_string());
    [&ann, &bob].iter().for_each(|one| _ = one.solve_in_room(&hand));
    teacher.end_hand(&hand);
    zed.send(json!({ "type": "leave" }));
    teacher.next_where("member", |member| member["present"] == false);
    teacher.turn_over(2);
    ann.solve_in_room(&teacher.stage("hand"));
    contest.tell(json!({ "type": "close_heats" }));
    let through = finalists(&contest.shows(&["Ann", "Bob", "Zed"]));

    let code = text(&contest.tell(json!({ "type": "open_final", "finalists": through }))["made"])
        .to_owned();
    let key = contest.organiser.join(&code).1["host_key"].take();
    teacher.ask(json!({ "type": "take_room", "code": code, "key": key }), "done");
    assert_eq!(teacher.join(&code).1["host"], true);
    let join = json!({ "type": "join", "code": code });
    assert_eq!(spare.refusal_of(join.clone()), "final-is-for-finalists");
    // The server has not yet noticed that Bob's phone is dead.
    [&ann, &bob].iter().for_each(|one| _ = one.join(&code));
    teacher.control("start");
    bob.solve_in_room(&teacher.stage("hand"));
    let before = bob.join(&code).1;
    contest.tell(json!({ "type": "move_finalist", "from": through[1] }));
    let own = |seat: &Value| json!([seat["name"], seat["solves"], seat["knocked_out"]]);
    assert_eq!(own(&before), json!(["Bob", 1, false]));
    assert_eq!(own(&spare.join(&code).1), own(&before));
    assert_eq!(bob.next("left_room")["key"], "room-handed-over");
    assert_eq!(zed.refusal_of(join.clone()), "final-is-for-finalists");
    assert_eq!(bob.refusal_of(join), "final-has-you");

    spare.send(json!({ "type": "leave" }));
    teacher.next_where("member", |member| member["present"] == false);
    assert_eq!(own(&bob.join(&code).1), own(&before));
    teacher.join(&code);
    let seats = teacher.next("roster")["members"].take();
    assert_eq!(each(&seats, "name"), json!(["Ann", "Bob"]));
}

#[test]
fn a_contest_s_rooms_close_at_once_when_its_only_organiser_erases() {
    let table = Served::start();
    let contest = Contest::new(*table, 2);
    let Heat { teacher, pupils: [ann], .. } = contest.enter(*table, "7A", ["Ann"]);
    contest.open_heat(&teacher, &[&ann]);
    contest.organiser.get("erase", "refused");
    assert_eq!(ann.next("left_room")["key"], "room-expired");
}

#[test]
fn a_finalist_who_erases_leaves_the_final_on_their_other_device_too() {
    let table = Served::start();
    let contest = Contest::new(*table, 2);
    let [teacher, ann, bob, spare] =
        ["T", "Ann", "Bob", "Spare"].map(|name| table.named_guest(name));
    teacher.ask(json!({ "type": "enter_contest", "code": contest.code, "name": "Club" }), "done");
    let hand = contest.open_heat(&teacher, &[&ann, &bob]);
    [&ann, &bob].iter().for_each(|one| _ = one.solve_in_room(&hand));
    contest.tell(json!({ "type": "close_heats" }));
    let through = finalists(&contest.shows(&["Ann", "Bob"]));
    let made = contest.tell(json!({ "type": "open_final", "finalists": through }));
    contest.tell(json!({ "type": "move_finalist", "from": through[0] }));
    assert_eq!(spare.join(text(&made["made"])).1["name"], "Ann");
    ann.get("erase", "refused");
    assert_eq!(spare.next("left_room")["key"], "final-is-for-finalists");
}

#[test]
fn extra_time_is_allowed_for() {
    let table = Served::start();
    let contest = Contest::new(*table, 2);
    let heat = contest.enter(*table, "7A", ["Ann", "Bob"]);
    let extra =
        json!({ "type": "give_extra_time", "pupil": heat.rows[1]["pupil"]["id"], "percent": 100 });
    heat.teacher.asks(extra, "pupils");
    let hand = contest.open_heat(&heat.teacher, &[&heat.pupils[0], &heat.pupils[1]]);
    std::thread::sleep(std::time::Duration::from_millis(400));
    heat.pupils.iter().for_each(|pupil| _ = pupil.solve_in_room(&hand));
    let own = rows(
        &table
            .download(&heat.teacher.reply_to(heat.teacher.in_room(json!({ "type": "csv" }))))
            .body,
    );
    let seconds = own.iter().find(|row| &row[1] == "Bob").unwrap()[6].parse::<f64>().unwrap();

    // To close the heats ends one that is under way.
    contest.tell(json!({ "type": "close_heats" }));
    heat.teacher.stage("end");
    let pupils = contest.page()["pupils"].take();
    let bob = pupils.as_array().unwrap().iter().find(|one| one["name"] == "Bob").unwrap();
    assert!(
        (bob["ms"].as_f64().unwrap() / 1000.0 - seconds / 2.0).abs() <= 0.11,
        "{bob} after {seconds} s"
    );
}

#[test]
fn whoever_is_removed_or_erased_leaves_the_table_and_the_final_at_once() {
    let mut table = Served::start();
    let contest = Contest::new(*table, 3);
    let a = contest.enter(*table, "7A", ["Ann", "Abe"]);
    contest.play(&a, [&[0, 1], &[0, 1]]);
    let [teacher, guest] = ["Club teacher", "Guestina"].map(|name| table.named_guest(name));
    teacher.ask(
        json!({ "type": "enter_contest", "code": contest.code.to_lowercase(), "name": "Club" }),
        "done",
    );
    guest.solve_in_room(&contest.open_heat(&teacher, &[&guest]));
    contest.tell(json!({ "type": "close_heats" }));
    let through = finalists(&contest.shows(&["Ann", "Abe", "Guestina"]));
    let code = text(&contest.tell(json!({ "type": "open_final", "finalists": through }))["made"])
        .to_owned();
    assert_eq!(guest.join(&code).1["name"], "Guestina");
    assert_eq!(
        guest.ask(json!({ "type": "friends", "board": "runs" }), "friends")["rows"],
        json!([])
    );

    let own_phone = join(table.guest(), &a.teacher.code(), "Ann");
    let row = a.teacher.asks("pupils", "pupils")["pupils"].take();
    let new = row
        .as_array()
        .unwrap()
        .iter()
        .map(|row| &row["pupil"]["id"])
        .max_by_key(|id| id.as_u64())
        .unwrap();
    a.teacher
        .asks(json!({ "type": "merge", "from": new, "into": a.rows[0]["pupil"]["id"] }), "pupils");
    assert_eq!(own_phone.join(&code).1["name"], "Ann");
    assert_eq!(a.pupils[0].refusal_of(json!({ "type": "join", "code": code })), "final-has-you");
    // A seat that waits for another device is not for one who has just lost their own.
    contest.tell(json!({ "type": "move_finalist", "from": through[2] }));
    a.teacher.asks(json!({ "type": "remove_pupil", "pupil": a.rows[0]["pupil"]["id"] }), "pupils");
    assert_eq!(own_phone.next("left_room")["key"], "final-is-for-finalists");
    guest.get("erase", "refused");
    contest.shows(&["Abe"]);
    a.teacher.asks("delete", "classes");
    assert_eq!(each(&contest.shows(&[])["heats"], "name"), json!(["Club"]));
    assert!(!table.export().contains("Guestina"));
}

#[test]
#[cfg(debug_assertions)]
fn the_heats_close_at_their_time_and_not_before() {
    let mut table = Served::start();
    let contest = Contest::new(*table, 2);
    for (days, is_open) in [(0, true), (20, true), (32, false)] {
        table.travel(std::time::Duration::from_secs(days * 24 * 60 * 60));
        let organiser = table.open(&contest.organiser.token);
        let watch = organiser
            .watch(json!({ "type": "contest", "id": contest.id, "request": { "type": "open" } }));
        organiser.sees(&watch, |page| page["contest"]["is_open"] == is_open);
    }
}

#[test]
fn an_account_that_holds_one_finalist_s_seat_cannot_play_on_with_another_s_code() {
    let bot = Bot::setup().table().start();
    let (contest, heat, code, hand) = final_under_way(&bot);
    let phone = &heat.pupils[0];
    phone.solve_in_room(&hand);
    let ann = heat.reset_code(0);
    phone.reply_to(json!({ "type": "join_class", "code": heat.rows[1]["code"] }));
    assert_eq!(phone.refusal_of(json!({ "type": "join", "code": code })), "room-seat-kept");
    assert_eq!(sign_in(bot.site(), &ann).join(&code).1["solves"], 1);
    assert_eq!(phone.refusal_of(json!({ "type": "join", "code": code })), "final-is-for-finalists");
    contest.shows(&["Ann", "Abe", "Al"]);
}

#[test]
fn a_seat_that_is_kept_goes_with_its_class() {
    let bot = Bot::setup().table().start();
    let (contest, heat, code, hand) = final_under_way(&bot);
    heat.pupils[0].solve_in_room(&hand);
    heat.reset_code(0);
    heat.teacher.asks(json!({ "type": "delete" }), "classes");
    bot.wait_until("an empty final", || members(&contest, &code) == json!([]));
}

#[test]
fn a_removed_pupil_s_result_and_seat_do_not_pass_to_the_next_pupil_on_their_phone() {
    let bot = Bot::setup().table().start();
    let (contest, heat, code, _) = final_under_way(&bot);
    let phone = &heat.pupils[0];
    heat.reset_code(0);
    let new = heat.teacher.paste("Zed").pop().unwrap();
    phone.reply_to(json!({ "type": "join_class", "code": new["code"] }));
    let ann = &heat.rows[0]["pupil"]["id"];
    heat.teacher.asks(json!({ "type": "remove_pupil", "pupil": ann }), "pupils");
    contest.shows(&["Abe", "Al"]);
    assert_eq!(phone.refusal_of(json!({ "type": "join", "code": code })), "final-is-for-finalists");
    bot.wait_until("her seat to go", || {
        each(&members(&contest, &code), "name") == json!(["Abe", "Al"])
    });
}

#[test]
fn a_result_follows_its_pupil_through_merges_and_a_new_code_with_no_mark_to_go_by() {
    let bot = Bot::setup().table().start();
    let (site, contest) = (bot.site(), Contest::new(bot.site(), 2));
    let mut heat = contest.enter(site, "7A", ["Ann", "Abe"]);
    heat.pupils[0] = join(site.mini_app(&bot.private("Ann").user), text(&heat.rows[0]["code"]), "");
    contest.play(&heat, [&[0, 1], &[0]]);
    contest.tell(json!({ "type": "close_heats" }));
    let through = finalists(&contest.shows(&["Ann", "Abe"]));

    let column = heat.teacher.asks("gradebook", "gradebook")["work"][0]["id"].clone();
    heat.teacher.asks(json!({ "type": "delete_work", "work": column }), "class");
    sign_in(site, &heat.rows[0]).does(&heat.teacher.set_work(json!({})), "");
    for name in ["Ann B", "Ann C"] {
        let into = heat.teacher.paste(name).pop().unwrap();
        let ids = [&heat.rows[0], &into].map(|row| &row["pupil"]["id"]);
        heat.teacher.asks(json!({ "type": "merge", "from": ids[0], "into": ids[1] }), "pupils");
        heat.rows[0] = into;
    }
    let ann = heat.reset_code(0);
    contest.shows(&["Ann C", "Abe"]);
    let made = contest.tell(json!({ "type": "open_final", "finalists": through }));
    assert_eq!(sign_in(site, &ann).join(text(&made["made"])).1["name"], "Ann C");
}

#[test]
fn a_merged_guest_s_result_outlasts_its_column_and_a_new_code_until_the_pupil_erases() {
    let table = Served::start();
    let contest = Contest::new(*table, 2);
    let mut heat = contest.enter(*table, "7A", ["Ann", "Abe"]);
    contest.play(&heat, [&[0, 1], &[0]]);
    let column = heat.teacher.asks("gradebook", "gradebook")["work"][0]["id"].clone();
    heat.teacher.asks(json!({ "type": "delete_work", "work": column }), "class");
    let into = heat.teacher.paste("Ann B").pop().unwrap();
    // A row drops the marks of deleted work when it next gets one.
    let work = heat.teacher.set_work(json!({}));
    sign_in(*table, &into).does(&work, "");
    let merged = sign_in(*table, &heat.rows[0]);
    merged.does(&work, "");
    let ids = [&heat.rows[0], &into].map(|row| &row["pupil"]["id"]);
    heat.teacher.asks(json!({ "type": "merge", "from": ids[0], "into": ids[1] }), "pupils");
    heat.rows[0] = into;
    let ann = sign_in(*table, &heat.reset_code(0));
    contest.shows(&["Ann B", "Abe"]);

    merged.send(json!({ "type": "sign_out" }));
    merged.is_refused("signed_out");
    ann.send(json!({ "type": "erase" }));
    ann.is_refused("erased");
    contest.shows(&["Abe"]);
}
