//! The game and its tools at a prompt.

mod check;
mod play;
mod prompt;
mod solve;

pub use check::{check_batch, check_one};
pub use play::play;
pub use solve::solve_hands;

use crate::language::Language;

/// The language of the user's locale.
fn language() -> Language {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    locale.as_deref().map(Language::nearest).unwrap_or_default()
}
