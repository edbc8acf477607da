//! Answering by taps.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::harness::*;
use crate::puzzle::{Finding, Op, Value, ladder, read, solve};

const HAND: &str = "8 3 3 8";

fn run() -> Harness {
    Harness::run().dealing(&[HAND, "6 6 6 6"])
}

/// The selected value, the sign and the other piles, after these taps.
#[track_caller]
fn after(keys: &str) -> String {
    let Remark::Piles(view) = run().tap_all(ANN, keys).toast() else { panic!("{keys}") };
    let selected = view.selected.iter().map(Value::to_string);
    let now: String = selected.chain(view.sign.map(Op::ascii).map(String::from)).collect();
    format!("{now} | {}", view.others.iter().map(Value::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn every_solution_of_every_hand_takes_nine_taps_at_most() {
    let (mut rng, mut solutions) = (StdRng::seed_from_u64(0), 0);
    for hand in ladder().iter().map(|rung| rung.hand) {
        for solution in solve(hand) {
            let mut play = run();
            play.game.round.deal = Deal::of(hand, &mut rng);
            let taps = taps_for(solution.program(), play.game.round.deal);
            assert!(taps.len() <= 9);
            let told = taps.into_iter().map(|edit| play.tap(ANN, Key::Edit(edit))).last();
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
fn a_refused_tap_is_named_and_changes_nothing() {
    for (before, key, error) in [
        ("a<", "+", TapError::CardFirst),
        ("a<", "<", TapError::NothingToUndo),
        ("b-c a/", "b", TapError::DivisionByZero),
        ("a+b+c+d", "a", TapError::OnlyUndo),
    ] {
        let mut play = run();
        play.tap_all(ANN, before);
        let state = |game: &Game| (game.round.clone(), game.seat_of(ANN).unwrap().piles.clone());
        let before = state(&play.game);
        assert_eq!(play.tap_all(ANN, key).toast(), Remark::TapError(error));
        assert_eq!(state(&play.game), before);
    }
}

#[test]
fn a_wrong_total_is_told_and_can_be_undone() {
    let mut play = run();
    let toast = play.tap_all(ANN, "a/b c-a d*a").toast();
    let Remark::Wrong { miss: Miss::Sum(Finding::WrongValue { value, .. }), .. } = toast else {
        panic!("{toast:?}")
    };
    assert_eq!(value, Value::new(8, 3));
    assert_eq!(play.tap_all(ANN, "< /a").solve().sum.unwrap(), "8 ÷ (3 − 8 ÷ 3)");
}

#[test]
fn alone_the_keys_are_relabelled_after_each_step_and_show_each_pile_once() {
    let mut play = run();
    let mut card_keys = |keys| {
        play.tap_all(ANN, keys).0.into_iter().find_map(|effect| match effect {
            Effect::Relabel(view) => Some(view.card_keys),
            _ => None,
        })
    };
    let pile = |value: i64| CardKey::Pile(value.into());
    assert_eq!(card_keys("a+"), None);
    assert_eq!(card_keys("b"), Some([CardKey::Buried, pile(11), CardKey::Card, CardKey::Card]));
    assert_eq!(card_keys("d-c"), Some([CardKey::Buried, pile(11), pile(5), CardKey::Buried]));
    assert_eq!(
        card_keys("*a"),
        Some([pile(55), CardKey::Buried, CardKey::Buried, CardKey::Buried])
    );
    assert_eq!(card_keys("<<<"), Some([CardKey::Card; 4]));
}

#[test]
fn in_a_race_each_player_has_a_working_of_their_own_and_only_toasts() {
    let mut play = Harness::race().dealing(&[HAND, "6 6 6 6"]);
    for (player, keys) in [(ANN, "a/b"), (BOB, "a+b"), (ANN, "c-a"), (BOB, "+c"), (BOB, "+d")] {
        let told = play.tap_all(player, keys);
        assert!(matches!(told.0[..], [Effect::Remark(_, To::Tap, _)]), "{told:?}");
    }
    assert_eq!(play.game.view(play.now).card_keys, [CardKey::Card; 4]);
    assert_eq!(play.tap_all(ANN, "d/a").solve().player.id, ANN);
}

#[test]
fn skip_takes_two_taps_running() {
    let mut play = run();
    assert_eq!(play.tap(ANN, Key::Skip).toast(), Remark::ConfirmSkip);
    play.tap_all(ANN, "a");
    assert_eq!(play.tap(ANN, Key::Skip).toast(), Remark::ConfirmSkip);
    assert_eq!(play.tap(ANN, Key::Skip).end(), Some(HandEnd::Skipped));
}

#[test]
fn a_tap_for_another_hand_does_nothing() {
    let mut play = run();
    play.solve(ANN);
    let game = play.game.clone();
    for (round, key) in [(1, Key::Hint), (1, Key::Skip), (3, Key::Skip), (2, Key::Next)] {
        let told =
            play.apply(Event::Tap { from: actor(ANN), round, key, fingerprint: rand::random() });
        assert_eq!((told.toast(), &play.game), (Remark::Stale, &game));
    }
}

#[test]
fn a_whole_batch_of_taps_that_arrives_twice_counts_once() {
    let mut play = Harness::race();
    let tap = |(edit, fingerprint)| Event::Tap {
        from: actor(BOB),
        round: 1,
        key: Key::Edit(edit),
        fingerprint,
    };
    let batch = || (0..25).flat_map(|_| edits("a+b<")).zip(0..).map(tap);
    assert!(batch().all(|tap| !play.apply(tap).is_silent()));
    assert!(batch().all(|tap| play.apply(tap).is_silent()));
}
