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

/// Three steps that make 24, with no negative value on the way. So that any game takes them, they
/// are by + and − if that can be, or else whole if that can be.
pub fn solve(values: [i64; 4]) -> Option<Vec<Step>> {
    let piles = values.map(|value| Some((value, 1)));
    [(2, true), (4, true), (4, false)].into_iter().find_map(|allowed| search(piles, 3, allowed))
}

fn search(
    piles: [Option<Fraction>; 4],
    steps_left: usize,
    allowed @ (signs, whole): (usize, bool),
) -> Option<Vec<Step>> {
    if steps_left == 0 {
        return piles.iter().flatten().all(|(above, below)| *above == 24 * below).then(Vec::new);
    }
    for (left, right) in (0..16).map(|pair| (pair / 4, pair % 4)).filter(|(a, b)| a != b) {
        let (Some((a, b)), Some((c, d))) = (piles[left], piles[right]) else { continue };
        let results =
            [(a * d + c * b, b * d), (a * d - c * b, b * d), (a * c, b * d), (a * d, b * c)];
        for (sign, (above, below)) in results.into_iter().enumerate().take(signs) {
            if above < 0 || below == 0 || whole && above % below != 0 {
                continue;
            }
            let mut next = piles;
            (next[left], next[right]) = (Some((above, below)), None);
            if let Some(mut steps) = search(next, steps_left - 1, allowed) {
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

/// A sum that makes any target by whole steps with these signs, written as [`write`] does.
pub fn whole_sum(cards: &[i64], target: i64, signs: &str) -> Option<String> {
    fn search(piles: &[(i64, String)], target: i64, signs: &str) -> Option<String> {
        if let [(value, sum)] = piles {
            return (*value == target).then(|| sum.clone());
        }
        let places = || 0..piles.len();
        let pairs = places().flat_map(|a| places().map(move |b| (a, b))).filter(|(a, b)| a != b);
        let mut steps = pairs.flat_map(|pair| signs.chars().map(move |sign| (pair, sign)));
        steps.find_map(|((left, right), sign)| {
            let (a, b) = (piles[left].0, piles[right].0);
            let value = match sign {
                '+' => a + b,
                '-' if a >= b => a - b,
                '*' => a * b,
                '/' if b != 0 && a % b == 0 => a / b,
                _ => return None,
            };
            let made = (value, format!("({}{sign}{})", piles[left].1, piles[right].1));
            let rest =
                places().filter(|at| ![left, right].contains(at)).map(|at| piles[at].clone());
            search(&Vec::from_iter(rest.chain([made])), target, signs)
        })
    }
    search(&Vec::from_iter(cards.iter().map(|card| (*card, card.to_string()))), target, signs)
}
