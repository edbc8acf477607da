//! One room of a thousand: how fast hands go out and answers come in, and what a seat is sent.

use std::time::Duration;

use serde_json::json;
use tokio::time::{Instant, sleep};

use crate::bare;
use crate::meter::percentile;
use crate::room::Room;
use crate::server::Server;
use crate::sockets::Sockets;

const SEATS: usize = 1000;
const HANDS: usize = 30;
/// Before a broadcast is timed, so that it waits for nothing that came before it.
const REST: Duration = Duration::from_millis(300);

/// The table and the bare server take turns with the same frame, so that both meet the same noise.
#[tokio::main(flavor = "current_thread")]
pub async fn hands_and_answers() {
    let server = Server::new();
    let (_bot, (_bare, bare_address)) = (server.start(), bare::start());
    let (mut room, mut listeners) = (Room::gather(&server, SEATS, json!({})).await, Sockets::new());
    for _ in 0..SEATS {
        listeners.open(bare_address, "127.0.0.1").await;
    }

    let [mut whole, mut after_saving, mut floor, mut answers] = [const { Vec::new() }; 4];
    for _ in 0..HANDS {
        sleep(REST).await;
        let (before, asked) = (server.commits().await, Instant::now());
        let hand = room.deal().await;
        let after = server.commits().await;
        whole.push(hand.at - asked);
        // The time of any other commit must not be taken off.
        if after.count == before.count + 1 {
            after_saving.push((hand.at - asked).saturating_sub(after.time - before.time));
        }

        sleep(REST).await;
        let asked = Instant::now();
        listeners.send(0, &hand.text).await;
        floor.push(listeners.next_of_each(|_| true).await[SEATS - 1].at - asked);

        answers.extend(room.answer(&hand, Duration::from_secs(1)).await);
    }
    let ours = print("hands to the last seat, after saving", &mut after_saving);
    print("hands to the last seat, with saving", &mut whole);
    let floor = print("bare broadcasts", &mut floor);
    println!("  ratio: {:.2}", ours.div_duration_f64(floor));
    print("answers at 1,000/s", &mut answers);
}

#[tokio::main(flavor = "current_thread")]
pub async fn rush() {
    let server = Server::new();
    let _bot = server.start();
    let mut room = Room::gather(&server, SEATS, json!({ "format": "rush" })).await;
    sleep(REST).await;
    let asked = Instant::now();
    let (game, mut seat) = room.start_rush().await;
    println!("  the first hand to the last seat, with saving: {:.1?}", seat.at - asked);
    room.seats.received.fill(0);
    let mut answers = Vec::new();
    for _ in 0..HANDS {
        let waits;
        (waits, seat) = room.rush(&game, &seat, Duration::from_secs(1)).await;
        answers.extend(waits);
    }
    print("answers at 1,000/s", &mut answers);
    println!(
        "  {} bytes a hand",
        room.seats.received[1..].iter().sum::<usize>() / (SEATS - 1) / HANDS
    );
}

#[tokio::main(flavor = "current_thread")]
pub async fn bytes_per_hand() {
    let server = Server::new();
    let _bot = server.start();
    let (few, many) = (bytes_among(&server, 10).await, bytes_among(&server, SEATS).await);
    println!("  ratio: {:.2}", many as f64 / few as f64);
}

/// The worst case for the ratio: hard hands have few solutions, which are the same for all, and
/// answers that come slowly leave time for every step of progress to be told.
async fn bytes_among(server: &Server, size: usize) -> usize {
    const HANDS: usize = 3;
    let mut room = Room::gather(server, size, json!({ "level": "hard" })).await;
    let first = room.deal().await;
    room.answer(&first, Duration::from_secs(1)).await;
    room.seats.received.fill(0);
    for _ in 0..HANDS {
        let hand = room.deal().await;
        room.answer(&hand, Duration::from_secs(10)).await;
    }
    let (host, others) = room.seats.received.split_first().expect("a host");
    let each = others.iter().sum::<usize>() / others.len() / HANDS;
    println!("  among {size} seats: {each} bytes a hand; to the host, {}", host / HANDS);
    each
}

/// Returns the median.
fn print(what: &str, times: &mut [Duration]) -> Duration {
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(times, percent));
    println!("  {} {what}: median {median:.1?}, p99 {p99:.1?}, worst {worst:.1?}", times.len());
    median
}
