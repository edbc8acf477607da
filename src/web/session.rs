//! The tokens that pages sign in with.
//!
//! A guest's holds a random secret, of which only the hash is stored. A Telegram player's is signed
//! with a key that follows from the bot's token, so nothing is stored for it at all.

use std::sync::Arc;
use std::time::Duration;

use hmac::Mac;
use sha2::{Digest, Sha256};

use super::init_data::{self, mac};
use crate::config::Token;
use crate::host::Host;
use crate::ids::{ClassId, Code, Player, PlayerId};
use crate::language::Language;
use crate::store::Result;
use crate::time::Moment;

const TELEGRAM_SESSION: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub struct BotKey {
    launch: [u8; 32],
    session: [u8; 32],
}

pub struct SignedIn {
    pub player: Player,
    /// The one that they have chosen.
    pub language: Option<Language>,
    /// For a sign-in that ends when idle.
    pub ends: Option<Moment>,
    pub is_pupil: bool,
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

pub async fn new_guest(host: &Host) -> Result<(PlayerId, String)> {
    let secret = new_secret();
    let guest = host.new_guest(hash(&secret)).await?;
    Ok((guest, guest_token(guest, &secret)))
}

/// A token for the guest that a personal code signs in as, and their class.
pub async fn sign_in_pupil(
    host: &Host,
    browser: PlayerId,
    code: Code,
    ends: Option<Moment>,
) -> Result<Option<(String, PlayerId, ClassId)>> {
    let secret = new_secret();
    let pupil = host.sign_in_pupil(browser, code, hash(&secret), ends).await?;
    Ok(pupil.map(|(guest, class)| (guest_token(guest, &secret), guest, class)))
}

/// `None` for a token that was never given out, or no longer holds.
pub async fn sign_in(host: &Host, key: Option<&BotKey>, token: &str) -> Result<Option<SignedIn>> {
    let claimed = match token.split('.').collect::<Vec<_>>()[..] {
        ["guest", id, secret] => {
            let guest = id.parse().ok().map(PlayerId).filter(|id| id.is_guest());
            guest.map(|id| (id, None, Some(hash(secret))))
        }
        ["telegram", claim, signature] => {
            let player = key.and_then(|key| key.player(claim, signature, Moment::now()));
            player.map(|player| (player.id, Some(player.name), None))
        }
        _ => None,
    };
    let Some((id, name, secret_hash)) = claimed else { return Ok(None) };
    let profile = host.sign_in(id, secret_hash).await?;
    Ok(profile.map(|known| SignedIn {
        player: Player { id, name: name.unwrap_or(known.name) },
        language: known.language,
        ends: known.sign_in_ends,
        is_pupil: known.is_pupil,
    }))
}

fn new_secret() -> String {
    hex::encode(rand::random::<[u8; 32]>())
}

fn guest_token(guest: PlayerId, secret: &str) -> String {
    format!("guest.{}.{secret}", guest.0)
}

fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
