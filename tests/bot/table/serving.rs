//! Starting and stopping the table, its page's headers, and sharing its listener.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::json;

use super::{Class, class, start};
use crate::support::{Bot, Mode, Screen, Served};

#[test]
fn serve_prints_its_address_and_sends_the_page_under_a_strict_policy() {
    let table = Served::start();
    assert!(table.process.log().contains(&format!("{}/", table.origin())));
    let page = table.get("/?room=ABCDEF");
    let policy = page.header("content-security-policy");
    for part in ["default-src 'none'", "script-src 'self';", "frame-ancestors 'none'"] {
        assert!(policy.contains(part) && !policy.contains("unsafe"), "{policy}");
    }
    assert_eq!(page.header("cache-control"), "no-store");

    let files = format!("/static/{}", table.version());
    let script = table.get(&format!("{files}/web/page/main.js"));
    assert!(script.header("content-type").contains("javascript"), "{script:?}");
    assert_eq!(script.header("x-content-type-options"), "nosniff");
    assert_eq!(table.get(&format!("{files}/texts/en.json")).status, 200);
    for missing in [
        "/static/old/web/page/main.js",
        &format!("{files}/web/mod.rs"),
        &format!("{files}/web/page/..%2Fmod.rs"),
        "/api/files/0",
    ] {
        assert_eq!(table.get(missing).status, 404, "{missing}");
    }
}

#[test]
fn only_the_table_s_own_page_may_sign_in_or_open_a_socket() {
    let bot = Bot::setup().table().start();
    let site = bot.site();
    let policy = site.get("/").header("content-security-policy").to_owned();
    assert!(policy.contains("frame-ancestors https://web.telegram.org"), "{policy}");
    for origin in ["https://other.example", "http://table.example", "http://127.0.0.1", "null"] {
        assert_eq!(site.ask_for_session(&[("origin", origin)]).status, 403, "{origin}");
        assert_eq!(Screen::connect(site, &[("origin", origin)]).err(), Some(Some(403)));
    }
    assert!(Screen::connect(site, &[("origin", "https://table.example")]).is_ok());
}

#[test]
fn a_webhook_shares_the_listener_at_any_path() {
    for path in ["/hook", "/", "/api/session", "/api/socket"] {
        let mut bot = Bot::setup().mode(Mode::Webhook).table().stopped();
        let url = format!("{}{path}", bot.site().origin());
        bot.reconfigure(|launch| launch.env("MAKE24_WEBHOOK_URL", url));
        bot.restart();
        bot.private("Ann").deal();
        bot.site().guest().get("run", "hand");
        assert_eq!(bot.post_to_webhook(Some("wrong"), "{}"), Some(401), "{path}");
    }
}

#[test]
fn sigterm_does_not_wait_for_open_sockets_and_loses_nothing() {
    let mut table = Served::start();
    let Class { host, code, pupils: [ann, _bob] } = class(*table, json!({}), ["Ann", "Bob"]);
    ann.solve_in_room(&start(&host));
    let _silent = Screen::connect(*table, &[]).unwrap();
    let _wordless = TcpStream::connect(("127.0.0.1", table.port)).unwrap();
    let asked = Instant::now();
    assert_eq!(table.terminate().code, Some(0));
    assert!(asked.elapsed() < Duration::from_secs(5));
    assert_eq!(ann.until(|_| false), None);
    table.restart();
    assert_eq!(table.open(&ann.token).join(&code).1["points"], 15);
}
