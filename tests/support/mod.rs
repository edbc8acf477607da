//! The test Bot API, and the harness that plays the real binary through it.
//!
//! ```ignore
//! let bot = Bot::start();
//! let ann = bot.private("Ann");
//! let first = ann.deal();
//! ann.say(first.hand().wrong_answer());
//! ann.next().says("makes");
//! ann.solve(&first);
//! assert_eq!(ann.next_hand().says("+10").lives(), 3);
//! ```
//!
//! | Module | Its job |
//! |---|---|
//! | `api` | Telegram's side: the methods, limits and errors, and injected faults |
//! | `people` | chats and players: writing, tapping, and reading what the bot sent |
//! | `bot`, `process` | the binary: its settings, signals, output and subcommands |
//! | `site`, `socket` | the table: its routes, and a socket's frames as they are |
//! | `screen`, `seat` | asking and watching on a socket, alone and in a room |
//! | `relay`, `tls` | a proxy between two local ports, and HTTPS in front of one |
//! | `hand`, `solver` | reading a dealt hand, and answering it without the bot's own solver |
//! | `dates` | days as the bot writes them, and setting its clock |
//!
//! Every wait ends as soon as its condition holds. A test also fails if the bot makes a request
//! that no correct bot makes, panics, or prints its token; and a test that fails prints the
//! transcripts, the last calls and the bot's log.

// The tests and each benchmark compile this module and use only a part of it.
#![allow(dead_code, unused_imports)]

mod api;
mod bot;
mod dates;
mod hand;
mod people;
mod process;
mod relay;
mod screen;
mod seat;
mod site;
mod socket;
mod solver;
mod tls;

pub use api::inline::{Article, Offers};
pub use api::message::{Document, Message, User};
pub use api::photo::Photo;
pub use api::room::Standing;
pub use api::updates::Update;
pub use api::world::Toast;
pub use api::{Api, BOT_ID, BOT_USERNAME, Button, Call, Fault, Outcome, PATIENCE, TOKEN, TestApi};
pub use bot::{Bot, Mode, Setup, WEB_URL, free_port};
pub use dates::{Clock, date_at, date_in};
pub use hand::{Hand, Key, Puzzle};
pub use people::{Chat, Migration, Player, Sent, Tap};
pub use process::{Launch, Output, Process, Signal, binary, make24, poll};
pub use relay::Relay;
pub use screen::{Screen, answer_to, move_on, new_id, timeless};
pub use seat::room_settings;
pub use site::{Response, Served, Site, init_data, init_data_at};
pub use tls::TlsFront;
