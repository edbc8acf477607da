//! A group's league.

use super::super::world::World;
use super::groups::Meeting;
use super::{Feature, NOTHING};

pub const FEATURE: Feature = Feature {
    actions: &[(2, "a group plays a race that counts", race)],
    // It is refused there.
    chat_reads: &["/league"],
    ..NOTHING
};

fn race(world: &mut World) -> Option<()> {
    let mut meeting = Meeting::of(world, 3)?;
    meeting.order(world, "stop");
    let settings = meeting.order(world, "settings").pop()?;
    meeting.press(world, None, &settings, "1:set:hands:5");
    meeting.order(world, "deal");
    let mut last = Vec::new();
    for turn in [0, 1, 0, 2, 0] {
        last = meeting.solve(world, turn)?;
    }
    // A hand that was looked up earns nothing.
    last.iter().find(|message| message.contains("That counts for this week"))?;
    let league = meeting.boards(world)?.league;
    for who in meeting.people {
        let name = &world.people[who].name;
        assert!(league.iter().any(|row| row[1] == *name), "{name} is not in {league:?}");
    }
    world.count("leagues compared");
    Some(())
}
