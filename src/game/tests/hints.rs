//! What hints say, and what they cost.

use super::harness::*;
use crate::puzzle::{Preset, Step, Value, solve};

/// The steps that a hint names, first step first, and its price.
#[track_caller]
fn hinted(told: &Told) -> (String, Price) {
    let [
        Remark::Hint {
            hint: Hint::Steps { aim: Aim::LastStep(last) | Aim::Part(.., last), first },
            price,
            ..
        },
    ] = told.remarks()[..]
    else {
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

#[test]
fn a_hint_that_is_followed_to_the_letter_leads_on() {
    let without = |cards: &[Value], used: &[Value]| {
        used.iter().try_fold(cards.to_vec(), |mut cards, card| {
            cards.remove(cards.iter().position(|one| one == card)?);
            Some(cards)
        })
    };
    for hand in Preset::ALL.into_iter().flat_map(|preset| Filter::from(preset).hands()) {
        let cards =
            Vec::from_iter(hand.values().into_iter().map(|card| Value::from(i64::from(card))));
        let Hint::Steps { aim, first: Some(first) } = hint_for(solve(hand).first(), 2) else {
            panic!("{hand}")
        };
        let leads_on = |used: &[Value], made: Value| {
            without(&cards, used)
                .map(|rest| hand.goal.can_make(&[rest, vec![made]].concat(), hand.target()))
        };
        assert_eq!(leads_on(&[first.left, first.right], first.result), Some(true), "{hand}");
        match aim {
            Aim::LastStep(last) => {
                assert_ne!(leads_on(&[last.left, last.right], last.result), Some(false), "{hand}")
            }
            Aim::Part(part, value, _) => {
                let part = Vec::from_iter(part.into_iter().map(Value::from));
                assert!(hand.goal.can_make(&part, value), "{hand}");
                assert_eq!(leads_on(&part, value), Some(true), "{hand}");
            }
        }
    }
    let queens = solve("Q Q 8 2".parse().unwrap());
    assert!(matches!(hint_for(queens.first(), 1), Hint::Steps { aim: Aim::Part(..), .. }));
}
