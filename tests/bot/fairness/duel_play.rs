//! Duels for the test of kills: pair after pair has a rated duel, and then a rematch.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::support::{Api, Message, Player};

/// Returns each pair, the winner first.
pub fn play_until(enough: &AtomicBool, api: &Api) -> Vec<[Player; 2]> {
    let mut pairs = Vec::new();
    while !enough.load(Ordering::Relaxed) {
        let pair = ["Fay", "Gus"].map(|name| api.private(name));
        let rated = duel(&pair, "Your rating", |one| _ = pair[one].say("Find an opponent"));
        rated[0].says("1500 → 1662");
        rated[1].says("1500 → 1338");
        let rematch = |one: usize| _ = pair[one].press(&rated[one], rated[one].data_of("Rematch"));
        duel(&pair, "Score so far", rematch)[0].says("Fay 1–0 Gus");
        pairs.push(pair);
    }
    pairs
}

/// Each duel was settled once, and rated once.
pub fn check_stats(pairs: &[[Player; 2]]) {
    for [winner, loser] in pairs {
        for (player, rating, line) in
            [(winner, "1662?", "beat Gus"), (loser, "1338?", "lost to Fay")]
        {
            player.say("/stats");
            let stats = player.next_with("📊");
            stats.says(&format!("Rating: {rating}")).says("1 rated duel");
            assert_eq!(stats.text.matches(line).count(), 2, "{stats}");
        }
    }
}

/// The first solves all five, and the second stops at the third. Returns what each is told.
fn duel(pair: &[Player; 2], result: &str, begin: impl Fn(usize)) -> [Message; 2] {
    let [first, second] = pair;
    begin(0);
    attempt(first, None, "Your hands");
    begin(1);
    let lost = attempt(second, Some(3), result);
    let won = first.next_with(result);
    won.says("You win").says("🟩🟩🟩🟩🟩").says("🟩🟩🟥🟥🟥");
    [won, lost]
}

/// Plays up to the message that has `end`.
fn attempt(player: &Player, stops_at: Option<i64>, end: &str) -> Message {
    let mut reached = 0;
    loop {
        let message = player.next();
        if message.contains(end) && reached == stops_at.unwrap_or(5) {
            return message;
        }
        if !message.has_hand() {
            continue;
        }
        let number = hand_number(&message);
        let is_again = std::mem::replace(&mut reached, number) == number;
        if Some(number) != stops_at {
            player.solve(&message);
        } else if !is_again {
            player.say("/stop");
        }
    }
}

fn hand_number(hand: &Message) -> i64 {
    (1..=5).find(|number| hand.contains(&format!("Hand {number}/5"))).expect("a hand's number")
}
