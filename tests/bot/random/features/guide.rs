//! The guided hand.

use super::super::sums::sums_in;
use super::super::world::World;
use super::{Feature, NOTHING, plain, play};

pub const FEATURE: Feature = Feature {
    actions: &[(1, "someone follows the guided hand", follow)],
    reads: |_, _| plain(&["guide"]),
    // Keys could add up to an answer.
    avoids: |data| data.starts_with("guide:"),
    ..NOTHING
};

/// At times they leave it half done.
fn follow(world: &mut World) -> Option<()> {
    let who = world.one_in_telegram()?;
    play::make_way(world, who);
    let mut hand = world.ask(who, "Try a guided hand");
    for _ in 0..world.pick(&[2, 9, 9])? {
        hand = world.tap(who, &hand, "👉")?;
        sums_in(&hand.text).for_each(|(sum, _)| world.note_answer(who, sum, ""));
    }
    Some(())
}
