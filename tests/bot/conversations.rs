//! Whole conversations, kept in `snapshots/` to be read. What differs from run to run is in ‹ ›.
//!
//! `INSTA_UPDATE=always cargo test --test bot conversations` rewrites them.

use crate::classes::go;
use crate::support::{BOT_USERNAME, Bot, Chat};

/// In the order in which they are applied.
const REDACTIONS: [(&str, &str); 18] = [
    // The hint for a hand whose last step alone would mislead.
    (r"💡 Make .*, to finish with", "💡 Aim for"),
    (r"💭 .*", "💭 ‹how to think of it›"),
    (r"\[(10|[2-9AJQK])\S*\]( \[(10|[2-9AJQK])\S*\]){3}", "[‹card›] [‹card›] [‹card›] [‹card›]"),
    (r"(\w+[♠♥♦♣]\x{FE0F}? *){4}", "‹four cards›"),
    // Only a hand with an ace or a picture has it.
    (r"( |\n +)[AJQK]=\d+(, [AJQK]=\d+)*\.", ""),
    (r"(Mon|Tue|Wed|Thu|Fri|Sat|Sun) \d{4}-\d\d-\d\d \d\d:\d\d", "‹due›"),
    (r"\d{4}-\d\d-\d\d", "‹date›"),
    (r"k_\w{4}-\w{4}", "k_‹code›"),
    (r"/class \w{4}-\w{4}", "/class ‹code›"),
    (r"\(*\d+([-+*/]\(*\d+\)*){3}", "‹a sum›"),
    (r"[(−]*[\d/]+\)*( [-+−×÷] [(−]*[\d/]+\)*)+", "‹sum›"),
    (r"makes −?\d+\.", "makes ‹another number›."),
    (r"\d+\.\d s", "‹time›"),
    (r"\d+:\d\d", "‹time›"),
    (r"\d+ s left", "‹time› left"),
    (r"(?m) · (easy|medium|hard)$", " · ‹level›"),
    (r"d_[0-9a-f]{16}", "d_‹code›"),
    (r"c_[0-9a-f]+", "c_‹code›"),
];

#[track_caller]
fn assert_conversation(name: &str, chats: &[(&str, &Chat)]) {
    let titled = |(title, chat): &(&str, &Chat)| format!("== {title} ==\n\n{}", chat.transcript());
    let conversation = chats.iter().map(titled).collect::<Vec<_>>().join("\n\n");
    assert_transcript(name, &conversation);
}

#[track_caller]
pub fn assert_transcript(name: &str, conversation: &str) {
    insta::with_settings!({
        filters => REDACTIONS,
        omit_expression => true,
        prepend_module_to_snapshot => false,
    }, {
        insta::assert_snapshot!(name, conversation);
    });
}

#[test]
fn a_run() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    ann.miss(&hand);
    ann.next();
    ann.play(hand, "shxxx");
    ann.ask("/top");
    assert_conversation("run", &[("Ann's private chat", &ann)]);
}

#[test]
fn a_race() {
    let bot = Bot::start();
    let group = bot.supergroup("Maths club");
    let [ann, bob] = ["Ann", "Bob"].map(|name| group.member(name));
    let mut hand = ann.deal();
    bob.miss(&hand);
    group.next();
    for winner in [&ann, &bob, &bob] {
        winner.solve(&hand);
        hand = group.next();
    }
    for command in ["/skip", "/stop"] {
        ann.ask(command);
        bob.ask(command);
    }
    ann.ask("/top");
    assert_conversation("race", &[("Maths club", &group)]);
}

#[test]
fn the_daily_five() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.play(ann.ask("/daily"), "sshxs");
    assert_conversation("daily", &[("Ann's private chat", &ann)]);
}

#[test]
fn a_duel() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let choice = ann.ask("/duel");
    ann.tap_on(&choice, "Invite a friend");
    ann.next();
    let rated = format!("https://t.me/{BOT_USERNAME}?start=rated");
    ann.play(ann.play_link(&rated), "ssxss");
    bob.play(bob.play_link(&rated), "sxshx");
    ann.next();
    assert_conversation("duel", &[("Ann's private chat", &ann), ("Bob's private chat", &bob)]);
}

#[test]
fn a_challenge() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let made = ann.ask("/challenge 3 untimed");
    let link = made.spans("url")[0];
    bob.play(bob.play_link(link), "s");
    bob.ask("/stop");
    bob.play(bob.play_link(link), "xs");
    ann.ask("/challenges");
    assert_conversation("challenge", &[("Ann's private chat", &ann), ("Bob's private chat", &bob)]);
}

#[test]
fn inline_mode() {
    let mut bot = Bot::setup().stopped();
    bot.enable_inline_mode();
    bot.restart();
    let chat = bot.supergroup("Elsewhere").without_bot();
    let (ann, bob) = (chat.member("Ann"), chat.member("Bob"));
    let home = ann.in_private();
    home.play_to(home.ask("/daily"), "sshxs");
    home.ask("/challenge");
    for (query, title) in [("3 3 8 8", "puzzle"), ("", "result"), ("", "newest")] {
        ann.send_inline(query, title);
    }
    let invitation = ann.send_inline("", "duel");
    // So that the toast comes first.
    bot.fail("editMessageText").with(crate::support::Fault::Hold);
    let link = bob.tap_on(&invitation, "Accept").url.unwrap();
    bot.heal();
    let accepted = ann.edited(&invitation);
    for (player, moves) in [(home, "ssxss"), (bob.in_private(), "sxxss")] {
        player.say(format!("/start {}", link.split_once("start=").unwrap().1));
        player.tap("Play my hands");
        player.play_to(player.next_hand(), moves);
    }
    ann.edited(&accepted);
    assert_conversation("inline", &[("A chat that the bot is not in", &chat)]);
}

#[test]
fn a_class() {
    let bot = Bot::start();
    let (teacher, ann) = (bot.private("Ms Lee"), bot.private("Ann"));
    go(&teacher, &teacher.ask("/class"), &["New class"]);
    let invitation = go(&teacher, &teacher.ask("7B"), &["Cancel", "Invite pupils"]);
    crate::classes::agree(&ann, &ann.follow(invitation.spans("url")[0]));
    go(&teacher, &invitation, &["Back", "Settings", "Back", "Set work"]);
    let draft = teacher.ask("untimed \"Week 1\" due tomorrow\n1 2 3 4\n3 3 8 8");
    go(&teacher, &draft, &["Hold solutions", "Send to pupils"]);
    ann.tap_on(&ann.next(), "Start");
    let result = ann.play_to(ann.next_hand(), "sx");
    go(&ann, &result, &["All my work"]);
    go(&teacher, &draft, &["Ann", "Back", "The hands", "Back", "Back", "Pupils", "Ann"]);
    assert_conversation(
        "class",
        &[("Ms Lee's private chat", &teacher), ("Ann's private chat", &ann)],
    );
}
