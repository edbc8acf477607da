//! Fairness in time: slow links, crossing messages, outages and restarts.

use std::time::Duration;

use super::harness::*;

/// A run whose second hand has been dealt, and is not yet confirmed.
fn unconfirmed() -> Harness {
    let mut play = Harness::run();
    play.confirms = false;
    play.solve(ANN);
    play
}

#[test]
fn the_clock_starts_when_telegram_accepts_the_hand() {
    let mut play = unconfirmed();
    play.wait(500);
    assert!(play.hear().is_silent());
    play.confirm();
    assert_eq!(play.game.waits_until(), Some(play.now + Duration::from_secs(60)));
}

#[test]
fn a_stale_or_repeated_report_starts_no_clock() {
    let mut play = Harness::run();
    let (first, deadline) = (play.report(), play.game.waits_until());
    play.wait(10);
    play.apply(Event::Shown(first));
    assert_eq!(play.game.waits_until(), deadline);

    play.confirms = false;
    play.solve(ANN);
    play.apply(Event::Shown(first));
    assert_eq!(play.game.waits_until(), None);
}

#[test]
fn no_life_is_lost_until_the_bot_has_heard_up_to_the_deadline() {
    let mut play = Harness::run();
    play.wait(59);
    let until = play.now;
    play.wait(2);
    assert!(play.apply(Event::Heard(HeardUpTo { until, ..HeardUpTo::default() })).is_silent());
    assert_eq!(play.hear().end(), Some(HandEnd::TimedOut));
    assert!(play.hear().is_silent());
    assert_eq!(play.lives(), 2);
}

#[test]
fn an_answer_sent_in_time_counts_however_late_it_arrives() {
    let mut play = Harness::run();
    play.wait(20);
    let answer = play.write(ANN, play.answer());
    play.wait(3600);
    let solve = play.apply(answer).solve();
    assert_eq!((solve.points, solve.time), (Some(Points(10)), Duration::from_secs(21)));
    assert_eq!(play.lives(), 3);
}

#[test]
fn an_answer_sent_after_the_deadline_is_too_late_even_on_the_last_life() {
    let mut play = Harness::run();
    for lives in [2, 1, 0] {
        play.wait(62);
        assert!(play.solve(ANN).is_silent());
        play.wait(1);
        assert_eq!(play.hear().remarks(), [Remark::TooLate]);
        assert_eq!((play.lives(), play.points(ANN)), (lives, 0));
    }
}

#[test]
fn an_answer_that_outruns_the_report_is_not_lost() {
    let mut play = unconfirmed();
    let report = play.report();
    play.wait(5);
    assert!(play.solve(ANN).is_silent());
    let solve = play.apply(Event::Shown(report)).solve();
    assert_eq!((solve.time, play.points(ANN)), (Duration::from_secs(4), 20));
}

#[test]
fn a_message_older_than_the_hand_never_acts_on_it() {
    let mut play = unconfirmed();
    let older = [play.answer(), Input::Hint, Input::Vote(Vote::Skip), text("1+2+3")];
    let older = older.map(|input| play.write(ANN, input));
    // Whether it arrives before the report or after it.
    older.iter().for_each(|message| assert!(play.apply(message.clone()).is_silent()));
    assert!(play.confirm().is_silent());
    older.into_iter().for_each(|message| assert!(play.apply(message).is_silent()));
    assert_eq!((play.number(), play.lives(), play.game.hints_used), (2, 3, 0));
}

#[test]
fn a_skip_that_crosses_a_timeout_costs_one_life() {
    for (sent_at, arrives_first) in [(59, true), (59, false), (62, true), (62, false)] {
        let mut play = Harness::run();
        play.wait(sent_at);
        let skip = play.write(ANN, Input::Vote(Vote::Skip));
        play.wait(62 - sent_at);
        if arrives_first {
            play.apply(skip);
            play.hear();
        } else {
            play.hear();
            play.apply(skip);
        }
        assert_eq!((play.lives(), play.number()), (2, 2), "{sent_at} {arrives_first}");
    }
}

#[test]
fn a_hand_that_ran_out_in_an_outage_gets_a_fresh_clock_once() {
    let mut play = Harness::run();
    let hand = play.hand();
    play.wait(50);
    let recovered = play.now;
    play.wait(10);
    let told = play.apply(Event::Heard(HeardUpTo { until: play.now, recovered }));
    assert_eq!(told.shown().unwrap().0, &ShowReason::Again);
    assert_eq!((play.hand(), play.lives(), play.seconds_left()), (hand, 3, Some(60)));

    play.wait(60);
    let told = play.apply(Event::Heard(HeardUpTo { until: play.now, recovered }));
    assert_eq!(told.end(), Some(HandEnd::TimedOut));
}

