//! `/privacy`, erasing, and the operator's `/ban`.

use crate::support::{Bot, Key, Message, Player};

/// A standard run of so many solves.
fn run(player: &Player, solves: usize) -> Message {
    player.play(player.deal(), &"s".repeat(solves));
    player.ask("/stop")
}

fn daily(player: &Player) -> Message {
    player.play_to(player.ask("/daily"), "sxxxx")
}

fn export(bot: &mut Bot) -> String {
    bot.close();
    let export = bot.command(&["export"]).run();
    assert_eq!(export.code, Some(0), "{}", export.stderr);
    export.stdout
}

/// The lines of an export that hold the player's id or name.
fn traces<'a>(export: &'a str, player: &Player) -> Vec<&'a str> {
    let id = player.user.id.to_string();
    let has_id = |line: &str| line.split(|c: char| !c.is_ascii_digit()).any(|number| number == id);
    export.lines().filter(|line| has_id(line) || line.contains(&player.user.first_name)).collect()
}

fn with_operator() -> (Bot, Player) {
    let mut bot = Bot::setup().stopped();
    let operator = bot.private("Op");
    bot.reconfigure(|launch| launch.env("MAKE24_ADMINS", operator.id()));
    bot.restart();
    (bot, operator)
}

#[test]
fn privacy_shows_the_id_and_what_is_kept_in_private_only() {
    let bot = Bot::start();
    let ann = bot.supergroup("Club").member("Ann");
    let id = ann.user.id.to_string();
    ann.ask("/privacy").says("private chat").omits(&id);
    ann.in_private().ask("/privacy").says(&id).says("I keep").says("seven more days");
}

#[test]
fn a_nameless_player_keeps_their_place_on_the_world_boards() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let racing = ann.in_chat(&bot.supergroup("Club"));
    run(&ann, 2);
    run(&racing, 1);
    daily(&ann);
    let page = ann.ask("/privacy");
    ann.tap_on(&page, "Hide my name");
    let hidden = ann.edited(&page);

    bob.ask("/top").says("1. Anonymous · 20").omits("Ann");
    daily(&bob).says("Anonymous").omits("Ann");
    let board = racing.ask("/top");
    racing.tap_on(board.says("1. Ann · 10"), "World");
    racing.edited(&board).says("1. Anonymous · 20").omits("Ann");

    ann.tap_on(&hidden, "Show my name");
    bob.ask("/top").says("1. Ann · 20");
}

#[test]
fn nothing_is_erased_without_a_confirmation() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    run(&ann, 1);
    let page = ann.ask("/privacy");
    ann.tap_on(&page, "Erase my data");
    let question = ann.edited(&page);
    let old = format!("1:erase:{}", question.date - 3600);
    assert!(ann.press(&question, &old).toast().text.contains("expired"));
    ann.tap_on(&question, "Keep it");
    ann.edited(&question).says("Your id");
    ann.ask("/top").says("1. Ann · 10");
}

#[test]
fn erasing_leaves_nothing_of_a_player_anywhere_and_all_of_the_others() {
    let mut bot = Bot::start();
    let (zelda, bob) = (bot.private("Zelda"), bot.private("Bob"));
    run(&zelda, 2);
    run(&bob, 1);
    daily(&zelda);
    zelda.ask("/solve 1 1 1 1");
    let link = |maker: &Player| maker.ask("/challenge 2 untimed").spans("url")[0].to_owned();
    let (hers, his) = (link(&zelda), link(&bob));
    zelda.play(zelda.play_link(&his), "s");
    zelda.choose(&["1–9", "Language", "简体", "English"]);
    zelda.play(zelda.ask("/practice"), "xs");

    // A finished race, a race that she dealt and leads, and a hand whose window she has opened.
    let [past, live, class] = ["Past", "Live", "Class"].map(|title| bot.supergroup(title));
    run(&zelda.in_chat(&past), 1);
    zelda.in_chat(&past).ask("/daily");
    let racing = zelda.in_chat(&live);
    let hand = bob.in_chat(&live).play_to(racing.play_to(racing.deal(), "ss"), "s");
    racing.tap_keys(&hand, &[Key::Card(0), Key::Hint]);
    let teacher = class.admin("Teacher");
    teacher.choose(&["All score"]);
    zelda.in_chat(&class).tap_solution(&teacher.deal());

    zelda.erase();
    teacher.say("/stop");
    class.next_with("Race over").omits("Zelda");
    let export = export(&mut bot);
    assert_eq!(traces(&export, &zelda), [""; 0]);
    assert!(!traces(&export, &bob).is_empty());
    assert!(!export.contains(r#""id":0,"#), "{export}");

    bot.restart();
    bob.ask("/top").says("1. Bob · 10").says("#1");
    bob.ask("/challenges").says("Nobody has played yet");
    bob.play_link(&hers).says("Hand 1/2");
    bob.in_chat(&live).play_to(live.next_hand(), "s").says("🏆 Bob: 20").omits("Zelda");
    zelda.ask("/stats").says("Hands solved: 0");
}

#[test]
fn erasing_in_the_middle_of_a_run_ends_it_for_good() {
    let mut bot = Bot::start();
    let zelda = bot.private("Zelda");
    let hand = zelda.play_to(zelda.deal(), "s");
    zelda.erase();
    assert_eq!(zelda.tap_solution(&hand).text, "That hand is over.");
    assert_eq!(traces(&export(&mut bot), &zelda), [""; 0]);
}

#[test]
fn the_operator_takes_a_player_off_the_world_boards_and_puts_them_back() {
    let (bot, operator) = with_operator();
    let (cheat, bob) = (bot.private("Cheat"), bot.private("Bob"));
    let id = cheat.id().to_string();
    run(&cheat, 3);
    run(&bob, 1);
    daily(&cheat);
    bob.ask("/top").omits(&id);
    bob.ask(format!("/ban {id}")).says("don't know that command");
    operator.ask("/top").says(&id);
    operator.ask("/ban Cheat").says("player's id");

    operator.ask(format!("/ban {id}")).says("off the world boards");
    run(&cheat, 4).omits("World rank");
    let board = bob.ask("/top");
    bob.tap_on(board.says("1. Bob").says("#1").omits("Cheat"), "This week");
    bob.edited(&board).omits("Cheat");
    daily(&bob).says("rank #1").omits("Cheat");

    operator.ask(format!("/unban {id}")).says("back on");
    bob.ask("/top").says("1. Cheat · 40");
    bob.ask("/daily").says("Cheat");
}

#[test]
fn erasing_does_not_undo_a_ban() {
    let (mut bot, operator) = with_operator();
    let cheat = bot.private("Cheat");
    run(&cheat, 1);
    operator.ask(format!("/ban {}", cheat.id()));
    cheat.erase();
    let ban = format!(r#"{{"kind":"ban","player":{}}}"#, cheat.id());
    assert_eq!(traces(&export(&mut bot), &cheat), [ban]);

    bot.restart();
    run(&cheat, 2);
    operator.ask("/top").says("No scores yet");
}

#[test]
fn erasing_gives_no_second_go_at_the_daily() {
    let mut bot = Bot::start();
    let [ann, bob] = ["Ann", "Bob"].map(|name| bot.private(name));
    daily(&ann);
    ann.erase();
    bob.erase();
    ann.ask("/daily").says("You have played");
    bot.close();
    bot.restart();
    ann.ask("/daily").says("You have played");
    bob.ask("/daily").says("Hand 1/5");
}
