//! Previewing hands, and practising on them.

use serde_json::{Value, json};

use super::super::person::Values;
use super::super::sums::values_of;
use super::super::world::World;
use super::{Feature, HANDS, NOTHING, items, play, two_of, typed};

pub const FEATURE: Feature = Feature {
    actions: &[(2, "someone chooses hands to practise on", choose)],
    reads: |_, _| vec![preview(&HANDS, None)],
    ..NOTHING
};

fn preview(hands: &[Values], swap: Option<usize>) -> Value {
    json!({ "type": "preview_hands", "choice": { "list": typed(hands) }, "swap": swap })
}

fn choose(world: &mut World) -> Option<()> {
    let (who, listed) = (world.anyone(), two_of(world, &HANDS));
    let shown = world.read(who, preview(&listed, Some(1)))?;
    let values = |hand: &Value| serde_json::from_value::<Values>(hand["values"].clone()).unwrap();
    let hands = Vec::from_iter(items(&shown["hands"]).iter().map(values));
    assert!(hands[0] == listed[0] && !listed.contains(&hands[1]), "{listed:?} became {hands:?}");
    play::stop(world, who)?;
    world.command(who, json!({ "type": "practice", "choice": { "list": typed(&hands) } }))?;
    let first = play::game(world, who).filter(|hand| hand["cards"].is_array())?;
    assert!(hands.iter().any(|hand| values_of(&first) == hand), "{first} is none of {hands:?}");
    play::play_on(world, who, 3)
}
