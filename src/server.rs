//! Serving HTTP within bounds.
//!
//! `axum::serve` takes any number of connections and keeps silent ones for ever. They would use
//! up the file descriptors that the outbox and the store need.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tower::Layer;

/// Telegram opens forty at most.
pub const FEW_CONNECTIONS: usize = 128;
/// A connection that brings no request for this long is closed.
const IDLE: Duration = Duration::from_secs(30);
const LARGEST_HEAD: usize = 32 << 10;

/// Serves until dropped, which closes every connection but those that have become WebSockets. With
/// `most` of them open, more wait to be accepted.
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
    let mut connections = JoinSet::new();
    loop {
        while connections.try_join_next().is_some() {}
        if connections.len() == most {
            connections.join_next().await;
        }
        let (stream, peer) = Listener::accept(&mut socket).await;
        // Else a small frame waits for the one before it to be acknowledged.
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(app.clone()));
        connections.spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpStream;
    use tokio::time::{Instant, timeout};

    use super::*;

    #[tokio::test]
    async fn one_connection_too_many_waits_until_a_silent_one_is_closed() {
        let socket = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, began) = (socket.local_addr().unwrap(), Instant::now());
        let _silent = TcpStream::connect(address).await.unwrap();
        let mut caller = TcpStream::connect(address).await.unwrap();
        caller.write_all(b"GET / HTTP/1.1\r\n\r\n").await.unwrap();

        let idle = Duration::from_millis(300);
        tokio::spawn(serve_within(socket, Router::new().fallback(async || "hello"), 1, idle));
        let mut answer = String::new();
        // It ends only when this connection, idle in its turn, is closed too.
        timeout(IDLE, caller.read_to_string(&mut answer)).await.unwrap().unwrap();
        assert!(answer.ends_with("hello"));
        assert!(began.elapsed() >= idle * 2);
    }
}
