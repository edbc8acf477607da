//! The tokens that pages sign in with. A Telegram player's is signed with a key that follows from
//! the bot's token, so nothing is stored for it.

use std::sync::Arc;
use std::time::Duration;

use hmac::Mac;

use super::init_data;
use super::init_data::mac;
use crate::config::Token;
use crate::host::Credential;
use crate::ids::{Player, PlayerId};
use crate::time::Moment;

const TELEGRAM_SESSION: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub struct BotKey {
    launch: [u8; 32],
    session: [u8; 32],
}

impl BotKey {
    pub fn new(token: &Token) -> Self {
        let session =
            mac(b"make24 session", token.reveal().as_bytes()).finalize().into_bytes().into();
        Self { launch: init_data::key(token.reveal()), session }
    }

    /// A token for the user that Telegram vouches for.
    pub fn exchange(&self, init_data: &str, now: Moment) -> Option<String> {
        let player = init_data::check(init_data, &self.launch, now)?;
        let claim = serde_json::to_vec(&(player.id, player.name, now + TELEGRAM_SESSION)).ok()?;
        let signature = mac(&self.session, &claim).finalize().into_bytes();
        Some(format!("telegram.{}.{}", hex::encode(claim), hex::encode(signature)))
    }

    fn player(&self, claim: &str, signature: &str, now: Moment) -> Option<Player> {
        let claim = hex::decode(claim).ok()?;
        mac(&self.session, &claim).verify_slice(&hex::decode(signature).ok()?).ok()?;
        let (id, name, until): (PlayerId, Arc<str>, Moment) =
            serde_json::from_slice(&claim).ok()?;
        (now < until).then_some(Player { id, name })
    }
}

/// `None` for a token that was never given out. A guest's may no longer hold.
pub fn credential(key: Option<&BotKey>, token: &str) -> Option<Credential> {
    match token.strip_prefix("telegram.").and_then(|rest| rest.split_once('.')) {
        Some((claim, signature)) => {
            key?.player(claim, signature, Moment::now()).map(Credential::Known)
        }
        None => Credential::of_guest(token),
    }
}
