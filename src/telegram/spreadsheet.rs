//! Writing a CSV file beside the games, and sending it.

use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use super::outbox::{Content, Kind};

/// However many are asked for, they take one core and one file's memory.
static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());

pub async fn send(
    name: String,
    write: impl FnOnce() -> anyhow::Result<Vec<u8>> + Send + 'static,
    post: impl FnOnce(Kind, Content),
) {
    let _turn = ONE_AT_A_TIME.lock().await;
    match spawn_blocking(write).await.unwrap_or_else(|panic| Err(panic.into())) {
        Ok(bytes) => post(Kind::Reply, Content::File(name, bytes.into())),
        Err(error) => tracing::error!("cannot write a spreadsheet: {error}"),
    }
}
