//! The launch data with which Telegram vouches for the user of a Mini App.

use std::collections::BTreeMap;

use hmac::{Hmac, Mac};
use serde::Deserialize;
use sha2::Sha256;

use crate::ids::{Player, PlayerId};
use crate::time::Moment;

/// A client that is opened again may hand over what it was given this long ago.
const VALID_SECONDS: i64 = 24 * 60 * 60;

#[derive(Deserialize)]
struct User {
    id: i64,
    first_name: String,
    last_name: Option<String>,
}

pub fn mac(key: &[u8], message: &[u8]) -> Hmac<Sha256> {
    Hmac::new_from_slice(key)
        .map(|mac: Hmac<Sha256>| mac.chain_update(message))
        .expect("HMAC takes a key of any length")
}

/// The key that a bot's launch data is signed with.
pub fn key(token: &str) -> [u8; 32] {
    mac(b"WebAppData", token.as_bytes()).finalize().into_bytes().into()
}

/// `None` if it is forged, stale, or another bot's.
pub fn check(init_data: &str, key: &[u8], now: Moment) -> Option<Player> {
    let mut fields: BTreeMap<_, _> = form_urlencoded::parse(init_data.as_bytes()).collect();
    let hash = hex::decode(&*fields.remove("hash")?).ok()?;
    let signed: Vec<String> =
        fields.iter().map(|(name, value)| format!("{name}={value}")).collect();
    mac(key, signed.join("\n").as_bytes()).verify_slice(&hash).ok()?;

    let age = now.second().checked_sub(fields.get("auth_date")?.parse().ok()?)?;
    let User { id, first_name, last_name } = serde_json::from_str(fields.get("user")?).ok()?;
    let name = [first_name].into_iter().chain(last_name.filter(|name| !name.is_empty()));
    let player = Player { id: PlayerId(id), name: name.collect::<Vec<_>>().join(" ").into() };
    (age <= VALID_SECONDS && id > 0 && !player.id.is_guest()).then_some(player)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIGNED: &str = "user=%7B%22id%22%3A7%2C%22first_name%22%3A%22Ann%22%2C%22last_name%22%3A%22%C3%98%20%5C%2F%2B%22%7D&auth_date=1800000000&signature=x&hash=6be829ae61e84281c919eb6ab16fbc1d32c81ffa1b8faef2991f1d3d8cdf3719";

    fn checked(init_data: &str, token: &str, age: i64) -> Option<Player> {
        check(init_data, &key(token), Moment((1_800_000_000 + age).unsigned_abs() * 1000))
    }

    #[test]
    fn signed_data_names_its_user_for_a_day_however_spaces_are_written() {
        let ann = Some(Player { id: PlayerId(7), name: "Ann Ø /+".into() });
        assert_eq!(checked(SIGNED, "4242:test", 0), ann);
        assert_eq!(checked(&SIGNED.replace("%20", "+"), "4242:test", VALID_SECONDS), ann);
        assert_eq!(checked(SIGNED, "4242:test", VALID_SECONDS + 1), None);
    }

    #[test]
    fn any_change_and_any_other_bot_are_refused() {
        assert_eq!(checked(SIGNED, "4243:test", 0), None);
        for forged in [
            SIGNED.replace("%3A7", "%3A8"),
            SIGNED.replace("&signature=x", ""),
            format!("{SIGNED}&a="),
            String::new(),
        ] {
            assert_eq!(checked(&forged, "4242:test", 0), None, "{forged}");
        }
    }
}
