//! Running the bot: putting the parts together, keeping house, and stopping.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::config::BotConfig;
use crate::host::Host;
use crate::monitor;
use crate::store::{Store, StoreError};
use crate::telegram::Telegram;
use crate::time::Moment;

const HOUSEKEEPING: Duration = Duration::from_secs(60);
/// At a stop, how long messages may still go out. What is left is sent after the next start.
const DRAIN: Duration = Duration::from_millis(2500);
/// At a stop, how long the last writes may take.
const LAST_SAVE: Duration = Duration::from_millis(1500);

/// Runs until a signal, which is a clean stop, or until a fault that only the operator can mend.
pub async fn run(config: BotConfig) -> anyhow::Result<()> {
    let stop = stop_signal()?;
    let store = Arc::new(Store::open(&config.data_dir)?);
    let (writer, failure) = store.writer()?;
    let (host, announcements) =
        Host::new(Arc::clone(&store), writer.clone(), config.standard, config.operators.clone());
    let host = Arc::new(host);
    let telegram = Arc::new(Telegram::new(&config, Arc::clone(&host))?);

    if let Some(address) = config.metrics_listen {
        monitor::start(
            bind(address, "MAKE24_METRICS_LISTEN").await?,
            Arc::clone(&telegram),
            writer,
        )?;
    }
    let webhook = match config.webhook {
        Some((url, address)) => Some((url, bind(address, "MAKE24_LISTEN").await?)),
        None => None,
    };
    let serve = async {
        let identity = telegram.identify().await?;
        let state = if store.is_new() { "new database" } else { "existing database" };
        let (name, folder) = (identity.username(), store.path().display());
        // With nobody reading its output, the bot should run all the same.
        _ = writeln!(io::stdout(), "@{name} is running; data in {folder} ({state})");
        let listening = telegram.run(identity, announcements, webhook);
        let result = tokio::try_join!(listening, keep_house(&host));
        if result.as_ref().is_err_and(|e| matches!(e.downcast_ref(), Some(StoreError::Stopped))) {
            // The writer is about to say why it stopped, which is what the operator needs.
            tokio::time::sleep(LAST_SAVE).await;
        }
        result
    };
    tokio::select! {
        biased;
        Ok(error) = failure => return Err(error.into()),
        () = stop => tracing::info!("stopping"),
        error = keep_backups(&store) => return Err(error),
        result = serve => result.map(drop)?,
    }

    _ = timeout(DRAIN, async { (host.saved().await, telegram.drained().await) }).await;
    Ok(timeout(LAST_SAVE, host.saved()).await.unwrap_or(Ok(()))?)
}

async fn keep_house(host: &Host) -> anyhow::Result<()> {
    loop {
        host.tidy(Moment::now()).await?;
        tokio::time::sleep(HOUSEKEEPING).await;
    }
}

/// Runs whether or not Telegram can be reached, and ends only if the data turns out damaged.
async fn keep_backups(store: &Arc<Store>) -> anyhow::Error {
    let mut complained = None;
    loop {
        let (today, store) = (Moment::now().day(), Arc::clone(store));
        match tokio::task::spawn_blocking(move || store.back_up(today)).await {
            Err(panic) => return panic.into(),
            Ok(Err(damage @ StoreError::Damaged(_))) => return damage.into(),
            Ok(Ok(Some(path))) => tracing::info!("wrote the backup {}", path.display()),
            Ok(Err(error)) if complained.replace(today) != Some(today) => {
                tracing::error!("cannot write today's backup, or remove an old one: {error}");
            }
            Ok(Ok(None) | Err(_)) => {}
        }
        tokio::time::sleep(HOUSEKEEPING).await;
    }
}

async fn bind(address: SocketAddr, setting: &str) -> anyhow::Result<TcpListener> {
    let bound = TcpListener::bind(address).await;
    bound.map_err(|error| anyhow!("cannot listen on {address}: {error}; change {setting}"))
}

/// Starts catching SIGTERM and Ctrl-C at once, and resolves when either comes.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
