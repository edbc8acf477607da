//! Strict, traps, and races in which everyone may score.

use super::table::*;
use crate::ids::MessageId;

const PLAIN: &str = "3 8 K A";
const WRONG_VALUE: &str = "3+8+13+1";
const TRAP: &str = "A A A A";

fn strict() -> Settings {
    Settings { strict: true, ..Settings::default() }
}

fn traps() -> Settings {
    Settings { traps: true, ..Settings::default() }
}

fn everyone() -> Table {
    Table::race_with(Settings { scoring: Scoring::Everyone, ..Settings::default() })
}

#[test]
fn strict_charges_a_life_for_a_wrong_value_and_nothing_for_a_typo() {
    let mut table = Table::run_with(strict()).dealing(&[PLAIN, TRAP]);
    table.say(ANN, "3+8+13");
    table.say(ANN, "3+8+(13*1");
    assert_eq!(table.lives(), 3);
    let lost = Consequence::LifeLost(Hearts { left: 2, lost: 1 });
    assert_eq!(table.say(ANN, WRONG_VALUE).consequence(), lost);
    table.tap_all(ANN, "a+b+c+d d");
    assert_eq!((table.lives(), table.number()), (1, 1));
    let told = table.say(ANN, WRONG_VALUE);
    assert_eq!((told.fate(), told.ended()), (Some(Fate::StruckOut), true));
}

#[test]
fn in_a_strict_race_a_wrong_value_costs_that_player_s_turn_at_that_hand() {
    let mut table = Table::race_with(strict()).dealing(&[PLAIN, "6 6 6 6"]);
    assert_eq!(table.say(BOB, WRONG_VALUE).consequence(), Consequence::TurnLost);
    assert_eq!(table.solve(BOB).remarks(), [Remark::TurnLost]);
    assert_eq!(table.tap_solution(BOB).toast(), Remark::TurnLost);
    table.solve(CY);
    table.solve(BOB);
    assert_eq!((table.points(BOB), table.points(CY), table.lives()), (10, 10, 3));
}

#[test]
fn a_trap_is_answered_by_word_or_button_and_no_level_gives_it_away() {
    let hands = [TRAP, "A A A 2", "A A A 3", PLAIN];
    let mut table = Table::run_with(traps()).dealing(&hands);
    let told = [table.say(ANN, "none"), table.say(ANN, "无解"), table.tap(ANN, Key::NoSolution)];
    assert!(told.iter().all(|told| told.shown().unwrap().1.level.is_none()));
    assert_eq!(table.points(ANN), 30);
}

#[test]
fn a_false_claim_costs_a_life_once_a_hand() {
    let mut table = Table::run_with(traps()).dealing(&[PLAIN, "6 6 6 6"]);
    table.tap(ANN, Key::NoSolution);
    table.tap(ANN, Key::NoSolution);
    assert_eq!((table.lives(), table.number()), (2, 1));
    table.solve(ANN);
    table.say(ANN, "none");
    assert_eq!(table.lives(), 1);
}

#[test]
fn in_a_race_a_false_claim_costs_the_turn() {
    let mut table = Table::race_with(traps()).dealing(&[PLAIN]);
    assert_eq!(table.tap(BOB, Key::NoSolution).consequence(), Consequence::TurnLost);
    assert_eq!(table.lives(), 3);
}

#[test]
fn without_traps_a_claim_is_free() {
    let mut table = Table::run();
    assert_eq!(table.say(ANN, "no solution").remarks(), [Remark::AlwaysSolvable]);
    assert_eq!(table.tap(ANN, Key::NoSolution).toast(), Remark::Stale);
    assert_eq!(table.lives(), 3);
}

#[test]
fn a_claim_about_the_last_hand_neither_scores_nor_costs_on_this_one() {
    for (first, second) in [(TRAP, PLAIN), (TRAP, "A A A 2"), (PLAIN, TRAP), (PLAIN, "6 6 6 6")] {
        let mut table = Table::race_with(traps()).dealing(&[first, second]);
        let crossing = table.write(BOB, text("none"));
        table.solve(ANN);
        let reply = Says::Text { text: "none".into(), replies_to: Some(MessageId(1)) };
        let cheer = if first == TRAP { vec![Remark::Cheer] } else { Vec::new() };
        assert_eq!(table.apply(crossing).remarks(), cheer, "{first}, {second}");
        assert_eq!(table.send(BOB, reply).remarks(), cheer, "{first}, {second}");
        table.solve(BOB);
        assert_eq!(table.points(BOB), 10);
    }
}

#[test]
fn everyone_within_15_seconds_of_the_first_scores_and_the_first_gets_a_bonus() {
    let mut table = everyone();
    table.wait(55);
    let told = table.tap_solution(BOB);
    let expected = [Remark::Scored(Some(Points(15))), Remark::OpenedWindow(SCORING_WINDOW)];
    assert_eq!(told.remarks(), expected);
    assert_eq!(table.tap_solution(BOB).toast(), Remark::AlreadySolved);

    table.wait(14);
    assert!(table.hear().is_silent());
    table.tap(CY, Key::Hint);
    table.tap_solution(CY);
    table.tap_solution(ANN);
    table.wait(1);
    assert_eq!(table.hear().fate().unwrap().solves().len(), 3);
    assert_eq!([BOB, CY, ANN].map(|player| table.points(player)), [15, 5, 10]);
    assert_eq!((table.lives(), table.number(), table.seconds_left()), (3, 2, Some(60)));
}

#[test]
fn where_everyone_scores_a_typed_answer_is_not_judged() {
    let mut table = everyone().dealing(&[PLAIN]);
    assert_eq!(table.solve(BOB).remarks(), [Remark::AnswerByKeypad]);
    assert_eq!(table.say(BOB, WRONG_VALUE).remarks(), [Remark::AnswerByKeypad]);
    assert_eq!(table.points(BOB), 0);
}

#[test]
fn nobody_can_skip_away_the_others_time() {
    let mut table = everyone();
    table.tap_solution(ANN);
    assert_eq!(table.tap(ANN, Key::Skip).toast(), Remark::WindowOpen);
    assert_eq!(table.skip(ADMIN).remarks(), [Remark::WindowOpen]);
    assert_eq!((table.number(), table.seconds_left()), (1, Some(15)));
}

#[test]
fn a_stop_in_the_window_keeps_its_solves() {
    let mut table = everyone();
    table.tap_solution(BOB);
    assert_eq!(table.stop(ADMIN).solve().player.id, BOB);
    assert_eq!(table.points(BOB), 15);
}

#[test]
fn a_restart_opens_the_window_afresh() {
    let mut table = everyone();
    table.wait(40);
    table.tap_solution(BOB);
    table.game.interrupt();
    table.wait(100);
    table.hear();
    assert_eq!(table.seconds_left(), Some(15));
    table.tap_solution(CY);
    table.time_out();
    assert_eq!((table.points(BOB), table.points(CY), table.lives()), (15, 10, 3));
}

#[test]
fn a_window_that_opens_while_the_hand_is_sent_again_is_no_longer_for_it() {
    let mut table = everyone();
    table.wait(3000);
    table.confirms = false;
    table.hear();
    table.tap_solution(BOB);
    table.confirm();
    assert_eq!(table.seconds_left(), Some(15));
}
