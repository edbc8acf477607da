//! The copy of a guest's token that a browser keeps in a cookie.

use reqwest::Method;
use serde_json::json;

use crate::support::{Response, Screen, Served};

#[track_caller]
fn change(table: &Served, method: Method, headers: &[(&str, &str)]) -> Response {
    table.request(method, "/api/session/guest", headers).expect("the table answers")
}

/// The `name=value` that the table's own page is given for this token.
#[track_caller]
fn cookie_for(table: &Served, token: &str) -> String {
    let set = change(table, Method::PUT, &[("origin", &table.origin()), ("make24-token", token)]);
    set.header("set-cookie").split(';').next().expect("a cookie").to_owned()
}

#[test]
fn the_cookie_is_hidden_from_scripts_and_secure_where_the_page_is() {
    let table = Served::with(|launch| launch.env("MAKE24_WEB_URL", "https://example.com/24/"));
    let token = table.guest().token.clone();
    let set = |origin: &str| {
        let set = change(&table, Method::PUT, &[("origin", origin), ("make24-token", &token)]);
        set.header("set-cookie").to_owned()
    };
    let rest = format!("={token}; Max-Age=34560000; HttpOnly; SameSite=Strict");
    assert_eq!(set(&table.origin()), format!("make24-guest-{}{rest}", table.port));
    assert_eq!(set("https://example.com"), format!("make24-guest-443{rest}; Secure"));
}

#[test]
fn only_the_table_s_own_page_gets_a_token_back_and_a_cookie_opens_no_socket() {
    let table = Served::start();
    let (token, own) = (table.named_guest("Ann").token.clone(), table.origin());
    let cookie = cookie_for(&table, &token);
    let cookies = format!("theme=dark; {cookie}");
    assert_eq!(table.ask_for_session(&[("origin", &own), ("cookie", &cookies)]).token(), token);
    assert_ne!(table.ask_for_session(&[("cookie", &cookies)]).token(), token);

    for origin in ["http://127.0.0.1:1", "https://other.example", "null"] {
        let headers = [("origin", origin), ("cookie", &cookie), ("make24-token", &token)];
        let answers = [Method::PUT, Method::DELETE].map(|method| change(&table, method, &headers));
        for answer in answers.into_iter().chain([table.ask_for_session(&headers)]) {
            assert_eq!((answer.status, answer.header("set-cookie")), (403, ""), "{origin}");
            assert!(!answer.body.contains(&token));
        }
        assert_eq!(Screen::connect(*table, &headers).err(), Some(Some(403)));
    }

    let screen = Screen::connect(*table, &[("origin", &own), ("cookie", &cookie)]).unwrap();
    let version = table.version();
    screen.send(json!({ "type": "hello", "token": "", "version": version, "language": "en" }));
    screen.is_refused("session");
}

#[test]
fn a_cookie_holds_only_a_guest_s_token_and_is_removed_only_by_that_token() {
    let table = Served::start();
    let ([ann, bo], own) = ([(); 2].map(|()| table.guest().token.clone()), table.origin());
    for bad in ["", "guest.1.a; Domain=example.com", "telegram.00.00", &"guest.".repeat(30)] {
        let answer = change(&table, Method::PUT, &[("origin", &own), ("make24-token", bad)]);
        assert_eq!((answer.status, answer.header("set-cookie")), (400, ""), "{bad}");
    }
    let cookie = cookie_for(&table, &ann);
    let remove = |token: &str| {
        let headers = [("origin", own.as_str()), ("cookie", &cookie), ("make24-token", token)];
        change(&table, Method::DELETE, &headers).header("set-cookie").to_owned()
    };
    assert_eq!(remove(&bo), "");
    assert!(remove(&ann).contains("=; Max-Age=0"));
}
