//! A Telegram bot for the 24 card game: four cards, + − × ÷, make 24.
//!
//! The library offers the puzzle itself, and [`run`], which is the whole program.
//!
//! ```
//! use make24::{Hand, Verdict, check, solve};
//!
//! let hand: Hand = "3 3 8 8".parse()?;
//! assert_eq!(solve(hand)[0].to_string(), "8/(3-8/3)");
//! assert_eq!(check(hand, "8 ÷ (3 − 8 ÷ 3) = 24!"), Verdict::Right);
//! # Ok::<(), make24::ParseHandError>(())
//! ```

mod cli;
mod command;
mod config;
mod doctor;
mod features;
mod findings;
mod game;
mod host;
mod ids;
mod json;
mod language;
mod mastery;
mod monitor;
mod panics;
mod pasted;
mod puzzle;
mod replay;
mod server;
mod service;
mod slots;
mod store;
mod telegram;
mod terminal;
mod text;
mod time;
mod web;

pub use cli::run;
pub use puzzle::{Hand, ParseHandError, Solution, Verdict, check, solve_hand as solve};
