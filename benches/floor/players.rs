//! How many solo players Telegram's limits leave room for, for each way of playing.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::meter::percentile;
use crate::support::{Bot, Fault, Key, Message, Outcome, PATIENCE};

/// From a hand's showing to the end of its answer, in milliseconds.
const SOLVING: Range<u64> = 4000..12_000;
const BETWEEN_TAPS: Duration = Duration::from_millis(400);
/// The players join one by one over this time,
const JOINING: Duration = Duration::from_secs(8);
/// and begin no hand after this.
const PLAYING: Duration = Duration::from_secs(40);
/// A step that is taken back. Both relabel the keypad.
pub const FALSE_START: [Key; 4] = [Key::Card(0), Key::Plus, Key::Card(1), Key::Undo];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Typing,
    /// Thinks, and then taps the answer.
    Keypad,
    /// Makes false starts in place of thinking.
    KeypadNonstop,
}

enum Move {
    Deal,
    Type,
    Tap(Key),
}

pub fn by_way_of_playing() {
    for (way, sizes) in [
        (Way::Typing, &[200, 250][..]),
        (Way::Keypad, &[50, 100, 200]),
        (Way::KeypadNonstop, &[200]),
    ] {
        sizes.iter().for_each(|size| play(way, *size));
    }
}

/// A bot with pacing on, under flood limits, whose every call takes 0.1 s.
pub fn distant_bot() -> Bot {
    let bot = Bot::setup().round_seconds(3600).paced().start();
    bot.fail("*").with(Fault::Delay(Duration::from_millis(100)));
    bot
}

fn play(way: Way, size: u32) {
    let (bot, mut rng) = (distant_bot(), StdRng::seed_from_u64(24));
    let (sent, start) = (bot.watch(), Instant::now());
    let (mut players, mut agenda) = (HashMap::new(), BTreeMap::new());
    for number in 0..size {
        let player = bot.private(&format!("Player {number}"));
        agenda.insert((start + JOINING * number / size, player.id()), Move::Deal);
        players.insert(player.id(), player);
    }
    let (mut hands, mut last_moves) = (HashMap::<i64, Message>::new(), HashMap::new());
    let (mut taps, mut hand_delays, mut relabels, mut playing) = (Vec::new(), Vec::new(), 0, size);
    while playing > 0 {
        let due = agenda.keys().next().map_or(Instant::now() + PATIENCE, |(due, _)| *due);
        if let Ok(hand) = sent.recv_timeout(due.saturating_duration_since(Instant::now())) {
            hand_delays.push(hand.at - last_moves[&hand.chat_id]);
            if hand.at > start + PLAYING {
                playing -= 1;
                continue;
            }
            let solving = Duration::from_millis(rng.random_range(SOLVING));
            let (moves, steps) = plan(way, &hand, solving);
            relabels += steps;
            for (from_last, one) in (0..).zip(moves.into_iter().rev()) {
                agenda.insert((hand.at + solving - BETWEEN_TAPS * from_last, hand.chat_id), one);
            }
            hands.insert(hand.chat_id, hand);
            continue;
        }
        let ((due, id), one) = agenda.pop_first().expect("the bot answers");
        last_moves.insert(id, due);
        match one {
            Move::Deal => _ = players[&id].say("/deal"),
            Move::Type => _ = players[&id].solve(&hands[&id]),
            Move::Tap(key) => {
                taps.push((due, players[&id].press(&hands[&id], hands[&id].data_of_key(key))));
            }
        }
    }

    print!("  {way:?}, {size} players: hands {}", spread(&mut hand_delays));
    if way != Way::Typing {
        let mut toasts: Vec<_> = taps.iter().map(|(due, tap)| tap.toast().at - *due).collect();
        let edits = bot.calls("editMessageReplyMarkup");
        let arrived = edits.iter().filter(|call| call.outcome == Outcome::Accepted).count();
        print!("; {} toasts {}", toasts.len(), spread(&mut toasts));
        print!("; {}% of {relabels} relabels", 100 * arrived / relabels);
    }
    println!("; 429s: {}", bot.too_many_requests());
}

/// The moves that solve `hand` within `time`, and how many of them change the keypad's labels.
fn plan(way: Way, hand: &Message, time: Duration) -> (Vec<Move>, usize) {
    let answer = hand.hand().taps();
    let spare_taps = time.div_duration_f64(BETWEEN_TAPS) as usize - answer.len();
    let false_starts = match way {
        Way::Typing => return (vec![Move::Type], 0),
        Way::Keypad => 0,
        Way::KeypadNonstop => spare_taps / FALSE_START.len(),
    };
    let keys = FALSE_START.repeat(false_starts).into_iter().chain(answer);
    // The third step of an answer brings the next hand instead.
    (keys.map(Move::Tap).collect(), 2 * false_starts + 2)
}

pub fn spread(delays: &mut [Duration]) -> String {
    let [median, p99, worst] = [50, 99, 100].map(|share| percentile(delays, share).as_secs_f64());
    format!("median {median:.2} s, p99 {p99:.2} s, worst {worst:.2} s")
}
