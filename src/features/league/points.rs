//! What a place is worth, and which of a player's results count.

/// Fewer make no contest for the league, so that two accounts can give each other nothing.
pub const SMALLEST_FIELD: usize = 3;
/// The results of a week that count.
pub const COUNTED: usize = 5;

/// One point for taking part, and ten for each halving of the field on the way to this place.
pub fn for_place(place: usize, field: usize) -> u32 {
    if field < SMALLEST_FIELD {
        return 0;
    }
    1 + (10.0 * (field as f64 / place as f64).log2()).round() as u32
}

/// Keeps the best few, best first, and returns their sum.
pub fn add(best: &mut Vec<u32>, points: u32) -> u32 {
    best.insert(best.partition_point(|better| *better >= points), points);
    best.truncate(COUNTED);
    best.iter().sum()
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn a_larger_field_and_a_better_place_give_more() {
        let all = |field| Vec::from_iter((1..=field).map(|place| for_place(place, field)));
        assert_eq!(all(2), [0, 0]);
        assert_eq!(all(3), [17, 7, 1]);
        assert_eq!(all(8), [31, 21, 15, 11, 8, 5, 3, 1]);
        assert_eq!(for_place(1, 200), 77);
    }

    const BEST: usize = 0;
    const GRINDER: usize = 12;
    /// The grinder's second account, which only ever makes up the numbers.
    const SECOND_ACCOUNT: usize = 13;

    /// A player's mean seconds for a hand: twelve regulars, each a tenth slower than the next but
    /// for the best, who is a quarter quicker; and a grinder who is as good as the sixth.
    fn pace(player: usize) -> f64 {
        match player {
            BEST => 9.0,
            GRINDER => pace(5),
            SECOND_ACCOUNT => 1000.0,
            regular => 12.0 * 1.1f64.powi(regular as i32 - 1),
        }
    }

    /// Ten hands, each to the quickest. Times are spread log-normally.
    fn race(field: &[usize], tables: &mut [Vec<u32>], rng: &mut StdRng) {
        let mut wins = vec![0; field.len()];
        for _ in 0..10 {
            let mut spread = || (0..3).map(|_| rng.random_range(-0.6..0.6)).sum::<f64>().exp();
            let times = Vec::from_iter(field.iter().map(|player| pace(*player) * spread()));
            wins[(0..field.len()).min_by(|a, b| times[*a].total_cmp(&times[*b])).unwrap()] += 1;
        }
        for (player, own) in field.iter().zip(&wins) {
            let place = 1 + wins.iter().filter(|other| *other > own).count();
            add(&mut tables[*player], for_place(place, field.len()));
        }
    }

    /// Each evening has two races, to which a regular comes three times in five. The grinder comes to
    /// all, and each night races twenty times more with their second account and one of the six
    /// weakest.
    fn winner_of_a_week(rng: &mut StdRng) -> usize {
        let mut tables = vec![Vec::new(); SECOND_ACCOUNT + 1];
        for _ in 0..7 {
            let regulars = (0..GRINDER).filter(|_| rng.random_bool(0.6));
            let field = Vec::from_iter(regulars.chain([GRINDER, SECOND_ACCOUNT]));
            (0..2).for_each(|_| race(&field, &mut tables, rng));
            for _ in 0..20 {
                race(&[GRINDER, SECOND_ACCOUNT, rng.random_range(6..GRINDER)], &mut tables, rng);
            }
        }
        // A tie goes to the grinder.
        (0..=GRINDER).max_by_key(|player| tables[*player].iter().sum::<u32>()).unwrap()
    }

    #[test]
    fn the_most_skilled_regular_usually_wins_and_a_grinder_seldom() {
        let rng = &mut StdRng::seed_from_u64(24);
        let winners = Vec::from_iter((0..400).map(|_| winner_of_a_week(rng)));
        let [best, grinder] =
            [BEST, GRINDER].map(|one| winners.iter().filter(|won| **won == one).count());
        println!("of 400 weeks, the best wins {best} and the grinder {grinder}");
        assert!(best > 240 && grinder < 20, "{best} {grinder}");
    }
}
