//! The table's routes and sockets, with no browser.

mod alone;
mod asking;
mod bad_input;
mod boards;
mod classes;
mod cookies;
mod data_folder;
mod duels;
#[cfg(debug_assertions)]
mod expiry;
mod formats;
mod hosting;
mod keeping;
mod limits;
mod players;
#[cfg(target_os = "linux")]
mod power_cut;
mod returning;
mod rooms;
mod serving;
mod sets;
mod strangers;
mod watching;
mod whereabouts;
mod with_the_bot;
#[cfg(debug_assertions)]
mod wrong_clock;

use serde_json::{Value, json};

use crate::support::{Screen, Site};

/// A room in its lobby, with these guests in it.
struct Class<const N: usize> {
    host: Screen,
    code: String,
    pupils: [Screen; N],
}

#[track_caller]
fn class<const N: usize>(site: Site, settings: Value, names: [&str; N]) -> Class<N> {
    let host = site.guest();
    let code = host.make_room(settings);
    let pupils = names.map(|name| {
        let pupil = site.guest();
        pupil.ask(json!({ "type": "join", "code": code, "name": name }), "seat");
        pupil
    });
    Class { host, code, pupils }
}

/// Starts the room's game, and returns its first hand.
#[track_caller]
fn start(host: &Screen) -> Value {
    host.control("start");
    host.stage("hand")
}

/// One field of each item of a list.
#[track_caller]
fn each(list: &Value, field: &str) -> Value {
    let Some(items) = list.as_array() else { panic!("expected a list: {list}") };
    items.iter().map(|item| item[field].clone()).collect()
}

#[track_caller]
fn text(value: &Value) -> &str {
    let Some(text) = value.as_str() else { panic!("expected a text: {value}") };
    text
}

#[track_caller]
fn number(value: &Value) -> i64 {
    let Some(number) = value.as_i64() else { panic!("expected a number: {value}") };
    number
}

/// The rows of a CSV file, without its heading.
fn rows(file: &str) -> Vec<csv::StringRecord> {
    csv::Reader::from_reader(file.as_bytes()).records().map(Result::unwrap).collect()
}
