//! Keeping one update's trouble from all others.

use std::panic::AssertUnwindSafe;

use futures::FutureExt;

use crate::store::{Result, StoreError};

/// Runs `work` to its end, logging a failure and swallowing a panic, which the panic hook has
/// reported. Let through, a panic would take teloxide's dispatcher down with it.
pub async fn contained(work: impl Future<Output = Result<()>>) {
    match AssertUnwindSafe(work).catch_unwind().await {
        // Whatever stopped the store is reported once, as the program ends.
        Ok(Ok(()) | Err(StoreError::Stopped)) | Err(_) => {}
        Ok(Err(error)) => tracing::error!("{error}"),
    }
}
