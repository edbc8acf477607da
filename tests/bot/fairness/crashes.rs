//! Kills, signals, replays, panics and a full disk.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::{Bot, Fault, Key, Mode};

in_both_modes! {
    a_killed_game_goes_on_with_its_score_and_lives,
    after_a_kill_the_hand_has_a_full_clock,
    an_answer_sent_while_the_bot_was_down_counts,
    an_answer_counts_though_its_hand_was_never_confirmed,
    a_point_that_was_saved_but_not_announced_is_kept,
    an_undelivered_result_is_delivered_once,
    an_update_that_arrives_twice_counts_once,
    a_signal_stops_the_bot_cleanly_and_the_game_goes_on,
    a_stop_takes_under_five_seconds_though_telegram_hangs,
    on_a_full_disk_nothing_unsaved_is_announced,
}

fn a_killed_game_goes_on_with_its_score_and_lives(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).start();
    let players = [bot.private("Ann"), bot.forum("Club").new_topic("Games").member("Bob")];
    let hands = players.each_ref().map(|player| {
        player.solve(&player.deal());
        player.next_hand();
        player.ask("/skip")
    });
    bot.restart();
    for (player, before) in players.iter().zip(hands) {
        let again = player.next();
        assert_eq!((again.says("Hand 3").hand(), again.lives()), (before.hand(), 2));
        player.solve(&again);
        player.next_hand();
        player.ask("/stop").says("20 points");
    }
}

fn after_a_kill_the_hand_has_a_full_clock(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).round_seconds(2).start();
    let ann = bot.private("Ann");
    ann.deal();
    ann.assert_silence();
    bot.wait_until_heard();
    bot.kill();
    sleep(Duration::from_millis(2200));
    bot.restart();
    let again = ann.next();
    assert_eq!(again.says("Hand 1").lives(), 3);
    assert!(ann.next_with("Time's up").at - again.at >= Duration::from_secs(2));
}

fn an_answer_sent_while_the_bot_was_down_counts(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).start();
    let (ann, club) = (bot.private("Ann"), bot.group("Club"));
    let [bob, cat] = ["Bob", "Cat"].map(|name| club.member(name));
    let (solo, race) = (ann.deal(), bob.deal());
    bot.kill();
    // An hour past the deadline, and behind more updates than one poll brings.
    (0..120).for_each(|_| _ = bob.reply(&race, "is it broken?"));
    ann.write(solo.hand().answer()).dated(solo.date + 3600).send();
    cat.solve(&race);
    bob.solve(&race);
    bot.restart();
    assert_eq!(ann.next().says("+10").says("Hand 2").lives(), 3);
    assert_eq!(club.next().says("✅ Cat").says("Hand 2").lives(), 3);
}

fn an_answer_counts_though_its_hand_was_never_confirmed(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).start();
    let ann = bot.private("Ann");
    bot.fail("sendMessage").times(1).with(Fault::DelayReply(Duration::from_secs(60)));
    let hand = ann.deal();
    bot.kill();
    ann.solve(&hand);
    bot.restart();
    ann.next().says("+10").says("Hand 2");
}

fn a_point_that_was_saved_but_not_announced_is_kept(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    let hang = bot.fail("sendMessage").times(1).with(Fault::BlackHole);
    ann.solve(&hand);
    hang.wait_for_strikes(1);
    bot.restart();
    assert_eq!(ann.next().says("Hand 2").says("10 points").lives(), 3);
}

fn an_undelivered_result_is_delivered_once(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).start();
    let players = [bot.private("Ann"), bot.group("Club").member("Bob")];
    let hang = bot.fail("sendMessage").containing("🏁").times(2).with(Fault::BlackHole);
    for player in &players {
        player.solve(&player.deal());
        player.next_hand();
        player.say("/stop");
    }
    hang.wait_for_strikes(2);
    bot.restart();
    players.iter().for_each(|player| _ = player.next().says("🏁").says("10 points"));
    bot.terminate();
    bot.restart();
    players[0].assert_silence();
    players[1].ask("/top").says("1. Bob · 10").omits("🏁");
}

fn an_update_that_arrives_twice_counts_once(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).start();
    let ann = bot.private("Ann");
    let deal = ann.say("/deal");
    let answer = ann.solve(&ann.next_hand());
    ann.next_hand();
    let skip = ann.say("/skip");
    let third = ann.next_hand();
    // Counted twice, this tap would confirm itself and skip the hand.
    let tap = ann.press(&third, third.data_of_key(Key::Skip));
    tap.toast();

    let replay = |bot: &Bot| {
        for update in [deal.update(), answer.update(), skip.update(), tap.update()] {
            bot.redeliver(update);
            bot.wait_until_heard();
            bot.redeliver_with_new_id(update);
        }
        ann.assert_silence();
        bot.wait_until_heard();
    };
    replay(&bot);
    bot.restart();
    assert_eq!(ann.next().says("Hand 3").says("10 points").lives(), 2);
    replay(&bot);

    // New updates are not taken for old ones when Telegram starts counting anew.
    bot.restart_update_ids(5);
    ann.solve(&third);
    assert_eq!(ann.next().says("20 points").lives(), 2);
}

