//! What people do with each feature, and what the docs promise of it.

mod boards;
mod challenges;
mod classes;
mod contests;
mod duels;
mod groups;
mod play;
mod privacy;
mod rooms;

use serde_json::Value;

use super::checks::Withheld;
use super::person::{Values, Who};
use super::world::World;

pub const ALL: &[Feature] = &[
    play::FEATURE,
    boards::FEATURE,
    challenges::FEATURE,
    duels::FEATURE,
    groups::FEATURE,
    rooms::FEATURE,
    classes::FEATURE,
    contests::FEATURE,
    privacy::FEATURE,
];

/// What the features' actions have brought about.
#[derive(Default)]
pub struct Known {
    /// Those who have done something that may make friends.
    sociable: Vec<Who>,
    /// Who played last by themselves.
    player: Option<Who>,
    challenges: Vec<challenges::Challenge>,
    duels: Vec<duels::Duel>,
    group: Option<groups::Group>,
    rooms: Vec<rooms::Room>,
    classes: Vec<classes::Class>,
    contests: Vec<contests::Contest>,
}

pub struct Feature {
    pub actions: &'static [Action],
    /// Those that this person could send and watch, be they refused or not.
    pub reads: fn(&World, Who) -> Vec<Value>,
    /// Takes out the names that it lets this person see, and adds what else it keeps from them.
    pub withholds: fn(&World, Who, &mut Withheld),
    /// Asserts that its numbers agree wherever they are shown.
    pub compare: fn(&mut World) -> Option<()>,
}

/// How often it is chosen, its name, and what it does. It gives up with `None` where it cannot go on.
pub type Action = (u32, &'static str, fn(&mut World) -> Option<()>);

const NOTHING: Feature =
    Feature { actions: &[], reads: |_, _| Vec::new(), withholds: |_, _, _| {}, compare: |_| None };

/// Work, challenges and look-ups all draw on these few, so that they meet.
const HANDS: [Values; 5] = [[3, 3, 8, 8], [1, 2, 3, 4], [1, 5, 5, 5], [1, 1, 4, 6], [2, 5, 7, 9]];

/// Whether the page shows the hand that comes of this command.
pub fn deals(request: &Value) -> bool {
    let kinds =
        ["run", "rush", "practice", "daily", "challenge", "find_opponent", "move", "continue"];
    let inner = [&request["request"], &request["request"]["type"]];
    kinds.iter().any(|kind| request["type"] == *kind)
        || inner.iter().any(|kind| *kind == "play" || *kind == "rematch")
}

fn some_hands(world: &mut World) -> Vec<Values> {
    rand::seq::IndexedRandom::choose_multiple(&HANDS[..], &mut world.rng, 2).copied().collect()
}

/// As they are typed, a hand to a line.
fn typed(hands: &[Values]) -> String {
    Vec::from_iter(hands.iter().map(|hand| hand.map(|value| value.to_string()).join(" ")))
        .join("\n")
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("expected a list: {list}"))
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("expected a text: {value}")).to_owned()
}
