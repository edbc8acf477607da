//! Looking a hand up.

use serde_json::json;

use super::super::checks;
use super::super::person::{Values, Who};
use super::super::sums::standard;
use super::super::world::World;
use super::{Feature, HANDS, NOTHING, play, typed};

pub const FEATURE: Feature =
    Feature { actions: &[(4, "someone looks a hand up", look_up)], ..NOTHING };

/// One of `among`, and hands that they would like solved, each with whether it is in play: their open
/// one, and one that is withheld from them, if anyone has such a hand.
pub fn curious(world: &mut World, among: &[Who]) -> Option<(Who, Vec<(Values, bool)>)> {
    let (withheld, mut held) = (checks::all_withheld(world), Vec::new());
    for &who in among {
        held.extend(withheld[who].solutions.iter().map(|hand| (who, *hand)));
    }
    let any = (world.pick(among)?, world.pick(&HANDS)?);
    let (who, other) = world.pick(&held).unwrap_or(any);
    let open = play::game(world, who).and_then(|hand| standard(&hand)).map(|hand| hand.sorted());
    let hands = open.filter(|open| *open != other).into_iter().chain([other]);
    Some((who, hands.map(|hand| (hand, Some(hand) == open)).collect()))
}

fn look_up(world: &mut World) -> Option<()> {
    let (who, hands) = curious(world, &world.everyone())?;
    for (hand, is_open) in hands {
        let cards = typed(&[hand]);
        let was_shown = match world.people[who].in_telegram() && world.one_in(2) {
            true => {
                world.say(who, &format!("/solve {cards}")).iter().any(|one| one.contains("= 24"))
            }
            false => world.command(who, json!({ "type": "solve", "cards": cards })).is_some(),
        };
        assert!(!was_shown || !is_open, "the solution of an open hand was shown");
    }
    Some(())
}
