//! Writing a challenge's CSV file beside the games, and sending it.

use std::sync::Arc;

use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use super::outbox::{Content, Kind, Outbox, Outgoing};
use crate::host::features::challenges::Spreadsheet;
use crate::ids::ChatTopic;
use crate::text::Words;

/// However many are asked for, they take one core and one file's memory.
static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());

pub async fn send(sheet: Spreadsheet, words: Words, place: ChatTopic, outbox: Arc<Outbox>) {
    let _turn = ONE_AT_A_TIME.lock().await;
    let name = sheet.file_name();
    let write = move || words.challenge_file(&sheet);
    match spawn_blocking(write).await.unwrap_or_else(|panic| Err(panic.into())) {
        Ok(bytes) => {
            outbox.post(
                place.chat,
                Outgoing::new(place.topic, Kind::Reply, Content::File(name, bytes.into())),
            );
        }
        Err(error) => tracing::error!("cannot write a spreadsheet: {error}"),
    }
}
