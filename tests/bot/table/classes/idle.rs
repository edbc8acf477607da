//! A pupil's sign-in at a shared computer, which ends when nobody uses it.

use std::time::Duration;

use serde_json::{Value, json};

use super::{make_class, text};
use crate::support::{Screen, Served, Site};

#[track_caller]
fn sign_in(site: Site, row: &Value, ends_when_idle: bool) -> Screen {
    let asked =
        json!({ "type": "join_class", "code": row["code"], "ends_when_idle": ends_when_idle });
    site.open(text(&site.guest().ask(asked, "pupil_session")["token"]))
}

#[test]
fn a_reopened_tab_is_signed_out_half_an_hour_after_its_last_activity() {
    let mut table = Served::start();
    let rows = make_class(table.named_guest("Ms Reyes"), "7B").paste("Ann\nBo\nCy");
    let [idle, active, stays] = [(0, true), (1, true), (2, false)]
        .map(|(row, ends)| sign_in(*table, &rows[row], ends).token.clone());
    let is_out = |table: &Served, token: &str| {
        table.greet(token, &table.version()).expect("a socket").is_refused("session");
    };

    table.travel(Duration::from_secs(20 * 60));
    // What a page asks by itself is no activity.
    table.open(&idle).get("game", "idle");
    for token in [&active, &stays] {
        let screen = table.open(token);
        screen.send(json!({ "type": "active" }));
        screen.get("game", "idle");
    }

    table.travel(Duration::from_secs(40 * 60));
    is_out(&table, &idle);
    table.open(&active);

    table.travel(Duration::from_secs(60 * 60));
    is_out(&table, &active);
    table.open(&stays);

    let again = sign_in(*table, &rows[0], false).token.clone();
    table.travel(Duration::from_secs(24 * 60 * 60));
    table.open(&again);
}
