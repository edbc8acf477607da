//! Fits the model's weights to a table of people's solve times; `docs/hands.md` has the command.

use std::{env, fs};

use super::model::{self, FEATURES, PerFeature, WEIGHTS};
use crate::puzzle::hand::Hand;

const FOLDS: usize = 5;

struct Sample {
    ways: Vec<PerFeature>,
    seconds: f64,
}

#[test]
#[ignore = "needs a table of solve times, named by MAKE24_SOLVE_TIMES"]
fn refit() {
    let path = env::var("MAKE24_SOLVE_TIMES").expect("MAKE24_SOLVE_TIMES should name a file");
    let table = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let samples: Vec<Sample> = table
        .lines()
        .skip(1)
        .map(|line| read(line).unwrap_or_else(|| panic!("not a solvable hand and seconds: {line}")))
        .collect();
    let all: Vec<&Sample> = samples.iter().collect();

    let weights = fit(&all);
    for ((feature, _), weight) in WEIGHTS.iter().zip(weights) {
        println!("    (Feature::{feature:?}, {weight:.3}),");
    }

    let without = |fold| {
        let others = samples.iter().enumerate().filter(|(nth, _)| nth % FOLDS != fold);
        fit(&others.map(|(_, sample)| sample).collect::<Vec<_>>())
    };
    let blind: Vec<PerFeature> = (0..FOLDS).map(without).collect();
    let cross_validated = agreement(&samples, |nth| blind[nth % FOLDS]);
    let shipped = agreement(&samples, |_| WEIGHTS.map(|(_, weight)| weight));
    println!("Spearman over {} hands:", samples.len());
    println!("    {cross_validated:.3} by {FOLDS}-fold cross-validation");
    println!("    {:.3} with the weights above", agreement(&samples, |_| weights));
    println!("    {shipped:.3} with the weights in the source");
    assert!(cross_validated >= 0.8, "the model does not explain these times");
}

fn read(line: &str) -> Option<Sample> {
    let mut columns = line.split('\t');
    let ways = model::ways(columns.next()?.parse::<Hand>().ok()?);
    let seconds = columns.next()?.trim().parse().ok().filter(|time: &f64| time.is_finite())?;
    (!ways.is_empty()).then_some(Sample { ways, seconds })
}

/// Least squares against the rank of each time, by gradient descent with momentum.
fn fit(samples: &[&Sample]) -> PerFeature {
    const ROUNDS: usize = 2000;
    const RATE: f64 = 0.5;
    const MOMENTUM: f64 = 0.97;

    let targets = ranks(&samples.iter().map(|sample| sample.seconds).collect::<Vec<_>>());
    let mut weights = [0.0; FEATURES];
    let mut velocity = [0.0; FEATURES];
    for _ in 0..ROUNDS {
        velocity = velocity.map(|speed| speed * MOMENTUM);
        for (sample, target) in samples.iter().zip(&targets) {
            let predicted = model::predict(&sample.ways, &weights);
            for way in &sample.ways {
                // How fast the prediction rises with this way's effort.
                let slope = predicted * predicted * model::ease(way, &weights);
                let push = RATE * (target - predicted) * slope / samples.len() as f64;
                velocity.iter_mut().zip(way).for_each(|(speed, count)| *speed += push * count);
            }
        }
        weights.iter_mut().zip(velocity).for_each(|(weight, speed)| *weight += speed);
    }
    weights
}

/// Spearman's correlation of times and predictions, given the weights to use for the nth sample.
fn agreement(samples: &[Sample], weights: impl Fn(usize) -> PerFeature) -> f64 {
    let pair = |(nth, sample): (usize, &Sample)| {
        (sample.seconds, model::predict(&sample.ways, &weights(nth)))
    };
    let (times, predictions): (Vec<f64>, Vec<f64>) = samples.iter().enumerate().map(pair).unzip();
    let (times, predictions) = (ranks(&times), ranks(&predictions));
    let covariance =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - 0.5) * (b - 0.5)).sum::<f64>();
    covariance(&times, &predictions)
        / (covariance(&times, &times) * covariance(&predictions, &predictions)).sqrt()
}

/// For each value, the share of values below it; equal ones count as half.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        let below = values.iter().filter(|other| *other < value).count();
        let up_to = values.iter().filter(|other| *other <= value).count();
        (below + up_to) as f64 / (2 * values.len()) as f64
    };
    values.iter().map(rank).collect()
}
