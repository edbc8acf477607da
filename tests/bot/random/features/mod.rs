//! What people do with each feature, and what the docs promise of it.

mod alarms;
mod boards;
mod challenges;
mod choosing;
mod classes;
mod coach;
mod contests;
mod deferred;
mod duels;
mod followers;
mod friends;
mod groups;
mod guide;
mod help;
mod inline;
mod league;
mod moderation;
mod paper;
mod plain_words;
mod play;
mod privacy;
mod rooms;
mod scores;
mod sets;
mod settings;
mod solve;
mod stats;

use serde_json::{Value, json};

use super::checks::Withheld;
use super::person::{Values, Who};
use super::world::World;

pub const ALL: &[Feature] = &[
    scores::FEATURE,
    friends::FEATURE,
    groups::FEATURE,
    choosing::FEATURE,
    play::FEATURE,
    league::FEATURE,
    followers::FEATURE,
    boards::FEATURE,
    sets::FEATURE,
    duels::FEATURE,
    rooms::FEATURE,
    coach::FEATURE,
    challenges::FEATURE,
    classes::FEATURE,
    contests::FEATURE,
    solve::FEATURE,
    paper::FEATURE,
    stats::FEATURE,
    settings::FEATURE,
    privacy::FEATURE,
    help::FEATURE,
    alarms::FEATURE,
    moderation::FEATURE,
    inline::FEATURE,
    deferred::FEATURE,
    plain_words::FEATURE,
    guide::FEATURE,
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
    banned: Vec<Who>,
    rooms: Vec<rooms::Room>,
    classes: Vec<classes::Class>,
    contests: Vec<contests::Contest>,
}

pub struct Feature {
    pub actions: &'static [Action],
    /// Those that this person could send and watch, be they refused or not.
    pub reads: fn(&World, Who) -> Vec<Value>,
    /// The commands of a private chat that only read.
    pub chat_reads: &'static [&'static str],
    /// Whether a button is not for tapping at random, since what follows is not known here.
    pub avoids: fn(&str) -> bool,
    /// Notes what a tap at random has brought about. Both get the data without its version.
    pub tapped: fn(&mut World, Who, &str),
    /// Takes out the names and the answers that it lets this person see, and adds what else it keeps
    /// from them.
    pub withholds: fn(&World, Who, &mut Withheld),
    /// Asserts that its numbers agree wherever they are shown.
    pub compare: fn(&mut World) -> Option<()>,
}

/// How often it is chosen, its name, and what it does. It gives up with `None` where it cannot go on.
pub type Action = (u32, &'static str, fn(&mut World) -> Option<()>);

const NOTHING: Feature = Feature {
    actions: &[],
    reads: |_, _| Vec::new(),
    chat_reads: &[],
    avoids: |_| false,
    tapped: |_, _, _| {},
    withholds: |_, _, _| {},
    compare: |_| None,
};

/// Work, challenges and look-ups all draw on these few, so that they meet.
const HANDS: [Values; 6] =
    [[2, 2, 11, 11], [2, 4, 6, 12], [3, 7, 9, 13], [1, 1, 2, 13], [1, 5, 7, 11], [2, 3, 4, 12]];
/// A room follows only the holds of its class or its maker, so what it draws is none of [`HANDS`].
const HIGHEST_IN_ROOMS: u8 = 10;

/// Whether the page shows the hand that comes of this command.
pub fn deals(request: &Value) -> bool {
    let kinds = [
        "run",
        "rush",
        "practice",
        "daily",
        "challenge",
        "find_opponent",
        "move",
        "continue",
        "drill",
        "place",
    ];
    let inner = [&request["request"], &request["request"]["type"]];
    kinds.iter().any(|kind| request["type"] == *kind)
        || inner.iter().any(|kind| *kind == "play" || *kind == "rematch")
}

fn two_of(world: &mut World, hands: &[Values]) -> Vec<Values> {
    rand::seq::IndexedRandom::choose_multiple(hands, &mut world.rng, 2).copied().collect()
}

/// As they are typed, a hand to a line.
fn typed(hands: &[Values]) -> String {
    Vec::from_iter(hands.iter().map(|hand| hand.map(|value| value.to_string()).join(" ")))
        .join("\n")
}

/// A read for each, which is nothing but its type.
fn plain(kinds: &[&str]) -> Vec<Value> {
    kinds.iter().map(|kind| json!({ "type": kind })).collect()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("expected a list: {list}"))
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("expected a text: {value}")).to_owned()
}
