//! Inline mode: playing through the bot in chats that it is not in.
//!
//! | Module | Its job |
//! |---|---|
//! | `mode` | whether it is on, and turning it on |
//! | `queries` | what a query asks for, and the buttons that type one |
//! | `articles` | the answer to a query |
//! | `buttons` | the buttons under an invitation, which carry all that is known of it |

mod articles;
mod buttons;
mod mode;
mod queries;

pub use articles::answer;
pub use buttons::decode;
pub use mode::{InlineMode, turn_on};
pub use queries::{HELP, Shared, read};
