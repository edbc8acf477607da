//! A strict stand-in for Telegram's Bot API, served over real HTTP on loopback.
//!
//! The server has a thread of its own, so tests are plain synchronous functions. All that
//! Telegram would know is one [`World`] behind one lock: the bot reaches it through `http`,
//! and tests through [`Api`] and the handles in `people`.

mod calls;
mod faults;
mod flood;
mod html;
mod http;
pub(super) mod inline;
mod keyboard;
mod links;
mod menu;
pub(super) mod message;
mod methods;
mod params;
pub mod photo;
mod polling;
mod profile;
mod refusal;
pub(super) mod room;
mod sending;
pub(super) mod updates;
mod webhook;
pub(super) mod world;

use std::net::TcpListener;
use std::ops::Deref;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::runtime;
use tokio::sync::{Notify, oneshot};

pub use calls::{Call, Outcome};
pub use faults::{Fault, Injected};
pub use keyboard::Button;
pub(super) use links::detect as detect_entities;
use message::Message;
pub use webhook::Webhook;
use world::World;

/// The only token that the test API accepts.
pub const TOKEN: &str = "2400000024:AAHtest_only-token_of_the_make24_bot";
/// The bot's user id: the first part of [`TOKEN`].
pub const BOT_ID: i64 = 2_400_000_024;
/// The bot's username, without the `@`.
pub const BOT_USERNAME: &str = "Make24TestBot";
/// How long any wait lasts before it fails its test. Only failing tests pay it.
pub const PATIENCE: Duration = Duration::from_secs(45);

/// A running test Bot API; it derefs to [`Api`].
///
/// When dropped it fails the test if the bot made a mistake (see [`Api::take_mistakes`]),
/// and if the test has failed already it prints the transcripts and the last calls.
pub struct TestApi {
    api: Api,
    server: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// A handle on the test API, cheap to clone and to send to other threads.
#[derive(Clone)]
pub struct Api(Arc<Shared>);

struct Shared {
    world: Mutex<World>,
    /// Wakes tests that wait for the bot.
    changed: Condvar,
    /// Wakes long polls, hung calls and webhook delivery.
    stirred: Notify,
    port: u16,
    runtime: runtime::Handle,
    client: reqwest::Client,
}

impl TestApi {
    /// Starts a server on a free port of 127.0.0.1.
    pub fn start() -> Self {
        let runtime =
            runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
        let socket = TcpListener::bind("127.0.0.1:0").expect("a free port");
        let client = reqwest::Client::builder()
            .no_proxy()
            .tls_built_in_root_certs(false)
            .redirect(reqwest::redirect::Policy::none())
            .timeout(PATIENCE);
        let api = Api(Arc::new(Shared {
            world: Mutex::default(),
            changed: Condvar::new(),
            stirred: Notify::new(),
            port: socket.local_addr().expect("a bound address").port(),
            runtime: runtime.handle().clone(),
            client: client.build().expect("an HTTP client"),
        }));
        runtime.spawn(http::serve(api.clone(), socket));
        runtime.spawn(webhook::deliver_forever(api.clone()));
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || _ = runtime.block_on(stopped));
        Self { api, server: Some((stop, thread)) }
    }
}

impl Deref for TestApi {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}

impl Drop for TestApi {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.server.take() {
            drop(stop);
            _ = thread.join();
        }
        let mistakes = self.take_mistakes();
        if thread::panicking() || !mistakes.is_empty() {
            eprintln!("{}", self.world().report());
        }
        if !thread::panicking() {
            assert!(mistakes.is_empty(), "the bot made mistakes: {mistakes:#?}");
        }
    }
}

