//! Only races, ordinary rooms and duels by invitation make friends.

use super::super::world::World;
use super::boards::friends;
use super::{Feature, NOTHING};

pub const FEATURE: Feature = Feature { compare, ..NOTHING };

/// Of a few at each step.
fn compare(world: &mut World) -> Option<()> {
    let alone = world.everyone().into_iter().filter(|who| !world.known.sociable.contains(who));
    for who in Vec::from_iter(alone.filter(|who| *who as u64 % 4 == world.step % 4)) {
        let Some(board) = world.read(who, friends("runs")) else { continue };
        let name = &world.people[who].name;
        assert!(
            board["has_friends"] == false,
            "{name} has friends, and did nothing to make any: {board}"
        );
    }
    Some(())
}
