//! Strict, traps, and races in which everyone may score.

use super::harness::*;
use crate::ids::MessageId;

const PLAIN: &str = "3 8 K A";
const WRONG_VALUE: &str = "3+8+13+1";
const TRAP: &str = "A A A A";

fn strict() -> Settings {
    chosen("strict", 1)
}

fn traps() -> Settings {
    chosen("traps", 1)
}

fn everyone() -> Harness {
    Harness::race_with(chosen("everyone", 1))
}

#[test]
fn strict_charges_a_life_for_a_wrong_value_and_nothing_for_a_typo() {
    let mut play = Harness::run_with(strict()).dealing(&[PLAIN, TRAP]);
    play.say(ANN, "3+8+13");
    play.say(ANN, "3+8+(13*1");
    assert_eq!(play.lives(), 3);
    let lost = Consequence::LifeLost(LivesLeft { left: 2, lost: 1 });
    assert_eq!(play.say(ANN, WRONG_VALUE).consequence(), lost);
    play.tap_all(ANN, "a+b+c+d d");
    assert_eq!((play.lives(), play.number()), (1, 1));
    let told = play.say(ANN, WRONG_VALUE);
    assert_eq!((told.end(), told.ended()), (Some(HandEnd::StruckOut), true));
}

#[test]
fn in_a_strict_race_a_wrong_value_costs_that_player_s_turn_at_that_hand() {
    let mut play = Harness::race_with(strict()).dealing(&[PLAIN, "6 6 6 6"]);
    assert_eq!(play.say(BOB, WRONG_VALUE).consequence(), Consequence::TurnLost);
    assert_eq!(play.solve(BOB).remarks(), [Remark::TurnLost]);
    assert_eq!(play.tap_solution(BOB).toast(), Remark::TurnLost);
    play.solve(CY);
    play.solve(BOB);
    assert_eq!((play.points(BOB), play.points(CY), play.lives()), (10, 10, 3));
}

#[test]
fn a_trap_is_answered_by_word_or_button_and_no_level_gives_it_away() {
    let hands = [TRAP, "A A A 2", "A A A 3", PLAIN];
    let mut play = Harness::run_with(traps()).dealing(&hands);
    let told = [play.say(ANN, "none"), play.say(ANN, "无解"), play.tap(ANN, Key::NoSolution)];
    assert!(told.iter().all(|told| told.shown().unwrap().1.level.is_none()));
    assert_eq!(play.points(ANN), 30);
}

#[test]
fn a_false_claim_costs_a_life_once_a_hand() {
    let mut play = Harness::run_with(traps()).dealing(&[PLAIN, "6 6 6 6"]);
    play.tap(ANN, Key::NoSolution);
    play.tap(ANN, Key::NoSolution);
    assert_eq!((play.lives(), play.number()), (2, 1));
    play.solve(ANN);
    play.say(ANN, "none");
    assert_eq!(play.lives(), 1);
}

#[test]
fn in_a_race_a_false_claim_costs_the_turn() {
    let mut play = Harness::race_with(traps()).dealing(&[PLAIN]);
    assert_eq!(play.tap(BOB, Key::NoSolution).consequence(), Consequence::TurnLost);
    assert_eq!(play.lives(), 3);
}

#[test]
fn without_traps_a_claim_is_free() {
    let mut play = Harness::run();
    assert_eq!(play.say(ANN, "no solution").remarks(), [Remark::AlwaysSolvable]);
    assert_eq!(play.tap(ANN, Key::NoSolution).toast(), Remark::Stale);
    assert_eq!(play.lives(), 3);
}

#[test]
fn a_claim_about_the_last_hand_neither_scores_nor_costs_on_this_one() {
    for (first, second) in [(TRAP, PLAIN), (TRAP, "A A A 2"), (PLAIN, TRAP), (PLAIN, "6 6 6 6")] {
        let mut play = Harness::race_with(traps()).dealing(&[first, second]);
        let crossing = play.write(BOB, text("none"));
        play.solve(ANN);
        let reply = Input::Text { text: "none".into(), replies_to: Some(MessageId(1)) };
        let cheer = if first == TRAP { vec![Remark::Cheer] } else { Vec::new() };
        assert_eq!(play.apply(crossing).remarks(), cheer, "{first}, {second}");
        assert_eq!(play.send(BOB, reply).remarks(), cheer, "{first}, {second}");
        play.solve(BOB);
        assert_eq!(play.points(BOB), 10);
    }
}

#[test]
fn everyone_within_15_seconds_of_the_first_scores_and_the_first_gets_a_bonus() {
    let mut play = everyone();
    play.wait(55);
    let told = play.tap_solution(BOB);
    let expected = [Remark::Scored(Some(Points(15))), Remark::OpenedWindow(SCORING_WINDOW)];
    assert_eq!(told.remarks(), expected);
    assert_eq!(play.tap_solution(BOB).toast(), Remark::AlreadySolved);

    play.wait(14);
    assert!(play.hear().is_silent());
    play.tap(CY, Key::Hint);
    play.tap_solution(CY);
    play.tap_solution(ANN);
    play.wait(1);
    assert_eq!(play.hear().end().unwrap().solves().len(), 3);
    assert_eq!([BOB, CY, ANN].map(|player| play.points(player)), [15, 5, 10]);
    assert_eq!((play.lives(), play.number(), play.seconds_left()), (3, 2, Some(60)));
}

#[test]
fn where_everyone_scores_a_typed_answer_is_not_judged() {
    let mut play = everyone().dealing(&[PLAIN]);
    assert_eq!(play.solve(BOB).remarks(), [Remark::AnswerByKeypad]);
    assert_eq!(play.say(BOB, WRONG_VALUE).remarks(), [Remark::AnswerByKeypad]);
    assert_eq!(play.points(BOB), 0);
}

#[test]
fn nobody_can_skip_away_the_others_time() {
    let mut play = everyone();
    play.tap_solution(ANN);
    assert_eq!(play.tap(ANN, Key::Skip).toast(), Remark::WindowOpen);
    assert_eq!(play.skip(ADMIN).remarks(), [Remark::WindowOpen]);
    assert_eq!((play.number(), play.seconds_left()), (1, Some(15)));
}

#[test]
fn a_stop_in_the_window_keeps_its_solves() {
    let mut play = everyone();
    play.tap_solution(BOB);
    assert_eq!(play.stop(ADMIN).solve().player.id, BOB);
    assert_eq!(play.points(BOB), 15);
}

#[test]
fn a_restart_opens_the_window_afresh() {
    let mut play = everyone();
    play.wait(40);
    play.tap_solution(BOB);
    play.game.interrupt();
    play.wait(100);
    play.hear();
    assert_eq!(play.seconds_left(), Some(15));
    play.tap_solution(CY);
    play.time_out();
    assert_eq!((play.points(BOB), play.points(CY), play.lives()), (15, 10, 3));
}

#[test]
fn a_window_that_opens_while_the_hand_is_sent_again_is_no_longer_for_it() {
    let mut play = everyone();
    play.wait(3000);
    play.confirms = false;
    play.hear();
    play.tap_solution(BOB);
    play.confirm();
    assert_eq!(play.seconds_left(), Some(15));
}
