//! A page's part on one socket: asking, watching, and reading what comes, each frame once.
//!
//! Tests read frames flat, with a `type` in snake case:
//!
//! | On the socket | Is read as |
//! |---|---|
//! | an answer with a view, or a room's frame | that view; of `Member`, the member |
//! | an answer with a refusal | `notice`, with its `key` and `text` |
//! | any other answer | `done` |
//! | a view of `game`, with another hand, other cards or another result | `hand`, `result` or `idle` |
//! | a view of `game`, with another hint | `hint`, with its `text` |
//! | any other watched view | `view`; see [`Screen::sees`] |
//!
//! An answer keeps its `made`. A screen watches `game` from its first request on. It fails its test
//! if it gets an answer to nothing that it has asked, or a second one.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Instant;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::api::PATIENCE;
use super::hand::Hand;
use super::site::Site;
use super::socket::Socket;

/// The frames that a page sends. Any other `type` is a request's.
const FRAMES: [&str; 6] = ["hello", "ping", "ask", "watch", "unwatch", "leave"];
const GAME: &str = "game";

/// Dropping it cuts the connection. If the test has failed, it prints its last frames.
pub struct Screen {
    pub token: String,
    /// The code of the room that it last asked to join.
    pub(super) room: RefCell<Value>,
    socket: Socket,
    heard: RefCell<Heard>,
}

#[derive(Default)]
struct Heard {
    frames: Vec<Value>,
    /// How many of them the test has read.
    read: usize,
    unanswered: Vec<String>,
    /// The place in `frames` of the last answer with each id.
    answers: HashMap<String, usize>,
    /// The latest view of each watch; `null` before the first.
    views: HashMap<String, Value>,
}

impl Screen {
    /// The error has the HTTP status, if the table gave one.
    pub fn connect(site: Site, headers: &[(&str, &str)]) -> Result<Self, Option<u16>> {
        let socket = Socket::connect(site, headers)?;
        Ok(Self {
            token: String::new(),
            room: RefCell::new("".into()),
            socket,
            heard: RefCell::default(),
        })
    }

    /// Sends a frame, or asks a request under a new id.
    pub fn send(&self, frame: Value) {
        match FRAMES.iter().any(|kind| frame["type"] == *kind) {
            true => self.socket.send(&frame),
            false => self.send_as(&new_id(), frame),
        }
    }

    pub fn send_as(&self, id: &str, request: Value) {
        if !self.is_watching(GAME) {
            self.start_watching(GAME, json!({ "type": "game" }));
        }
        if request["type"] == "join" {
            self.room.replace(request["code"].clone());
        }
        self.heard.borrow_mut().unanswered.push(id.to_owned());
        self.socket.send(&json!({ "type": "ask", "id": id, "request": request }));
    }

    pub fn send_raw(&self, frame: impl Into<Message>) {
        self.socket.send_raw(frame.into());
    }

    /// Asks, and reads up to the answer, whatever that is.
    #[track_caller]
    pub fn reply_to(&self, request: Value) -> Value {
        self.reply_as(&new_id(), request).expect("the socket stays open")
    }

    /// Asks them all before it reads any answer.
    #[track_caller]
    pub fn replies_to(&self, requests: &[Value]) -> Vec<Value> {
        let ids = Vec::from_iter(requests.iter().map(|_| new_id()));
        for (id, request) in ids.iter().zip(requests) {
            self.send_as(id, request.clone());
        }
        let places = ids.iter().map(|id| self.await_answer(id).expect("the socket stays open"));
        places.map(|place| self.read_to(place)).collect()
    }

    /// `None` if the socket closes first.
    #[track_caller]
    pub fn reply_as(&self, id: &str, request: Value) -> Option<Value> {
        self.send_as(id, request);
        self.await_answer(id).map(|place| self.read_to(place))
    }

