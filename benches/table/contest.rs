//! A contest of 40 classes of 30, played through: how long its table takes to open.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::meter::percentile;
use crate::support::{Screen, Served, Site, date_in};

const CLASSES: u32 = 40;
const PUPILS: u32 = 30;

/// From an address of their own.
fn guest(site: Site, number: u32) -> Screen {
    let address = Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 1).to_bits() + number).to_string();
    let from = [("x-forwarded-for", address.as_str())];
    let (token, screen) =
        (site.ask_for_session(&from).token(), Screen::connect(site, &from).expect("a socket"));
    screen.ask(
        json!({ "type": "hello", "token": token, "version": site.version(), "language": "en" }),
        "welcome",
    );
    screen
}

pub fn new_contest(hands: usize, through: usize) -> Value {
    let terms = json!({ "through": through, "closes": date_in(2) });
    let contest = json!({ "title": "Cup", "choice": { "hands": hands }, "seconds": 600, "terms": terms, "zone": "UTC" });
    json!({ "type": "make_contest", "contest": contest })
}

pub fn table() {
    let table = Served::start();
    let organiser = guest(*table, 0);
    let id = organiser.reply_to(new_contest(1, 8))["made"].take();
    let about = |request| json!({ "type": "contest", "id": id, "request": request });
    let open = || organiser.ask(about(json!({ "type": "open" })), "contest_page");
    let code = open()["code"].take();
    for heat in 1..=CLASSES {
        let teacher = guest(*table, heat * 100);
        let class = teacher.reply_to(
            json!({ "type": "make_class", "name": format!("Class {heat}"), "zone": "UTC" }),
        )["made"]
            .take();
        let way_in = teacher.reply_to(json!({ "type": "class", "id": class, "request": { "type": "open" } }))["code"].take();
        teacher.ask(
            json!({ "type": "enter_contest", "code": code, "class": class, "name": "" }),
            "done",
        );
        let room =
            teacher.reply_to(about(json!({ "type": "play_heat", "heat": heat })))["made"].take();
        let room = room.as_str().expect("a code");
        teacher.join(room);
        let pupils = Vec::from_iter((1..=PUPILS).map(|number| {
            let pupil = guest(*table, heat * 100 + number);
            pupil.ask(json!({ "type": "join_class", "code": way_in, "name": format!("Pupil number {number}") }), "desk");
            pupil.join(room);
            pupil
        }));
        teacher.control("start");
        let hand = teacher.stage("hand");
        pupils.iter().for_each(|pupil| _ = pupil.solve_in_room(&hand));
        teacher.stage("end");
    }
    let time = |_| {
        std::thread::sleep(Duration::from_millis(500));
        let asked = Instant::now();
        assert_eq!(open()["pupils"].as_array().map(Vec::len), Some((CLASSES * PUPILS) as usize));
        asked.elapsed()
    };
    let mut times = Vec::from_iter((0..20).map(time));
    let [median, worst] = [50, 100].map(|percent| percentile(&mut times, percent));
    println!(
        "  the table of {CLASSES} classes of {PUPILS}: median {median:.1?}, worst {worst:.1?}"
    );
}
