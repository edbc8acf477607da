//! Running the bot, the table or both: putting the parts together, keeping house, and stopping.

use std::convert::Infallible;
use std::future::pending;
use std::io;
use std::io::Write;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use axum::Router;
use axum::extract::Request;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::{TcpListener, TcpSocket};
use tokio::time::timeout;
use tower::ServiceExt;

use crate::config::{BotConfig, ServerConfig};
use crate::game::Filter;
use crate::host::{Host, HostConfig, Outputs, Screens};
use crate::puzzle::{Hand, techniques};
use crate::store::{Store, StoreError};
use crate::telegram::{Telegram, WebhookRoute};
use crate::time::Moment;
use crate::web::{Address, Table};
use crate::{monitor, server, web};

/// Connections that may wait to be accepted: a whole school comes at once.
const BACKLOG: u32 = 4096;
const BACKUP_CHECK: Duration = Duration::from_secs(60);
const EXPORT_CHECK: Duration = Duration::from_secs(1);
/// How often the database's size is looked at, and how long after a rewriting that failed.
const SIZE_CHECK: Duration = Duration::from_secs(1);
const REWRITING_RETRY: Duration = Duration::from_secs(30 * 60);
/// At a stop, how long messages may still go out. What is left is sent after the next start.
const DRAIN: Duration = Duration::from_millis(2500);
/// At a stop, how long the last writes may take.
const LAST_SAVE: Duration = Duration::from_millis(1500);

/// Runs until a signal, which is a clean stop, or until a fault that only the operator can mend.
/// `ready` is called once a table with no bot listens.
pub async fn run(
    config: &ServerConfig,
    bot: Option<&BotConfig>,
    ready: impl FnOnce(&Address),
) -> anyhow::Result<()> {
    let stop = stop_signal()?;
    let store = Arc::new(Store::open(&config.data_dir)?);
    let (writer, failure) = store.writer()?;
    let has_table = bot.is_none() || config.web_url.is_some();
    let operators = bot.map(|bot| bot.operators.clone()).unwrap_or_default();
    let host_config = HostConfig {
        standard: config.standard,
        hold_under: config.hold_under,
        operators,
        has_chats: bot.is_some(),
        screens: match &config.web_url {
            Some(url) if url.scheme() == "https" => Screens::MiniApp,
            _ if has_table => Screens::Table,
            _ => Screens::None,
        },
    };
    let (host, Outputs { chats, screens }) =
        Host::new(Arc::clone(&store), writer.clone(), host_config);
    let host = Arc::new(host);
    let telegram =
        bot.map(|bot| Telegram::new(bot, Arc::clone(&host)).map(Arc::new)).transpose()?;
    if let Some(address) = config.metrics_listen {
        monitor::start(bind(address, "MAKE24_METRICS_LISTEN")?, telegram.clone(), writer)?;
    }

    let webhook =
        bot.and_then(|bot| bot.webhook_url.clone()).map(|url| (url, WebhookRoute::default()));
    let socket = (has_table || webhook.is_some())
        .then(|| bind(config.listen, "MAKE24_LISTEN"))
        .transpose()?;
    let listening =
        socket.as_ref().filter(|_| has_table).map(TcpListener::local_addr).transpose()?;
    let address = listening.map(|listening| Address::new(config.web_url.clone(), listening));
    let table = address
        .clone()
        .map(|address| Table::new(Arc::clone(&host), address, bot.map(|bot| &bot.token)));
    let routes = routes(table.as_ref(), webhook.as_ref().map(|(_, route)| route));

    let state = if store.is_new() { "new database" } else { "existing database" };
    let data = format!("data in {} ({state})", store.path().display());
    let run_telegram = async {
        let Some(telegram) = &telegram else {
            if let Some(address) = address {
                print(&table_greeting(&address, &data));
                ready(&address);
            }
            drop(chats);
            return pending().await;
        };
        let identity = telegram.identify().await?;
        table.iter().for_each(|table| table.link_to_the_bot(telegram.links(&identity).bot()));
        let at_table = config.web_url.as_ref().map(|url| format!("; the table is at {url}"));
        print(&format!(
            "@{} is running; {data}{}",
            identity.username(),
            at_table.unwrap_or_default()
        ));
        telegram.run(identity, chats, webhook).await
    };
    let run_table = async {
        let Some(table) = &table else {
            drop(screens);
            return pending().await;
        };
        anyhow::Ok(table.run(screens).await?)
    };
    let listen = async {
        let Some(socket) = socket else { return pending().await };
        let most = if has_table { web::most_connections() } else { server::FEW_CONNECTIONS };
        anyhow::Ok::<Infallible>(server::serve(socket, routes, most).await)
    };
    let serve = async {
        let result = async {
            host.recover().await?;
            // So that no request holds up the writer while these tables are filled. A debug build
            // would take a second over it.
            if !cfg!(debug_assertions) {
                tokio::task::spawn_blocking(|| {
                    Hand::all().for_each(|hand| _ = techniques(hand));
                    _ = Filter::default().is_empty()
                });
            }
            tokio::try_join!(run_telegram, run_table, listen, async {
                anyhow::Ok(host.keep_time().await?)
            })
        };
        let result = result.await;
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
        error = keep_backups(&store, &host) => return Err(error),
        error = keep_rewriting(&store) => return Err(error),
        error = keep_exporting(&store) => return Err(error),
        result = serve => result.map(drop)?,
    }

    let drain = async {
        _ = host.saved().await;
        if let Some(telegram) = &telegram {
            telegram.drained().await;
        }
    };
    _ = timeout(DRAIN, drain).await;
    Ok(timeout(LAST_SAVE, host.saved()).await.unwrap_or(Ok(()))?)
}

