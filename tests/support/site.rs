//! The table as a browser reaches it: its HTTP routes, signing in, and `make24 serve` itself.

use std::ops::Deref;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use hmac::{Hmac, Mac};
use reqwest::Method;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};
use sha2::Sha256;
use tokio::runtime::{Builder, Runtime};

use super::api::message::User;
use super::api::{PATIENCE, TOKEN};
use super::bot::free_port;
use super::process::{Launch, Output, Process, Signal, make24, poll};
use super::screen::Screen;

pub(super) static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a runtime")
});

static CLIENT: LazyLock<reqwest::Client> = LazyLock::new(|| {
    let client = reqwest::Client::builder().no_proxy().tls_built_in_root_certs(false);
    client.pool_max_idle_per_host(0).timeout(PATIENCE).build().expect("an HTTP client")
});

/// A table on a port of 127.0.0.1.
#[derive(Clone, Copy)]
pub struct Site {
    pub port: u16,
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Response {
    /// Empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().expect("a header in ASCII"))
    }

    #[track_caller]
    pub fn token(&self) -> String {
        assert_eq!(self.status, 200, "{self:?}");
        let body: Value = serde_json::from_str(&self.body).expect("JSON");
        body["token"].as_str().expect("a token").to_owned()
    }
}

impl Site {
    pub fn origin(self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// `None` if the connection failed or broke.
    pub fn request(self, method: Method, path: &str, headers: &[(&str, &str)]) -> Option<Response> {
        let request = CLIENT.request(method, format!("{}{path}", self.origin()));
        let request =
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        RUNTIME.block_on(async {
            let response = request.send().await.ok()?;
            let (status, headers) = (response.status().as_u16(), response.headers().clone());
            let body = String::from_utf8_lossy(&response.bytes().await.ok()?).into_owned();
            Some(Response { status, headers, body })
        })
    }

    #[track_caller]
    pub fn get(self, path: &str) -> Response {
        self.request(Method::GET, path, &[]).expect("the table answers")
    }

    /// The page's version, which is the same for every process. Waits until the table is served.
    #[track_caller]
    pub fn version(self) -> String {
        let page = poll("the table", || self.request(Method::GET, "/", &[])).body;
        let (_, rest) = page.split_once("data-version=\"").expect("the page names its version");
        rest.split('"').next().unwrap_or_default().to_owned()
    }

    #[track_caller]
    pub fn ask_for_session(self, headers: &[(&str, &str)]) -> Response {
        self.request(Method::POST, "/api/session", headers).expect("the table answers")
    }

    /// A new guest, with no name.
    #[track_caller]
    pub fn guest(self) -> Screen {
        self.open(&self.ask_for_session(&[("origin", &self.origin())]).token())
    }

    #[track_caller]
    pub fn named_guest(self, name: &str) -> Screen {
        let guest = self.guest();
        guest.ask(json!({ "type": "rename", "name": name }), "welcome");
        guest
    }

    /// The user opens the table inside Telegram.
    #[track_caller]
    pub fn mini_app(self, user: &User) -> Screen {
        let launch = format!("tma {}", init_data(user, TOKEN, Duration::ZERO));
        self.open(&self.ask_for_session(&[("authorization", &launch)]).token())
    }

    /// Another socket for the player of this token.
    #[track_caller]
    pub fn open(self, token: &str) -> Screen {
        // A debug build reads the page's files for each load, so the last version is tried first.
        static LAST: Mutex<String> = Mutex::new(String::new());
        let last = LAST.lock().expect("a version").clone();
        let is_welcome = |screen: &Screen| {
            screen.until(|_| true).is_some_and(|frame| frame["type"] == "welcome")
        };
        if let Some(screen) = self.greet(token, &last).filter(is_welcome) {
            return screen;
        }
        let version = self.version();
        LAST.lock().expect("a version").clone_from(&version);
        let screen = self.greet(token, &version).expect("the socket opens");
        screen.next("welcome");
        screen
    }

    /// Says hello, and reads nothing.
    pub fn greet(self, token: &str, version: &str) -> Option<Screen> {
        let mut screen = Screen::connect(self, &[("origin", &self.origin())]).ok()?;
        screen.token = token.to_owned();
        screen
            .send(json!({ "type": "hello", "token": token, "version": version, "language": "en" }));
        Some(screen)
    }

    /// The QR code of the table's address with this query.
    #[track_caller]
    pub fn qr_code(self, query: &str) -> String {
        let picture = self.get(&format!("/api/qr?{query}"));
        assert_eq!(picture.header("content-type"), "image/svg+xml", "{picture:?}");
        picture.body
    }

    /// Fetches what a `file` message offers, with no session.
    #[track_caller]
    pub fn download(self, file: &Value) -> Response {
        let url = file["url"].as_str().expect("an address");
        self.get(url.strip_prefix(&self.origin()).expect("an address at this table"))
    }
}

/// The launch data that Telegram gave this user `age` ago, for the bot of `token`.
pub fn init_data(user: &User, token: &str, age: Duration) -> String {
    let date = (SystemTime::now() - age).duration_since(UNIX_EPOCH).expect("a clock past 1970");
    init_data_at(user, token, date.as_secs())
}

pub fn init_data_at(user: &User, token: &str, unix_seconds: u64) -> String {
    let mac = |key: &[u8], text: &str| {
        let mac = Hmac::<Sha256>::new_from_slice(key).expect("any key will do");
        mac.chain_update(text).finalize().into_bytes()
    };
    let fields = [
        ("auth_date", unix_seconds.to_string()),
        ("signature", "unread".to_owned()),
        ("user", json!(user).to_string()),
    ];
    let signed = fields.each_ref().map(|(name, value)| format!("{name}={value}")).join("\n");
    let hash = hex::encode(mac(&mac(b"WebAppData", token), &signed));
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.extend_pairs(fields).append_pair("hash", &hash).finish()
}

/// `make24 serve`, with no token. It derefs to [`Site`], and fails its test if it panics.
pub struct Served {
    site: Site,
    pub launch: Launch,
    pub process: Process,
}

impl Served {
    #[track_caller]
    pub fn start() -> Self {
        Self::with(|launch| launch)
    }

