//! What a duel adds to a set: an end for one who walks away, and a view of the opponent.

use std::time::Duration;

use super::harness::*;
use crate::game::Pace;
use crate::ids::DuelId;

fn duel() -> Harness {
    let options = Options { clock: Some(Clock::USUAL), hands: Some(3), ..Options::default() };
    let hands = ["A 2 3 4", "3 8 K A", "3 3 8 8"];
    Harness::new(Mode::Set(SetId::Duel(DuelId(1))), options, rising(), 0).dealing(&hands)
}

#[test]
fn a_hand_left_face_down_for_five_clocks_ends_the_attempt() {
    let mut play = duel();
    play.time_out();
    play.wait(299);
    assert!(play.hear().is_silent());
    play.wait(1);
    assert!(play.hear().ended());
    assert_eq!(play.game.hands.0.len(), 1);
}

#[test]
fn an_outage_starts_the_wait_afresh() {
    let mut play = duel();
    play.time_out();
    play.wait_unheard(3600);
    assert!(!play.hear().ended());
    play.wait(299);
    assert!(play.hear().is_silent());
    play.tap(ANN, Key::Next);
    assert_eq!((play.number(), play.seconds_left()), (2, Some(60)));
}

#[test]
fn nothing_is_seen_of_the_opponent_on_a_hand_that_is_not_yet_face_up() {
    let theirs = [1, 2, 3].map(|seconds| Pace {
        solved: true,
        hints: 0,
        time: Duration::from_secs(seconds),
    });
    let seen = |play: &Harness| {
        let opponent = play.game.opponent(None, None, &theirs);
        (opponent.hands, opponent.this_hand)
    };
    let mut play = duel();
    assert_eq!(seen(&play), (vec![], Some(theirs[0])));
    play.time_out();
    assert_eq!(seen(&play), (vec![theirs[0]], None));
    play.tap(ANN, Key::Next);
    assert_eq!(seen(&play), (vec![theirs[0]], Some(theirs[1])));
}
