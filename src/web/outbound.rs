//! The frames on their way to one socket. Sending never waits, whatever the client does.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

/// A client that has left this much unread is cut off, and can connect again.
const MOST_UNREAD: usize = 1 << 20;

/// A message as it is sent. All copies share its bytes.
#[derive(Clone)]
pub struct Frame {
    pub text: Utf8Bytes,
    /// The socket closes after it.
    pub is_last: bool,
}

#[derive(Clone)]
pub struct Outbound {
    frames: mpsc::UnboundedSender<Frame>,
    unread: Arc<AtomicUsize>,
}

pub struct Queue {
    frames: mpsc::UnboundedReceiver<Frame>,
    unread: Arc<AtomicUsize>,
}

pub fn channel() -> (Outbound, Queue) {
    let ((sender, frames), unread) = (mpsc::unbounded_channel(), Arc::default());
    (Outbound { frames: sender, unread: Arc::clone(&unread) }, Queue { frames, unread })
}

impl From<String> for Frame {
    fn from(json: String) -> Self {
        Self { text: json.into(), is_last: false }
    }
}

impl Outbound {
    pub fn send(&self, frame: &Frame) {
        if self.unread.load(Ordering::Relaxed) <= MOST_UNREAD {
            self.unread.fetch_add(frame.text.len(), Ordering::Relaxed);
            _ = self.frames.send(frame.clone());
        }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.frames.same_channel(&other.frames)
    }
}

impl Queue {
    /// `None` once frames may have been left out.
    pub async fn next(&mut self) -> Option<Frame> {
        let frame = self.frames.recv().await?;
        (self.unread.fetch_sub(frame.text.len(), Ordering::Relaxed) <= MOST_UNREAD).then_some(frame)
    }

    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }
}
