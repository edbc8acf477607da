//! How long a group waits in an ordinary race: five players, two wrong answers a hand, and a
//! `/top` on every fifth.

use std::ops::RangeInclusive;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::players::{distant_bot, spread};
use crate::support::{Api, Message};

const NAMES: [&str; 5] = ["Ann", "Bob", "Cat", "Dan", "Eve"];
const GROUPS: u64 = 5;
const PROMPT: Duration = Duration::from_secs(6);

#[derive(Default)]
struct Waits {
    hands: Vec<Duration>,
    boards: Vec<Duration>,
    prompt_remarks: usize,
    /// Not sent, as the hand ended within [`PROMPT`].
    excused_remarks: usize,
    missed_remarks: usize,
}

pub fn ordinary_races() {
    for think in [6.0..=20.0, 8.0..=8.0] {
        let bot = distant_bot();
        let api = &*bot;
        let races: Vec<Waits> = scope(|scope| {
            let think = &think;
            let start = |seed| scope.spawn(move || race(api, seed, think.clone()));
            let threads: Vec<_> = (0..GROUPS).map(start).collect();
            threads.into_iter().map(|thread| thread.join().expect("a whole race")).collect()
        });
        let all = |pick: fn(&Waits) -> &Vec<Duration>| {
            spread(&mut races.iter().flat_map(pick).copied().collect::<Vec<_>>())
        };
        let sum = |pick: fn(&Waits) -> usize| races.iter().map(pick).sum::<usize>();
        println!("  a hand every {think:?} s; 429s: {}", bot.too_many_requests());
        println!("    hands: {}\n    /top: {}", all(|race| &race.hands), all(|race| &race.boards));
        println!(
            "    remarks: {} within 6 s, {} whose hand ended first, {} late or lost",
            sum(|race| race.prompt_remarks),
            sum(|race| race.excused_remarks),
            sum(|race| race.missed_remarks),
        );
    }
}

fn race(api: &Api, seed: u64, think: RangeInclusive<f64>) -> Waits {
    let (club, mut rng) = (api.supergroup("Club"), StdRng::seed_from_u64(seed));
    let players = NAMES.map(|name| club.member(name));
    let (mut waits, mut misses, mut asked_for_board) = (Waits::default(), Vec::new(), Vec::new());
    let mut hand = players[0].deal();
    let wait_until = |at: Instant| sleep(at.saturating_duration_since(Instant::now()));
    for number in 0..10 {
        let open = Duration::from_secs_f64(rng.random_range(think.clone()));
        // Ann asks for the board and solves. Two of the others miss.
        let mut seats = vec![1 + number % 4, 1 + (number + 1) % 4];
        seats.extend((number % 5 == 2).then_some(0));
        let mut moves: Vec<_> =
            seats.iter().map(|seat| (open.mul_f64(rng.random()), *seat)).collect();
        moves.sort();
        for (after, seat) in moves {
            wait_until(hand.at + after);
            match seat {
                0 => asked_for_board.push(players[0].say("/top").at),
                _ => misses.push((players[seat].miss(&hand), hand.at + open)),
            }
        }
        wait_until(hand.at + open);
        let answer = players[0].solve(&hand);
        hand = club.next_with("✅");
        waits.hands.push(hand.at - answer.at);
    }

    let sent = club.bot_messages();
    let first_after = |at: Instant, wanted: &dyn Fn(&Message) -> bool| {
        sent.iter().find(|message| message.at > at && wanted(message)).map(|found| found.at - at)
    };
    for asked in asked_for_board {
        let board = first_after(asked, &|message| message.contains("race points"));
        waits.boards.push(board.expect("a board"));
    }
    for (miss, hand_ended) in misses {
        // A remark for the same player on the next hand is not this one's.
        let next_hand = first_after(miss.at, &|message| message.contains("✅"));
        let remark = first_after(miss.at, &|message| message.contains(&miss.from.first_name));
        match remark {
            Some(wait) if wait <= PROMPT && remark < next_hand => waits.prompt_remarks += 1,
            _ if hand_ended <= miss.at + PROMPT => waits.excused_remarks += 1,
            _ => waits.missed_remarks += 1,
        }
    }
    waits
}
