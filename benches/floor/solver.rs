//! All distinct solutions of all hands, on one thread.

use std::hint::black_box;
use std::time::Instant;

use make24::{Hand, solve};

use crate::meter::percentile;

pub fn all_hands() {
    let mut solutions = 0;
    let run = |_| {
        let started = Instant::now();
        solutions = Hand::all().map(|hand| solve(black_box(hand)).len()).sum();
        started.elapsed()
    };
    let mut times: Vec<_> = (0..200).map(run).collect();
    println!("  {solutions} solutions: median {:.1?}", percentile(&mut times, 50));
}