    /// Asks, and gives what comes of it, which must be of this type: the answer, or the game or the
    /// `welcome` as they then stand, or else the next such frame.
    #[track_caller]
    pub fn ask(&self, request: Value, kind: &str) -> Value {
        if kind == "refused" || FRAMES.iter().any(|kind| request["type"] == *kind) {
            self.send(request);
            return self.next(kind);
        }
        let id = new_id();
        self.send_as(&id, request.clone());
        let Some(place) = self.await_answer(&id) else { panic!("the socket closed at {request}") };
        let answer = self.heard.borrow().frames[place].clone();
        let outcome = match (answer["type"].as_str(), kind) {
            (Some("done"), "hand" | "result" | "idle") => self.view(GAME),
            (Some("done"), "welcome") => {
                self.read_to(place);
                self.last(kind)
            }
            (Some("done"), "room" | "seat" | "roster") => return self.next(kind),
            _ => answer,
        };
        self.read_to(place);
        assert!(outcome["type"] == kind, "{request} led to no {kind:?}, but to {outcome}");
        outcome
    }

    /// As [`Screen::ask`], for a request that is nothing but its type.
    #[track_caller]
    pub fn get(&self, request: &str, kind: &str) -> Value {
        self.ask(json!({ "type": request }), kind)
    }

    /// The key of the refusal that answers it.
    #[track_caller]
    pub fn refusal_of(&self, request: Value) -> String {
        self.ask(request, "notice")["key"].as_str().expect("a key").to_owned()
    }

    /// Waits for its first view, and returns the watch's id.
    #[track_caller]
    pub fn watch(&self, request: Value) -> String {
        let id = new_id();
        self.start_watching(&id, request);
        self.sees(&id, |_| true);
        id
    }

    /// Waits until a watch's view is `wanted`. It reads no frame.
    #[track_caller]
    pub fn sees(&self, watch: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let view = |heard: &Heard| {
            heard.views.get(watch).filter(|view| !view.is_null() && wanted(view)).cloned()
        };
        self.wait_for(view).expect("the socket stays open")
    }

    pub fn is_watching(&self, watch: &str) -> bool {
        self.heard.borrow().views.contains_key(watch)
    }

    /// A watch's view, as far as the screen has heard. That of the game is `"game"`.
    pub fn view(&self, watch: &str) -> Value {
        self.heard.borrow().views[watch].clone()
    }

    #[track_caller]
    pub fn next(&self, kind: &str) -> Value {
        self.next_where(kind, |_| true)
    }

    #[track_caller]
    pub fn next_where(&self, kind: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let found = self.until(|frame| frame["type"] == kind && wanted(frame));
        let Some(frame) = found else { panic!("the socket closed before a {kind:?}") };
        frame
    }

