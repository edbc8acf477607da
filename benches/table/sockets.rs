//! Many WebSockets, and when each frame came to one of them.

use std::net::SocketAddr;

use futures::stream::SplitSink;
use futures::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::support::PATIENCE;

pub struct Sockets {
    senders: Vec<SplitSink<WebSocketStream<TcpStream>, Message>>,
    inbox: (UnboundedSender<Frame>, UnboundedReceiver<Frame>),
    /// The bytes that have been taken from each, with the frames' headers.
    pub received: Vec<usize>,
}

pub struct Frame {
    pub socket: usize,
    pub at: Instant,
    pub text: Utf8Bytes,
}

impl Frame {
    /// Parsing every frame would take the cores from the server that is being timed.
    pub fn is(&self, kind: &str) -> bool {
        self.text.split(r#""type":""#).skip(1).any(|rest| rest.split('"').next() == Some(kind))
    }
}

impl Sockets {
    pub fn new() -> Self {
        Self { senders: Vec::new(), inbox: unbounded_channel(), received: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.senders.len()
    }

    /// Opens one more, as a proxy would for `client`, and returns its number.
    pub async fn open(&mut self, server: SocketAddr, client: &str) -> usize {
        let stream = TcpStream::connect(server).await.expect("the server listens");
        stream.set_nodelay(true).expect("a TCP socket");
        let mut request = format!("ws://{server}/api/socket").into_client_request().expect("a URL");
        request.headers_mut().insert("x-forwarded-for", client.parse().expect("an address"));
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let opened = client_async_with_config(request, stream, Some(config)).await;
        let (sender, mut messages) = opened.expect("a WebSocket").0.split();

        let (socket, inbox) = (self.len(), self.inbox.0.clone());
        tokio::spawn(async move {
            while let Some(Ok(message)) = messages.next().await {
                if let Message::Text(text) = message {
                    _ = inbox.send(Frame { socket, at: Instant::now(), text });
                }
            }
        });
        self.senders.push(sender);
        self.received.push(0);
        socket
    }

    pub async fn send(&mut self, socket: usize, text: impl ToString) {
        self.senders[socket].send(text.to_string().into()).await.expect("an open socket");
    }

    /// Passes over all frames before the one that is wanted.
    pub async fn next(&mut self, is_wanted: impl Fn(&Frame) -> bool) -> Frame {
        loop {
            let frame = timeout(PATIENCE, self.inbox.1.recv()).await;
            let frame = frame.ok().flatten().expect("the server answers");
            let header = if frame.text.len() < 126 { 2 } else { 4 };
            self.received[frame.socket] += header + frame.text.len();
            let is_refusal =
                ["refused", "notice", "left_room", "Wrong"].iter().any(|kind| frame.is(kind))
                    || frame.text.contains(r#""refusal":"#);
            assert!(!is_refusal, "{}", frame.text);
            if is_wanted(&frame) {
                return frame;
            }
        }
    }

    /// The first such frame of each socket, in the order in which they came.
    pub async fn next_of_each(&mut self, is_wanted: impl Fn(&Frame) -> bool) -> Vec<Frame> {
        let (mut frames, mut has_one) = (Vec::new(), vec![false; self.len()]);
        while frames.len() < self.len() {
            let frame = self.next(|frame| !has_one[frame.socket] && is_wanted(frame)).await;
            has_one[frame.socket] = true;
            frames.push(frame);
        }
        frames
    }
}
