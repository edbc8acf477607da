//! End-to-end tests: the real binary, played through a strict test Bot API.

#[path = "../support/mod.rs"]
mod support;

mod coach;
mod greetings;
mod races;
mod runs;
mod startup;
mod terminal;
mod test_api;
mod tools;
mod top;
