//! Seeded races in one group, from an idle crowd to a spamming one.

use std::ops::Range;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::*;

const SEEDS: u64 = 15;
/// What a call takes, in seconds.
const LATENCY: Range<f64> = 0.0..0.2;

/// All spans are in seconds.
struct Play {
    /// Hands and results, one after the other.
    essentials: u32,
    /// From one being shown to the next being queued.
    think: Range<f64>,
    /// Between two of the other letters.
    chatter: Range<f64>,
}

#[derive(Default)]
struct Record {
    sends: Vec<Instant>,
    /// From queued to accepted.
    hand_waits: Vec<Duration>,
    other_waits: Vec<Duration>,
    others_posted: usize,
}

fn spam(rng: &mut StdRng) -> Letter {
    match rng.random_range(0..6) {
        0 => letter(Kind::Latest(Subject::Repeat), "the hand"),
        1 => letter(Kind::Latest(Subject::Top), "the board"),
        2 => letter(Kind::Reply, &rng.random::<u32>().to_string()),
        3 => reaction(rng.random()),
        _ => remark(rng.random_range(0..30), "no"),
    }
}

/// Runs a lane as the outbox does, and checks the limits that hold whatever is played.
async fn simulate(seed: u64, play: &Play) -> Record {
    let mut rng = StdRng::seed_from_u64(seed);
    let (mut queue, mut pace) = (Queue::default(), Pace::new(true, true, Instant::now()));
    let mut record = Record::default();
    let mut chatter_due = Instant::now();
    let mut hand_due = Some(Instant::now() + seconds(rng.random_range(0.0..90.0)));
    while record.hand_waits.len() < play.essentials as usize {
        let now = Instant::now();
        while chatter_due <= now {
            queue.push(Letter { queued: chatter_due, ..spam(&mut rng) }, true);
            record.others_posted += 1;
            chatter_due += seconds(rng.random_range(play.chatter.clone()));
        }
        if let Some(queued) = hand_due.take_if(|due| *due <= now) {
            queue.push(Letter { queued, ..hand(record.hand_waits.len() as u32) }, true);
        }
        assert!(queue.len() <= 64);
        let news = hand_due.map_or(chatter_due, |due| due.min(chatter_due));
        match queue.next(now, &pace, now) {
            Next::Empty => {
                assert!(hand_due.is_some(), "seed {seed}: a hand was dropped");
                sleep_until(news).await;
            }
            Next::WaitUntil(due) => sleep_until(due.min(news)).await,
            Next::Send(letter) => {
                // Telegram counts a call at some moment before it answers.
                let latency = seconds(rng.random_range(LATENCY));
                record.sends.push(now + latency.mul_f64(rng.random()));
                sleep_until(now + latency).await;
                pace.sent(Instant::now());
                if letter.is_essential() {
                    record.hand_waits.push(letter.queued.elapsed());
                    hand_due = Some(Instant::now() + seconds(rng.random_range(play.think.clone())));
                } else {
                    record.other_waits.push(letter.queued.elapsed());
                }
            }
        }
    }
    assert!(fullest(&record.sends, seconds(60.0)) <= 20, "seed {seed}");
    assert!(fullest(&record.sends, seconds(1.0)) <= 3, "seed {seed}");
    record
}

/// The longest that any hand waits, under each kind of crowd.
async fn longest_wait(essentials: u32, think: Range<f64>) -> Duration {
    let mut waits = Vec::new();
    for chatter in [0.0..0.4, 0.0..3.0, 0.0..12.0, 600.0..601.0] {
        let play = Play { essentials, think: think.clone(), chatter };
        for seed in 0..SEEDS {
            waits.extend(simulate(seed, &play).await.hand_waits);
        }
    }
    waits.into_iter().max().unwrap()
}

#[tokio::test(start_paused = true)]
async fn no_hand_of_a_ten_hand_race_waits_three_seconds_however_fast_it_is_solved() {
    for think in [0.0..0.001, 0.0..2.0, 0.0..10.0] {
        assert!(longest_wait(11, think).await < seconds(3.0));
    }
}

#[tokio::test(start_paused = true)]
async fn nor_of_longer_races_back_to_back_if_each_hand_takes_a_second() {
    for think in [1.0..1.001, 1.0..3.0, 1.0..8.0] {
        assert!(longest_wait(3 * 21, think).await < seconds(3.0));
    }
}

#[tokio::test(start_paused = true)]
async fn in_a_quiet_group_hands_that_take_four_seconds_are_never_held() {
    let play = Play { essentials: 100, think: 4.0..4.001, chatter: 600.0..601.0 };
    let longest = simulate(0, &play).await.hand_waits.into_iter().max();
    assert!(longest < Some(seconds(LATENCY.end + 0.01)), "{longest:?}");
}

/// Twenty a minute leaves no way round this.
#[tokio::test(start_paused = true)]
async fn endless_instant_solves_wait_longer_but_lose_no_hand() {
    assert!(longest_wait(42, 0.0..0.001).await > seconds(3.0));
}

#[tokio::test(start_paused = true)]
async fn in_ordinary_play_the_rest_gets_through_promptly() {
    let play = Play { essentials: 33, think: 5.0..20.0, chatter: 1.0..24.0 };
    let (mut posted, mut prompt) = (0, 0);
    for seed in 0..SEEDS {
        let record = simulate(seed, &play).await;
        posted += record.others_posted;
        prompt += record.other_waits.iter().filter(|wait| **wait < seconds(1.0)).count();
    }
    assert!(prompt * 100 >= posted * 95, "{prompt} of {posted}");
}

#[tokio::test(start_paused = true)]
async fn a_spamming_crowd_still_gets_a_word_with_each_hand() {
    let play = Play { essentials: 100, think: 8.0..12.0, chatter: 0.0..0.4 };
    assert!(simulate(0, &play).await.other_waits.len() >= 100);
}