#[test]
fn a_bot_that_hears_far_too_late_was_cut_off_and_takes_the_late_answer() {
    let mut play = Harness::run();
    play.wait(90);
    play.solve(ANN);
    let solve = play.hear().solve();
    assert_eq!((solve.points, solve.well_timed, play.lives()), (Some(Points(10)), false, 3));
}

#[test]
fn after_a_restart_what_waited_is_read_before_the_hand_is_shown_again() {
    let mut play = Harness::run();
    play.game.interrupt();
    play.wait(600);
    assert_eq!(play.solve(ANN).solve().points, Some(Points(10)));

    play.game.interrupt();
    play.wait(600);
    assert_eq!(play.hear().shown().unwrap().0, &ShowReason::Again);
    assert_eq!((play.number(), play.lives(), play.seconds_left()), (2, 3, Some(60)));
}

#[test]
fn a_right_answer_proves_that_a_hand_whose_report_was_lost_was_seen() {
    let mut play = unconfirmed();
    let answer = play.write(ANN, play.answer());
    play.apply(answer);
    play.wait(5);
    let retried = ShowReport { retried: true, ..play.report() };
    assert!(!play.apply(Event::Shown(retried)).solve().well_timed);
    assert_eq!(play.points(ANN), 20);
}

#[test]
fn an_answer_that_awaits_the_report_beats_a_later_tap() {
    let mut play = Harness::race();
    play.confirms = false;
    play.solve(CY);
    assert!(play.solve(ANN).is_silent());
    let tapped = play.tap_all(BOB, "a");
    assert_eq!((tapped.solve().player.id, tapped.toast()), (ANN, Remark::Stale));
}

#[test]
fn an_answer_that_awaits_the_report_counts_before_a_stop() {
    let mut play = unconfirmed();
    assert!(play.solve(ANN).is_silent());
    assert!(play.stop(ANN).ended());
    assert_eq!(play.points(ANN), 20);
}

#[test]
fn a_hint_comes_again_for_nothing_after_a_restart() {
    let mut play = Harness::run();
    let hint = play.send(ANN, Input::Hint).remarks();
    play.game.interrupt();
    assert_eq!(play.hear().remarks(), hint);
    assert_eq!(play.solve(ANN).solve().points, Some(Points(5)));
}

#[test]
fn an_answer_sent_in_time_undoes_the_timeout_that_overtook_it_once() {
    let mut play = Harness::race();
    play.wait(59);
    let [first, second] = [BOB, CY].map(|player| play.write(player, play.answer()));
    play.time_out();
    play.wait(1);
    let [Remark::InTime { solve, lives, .. }] = &play.apply(first).remarks()[..] else { panic!() };
    assert_eq!((solve.time.as_secs(), *lives), (60, Some(LivesLeft { left: 3, lost: 0 })));
    assert_eq!(play.apply(second).remarks(), [Remark::Cheer]);
    assert_eq!((play.points(BOB), play.points(CY), play.lives(), play.number()), (10, 0, 3, 2));
}

#[test]
fn in_the_deadline_s_own_second_an_answer_counts_only_if_it_came_before_the_solution() {
    for (before, confirms) in [(true, true), (true, false), (false, true), (false, false)] {
        let mut play = Harness::run();
        play.confirms = false;
        play.wait(60);
        let right = play.answer();
        let early = play.write(ANN, right.clone());
        play.hear();
        let (report, copied) = (Event::Shown(play.report()), play.write(ANN, right));
        let answer = if before { early } else { copied };
        let events = if confirms { [report, answer] } else { [answer, report] };
        events.into_iter().for_each(|event| _ = play.apply(event));
        assert_eq!(play.lives(), if before { 3 } else { 2 }, "{before} {confirms}");
    }
}

#[test]
fn a_timeout_that_would_end_the_game_waits_for_answers_on_their_way() {
    let mut play = Harness::run();
    (0..2).for_each(|_| _ = play.time_out());
    play.wait(59);
    let answer = play.write(ANN, play.answer());
    play.wait(3);
    assert!(play.hear().is_silent());
    play.apply(answer);
    assert_eq!((play.lives(), play.points(ANN)), (1, 10));
    play.wait(63);
    assert!(play.hear().ended());
}
