//! A solo run: points, lives and its end.

use std::time::Duration;

use super::harness::*;
use crate::puzzle::{Finding, Verdict};

#[test]
fn a_solve_pays_ten_and_travels_with_the_next_hand() {
    let mut play = Harness::run();
    play.wait(31);
    let told = play.solve(ANN);
    assert_eq!(told.solve().time, Duration::from_secs(31));
    let Some((ShowReason::After(outcome), view)) = told.shown() else { panic!("{told:?}") };
    assert_eq!(outcome.end.solves()[0].points, Some(Points(10)));
    assert_eq!((view.show_id.round, view.points, view.clock), (2, Points(10), Clock::new(60)));
    assert_eq!(play.lives(), 3);
}

#[test]
fn a_wrong_answer_costs_only_time() {
    let mut play = Harness::run().dealing(&["3 8 K A"]);
    play.wait(19);
    for (answer, verdict) in [
        ("8*3+k-1", Verdict::WrongValue),
        ("k+8+3", Verdict::WrongCards),
        ("k+8+(3*", Verdict::Malformed),
    ] {
        let [Remark::Wrong { miss: Miss::Sum(finding), then }] =
            &play.say(ANN, answer).remarks()[..]
        else {
            panic!("{answer}")
        };
        assert_eq!((finding.verdict(), *then), (verdict, Consequence::TryAgain(Clock::new(41))));
    }
    assert_eq!((play.lives(), play.number(), play.seconds_left()), (3, 1, Some(41)));
}

#[test]
fn timeouts_and_skips_each_cost_a_life_until_none_is_left() {
    let mut play = Harness::run();
    assert_eq!(play.time_out().end(), Some(HandEnd::TimedOut));
    assert_eq!(play.skip(ANN).end(), Some(HandEnd::Skipped));
    assert_eq!(play.game.lives_left(), Some(LivesLeft { left: 1, lost: 2 }));
    let told = play.time_out();
    assert!(told.ended() && told.shown().is_none());
    assert_eq!(play.game.ended.unwrap().outcome.unwrap().end, HandEnd::TimedOut);
}

#[test]
fn stopping_keeps_the_points_and_costs_no_life() {
    let mut play = Harness::run();
    play.solve(ANN);
    let told = play.stop(ANN);
    assert!(told.ended());
    assert_eq!((told.end(), play.points(ANN), play.lives()), (Some(HandEnd::Stopped), 10, 3));
}

#[test]
fn a_right_answer_to_the_lost_hand_is_too_late_and_to_the_solved_one_is_cheered() {
    let mut play = Harness::run().dealing(&["3 3 8 8", "1 2 3 4", "6 6 6 6"]);
    play.time_out();
    assert_eq!(play.say(ANN, "8/(3-8/3)").remarks(), [Remark::TooLate]);
    play.solve(ANN);
    assert_eq!(play.say(ANN, "4*3*2*1").remarks(), [Remark::Cheer]);
    assert_eq!((play.points(ANN), play.lives()), (10, 2));
}

#[test]
fn asking_again_shows_the_same_hand_on_the_same_clock() {
    let mut play = Harness::run();
    play.wait(20);
    let before = play.game.clone();
    let [Effect::Repeat(view)] = &play.apply(Event::Repeat).0[..] else { panic!() };
    assert_eq!((view.deal, view.clock), (Some(before.round.deal), Clock::new(40)));
    assert_eq!(play.game, before);
}

#[test]
fn talk_is_nudged_once_a_hand() {
    let mut play = Harness::run();
    assert_eq!(play.say(ANN, "hmm").remarks(), [Remark::Nudge]);
    assert!(play.say(ANN, "so hard").is_silent());
}

#[test]
fn a_hand_that_was_looked_up_earns_nothing_and_costs_a_life_if_it_was_in_play() {
    let mut play = Harness::run().dealing(&["A 2 3 4", "3 3 8 8", "A 5 5 5"]);
    play.looked_up = vec![(ANN, play.hand()), (ANN, deal("3 3 8 8").hand())];
    assert_eq!(play.solve(ANN).end(), Some(HandEnd::LookedUp));
    assert_eq!(play.solve(ANN).solve().points, None);
    assert_eq!((play.points(ANN), play.lives(), play.number()), (0, 2, 3));
}

#[test]
fn values_are_exact() {
    let mut play = Harness::run().dealing(&["7 7 2 A"]);
    let told = play.say(ANN, "7*7/2*1");
    let [Remark::Wrong { miss: Miss::Sum(Finding::WrongValue { value, .. }), .. }] =
        told.remarks()[..]
    else {
        panic!("{told:?}")
    };
    assert_eq!(value.to_string(), "49/2");
}

#[test]
fn from_hand_21_the_clock_shrinks_with_each_hand_down_to_a_sixth() {
    let mut play = Harness::run();
    let clocks = (0..50).map(|_| {
        let seconds = play.seconds_left().unwrap();
        play.solve(ANN);
        seconds
    });
    let shrinking = (10..60).step_by(2).rev();
    let expected: Vec<u16> = [60; 20].into_iter().chain(shrinking).chain([10; 5]).collect();
    assert_eq!(clocks.collect::<Vec<_>>(), expected);
    assert_eq!(Clock::new(1).unwrap().shrunk_for(u32::MAX).seconds(), 1);
}

#[test]
fn only_a_run_s_clock_shrinks() {
    let mut play = Harness::race_with(chosen("hands", 30));
    (0..25).for_each(|_| _ = play.solve(BOB));
    assert_eq!(play.seconds_left(), Some(60));
}
