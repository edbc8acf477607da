//! The table: a web page, and the server that it plays through. It knows no rules; it asks the host.
//!
//! | Module | Its job |
//! |---|---|
//! | `page/`, `assets` | the page, and serving it out of the binary |
//! | `routes`, `address` | HTTP; where the table is, and where a request comes from |
//! | `session`, `init_data`, `cookies` | who a player is |
//! | `socket`, `outbound` | one connection |
//! | `limits` | what nobody may have too much of: `turns` of time, an `allowance` of bytes, `sockets`, `newcomers` |
//! | `protocol` | the frames |
//! | `requests` | from frames to the host's requests |
//! | `announcer`, `present`, `hub` | from the host's announcements to frames, and to which sockets |
//! | `files` | downloads |

mod address;
mod allowance;
mod announcer;
mod assets;
mod cookies;
mod files;
mod hands;
mod hub;
mod init_data;
mod limits;
mod newcomers;
mod outbound;
mod pace;
mod present;
mod protocol;
mod requests;
mod routes;
mod session;
mod socket;
mod sockets;
mod turns;

use std::convert::Infallible;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;

pub use address::Address;
use files::Files;
use hub::Hub;
use limits::Limits;
pub use limits::most_connections;
use pace::HeldBack;
pub use routes::is_for_the_table;
use session::BotKey;

use crate::config::Token;
use crate::host::{Deliveries, Host};
use crate::store::Result;
use crate::text::LinkTo;

type BotLinks = Box<dyn Fn(LinkTo) -> Option<String> + Send + Sync>;

pub struct Table {
    host: Arc<Host>,
    address: Address,
    /// Without a bot, there are only guests.
    bot_key: Option<BotKey>,
    bot_link: OnceLock<BotLinks>,
    hub: Hub,
    limits: Limits,
    files: Files,
    held_back: HeldBack,
}

impl Table {
    pub fn new(host: Arc<Host>, address: Address, token: Option<&Token>) -> Arc<Self> {
        let (bot_link, hub, files, held_back) = Default::default();
        let (bot_key, limits) = (token.map(BotKey::new), Limits::new());
        Arc::new(Self { host, address, bot_key, bot_link, hub, limits, files, held_back })
    }

    pub fn router(self: &Arc<Self>) -> Router {
        routes::router(Arc::clone(self))
    }

    /// Once the bot's name is known: how to link to a challenge or a duel in its chat.
    pub fn link_to_the_bot(&self, link: impl Fn(LinkTo) -> Option<String> + Send + Sync + 'static) {
        _ = self.bot_link.set(Box::new(link));
    }

    /// Passes on announcements and keeps the clocks, until the store stops.
    pub async fn run(self: &Arc<Self>, deliveries: Deliveries) -> Result<Infallible> {
        // A task of its own goes on during a stop, while the last answers are confirmed.
        tokio::spawn(announcer::run(Arc::clone(self), deliveries));
        tokio::select! {
            stopped = self.host.keep_screen_clocks() => stopped,
            never = self.keep_small() => match never {},
        }
    }

    async fn keep_small(&self) -> Infallible {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.limits.forget_old();
            self.files.forget_old();
        }
    }
}
