//! "Tell me next time" brings one private message.

use super::super::world::World;
use super::groups::Meeting;
use super::{Feature, NOTHING};

pub const FEATURE: Feature =
    Feature { actions: &[(1, "someone follows a group", follow)], ..NOTHING };

fn follow(world: &mut World) -> Option<()> {
    let mut meeting = Meeting::of(world, 2)?;
    let race = |world: &mut World, meeting: &mut Meeting| {
        meeting.order(world, "deal");
        meeting.solve(world, 1);
        meeting.order(world, "stop")
    };
    let result =
        race(world, &mut meeting).into_iter().rfind(|one| one.button("Tell me").is_some())?;
    meeting.press(world, Some(0), &result, result.data_of("Tell me"));
    if world.one_in(4) {
        world.restart();
    }
    let chat = world.people[meeting.people[0]].chat.clone()?;
    let count = || chat.bot_messages().iter().filter(|one| one.contains("just started in")).count();
    let before = count();
    for _ in 0..2 {
        race(world, &mut meeting);
        assert_eq!(count(), before + 1, "messages to a follower");
    }
    Some(())
}
