//! The game and its tools at a prompt.

mod check;
mod line;
mod play;
mod prompt;
mod puzzle;

mod solve;
mod user;

pub use check::{check_batch, check_one};
pub use play::play;
pub use puzzle::{BadCards, GoalFlags};
pub use solve::solve_hands;
pub use user::{as_utf8, input};
