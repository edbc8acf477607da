//! End-to-end tests: the real binary, played through a strict test Bot API.

#[path = "../support/mod.rs"]
mod support;

mod boards;
mod calendar;
mod challenges;
mod choosing;
mod classes;
mod coach;
mod conversations;
mod daily;
mod drills;
mod duels;
mod fairness;
mod format_1;
mod format_2;
mod greetings;
mod groups;
mod history;
mod incoming;
mod inline;
mod keypad;
mod languages;
mod learning;
mod links;
mod manners;
mod mastery;
mod menus;
mod newcomers;
mod practice;
mod presets;
mod previews;
mod privacy;
mod profile;
mod races;
#[cfg(debug_assertions)]
mod random;
mod reading;
mod reminders;
mod runs;
mod rush;
mod serving;
mod settings;
mod startup;
mod stats;
mod table;
mod terminal;
mod test_api;
mod tools;
mod top;
mod variants;