impl Api {
    /// The value for `TELOXIDE_API_URL`.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.0.port)
    }

    pub fn port(&self) -> u16 {
        self.0.port
    }

    /// Switches privacy mode off, as at @BotFather: the bot hears all that groups say.
    pub fn disable_privacy_mode(&self) {
        self.world().privacy_mode = false;
    }

    /// Gives the bot a Main Mini App, as at @BotFather.
    pub fn set_main_mini_app(&self) {
        self.world().has_main_web_app = true;
    }

    /// Sets Telegram's clock this many seconds ahead of the bot's, or behind if negative.
    pub fn skew_clock(&self, seconds: i64) {
        self.world().clock_skew = seconds;
    }

    /// Serves the Bot API only under this path, such as `"/telegram"`.
    pub fn serve_under(&self, path: &'static str) {
        self.world().base_path = path;
    }

    /// For benchmarks: keeps no calls, transcripts or unread messages, and only each chat's
    /// last few messages. Follow the bot with [`Api::watch`] instead of `Chat::next`.
    pub fn forget_history(&self) {
        self.world().keeps_history = false;
    }

    /// Every message that the bot sends from now on, in any chat, as it is accepted.
    pub fn watch(&self) -> mpsc::Receiver<Message> {
        let (sender, receiver) = mpsc::channel();
        self.world().watchers.push(sender);
        receiver
    }

    /// Waits until `condition` holds, looking again whenever the bot has made a call.
    #[track_caller]
    pub fn wait_until(&self, what: &str, mut condition: impl FnMut() -> bool) {
        // The condition may take the lock itself, so it runs outside it, and a change
        // that slips in between is seen a tick later.
        let deadline = Instant::now() + PATIENCE;
        while !condition() {
            assert!(Instant::now() < deadline, "gave up waiting for {what}");
            drop(self.0.changed.wait_timeout(self.world(), Duration::from_millis(10)));
        }
    }

    /// Waits until `look` finds something. A mistake by the bot ends the wait at once,
    /// since what was awaited has most likely just been refused.
    #[track_caller]
    pub(super) fn wait_for<T>(
        &self,
        what: &str,
        mut look: impl FnMut(&mut World) -> Option<T>,
    ) -> T {
        let deadline = Instant::now() + PATIENCE;
        let mut world = self.world();
        loop {
            if let Some(found) = look(&mut world) {
                return found;
            }
            if let Some(mistake) = world.calls.mistakes.first() {
                panic!("while waiting for {what}, the bot made a mistake: {mistake}");
            }
            let left = deadline.saturating_duration_since(Instant::now());
            assert!(!left.is_zero(), "gave up waiting for {what}");
            let woken = self.0.changed.wait_timeout(world, left);
            world = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    /// A failed assertion poisons the lock, and the report is still wanted after it.
    pub(super) fn world(&self) -> MutexGuard<'_, World> {
        self.0.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the world in a way that may concern a long poll or the webhook.
    pub(super) fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.0.stirred.notify_waiters();
        self.0.changed.notify_all();
        result
    }

    /// The server's own kind of waiting: until `look` finds something after a [`Api::change`].
    async fn until<T>(&self, mut look: impl FnMut(&mut World) -> Option<T>) -> T {
        loop {
            let stirred = self.0.stirred.notified();
            if let Some(found) = look(&mut self.world()) {
                return found;
            }
            stirred.await;
        }
    }

    /// Makes one HTTP request to a port of 127.0.0.1 and returns the status and the body,
    /// or `None` if the connection failed or broke.
    pub fn request(
        &self,
        method: reqwest::Method,
        port: u16,
        path: &str,
        fill: impl FnOnce(reqwest::RequestBuilder) -> reqwest::RequestBuilder,
    ) -> Option<(u16, String)> {
        let url = format!("http://127.0.0.1:{port}/{}", path.trim_start_matches('/'));
        let request = fill(self.0.client.request(method, url));
        let (sender, receiver) = mpsc::channel();
        self.0.runtime.spawn(async move {
            let response = request.send().await.ok()?;
            sender.send((response.status().as_u16(), response.text().await.ok()?)).ok()
        });
        receiver.recv().ok()
    }

    /// A GET from a port of 127.0.0.1, such as the bot's `/healthz`.
    pub fn get(&self, port: u16, path: &str) -> Option<(u16, String)> {
        self.request(reqwest::Method::GET, port, path, |request| request)
    }

    /// Calls a method as a bot would, and returns the whole reply, or `None` if the
    /// connection broke.
    pub fn call(&self, method: &str, params: serde_json::Value) -> Option<serde_json::Value> {
        let path = format!("bot{TOKEN}/{method}");
        let (_, body) = self.request(reqwest::Method::POST, self.0.port, &path, |request| {
            request.header("content-type", "application/json").body(params.to_string())
        })?;
        Some(serde_json::from_str(&body).expect("the test API replies in JSON"))
    }
}
