//! The features, and the one list of them.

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
#[cfg(test)]
pub mod tests;

use crate::host::Feature;

/// In the order of the menu, and in which they are asked and told. One that builds on what another
/// stores comes after it.
pub static ALL: &[&dyn Feature] = &[
    &scores::Scores,
    &friends::Friends,
    &groups::Groups,
    &choosing::Choosing,
    &play::Play,
    &league::Leagues,
    &followers::Followers,
    &boards::Boards,
    &sets::Sets,
    &duels::Duels,
    &rooms::Rooms,
    &coach::Coach,
    &challenges::Challenges,
    &classes::Classes,
    &contests::Contests,
    &solve::Solve,
    &paper::Paper,
    &stats::Stats,
    &settings::Settings,
    &privacy::Privacy,
    &help::Help,
    &alarms::Alarms,
    &moderation::Moderation,
    &inline::Inline,
    &deferred::Deferring,
    &plain_words::PlainWords,
    &guide::GuidedHand,
];
