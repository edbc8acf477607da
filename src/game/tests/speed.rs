//! What is too fast for a person, and what only looks so.

use std::time::Duration;

use super::harness::*;
use crate::time::Moment;

fn daily() -> Harness {
    let options = Options { clock: Some(Clock::USUAL), hands: Some(5), ..Options::default() };
    Harness::new(Mode::Set(SetId::Daily(Moment(0).day())), options, rising(), 0)
}

fn is_held(mut play: Harness, times_ms: &[u64]) -> bool {
    for ms in times_ms {
        play.now = play.now + Duration::from_millis(*ms);
        play.solve(ANN);
    }
    play.game.is_too_fast()
}

#[test]
fn a_run_is_held_from_ten_solves_at_a_median_under_a_second() {
    let mixed = |quick, slow| [vec![100; quick], vec![5000; slow]].concat();
    for (times, held) in [
        (vec![999; 10], true),
        (vec![1000; 10], false),
        (vec![100; 9], false),
        (mixed(6, 4), true),
        (mixed(5, 5), false),
        (mixed(25, 26), false),
        (mixed(31, 30).into_iter().rev().collect(), true),
    ] {
        assert_eq!(is_held(Harness::run(), &times), held, "{times:?}");
    }
}

#[test]
fn a_daily_is_held_only_with_all_five_under_a_second() {
    assert!(is_held(daily(), &[999; 5]));
    assert!(!is_held(daily(), &[100, 100, 1000, 100, 100]));
    assert!(!is_held(daily(), &[100; 4]));
}

#[test]
fn a_race_is_never_held() {
    assert!(!is_held(Harness::race(), &[100; 10]));
}

/// Five hands, each solved the moment that the bot learns of it after `meanwhile`.
fn is_held_after(meanwhile: impl Fn(&mut Harness) -> ShowReport) -> bool {
    let mut play = daily();
    play.confirms = false;
    play.solve(ANN);
    for _ in 0..4 {
        let report = meanwhile(&mut play);
        play.apply(Event::Shown(report));
        play.tap_solution(ANN);
    }
    assert_eq!(play.game.hands.solved(), 5);
    play.game.is_too_fast()
}

#[test]
fn time_in_the_outbox_does_not_hide_a_script() {
    assert!(is_held_after(|play| {
        play.wait(2);
        ShowReport { took: Duration::from_millis(200), ..play.report() }
    }));
}

#[test]
fn a_hand_that_may_have_been_seen_during_a_slow_or_a_lost_call_is_not_quick() {
    assert!(!is_held_after(|play| {
        play.wait(2);
        ShowReport { took: Duration::from_secs(2), ..play.report() }
    }));
    assert!(!is_held_after(|play| {
        play.wait(2);
        ShowReport { retried: true, ..play.report() }
    }));
}

#[test]
fn an_outage_that_is_taken_off_a_hand_s_time_does_not_make_it_quick() {
    let mut play = daily();
    for _ in 0..5 {
        play.wait_unheard(20);
        play.tap_solution(ANN);
    }
    assert_eq!((play.game.hands.solved(), play.game.hands.time()), (5, Duration::ZERO));
    assert!(!play.game.is_too_fast());
}

#[test]
fn only_the_first_climb_of_a_run_is_kept() {
    let mut play = Harness::run();
    (0..40).for_each(|_| _ = play.solve(ANN));
    assert_eq!((play.game.speed.solves, play.game.speed.first.len()), (40, 25));
}
