//! What a duel adds to a set: an end for one who walks away.

use super::harness::*;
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
