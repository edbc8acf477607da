//! A fixed list of hands, played alone.

use std::time::Duration;

use super::table::*;
use crate::ids::ChallengeId;

const HANDS: [&str; 3] = ["A 2 3 4", "3 8 K A", "3 3 8 8"];

fn set(clock: Option<Clock>) -> Table {
    let rules = Rules { clock, hands: Some(3), ..Rules::default() };
    Table::new(Mode::Set(SetId::Challenge(ChallengeId(1))), rules, climb(), 0).dealing(&HANDS)
}

fn timed() -> Table {
    set(Some(Clock::USUAL))
}

#[test]
fn the_sheet_holds_each_hand_s_answer_tries_hints_and_time() {
    let mut table = timed();
    table.wait(5);
    table.say(ANN, "1+2+3+4");
    table.say(ANN, "1*2*3*4");
    table.wait(20);
    table.skip(ANN);
    table.wait(7);
    table.tap(ANN, Key::Hint);
    assert!(table.tap_solution(ANN).ended());

    let sheet = &table.game.sheet;
    let marks: Vec<_> = sheet.0.iter().map(|m| (m.answer.as_deref(), m.tries, m.hints)).collect();
    assert_eq!(
        marks,
        [(Some("1 × 2 × 3 × 4"), 2, 0), (None, 0, 0), (Some("8 ÷ (3 − 8 ÷ 3)"), 1, 1)]
    );
    assert_eq!((sheet.solved(), sheet.time()), (2, Duration::from_secs(5 + 7 + 30)));
}

#[test]
fn a_set_has_no_lives_and_no_limit_on_hints() {
    let mut table = timed();
    for _ in HANDS {
        table.send(ANN, Says::Hint);
        let told = table.send(ANN, Says::Hint);
        let [Remark::Hint { price, .. }] = told.remarks()[..] else { panic!("{told:?}") };
        assert_eq!(price, Price::Time(Duration::from_secs(60)));
        table.skip(ANN);
    }
    assert_eq!((table.game.hearts(), table.game.sheet.time()), (None, Duration::from_secs(180)));
}

#[test]
fn after_a_timeout_the_next_hand_lies_face_down_until_next() {
    let mut table = timed();
    let told = table.time_out();
    let (_, view) = told.shown().unwrap();
    assert_eq!((view.deal, view.level, table.game.live_hand()), (None, None, None));
    assert!(table.game.is_at_rest());

    table.wait(9000);
    assert_eq!(table.say(ANN, "1*2*3*4").remarks(), [Remark::TooLate]);
    for blind in [table.answer(), Says::Hint, Says::Move(Motion::Skip)] {
        assert!(matches!(table.send(ANN, blind).0[..], [Happening::Repeat(_)]));
    }
    assert_eq!(table.tap(ANN, Key::Hint).toast(), Remark::Stale);

    assert_eq!(table.tap(ANN, Key::Next).shown().unwrap().1.deal, Some(deal(HANDS[1])));
    table.wait(3);
    assert_eq!(table.tap(ANN, Key::Next).toast(), Remark::Stale);
    assert_eq!(table.solve(ANN).solve().time, Duration::from_secs(3));
}

#[test]
fn a_skip_that_crosses_the_timeout_costs_one_hand_and_draws_one_message() {
    let mut table = timed();
    table.wait(62);
    table.skip(ANN);
    assert!(matches!(table.hear().0[..], [Happening::Closed(_), Happening::Show(..)]));
}

#[test]
fn stopping_at_a_face_down_hand_does_not_reveal_it() {
    let mut table = timed();
    table.time_out();
    assert_eq!(table.stop(ANN).0, [Happening::Ended]);
    assert_eq!(table.game.ended.unwrap().outcome, None);
}

#[test]
fn an_untimed_set_is_left_and_resumed_without_the_time_between() {
    let mut table = set(None);
    table.wait(10);
    table.tap_all(ANN, "a*b");
    assert_eq!(table.stop(ANN).0, [Happening::Left]);
    table.wait(86_400);
    assert_eq!(table.apply(Event::Resume).shown().unwrap().1.deal, Some(deal(HANDS[0])));
    table.wait(5);
    let solve = table.tap_all(ANN, "*c*d").solve();
    assert_eq!((solve.time, solve.well_timed), (Duration::from_secs(15), false));
}

#[test]
fn an_untimed_hand_counts_as_half_an_hour_at_most() {
    let mut table = set(None);
    table.wait(86_400);
    assert_eq!(table.solve(ANN).solve().time, Duration::from_secs(30 * 60));
}

#[test]
fn a_hand_that_was_looked_up_is_not_solved() {
    let mut table = timed();
    table.looked_up.push((ANN, table.hand()));
    assert_eq!(table.tap_solution(ANN).toast(), Remark::Scored(None));
    assert_eq!(table.tap_solution(ANN).toast(), Remark::Cheer);
    assert_eq!(table.game.sheet.solved(), 1);
}

#[test]
fn a_tap_that_waited_out_an_outage_is_charged_the_player_s_pace_within_what_is_known() {
    for (pace, charged) in [(1, 2), (6, 6), (40, 14)] {
        let mut table = timed();
        table.wait(pace);
        table.solve(ANN);
        table.wait(2);
        table.wait_unheard(12);
        assert_eq!(table.tap_solution(ANN).solve().time, Duration::from_secs(charged));
    }
}

#[test]
fn a_hand_that_is_shown_again_keeps_the_time_that_it_has_had() {
    let mut table = timed();
    for _ in 0..2 {
        table.wait(5);
        table.game.interrupt();
        table.wait_unheard(100);
        assert_eq!(table.hear().shown().unwrap().0, &Occasion::Again);
    }
    table.wait(2);
    assert_eq!(table.solve(ANN).solve().time, Duration::from_secs(12));
}

#[test]
fn an_answer_sent_in_time_mends_the_mark_of_the_hand_that_timed_out() {
    let mut table = timed();
    table.wait(30);
    let answer = table.write(ANN, table.answer());
    table.time_out();
    table.apply(answer);
    assert_eq!((table.game.sheet.solved(), table.game.sheet.time().as_secs()), (1, 31));
}
