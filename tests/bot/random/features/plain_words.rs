//! Words in place of commands, none of which costs a life.

use super::super::world::World;
use super::{Feature, NOTHING, play};

pub const FEATURE: Feature =
    Feature { actions: &[(2, "someone talks to the bot", talk)], chat_reads: &["help"], ..NOTHING };

fn talk(world: &mut World) -> Option<()> {
    let who = world.one_in_telegram()?;
    for _ in 0..3 {
        let word = world.pick(&["again", "hint", "skip", "stop", "I don't know", "coach"])?;
        let before = play::game(world, who).filter(|game| game["lives"].is_object());
        world.say(who, word);
        if let Some(before) = before {
            let after = play::game(world, who).unwrap_or_default();
            assert_eq!(after["lives"], before["lives"], "after {word:?}");
        }
    }
    Some(())
}
