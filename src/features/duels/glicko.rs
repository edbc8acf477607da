//! A player's strength in rated duels, by Glicko-2. A day is one rating period, and each duel is
//! rated as it ends.

use std::cmp::Ordering;
use std::fmt;

use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

/// A rating whose deviation is greater is provisional.
const ESTABLISHED: f64 = 110.0;
/// A newcomer's deviation, which no absence exceeds.
const UNKNOWN: f64 = 350.0;
const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 4000.0;
/// A longer absence leaves as little known as this one.
const LONGEST_ABSENCE: u64 = 1200;
const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, convergence_tolerance: 0.000_001 };

/// The default is a newcomer's: 1500, with a deviation of 350.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating(Glicko2Rating);

/// A rating as players see it. It prints as `1523`, or while provisional as `1523?`.
#[derive(Clone, Debug, Serialize, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownRating {
    pub points: u32,
    pub provisional: bool,
}

impl Rating {
    /// Each value is brought within the range in which the arithmetic is sound.
    pub fn new(points: f64, deviation: f64, volatility: f64) -> Self {
        Self(Glicko2Rating {
            rating: points.clamp(LOWEST, HIGHEST),
            deviation: deviation.clamp(1.0, UNKNOWN),
            volatility: volatility.clamp(0.001, 0.2),
        })
    }

    pub fn points(self) -> f64 {
        self.0.rating
    }

    pub fn deviation(self) -> f64 {
        self.0.deviation
    }

    pub fn volatility(self) -> f64 {
        self.0.volatility
    }

    pub fn shown(self) -> ShownRating {
        let (points, provisional) = (self.points().round() as u32, self.deviation() > ESTABLISHED);
        ShownRating { points, provisional }
    }

    /// After meeting these opponents; `Greater` is a win.
    pub fn after(self, results: &[(Self, Ordering)]) -> Self {
        let outcome = |&(opponent, result): &(Self, Ordering)| match result {
            Ordering::Greater => (opponent.0, Outcomes::WIN),
            Ordering::Equal => (opponent.0, Outcomes::DRAW),
            Ordering::Less => (opponent.0, Outcomes::LOSS),
        };
        let results: Vec<_> = results.iter().map(outcome).collect();
        let new = glicko2_rating_period(&self.0, &results, &CONFIG);
        Self::new(new.rating, new.deviation, new.volatility)
    }

    /// After so many days without a rated duel.
    pub fn after_absence(self, days: u64) -> Self {
        Self((0..days.min(LONGEST_ABSENCE)).fold(self.0, |rating, _| decay_deviation(&rating)))
    }
}

impl ShownRating {
    /// The better peak. An established rating is worth more than any provisional one.
    pub fn or_higher(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |rating| (!rating.provisional, rating.points))
    }
}

impl fmt::Display for ShownRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.points, if self.provisional { "?" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Glickman rounds at each step, so the last digit that he prints can be one off.
    #[test]
    fn glickmans_worked_example() {
        let opponent = |points, deviation| Rating::new(points, deviation, 0.06);
        let after = Rating::new(1500.0, 200.0, 0.06).after(&[
            (opponent(1400.0, 30.0), Ordering::Greater),
            (opponent(1550.0, 100.0), Ordering::Less),
            (opponent(1700.0, 300.0), Ordering::Less),
        ]);
        assert!((after.points() - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation() - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility() - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn a_rating_is_provisional_at_first_and_again_after_an_absence() {
        let regular = Rating::new(1500.0, 60.0, 0.06);
        let after = |duels| {
            (0..duels).fold(Rating::default(), |own, _| own.after(&[(regular, Ordering::Equal)]))
        };
        assert_eq!(after(8).shown().to_string(), "1500?");
        assert_eq!(after(12).shown().to_string(), "1500");
        assert_eq!(regular.after_absence(70).shown().to_string(), "1500");
        assert_eq!(regular.after_absence(90).shown().to_string(), "1500?");
        assert_eq!(regular.after_absence(u64::MAX).deviation(), UNKNOWN);
    }

    #[test]
    fn a_provisional_spike_is_no_peak_once_there_is_an_established_one() {
        let rating = |points, provisional| ShownRating { points, provisional };
        assert_eq!(rating(1900, true).or_higher(rating(1600, false)), rating(1600, false));
        assert_eq!(rating(1600, false).or_higher(rating(1590, false)), rating(1600, false));
    }
}
