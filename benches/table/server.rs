//! The bot with its table, and what is asked of it over plain HTTP.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use serde_json::Value;

use crate::crowd::Crowd;
use crate::support::{Bot, free_port};

#[derive(Clone)]
pub struct Server {
    pub address: SocketAddr,
    metrics: SocketAddr,
    http: reqwest::Client,
}

/// What a page says hello with, and the address that a proxy would name it by.
pub struct Guest {
    pub token: String,
    pub address: String,
}

/// All that the store has committed since the start.
pub struct Commits {
    pub count: u64,
    pub time: Duration,
}

impl Server {
    pub fn new() -> Self {
        let [address, metrics] = [(); 2].map(|()| (Ipv4Addr::LOCALHOST, free_port()).into());
        let http = reqwest::Client::builder().no_proxy().build().expect("an HTTP client");
        Self { address, metrics, http }
    }

    pub fn start(&self) -> Bot {
        Crowd::bot()
            .env("MAKE24_WEB_URL", format!("http://{}/", self.address))
            .env("MAKE24_LISTEN", self.address)
            .env("MAKE24_METRICS_LISTEN", self.metrics)
            .start()
    }

    pub async fn page_version(&self) -> String {
        let page = text(self.http.get(format!("http://{}/", self.address))).await;
        let (_, rest) = page.split_once("data-version=\"").expect("a version in the page");
        rest.chars().take_while(|c| *c != '"').collect()
    }

    /// Each has an address of their own, from the range that is set aside for benchmarks.
    pub async fn new_guest(&self) -> Guest {
        static NEXT: AtomicU32 = AtomicU32::new(Ipv4Addr::new(198, 18, 0, 1).to_bits());
        let address = Ipv4Addr::from_bits(NEXT.fetch_add(1, Ordering::Relaxed)).to_string();
        let request = self.http.post(format!("http://{}/api/session", self.address));
        let session = text(request.header("x-forwarded-for", &address)).await;
        let session: Value = serde_json::from_str(&session).expect("JSON");
        Guest { token: session["token"].as_str().expect("a token").to_owned(), address }
    }

    pub async fn commits(&self) -> Commits {
        let metrics = text(self.http.get(format!("http://{}/metrics", self.metrics))).await;
        let value = |name: &str| {
            metrics.lines().find_map(|line| line.strip_prefix(name)).expect("the metric").trim()
        };
        let seconds = value("make24_commit_seconds_sum").parse().expect("seconds");
        Commits {
            count: value("make24_commit_seconds_count").parse().expect("a count"),
            time: Duration::from_secs_f64(seconds),
        }
    }
}

async fn text(request: reqwest::RequestBuilder) -> String {
    let response = request.send().await.and_then(reqwest::Response::error_for_status);
    response.expect("the server answers").text().await.expect("a body")
}