    #[track_caller]
    pub fn with(change: impl FnOnce(Launch) -> Launch) -> Self {
        let site = Site { port: free_port() };
        let listen = format!("127.0.0.1:{}", site.port);
        let launch = change(make24(&["serve"]).env("MAKE24_LISTEN", listen));
        Self { site, process: spawn(&launch), launch }
    }

    /// `kill -9`, and a new start on the same data.
    #[track_caller]
    pub fn restart(&mut self) {
        self.kill();
        self.process = spawn(&self.launch);
    }

    /// Starts anew with the clock this far ahead of the real one. Only a debug build can.
    #[track_caller]
    pub fn travel(&mut self, ahead: Duration) {
        self.launch = self.launch.clone().env("MAKE24_TEST_SECONDS_AHEAD", ahead.as_secs());
        self.restart();
    }

    #[track_caller]
    pub fn terminate(&mut self) -> Output {
        self.process.signal(Signal::TERM);
        self.process.wait()
    }

    /// Stops the table, and returns all that it has stored.
    #[track_caller]
    pub fn export(&mut self) -> String {
        assert_eq!(self.terminate().code, Some(0));
        let export = self.launch.clone().args(&["export"]).run();
        assert_eq!(export.code, Some(0), "{export:?}");
        export.stdout
    }

    /// Starts anew on an import of its own export.
    #[track_caller]
    pub fn restore(&mut self) {
        self.restore_changed(|export| export);
    }

    #[track_caller]
    pub fn restore_changed(&mut self, change: impl FnOnce(String) -> String) {
        let export = change(self.export());
        let import = self.launch.clone().args(&["import", "--replace"]).run_with_input(export);
        assert_eq!(import.code, Some(0), "{import:?}");
        self.process = spawn(&self.launch);
    }

    fn kill(&mut self) {
        let output = self.process.kill();
        assert!(!output.stderr.contains("panicked at"), "{}", output.stderr);
    }
}

#[track_caller]
fn spawn(launch: &Launch) -> Process {
    let process = launch.spawn();
    process.wait_for_log("The table is at");
    process
}

impl Deref for Served {
    type Target = Site;

    fn deref(&self) -> &Site {
        &self.site
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.kill();
        }
    }
}
