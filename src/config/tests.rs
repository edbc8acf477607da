use std::collections::BTreeSet;

use clap::Parser;

use super::*;

const TOKEN: &str = "12345:AAb_c-D";
const EXAMPLE: &str = include_str!("../../.env.example");

fn config(file: impl AsRef<[u8]>) -> Config {
    let file = EnvFile::parse(file.as_ref()).unwrap();
    Config { flags: Flags::default(), environment: |_| None, file }
}

/// The bot's settings, from a token and one more line.
fn bot(line: &str) -> Result<BotConfig> {
    config(format!("TELOXIDE_TOKEN={TOKEN}\n{line}")).bot()
}

fn flags(arguments: &[&str]) -> Flags {
    #[derive(Parser)]
    struct Line {
        #[command(flatten)]
        flags: Flags,
    }
    Line::parse_from([&["make24"], arguments].concat()).flags
}

fn names() -> BTreeSet<&'static str> {
    Flags::default().settings().map(|(name, _)| name).into()
}

#[test]
fn the_example_lists_exactly_the_settings() {
    let assigned = EXAMPLE.lines().filter_map(|line| line.trim_start_matches('#').split_once('='));
    assert_eq!(assigned.map(|(name, _)| name).collect::<BTreeSet<_>>(), names());
}

#[test]
fn the_manual_has_a_row_for_every_setting() {
    let manual = include_str!("../../docs/operating.md");
    for name in names() {
        assert!(manual.contains(&format!("\n| `{name}` |")), "{name}");
    }
}

#[test]
fn the_example_lacks_only_a_token_and_all_its_values_are_good() {
    assert!(matches!(config(EXAMPLE).bot(), Err(ConfigError::NoToken)));
    let switched_on = EXAMPLE.replace("#MAKE24", "MAKE24").replace("#TELOXIDE", "TELOXIDE");
    let all = config(format!("{switched_on}TELOXIDE_TOKEN={TOKEN}")).bot().unwrap();
    assert!(
        all.webhook_url.is_some() && all.proxy.is_some() && all.server.metrics_listen.is_some()
    );
    assert_eq!(all.server.standard, bot("").unwrap().server.standard);
}

#[test]
fn a_token_is_all_that_the_bot_needs() {
    let bot = bot("").unwrap();
    assert_eq!((bot.server.standard.clock.seconds(), bot.server.standard.lives.count()), (60, 3));
    assert_eq!(bot.server.data_dir, Path::new("make24-data"));
    assert!(bot.pacing && bot.operators.is_empty());
    assert_eq!(bot.server.hold_under, Duration::from_secs(1));
    assert_eq!((bot.webhook_url, bot.server.metrics_listen, bot.proxy), (None, None, None));
}

#[test]
fn flags_come_first_then_the_environment_then_the_file() {
    let lives = |config: &Config| config.standard().unwrap().lives.count();
    let mut config = config("MAKE24_LIVES=1\nMAKE24_LIVES=2");
    assert_eq!(lives(&config), 2);
    config.environment = |_| Some(" ".into());
    assert_eq!(lives(&config), 2);
    config.environment = |_| Some("4".into());
    assert_eq!(lives(&config), 4);
    config.flags = flags(&["--lives", "5"]);
    assert_eq!(lives(&config), 5);
}

#[test]
fn every_setting_but_the_token_has_the_flag_that_errors_name() {
    for name in names().into_iter().filter(|name| *name != "TELOXIDE_TOKEN") {
        let flag =
            format!("--{}", name.split_once('_').unwrap().1.to_lowercase().replace('_', "-"));
        let config = Config { flags: flags(&[&flag, "\u{FFFD}"]), ..config("") };
        let error = config.bot().err().unwrap().to_string();
        assert!(error.starts_with(&format!("{flag} ({name}) must be")), "{error}");
    }
}

#[test]
fn a_token_is_found_however_it_was_saved_or_pasted() {
    for file in [
        "TELOXIDE_TOKEN=%\r\nOTHER=1\r\n",
        "OTHER=1\rTELOXIDE_TOKEN=%\r",
        "\u{FEFF}TELOXIDE_TOKEN=%",
        "TELOXIDE_TOKEN=\"%\"",
        "TELOXIDE_TOKEN='% ' # from @BotFather's \"/newbot\"",
        "export TELOXIDE_TOKEN=%",
        "\texport\tTELOXIDE_TOKEN\u{A0}= % \t# mine",
        "TELOXIDE_TOKEN=bot%",
        "TELOXIDE_TOKEN=<%>",
        "TELOXIDE_TOKEN=\nTELOXIDE_TOKEN=%",
    ] {
        let token = config(file.replace('%', TOKEN)).bot().map(|bot| bot.token);
        assert_eq!(token.as_ref().map(Token::reveal).ok(), Some(TOKEN), "{file:?}");
    }
}

