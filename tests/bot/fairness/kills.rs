//! `kill -9` at random moments, while three runs, two races, duels, a cup, a room of each
//! format and a contest's heat are played.
//!
//! `MAKE24_TEST_KILLS` sets how many. For every five there is also a SIGTERM.
//! `MAKE24_TEST_SEED` repeats the pauses of an earlier run, which printed its seed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::format_play::FormatPlay;
use super::room_play::RoomPlay;
use super::{cup_play, duel_play};
use crate::support::{Api, Bot, Message, Mode, Player};

in_both_modes! { no_point_is_lost_or_doubled_and_no_life_is_lost }

/// Every game has ten hands. A run is stopped at the last, and a race, which is level then, has one
/// more, which goes to Eve.
const HANDS: i64 = 10;

fn no_point_is_lost_or_doubled_and_no_life_is_lost(mode: Mode) {
    let kills = std::env::var("MAKE24_TEST_KILLS").map_or(5, |n| n.parse().expect("a count"));
    let seed = std::env::var("MAKE24_TEST_SEED")
        .map_or_else(|_| rand::random(), |seed| seed.parse().expect("a whole number"));
    println!("{mode:?}: MAKE24_TEST_SEED={seed}");
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut bot = Bot::setup().mode(mode).table().start();
    let room = RoomPlay::new(bot.site());
    let formats = ["rush", "knockout", "heat"].map(|format| FormatPlay::new(bot.site(), format));
    let runs = ["Ann", "Bob", "Cat"].map(|name| vec![bot.private(name)]);
    let races = ["Club", "Class"].map(|title| bot.group(title));
    let races = races.map(|group| vec![group.member("Dan"), group.member("Eve")]);
    let tables: Vec<Vec<Player>> = runs.into_iter().chain(races).collect();

    let enough = &AtomicBool::new(false);
    let api = Api::clone(&bot);
    let (games, room, duels, cup, formats): (Vec<i64>, _, _, _, _) = thread::scope(|scope| {
        let start = |players| {
            let mut own = StdRng::from_rng(rng);
            scope.spawn(move || play_until(enough, players, &mut own))
        };
        let playing: Vec<_> = tables.iter().map(Vec::as_slice).map(start).collect();
        let room = scope.spawn(move || room.play_until(enough));
        let formats = formats.map(|play| scope.spawn(move || play.play_until(enough)));
        let duels = scope.spawn(|| duel_play::play_until(enough, &api));
        let cup = scope.spawn(|| cup_play::play_until(enough, &api));
        let _also_on_a_panic = Raise(enough);
        for kill in 1..=kills {
            // Every fifth is timed from the start, so that some fall in the recovery.
            if kill % 5 != 0 {
                let_play_go_on(&bot);
            }
            if kill % 5 == 2 {
                pause(rng, 400);
                assert_eq!(bot.terminate().code, Some(0));
                bot.spawn();
                let_play_go_on(&bot);
            }
            pause(rng, 400);
            assert!(bot.process().is_running(), "the bot exited by itself");
            bot.spawn();
        }
        enough.store(true, Ordering::Relaxed);
        let games = playing.into_iter().map(|table| table.join().expect("a fair table")).collect();
        let cup = cup.join().expect("a fair cup");
        let formats = formats.map(|play| play.join().expect("a fair format"));
        (games, room.join().expect("a fair room"), duels.join().expect("fair duels"), cup, formats)
    });

    bot.restart();
    duel_play::check_stats(&duels);
    for entrant in cup.0.iter().map(Player::in_private) {
        entrant.say("/stats");
        assert_eq!(entrant.next_with("📊").number_after("Hands solved:"), cup.1);
    }
    let mut hands = room.check_stats() + formats.iter().map(FormatPlay::check_stats).sum::<i64>();
    for (players, games) in tables.iter().zip(&games) {
        let each = if players.len() == 1 { HANDS - 1 } else { HANDS / 2 } * games;
        for (player, each) in players.iter().zip([each, each + games]) {
            let private = player.in_private();
            private.say("/stats");
            assert_eq!(private.next_with("📊").number_after("Hands solved:"), each);
            hands += each;
        }
        if let [dan, _] = players.as_slice() {
            dan.say("/top");
            let [own, eve] = [each, each + games].map(|hands| hands * 10);
            dan.next_with("🏆").says(&format!("Dan · {own}")).says(&format!("Eve · {eve}"));
        }
    }
    let games: i64 = games.iter().sum();
    println!("{mode:?}: {} duels, each settled once", 2 * duels.len());
    println!("{mode:?}: {kills} kills, {games} games, {hands} hands solved, each counted once");
}

struct Raise<'a>(&'a AtomicBool);

impl Drop for Raise<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn pause(rng: &mut StdRng, most_ms: u64) {
    sleep(Duration::from_millis(rng.random_range(0..most_ms)));
}

fn let_play_go_on(bot: &Bot) {
    let sent = bot.call_count("sendMessage");
    bot.wait_until("play to go on", || bot.call_count("sendMessage") > sent + 5);
}

/// Returns the number of games played.
fn play_until(enough: &AtomicBool, players: &[Player], rng: &mut StdRng) -> i64 {
    let mut games = 0;
    while !enough.load(Ordering::Relaxed) {
        play(players, rng);
        games += 1;
    }
    games
}

fn number_of(hand: &Message) -> i64 {
    if hand.contains("Play-off") { HANDS + 1 } else { hand.number_after("Hand") }
}

/// Plays one game, the players taking turns, and checks every message against the one before.
fn play(players: &[Player], rng: &mut StdRng) {
    let (dealer, alone) = (&players[0], players.len() == 1);
    dealer.say("/deal");
    let mut last: Option<Message> = None;
    loop {
        let message = dealer.next();
        let reached = last.as_ref().map_or(0, number_of);
        // Any earlier, it is the last game's result, sent again.
        if message.contains("🏁") && reached == HANDS + i64::from(!alone) {
            match alone {
                true => message.says("90 points, 9 solved"),
                false => message.says("Dan · 50 points").says("Eve · 60 points"),
            };
            return;
        }
        if !message.has_hand() {
            continue;
        }
        let number = number_of(&message);
        let is_again = last.is_some_and(|last| last.hand() == message.hand());
        assert_eq!(number, reached + i64::from(!is_again), "{message}");
        assert_eq!(message.lives(), 3, "{message}");
        if alone {
            assert_eq!(message.number_before("points"), (number - 1) * 10, "{message}");
        }

        pause(rng, 30);
        let player = &players[number as usize % players.len()];
        if alone && number == HANDS {
            if !is_again {
                player.say("/stop");
            }
        } else if number % 3 == 0 && !is_again {
            for key in message.hand().taps() {
                player.press(&message, message.data_of_key(key));
            }
        } else {
            player.solve(&message);
        }
        last = Some(message);
    }
}
