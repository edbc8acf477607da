//! A month of one group, with the bot's pacing and Telegram's flood limits on. Its second week is
//! kept in `snapshots/` to be read.
#![cfg(debug_assertions)]

use super::*;
use crate::calendar::{DAY, HOUR, MONDAY, go_to, travel};
use crate::conversations::assert_transcript;

#[test]
#[ignore = "long"]
fn a_month() {
    let mut bot = Bot::setup().paced().stopped();
    let group = bot.supergroup("Club");
    let ann = group.admin("Ann");
    let [bob, cat, dan] = ["Bob", "Cat", "Dan"].map(|name| group.member(name));
    travel(&mut bot, MONDAY);
    ann.choose(&["5 hands"]);
    open(&ann, &["Schedule", "London", "Wed", "19"]);
    let (mut weeks, players) = (Vec::new(), [&ann, &bob, &cat, &dan]);
    for week in 0..4 {
        let (monday, read) = (MONDAY + week * 7 * DAY, group.transcript().len());
        let [first, second, third] = [0, 1, 2].map(|nth| players[(week as usize + nth) % 4]);
        go_to(&mut bot, monday + 2 * DAY + 19 * HOUR - 5 * 60);
        group.next().says("The race starts in 5 min");
        go_to(&mut bot, monday + 2 * DAY + 19 * HOUR);
        let mut hand = group.next();
        for (number, solver) in [first, second, third, second, first, first].into_iter().enumerate()
        {
            // Both are written before the bot hears either.
            let solvers = if number == 1 { &[solver, third][..] } else { &[solver] };
            for answer in bot.intercept(|| solvers.iter().for_each(|one| _ = one.solve(&hand))) {
                bot.push_update("message", answer.to_json()["message"].take());
            }
            hand = group.next();
        }
        hand.says(&format!("🥇 {}", first.user.first_name));
        if week == 1 {
            go_to(&mut bot, monday + 5 * DAY + 11 * HOUR);
            ann.choose(&["15 s"]);
            let mut hand = ann.start_cup(&[&bob, &cat, &dan]);
            for solvers in
                [&[&bob, &cat, &dan][..], &[&bob, &dan], &[&dan], &[&bob], &[&dan], &[&dan]]
            {
                for (solver, key) in solvers
                    .iter()
                    .flat_map(|one| hand.hand().taps().into_iter().map(move |key| (one, key)))
                {
                    solver.tap_key(&hand, key);
                }
                hand = group.next();
            }
            hand.says("🥇 Dan");
            ann.choose(&["60 s"]);
            cat.ask("/league");
        }
        go_to(&mut bot, monday + 7 * DAY);
        group.next().says("is over");
        weeks.push(group.transcript().split_off(read));
    }
    let table = dan.ask("/league");
    dan.tap_on(&table, "Champions");
    let champions = group.edited(&table);
    champions.says(
        "01-25 · Dan · 17\n2100-01-18 · Cat · 17\n2100-01-11 · Bob · 24\n2100-01-04 · Ann · 17",
    );
    assert_eq!(group.transcript().matches("league's week").count(), 4);
    // Taps differ with the cards, and keypads go only when a send is to spare.
    let is_kept = |line: &&str| {
        !["(taps ", "(toast)", "(buttons become)"].iter().any(|note| line.contains(note))
    };
    assert_transcript("week", &Vec::from_iter(weeks[1].lines().filter(is_kept)).join("\n"));
}