#[test]
fn a_file_from_powershell_is_read_as_utf_16() {
    let units = "\u{FEFF}MAKE24_DATA_DIR=数据\r\n".encode_utf16();
    let bytes: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
    assert_eq!(config(bytes).data_dir().unwrap(), Path::new("数据"));
}

#[test]
fn values_are_taken_as_written() {
    for (written, value) in [
        (r"C:\new\table", r"C:\new\table"),
        (r#""C:\new\""#, r"C:\new\"),
        ("/srv/pa$word#1", "/srv/pa$word#1"),
        ("/srv/Ann's games", "/srv/Ann's games"),
        ("\"a # b\" # c", "a # b"),
        (" # none", "make24-data"),
    ] {
        let config = config(format!("MAKE24_DATA_DIR={written}"));
        assert_eq!(config.data_dir().unwrap(), Path::new(value), "{written}");
    }
}

#[test]
fn a_tilde_is_the_home_folder() {
    let folder = config("MAKE24_DATA_DIR=~/games").data_dir().ok();
    assert_eq!(folder, std::env::home_dir().map(|home| home.join("games")));
}

#[test]
fn what_cannot_be_read_is_named_by_its_line_and_cause_and_not_quoted() {
    let refuses = |line: &[u8], cause: &str| {
        let file = [b"# caf\xE9\r\nother=${HOME} # caf\xE9\r\n", line].concat();
        let line = String::from_utf8_lossy(line);
        let error = EnvFile::parse(&file).expect_err(&line).to_string();
        assert!(error.starts_with(".env line 3 ") && error.contains(cause), "{line}: {error}");
        assert!(!error.contains("secret"), "{error}");
    };
    refuses(b"MAKE24_DATA_DIR=secret-caf\xE9", "UTF-8");
    for (line, cause) in [
        ("12345:secret", "NAME=value"),
        ("TELOXIDE_TOKEN: secret", "NAME=value"),
        ("TELOXIDE TOKEN=secret", "NAME=value"),
        ("set MAKE24_DATA_DIR=secret", "NAME=value"),
        ("=secret", "NAME=value"),
        ("A\0=\0secret", "UTF-8"),
        ("TELOXIDE_TOKEN=\"secret", "not closed"),
        ("TELOXIDE_TOKEN=\"secret\"more", "after its closing quote"),
        (r#"MAKE24_DATA_DIR="a \"secret\" b""#, "after its closing quote"),
        ("MAKE24_DATA_DIR='my' 'secret'", "after its closing quote"),
        ("MAKE24_DATA_DIR=“secret”", "straight quotes"),
        ("MAKE24_DATA_DIR=`secret`", "straight quotes"),
        ("teloxide_token=secret", "capitals"),
        ("MAKE24_DATA_DIR=sec\u{200B}ret", "invisible"),
        ("TELOXIDE_TOKEN=secret\u{200E}", "invisible"),
        ("\u{FEFF}MAKE24_DATA_DIR=secret", "invisible"),
        ("\u{1A}", "invisible"),
        ("MAKE24_DATA_DIR=$HOME/secret", "variable"),
        ("MAKE24_DATA_DIR='$HOME/secret'", "variable"),
        ("MAKE24_DATA_DIR=/home/$USER/secret", "variable"),
        (r"MAKE24_DATA_DIR=%APPDATA%\secret", "variable"),
        ("MAKE24_LISTEN=\"secret:${PORT}\"", "variable"),
    ] {
        refuses(line.as_bytes(), cause);
    }
}

#[test]
fn a_bad_value_is_named_with_its_line_and_not_quoted() {
    for (name, values) in [
        ("MAKE24_ROUND_SECONDS", &["0", "3601", "-5", "1.5", "secret"][..]),
        ("MAKE24_LIVES", &["0", "11", "256"]),
        ("MAKE24_HOLD_UNDER_MS", &["-1", "0.5", "60001"]),
        ("MAKE24_ADMINS", &["@secret", "1,secret"]),
        ("MAKE24_PACING", &["secret"]),
        ("MAKE24_LISTEN", &["8080", "127.0.0.1"]),
        ("MAKE24_WEBHOOK_URL", &["secret.example/hook"]),
        ("TELOXIDE_PROXY", &["ftp://ann:secret@127.0.0.1", "127.0.0.1:1080"]),
        ("TELOXIDE_TOKEN", &["secret", "12345:", "12345:sec ret", "name:secret"]),
    ] {
        for value in values {
            let error = bot(&format!("{name}={value}")).err().expect(value).to_string();
            assert!(error.starts_with(&format!("{name} (.env line 2) must be")), "{error}");
            assert!(!error.contains("secret"), "{error}");
        }
    }
}

#[test]
fn lists_and_switches_have_their_usual_spellings() {
    assert_eq!(bot("MAKE24_ADMINS=1, 2;3，4,").unwrap().operators, [1, 2, 3, 4].map(PlayerId));
    for (word, on) in [("ON", true), ("true", true), ("Off", false), ("0", false)] {
        assert_eq!(bot(&format!("MAKE24_PACING={word}")).unwrap().pacing, on);
    }
}
