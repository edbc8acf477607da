//! The options, played at a [`play::Harness`] where time and chance are inputs.

mod clock;
mod coaching;
mod contests;
mod dealing;
mod duels;
mod harness;
mod hints;
mod invariants;
mod keypad;
mod practice;
mod puzzles;
mod races;
mod runs;
mod sets;
mod settings;
mod speed;
mod variants;
mod weak_players;
