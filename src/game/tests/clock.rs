//! Fairness in time: slow links, crossing messages, outages and restarts.

use std::time::Duration;

use super::table::*;

/// A run whose second hand has been dealt, and is not yet confirmed.
fn unconfirmed() -> Table {
    let mut table = Table::run();
    table.confirms = false;
    table.solve(ANN);
    table
}

#[test]
fn the_clock_starts_when_telegram_accepts_the_hand() {
    let mut table = unconfirmed();
    table.wait(500);
    assert!(table.hear().is_silent());
    table.confirm();
    assert_eq!(table.game.waits_until(), Some(table.now + Duration::from_secs(60)));
}

#[test]
fn a_stale_or_repeated_receipt_starts_no_clock() {
    let mut table = Table::run();
    let (first, deadline) = (table.receipt(), table.game.waits_until());
    table.wait(10);
    table.apply(Event::Shown(first));
    assert_eq!(table.game.waits_until(), deadline);

    table.confirms = false;
    table.solve(ANN);
    table.apply(Event::Shown(first));
    assert_eq!(table.game.waits_until(), None);
}

#[test]
fn no_life_is_lost_until_the_bot_has_heard_up_to_the_deadline() {
    let mut table = Table::run();
    table.wait(59);
    let until = table.now;
    table.wait(2);
    assert!(table.apply(Event::Heard(Hearing { until, ..Hearing::default() })).is_silent());
    assert_eq!(table.hear().fate(), Some(Fate::TimedOut));
    assert!(table.hear().is_silent());
    assert_eq!(table.lives(), 2);
}

#[test]
fn an_answer_sent_in_time_counts_however_late_it_arrives() {
    let mut table = Table::run();
    table.wait(20);
    let answer = table.write(ANN, table.answer());
    table.wait(3600);
    let solve = table.apply(answer).solve();
    assert_eq!((solve.points, solve.time), (Some(Points(10)), Duration::from_secs(21)));
    assert_eq!(table.lives(), 3);
}

#[test]
fn an_answer_sent_after_the_deadline_is_too_late_even_on_the_last_life() {
    let mut table = Table::run();
    for lives in [2, 1, 0] {
        table.wait(62);
        assert!(table.solve(ANN).is_silent());
        table.wait(1);
        assert_eq!(table.hear().remarks(), [Remark::TooLate]);
        assert_eq!((table.lives(), table.points(ANN)), (lives, 0));
    }
}

#[test]
fn an_answer_that_outruns_the_receipt_is_not_lost() {
    let mut table = unconfirmed();
    let receipt = table.receipt();
    table.wait(5);
    assert!(table.solve(ANN).is_silent());
    let solve = table.apply(Event::Shown(receipt)).solve();
    assert_eq!((solve.time, table.points(ANN)), (Duration::from_secs(4), 20));
}

#[test]
fn a_message_older_than_the_hand_never_acts_on_it() {
    let mut table = unconfirmed();
    let older = [table.answer(), Says::Hint, Says::Move(Motion::Skip), text("1+2+3")];
    let older = older.map(|says| table.write(ANN, says));
    // Whether it arrives before the receipt or after it.
    older.iter().for_each(|message| assert!(table.apply(message.clone()).is_silent()));
    assert!(table.confirm().is_silent());
    older.into_iter().for_each(|message| assert!(table.apply(message).is_silent()));
    assert_eq!((table.number(), table.lives(), table.game.hints_used), (2, 3, 0));
}

#[test]
fn a_skip_that_crosses_a_timeout_costs_one_life() {
    for (sent_at, arrives_first) in [(59, true), (59, false), (62, true), (62, false)] {
        let mut table = Table::run();
        table.wait(sent_at);
        let skip = table.write(ANN, Says::Move(Motion::Skip));
        table.wait(62 - sent_at);
        if arrives_first {
            table.apply(skip);
            table.hear();
        } else {
            table.hear();
            table.apply(skip);
        }
        assert_eq!((table.lives(), table.number()), (2, 2), "{sent_at} {arrives_first}");
    }
}

#[test]
fn a_hand_that_ran_out_in_an_outage_gets_a_fresh_clock_once() {
    let mut table = Table::run();
    let hand = table.hand();
    table.wait(50);
    let recovered = table.now;
    table.wait(10);
    let told = table.apply(Event::Heard(Hearing { until: table.now, recovered }));
    assert_eq!(told.shown().unwrap().0, &Occasion::Again);
    assert_eq!((table.hand(), table.lives(), table.seconds_left()), (hand, 3, Some(60)));

    table.wait(60);
    let told = table.apply(Event::Heard(Hearing { until: table.now, recovered }));
    assert_eq!(told.fate(), Some(Fate::TimedOut));
}