fn routes(table: Option<&Arc<Table>>, webhook: Option<&WebhookRoute>) -> Router {
    match (table.map(Table::router), webhook.map(WebhookRoute::router)) {
        (Some(table), Some(webhook)) => Router::new().fallback(async |request: Request| {
            let is_tables =
                web::is_for_the_table(&request) && !WebhookRoute::is_claimed_by(&request);
            if is_tables { table } else { webhook }.oneshot(request).await
        }),
        (table, webhook) => table.or(webhook).unwrap_or_default(),
    }
}

fn table_greeting(address: &Address, data: &str) -> String {
    let mut greeting = format!("The table is at {} ; {data}", address.local());
    if let Some(url) = address.for_other_devices() {
        // Most terminals are dark, and a scanner wants the light squares light.
        let draw = |code: QrCode| {
            code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
        };
        greeting += &format!(
            "\nOn other devices: {url}\n{}",
            QrCode::new(url.as_str()).map(draw).unwrap_or_default()
        );
        for other in address.on_other_networks() {
            greeting += &format!("\nOn another of this computer's networks: {other}");
        }
    }
    greeting
}

/// With nobody reading its output, the program should run all the same.
pub fn print(text: &str) {
    _ = writeln!(io::stdout(), "{text}");
}

/// Runs whether or not Telegram can be reached, and ends only if the data turns out damaged.
async fn keep_backups(store: &Arc<Store>, host: &Host) -> anyhow::Error {
    let mut complained = None;
    loop {
        // The writer counts today as a day on which the server ran. It reports its own failure.
        _ = host.saved().await;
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
        tokio::time::sleep(BACKUP_CHECK).await;
    }
}

/// Apart from the backups and rewriting, so that an asker hears at once that it waits behind them.
async fn keep_exporting(store: &Arc<Store>) -> anyhow::Error {
    loop {
        tokio::time::sleep(EXPORT_CHECK).await;
        let store = Arc::clone(store);
        match tokio::task::spawn_blocking(move || store.answer_exports()).await {
            Err(panic) => return panic.into(),
            Ok(Err(error)) => tracing::error!("cannot answer `make24 export`: {error}"),
            Ok(Ok(())) => {}
        }
    }
}

/// Ends only if the data turns out damaged.
async fn keep_rewriting(store: &Arc<Store>) -> anyhow::Error {
    loop {
        tokio::time::sleep(SIZE_CHECK).await;
        let (today, store) = (Moment::now().day(), Arc::clone(store));
        match tokio::task::spawn_blocking(move || store.rewrite_if_due(today)).await {
            Err(panic) => return panic.into(),
            Ok(Err(damage @ StoreError::Damaged(_))) => return damage.into(),
            Ok(Ok(true)) => tracing::info!("rewrote the database"),
            Ok(Ok(false)) => {}
            Ok(Err(error)) => {
                tracing::error!("cannot rewrite the database, and will try again: {error}");
                tokio::time::sleep(REWRITING_RETRY).await;
            }
        }
    }
}

fn bind(address: SocketAddr, setting: &str) -> anyhow::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() };
    let listen = |socket: TcpSocket| {
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    socket
        .and_then(listen)
        .map_err(|error| anyhow!("cannot listen on {address}: {error}; change {setting}"))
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
