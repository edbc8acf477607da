//! `/healthz` and `/metrics`, on an address of their own.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge};
use metrics_exporter_prometheus::{Matcher, PrometheusBuilder, PrometheusHandle};
use tokio::net::TcpListener;

use crate::server;
use crate::store::Writer;
use crate::telegram::Telegram;

/// A commit that takes longer has hung.
const LONGEST_COMMIT: Duration = Duration::from_secs(10);
const BUCKETS: [f64; 10] = [0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 3.0, 10.0, 30.0, 120.0];
const FINE_BUCKETS: [f64; 10] = [0.0005, 0.001, 0.002, 0.003, 0.004, 0.005, 0.01, 0.025, 0.1, 1.0];
/// Samples pile up in memory until they are sorted into buckets.
const UPKEEP: Duration = Duration::from_secs(5);

struct Monitor {
    metrics: PrometheusHandle,
    telegram: Option<Arc<Telegram>>,
    writer: Writer,
}

/// Starts recording metrics, and serving them in the background.
pub fn start(
    socket: TcpListener,
    telegram: Option<Arc<Telegram>>,
    writer: Writer,
) -> anyhow::Result<()> {
    let writer_cpu = Matcher::Full("make24_writer_cpu_seconds".into());
    let metrics = PrometheusBuilder::new().set_buckets(&BUCKETS)?;
    let metrics = metrics.set_buckets_for_metric(writer_cpu, &FINE_BUCKETS)?.install_recorder()?;
    describe_gauge!("make24_live_games", "Games in memory.");
    describe_gauge!("make24_outbox_depth", "Messages waiting or in flight.");
    describe_counter!("make24_verdicts_total", "Answers judged, by verdict.");
    describe_counter!("make24_flood_waits_total", "429 answers from Telegram.");
    describe_histogram!("make24_outbox_delay_seconds", "From queued to accepted by Telegram.");
    describe_histogram!("make24_commit_seconds", "One batch of writes, with its sync.");
    describe_histogram!("make24_writer_cpu_seconds", "One batch of jobs, without its sync.");
    gauge!("make24_live_games").set(0);
    counter!("make24_flood_waits_total").absolute(0);

    let upkeep = metrics.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP).await;
            upkeep.run_upkeep();
        }
    });
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(render));
    let app = routes.with_state(Arc::new(Monitor { metrics, telegram, writer }));
    tokio::spawn(server::serve(socket, app, server::FEW_CONNECTIONS));
    Ok(())
}

async fn health(State(monitor): State<Arc<Monitor>>) -> (StatusCode, &'static str) {
    if !monitor.writer.is_saving(LONGEST_COMMIT) {
        return (StatusCode::SERVICE_UNAVAILABLE, "cannot save\n");
    }
    if monitor.telegram.as_ref().is_some_and(|telegram| !telegram.can_hear()) {
        return (StatusCode::SERVICE_UNAVAILABLE, "cannot hear Telegram\n");
    }
    (StatusCode::OK, "ok\n")
}

async fn render(State(monitor): State<Arc<Monitor>>) -> String {
    gauge!("make24_outbox_depth")
        .set(monitor.telegram.as_ref().map_or(0, |telegram| telegram.outbox_depth()) as f64);
    monitor.metrics.render()
}
