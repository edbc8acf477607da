//! What comes in from Telegram, in all the shapes that it has.

mod edits;
mod fields;
mod media;
mod rights;
mod threads;
