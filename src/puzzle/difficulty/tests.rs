use super::*;
use crate::puzzle::solver::solve;

fn rating(hand: &str) -> Rating {
    rate(hand.parse::<Puzzle>().unwrap()).unwrap()
}

#[test]
fn exactly_the_solvable_hands_are_rated() {
    assert_eq!(ladder().len(), 1362);
    for hand in Puzzle::standard() {
        let solvable = !solve(hand).is_empty();
        assert_eq!(rate(hand).map(|rating| rating.hand), solvable.then_some(hand));
    }
}

#[test]
fn the_ladder_climbs_from_0_to_1() {
    assert!(ladder().is_sorted_by(|a, b| a.difficulty < b.difficulty && a.level <= b.level));
    assert_eq!(ladder().first().unwrap().difficulty, 0.0);
    assert_eq!(ladder().last().unwrap().difficulty, 1.0);
}

#[test]
fn each_level_is_a_third_and_has_plenty_in_the_smaller_decks() {
    for level in Level::ALL {
        let up_to = |top: u8| {
            let of_level = ladder().iter().filter(|rating| rating.level == level);
            of_level.filter(|rating| rating.hand.values()[3] <= top).count()
        };
        assert_eq!(up_to(13), 454);
        assert!(up_to(10) >= 100, "{level:?}: {}", up_to(10));
        assert!(up_to(9) >= 60, "{level:?}: {}", up_to(9));
    }
}

#[test]
fn obvious_hands_are_easy() {
    for hand in ["1 1 4 6", "1 1 3 8", "1 2 3 4", "12 12 12 12"] {
        assert_eq!(rating(hand).level, Level::Easy, "{hand}");
    }
}

#[test]
fn famous_puzzles_are_hard() {
    for hand in ["3 3 8 8", "1 3 4 6", "3 3 7 7", "4 4 7 7", "1 4 5 6", "2 3 5 12"] {
        assert_eq!(rating(hand).level, Level::Hard, "{hand}");
    }
}

#[test]
fn the_features_of_a_way_are_counted_as_described() {
    let features = |hand: &str| model::ways(hand.parse().unwrap())[0];
    let assert_near = |counted: model::PerFeature, expected: model::PerFeature| {
        let near = counted.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9);
        assert!(near, "{counted:?} is not {expected:?}");
    };
    // 8/(3-8/3) passes through 8/3 and 1/3.
    let size = f64::ln(11.0 / 3.0 * 4.0 / 3.0);
    assert_near(features("3 3 8 8"), [1.0, 2.0, 2.2, size, 2.0, 0.0, 0.0, 0.0, 0.0, 2.0]);
    // (9-1)*(4-1) passes through 8 and 3.
    let size = f64::ln(9.0 * 4.0);
    assert_near(features("1 1 4 9"), [1.0, 3.0, 1.5, size, 0.0, 2.0, 2.0, 0.0, 0.0, 0.0]);
}

#[test]
fn weights_are_listed_in_the_order_of_their_features() {
    for (place, (feature, _)) in model::WEIGHTS.into_iter().enumerate() {
        assert_eq!(feature as usize, place, "{feature:?}");
    }
}

#[test]
fn a_hand_that_is_only_added_is_easier_than_one_with_a_card_taken_away() {
    let goal = crate::puzzle::Goal { signs: Signs::PLUS_AND_MINUS, ..Default::default() };
    let level =
        |hand: &str| rate(hand.parse::<Puzzle>().unwrap().with_goal(goal)).map(|one| one.level);
    assert_eq!(
        ["9 5 5 5", "3 8 9 10", "1 8 8 8"].map(level),
        [Some(Level::Easy), Some(Level::Medium), None]
    );
}
