//! A simple rule for the puzzles of which no people's times are known.

use super::{Level, Rating};
use crate::puzzle::solver::{Sum, each_way};
use crate::puzzle::{Op, Puzzle};

/// With so many points, a puzzle is at the top of the ladder.
const MOST_POINTS: f32 = 10.0;

/// It goes by the way with the fewest points. `None` with no solution.
pub(super) fn rate(puzzle: Puzzle) -> Option<Rating> {
    let (target, mut fewest) = (i32::from(puzzle.goal.target.number()), None);
    let multiplies = puzzle.goal.signs.iter().any(Op::binds_tightly);
    each_way(puzzle, |way| {
        let points = points(way, target.max(10), if multiplies { 1 } else { 2 });
        fewest = Some(points.min(fewest.unwrap_or(points)));
    });
    let points = fewest? + usize::from(target > 10) + usize::from(target > 50);
    // A longer sum is expected to cost more, and so is one that may multiply.
    let points =
        points.saturating_sub((puzzle.card_count() + usize::from(multiplies)).saturating_sub(3));
    // Among equals, small numbers come first.
    let size = target as f32 + f32::from(puzzle.values().iter().sum::<u8>());
    Some(Rating {
        hand: puzzle,
        difficulty: ((points as f32 + size / (size + 30.0)) / MOST_POINTS).min(1.0),
        level: Level::ALL[points.clamp(1, 3) - 1],
    })
}

fn points(sum: &Sum, reach: i32, for_minus: usize) -> usize {
    let Some((left, op, right)) = sum.parts else { return 0 };
    let sign = match op {
        Op::Add => 0,
        Op::Sub => for_minus,
        Op::Mul => 1,
        Op::Div => 2,
    };
    let result = match sum.amount.whole() {
        Some(number @ 0..) => usize::from(number > reach),
        _ => 3,
    };
    points(left, reach, for_minus) + points(right, reach, for_minus) + sign + result
}
