//! `/daily`: five hands, the same for everyone, once.

use serde_json::json;

use crate::support::{Bot, Fault, Hand, Message, Player};

/// The five hands and the result.
fn play_daily(player: &Player, moves: &str) -> Vec<Message> {
    player.play(player.ask("/daily"), moves)
}

fn hands(messages: &[Message]) -> Vec<Hand> {
    messages[..5].iter().map(Message::hand).collect()
}

/// The place and name in each row of a list of results.
fn rows(page: &Message) -> Vec<&str> {
    let rows = page.text.lines().filter_map(|line| line.split_once(" · "));
    rows.filter(|(_, rest)| rest.starts_with(['🟩', '🟨', '🟥'])).map(|(who, _)| who).collect()
}

#[test]
fn five_hands_climb_from_easy_to_hard_and_end_in_a_result_to_share() {
    let bot = Bot::start();
    let seen = play_daily(&bot.private("Ann"), "sshxs");
    seen[0].says("Daily · Hand 1/5 · 60 s · easy").says("Each hint is a 30 s penalty");
    seen[4].says("Hand 5/5 · 60 s · hard");
    assert!(seen.iter().all(|message| message.lives() == 0 && !message.contains("+10")));

    let result = seen[5].says("4 of 5 solved · rank #1").says("Streak: 1 day");
    let line = result.text.lines().find_map(|line| line.strip_prefix("🟩🟩🟨🟥🟩 ")).unwrap();
    let (minutes, seconds) = line.split_once(':').unwrap();
    assert!(minutes.parse::<u32>().unwrap() * 60 + seconds.parse::<u32>().unwrap() >= 30);

    let share: reqwest::Url =
        result.button("Share").unwrap().url.as_ref().unwrap().parse().unwrap();
    let [(_, link), (_, text)] = &share.query_pairs().collect::<Vec<_>>()[..] else { panic!() };
    let title = result.text.lines().find(|line| line.starts_with("Daily 24 · ")).unwrap();
    assert_eq!(*text, format!("{title}\n🟩🟩🟨🟥🟩 {line}"));
    assert_eq!(bot.private("Bob").play_link(link).hand(), seen[0].hand());
}

#[test]
fn everyone_gets_the_same_hands_whatever_their_settings_and_another_bot_other_hands() {
    let mut bot = Bot::start();
    let anns = hands(&play_daily(&bot.private("Ann"), "xxxxx"));
    bot.restart();
    let bob = bot.private("Bob");
    bob.choose(&["1–9", "hard", "Traps", "15 s"]);
    let bobs = play_daily(&bob, "xxxxx");
    bobs[0].says("60 s");
    assert_eq!(hands(&bobs), anns);

    let other = Bot::start();
    assert_ne!(hands(&play_daily(&other.private("Ann"), "xxxxx")), anns);
}

#[test]
fn the_board_goes_by_hands_solved_and_then_by_time() {
    let bot = Bot::start();
    play_daily(&bot.private("Ann"), "ssssx");
    play_daily(&bot.private("Bob"), "hhhhh");
    let result = play_daily(&bot.private("Cy"), "sssss").pop().unwrap();
    assert_eq!(rows(result.says("rank #1")), ["1. Cy", "2. Bob", "3. Ann"]);
}

#[test]
fn a_player_has_one_go_even_if_they_stop() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let second = play_daily(&ann, "s").pop().unwrap();
    ann.settle_in(&second);
    assert_eq!(ann.ask("/daily").says("Hand 2/5").hand(), second.hand());
    ann.ask("/stop").says("🟩🟥🟥🟥🟥");
    assert!(!ann.ask("/daily").says("You have played this one").says("🟩🟥🟥🟥🟥").has_hand());
}

#[test]
fn nothing_solved_earns_no_rank_and_no_streak() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.ask("/daily");
    ann.ask("/stop").says("0 of 5 solved").omits("rank").omits("Streak").omits("1. Ann");
    ann.ask("/stats").says("No streak yet");
}

