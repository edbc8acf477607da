//! A run or a rush that is ranked is on its board.

use serde_json::json;

use super::super::world::World;
use super::{Feature, NOTHING, boards, play};
use crate::support::answer_to;

pub const FEATURE: Feature = Feature { actions: &[(2, "someone sets a score", set)], ..NOTHING };

fn set(world: &mut World) -> Option<()> {
    let who = world.anyone();
    let (kind, command, board) = world
        .pick(&[("run", "/top", boards::top(false)), ("rush", "/top rush", boards::rushes())])?;
    play::stop(world, who)?;
    world.command(who, json!({ "type": kind }))?;
    for _ in 0..world.pick(&[1, 2, 3])? {
        let hand = play::game(world, who).filter(|hand| hand["cards"].is_array())?;
        let sum = play::solve(world, who, &hand, "");
        world.command(who, answer_to(&hand, &sum))?;
    }
    play::stop(world, who)?;
    let result = world.read(who, json!({ "type": "game" }))?;
    let rank = result[kind]["rank"].as_u64()?;
    let own = world.read(who, board.clone())?["own"].take();
    assert_eq!(own, json!({ "rank": rank, "points": result[kind]["best"] }), "after {result}");
    world.count("scores compared");
    world.people[who].in_telegram().then_some(())?;
    boards::agrees_with_chat(world, who, command, board)
}
