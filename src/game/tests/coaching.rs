//! A drill's hands, and practice's lean.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::harness::*;
use crate::mastery::{Lean, Stage};
use crate::puzzle::{Puzzle, Technique, rate};

fn drill(stage: impl Into<Stage>, passes: u8, deck: Deck, seed: u64) -> Vec<Puzzle> {
    let source =
        HandSource::drill(stage.into(), passes, deck, &[], &mut StdRng::seed_from_u64(seed));
    let Some(HandSource::Fixed(deals)) = source else { panic!("{source:?}") };
    deals.into_iter().map(Deal::hand).collect()
}

fn needs(technique: Technique, hand: Puzzle) -> bool {
    technique.is_needed_by(hand.of_24().unwrap())
}

fn difficulty(hand: &Puzzle) -> f32 {
    rate(*hand).unwrap().difficulty
}

fn practice(skill: u8, leaning: &[Technique], is_weak: bool, hands: usize) -> Vec<Puzzle> {
    let level = PracticeLevel { skill, ..PracticeLevel::default() };
    let source = HandSource::Adaptive(DealtHands::default(), level);
    let mut play = Harness::new(Mode::Practice, Options::default(), source, 0);
    play.leaning = leaning.iter().map(|&technique| Lean { technique, is_weak }).collect();
    let solve_with_a_hint = |_| (play.hand(), play.send(ANN, Input::Hint), play.solve(ANN)).0;
    (0..hands).map(solve_with_a_hint).collect()
}

#[test]
fn a_drill_is_five_hands_that_need_its_technique_easiest_first() {
    for (technique, seed) in Technique::ALL.into_iter().flat_map(|t| (0..12).map(move |s| (t, s))) {
        let hands = drill(technique, seed % 4, Deck::ALL[usize::from(seed % 3)], seed.into());
        let fits =
            |hand: &Puzzle| needs(technique, *hand) && hand.values()[..] != technique.example();
        assert!(hands.len() == 5 && hands.iter().all(fits), "{technique:?}: {hands:?}");
        assert!(hands.is_sorted_by(|a, b| difficulty(a) <= difficulty(b)), "{hands:?}");
    }
}

#[test]
fn a_drill_keeps_to_the_deck_and_gets_harder_with_each_pass() {
    let technique = Technique::ProductThenAdjust;
    let [first, third] = [0, 2].map(|passes| drill(technique, passes, Deck::ToNine, 0));
    assert!(first.iter().chain(&third).all(|hand| Deck::ToNine.holds(*hand)));
    assert!(difficulty(&first[4]) < difficulty(&third[0]));
}

#[test]
fn every_third_hand_of_practice_needs_the_technique_that_it_leans_to() {
    let hands = practice(50, &[Technique::FourTimesSix, Technique::AddingUp], true, 30);
    let needs = |hand: &&Puzzle| needs(Technique::FourTimesSix, **hand);
    assert_eq!(hands.iter().skip(1).step_by(3).filter(needs).count(), 10);
    assert!(hands.iter().filter(needs).count() < 15);
    assert!(hands.iter().all(|hand| hands.iter().filter(|other| *other == hand).count() == 1));
}

#[test]
fn practice_leans_no_further_than_the_player_can_reach() {
    let leaning = [Technique::Fraction, Technique::AddingUp];
    assert!(needs(Technique::AddingUp, practice(0, &leaning, true, 2)[1]));
    assert!(needs(Technique::Fraction, practice(90, &leaning, true, 2)[1]));
}

#[test]
fn practice_goes_back_to_easy_hands_only_for_a_technique_that_is_weak() {
    let second = |is_weak| practice(100, &[Technique::CancellingPair], is_weak, 2)[1];
    assert!(needs(Technique::CancellingPair, second(true)));
    assert!(difficulty(&second(false)) > 0.7);
}

#[test]
fn every_stage_has_five_hands_that_keep_to_its_preset() {
    for (stage, passes) in Stage::ALL.into_iter().flat_map(|stage| (0..4).map(move |n| (stage, n)))
    {
        let (hands, preset) = (drill(stage, passes, Deck::Full, passes.into()), stage.preset());
        let fits = |hand: &Puzzle| {
            hand.card_count() == preset.cards() && hand.goal.whole == preset.is_for_children()
        };
        assert!(hands.len() == 5 && hands.iter().all(fits), "{stage:?}: {hands:?}");
    }
}

#[test]
fn adding_up_deals_only_hands_that_plus_and_minus_solve() {
    let hands = Filter::from(Stage::AddingUp).hands();
    assert!(hands.len() > 50 && hands.iter().all(|hand| hand.goal.signs.to_string() == "+-"));
    assert!(!"1 8 8 8".parse::<Puzzle>().unwrap().is_among(&hands));
}
