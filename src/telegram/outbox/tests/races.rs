//! Seeded races in one group, held to the delays under "When things fail" in `docs/operating.md`.

use std::ops::RangeInclusive;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::*;

/// Three races of ten hands and a result, back to back.
const HANDS: u32 = 33;

/// A message that was asked for. Its `tag` is in the words of whatever answers it.
struct Asked {
    tag: String,
    at: f64,
    kind: Kind,
    /// When the hand that was open then was solved.
    hand_ended: f64,
}

struct Race {
    asked: Vec<Asked>,
    posted: Vec<(f64, String)>,
    longest_hand_wait: f64,
}

impl Race {
    /// Each hand is solved `think` seconds after it shows. `crowd` gives what else it draws,
    /// at random moments while it is open. Calls take up to 0.2 s.
    async fn play(
        seed: u64,
        think: RangeInclusive<f64>,
        crowd: impl Fn(&mut StdRng, f64) -> Vec<(i64, Kind)>,
    ) -> Self {
        let (mut rng, mut network) = (StdRng::seed_from_u64(seed), StdRng::seed_from_u64(!seed));
        let simulation =
            Simulation::new(true, move |_| Answer::After(network.random_range(0.0..0.2)));
        let (mut asked, mut longest_hand_wait) = (Vec::new(), 0.0_f64);
        let reported = Arc::clone(&simulation.log.lock().unwrap().reported);
        for round in 0..HANDS {
            let dealt = simulation.now();
            simulation.post(GROUP, [if round % 11 == 10 { result() } else { hand(round) }]);
            timeout(seconds(60.0), reported.notified()).await.expect("no hand is dropped");
            let (shown, open) = (simulation.now(), rng.random_range(think.clone()));
            longest_hand_wait = longest_hand_wait.max(shown - dealt);

            let events = crowd(&mut rng, open);
            let mut times: Vec<f64> = events.iter().map(|_| rng.random::<f64>() * open).collect();
            times.sort_by(f64::total_cmp);
            for ((player, kind), after) in events.into_iter().zip(times) {
                simulation.run_until(shown + after).await;
                let tag = format!("<{}>", asked.len());
                let message = match kind {
                    Kind::Remark => remark(player, &tag),
                    Kind::Reaction => reaction(),
                    Kind::Latest(Subject::Named("top")) => text(kind, &format!("top {tag}")),
                    _ => text(kind, &tag),
                };
                simulation.post(GROUP, [message]);
                asked.push(Asked { tag, at: simulation.now(), kind, hand_ended: shown + open });
            }
            simulation.run_until(shown + open).await;
        }
        let posted = simulation.posted().await;
        assert!(fullest(&posted, 60.0) <= 20 && fullest(&posted, 1.0) <= 3, "seed {seed}: a 429");
        Self { asked, posted, longest_hand_wait }
    }

    fn is_answered_in_six_seconds(&self, asked: &Asked) -> bool {
        let top = asked.kind == Kind::Latest(Subject::Named("top"));
        let mut in_time =
            self.posted.iter().filter(|(at, _)| (asked.at..=asked.at + 6.0).contains(at));
        in_time.any(|(_, words)| {
            // One board serves all who asked for it.
            words.contains(&asked.tag) || (top && words.starts_with("top"))
        })
    }
}

/// Five players make two wrong answers a hand. Each minute brings about one `/top` and one other
/// command, and one hand in five a second right answer.
fn five_players(rng: &mut StdRng, open: f64) -> Vec<(i64, Kind)> {
    let chances = [
        (Kind::Remark, 1.0),
        (Kind::Remark, 1.0),
        (Kind::Latest(Subject::Named("top")), open / 60.0),
        (Kind::Reply, open / 60.0),
        (Kind::Reaction, 0.2),
    ];
    let mut events = Vec::new();
    for (kind, chance) in chances {
        if rng.random_bool(chance) {
            events.insert(rng.random_range(0..=events.len()), (rng.random_range(0..5), kind));
        }
    }
    events
}

/// Thirty players who each send something every two seconds: only guesses, or anything.
fn thirty_players(rng: &mut StdRng, open: f64, only_guesses: bool) -> Vec<(i64, Kind)> {
    let (repeat, top) = (Kind::Latest(Subject::Repeat), Kind::Latest(Subject::Named("top")));
    let kinds = [Kind::Remark, Kind::Reply, Kind::HandNotice, Kind::Reaction, repeat, top];
    let choices = if only_guesses { 1 } else { kinds.len() };
    let event = |_| (rng.random_range(0..30), kinds[rng.random_range(0..choices)]);
    (0..=(open * 15.0) as usize).map(event).collect()
}

#[derive(Default)]
struct Share {
    met: usize,
    of: usize,
}

impl Share {
    fn count(&mut self, met: bool) {
        self.met += usize::from(met);
        self.of += 1;
    }

    fn percent(&self) -> f64 {
        100.0 * self.met as f64 / self.of as f64
    }
}

/// Each steady pace is held by itself, so that the easy ones cannot hide the hard ones.
#[tokio::test(start_paused = true)]
async fn five_players_get_hands_within_three_seconds_and_95_percent_of_the_rest_within_six() {
    let steady = (6..=20).map(|pace| f64::from(pace)..=f64::from(pace));
    for think in steady.chain([6.0..=20.0]) {
        let [mut remarks, mut replies, mut sent] = <[Share; 3]>::default();
        for seed in 0..40 {
            let race = Race::play(seed, think.clone(), five_players).await;
            assert!(race.longest_hand_wait < 3.0, "{think:?}, seed {seed}");
            for asked in &race.asked {
                let answered = race.is_answered_in_six_seconds(asked);
                match asked.kind {
                    Kind::Remark => {
                        sent.count(answered);
                        // Only a hand that ends within the six seconds excuses a remark.
                        remarks.count(answered || asked.hand_ended <= asked.at + 6.0);
                    }
                    Kind::Reaction => {}
                    _ => replies.count(answered),
                }
            }
        }
        let [remarks, replies, sent] = [remarks, replies, sent].map(|share| share.percent());
        println!("{think:?} s: remarks {remarks:.1}% ({sent:.1}% sent), replies {replies:.1}%");
        assert!(remarks >= 95.0 && replies >= 95.0, "{think:?}");
        assert!(think != (6.0..=20.0) || sent >= 90.0);
    }
}

#[tokio::test(start_paused = true)]
async fn thirty_players_hold_no_hand_up_for_four_seconds_however_fast_they_solve() {
    for think in [0.0..=0.0, 0.0..=2.0, 1.0..=6.0, 0.0..=20.0] {
        for seed in 0..20 {
            let crowd = |rng: &mut _, open| thirty_players(rng, open, seed % 2 == 0);
            let race = Race::play(seed, think.clone(), crowd).await;
            assert!(race.longest_hand_wait < 4.0, "{think:?}, seed {seed}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_guessing_crowd_still_gets_a_word_with_each_hand() {
    let race = Race::play(0, 8.0..=12.0, |rng, open| thirty_players(rng, open, true)).await;
    assert!(race.posted.len() >= 2 * HANDS as usize);
}

#[tokio::test(start_paused = true)]
async fn in_a_quiet_group_hands_that_take_four_seconds_are_never_held() {
    let race = Race::play(0, 4.0..=4.0, |_, _| Vec::new()).await;
    assert!(race.longest_hand_wait < 0.25);
}
