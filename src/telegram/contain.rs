//! Keeping one update's trouble from all others, and a panic from ending the bot.

use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use futures::FutureExt;

use crate::store::{Result, StoreError};

/// Keeps a panic that recurs from taking the whole thread and flooding the log.
const RESTART_PAUSE: Duration = Duration::from_millis(500);

/// Runs `work` to its end, logging a failure and swallowing a panic, which the panic hook has
/// reported. Let through, a panic would take teloxide's dispatcher down with it.
pub async fn contained(work: impl Future<Output = Result<()>>) {
    match AssertUnwindSafe(work).catch_unwind().await {
        // Whatever stopped the store is reported once, as the program ends.
        Ok(Ok(()) | Err(StoreError::Stopped)) | Err(_) => {}
        Ok(Err(error)) => tracing::error!("{error}"),
    }
}

/// Runs `work`, and starts it anew whenever it panics.
pub async fn restart_on_panic<F: Future>(work: impl Fn() -> F) -> F::Output {
    loop {
        match AssertUnwindSafe(work()).catch_unwind().await {
            Ok(output) => return output,
            Err(_) => tokio::time::sleep(RESTART_PAUSE).await,
        }
    }
}

/// No input is known to cause a panic, so the tests that one is contained need this. In a debug
/// build, it panics the first three times that `subject` contains `MAKE24_TEST_PANIC_IN`.
pub fn tripwire(subject: &str) {
    static TRIPPED: AtomicU32 = AtomicU32::new(0);
    if cfg!(debug_assertions)
        && std::env::var("MAKE24_TEST_PANIC_IN").is_ok_and(|part| subject.contains(&part))
    {
        assert!(TRIPPED.fetch_add(1, Ordering::Relaxed) >= 3);
    }
}