#[test]
fn a_streak_grows_from_yesterday_and_not_from_the_day_before() {
    let mut bot = Bot::setup().stopped();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let today = ann.say("/help").date;
    let record = |player: &Player, ago: i64| {
        let streak =
            json!({ "days": 6, "last": crate::support::date_at(today - ago * 24 * 60 * 60) });
        json!({ "kind": "player", "id": player.id(), "name": "", "streak": streak })
    };
    let lines = [
        json!({ "kind": "format", "version": 1 }),
        record(&ann, 1),
        record(&bob, 2),
        json!({ "kind": "end" }),
    ];
    let import = bot.command(&["import"]).run_with_input(lines.map(|l| format!("{l}\n")).concat());
    assert_eq!(import.code, Some(0), "{}", import.stderr);
    bot.restart();
    ann.next();

    ann.ask("/stats").says("Streak: 6 days");
    play_daily(&ann, "sxxxx")[5].says("Streak: 7 days");
    bob.ask("/stats").says("No streak yet");
    play_daily(&bob, "sxxxx")[5].says("Streak: 1 day");
}

#[test]
fn after_a_timeout_the_set_waits_on_next_even_through_a_kill() {
    let mut bot = Bot::setup().round_seconds(3).start();
    let ann = bot.private("Ann");
    let first = ann.ask("/daily");
    let pause = ann.next_with("Time's up");
    assert!(!pause.has_hand());
    assert_eq!(pause.labels(), [["Next"]]);
    ann.solve(&first);
    ann.next().says("too late");
    ann.assert_silence_for(std::time::Duration::from_secs(4));

    bot.restart();
    ann.tap_on(&pause, "Next");
    ann.next_hand().says("Hand 2/5 · 3 s");
    assert_eq!(ann.tap_on(&pause, "Next").text, "That hand is over.");
}

#[test]
fn a_kill_costs_no_hand_and_an_undelivered_result_is_delivered() {
    let mut bot = Bot::start();
    let ann = bot.private("Ann");
    let third = play_daily(&ann, "sh").pop().unwrap();
    bot.restart();
    let again = ann.next();
    assert_eq!(again.says("Hand 3/5 · 60 s").hand(), third.hand());

    bot.kill();
    ann.solve(&again);
    bot.restart();
    let fifth = ann.play_to(ann.next_with("Hand 4/5"), "x");
    let result = bot.fail("sendMessage").containing("solved").with(Fault::Hang);
    ann.solve(&fifth);
    result.wait_for_strikes(1);
    bot.kill();
    bot.heal();
    bot.restart();
    ann.next().says("🟩🟨🟩🟥🟩").says("Streak: 1 day");
}

#[test]
fn a_run_is_not_thrown_away_for_the_daily() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    ann.ask("/daily").says("Finish your game first");
    ann.play_to(hand, "s").says("10 points");
    ann.ask("/stop");
    ann.tap_on(&ann.next(), "Play");
    ann.next().says("Hand 1/5");
}

#[test]
fn a_group_sees_how_its_own_players_did_and_no_hand() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| group.member(name));
    let page = ann.ask("/daily");
    let link = page.says("Nobody has played yet").button("Play").unwrap().url.clone().unwrap();

    // Ann asked in the group, Bob came by its button, and Cy raced there.
    play_daily(&ann.in_private(), "sxxxx");
    bob.in_private().play(bob.in_private().play_link(&link), "sss");
    cy.play(cy.deal(), "s");
    cy.ask("/stop");
    play_daily(&cy.in_private(), "ssxxx");
    let stranger = bot.private("Dee");
    stranger.play(stranger.play_link(&format!("{link}0")), "sssss");

    let page = ann.ask("/daily");
    assert_eq!(rows(page.says("🟩🟩🟩⬜⬜")), ["1. Bob", "2. Cy", "3. Ann"]);
    assert!(!page.has_hand() && page.spans("code").is_empty());
}
