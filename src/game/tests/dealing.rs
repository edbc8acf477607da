//! Which hands are dealt, and in what order.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::harness::*;
use crate::puzzle::{Level, Puzzle, ladder, rate};

/// The first hands of a game.
fn dealt(options: Options, seed: u64, count: usize) -> Vec<Puzzle> {
    let (mut source, mut rng, mut last) = (rising(), StdRng::seed_from_u64(seed), None);
    let hands = (1..).map_while(|number| {
        last = source.deal(number, &options, last, &mut rng).map(Deal::hand);
        last
    });
    hands.take(count).collect()
}

fn difficulty(hand: Puzzle) -> f32 {
    rate(hand).unwrap().difficulty
}

#[test]
fn nothing_repeats_until_all_that_may_be_dealt_is_seen() {
    let levels = [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)];
    for (deck, level) in Deck::ALL.into_iter().flat_map(|deck| levels.map(|level| (deck, level))) {
        for traps in [false, true] {
            let allowed = |hand: &Puzzle| {
                let fits = rate(*hand).map_or(traps, |r| level.is_none_or(|l| l == r.level));
                fits && hand.values()[3] <= deck.highest()
            };
            let all: Vec<Puzzle> = Puzzle::standard().filter(allowed).collect();
            let options = Options { deck, level, traps, ..Options::default() };
            for pass in dealt(options, 1, all.len() * 2).chunks_mut(all.len()) {
                pass.sort_unstable();
                assert!(pass == all, "{options:?}");
            }
        }
    }
}

#[test]
fn the_same_hand_never_comes_twice_running() {
    let options = Options { deck: Deck::ToNine, level: Some(Level::Hard), ..Options::default() };
    let all: Vec<Puzzle> = ladder().iter().map(|rung| rung.hand).collect();
    let mut rng = StdRng::seed_from_u64(0);
    for last in dealt(options, 0, 500) {
        let mut used_up = DealtHands::having_seen(all.clone());
        assert_ne!(used_up.draw(&options, 1.0, Some(last), &mut rng).unwrap(), last);
    }

    let mut play = Harness::new(Mode::Run, options, rising(), 0);
    for _ in 0..500 {
        let last = play.hand();
        play.game.source = HandSource::Rising(DealtHands::having_seen(all.clone()));
        play.skip(ANN);
        assert_ne!(play.hand(), last);
    }
}

#[test]
fn every_deal_could_come_from_one_deck_and_all_52_cards_turn_up_in_every_place() {
    let mut rng = StdRng::seed_from_u64(0);
    let mut seen = HashSet::new();
    for hand in Puzzle::standard() {
        let deal = Deal::of(hand, &mut rng);
        assert_eq!((deal.hand(), HashSet::from(deal.cards().into_inner()).len()), (hand, 4));
        seen.extend(deal.cards().into_iter().enumerate());
    }
    assert_eq!(seen.len(), 52 * 4);
}

#[test]
fn every_hand_accepts_its_own_printed_solution() {
    let options = Mode::Run.options(&Settings::default(), None, STANDARD);
    let mut play = Harness::new(Mode::Run, options, rising(), 0);
    ladder().iter().for_each(|_| _ = play.solve(ANN));
    assert_eq!(play.points(ANN), 13_620);
}

#[test]
fn a_run_starts_easy_and_reaches_the_hardest_hands() {
    for seed in 0..50 {
        let hands = dealt(Options::default(), seed, 40);
        assert!(hands[..5].iter().all(|hand| rate(*hand).unwrap().level == Level::Easy));
        assert!((0.35..0.65).contains(&difficulty(hands[12])));
        assert!(hands[24..].iter().all(|hand| difficulty(*hand) > 0.84));
    }
}

#[test]
fn a_game_of_a_set_length_climbs_all_the_way_within_it() {
    for (seed, deck) in (0..90).zip(Deck::ALL.into_iter().cycle()) {
        let options = Options { hands: Some(5), deck, ..Options::default() };
        let deals = HandSource::lay_out(&options, &mut StdRng::seed_from_u64(seed));
        let ratings: Vec<_> = deals.iter().map(|deal| rate(deal.hand()).unwrap()).collect();
        assert!(ratings.is_sorted_by_key(|rating| rating.difficulty));
        let levels = [0, 2, 4].map(|index| ratings[index].level);
        assert_eq!((ratings.len(), levels), (5, Level::ALL));
    }
}

#[test]
fn about_one_hand_in_five_is_a_trap() {
    let hands = dealt(Options { traps: true, ..Options::default() }, 0, 1000);
    let traps = hands.into_iter().filter(|hand| rate(*hand).is_none()).count();
    assert!((160..240).contains(&traps), "{traps}");
}

#[test]
fn with_no_fractions_all_hands_are_dealt_but_the_sixteen_that_need_one() {
    let options = Options { no_fractions: true, ..Options::default() };
    let hands: HashSet<Puzzle> = dealt(options, 1, 1362).into_iter().collect();
    assert_eq!(hands.len(), 1362 - 16);
    for hand in ["3 3 8 8", "1 5 5 5", "1 3 4 6", "3 3 7 7", "4 4 7 7"] {
        assert!(
            !hand.parse::<Puzzle>().unwrap().is_among(&Vec::from_iter(hands.clone())),
            "{hand}"
        );
    }
    let hard = Options { deck: Deck::ToNine, level: Some(Level::Hard), ..options };
    assert!(dealt(hard, 1, 50).iter().all(|hand| hands.contains(hand)));
}
