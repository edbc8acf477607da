//! Play-offs, knockouts and rushes.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::harness::*;
use crate::game::knockout::GATHERING;
use crate::game::*;
use crate::ids::PlayerId;

fn game_of(mode: Mode, settings: Settings) -> Harness {
    Harness::new(mode, mode.options(&settings, None, STANDARD), rising(), 0)
}

/// A cup that has begun, of players with the ids from 1.
fn cup(players: i64) -> Harness {
    let mut play = game_of(Mode::Cup, Settings::default());
    (1..=players).for_each(|id| _ = play.tap(PlayerId(id), Key::Join));
    play.tap(ANN, Key::Next);
    play
}

fn places_of(play: &Harness) -> Vec<(i64, usize)> {
    play.game.placings().iter().map(|one| (one.player.id.0, one.place)).collect()
}

#[test]
fn a_play_off_that_nobody_solves_leaves_first_place_shared() {
    let mut play = Harness::race_with(chosen("hands", 5));
    for player in [ANN, BOB, CY, ANN] {
        play.solve(player);
    }
    assert_eq!(play.solve(BOB).shown().unwrap().1.play_off.len(), 2);
    assert_eq!(play.solve(CY).remarks(), [Remark::ForFun]);
    assert_eq!(play.skip(CY).remarks(), [Remark::AdminsStop]);
    assert!(play.time_out().ended() && play.game.is_won());
    assert_eq!(places_of(&play), [(1, 1), (2, 1), (3, 3)]);
}

#[test]
fn a_cup_takes_two_hundred_and_waits_five_minutes_at_most() {
    let mut play = game_of(Mode::Cup, Settings::default());
    let toasts = Vec::from_iter((1..=201).map(|id| play.tap(PlayerId(id), Key::Join).toast()));
    assert_eq!(toasts[199..], [Remark::Entered, Remark::FieldFull]);
    let start = play.now;
    (0..4).for_each(|_| _ = play.tap(ANN, Key::Extend));
    assert_eq!(play.tap(ANN, Key::Extend).toast(), Remark::NoLonger);
    assert_eq!(play.game.waits_until(), Some(start + GATHERING * 5));
}

#[test]
fn if_nobody_solves_all_stay_and_the_next_hand_is_kinder() {
    let mut play = cup(3);
    for _ in 0..3 {
        [ANN, BOB, CY].into_iter().for_each(|player| _ = play.tap_solution(player));
    }
    assert_eq!((play.number(), play.seconds_left()), (4, Some(35)));
    let told = play.time_out();
    let view = told.shown().unwrap().1.knockout.as_deref();
    assert!(
        matches!(view, Some(KnockoutView::Field { out, left, .. }) if out.is_empty() && left.len() == 3)
    );
    assert_eq!(play.seconds_left(), Some(50));
}

#[test]
fn a_cup_that_everybody_has_left_ends_with_no_winner() {
    for solvers in [&[][..], &[ANN, BOB, CY]] {
        let mut play = cup(3);
        solvers.iter().for_each(|player| _ = play.tap_solution(*player));
        assert_eq!([(); 3].map(|()| play.time_out().ended()), [false, false, true]);
        assert!(!play.game.is_won());
    }
}

#[test]
fn an_outage_over_a_deadline_knocks_nobody_out() {
    let mut play = cup(3);
    play.tap_solution(ANN);
    play.wait_unheard(90);
    assert_eq!(play.hear().shown().unwrap().0, &ShowReason::Again);
    assert_eq!(play.seconds_left(), Some(60));
    play.tap_solution(BOB);
    play.time_out();
    assert_eq!(places_of(&play), [(1, 1), (2, 1), (3, 3)]);
}

#[test]
fn any_field_has_one_winner_within_ten_minutes_however_well_it_plays() {
    let fields =
        [2, 3, 17, 200].into_iter().flat_map(|players| [1.0, 0.9, 0.6].map(|odds| (players, odds)));
    for (seed, (players, odds)) in fields.enumerate() {
        let (mut play, mut rng) = (cup(players), StdRng::seed_from_u64(seed as u64));
        let began = play.now;
        while play.game.ended.is_none() {
            // All who solve it do so in its last second, and at least one does.
            let (hand, seconds) = (play.number(), play.seconds_left().unwrap());
            play.wait(u64::from(seconds) - 1);
            let still_in = (1..=players).map(PlayerId).filter(|one| play.game.may_score(*one));
            for (nth, player) in Vec::from_iter(still_in).into_iter().enumerate() {
                if (nth == 0 || rng.random_bool(odds))
                    && play.number() == hand
                    && play.game.ended.is_none()
                {
                    play.tap_solution(player);
                }
            }
            if play.number() == hand && play.game.ended.is_none() {
                play.time_out();
            }
        }
        let (seconds, places) = (play.now.since(began).as_secs(), places_of(&play));
        assert!(seconds <= 600 && play.game.is_won(), "{players} {odds}: {seconds} s");
        assert_eq!((places[0].1, places[1].1, places.len()), (1, 2, players as usize));
    }
}

#[test]
fn a_rush_has_one_clock_which_stops_between_hands_and_a_skip_costs_ten_seconds() {
    let mut play = game_of(Mode::Rush, chosen("clock", 15));
    play.wait(20);
    play.confirms = false;
    play.tap_solution(ANN);
    play.wait(7);
    play.confirms = true;
    play.confirm();
    assert_eq!(play.seconds_left(), Some(160));
    play.wait(5);
    play.skip(ANN);
    assert_eq!(play.seconds_left(), Some(145));
    assert_eq!(play.send(ANN, Input::Hint).remarks(), [Remark::NoHints]);

    play.wait(45);
    play.wait_unheard(200);
    play.hear();
    assert_eq!(play.seconds_left(), Some(100));
    play.wait(10);
    play.tap_solution(ANN);
    assert_eq!(play.seconds_left(), Some(90));
    assert!(play.time_out().ended());
    assert_eq!((play.game.solo_score().1, play.game.last_solve.as_secs()), (2, 90));
}
