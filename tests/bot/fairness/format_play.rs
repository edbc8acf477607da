//! Three guests who play rushes, knockouts or a contest's heat for the test of kills. All solve every
//! hand, so whoever is behind or out was put there by a kill.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::{Value, json};

use super::room_play::through_kills;
use crate::support::{Hand, Screen, Site, date_in, new_id};

const LIST: &str = "1 2 3 4\n2 3 7 12\n1 1 3 8\n3 3 8 8";
const HANDS: i64 = 4;

pub struct FormatPlay {
    site: Site,
    version: String,
    code: String,
    /// The host's first.
    tokens: [String; 4],
    /// If the room is a heat, which has one game.
    contest: Option<Value>,
    games: Vec<Value>,
    /// The solves that each was last told of in the latest game.
    confirmed: [i64; 3],
}

impl FormatPlay {
    /// `rush`, `knockout` or `heat`.
    pub fn new(site: Site, format: &str) -> Self {
        let screens = ["Host", "Kim", "Lou", "Max"].map(|name| site.named_guest(name));
        let (host, mut contest) = (&screens[0], None);
        let code = if format == "heat" {
            let terms = json!({ "through": 2, "closes": date_in(2) });
            let new = json!({ "title": "Kills", "choice": { "list": LIST }, "seconds": 600, "terms": terms, "zone": "UTC" });
            let id = contest.insert(
                host.reply_to(json!({ "type": "make_contest", "contest": new }))["made"].take(),
            );
            let about =
                |request| host.reply_to(json!({ "type": "contest", "id": id, "request": request }));
            let code = about(json!({ "type": "open" }))["code"].take();
            host.ask(json!({ "type": "enter_contest", "code": code, "name": "Club" }), "done");
            about(json!({ "type": "play_heat", "heat": 1 }))["made"]
                .as_str()
                .expect("a code")
                .to_owned()
        } else {
            host.make_room(json!({ "format": format, "list": LIST }))
        };
        let tokens = screens.each_ref().map(|screen| screen.token.clone());
        Self {
            site,
            version: site.version(),
            code,
            tokens,
            contest,
            games: Vec::new(),
            confirmed: [0; 3],
        }
    }

    pub fn play_until(mut self, enough: &AtomicBool) -> Self {
        through_kills(enough, || self.play(enough));
        self
    }

    /// Returns the number of hands solved.
    pub fn check_stats(&self) -> i64 {
        let each = HANDS * self.games.len() as i64;
        for token in &self.tokens[1..] {
            assert_eq!(self.site.open(token).get("stats", "stats")["solved"], each);
        }
        if let Some(id) = &self.contest {
            let request = json!({ "type": "contest", "id": id, "request": { "type": "open" } });
            let heat =
                self.site.open(&self.tokens[0]).ask(request, "contest_page")["heats"][0].take();
            assert_eq!([&heat["players"], &heat["hundredths"]], [3, 100 * HANDS]);
        }
        3 * each
    }

    /// `None` if a connection is lost before the last game is over.
    fn play(&mut self, enough: &AtomicBool) -> Option<()> {
        let screens = self.tokens.iter().map(|token| self.site.greet(token, &self.version));
        let screens = screens.collect::<Option<Vec<_>>>()?;
        loop {
            let seats =
                screens.iter().map(|screen| self.look(screen)).collect::<Option<Vec<_>>>()?;
            let stage = screens[3].last("room")["stage"].take();
            if stage["game"].is_number() && self.games.last() != Some(&stage["game"]) {
                self.games.push(stage["game"].clone());
                self.confirmed = [0; 3];
            }
            for (seat, confirmed) in seats[1..].iter().zip(&mut self.confirmed) {
                let solves = seat["solves"].as_i64()?;
                let is_whole = seat["points"] == 10 * solves && seat["knocked_out"] == false;
                assert!(
                    is_whole && solves >= std::mem::replace(confirmed, solves),
                    "{seat} at {stage}"
                );
            }
            let has_a_hand = |seat: &Value| {
                seat["own_hand"].is_object() || stage["type"] == "hand" && seat["solved"] == false
            };
            let next = (1..4).find(|at| has_a_hand(&seats[*at]));
            let request = match (stage["type"].as_str()?, next) {
                ("rush" | "hand", Some(at)) => {
                    let cards =
                        if stage["type"] == "hand" { &stage } else { &seats[at]["own_hand"] };
                    json!({ "type": "answer", "game": stage["game"], "hand": seats[at]["hand"], "sum": Hand::shown(cards).answer() })
                }
                ("rush" | "hand", None) => {
                    json!({ "type": "end_hand", "hand": stage["hand"].as_i64().unwrap_or(1) })
                }
                ("reveal", _) => json!({ "type": "next", "hand": stage["next"] }),
                ("paused", _) => json!({ "type": "next", "hand": stage["hand"] }),
                ("end", _) if enough.load(Ordering::Relaxed) || self.contest.is_some() => {
                    assert_eq!(self.confirmed, [HANDS; 3]);
                    return Some(());
                }
                _ => json!({ "type": "start" }),
            };
            let actor = &screens[next.filter(|_| request["type"] == "answer").unwrap_or(0)];
            actor.reply_as(&new_id(), actor.in_room(request))?;
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    /// The player's seat as it now is.
    fn look(&self, screen: &Screen) -> Option<Value> {
        screen.reply_as(&new_id(), json!({ "type": "join", "code": self.code }))?;
        Some(screen.last("seat"))
    }
}