    /// Reads up to the next frame that is `wanted`; `None` if the socket closes first.
    #[track_caller]
    pub fn until(&self, wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let next = self.heard.borrow().read;
            if next == self.heard.borrow().frames.len() {
                self.hear(deadline)?;
            }
            let frame = self.read_to(next);
            if wanted(&frame) {
                return Some(frame);
            }
        }
    }

    /// Reads up to such a frame, unless one has been read.
    #[track_caller]
    pub fn catch_up_to(&self, wanted: impl Fn(&Value) -> bool) {
        if !self.frames_read().iter().any(&wanted) {
            self.until(wanted).expect("the socket stays open");
        }
    }

    /// Reads what has come so far, without waiting.
    pub fn drain(&self) -> Vec<Value> {
        let heard = &mut *self.heard.borrow_mut();
        self.socket.arrived().for_each(|frame| heard.add(frame));
        let from = std::mem::replace(&mut heard.read, heard.frames.len());
        heard.frames[from..].to_vec()
    }

    /// Asserts that the next notice has this key.
    #[track_caller]
    pub fn is_told(&self, key: &str) {
        assert_eq!(self.next("notice")["key"], key);
    }

    /// Asserts that the socket is closed for this reason.
    #[track_caller]
    pub fn is_refused(&self, reason: &str) {
        assert_eq!(self.next("refused")["reason"], reason);
        assert_eq!(self.until(|_| true), None);
    }

    /// Reads all that the server has to say so far, and returns every frame that was ever read.
    #[track_caller]
    pub fn all_frames(&self) -> Vec<Value> {
        self.get("privacy", "privacy");
        assert_eq!(self.heard.borrow().unanswered, [""; 0], "each request is answered, in order");
        self.frames_read().to_vec()
    }

    /// The last frame of this type that was read.
    #[track_caller]
    pub fn last(&self, kind: &str) -> Value {
        let last = self.frames_read().iter().rfind(|frame| frame["type"] == kind).cloned();
        last.expect("such a frame was read")
    }

    pub fn frames_read(&self) -> std::cell::Ref<'_, [Value]> {
        std::cell::Ref::map(self.heard.borrow(), |heard| &heard.frames[..heard.read])
    }

    /// A move on a `hand`: `"hint"`, `"skip"`, `"stop"`…
    pub fn act(&self, hand: &Value, action: &str) {
        self.send(move_on(hand, action));
    }

    pub fn answer(&self, hand: &Value, sum: &str) {
        self.send(answer_to(hand, sum));
    }

    /// Plays on from `hand`, a letter to a hand: `s` solves it and `x` skips it. Returns `hand` and
    /// the hand or the result that followed each.
    #[track_caller]
    pub fn play(&self, hand: Value, moves: &str) -> Vec<Value> {
        let mut seen = vec![hand];
        for (index, letter) in moves.chars().enumerate() {
            if letter == 'h' {
                self.ask(move_on(&seen[index], "hint"), "done");
                assert!(self.view(GAME)["hint"].is_string());
            }
            let request = match (&seen[index], letter) {
                (hand, 's' | 'h') => answer_to(hand, &Hand::shown(hand).answer()),
                (hand, _) => move_on(hand, "skip"),
            };
            self.ask(request, "done");
            let next = self.view(GAME);
            assert!(next["after"].is_object(), "it does not say how the hand ended: {next}");
            seen.push(next);
        }
        seen
    }

    /// Plays a run so far, stops it, and returns its result.
    #[track_caller]
    pub fn run(&self, moves: &str) -> Value {
        let seen = self.play(self.get("run", "hand"), moves);
        self.ask(move_on(&seen[moves.len()], "stop"), "result")
    }

    /// Waits until the hand's time is up, and returns what follows. A server that stalls, as on a
    /// busy machine, turns the hand face down instead, so then it is turned over again.
    #[track_caller]
    pub fn run_out(&self, hand: &Value) -> Value {
        loop {
            let next = self.sees(GAME, |game| game["cards"] != hand["cards"]);
            if next["hand"] != hand["hand"] {
                assert_eq!(next["after"]["end"], "timed_out");
                return next;
            }
            self.ask(move_on(hand, "next"), "done");
        }
    }

    /// Stops a game that only pauses, and returns it as it is then listed.
    #[track_caller]
    pub fn pause(&self, hand: &Value) -> Value {
        self.ask(move_on(hand, "stop"), "done");
        let games = self.get("games", "games");
        assert!(games["under_way"].is_null(), "{games}");
        let mut paused = games["paused"].as_array().expect("a list").iter();
        paused.find(|game| game["set"] == hand["set"]).expect("it is paused").clone()
    }

    fn start_watching(&self, id: &str, request: Value) {
        self.heard.borrow_mut().views.insert(id.to_owned(), Value::Null);
        self.socket.send(&json!({ "type": "watch", "id": id, "request": request }));
    }

    /// Its place among the frames.
    #[track_caller]
    fn await_answer(&self, id: &str) -> Option<usize> {
        self.wait_for(|heard| {
            heard.unanswered.iter().all(|one| one != id).then(|| heard.answers[id])
        })
    }

    #[track_caller]
    fn wait_for<T>(&self, look: impl Fn(&Heard) -> Option<T>) -> Option<T> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(found) = look(&self.heard.borrow()) {
                return Some(found);
            }
            self.hear(deadline)?;
        }
    }

    #[track_caller]
    fn hear(&self, deadline: Instant) -> Option<()> {
        self.socket.receive(deadline).map(|frame| self.heard.borrow_mut().add(frame))
    }

    fn read_to(&self, place: usize) -> Value {
        let heard = &mut *self.heard.borrow_mut();
        heard.read = heard.read.max(place + 1);
        heard.frames[place].clone()
    }
}

