//! Simulated players who are weak in one technique play real games. Does the coach name it?
//!
//! A player takes twice the usual time, with log-normal spreads, and answers by the way that they see
//! first. The mastery's constants were chosen on such players with other seeds. `docs/hands.md` has the
//! figures.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::harness::*;
use crate::mastery::{Assessment, Mastery, PlayedHand, usual_seconds};
use crate::puzzle::{Hand, Technique, rate, techniques};

const HANDS: u32 = 60;
const PLAYERS_FOR_EACH: u64 = 50;

/// How a weak technique goes for its player.
#[derive(Clone, Copy, Debug)]
struct Weakness {
    times_slower: f32,
    overlooked: f64,
}

const PLAIN: Weakness = Weakness { times_slower: 3.0, overlooked: 0.5 };
const MILD: Weakness = Weakness { times_slower: 2.0, overlooked: 0.25 };

struct Learner {
    rng: StdRng,
    /// How many times the usual time each technique takes them.
    pace: [f32; Technique::COUNT],
    weak: Technique,
    weakness: Weakness,
}

/// A log-normal factor around 1.
fn spread(rng: &mut StdRng, sigma: f32) -> f32 {
    (((0..12).map(|_| rng.random::<f32>()).sum::<f32>() - 6.0) * sigma).exp()
}

impl Learner {
    fn new(weak: Technique, weakness: Weakness, seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let speed = 2.0 * spread(&mut rng, 0.4);
        let mut pace = Technique::ALL.map(|_| speed * spread(&mut rng, 0.15));
        pace[weak as usize] *= weakness.times_slower;
        Self { rng, pace, weak, weakness }
    }

    /// They answer by whichever way they see first, or take a hint, or give up.
    fn play(&mut self, hand: Hand, patience: f32) -> PlayedHand {
        let usual = usual_seconds(rate(hand).unwrap().difficulty) * spread(&mut self.rng, 0.4);
        let mut first = (f32::INFINITY, techniques(hand)[0]);
        for (way, nth) in techniques(hand).iter().zip(0u8..) {
            let hidden = 1.0 + 0.2 * f32::from(nth);
            let seconds = usual * hidden * self.pace[*way as usize] * spread(&mut self.rng, 0.25);
            let is_seen = *way != self.weak || !self.rng.random_bool(self.weakness.overlooked);
            if is_seen && seconds < first.0 {
                first = (seconds, *way);
            }
        }
        let takes_a_hint = first.0 > 0.75 * patience && self.rng.random_bool(0.5);
        let found = if takes_a_hint { (0.9 * patience, techniques(hand)[0]) } else { first };
        let found = Some(found).filter(|(seconds, _)| *seconds <= patience);
        PlayedHand {
            hand: hand.into(),
            solved_in: found.map(|(seconds, _)| Duration::from_secs_f32(seconds)),
            technique: found.map(|(_, technique)| technique),
            hints: takes_a_hint.into(),
            is_review: false,
            corrects_a_miss: false,
        }
    }

    /// Whether the coach names their weakness after their last hand.
    fn gets_found_out(mut self, mode: Mode) -> bool {
        let options = mode.options(&Settings::default(), None, STANDARD);
        let patience = options.clock.map_or(120.0, |clock| clock.seconds().into());
        let new_game = |seed| {
            let source = HandSource::new(mode.rules(&options).dealing, &PracticeLevel::default());
            Harness::new(mode, options, source, seed)
        };
        let (mut play, mut mastery) = (new_game(self.rng.random()), Mastery::default());
        for _ in 0..HANDS {
            play.leaning = mastery.leaning(None).into();
            let played = self.play(play.hand().of_24().unwrap(), patience);
            if played.hints > 0 {
                play.send(ANN, Input::Hint);
            }
            let told = if played.solved_in.is_some() { play.solve(ANN) } else { play.skip(ANN) };
            let is_review = |effect: &Effect| matches!(effect, Effect::Closed(_, c) if c.is_review);
            mastery.add(&PlayedHand { is_review: told.0.iter().any(is_review), ..played });
            if told.ended() {
                play = new_game(self.rng.random());
            }
        }
        matches!(mastery.assess(), Assessment::Named { weakest, .. } if weakest == self.weak)
    }
}

/// For each technique, the percentage of its weak players for whom it is named.
fn named(mode: Mode, weakness: Weakness) -> [u64; Technique::COUNT] {
    let percents = Technique::ALL.map(|weak| {
        let seeds = (0..PLAYERS_FOR_EACH).map(|nth| nth * 8 + weak as u64);
        let found = seeds.filter(|seed| Learner::new(weak, weakness, *seed).gets_found_out(mode));
        found.count() as u64 * 100 / PLAYERS_FOR_EACH
    });
    println!("{mode:?}, {weakness:?}: {percents:?}, in all {}%", mean(percents));
    percents
}

fn mean(percents: [u64; Technique::COUNT]) -> f32 {
    percents.iter().sum::<u64>() as f32 / Technique::COUNT as f32
}

#[test]
fn in_practice_each_weakness_is_named_for_four_players_in_five() {
    assert!(named(Mode::Practice, PLAIN).into_iter().all(|percent| percent >= 80));
}

#[test]
#[ignore = "takes long; its figures are in docs/hands.md"]
fn a_mild_weakness_is_named_too_and_runs_alone_name_a_plain_one_for_most() {
    assert!(mean(named(Mode::Practice, MILD)) >= 80.0);
    assert!(mean(named(Mode::Run, PLAIN)) >= 70.0);
}
