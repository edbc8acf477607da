//! No clock and no lives: the level follows the player, and missed hands come back.

use super::harness::*;
use crate::puzzle::{Level, Puzzle, rate};

fn practice(settings: Settings, pupil: PracticeLevel, seed: u64) -> Harness {
    Harness::new(
        Mode::Practice,
        Mode::Practice.options(&settings, None, STANDARD),
        HandSource::Adaptive(DealtHands::default(), pupil),
        seed,
    )
}

fn beginner() -> Harness {
    practice(Settings::default(), PracticeLevel::default(), 0)
}

fn pupil(play: &Harness) -> PracticeLevel {
    let HandSource::Adaptive(_, pupil) = &play.game.source else { unreachable!() };
    pupil.clone()
}

/// Solves so many hands, and returns them.
fn solve(play: &mut Harness, count: usize) -> Vec<Puzzle> {
    let solve = |_| {
        let hand = play.hand();
        play.solve(ANN);
        hand
    };
    (0..count).map(solve).collect()
}

#[test]
fn practice_waits_for_ever_and_never_runs_out_of_lives() {
    let mut play = beginner();
    play.wait(1_000_000);
    assert!(play.hear().is_silent() && play.game.is_at_rest());
    assert!((0..50).all(|_| !play.skip(ANN).ended()));
}

#[test]
fn the_level_rises_with_clean_solves_and_falls_with_misses() {
    let mut play = beginner();
    let level = |play: &Harness| rate(play.hand()).unwrap().level;
    for _ in 0..25 {
        play.send(ANN, Input::Hint);
        play.solve(ANN);
    }
    assert_eq!(level(&play), Level::Easy);
    solve(&mut play, 25);
    assert_eq!(level(&play), Level::Hard);
    (0..10).for_each(|_| _ = play.skip(ANN));
    assert_eq!(level(&play), Level::Easy);
}

#[test]
fn a_missed_hand_comes_back_once_and_never_straight_away() {
    for (before, is_missed_again) in [(0, false), (1, true), (2, false), (2, true)] {
        let mut play = beginner();
        solve(&mut play, before);
        let missed = play.hand();
        play.skip(ANN);
        let between = (0..4).position(|_| play.hand() == missed || play.solve(ANN).ended());
        assert!(matches!(between, Some(1..=3)), "{before}: {between:?}");
        _ = if is_missed_again { play.skip(ANN) } else { play.solve(ANN) };
        assert!(!solve(&mut play, 30).contains(&missed));
    }
}

#[test]
fn two_hands_that_a_player_cannot_do_do_not_send_them_back_to_easy() {
    let mut play = beginner();
    solve(&mut play, 20);
    let too_hard = [(); 2].map(|()| (play.hand(), play.skip(ANN)).0);
    for _ in 0..30 {
        _ = if too_hard.contains(&play.hand()) { play.skip(ANN) } else { play.solve(ANN) };
    }
    assert_eq!(pupil(&play).skill, 100);
}

#[test]
fn missed_hands_come_back_in_a_later_game_oldest_first() {
    let mut play = beginner();
    let missed = [(); 2].map(|()| (play.hand(), play.skip(ANN)).0);
    play.stop(ANN);
    let hands = solve(&mut practice(Settings::default(), pupil(&play), 1), 6);
    assert_eq!([hands[2], hands[5]], missed);
}

#[test]
fn stopping_is_not_a_miss() {
    let mut play = beginner();
    play.stop(ANN);
    assert_eq!(pupil(&play), PracticeLevel::default());
}

#[test]
fn a_missed_hand_waits_while_the_settings_rule_it_out() {
    let missed = ["K Q J 10", "1 1 1 1"].map(|hand| hand.parse::<Puzzle>().unwrap());
    let settings = chosen("deck", 9);
    let mut play = practice(settings, PracticeLevel { skill: 0, missed: missed.into() }, 0);
    assert!(solve(&mut play, 9).iter().all(|hand| !missed.contains(hand)));
    assert_eq!(pupil(&play).missed, missed);
}
