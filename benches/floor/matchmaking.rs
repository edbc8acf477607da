//! Finding an opponent among a hundred waiting attempts, and among a hundred thousand.

use std::io::Write;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, UNIX_EPOCH};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::board::{await_backup, import};
use crate::meter::percentile;
use crate::support::{Bot, Message, PATIENCE, Player};

/// Each search takes an attempt away, so the small queue is made anew after so many: from 120 to 80.
const SEARCHES: usize = 40;
const SMALL_QUEUES: usize = 15;
const HANDS: [(&str, &str); 5] = [
    ("5577", "5s5h7d7c"),
    ("A3KK", "As3hKdKc"),
    ("69TJ", "6s9hTdJc"),
    ("567Q", "5s6h7dQc"),
    ("4489", "4s4h8d9c"),
];

struct Queue {
    seekers: Vec<Player>,
    sent: Receiver<Message>,
    _bot: Bot,
}

/// The two bots take turns, so that both meet the same noise.
pub fn finding_an_opponent() {
    let rng = &mut StdRng::seed_from_u64(24);
    let mut large = Queue::of(100_000, SEARCHES * SMALL_QUEUES, rng);
    let (mut few, mut many) = (Vec::new(), Vec::new());
    for _ in 0..SMALL_QUEUES {
        let mut small = Queue::of(100, SEARCHES, rng);
        for _ in 0..SEARCHES {
            few.push(small.search());
            many.push(large.search());
        }
    }
    let [few, many] = [("100", few), ("100,000", many)].map(|(waiting, mut times)| {
        let [median, p99] = [50, 99].map(|percent| percentile(&mut times, percent));
        println!("  {waiting} waiting: to the first hand, median {median:.2?}, p99 {p99:.2?}");
        median
    });
    println!("  ratio of the medians: {:.2}", many.div_duration_f64(few));
}

impl Queue {
    /// It has `waiting` attempts half way through its searches.
    fn of(waiting: usize, searches: usize, rng: &mut StdRng) -> Self {
        let mut bot = Bot::setup().stopped();
        bot.forget_history();
        let seekers: Vec<Player> = (0..searches).map(|_| bot.private("Seeker")).collect();
        import(&bot, |out| write_queue(out, waiting + searches / 2, &seekers, rng));
        bot.restart();
        await_backup(&bot);
        Self { seekers, sent: bot.watch(), _bot: bot }
    }

    fn search(&mut self) -> Duration {
        let (seeker, asked) = (self.seekers.pop().expect("a seeker"), Instant::now());
        seeker.say("/start rated");
        let hand = self.sent.recv_timeout(PATIENCE).expect("a hand");
        let time = hand.says("You are playing").at - asked;
        // An open hand would be timed, and have the bot write twice a second.
        seeker.say("/stop");
        self.sent.recv_timeout(PATIENCE).expect("a result").says("Your rating");
        time
    }
}

/// Ratings lie from 1000 to 2000. The waiting players want no messages.
fn write_queue(
    out: &mut dyn Write,
    waiting: usize,
    seekers: &[Player],
    rng: &mut StdRng,
) -> std::io::Result<()> {
    let now = UNIX_EPOCH.elapsed().expect("a clock").as_millis();
    let mut rating = || {
        let points: u32 = rng.random_range(1_000_000..2_000_000);
        format!(r#"{{"millipoints":{points},"millideviation":80000,"nanovolatility":60000000}}"#)
    };
    for seeker in seekers {
        let (id, rating) = (seeker.id(), rating());
        let past = format!(r#""last":{now},"duels":20,"peak":2000,"peak_provisional":false"#);
        writeln!(out, r#"{{"kind":"rating","player":{id},"rating":{rating},{past}}}"#)?;
    }
    let cards = HANDS.map(|(_, cards)| format!(r#""{cards}""#)).join(",");
    let mark = |(hand, _)| format!(r#"{{"hand":"{hand}","tries":1,"hints":0,"ms":9000}}"#);
    let marks = HANDS.map(mark).join(",");
    for number in 0..waiting as u64 {
        // Ids as scattered as random ones, and players who are none of the seekers.
        let duel = format!("{:016x}", number.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let (id, rating) = ((1 << 50) + number, rating());
        let first = format!(r#"{{"player":{id},"progress":"finished","rating":{rating}}}"#);
        let lines = [
            format!(r#""player","id":{id},"name":"Player {number}""#),
            format!(r#""settings","venue":{{"player":{id}}},"chosen":{{"news":"0"}}"#),
            format!(
                r#""duel","id":"{duel}","terms":"rated","stage":"open","since":{now},"first":{first}"#
            ),
            format!(
                r#""set","id":"duel-{duel}","made":{now},"rules":{{"seconds":60}},"hands":[{cards}]"#
            ),
            format!(
                r#""attempt","player":{id},"set":"duel-{duel}","finished":true,"at":{now},"marks":[{marks}]"#
            ),
        ];
        lines.iter().try_for_each(|line| writeln!(out, r#"{{"kind":{line}}}"#))?;
    }
    Ok(())
}
