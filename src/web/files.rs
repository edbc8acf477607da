//! Files that wait to be downloaded. Telegram fetches one with none of the page's headers, so its
//! address is the secret.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use dashmap::DashMap;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

const KEPT: Duration = Duration::from_secs(3 * 60);
/// With this much waiting, no more are written.
const MOST_BYTES: usize = 64 << 20;

#[derive(Default)]
pub struct Files {
    waiting: Arc<DashMap<String, (String, Bytes)>>,
    /// However many are asked for, they take one core.
    turn: Mutex<()>,
}

impl Files {
    /// Has the file written beside the games, and returns its id.
    pub async fn add(
        &self,
        name: String,
        write: impl FnOnce() -> anyhow::Result<Vec<u8>> + Send + 'static,
    ) -> anyhow::Result<String> {
        let _turn = self.turn.lock().await;
        let held: usize = self.waiting.iter().map(|file| file.1.len()).sum();
        anyhow::ensure!(held < MOST_BYTES, "too many are waiting to be downloaded");
        let bytes = spawn_blocking(write).await??;
        let id = hex::encode(rand::random::<[u8; 16]>());
        self.waiting.insert(id.clone(), (name, bytes.into()));
        let (waiting, expiring) = (Arc::clone(&self.waiting), id.clone());
        tokio::spawn(async move {
            tokio::time::sleep(KEPT).await;
            waiting.remove(&expiring);
        });
        Ok(id)
    }

    pub fn get(&self, id: &str) -> Option<(String, Bytes)> {
        self.waiting.get(id).map(|file| file.clone())
    }
}
