//! `make24 doctor`.

use std::fs;

use rcgen::DistinguishedName;

use crate::support::{Bot, Fault, Launch, Mode, Relay, TOKEN, TlsFront, free_port, make24};

/// Its exit code and its lines, in which there is no secret.
fn examine(launch: Launch) -> (i32, String) {
    let output = launch.run();
    let all = format!("{}{}", output.stdout, output.stderr);
    let secrets = [TOKEN.split_once(':').unwrap().1, "swordfish"];
    assert!(secrets.iter().all(|secret| !all.contains(secret)), "{all}");
    (output.code.unwrap(), output.stdout)
}

#[track_caller]
fn finds(launch: Launch, start: &str, advice: &str) {
    let (code, lines) = examine(launch);
    assert!(lines.lines().any(|line| line.starts_with(start) && line.contains(advice)), "{lines}");
    assert_eq!(code, i32::from(lines.contains("FAULT")), "{lines}");
}

#[test]
fn beside_a_running_bot_it_sends_each_kind_of_message_and_changes_nothing() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    let changes = || ["setWebhook", "deleteWebhook"].map(|method| bot.call_count(method));
    let before = changes();
    let group = bot.group("Club");
    for chat in [group.id(), ann.id()] {
        let (code, lines) = examine(bot.command(&["doctor", "--chat", &chat.to_string()]));
        assert_eq!((code, lines.matches(": accepted").count()), (0, 10), "{lines}");
    }
    assert_eq!(changes(), before);
    ann.solve(&hand);
    ann.next_with("+10");
    finds(bot.command(&["doctor"]), "note  privacy mode", "/setprivacy");
    bot.fail("sendMessage").in_chat(5).with(Fault::Error(400, "Bad Request: chat not found"));
    finds(bot.command(&["doctor", "--chat", "5"]), "FAULT text", "Check the id");
    bot.fail("sendPhoto")
        .with(Fault::Error(400, "Bad Request: not enough rights to send photos to the chat"));
    finds(
        bot.command(&["doctor", "--chat", &ann.id().to_string()]),
        "FAULT picture",
        "rights to send photos",
    );
}

#[test]
fn a_wrong_token_proxy_or_clock_is_named() {
    finds(make24(&["doctor"]), "FAULT token", "@BotFather");
    let (bot, proxy) = (Bot::setup().stopped(), Relay::closed());
    let doctor = || bot.command(&["doctor"]);
    finds(doctor(), "note  inline mode", "/setinline");
    finds(doctor(), "ok    clock", "");
    let proxy = format!("http://user:swordfish@127.0.0.1:{}", proxy.port());
    finds(doctor().env("TELOXIDE_PROXY", proxy), "FAULT proxy", "TELOXIDE_PROXY");
    bot.skew_clock(3600);
    finds(doctor(), "FAULT clock", "s behind");
    bot.revoke_token();
    finds(doctor(), "FAULT token", "revoked");
    assert_eq!(bot.call_count("setMySettings") + bot.call_count("getUpdates"), 0);
    assert!(!bot.data_dir().exists());
}

#[test]
fn a_webhook_s_last_error_is_quoted() {
    let mut bot = Bot::setup().mode(Mode::Webhook).start();
    let ann = bot.private("Ann");
    ann.deal();
    finds(bot.command(&["doctor"]), "ok    webhook", "no error");
    finds(bot.command(&["doctor"]).without("MAKE24_WEBHOOK_URL"), "FAULT webhook", "other copy");
    bot.kill();
    bot.break_webhook("SSL error {certificate verify failed}");
    ann.say("/help");
    crate::support::poll("the failed delivery", || {
        bot.call("getWebhookInfo", serde_json::json!({}))
            .filter(|info| info.to_string().contains("SSL"))
    });
    finds(bot.command(&["doctor"]), "FAULT webhook", "certificate verify failed");
}

#[test]
fn the_table_is_tried_with_its_certificate_and_its_socket() {
    let port = free_port();
    let front = TlsFront::start(port, DistinguishedName::new());
    let setup = Bot::setup().env("MAKE24_LISTEN", format!("127.0.0.1:{port}"));
    let mut bot = setup.env("MAKE24_WEB_URL", &front.url).stopped();
    fs::write(bot.dir().join("roots.pem"), &front.root).unwrap();
    let trusting = bot.command(&["doctor"]).env("SSL_CERT_FILE", "roots.pem");
    finds(trusting.clone(), "FAULT table", "cannot open");
    bot.restart();
    finds(bot.command(&["doctor"]), "FAULT table", "Get a certificate");
    finds(trusting.clone(), "ok    WebSocket", "");
    finds(trusting, "note  Mini App", "@BotFather");
    let version = bot.site().version();
    let file = format!("http://127.0.0.1:{port}/static/{version}/nothing");
    finds(bot.command(&["doctor"]).env("MAKE24_WEB_URL", file), "FAULT table", "404");
}

#[test]
fn an_old_backup_is_a_fault() {
    let mut bot = Bot::start();
    bot.private("Ann").deal();
    bot.restart();
    let folder = bot.data_dir().join("backups");
    let is_backup = |path: &std::path::PathBuf| path.extension().is_some_and(|end| end == "jsonl");
    let backup = crate::support::poll("a backup", || {
        fs::read_dir(&folder).ok()?.flatten().map(|file| file.path()).find(is_backup)
    });
    finds(bot.command(&["doctor"]), "ok    backup", "make24-");
    finds(bot.command(&["doctor"]), "ok    free space", "MiB");
    fs::File::open(backup).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    finds(bot.command(&["doctor"]), "FAULT backup", "two days old");
}
