//! What hints say, and what they cost.

use super::harness::*;
use crate::puzzle::Step;

/// The steps that a hint names, first step first, and its price.
#[track_caller]
fn hinted(told: &Told) -> (String, Price) {
    let [Remark::Hint { hint: Hint::Steps { last, first }, price, .. }] = told.remarks()[..] else {
        panic!("{told:?}")
    };
    let print = |step: Step| format!("{} {} {}", step.left, step.op.ascii(), step.right);
    (first.into_iter().chain([last]).map(print).collect::<Vec<_>>().join(", "), price)
}

#[test]
fn the_first_hint_is_the_last_step_and_the_second_adds_the_first() {
    let mut play = Harness::run().dealing(&["3 3 8 8"]);
    let both = ("8 / 3, 8 / 1/3".into(), Price::Prize(Points(2)));
    assert_eq!(hinted(&play.send(ANN, Input::Hint)), ("8 / 1/3".into(), Price::Prize(Points(5))));
    assert_eq!(hinted(&play.tap(ANN, Key::Hint)), both);
    assert_eq!(hinted(&play.send(ANN, Input::Hint)), both);
    assert_eq!(play.game.hints_used, 2);
}

#[test]
fn a_hand_pays_five_and_then_two_and_a_run_has_three_hints() {
    let mut play = Harness::run();
    for (hints, prize) in [(2, 2), (1, 5)] {
        (0..hints).for_each(|_| _ = play.send(ANN, Input::Hint));
        assert_eq!(play.solve(ANN).solve().points, Some(Points(prize)));
    }
    assert_eq!(play.send(ANN, Input::Hint).remarks(), [Remark::NoHintsLeft]);
    assert_eq!(play.solve(ANN).solve().points, Some(Points(10)));
}

#[test]
fn in_a_race_a_hint_is_a_toast_and_lowers_only_the_asker_s_prize() {
    let mut play = Harness::race();
    assert_eq!(play.send(BOB, Input::Hint).remarks(), [Remark::HintByButton]);
    for solver in [BOB, CY, BOB, CY] {
        let told = play.tap(BOB, Key::Hint);
        assert_eq!(told.remarks(), [told.toast()]);
        assert_eq!(hinted(&told).1, Price::Prize(Points(5)));
        play.solve(solver);
    }
    assert_eq!((play.points(BOB), play.points(CY)), (10, 20));
}

#[test]
fn a_trap_has_one_hint_to_give_and_charges_for_one() {
    let traps = chosen("traps", 1);
    let mut play = Harness::run_with(traps).dealing(&["A A A A"]);
    let id = HintId { game: play.game.id, round: 1, player: ANN, count: 1 };
    let hint = Remark::Hint { id, hint: Hint::NoSolution, price: Price::Prize(Points(5)) };
    for _ in 0..2 {
        assert_eq!(play.send(ANN, Input::Hint).remarks(), std::slice::from_ref(&hint));
    }
}

#[test]
fn a_hint_that_has_not_reached_its_player_costs_nothing() {
    for mut play in [Harness::run(), Harness::race()] {
        play.confirms = false;
        let [Remark::Hint { id, .. }] = play.tap(ANN, Key::Hint).remarks()[..] else { panic!() };
        assert_eq!(hinted(&play.tap(ANN, Key::Hint)).1, Price::Prize(Points(5)));
        assert_eq!(play.solve(ANN).solve().points, Some(Points(10)));

        // Nor does it cost anything on the next hand.
        play.confirm();
        play.apply(Event::HintShown(id));
        assert_eq!((play.solve(ANN).solve().points, play.game.hints_used), (Some(Points(10)), 0));
    }
}