fn a_signal_stops_the_bot_cleanly_and_the_game_goes_on(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).start();
    let ann = bot.private("Ann");
    let mut hand = ann.deal();
    for (stop, points) in [(Bot::terminate as fn(&mut Bot) -> _, 10), (Bot::interrupt, 20)] {
        ann.solve(&hand);
        assert_eq!(stop(&mut bot).code, Some(0));
        ann.drain();
        bot.restart();
        hand = ann.next_with(&format!("{points} points"));
        assert_eq!(hand.lives(), 3);
    }
}

fn a_stop_takes_under_five_seconds_though_telegram_hangs(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).start();
    let ann = bot.private("Ann");
    let hang = bot.fail("sendMessage").with(Fault::BlackHole);
    ann.say("/deal");
    hang.wait_for_strikes(1);
    bot.cut_link(Fault::BlackHole);
    let asked = Instant::now();
    assert_eq!(bot.terminate().code, Some(0));
    assert!(asked.elapsed() < Duration::from_secs(5));

    // So does one during the start.
    let before = bot.call_count("getMe");
    bot.spawn();
    bot.wait_until("the first call", || bot.call_count("getMe") > before);
    assert_eq!(bot.interrupt().code, Some(0));
}

fn on_a_full_disk_nothing_unsaved_is_announced(mode: Mode) {
    let small_disk = "trap '' XFSZ; ulimit -f 64";
    let mut bot = Bot::setup().mode(mode).launch(|launch| launch.after_shell(small_disk)).start();
    let (ann, api) = (bot.private("Ann"), (*bot).clone());
    let mut last = ann.deal();
    while bot.process().is_running() {
        ann.solve(&last);
        api.wait_until("a hand, or the exit", || {
            ann.last_hand().id != last.id || !bot.process().is_running()
        });
        last = ann.last_hand();
    }
    let output = bot.wait_for_exit();
    assert_eq!(output.code, Some(1));
    assert!(output.stderr.contains("free disk space"), "{}", output.stderr);

    let last = ann.last_hand();
    ann.drain();
    bot.reconfigure(|launch| launch.program(Path::new(env!("CARGO_BIN_EXE_make24"))));
    bot.restart();
    // The last hand announced is the one on disk, so an answer to it counts, and counts once.
    ann.solve(&last);
    let next = ann.next_with(&format!("Hand {} ", last.number_after("Hand") + 1));
    assert_eq!(next.number_before("points"), last.number_before("points") + 10);
    assert_eq!(next.lives(), 3);
}

#[test]
#[cfg(debug_assertions)]
fn a_panic_harms_no_chat_and_logs_no_text() {
    let bot = Bot::setup().env("MAKE24_TEST_PANIC_ON", "kaboom").may_panic().start();
    let players = ["Ann", "Bob"].map(|name| bot.private(name));
    let hands = players.each_ref().map(|player| player.deal());
    (0..3).for_each(|_| _ = players[0].say("kaboom"));
    for (player, hand) in players.iter().zip(&hands) {
        player.solve(hand);
        player.next().says("+10");
    }
    assert!(!bot.wait_for_log("panicked at").contains("kaboom"));
}

/// The bot panics three times there, each after the game has changed and its records are written.
#[cfg(debug_assertions)]
fn panicking_when(subject: &str) -> crate::support::Setup {
    Bot::setup().env("MAKE24_TEST_PANIC_ON", subject).may_panic()
}

#[test]
#[cfg(debug_assertions)]
fn after_a_panic_in_a_move_the_game_goes_on_from_before_it() {
    let bot = panicking_when("a move is played").start();
    let ann = bot.group("Club").member("Ann");
    let hand = ann.deal();
    (0..4).for_each(|_| _ = ann.solve(&hand));
    ann.next_with("✅").says("Ann: 10").says("Hand 2/");
    ann.ask("/top").says("1. Ann · 10");
    assert_eq!(bot.log().matches("panicked at").count(), 3);
}

#[test]
#[cfg(debug_assertions)]
fn after_a_panic_as_a_clock_starts_or_runs_out_the_hand_costs_one_life() {
    for subject in ["a hand is shown", "a deadline is heard"] {
        let bot = panicking_when(subject).round_seconds(1).start();
        let ann = bot.private("Ann");
        ann.deal();
        assert_eq!(ann.next_with("Time's up").says("Hand 2").lives(), 2);
        assert_eq!(bot.log().matches("panicked at").count(), 3);
    }
}
