//! How long a socket is waited for, on a paused clock and over a connection in memory.

use std::net::SocketAddr;

use axum::Extension;
use axum::extract::ConnectInfo;
use futures::future::join_all;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use serde_json::json;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, DuplexStream, duplex};
use tokio::time::pause;
use tokio_tungstenite::{WebSocketStream, client_async};

use super::*;
use crate::game::{Clock, Lives, Standard};
use crate::host::{Host, HostConfig};
use crate::store::Store;
use crate::web::Address;

type Socket = WebSocketStream<DuplexStream>;

/// With a guest's greeting, which is not sent yet.
async fn connect(folder: &TempDir) -> (Socket, String) {
    let store = Arc::new(Store::open(folder.path()).unwrap());
    let (writer, _) = store.writer().unwrap();
    let standard = Standard { clock: Clock::USUAL, lives: Lives::USUAL };
    let config = HostConfig {
        standard,
        operators: Vec::new(),
        has_chats: false,
        screens: crate::host::Screens::Table,
        hold_under: Duration::ZERO,
    };
    let (host, _) = Host::new(store, writer, config);
    let (_, token) = host.new_guest(false).await.unwrap();
    let hello =
        json!({ "type": "hello", "token": token, "version": *assets::VERSION, "language": "en" });

    let address = SocketAddr::from(([127, 0, 0, 1], 24));
    let table = Table::new(Arc::new(host), Address::new(None, address), None);
    let service = TowerToHyperService::new(table.router().layer(Extension(ConnectInfo(address))));
    let (near, far) = duplex(1 << 16);
    tokio::spawn(
        http1::Builder::new().serve_connection(TokioIo::new(far), service).with_upgrades(),
    );
    (client_async("ws://table.example/api/socket", near).await.unwrap().0, hello.to_string())
}

/// Signing in waits for the disk, so the clock is paused only after it.
async fn signed_in(folder: &TempDir) -> Socket {
    let (mut socket, hello) = connect(folder).await;
    socket.send(hello.into()).await.unwrap();
    assert!(socket.next().await.unwrap().unwrap().to_string().contains("welcome"));
    pause();
    socket
}

#[tokio::test]
async fn one_who_does_not_say_hello_is_refused_after_ten_seconds() {
    let folder = TempDir::new().unwrap();
    let (mut socket, _) = connect(&folder).await;
    pause();
    let began = Instant::now();
    let refusal = timeout(PING_INTERVAL, socket.next()).await.unwrap().unwrap().unwrap();
    assert!(refusal.to_string().contains("malformed"), "{refusal}");
    assert!((1..=10).contains(&began.elapsed().as_secs()));
    assert!(socket.next().await.unwrap().unwrap().is_close());
}

#[tokio::test]
async fn one_who_answers_pings_stays_however_idle() {
    let folder = TempDir::new().unwrap();
    let mut socket = signed_in(&folder).await;
    for _ in 0..10 {
        let frame = timeout(PING_INTERVAL * 3, socket.next()).await.unwrap();
        assert!(frame.unwrap().unwrap().is_ping());
    }
}

#[tokio::test]
async fn sockets_that_come_together_are_pinged_apart() {
    let folders: Vec<_> = (0..16).map(|_| TempDir::new().unwrap()).collect();
    let mut sockets = join_all(folders.iter().map(connect)).await;
    for (socket, hello) in &mut sockets {
        socket.send(hello.as_str().into()).await.unwrap();
    }
    for (socket, _) in &mut sockets {
        socket.next().await.unwrap().unwrap();
    }
    pause();
    let pinged = join_all(sockets.into_iter().map(async |(mut socket, _)| {
        assert!(socket.next().await.unwrap().unwrap().is_ping());
        Instant::now()
    }));
    let times = pinged.await;
    let spread = *times.iter().max().unwrap() - *times.iter().min().unwrap();
    assert!(spread > PING_INTERVAL / 5, "{spread:?}");
}

#[tokio::test]
async fn one_who_answers_no_ping_is_closed_at_the_next() {
    const PING_THEN_CLOSE: [u8; 4] = [0x89, 0, 0x88, 0];
    let folder = TempDir::new().unwrap();
    let mut socket = signed_in(&folder).await;
    let mut heard = [0; 4];
    let within = Duration::from_secs(61);
    timeout(within, socket.get_mut().read_exact(&mut heard)).await.unwrap().unwrap();
    assert_eq!(heard, PING_THEN_CLOSE);
}
