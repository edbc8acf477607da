//! The people's side of Telegram: chats, the players in them, and what they do and see.

mod chat;
mod group;
mod habits;
mod inline;
mod player;
mod reading;
mod tapping;
mod writing;

pub use chat::Chat;
pub use group::Migration;
pub use player::Player;
pub use tapping::Tap;
pub use writing::Sent;
