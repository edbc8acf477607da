//! A brute-force solver that shares nothing with the bot's, so that each checks the other.

/// The signs, in the keypad's order.
pub const SIGNS: [char; 4] = ['+', '-', '*', '/'];

/// Joins two piles, each named by the place in the hand of one of its cards.
/// The new pile goes by `left`.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub left: usize,
    /// A place in [`SIGNS`].
    pub sign: usize,
    pub right: usize,
}

/// A numerator and a denominator. Four cards cannot overflow it, so it is never reduced.
type Fraction = (i64, i64);

/// Three steps that make 24, with no negative value on the way.
pub fn solve(values: [i64; 4]) -> Option<Vec<Step>> {
    search(values.map(|value| Some((value, 1))), 3)
}

fn search(piles: [Option<Fraction>; 4], steps_left: usize) -> Option<Vec<Step>> {
    if steps_left == 0 {
        return piles.iter().flatten().all(|(above, below)| *above == 24 * below).then(Vec::new);
    }
    for (left, right) in (0..16).map(|pair| (pair / 4, pair % 4)).filter(|(a, b)| a != b) {
        let (Some((a, b)), Some((c, d))) = (piles[left], piles[right]) else { continue };
        let results =
            [(a * d + c * b, b * d), (a * d - c * b, b * d), (a * c, b * d), (a * d, b * c)];
        for (sign, (above, below)) in results.into_iter().enumerate() {
            if above < 0 || below == 0 {
                continue;
            }
            let mut next = piles;
            (next[left], next[right]) = (Some((above, below)), None);
            if let Some(mut steps) = search(next, steps_left - 1) {
                steps.insert(0, Step { left, sign, right });
                return Some(steps);
            }
        }
    }
    None
}

/// The steps as one ASCII expression, with brackets around every step but the last.
pub fn write(values: [i64; 4], steps: &[Step]) -> String {
    let mut piles = values.map(|value| value.to_string());
    let mut whole = String::new();
    for &Step { left, sign, right } in steps {
        whole = format!("{}{}{}", piles[left], SIGNS[sign], piles[right]);
        piles[left] = format!("({whole})");
    }
    whole
}