#[test]
fn a_bot_that_hears_far_too_late_was_cut_off_and_takes_the_late_answer() {
    let mut table = Table::run();
    table.wait(90);
    table.solve(ANN);
    let solve = table.hear().solve();
    assert_eq!((solve.points, solve.well_timed, table.lives()), (Some(Points(10)), false, 3));
}

#[test]
fn after_a_restart_what_waited_is_read_before_the_hand_is_shown_again() {
    let mut table = Table::run();
    table.game.interrupt();
    table.wait(600);
    assert_eq!(table.solve(ANN).solve().points, Some(Points(10)));

    table.game.interrupt();
    table.wait(600);
    assert_eq!(table.hear().shown().unwrap().0, &Occasion::Again);
    assert_eq!((table.number(), table.lives(), table.seconds_left()), (2, 3, Some(60)));
}

#[test]
fn a_right_answer_proves_that_a_hand_whose_receipt_was_lost_was_seen() {
    let mut table = unconfirmed();
    let answer = table.write(ANN, table.answer());
    table.apply(answer);
    table.wait(5);
    let retried = Receipt { retried: true, ..table.receipt() };
    assert!(!table.apply(Event::Shown(retried)).solve().well_timed);
    assert_eq!(table.points(ANN), 20);
}

#[test]
fn an_answer_that_awaits_the_receipt_beats_a_later_tap() {
    let mut table = Table::race();
    table.confirms = false;
    table.solve(CY);
    assert!(table.solve(ANN).is_silent());
    let tapped = table.tap_all(BOB, "a");
    assert_eq!((tapped.solve().player.id, tapped.toast()), (ANN, Remark::Stale));
}

#[test]
fn an_answer_that_awaits_the_receipt_counts_before_a_stop() {
    let mut table = unconfirmed();
    assert!(table.solve(ANN).is_silent());
    assert!(table.stop(ANN).ended());
    assert_eq!(table.points(ANN), 20);
}

#[test]
fn a_hint_comes_again_for_nothing_after_a_restart() {
    let mut table = Table::run();
    let hint = table.send(ANN, Says::Hint).remarks();
    table.game.interrupt();
    assert_eq!(table.hear().remarks(), hint);
    assert_eq!(table.solve(ANN).solve().points, Some(Points(5)));
}

#[test]
fn an_answer_sent_in_time_undoes_the_timeout_that_overtook_it_once() {
    let mut table = Table::race();
    table.wait(59);
    let [first, second] = [BOB, CY].map(|player| table.write(player, table.answer()));
    table.time_out();
    table.wait(1);
    let [Remark::InTime { solve, hearts, .. }] = &table.apply(first).remarks()[..] else {
        panic!()
    };
    assert_eq!((solve.time.as_secs(), *hearts), (60, Some(Hearts { left: 3, lost: 0 })));
    assert_eq!(table.apply(second).remarks(), [Remark::Cheer]);
    assert_eq!((table.points(BOB), table.points(CY), table.lives(), table.number()), (10, 0, 3, 2));
}

#[test]
fn in_the_deadline_s_own_second_an_answer_counts_only_if_it_came_before_the_solution() {
    for (before, confirms) in [(true, true), (true, false), (false, true), (false, false)] {
        let mut table = Table::run();
        table.confirms = false;
        table.wait(60);
        let right = table.answer();
        let early = table.write(ANN, right.clone());
        table.hear();
        let (receipt, copied) = (Event::Shown(table.receipt()), table.write(ANN, right));
        let answer = if before { early } else { copied };
        let events = if confirms { [receipt, answer] } else { [answer, receipt] };
        events.into_iter().for_each(|event| _ = table.apply(event));
        assert_eq!(table.lives(), if before { 3 } else { 2 }, "{before} {confirms}");
    }
}

#[test]
fn a_timeout_that_would_end_the_game_waits_for_answers_on_their_way() {
    let mut table = Table::run();
    (0..2).for_each(|_| _ = table.time_out());
    table.wait(59);
    let answer = table.write(ANN, table.answer());
    table.wait(3);
    assert!(table.hear().is_silent());
    table.apply(answer);
    assert_eq!((table.lives(), table.points(ANN)), (1, 10));
    table.wait(63);
    assert!(table.hear().ended());
}
