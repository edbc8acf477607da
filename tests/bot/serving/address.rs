//! `TELOXIDE_API_URL`: its path, and whose certificates are trusted there.

use rcgen::{DistinguishedName, DnType, DnValue};

use crate::support::{Bot, TlsFront};

#[test]
fn the_address_may_have_a_path_with_or_without_a_last_slash() {
    for (served, set) in [("/tg/api", "/tg/api"), ("/tg/api", "/tg/api/"), ("", "/"), ("", "//")] {
        let mut bot = Bot::setup().stopped();
        bot.serve_under(served);
        let url = bot.url() + set;
        bot.reconfigure(|launch| launch.env("TELOXIDE_API_URL", url));
        bot.restart();
        bot.private("Ann").deal();
    }
}

/// A stopped bot, on a machine whose only roots are in `roots.pem`, with HTTPS before Telegram.
fn behind_tls(root_name: &[(DnType, &str)]) -> (Bot, TlsFront) {
    let mut name = DistinguishedName::new();
    for (kind, value) in root_name {
        name.push(kind.clone(), DnValue::PrintableString((*value).try_into().expect("ASCII")));
    }
    let mut bot = Bot::setup().env("SSL_CERT_FILE", "roots.pem").stopped();
    let front = TlsFront::start(bot.port(), name);
    bot.reconfigure(|launch| launch.env("TELOXIDE_API_URL", &front.url));
    (bot, front)
}

#[test]
fn a_private_root_is_trusted_once_the_machine_has_it() {
    let (mut bot, front) = behind_tls(&[(DnType::CommonName, "Company Root")]);
    bot.spawn();
    bot.wait_for_log("UnknownIssuer");
    assert_eq!(bot.call_count("getMe"), 0);

    std::fs::write(bot.dir().join("roots.pem"), &front.root).expect("a file");
    bot.restart();
    let ann = bot.private("Ann");
    ann.solve(&ann.deal());
    ann.next().says("+10");
}

/// No test can hold a public root's key. But a root that only bears the name of one is refused
/// for its signature, and not as unknown, only if the bot has the real one to check it against.
#[test]
fn the_public_roots_are_known_on_a_machine_that_has_none() {
    let (mut bot, _front) = behind_tls(&[
        (DnType::CountryName, "US"),
        (DnType::OrganizationName, "Internet Security Research Group"),
        (DnType::CommonName, "ISRG Root X2"),
    ]);
    bot.spawn();
    bot.wait_for_log("BadSignature");
}
