//! What players at other addresses notice of one address that does its worst.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::runtime::Builder;
use tokio_tungstenite::client_async;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::limits::*;
use crate::meter::{cpu_time, percentile};
use crate::support::{Hand, Screen, new_id};

const ADDRESS: &str = "203.0.113.7";
/// Alone and beside the flood take turns, so that both meet the same noise.
const ROUNDS: usize = 3;
const ANSWERS: usize = 1200;
const BETWEEN_ANSWERS: Duration = Duration::from_millis(10);
/// Just under what closes a socket.
const BETWEEN_FRAMES: Duration = Duration::from_millis(55);

pub fn beside_a_flood() {
    let server = AtTheLimits::start();
    let address = SocketAddr::from((Ipv4Addr::LOCALHOST, server.bot.site().port));
    let screens = (1900..2000).map(|number| server.guest(number));
    let mut players: Vec<_> = screens.map(|one| (one.get("practice", "hand"), one)).collect();
    let [mut alone, mut beside] = [const { Vec::new() }; 2];
    for _ in 0..ROUNDS {
        alone.extend(play(&mut players));

        // The flood stands for other machines, so its thread takes no core that the server wants.
        let give_way = || _ = rustix::process::nice(19).expect("a lower priority");
        let mut flood = Builder::new_multi_thread();
        let flood = flood.worker_threads(1).on_thread_start(give_way).enable_all().build();
        let flood = flood.expect("a runtime");
        for (guest, frames) in sockets() {
            flood.spawn(send_frames(address, server.hello(&token(guest)), frames));
        }
        for request in ["GET /", "POST /api/session"].repeat(100) {
            flood.spawn(send_requests(address, request));
        }
        let (began, cpu) = (Instant::now(), cpu_time(server.bot.pid()));
        beside.extend(play(&mut players));
        let cores = (cpu_time(server.bot.pid()) - cpu).div_duration_f64(began.elapsed());
        println!("  a flood of {:.0?}: the server took {cores:.2} of a core", began.elapsed());
        drop(flood);
        std::thread::sleep(Duration::from_secs(2));
    }
    let [alone, beside] =
        [("alone", alone), ("beside the flood", beside)].map(|(when, mut waits)| {
            let [median, p99] = [50, 99].map(|percent| percentile(&mut waits, percent));
            println!("  right answer to next hand, {when}: median {median:.1?}, p99 {p99:.1?}");
            p99
        });
    println!("  ratio of p99s: {:.2}", beside.div_duration_f64(alone));
}

fn play(players: &mut [(Value, Screen)]) -> Vec<Duration> {
    let answer = |number: usize| {
        let (hand, screen) = &mut players[number % players.len()];
        let sum = Hand::shown(hand).answer();
        std::thread::sleep(BETWEEN_ANSWERS);
        let began = Instant::now();
        screen.answer(hand, &sum);
        *hand = screen.next("hand");
        began.elapsed()
    };
    (0..ANSWERS).map(answer).collect()
}

/// Whose sockets flood, and with what: the costliest frames of a teacher, pupils and strangers.
fn sockets() -> impl Iterator<Item = (u64, Vec<Value>)> {
    let class = |request| about(FULL_CLASS, request);
    let choice = json!({ "hands": HANDS, "level": "hard", "no_fractions": true });
    let teacher = vec![
        class(json!({ "type": "gradebook" })),
        class(json!({ "type": "rename", "name": "7B" })),
        class(json!({ "type": "rename_pupil", "pupil": FIRST_PUPIL, "name": "Yan" })),
        class(json!({ "type": "csv" })),
    ];
    let anyone = vec![
        json!({ "type": "solve", "cards": "3 3 8 8" }),
        json!({ "type": "friends", "board": "runs" }),
        json!({ "type": "make_challenge", "hands": HANDS, "level": "hard", "timed": true }),
        json!({ "type": "preview_hands", "choice": choice }),
        json!({ "type": "drill", "technique": "fraction" }),
        json!({ "type": "practice" }),
        class(json!({ "type": "open" })),
    ];
    let guests = [VETERAN; 8].into_iter().chain(1..400).chain(1000..1600);
    guests.map(move |guest| (guest, anyone.clone())).chain(vec![(TEACHER, teacher); 8])
}

/// Until its runtime is dropped. It connects again whenever it is cut off.
async fn send_frames(server: SocketAddr, hello: Value, frames: Vec<Value>) -> Option<()> {
    loop {
        let mut request = format!("ws://{server}/api/socket").into_client_request().ok()?;
        request.headers_mut().insert("x-forwarded-for", ADDRESS.parse().ok()?);
        let stream = TcpStream::connect(server).await.ok()?;
        let (mut sink, stream) = client_async(request, stream).await.ok()?.0.split();
        let send = async {
            let first = rand::random_range(0..frames.len());
            let ask = |request| json!({ "type": "ask", "id": new_id(), "request": request });
            let watch = json!({ "type": "watch", "id": "game", "request": { "type": "game" } });
            for frame in
                [hello.clone(), watch].into_iter().chain(frames.iter().cycle().skip(first).map(ask))
            {
                sink.send(frame.to_string().into()).await.ok()?;
                tokio::time::sleep(BETWEEN_FRAMES).await;
            }
            Some(())
        };
        tokio::select! {
            _ = send => {}
            _ = stream.count() => {}
        }
    }
}

async fn send_requests(server: SocketAddr, request: &str) -> std::io::Result<()> {
    let head =
        format!("{request} HTTP/1.1\r\nhost: {server}\r\nx-forwarded-for: {ADDRESS}\r\n\r\n");
    let (mut stream, mut answer) = (TcpStream::connect(server).await?, vec![0; 1 << 16]);
    loop {
        stream.write_all(head.as_bytes()).await?;
        if stream.read(&mut answer).await? == 0 {
            return Ok(());
        }
    }
}
