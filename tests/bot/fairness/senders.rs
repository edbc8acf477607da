//! Who counts as a player, and what their names can do.

use crate::support::{Bot, Message};

#[test]
fn an_anonymous_admin_has_an_admins_rights() {
    let bot = Bot::start();
    let club = bot.supergroup("Club");
    let (admin, channel) = (club.anonymous_admin(), club.channel("News"));
    club.member("Ann").deal();
    channel.ask("/skip").says("only the dealer or an admin");
    channel.ask("/settings").says("Only admins");
    admin.ask("/skip").says("Skipped");
    admin.ask("/stop").says("Race over");
    admin.tap_on(&admin.ask("/settings"), "Expert").says("Saved");
}

#[test]
fn people_writing_as_different_channels_are_different_players() {
    let bot = Bot::start();
    let club = bot.supergroup("Club");
    let [news, sport] = ["News", "Sport"].map(|title| club.channel(title));
    let mut hand = news.deal();
    for channel in [&news, &sport, &sport] {
        channel.solve(&hand);
        hand = club.next_hand();
    }
    club.admin("Ann").ask("/stop").says("Sport · 20 points").says("News · 10 points");
    news.ask("/top").says("1. Sport · 20").says("2. News · 10");
}

#[test]
fn linked_channel_posts_forwards_and_other_bots_never_score() {
    let bot = Bot::setup().privacy_mode_off().start();
    let club = bot.supergroup("Club");
    let [ann, bob] = ["Ann", "Bob"].map(|name| club.member(name));
    let hand = ann.deal();
    for text in [hand.hand().answer(), "/stop".into()] {
        let second_hand = [
            club.linked_channel("News").say(&text),
            club.other_bot("SolverBot").reply(&hand, &text),
            ann.write(&text).forwarded().send(),
            ann.write(&text).via_bot().send(),
        ];
        assert!(second_hand.iter().all(|sent| sent.is_delivered()));
    }
    bob.solve(&hand);
    club.next().says("✅ Bob");
}

/// The name adds nothing to tap, no markup, no line and no change of direction.
#[track_caller]
fn assert_harmless(message: &Message, with_a_plain_name: &Message) {
    let text = &message.text;
    assert_eq!(message.tappable(), with_a_plain_name.tappable(), "{message}");
    assert_eq!(message.spans("bold"), with_a_plain_name.spans("bold"), "{message}");
    assert_eq!(text.lines().count(), with_a_plain_name.text.lines().count(), "{message}");
    assert!(text.chars().count() < with_a_plain_name.text.chars().count() + 200, "{message}");
    assert!(!text.contains(['\u{202E}', '\u{3164}']), "{message}");
    assert_eq!(text.matches('\u{2068}').count(), text.matches('\u{2069}').count(), "{message}");
}

#[test]
fn hostile_names_stay_harmless_text_everywhere() {
    let bot = Bot::start();
    let naming = |name: &str| {
        let player = bot.supergroup("Club").member(name);
        let hand = player.deal();
        player.miss(&hand);
        let remark = player.next();
        player.solve(&hand);
        let solved = player.next();
        assert_eq!(solved.lives(), 3, "{solved}");
        [remark, solved, player.ask("/stop"), player.ask("/top"), player.ask("/stats")]
    };
    let plain = naming("Ann");
    let long = "W".repeat(128);
    for (name, shown) in [
        ("<b>Ann</b> &amp; <", "<b>Ann</b> &amp; <"),
        ("<a href=\"tg://x\">Ann</a>", "<a href="),
        ("\u{3164}\u{200B}", "Player"),
        (&long, "WWW…"),
        ("\u{202E}nnA", "nnA"),
        ("שלום", "\u{2068}שלום\u{2069}"),
        ("/stop", "/stop"),
        ("@everyone #tag", "@everyone"),
        ("example.com", "example.com"),
        ("Ann\n1. Bob ❤️❤️", "Ann 1. Bob"),
    ] {
        let messages = naming(name);
        messages.iter().zip(&plain).for_each(|(message, plain)| assert_harmless(message, plain));
        messages[1..].iter().for_each(|message| _ = message.says(shown));

        let player = bot.private(name);
        player.solve(&player.deal());
        player.next_hand();
        player.ask("/stop");
        let world = player.ask("/top");
        assert!(world.says(shown).tappable().is_empty(), "{world}");
    }
}
