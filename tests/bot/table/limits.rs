//! Too much of anything is refused, and a whole school is not too much.

use std::io::{ErrorKind, Read};
use std::net::TcpStream;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Error};

use super::{Class, class, start};
use crate::support::{PATIENCE, Screen, Served};

#[test]
fn five_hundred_pupils_come_in_from_one_address_and_get_the_same_hand() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let table = Served::start();
    let (site, version, host) = (*table, table.version(), table.guest());
    let code = host.make_room(json!({}));
    let come_in = |number: u32| {
        let pupil = site.greet(&site.ask_for_session(&[]).token(), &version).unwrap();
        pupil.send(json!({ "type": "join", "code": code, "name": format!("Pupil {number}") }));
        pupil
    };
    let pupils: Vec<_> = std::thread::scope(|scope| {
        let class =
            |first: u32| scope.spawn(move || (first..first + 25).map(come_in).collect::<Vec<_>>());
        let classes: Vec<_> = (0..500).step_by(25).map(class).collect();
        classes.into_iter().flat_map(|class| class.join().unwrap()).collect()
    });
    pupils.iter().for_each(|pupil| _ = pupil.next("seat"));
    let hand = start(&host);
    let answer = crate::support::Hand::shown(&hand).answer();
    for pupil in &pupils {
        assert_eq!(pupil.stage("hand"), hand);
        pupil.answer_in_room(&hand, &answer);
    }
    assert_eq!(host.stage("reveal")["reveal"]["solvers"], 500);
}

