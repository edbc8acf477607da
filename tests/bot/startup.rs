//! Starting the bot: its settings, and one clear line for whatever is wrong.

use std::fs;

use crate::support::{Bot, Output, TOKEN, make24};

/// The program said one line with all these parts, and exited with this code.
#[track_caller]
fn assert_refusal(output: Output, code: i32, parts: &[&str]) {
    let Output { stdout, stderr, .. } = &output;
    assert_eq!((output.code, stdout.as_str()), (Some(code), ""), "{stderr}");
    assert_eq!(stderr.lines().count(), 1, "{stderr}");
    assert!(parts.iter().all(|part| stderr.contains(part)), "{stderr}");
    assert!(!stderr.contains("secret") && !stderr.contains(TOKEN), "{stderr}");
}

#[test]
fn with_no_token_it_says_how_to_get_one_and_touches_nothing() {
    let launch = make24(&[]);
    assert_refusal(launch.run(), 2, &["@BotFather", "TELOXIDE_TOKEN", "make24 play"]);
    assert_eq!(fs::read_dir(launch.dir()).unwrap().count(), 0);
}

#[test]
fn a_refused_token_is_named_but_not_shown_and_systemd_does_not_retry_it() {
    let bot = Bot::setup().env("TELOXIDE_TOKEN", "12345:secret").stopped();
    let output = bot.command(&[]).run();
    assert_refusal(output, 2, &["refuses the token", "@BotFather"]);
    assert!(include_str!("../../deploy/make24.service").contains("\nRestartPreventExitStatus=2\n"));
}

#[test]
fn a_bad_setting_is_named_with_what_it_should_be() {
    let bot = Bot::setup().stopped();
    for (name, value, expected) in [
        ("TELOXIDE_TOKEN", "secret", "@BotFather"),
        ("TELOXIDE_API_URL", "secret", "https://"),
        ("TELOXIDE_PROXY", "ann:secret", "socks5://"),
        ("MAKE24_ROUND_SECONDS", "0", "1 to 3600"),
        ("MAKE24_LIVES", "many", "1 to 10"),
        ("MAKE24_PACING", "maybe", "on or off"),
    ] {
        assert_refusal(bot.command(&[]).env(name, value).run(), 2, &[name, expected]);
    }
    assert_refusal(bot.command(&["--lives", "0"]).run(), 2, &["--lives"]);
}

#[test]
fn a_data_folder_in_use_is_refused_and_the_first_bot_plays_on() {
    let bot = Bot::start();
    assert_refusal(bot.command(&[]).run(), 1, &["in use", "MAKE24_DATA_DIR"]);
    bot.private("Ann").deal();
}

#[test]
fn a_data_folder_that_cannot_be_made_is_refused() {
    let bot = Bot::setup().env("MAKE24_DATA_DIR", "file/data").stopped();
    fs::write(bot.dir().join("file"), "").unwrap();
    for command in [&[][..], &["play"]] {
        let parts = ["cannot write", "file/data", "MAKE24_DATA_DIR"];
        assert_refusal(bot.command(command).run(), 1, &parts);
    }
}

#[test]
fn a_dot_env_from_windows_starts_the_bot_and_flags_outrank_it() {
    let setup = Bot::setup().launch(|bot| bot.without("TELOXIDE_TOKEN").args(&["--lives", "2"]));
    let mut bot = setup.stopped();
    let lines = [
        &format!("\u{FEFF}export TELOXIDE_TOKEN = \"bot{TOKEN} \""),
        "MAKE24_ROUND_SECONDS='90' # slower",
        "MAKE24_LIVES=5",
        "MAKE24_LIFES=4",
    ];
    fs::write(bot.dir().join(".env"), lines.join("\r\n")).unwrap();
    bot.restart();
    bot.private("Ann").deal().says("· ❤️❤️ · 0 points · 90 s");
    bot.wait_for_log(".env line 4: MAKE24_LIFES is not a setting");
}

#[test]
fn a_line_of_dot_env_that_cannot_be_read_is_named_by_its_number() {
    let bot = Bot::setup().stopped();
    fs::write(bot.dir().join(".env"), "# mine\n\n12345:secret\n").unwrap();
    assert_refusal(bot.command(&[]).run(), 2, &[".env line 3", "NAME=value"]);
}
