//! Serving HTTP within bounds.
//!
//! `axum::serve` takes any number of connections and keeps silent ones for ever. They would use
//! up the file descriptors that the outbox and the store need.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tower::{Layer, ServiceExt};

use crate::slots::{Slots, subscriber};

/// Telegram opens forty at most.
pub const FEW_CONNECTIONS: usize = 128;
/// A connection that brings no request for this long is closed.
const IDLE: Duration = Duration::from_secs(30);
const LARGEST_HEAD: usize = 32 << 10;

/// Serves until dropped, which closes every connection but those that have become WebSockets. With
/// `most` of them open, one more takes the [slot](Slots) of another.
pub async fn serve(socket: TcpListener, app: Router, most: usize) -> Infallible {
    serve_within(socket, app, most, IDLE).await
}

async fn serve_within(
    mut socket: TcpListener,
    app: Router,
    most: usize,
    idle: Duration,
) -> Infallible {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(idle).max_buf_size(LARGEST_HEAD);
    let (mut connections, slots) = (JoinSet::new(), Slots::new(most));
    loop {
        let (stream, peer) = Listener::accept(&mut socket).await;
        // Else a small frame waits for the one before it to be acknowledged.
        _ = stream.set_nodelay(true);
        let slot = Arc::new(slots.take(subscriber(peer.ip())));
        let (used, service) = (Arc::clone(&slot), Extension(ConnectInfo(peer)).layer(app.clone()));
        let service = TowerToHyperService::new(service.map_request(move |request| {
            used.note_use();
            request
        }));
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        connections.spawn(async move { slot.run(connection).await });
        // So a connection that has lost its slot is closed before the next is accepted.
        tokio::task::yield_now().await;
        while connections.try_join_next().is_some() {}
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpStream;
    use tokio::time::{Instant, timeout};

    use super::*;

    async fn start(most: usize, idle: Duration) -> std::net::SocketAddr {
        let socket = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = socket.local_addr().unwrap();
        tokio::spawn(serve_within(socket, Router::new().fallback(async || "hello"), most, idle));
        address
    }

    async fn read_until_closed(mut stream: TcpStream) -> String {
        let mut answer = String::new();
        timeout(IDLE, stream.read_to_string(&mut answer)).await.unwrap().unwrap();
        answer
    }

    #[tokio::test]
    async fn a_silent_connection_is_closed() {
        let (idle, began) = (Duration::from_millis(300), Instant::now());
        let silent = TcpStream::connect(start(1, idle).await).await.unwrap();
        read_until_closed(silent).await;
        assert!(began.elapsed() >= idle);
    }

    #[tokio::test]
    async fn one_connection_too_many_is_served_in_place_of_a_silent_one() {
        let address = start(1, IDLE * 100).await;
        let silent = TcpStream::connect(address).await.unwrap();
        let mut caller = TcpStream::connect(address).await.unwrap();
        caller.write_all(b"GET / HTTP/1.1\r\nconnection: close\r\n\r\n").await.unwrap();
        assert!(read_until_closed(caller).await.ends_with("hello"));
        assert_eq!(read_until_closed(silent).await, "");
    }
}