impl Heard {
    fn add(&mut self, frame: Value) {
        let id = frame["id"].as_str().unwrap_or_default().to_owned();
        let flat = match frame["type"].as_str() {
            Some("answer") => {
                let asked = self.unanswered.iter().position(|one| *one == id);
                self.unanswered
                    .remove(asked.unwrap_or_else(|| panic!("nothing asked for {frame}")));
                self.answers.insert(id, self.frames.len());
                outcome(frame)
            }
            Some("view") => {
                let view = outcome(frame);
                let before = self.views.insert(id.clone(), view.clone()).expect("it is watched");
                let same = |field: &str| before[field] == view[field];
                if id != GAME || before.is_null() {
                    json!({ "type": "view", "view": view })
                } else if !["type", "game", "hand", "cards"].into_iter().all(same) {
                    view
                } else if view["hint"].is_string() && !same("hint") {
                    json!({ "type": "hint", "text": view["hint"], "view": view })
                } else {
                    json!({ "type": "view", "view": view })
                }
            }
            Some("Member") => {
                let mut member = frame["member"].clone();
                member["type"] = "member".into();
                member
            }
            _ => in_snake_case(frame),
        };
        self.frames.push(flat);
    }
}

/// The request for a move on a `hand`: `"hint"`, `"skip"`, `"stop"`…
pub fn move_on(hand: &Value, action: &str) -> Value {
    json!({ "type": "move", "game": hand["game"], "hand": hand["hand"], "action": { "type": action } })
}

pub fn answer_to(hand: &Value, sum: &str) -> Value {
    let mut request = move_on(hand, "answer");
    request["action"]["sum"] = sum.into();
    request
}

/// Without what the page counts down by itself.
pub fn timeless(mut view: Value) -> Value {
    for field in ["ms_left", "next_in_ms"] {
        view.get_mut(field)
            .filter(|time| time.is_number())
            .into_iter()
            .for_each(|time| *time = 0.into());
    }
    view
}

pub fn new_id() -> String {
    format!("{:x}", rand::random::<u64>())
}

fn outcome(mut frame: Value) -> Value {
    let mut flat = match (frame["refusal"].take(), frame["view"].take()) {
        (Value::Null, Value::Null) => json!({ "type": "done" }),
        (Value::Null, view) => in_snake_case(view),
        (line, _) => json!({ "type": "notice", "key": line["key"], "text": line["text"] }),
    };
    if !frame["made"].is_null() {
        flat["made"] = frame["made"].take();
    }
    flat
}

fn in_snake_case(mut view: Value) -> Value {
    let Some(name) = view["type"].as_str() else { panic!("it has no type: {view}") };
    let letters = name.chars().map(|letter| match letter.is_uppercase() {
        true => format!("_{}", letter.to_ascii_lowercase()),
        false => letter.to_string(),
    });
    view["type"] = letters.collect::<String>().trim_start_matches('_').into();
    view
}

impl Drop for Screen {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let frames = &self.heard.borrow().frames;
            eprintln!("── last frames of {:.24} ──", self.token);
            for frame in &frames[frames.len().saturating_sub(8)..] {
                eprintln!("{:.700}", frame.to_string());
            }
        }
    }
}
