//! One WebSocket to the table, with its frames as they are.

use std::cell::Cell;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use futures::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::site::{RUNTIME, Site};

/// A little slower than the server allows, and with a smaller burst.
const PACE: Duration = Duration::from_millis(55);
const BURST: u32 = 30;

/// Dropping it cuts the connection.
pub struct Socket {
    outgoing: UnboundedSender<Message>,
    incoming: mpsc::Receiver<Value>,
    /// When all that was sent would have been, at an even pace.
    paced_until: Cell<Instant>,
}

impl Socket {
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
        Ok(Self { outgoing, incoming, paced_until: Cell::new(Instant::now()) })
    }

    /// Never faster than the server allows.
    pub fn send(&self, frame: &Value) {
        let now = Instant::now();
        self.paced_until.set(self.paced_until.get().max(now) + PACE);
        std::thread::sleep((self.paced_until.get() - now).saturating_sub(PACE * BURST));
        self.send_raw(frame.to_string().into());
    }

    pub fn send_raw(&self, frame: Message) {
        _ = self.outgoing.send(frame);
    }

    /// `None` once it has closed.
    #[track_caller]
    pub fn receive(&self, deadline: Instant) -> Option<Value> {
        match self.incoming.recv_timeout(deadline - Instant::now()) {
            Ok(frame) => Some(frame),
            Err(RecvTimeoutError::Disconnected) => None,
            Err(RecvTimeoutError::Timeout) => panic!("gave up waiting for a frame"),
        }
    }

    /// Does not wait.
    pub fn arrived(&self) -> impl Iterator<Item = Value> {
        self.incoming.try_iter()
    }
}
