//! The floor: a bare axum server that sends every socket what any one of them says.

use std::net::{Ipv4Addr, SocketAddr};

use axum::Router;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::broadcast;

use crate::support::{Process, free_port, make24};

/// With this argument, the benchmark's own program is the bare server.
pub const ARGUMENT: &str = "be-the-bare-server";
const READY: &str = "listening";

pub fn start() -> (Process, SocketAddr) {
    let program = std::env::current_exe().expect("the benchmark's path");
    let address = SocketAddr::from((Ipv4Addr::LOCALHOST, free_port()));
    let process = make24(&[ARGUMENT]).program(&program).env("BARE_LISTEN", address).spawn();
    process.wait_for_log(READY);
    (process, address)
}

/// With make24's one thread, `TCP_NODELAY` and read buffer: the defaults would cost it more.
#[tokio::main(flavor = "current_thread")]
pub async fn run() {
    let address = std::env::var("BARE_LISTEN").expect("set by `start`");
    let listener = TcpListener::bind(address).await.expect("a free port");
    let listener = listener.tap_io(|stream| stream.set_nodelay(true).expect("a TCP socket"));
    let everyone = broadcast::Sender::new(16);
    let open = async move |upgrade: WebSocketUpgrade| {
        let heard = everyone.subscribe();
        upgrade.read_buffer_size(512).on_upgrade(async |socket| {
            relay(socket, everyone, heard).await;
        })
    };
    println!("{READY}");
    let routes = Router::new().fallback(open);
    axum::serve(listener, routes).await.expect("it serves for ever");
}

async fn relay(
    mut socket: WebSocket,
    everyone: broadcast::Sender<Message>,
    mut heard: broadcast::Receiver<Message>,
) -> Option<()> {
    loop {
        tokio::select! {
            biased;
            message = heard.recv() => socket.send(message.ok()?).await.ok()?,
            message = socket.recv() => everyone.send(message?.ok()?).map(drop).ok()?,
        }
    }
}
