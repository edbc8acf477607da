//! Predicts how long people take over a hand.
//!
//! Each way to 24 takes some effort to spot: a weighted count of its features. A way of effort `e`
//! adds `exp(-e)` to the hand's ease, so one obvious way makes a hand easy, and so do many fair
//! ones. `docs/hands.md` has the method, the figures and the credit for the data.

use crate::puzzle::hand::Hand;
use crate::puzzle::program::Op;
use crate::puzzle::solver::{Sum, each_way};

/// Something about a way to 24, or about its cards, that makes it harder or easier to spot.
#[derive(Clone, Copy, Debug)]
pub(super) enum Feature {
    /// Always 1.
    Base,
    /// Different ranks in the hand: each gives more to try.
    Ranks,
    /// The cards' total, in tens. It offsets `Size`: high cards are not hard in themselves.
    Total,
    /// The logarithm of one more than each value on the way.
    Size,
    /// Values on the way that are fractions.
    Fractions,
    /// Values on the way that are a factor to aim for: 2, 3, 4, 6, 8 or 12.
    Factors,
    /// Steps that add or subtract 1, other than `1-1`.
    Nudges,
    /// Steps that change nothing: times or over 1, plus or minus 0.
    IdleSteps,
    /// Multiplications before the last step, other than by 1. Known by heart, they offset `Size`.
    InnerProducts,
    /// Divisions, other than by 1 or of equal values.
    Divisions,
}

/// The effort that one of each feature adds, as printed by `fit`.
pub(super) const WEIGHTS: [(Feature, f64); FEATURES] = [
    (Feature::Base, -0.494),
    (Feature::Ranks, 0.729),
    (Feature::Total, -0.445),
    (Feature::Size, 0.454),
    (Feature::Fractions, 2.527),
    (Feature::Factors, -0.346),
    (Feature::Nudges, -1.304),
    (Feature::IdleSteps, -1.060),
    (Feature::InnerProducts, -0.680),
    (Feature::Divisions, 0.768),
];

pub(super) const FEATURES: usize = 10;

/// A number for each feature, in the order of their declaration.
pub(super) type PerFeature = [f64; FEATURES];

/// The share of hands that people are expected to solve faster, or `None` with no solution.
pub(super) fn score(hand: Hand) -> Option<f64> {
    let ways = ways(hand);
    (!ways.is_empty()).then(|| predict(&ways, &WEIGHTS.map(|(_, weight)| weight)))
}

pub(super) fn predict(ways: &[PerFeature], weights: &PerFeature) -> f64 {
    1.0 / (1.0 + ways.iter().map(|way| ease(way, weights)).sum::<f64>())
}

pub(super) fn ease(way: &PerFeature, weights: &PerFeature) -> f64 {
    let effort: f64 = way.iter().zip(weights).map(|(count, weight)| count * weight).sum();
    (-effort).exp()
}

/// The features of each way to 24.
pub(super) fn ways(hand: Hand) -> Vec<PerFeature> {
    let values = hand.values();
    let mut of_cards = [0.0; FEATURES];
    of_cards[Feature::Base as usize] = 1.0;
    of_cards[Feature::Ranks as usize] = values.chunk_by(u8::eq).count() as f64;
    of_cards[Feature::Total as usize] = f64::from(values.iter().sum::<u8>()) / 10.0;

    let mut ways = Vec::new();
    each_way(hand.into(), |way| {
        let mut counts = of_cards;
        count_steps(way, true, &mut counts);
        ways.push(counts);
    });
    ways
}

fn count_steps(sum: &Sum, is_last: bool, counts: &mut PerFeature) {
    let Some((left, op, right)) = sum.parts else { return };
    count_steps(left, false, counts);
    count_steps(right, false, counts);

    let mut add = |feature: Feature, count: f64| counts[feature as usize] += count;
    let uses = |number| left.amount.is(number) || right.amount.is(number);
    match op {
        Op::Add | Op::Sub if uses(0) => add(Feature::IdleSteps, 1.0),
        Op::Add | Op::Sub if uses(1) && !sum.amount.is(0) => add(Feature::Nudges, 1.0),
        Op::Mul if uses(1) => add(Feature::IdleSteps, 1.0),
        Op::Mul if !is_last => add(Feature::InnerProducts, 1.0),
        Op::Div if right.amount.is(1) => add(Feature::IdleSteps, 1.0),
        Op::Div if !sum.amount.is(1) => add(Feature::Divisions, 1.0),
        _ => {}
    }
    if is_last {
        return;
    }
    add(Feature::Size, sum.amount.approximate().ln_1p());
    match sum.amount.whole() {
        None => add(Feature::Fractions, 1.0),
        Some(2 | 3 | 4 | 6 | 8 | 12) => add(Feature::Factors, 1.0),
        Some(_) => {}
    }
}
