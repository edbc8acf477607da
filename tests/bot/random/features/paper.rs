//! Answer keys, which leave out what the solver would refuse.

use serde_json::json;

use super::super::world::World;
use super::{Feature, NOTHING, items, solve, typed};

pub const FEATURE: Feature =
    Feature { actions: &[(2, "someone prints an answer key", print)], ..NOTHING };

fn print(world: &mut World) -> Option<()> {
    let (who, hands) = solve::curious(world, &world.everyone())?;
    let list = typed(&Vec::from_iter(hands.iter().map(|(hand, _)| *hand)));
    // Each asking counts as a new look-up.
    let key =
        world.command_once(who, json!({ "type": "answer_key", "choice": { "list": list } }))?;
    assert_eq!(items(&key["hands"]).len(), hands.len());
    for (printed, (_, is_open)) in items(&key["hands"]).iter().zip(hands) {
        let is_solved = !items(&printed["solutions"]).is_empty();
        assert!(!is_solved || !is_open, "the solution of an open hand was printed");
        assert_eq!(!items(&printed["hints"]).is_empty(), is_solved, "{printed}");
    }
    Some(())
}
