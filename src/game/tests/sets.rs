//! A fixed list of hands, played alone.

use std::time::Duration;

use super::harness::*;
use crate::ids::ChallengeId;

const HANDS: [&str; 3] = ["A 2 3 4", "3 8 K A", "3 3 8 8"];

fn set(clock: Option<Clock>) -> Harness {
    let options = Options { clock, hands: Some(3), ..Options::default() };
    Harness::new(Mode::Set(SetId::Challenge(ChallengeId(1))), options, rising(), 0).dealing(&HANDS)
}

fn timed() -> Harness {
    set(Some(Clock::USUAL))
}

#[test]
fn the_sheet_holds_each_hand_s_answer_tries_hints_and_time() {
    let mut play = timed();
    play.wait(5);
    play.say(ANN, "1+2+3+4");
    play.say(ANN, "1*2*3*4");
    play.wait(20);
    play.skip(ANN);
    play.wait(7);
    play.tap(ANN, Key::Hint);
    assert!(play.tap_solution(ANN).ended());

    let sheet = &play.game.hands;
    let marks: Vec<_> = sheet.0.iter().map(|m| (m.answer.as_deref(), m.tries, m.hints)).collect();
    assert_eq!(
        marks,
        [(Some("1 × 2 × 3 × 4"), 2, 0), (None, 0, 0), (Some("8 ÷ (3 − 8 ÷ 3)"), 1, 1)]
    );
    assert_eq!((sheet.solved(), sheet.time()), (2, Duration::from_secs(5 + 7 + 30)));
}

#[test]
fn a_set_has_no_lives_and_no_limit_on_hints() {
    let mut play = timed();
    for _ in HANDS {
        play.send(ANN, Input::Hint);
        let told = play.send(ANN, Input::Hint);
        let [Remark::Hint { price, .. }] = told.remarks()[..] else { panic!("{told:?}") };
        assert_eq!(price, Price::Time(Duration::from_secs(60)));
        play.skip(ANN);
    }
    assert_eq!((play.game.lives_left(), play.game.hands.time()), (None, Duration::from_secs(180)));
}

#[test]
fn after_a_timeout_the_next_hand_lies_face_down_until_next() {
    let mut play = timed();
    let told = play.time_out();
    let (_, view) = told.shown().unwrap();
    assert_eq!((view.deal, view.level, play.game.live_hand()), (None, None, None));
    assert!(play.game.is_at_rest());

    play.wait(9000);
    assert_eq!(play.say(ANN, "1*2*3*4").remarks(), [Remark::TooLate]);
    for blind in [play.answer(), Input::Hint, Input::Vote(Vote::Skip)] {
        assert!(matches!(play.send(ANN, blind).0[..], [Effect::Repeat(_)]));
    }
    assert_eq!(play.tap(ANN, Key::Hint).toast(), Remark::Stale);

    assert_eq!(play.tap(ANN, Key::Next).shown().unwrap().1.deal, Some(deal(HANDS[1])));
    play.wait(3);
    assert_eq!(play.tap(ANN, Key::Next).toast(), Remark::Stale);
    assert_eq!(play.solve(ANN).solve().time, Duration::from_secs(3));
}

#[test]
fn a_skip_that_crosses_the_timeout_costs_one_hand_and_draws_one_message() {
    let mut play = timed();
    play.wait(62);
    play.skip(ANN);
    assert!(matches!(
        play.hear().0[..],
        [Effect::Closed(..), Effect::Outdated(_), Effect::Show(..)]
    ));
}

#[test]
fn stopping_at_a_face_down_hand_does_not_reveal_it() {
    let mut play = timed();
    play.time_out();
    assert_eq!(play.stop(ANN).0, [Effect::Ended]);
    assert_eq!(play.game.ended.unwrap().outcome, None);
}

#[test]
fn an_untimed_set_is_left_and_resumed_without_the_time_between() {
    let mut play = set(None);
    play.wait(10);
    play.tap_all(ANN, "a*b");
    assert_eq!(play.stop(ANN).0, [Effect::Paused]);
    play.wait(86_400);
    assert_eq!(play.apply(Event::Resume).shown().unwrap().1.deal, Some(deal(HANDS[0])));
    play.wait(5);
    let solve = play.tap_all(ANN, "*c*d").solve();
    assert_eq!((solve.time, solve.well_timed), (Duration::from_secs(15), false));
}

#[test]
fn a_pause_that_waited_out_an_outage_is_not_charged_for_it() {
    let mut play = set(None);
    play.wait(10);
    play.wait_unheard(600);
    play.stop(ANN);
    play.apply(Event::Resume);
    play.wait(5);
    assert_eq!(play.solve(ANN).solve().time, Duration::from_secs(15));
}

#[test]
fn an_untimed_hand_counts_as_half_an_hour_at_most() {
    let mut play = set(None);
    play.wait(86_400);
    assert_eq!(play.solve(ANN).solve().time, Duration::from_secs(30 * 60));
}

#[test]
fn a_hand_that_was_looked_up_is_not_solved() {
    let mut play = timed();
    play.looked_up.push((ANN, play.hand()));
    assert_eq!(play.tap_solution(ANN).toast(), Remark::Scored(None));
    assert_eq!(play.tap_solution(ANN).toast(), Remark::Cheer);
    assert_eq!(play.game.hands.solved(), 1);
}

#[test]
fn a_tap_that_waited_out_an_outage_is_charged_the_player_s_pace_within_what_is_known() {
    for (pace, charged) in [(1, 2), (6, 6), (40, 14)] {
        let mut play = timed();
        play.wait(pace);
        play.solve(ANN);
        play.wait(2);
        play.wait_unheard(12);
        assert_eq!(play.tap_solution(ANN).solve().time, Duration::from_secs(charged));
    }
}

#[test]
fn a_hand_that_is_shown_again_keeps_the_time_that_it_has_had() {
    let mut play = timed();
    for _ in 0..2 {
        play.wait(5);
        play.game.interrupt();
        play.wait_unheard(100);
        assert_eq!(play.hear().shown().unwrap().0, &ShowReason::Again);
    }
    play.wait(2);
    assert_eq!(play.solve(ANN).solve().time, Duration::from_secs(12));
}

#[test]
fn an_answer_sent_in_time_mends_the_mark_of_the_hand_that_timed_out() {
    let mut play = timed();
    play.wait(30);
    let answer = play.write(ANN, play.answer());
    play.time_out();
    play.apply(answer);
    assert_eq!((play.game.hands.solved(), play.game.hands.time().as_secs()), (1, 31));
}
