//! What hints say, and what they cost.

use super::table::*;
use crate::puzzle::Step;

/// The steps that a hint names, first step first, and its price.
#[track_caller]
fn hinted(told: &Told) -> (String, Price) {
    let [Remark::Hint { hint: Hint::Steps { last, first }, price }] = told.remarks()[..] else {
        panic!("{told:?}")
    };
    let print = |step: Step| format!("{} {} {}", step.left, step.op.ascii(), step.right);
    (first.into_iter().chain([last]).map(print).collect::<Vec<_>>().join(", "), price)
}

#[test]
fn the_first_hint_is_the_last_step_and_the_second_adds_the_first() {
    let mut table = Table::run().dealing(&["3 3 8 8"]);
    let both = ("8 / 3, 8 / 1/3".into(), Price::Prize(Points(2)));
    assert_eq!(hinted(&table.send(ANN, Says::Hint)), ("8 / 1/3".into(), Price::Prize(Points(5))));
    assert_eq!(hinted(&table.tap(ANN, Key::Hint)), both);
    assert_eq!(hinted(&table.send(ANN, Says::Hint)), both);
    assert_eq!(table.game.hints_used, 2);
}

#[test]
fn a_hand_pays_five_and_then_two_and_a_run_has_three_hints() {
    let mut table = Table::run();
    for (hints, prize) in [(2, 2), (1, 5)] {
        (0..hints).for_each(|_| _ = table.send(ANN, Says::Hint));
        assert_eq!(table.solve(ANN).solve().points, Some(Points(prize)));
    }
    assert_eq!(table.send(ANN, Says::Hint).remarks(), [Remark::NoHintsLeft]);
    assert_eq!(table.solve(ANN).solve().points, Some(Points(10)));
}

#[test]
fn in_a_race_a_hint_is_a_toast_and_lowers_only_the_asker_s_prize() {
    let mut table = Table::race();
    assert_eq!(table.send(BOB, Says::Hint).remarks(), [Remark::HintByButton]);
    for solver in [BOB, CY, BOB, CY] {
        let told = table.tap(BOB, Key::Hint);
        assert_eq!(told.remarks(), [told.toast()]);
        assert_eq!(hinted(&told).1, Price::Prize(Points(5)));
        table.solve(solver);
    }
    assert_eq!((table.points(BOB), table.points(CY)), (10, 20));
}

#[test]
fn a_trap_has_one_hint_to_give_and_charges_for_one() {
    let traps = Settings { traps: true, ..Settings::default() };
    let mut table = Table::run_with(traps).dealing(&["A A A A"]);
    let hint = Remark::Hint { hint: Hint::NoSolution, price: Price::Prize(Points(5)) };
    for _ in 0..2 {
        assert_eq!(table.send(ANN, Says::Hint).remarks(), std::slice::from_ref(&hint));
    }
}
