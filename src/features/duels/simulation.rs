//! Players of known skill, through the real matchmaking, dealing and settling, on a real store.
//!
//! `cargo test --lib simulation -- --include-ignored --nocapture` prints the figures.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use tempfile::TempDir;

use super::player_records::RatingRecord;
use super::{dealing, matchmaking, ratings, settling};
use crate::features::sets::Attempt;
use crate::game::{Clock, HandResult, HandResults};
use crate::ids::{DuelId, PlayerId};
use crate::puzzle::{Puzzle, rate};
use crate::store::{Result, Store, Txn};
use crate::time::Moment;

const DUELS_EACH: u32 = 30;
/// In each round, everyone who has had fewer duels looks for one more.
const ROUND: Duration = Duration::from_secs(8 * 60 * 60);
/// The middling player's median seconds on an easy, a medium and a hard hand.
const SECONDS: [f64; 3] = [10.0, 20.0, 40.0];
/// The spread of the logarithm of the time: between players, and between one player's hands.
const SKILL: f64 = 0.5;
const LUCK: f64 = 0.7;

struct World {
    skills: Vec<f64>,
    /// The duels that each has begun.
    begun: Vec<u32>,
    now: Moment,
    rng: StdRng,
}

impl World {
    fn round(&mut self, txn: &mut Txn) -> Result<()> {
        let mut order: Vec<usize> =
            (0..self.skills.len()).filter(|one| self.begun[*one] < DUELS_EACH).collect();
        order.shuffle(&mut self.rng);
        let pause = ROUND / order.len() as u32;
        order.into_iter().try_for_each(|one| {
            self.now = self.now + pause;
            self.duel(txn, one)
        })
    }

    fn duel(&mut self, txn: &mut Txn, one: usize) -> Result<()> {
        let (player, new, now) = (id(one), DuelId(self.rng.random()), self.now);
        let Some(mut duel) = matchmaking::seat(txn, player, new, now)? else { return Ok(()) };
        self.begun[one] += 1;
        let set = dealing::begin(txn, &mut duel, player, Clock::USUAL, now, &mut self.rng)?;
        let hands = HandResults(set.hands().map(|hand| self.play(one, hand)).collect());
        txn.put(&Attempt::new(player, set.id, &hands, true, now))?;
        settling::finish(txn, &mut duel, player, now)
    }

    fn play(&mut self, one: usize, hand: Puzzle) -> HandResult {
        let factor = (LUCK * normal(&mut self.rng) - SKILL * self.skills[one]).exp();
        let time = Duration::from_secs_f64(SECONDS[rate(hand).unwrap().level as usize] * factor);
        let answer = (time < Clock::USUAL.duration()).then(String::new);
        HandResult {
            hand,
            answer,
            tries: 1,
            hints: 0,
            time,
            is_held: false,
            ways: None,
            wrong: Vec::new(),
        }
    }
}

fn id(one: usize) -> PlayerId {
    PlayerId(one as i64 + 1)
}

fn normal(rng: &mut StdRng) -> f64 {
    (0..12).map(|_| rng.random::<f64>()).sum::<f64>() - 6.0
}

fn spearman(one: &[f64], other: &[f64]) -> f64 {
    let rank = |all: &[f64], own: f64| all.iter().filter(|value| **value < own).count() as f64;
    let squares = one.iter().zip(other).map(|(a, b)| (rank(one, *a) - rank(other, *b)).powi(2));
    let count = one.len() as f64;
    1.0 - 6.0 * squares.sum::<f64>() / (count * (count * count - 1.0))
}

/// How well the ratings order the players by skill, once each has played thirty attempts.
async fn correlation(players: usize, seed: u64) -> f64 {
    let folder = TempDir::new().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let (writer, _) = store.writer().unwrap();
    let mut rng = StdRng::seed_from_u64(seed);
    let skills = (0..players).map(|_| normal(&mut rng)).collect();
    let mut world = World { skills, begun: vec![0; players], now: Moment(1_798_416_000_000), rng };
    for _ in 0..2 * DUELS_EACH {
        if world.begun.iter().any(|begun| *begun < DUELS_EACH) {
            world = writer.ask(move |txn| world.round(txn).map(|()| world)).await.unwrap();
        }
    }
    let outcome = |txn: &Txn, one| {
        let duels = txn.get::<RatingRecord>(id(one))?.map_or(0, |record| record.duels);
        Ok((ratings::of(txn, id(one), world.now)?.points(), duels))
    };
    let (points, duels): (Vec<f64>, Vec<u32>) = store
        .read(None, |txn| (0..players).map(|one| outcome(txn, one)).collect::<Result<_>>())
        .unwrap();
    let (rho, mean) =
        (spearman(&world.skills, &points), f64::from(duels.iter().sum::<u32>()) / players as f64);
    println!("{players} players, seed {seed}: Spearman {rho:.3}, {mean:.1} rated duels each");
    assert!(mean > 25.0, "most attempts find an opponent");
    rho
}

#[tokio::test]
async fn thirty_duels_order_a_hundred_players_by_skill() {
    assert!(correlation(100, 24).await >= 0.9);
}

#[tokio::test]
#[cfg_attr(debug_assertions, ignore = "its 15,000 duels take minutes in a debug build")]
async fn thirty_duels_order_a_thousand_players_by_skill() {
    assert!(correlation(1000, 24).await >= 0.9);
}

#[tokio::test]
async fn ten_players_find_each_other_and_are_ordered_too() {
    let mut sum = 0.0;
    for seed in 0..5 {
        sum += correlation(10, seed).await;
    }
    assert!(sum / 5.0 >= 0.8);
}
