//! Answering by taps.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::table::*;
use crate::puzzle::{Finding, Op, Value, ladder, read, solve};

const HAND: &str = "8 3 3 8";

fn run() -> Table {
    Table::run().dealing(&[HAND, "6 6 6 6"])
}

/// The selected value, the sign and the other piles, after these taps.
#[track_caller]
fn after(keys: &str) -> String {
    let Remark::Working(view) = run().tap_all(ANN, keys).toast() else { panic!("{keys}") };
    let selected = view.selected.iter().map(Value::to_string);
    let now: String = selected.chain(view.sign.map(Op::ascii).map(String::from)).collect();
    format!("{now} | {}", view.others.iter().map(Value::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn every_solution_of_every_hand_takes_nine_taps_at_most() {
    let (mut rng, mut solutions) = (StdRng::seed_from_u64(0), 0);
    for hand in ladder().iter().map(|rung| rung.hand) {
        for solution in solve(hand) {
            let mut table = run();
            table.game.round.deal = Deal::of(hand, &mut rng);
            let taps = taps_for(solution.program(), table.game.round.deal);
            assert!(taps.len() <= 9);
            let told = taps.into_iter().map(|edit| table.tap(ANN, Key::Edit(edit))).last();
            let printed = told.unwrap().solve().sum.unwrap();
            assert!(matches!(read(hand, &printed).finding, Finding::Right(_)), "{printed}");
            solutions += 1;
        }
    }
    assert_eq!(solutions, 3017);
}

#[test]
fn a_result_stays_selected_and_any_of_its_cards_stands_for_it() {
    assert_eq!(after("a/b"), "8/3 | 3 8");
    assert_eq!(after("a/b *"), "8/3* | 3 8");
    assert_eq!(after("a/b c-a"), "1/3 | 8");
    assert_eq!(after("a/b c-b"), "1/3 | 8");
}

#[test]
fn another_card_moves_the_selection_and_the_selected_pile_changes_nothing() {
    assert_eq!(after("a b"), "3 | 8 3 8");
    assert_eq!(after("a+ a"), "8+ | 3 3 8");
    assert_eq!(after("a+b a b"), "11 | 3 8");
    assert_eq!(after("a+b * a b"), "11* | 3 8");
    assert_eq!(after("a + -"), "8- | 3 3 8");
}

#[test]
fn undo_takes_back_the_sign_then_the_step_then_the_selection() {
    assert_eq!(after("a+b* <"), "11 | 3 8");
    assert_eq!(after("a+b* <<"), "8 | 3 3 8");
    assert_eq!(after("a+b* <<<"), " | 8 3 3 8");
}

#[test]
fn a_slip_is_named_and_changes_nothing() {
    for (before, key, slip) in [
        ("a<", "+", Slip::CardFirst),
        ("a<", "<", Slip::NothingToUndo),
        ("b-c a/", "b", Slip::DivisionByZero),
        ("a+b+c+d", "a", Slip::OnlyUndo),
    ] {
        let mut table = run();
        table.tap_all(ANN, before);
        let game = table.game.clone();
        assert_eq!(table.tap_all(ANN, key).toast(), Remark::Slip(slip));
        assert_eq!(table.game, game);
    }
}

#[test]
fn a_wrong_total_is_told_and_can_be_undone() {
    let mut table = run();
    let toast = table.tap_all(ANN, "a/b c-a d*a").toast();
    let Remark::Wrong { miss: Miss::Sum(Finding::WrongValue { value, .. }), .. } = toast else {
        panic!("{toast:?}")
    };
    assert_eq!(value, Value::new(8, 3));
    assert_eq!(table.tap_all(ANN, "< /a").solve().sum.unwrap(), "8 ÷ (3 − 8 ÷ 3)");
}

#[test]
fn alone_the_keys_are_relabelled_after_each_step_and_show_each_pile_once() {
    let mut table = run();
    let mut faces = |keys| {
        table.tap_all(ANN, keys).0.into_iter().find_map(|happening| match happening {
            Happening::Relabel(view) => Some(view.faces),
            _ => None,
        })
    };
    let pile = |value: i64| Face::Pile(value.into());
    assert_eq!(faces("a+"), None);
    assert_eq!(faces("b"), Some([Face::Buried, pile(11), Face::Card, Face::Card]));
    assert_eq!(faces("d-c"), Some([Face::Buried, pile(11), pile(5), Face::Buried]));
    assert_eq!(faces("*a"), Some([pile(55), Face::Buried, Face::Buried, Face::Buried]));
    assert_eq!(faces("<<<"), Some([Face::Card; 4]));
}

#[test]
fn in_a_race_each_player_has_a_working_of_their_own_and_only_toasts() {
    let mut table = Table::race().dealing(&[HAND, "6 6 6 6"]);
    for (player, keys) in [(ANN, "a/b"), (BOB, "a+b"), (ANN, "c-a"), (BOB, "+c"), (BOB, "+d")] {
        let told = table.tap_all(player, keys);
        assert!(matches!(told.0[..], [Happening::Remark(_, To::Tap, _)]), "{told:?}");
    }
    assert_eq!(table.game.view(table.now).faces, [Face::Card; 4]);
    assert_eq!(table.tap_all(ANN, "d/a").solve().player.id, ANN);
}

#[test]
fn skip_takes_two_taps_running() {
    let mut table = run();
    assert_eq!(table.tap(ANN, Key::Skip).toast(), Remark::ConfirmSkip);
    table.tap_all(ANN, "a");
    assert_eq!(table.tap(ANN, Key::Skip).toast(), Remark::ConfirmSkip);
    assert_eq!(table.tap(ANN, Key::Skip).fate(), Some(Fate::Skipped));
}

#[test]
fn a_tap_for_another_hand_does_nothing() {
    let mut table = run();
    table.solve(ANN);
    let game = table.game.clone();
    for (round, key) in [(1, Key::Hint), (1, Key::Skip), (3, Key::Skip), (2, Key::Next)] {
        let told = table.apply(Event::Tap { from: actor(ANN), round, key });
        assert_eq!((told.toast(), &table.game), (Remark::Stale, &game));
    }
}
