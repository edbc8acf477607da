//! The rules, played at a [`table::Table`] where time and chance are inputs.

mod clock;
mod dealing;
mod hints;
mod invariants;
mod keypad;
mod practice;
mod races;
mod runs;
mod sets;
mod settings;
mod table;
mod variants;
