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
    has_started: bool,
}

impl Room {
    /// With no `level`, the hands rise from easy to hard.
    pub async fn gather(server: &Server, size: usize, level: Option<&str>) -> Self {
        let settings = room_settings(json!({ "hands": 50, "level": level, "host_plays": true }));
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
        Self { seats, code, has_started: false }
    }

    /// Has the host open the next hand, and returns it as it came to the last seat.
    pub async fn deal(&mut self) -> Frame {
        let request = if std::mem::replace(&mut self.has_started, true) { "next" } else { "start" };
        self.seats
            .send(
                HOST,
                ask(json!({ "type": "room", "code": self.code, "request": { "type": request } })),
            )
            .await;
        self.seats.next_of_each(|frame| frame.is("hand")).await.pop().expect("a seat")
    }

    /// All answer, evenly over `spread`, which closes the hand. Returns the time from when each
    /// answer was due to its confirmation, so a stall counts against every answer that it delays.
    pub async fn answer(&mut self, hand: &Frame, spread: Duration) -> Vec<Duration> {
        let (answer, size) =
            (right_answer(&self.code, &parse(hand)["stage"]), self.seats.len() as u32);
        let start = Instant::now();
        let due = |seat: usize| start + spread * seat as u32 / size;
        let (mut sent, mut waits) = (0, vec![None; self.seats.len()]);
        // Each seat's last frame of a hand is the one that gives its place.
        let mut placed = 0;
        while placed < size {
            tokio::select! {
                biased;
                () = sleep_until(due(sent)), if sent < waits.len() => {
                    self.seats.send(sent, &answer).await;
                    sent += 1;
                }
                frame = self.seats.next(|frame| frame.text.contains(r#""solved":true"#)) => {
                    waits[frame.socket].get_or_insert(frame.at - due(frame.socket));
                    placed += u32::from(!frame.text.contains(r#""place":null"#));
                }
            }
        }
        waits.into_iter().map(|wait| wait.expect("a confirmation")).collect()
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