#[test]
fn an_address_is_never_refused_a_guest_and_keeps_a_thousand_unused_ones() {
    let mut table = Served::start();
    let (site, version) = (*table, table.version());
    // What the client itself wrote comes first, and is not believed.
    let new_guest = |made_up: u32, address: &str| {
        let hops = format!("192.0.2.{}, {address}", made_up % 250);
        site.ask_for_session(&[("x-forwarded-for", &hops)]).token()
    };
    let [unused, played, connected] = [0, 1, 2].map(|number| new_guest(number, "203.0.113.7"));
    let elsewhere = new_guest(0, "203.0.113.8");
    site.open(&played).run("s");
    let _open = site.open(&connected);
    std::thread::scope(|scope| {
        for _ in 0..10 {
            scope.spawn(|| (0..105).for_each(|number| _ = new_guest(number, "203.0.113.7")));
        }
    });
    site.greet(&unused, &version).unwrap().is_refused("session");
    [played, connected, elsewhere].iter().for_each(|kept| _ = site.open(kept));
    assert_eq!(table.export().matches(r#""kind":"guest""#).count(), 1003);
}

#[test]
fn an_address_that_holds_every_connection_keeps_nobody_from_the_page() {
    rlimit::increase_nofile_limit(16_384).unwrap();
    let table = Served::start();
    let connect = |_| TcpStream::connect(("127.0.0.1", table.port)).unwrap();
    let held: Vec<_> = (0..4200).map(connect).collect();
    assert_eq!(table.guest().run("s")["points"], 10);
    // Those that made room were the oldest, and not all that had been silent for too long.
    let is_open = |mut stream: &TcpStream| {
        stream.set_nonblocking(true).unwrap();
        stream.read(&mut [0]).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    };
    assert!(!is_open(&held[0]) && is_open(&held[4000]));
}

#[test]
fn a_flood_closes_its_socket_and_the_room_plays_on() {
    let table = Served::start();
    let Class { host, pupils: [ann, bob], .. } = class(*table, json!({}), ["Ann", "Bob"]);
    let hand = start(&host);
    (0..1000).for_each(|_| bob.send_raw(r#"{"type":"ping"}"#));
    bob.is_refused("too_many");
    ann.solve_in_room(&hand);
}

#[test]
fn one_who_guesses_codes_is_shut_out_and_their_neighbour_is_not() {
    let table = Served::start();
    let code = table.guest().make_room(json!({}));
    let [ann, bob] = ["Ann", "Bob"].map(|name| table.named_guest(name));
    let wrong = if code == "222222" { "333333" } else { "222222" };
    let guess =
        |_: &u32| ann.refusal_of(json!({ "type": "join", "code": wrong })) == "no-such-room";
    assert!((10..20).contains(&(0..20).take_while(guess).count()));
    let again = table.open(&ann.token);
    again.ask_to_join(&code);
    again.is_told("slow-down");
    bob.join(&code);
}

#[test]
fn a_ninth_socket_closes_the_oldest_and_rooms_cannot_be_made_without_end() {
    let table = Served::start();
    let oldest = table.guest();
    let tabs = [(); 8].map(|()| table.open(&oldest.token));
    oldest.is_refused("too_many");
    let is_made = |_: &u32| {
        tabs[0].ask_for_room(json!({}));
        let answer =
            tabs[0].until(|frame| frame["made"].is_string() || frame["key"] == "slow-down");
        answer.unwrap()["type"] == "done"
    };
    assert!((10..15).contains(&(0..15).take_while(is_made).count()));
}

#[test]
fn a_room_takes_a_thousand_members_and_then_only_its_own() {
    let mut table = Served::start();
    let Class { code, pupils: [ann], .. } = class(*table, json!({}), ["Ann"]);
    table.restore_changed(|export| {
        let mut lines: Vec<Value> = export.lines().map(|line| line.parse().unwrap()).collect();
        let seated = lines.iter().find(|line| line["seat"] == 1).unwrap().clone();
        let other = |seat: u32| {
            let mut member = seated.clone();
            (member["seat"], member["player"]) = (seat.into(), seat.into());
            member
        };
        lines.splice(lines.len() - 1.., (2..999).map(other).chain([json!({ "kind": "end" })]));
        lines.iter().map(|line| format!("{line}\n")).collect()
    });
    table.named_guest("Bob").join(&code);
    let late = table.named_guest("Cat");
    late.ask_to_join(&code);
    late.is_told("room-full");
    assert_eq!(table.open(&ann.token).join(&code).1["name"], "Ann");
}

/// So many sockets that have signed in, eight to a guest, from the address that a proxy names.
fn sockets(table: &Served, count: usize, address: &str) -> Vec<Screen> {
    let version = table.version();
    let guest = |_| vec![table.ask_for_session(&[]).token(); 8];
    let open = |token| {
        let screen = Screen::connect(**table, &[("x-forwarded-for", address)]).unwrap();
        let hello =
            json!({ "type": "hello", "token": token, "version": version, "language": "en" });
        screen.ask(hello, "welcome");
        screen
    };
    (0..count / 8).flat_map(guest).map(open).collect()
}

#[test]
fn two_thousand_sockets_of_strangers_make_room_for_a_seat_and_for_a_newcomer() {
    rlimit::increase_nofile_limit(16_384).unwrap();
    let table = Served::start();
    let Class { code, pupils: [ann], .. } = class(*table, json!({}), ["Ann"]);
    let open = sockets(&table, 2000, "127.0.0.1");
    assert_eq!(table.open(&ann.token).join(&code).1["name"], "Ann");
    open[0].get("ping", "pong");
    table.named_guest("Bob").join(&code);
    open[0].is_refused("too_many");
    [&ann, &open[1]].iter().for_each(|kept| _ = kept.get("ping", "pong"));
}

#[test]
fn sockets_take_four_fifths_of_the_open_files_and_the_fullest_address_makes_room() {
    let table = Served::with(|serve| serve.after_shell("ulimit -n 200"));
    let few = sockets(&table, 8, "203.0.113.7");
    let many = sockets(&table, 152, "203.0.113.8");
    many[0].get("ping", "pong");
    assert_eq!(table.guest().run("s")["points"], 10);
    many[0].is_refused("too_many");
    [&few[0], &many[1]].iter().for_each(|kept| _ = kept.get("ping", "pong"));
}

#[test]
fn a_player_gets_five_files_at_once_and_their_neighbour_their_own() {
    let table = Served::start();
    let [ann, bob] = [(); 2].map(|()| table.guest());
    let gets_file = |host: &Screen| {
        host.control("csv");
        let reply = host.until(|frame| frame["type"] == "file" || frame["key"] == "slow-down");
        reply.unwrap()["type"] == "file"
    };
    ann.make_room(json!({}));
    assert!((5..10).contains(&(0..10).take_while(|_| gets_file(&ann)).count()));
    assert_eq!(table.download(&ann.last("file")).status, 200);
    bob.make_room(json!({}));
    assert!(gets_file(&bob));
}

#[test]
#[cfg(debug_assertions)]
fn a_file_that_cannot_be_written_is_not_blamed_on_the_player() {
    let setup = crate::support::Bot::setup().table().may_panic();
    let bot = setup.env("MAKE24_TEST_PANIC_ON", "writing a file").start();
    let host = bot.site().guest();
    host.make_room(json!({}));
    for _ in 0..3 {
        host.control("csv");
        host.is_told("request-failed");
    }
    bot.wait_for_log("panicked at");
    host.control("csv");
    host.next("file");
}

#[test]
fn a_client_that_never_reads_is_cut_off_and_holds_up_nobody() {
    // A long address makes each `welcome` large enough to fill the system's buffers soon.
    let address = format!("https://table.example/{}", "x".repeat(60_000));
    let table = Served::with(|serve| serve.env("MAKE24_WEB_URL", address));
    let ann = table.guest();
    let stream = TcpStream::connect(("127.0.0.1", table.port)).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let url = format!("ws://127.0.0.1:{}/api/socket", table.port);
    let (mut deaf, _) = tungstenite::client(url, stream).unwrap();
    let (token, version) = (&ann.token, table.version());
    let hello = json!({ "type": "hello", "token": token, "version": version, "language": "en" });
    deaf.send(hello.to_string().into()).unwrap();
    deaf.read().unwrap();

    for number in 0..240 {
        ann.ask(json!({ "type": "rename", "name": format!("Ann {number}") }), "welcome");
    }
    assert_eq!(table.guest().run("s")["points"], 10);
    let mut frames = 0;
    let end = loop {
        match deaf.read() {
            Ok(message) => frames += usize::from(message.is_text()),
            Err(end) => break end,
        }
    };
    let is_open = matches!(&end, Error::Io(io) if io.kind() == ErrorKind::WouldBlock);
    assert!(frames < 240 && !is_open, "{frames} frames, then {end}");
}

#[test]
fn a_long_history_is_erased_whole() {
    let mut table = Served::start();
    let ann = table.named_guest("Ann");
    ann.run("s");
    for _ in 0..40 {
        ann.ask(
            json!({ "type": "make_challenge", "hands": 1, "timed": true }),
            "challenge_results",
        );
    }
    table.restore_changed(|export| {
        let mut lines: Vec<Value> = export.lines().map(|line| line.parse().unwrap()).collect();
        let run = lines.iter().find(|line| line["kind"] == "run").unwrap().clone();
        let another = |game: u32| {
            let mut run = run.clone();
            run["game"] = game.into();
            run
        };
        lines.splice(lines.len() - 1.., (0..500).map(another).chain([json!({ "kind": "end" })]));
        lines.iter().map(|line| format!("{line}\n")).collect()
    });
    let again = table.open(&ann.token);
    again.send(json!({ "type": "erase" }));
    again.is_refused("erased");
    let export = table.export();
    assert!(!export.contains(ann.token.split('.').nth(1).unwrap()), "{export}");
    assert_eq!(export.matches(r#""kind":"set""#).count(), 40);
}
