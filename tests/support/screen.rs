//! One socket at the table: sending the page's frames, and reading the server's, each once.

use std::cell::{Cell, RefCell};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::api::PATIENCE;
use super::hand::Hand;
use super::site::{RUNTIME, Site};

/// A little slower than the server allows, and with a smaller burst.
const PACE: Duration = Duration::from_millis(55);
const BURST: u32 = 30;

/// Dropping it cuts the connection. If the test has failed, it prints its last frames.
pub struct Screen {
    pub token: String,
    outgoing: UnboundedSender<Message>,
    incoming: mpsc::Receiver<Value>,
    read: RefCell<Vec<Value>>,
    /// When all that was sent would have been, at an even pace.
    paced_until: Cell<Instant>,
}

impl Screen {
    /// The error has the HTTP status, if the table gave one.
    pub fn connect(site: Site, headers: &[(&str, &str)]) -> Result<Self, Option<u16>> {
        let url = format!("ws://127.0.0.1:{}/api/socket", site.port).parse().expect("an address");
        let request = headers.iter().fold(ClientRequestBuilder::new(url), |request, header| {
            request.with_header(header.0, header.1)
        });
        let mut socket = match RUNTIME.block_on(connect_async_with_config(request, None, true)) {
            Ok((socket, _)) => socket,
            Err(Error::Http(response)) => return Err(Some(response.status().as_u16())),
            Err(_) => return Err(None),
        };
        let ((outgoing, mut to_send), (received, incoming)) =
            (unbounded_channel(), mpsc::channel());
        RUNTIME.spawn(async move {
            loop {
                tokio::select! {
                    frame = to_send.recv() => match frame {
                        // A server that has closed may still have left its reason to be read.
                        Some(frame) => _ = socket.send(frame).await,
                        None => return,
                    },
                    frame = socket.next() => match frame {
                        Some(Ok(Message::Text(text))) => {
                            _ = received.send(serde_json::from_str(&text).expect("JSON"));
                        }
                        Some(Ok(_)) => {}
                        _ => return,
                    },
                }
            }
        });
        let paced_until = Cell::new(Instant::now());
        Ok(Self { token: String::new(), outgoing, incoming, read: RefCell::default(), paced_until })
    }

    /// Never faster than the server allows.
    pub fn send(&self, frame: Value) {
        let now = Instant::now();
        self.paced_until.set(self.paced_until.get().max(now) + PACE);
        std::thread::sleep((self.paced_until.get() - now).saturating_sub(PACE * BURST));
        self.send_raw(frame.to_string());
    }

    pub fn send_raw(&self, frame: impl Into<Message>) {
        _ = self.outgoing.send(frame.into());
    }

    /// Sends a frame, and reads up to the next of this type.
    #[track_caller]
    pub fn ask(&self, frame: Value, kind: &str) -> Value {
        self.send(frame);
        self.next(kind)
    }

    /// As [`Screen::ask`], for a frame that is nothing but its type.
    #[track_caller]
    pub fn get(&self, request: &str, kind: &str) -> Value {
        self.ask(json!({ "type": request }), kind)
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
            let frame = match self.incoming.recv_timeout(deadline - Instant::now()) {
                Ok(frame) => frame,
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => panic!("gave up waiting for a frame"),
            };
            self.read.borrow_mut().push(frame.clone());
            if wanted(&frame) {
                return Some(frame);
            }
        }
    }

    /// Reads up to such a frame, unless one has been read.
    #[track_caller]
    pub fn catch_up_to(&self, wanted: impl Fn(&Value) -> bool) {
        if !self.read.borrow().iter().any(&wanted) {
            self.until(wanted).expect("the socket stays open");
        }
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
        self.read.borrow().clone()
    }

    /// The last frame of this type that was read.
    #[track_caller]
    pub fn last(&self, kind: &str) -> Value {
        let last = self.read.borrow().iter().rfind(|frame| frame["type"] == kind).cloned();
        last.expect("such a frame was read")
    }

    /// A move on a `hand` message: `"hint"`, `"skip"`, `"stop"`…
    pub fn act(&self, hand: &Value, action: &str) {
        self.make_move(hand, json!({ "type": action }));
    }

    pub fn answer(&self, hand: &Value, sum: &str) {
        self.make_move(hand, json!({ "type": "answer", "sum": sum }));
    }

    /// Plays on from `hand`, a letter to a hand: `s` solves it and `x` skips it. Returns `hand` and
    /// the hand or the result that followed each.
    #[track_caller]
    pub fn play(&self, hand: Value, moves: &str) -> Vec<Value> {
        let mut seen = vec![hand];
        for (index, letter) in moves.chars().enumerate() {
            let hand = &seen[index];
            match letter {
                's' => self.answer(hand, &Hand::shown(hand).answer()),
                _ => self.act(hand, "skip"),
            }
            let next = self.until(|frame| frame["after"].is_object());
            seen.push(next.expect("the socket stays open"));
        }
        seen
    }

    /// Plays a run so far, stops it, and returns its result.
    #[track_caller]
    pub fn run(&self, moves: &str) -> Value {
        let seen = self.play(self.get("run", "hand"), moves);
        self.act(&seen[moves.len()], "stop");
        self.next("result")
    }

    fn make_move(&self, hand: &Value, action: Value) {
        let (game, hand) = (&hand["game"], &hand["hand"]);
        self.send(json!({ "type": "move", "game": game, "hand": hand, "action": action }));
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let read = self.read.borrow();
            eprintln!("── last frames of {:.24} ──", self.token);
            for frame in &read[read.len().saturating_sub(8)..] {
                eprintln!("{:.700}", frame.to_string());
            }
        }
    }
}
