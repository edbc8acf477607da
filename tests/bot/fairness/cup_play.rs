//! Cups for the test of kills. All solve every hand, so whoever is out was put out by a kill.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::support::{Api, Message, Player};

/// Returns the players, with the hands that each has solved.
pub fn play_until(enough: &AtomicBool, api: &Api) -> (Vec<Player>, i64) {
    let group = api.supergroup("Cup");
    let players = vec![group.admin("Hal"), group.member("Ida"), group.member("Jon")];
    let press = |player: &Player, message: &Message, data: &str| _ = player.press(message, data);
    players[0].say("/cup");
    let gathering = group.next_with("A cup is open");
    players.iter().for_each(|player| press(player, &gathering, gathering.data_of("Join")));
    press(&players[0], &gathering, gathering.data_of("Start now"));
    let mut reached = 0;
    loop {
        let hand = group.next_hand();
        let number = hand.says("Still in (3)").omits("Out (").number_after("Hand");
        if std::mem::replace(&mut reached, number) == number {
            continue;
        } else if enough.load(Ordering::Relaxed) {
            players[0].say("/stop");
            group.next_with("The cup");
            return (players, number - 1);
        }
        for player in &players {
            hand.hand()
                .taps()
                .into_iter()
                .for_each(|key| press(player, &hand, hand.data_of_key(key)));
        }
    }
}
