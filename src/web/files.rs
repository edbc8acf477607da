//! Files that wait to be downloaded. Telegram fetches one with none of the page's headers, so its
//! address is the secret.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use dashmap::DashMap;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use crate::panics::tripwire;

const KEPT: Duration = Duration::from_secs(3 * 60);
/// With this much waiting, no more are written.
const MOST_BYTES: usize = 64 << 20;

#[derive(Default)]
pub struct Files {
    waiting: Arc<DashMap<String, (String, Bytes)>>,
    /// However many are asked for, they take one core.
    turn: Mutex<()>,
}

#[derive(Debug)]
pub enum NoFile {
    TooManyWaiting,
    Failed(anyhow::Error),
}

impl Files {
    /// Has the file written beside the games, and returns its id.
    pub async fn add(
        &self,
        name: String,
        write: impl FnOnce() -> anyhow::Result<Vec<u8>> + Send + 'static,
    ) -> Result<String, NoFile> {
        let _turn = self.turn.lock().await;
        let held: usize = self.waiting.iter().map(|file| file.1.len()).sum();
        if held >= MOST_BYTES {
            return Err(NoFile::TooManyWaiting);
        }
        let written = spawn_blocking(|| {
            tripwire("writing a file");
            write()
        });
        let bytes =
            written.await.unwrap_or_else(|panic| Err(panic.into())).map_err(NoFile::Failed)?;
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

#[cfg(test)]
mod tests {
    use tokio::time::sleep;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_link_works_for_three_minutes_and_its_file_takes_up_room_until_then() {
        let files = Files::default();
        let add = |size| files.add("a.csv".into(), move || Ok(vec![0; size]));
        let id = add(MOST_BYTES).await.unwrap();
        sleep(Duration::from_secs(179)).await;
        assert!(files.get(&id).is_some());
        assert!(matches!(add(1).await, Err(NoFile::TooManyWaiting)));
        sleep(Duration::from_secs(2)).await;
        assert!(files.get(&id).is_none());
        assert_ne!(add(1).await.unwrap(), id);
    }
}
