//! A room of guests who all answer rightly. The first is its host, and plays too.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

use crate::server::Server;
use crate::sockets::{Frame, Sockets};
use crate::support::{Hand, new_id, room_settings};

const HOST: usize = 0;

pub struct Room {
    pub seats: Sockets,
    code: Value,
    dealt: u32,
}

impl Room {
    pub async fn gather(server: &Server, size: usize, mut changes: Value) -> Self {
        (changes["hands"], changes["host_plays"]) = (50.into(), true.into());
        let settings = room_settings(changes);
        let (version, mut seats) = (server.page_version().await, Sockets::new());
        let mut code = Value::Null;
        for _ in 0..size {
            let guest = server.new_guest().await;
            let seat = seats.open(server.address, &guest.address).await;
            let hello = json!({
                "type": "hello", "token": guest.token, "version": version, "language": "en",
            });
            seats.send(seat, hello).await;
            let name = format!("Player {seat}");
            if seat == HOST {
                seats
                    .send(
                        seat,
                        ask(json!({ "type": "make_room", "settings": settings, "name": name })),
                    )
                    .await;
                code = parse(&seats.next(|frame| frame.is("answer")).await)["made"].take();
            }
            seats.send(seat, ask(json!({ "type": "join", "code": code, "name": name }))).await;
            seats.next(|frame| frame.socket == seat && frame.is("Room")).await;
        }
        Self { seats, code, dealt: 0 }
    }

    /// Has the host open the next hand, and returns it as it came to the last seat.
    pub async fn deal(&mut self) -> Frame {
        self.dealt += 1;
        let kind = if self.dealt == 1 { "start" } else { "next" };
        let request = json!({ "type": kind, "hand": self.dealt });
        self.seats
            .send(HOST, ask(json!({ "type": "room", "code": self.code, "request": request })))
            .await;
        self.seats.next_of_each(|frame| frame.is("hand")).await.pop().expect("a seat")
    }

    /// Has the host start a rush. Returns its game, and the first hand as it came to the last seat.
    pub async fn start_rush(&mut self) -> (Value, Frame) {
        self.seats
            .send(
                HOST,
                ask(json!({ "type": "room", "code": self.code, "request": { "type": "start" } })),
            )
            .await;
        let is_dealt = |frame: &Frame| frame.text.contains(r#""own_hand":{"#);
        let last = self.seats.next_of_each(is_dealt).await.pop().expect("a seat");
        self.seats.send(HOST, ask(json!({ "type": "join", "code": self.code }))).await;
        let game = parse(&self.seats.next(|frame| frame.is("Room")).await)["stage"]["game"].take();
        (game, last)
    }

    /// All answer the hand of this seat. Returns the waits, and a seat with the next hand.
    pub async fn rush(
        &mut self,
        game: &Value,
        seat: &Frame,
        spread: Duration,
    ) -> (Vec<Duration>, Frame) {
        let mut seat = parse(seat);
        let hand = json!({ "game": game, "hand": seat["hand"], "cards": seat["own_hand"]["cards"].take() });
        let next = format!(r#""hand":{},"#, seat["hand"].as_u64().expect("a number") + 1);
        self.answer_all(&hand, spread, &next, |_| true).await
    }

    /// All answer, which closes the hand.
    pub async fn answer(&mut self, hand: &Frame, spread: Duration) -> Vec<Duration> {
        // Each seat's last frame of a hand is the one that gives its place.
        let is_placed = |frame: &Frame| !frame.text.contains(r#""place":null"#);
        self.answer_all(&parse(hand)["stage"], spread, r#""solved":true"#, is_placed).await.0
    }

    /// Evenly over `spread`. Returns the time from when each answer was due to its confirmation, so
    /// a stall counts against every answer that it delays.
    async fn answer_all(
        &mut self,
        hand: &Value,
        spread: Duration,
        confirms: &str,
        is_last: fn(&Frame) -> bool,
    ) -> (Vec<Duration>, Frame) {
        let (answer, size) = (right_answer(&self.code, hand), self.seats.len() as u32);
        let start = Instant::now();
        let due = |seat: usize| start + spread * seat as u32 / size;
        let (mut sent, mut waits) = (0, vec![None; self.seats.len()]);
        let mut last_frames = Vec::new();
        while last_frames.len() < waits.len() {
            tokio::select! {
                biased;
                () = sleep_until(due(sent)), if sent < waits.len() => {
                    self.seats.send(sent, &answer).await;
                    sent += 1;
                }
                frame = self.seats.next(|frame| frame.text.contains(confirms)) => {
                    waits[frame.socket].get_or_insert(frame.at - due(frame.socket));
                    last_frames.extend(Some(frame).filter(is_last));
                }
            }
        }
        (
            waits.into_iter().map(|wait| wait.expect("a confirmation")).collect(),
            last_frames.remove(0),
        )
    }
}

fn right_answer(code: &Value, stage: &Value) -> String {
    let values = [0, 1, 2, 3].map(|card| stage["cards"][card]["value"].as_i64().expect("a card"));
    let sum = Hand { values, suits: ['♠'; 4] }.answer();
    let answer =
        json!({ "type": "answer", "game": stage["game"], "hand": stage["hand"], "sum": sum });
    ask(json!({ "type": "room", "code": code, "request": answer }))
}

/// An id needs to be new only for its own player.
fn ask(request: Value) -> String {
    json!({ "type": "ask", "id": new_id(), "request": request }).to_string()
}

fn parse(frame: &Frame) -> Value {
    serde_json::from_str(&frame.text).expect("JSON")
}
