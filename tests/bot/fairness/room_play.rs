//! Two guests who play game after game in one room, and come back whenever the server has gone.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use serde_json::{Value, json};

use crate::support::{Hand, PATIENCE, Screen, Site, new_id};

const HANDS: i64 = 4;
/// The host always answers first.
const PRIZES: [i64; 2] = [15, 10];

pub struct RoomPlay {
    site: Site,
    version: String,
    code: String,
    tokens: [String; 2],
    /// Each game that was seen to start.
    games: Vec<Value>,
    /// The points that each player was last told of in the latest game.
    confirmed: [i64; 2],
}

impl RoomPlay {
    pub fn new(site: Site) -> Self {
        let players = ["Fay", "Gus"].map(|name| site.named_guest(name));
        let code = players[0].make_room(json!({ "hands": HANDS, "host_plays": true }));
        let tokens = players.each_ref().map(|player| player.token.clone());
        Self { site, version: site.version(), code, tokens, games: Vec::new(), confirmed: [0; 2] }
    }

    pub fn play_until(mut self, enough: &AtomicBool) -> Self {
        through_kills(enough, || self.play(enough));
        self
    }

    /// Returns the number of hands solved.
    pub fn check_stats(&self) -> i64 {
        let each = HANDS * self.games.len() as i64;
        for token in &self.tokens {
            assert_eq!(self.site.open(token).get("stats", "stats")["solved"], each);
        }
        2 * each
    }

    /// `None` if a connection is lost before the last game is over.
    fn play(&mut self, enough: &AtomicBool) -> Option<()> {
        let [host, other] = self.tokens.each_ref().map(|own| self.site.greet(own, &self.version));
        let players = [host?, other?];
        loop {
            let (_, other_seat) = self.look(&players[1])?;
            let (stage, host_seat) = self.look(&players[0])?;
            if stage["type"] == "hand" && self.games.last() != Some(&stage["game"]) {
                assert_eq!(stage["hand"], 1);
                self.games.push(stage["game"].clone());
                self.confirmed = [0; 2];
            }
            let seats = [host_seat, other_seat];
            for (player, seat) in seats.iter().enumerate() {
                let unsolved = i64::from(stage["type"] == "hand" && seat["solved"] == false);
                let points = (seat["hand"].as_i64()? - unsolved) * PRIZES[player];
                assert_eq!(seat["points"], points, "{seat} at {stage}");
                assert!(points >= self.confirmed[player], "{seat} at {stage}");
                self.confirmed[player] = points;
            }
            let has = |player: usize| {
                seats[player]["solved"] == true && seats[player]["hand"] == stage["hand"]
            };
            let actor = &players[usize::from(stage["type"] == "hand" && has(0) && !has(1))];
            match stage["type"].as_str()? {
                "hand" if has(0) && has(1) => actor.end_hand(&stage),
                "hand" => actor.answer_in_room(&stage, &Hand::shown(&stage).answer()),
                "reveal" => actor.turn_over(stage["next"].clone()),
                "end" if enough.load(Ordering::Relaxed) => {
                    assert_eq!(self.confirmed, PRIZES.map(|prize| prize * HANDS));
                    return Some(());
                }
                _ => actor.control("start"),
            }
            settle(actor)?;
        }
    }

    /// The room's stage and the player's seat, as they now are.
    fn look(&self, player: &Screen) -> Option<(Value, Value)> {
        player.ask_to_join(&self.code);
        settle(player)?;
        Some((player.last("room")["stage"].clone(), player.last("seat")))
    }
}

/// Has `play` begin again after each lost connection, until it comes to its end.
pub fn through_kills(enough: &AtomicBool, mut play: impl FnMut() -> Option<()>) {
    let mut deadline = None;
    while play().is_none() {
        if enough.load(Ordering::Relaxed) {
            let deadline = deadline.get_or_insert_with(|| Instant::now() + 2 * PATIENCE);
            assert!(Instant::now() < *deadline, "the table did not come back");
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

/// Waits until all that the player has sent is answered.
fn settle(player: &Screen) -> Option<Value> {
    player.reply_as(&new_id(), json!({ "type": "privacy" }))
}
