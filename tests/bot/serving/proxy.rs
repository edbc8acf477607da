//! `TELOXIDE_PROXY`.

use crate::support::{Bot, Fault, Relay};

/// Plays a hand on a bot whose Bot API address leads nowhere, but for the proxy.
fn play_through(scheme_and_user: &str, open: fn(Relay, u16)) -> String {
    let (proxy, nowhere) = (Relay::closed(), Relay::closed());
    let mut bot = Bot::setup()
        .env("TELOXIDE_API_URL", format!("http://127.0.0.1:{}", nowhere.port()))
        .env("TELOXIDE_PROXY", format!("{scheme_and_user}127.0.0.1:{}", proxy.port()))
        .stopped();
    open(proxy, bot.port());
    // One failure, so that the log has an error to show.
    bot.fail("getMe").times(1).with(Fault::Disconnect);
    bot.restart();
    let ann = bot.private("Ann");
    ann.solve(&ann.deal());
    ann.next().says("+10");
    bot.wait_for_log("cannot reach Telegram")
}

#[test]
fn the_bot_plays_through_an_http_proxy_and_does_not_log_its_password() {
    assert!(!play_through("http://user:swordfish@", Relay::open).contains("swordfish"));
}

#[test]
fn the_bot_plays_through_a_socks5_proxy() {
    play_through("socks5://", Relay::open_as_socks5);
}
