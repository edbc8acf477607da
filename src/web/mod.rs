//! The table: a web page, and the server that it plays through. It knows no rules; it asks the host.
//!
//! | Module | Its job |
//! |---|---|
//! | `page/`, `assets` | the page, and serving it out of the binary |
//! | `routes`, `address` | HTTP; where the table is, and where a request comes from |
//! | `session`, `init_data`, `cookies` | who a player is |
//! | `socket`, `outbound` | one connection |
//! | `protocol`, `client` | its frames; asking and watching |
//! | `limits` | what nobody may have too much of: `turns` of time, an `allowance` of bytes, `sockets`, `newcomers` |
//! | `announcer`, `hub` | from the host's announcements to the sockets that they are for |
//! | `files` | downloads |

mod address;
mod allowance;
mod announcer;
mod assets;
mod client;
mod cookies;
mod files;
mod hub;
mod init_data;
mod limits;
mod newcomers;
mod outbound;

mod protocol;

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
pub use limits::most_connections;
pub use routes::is_for_the_table;

use crate::config::Token;
use crate::host::{Deliveries, Host};
use crate::store::Result;
use files::Files;
use hub::Hub;
use limits::Limits;
use session::BotKey;

pub struct Table {
    host: Arc<Host>,
    address: Address,
    /// Without a bot, there are only guests.
    bot_key: Option<BotKey>,
    /// The link to the bot, once its name is known.
    bot_link: OnceLock<String>,
    hub: Hub,
    limits: Limits,
    files: Files,
}

impl Table {
    pub fn new(host: Arc<Host>, address: Address, token: Option<&Token>) -> Arc<Self> {
        let (bot_link, hub, files) = Default::default();
        let (bot_key, limits) = (token.map(BotKey::new), Limits::new());
        Arc::new(Self { host, address, bot_key, bot_link, hub, limits, files })
    }

    pub fn router(self: &Arc<Self>) -> Router {
        routes::router(Arc::clone(self))
    }

    pub fn link_to_the_bot(&self, link: String) {
        _ = self.bot_link.set(link);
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
            self.limits.forget_old().await;
            self.files.forget_old();
        }
    }
}
