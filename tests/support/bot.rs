//! The bot under test: the real binary, and a test Bot API of its own.

use std::net::TcpListener;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use super::api::{Api, TOKEN, TestApi};
use super::process::{Launch, Output, Process, Signal, make24};
use super::site::Site;

/// The public address of a bot's table. It is only ever read, and nothing connects to it.
pub const WEB_URL: &str = "https://table.example/24/";

/// How the bot gets its updates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Polling,
    Webhook,
}

/// A bot about to be started; see [`Bot::setup`].
#[must_use]
pub struct Setup(Bot);

/// The binary and its Telegram. It derefs to [`Api`], for chats, faults and the call log.
///
/// Dropping it kills the process, and fails the test if the bot panicked or printed its token.
pub struct Bot {
    /// Every process that was started, the current one last.
    runs: Vec<Process>,
    launch: Launch,
    may_panic: bool,
    api: TestApi,
}

impl Setup {
    /// Sets an environment variable.
    pub fn env(self, name: &str, value: impl ToString) -> Self {
        self.launch(|launch| launch.env(name, value))
    }

    pub fn round_seconds(self, seconds: u32) -> Self {
        self.env("MAKE24_ROUND_SECONDS", seconds)
    }

    pub fn lives(self, lives: u32) -> Self {
        self.env("MAKE24_LIVES", lives)
    }

    pub fn mode(self, mode: Mode) -> Self {
        if mode == Mode::Polling {
            return self
                .launch(|launch| launch.without("MAKE24_WEBHOOK_URL").without("MAKE24_LISTEN"));
        }
        let address = format!("127.0.0.1:{}", free_port());
        self.env("MAKE24_WEBHOOK_URL", format!("http://{address}/hook"))
            .env("MAKE24_LISTEN", address)
    }

    /// Has the bot serve the table, on the webhook's listener if it has one; see [`Bot::site`].
    pub fn table(self) -> Self {
        let listen = self.0.launch.value_of("MAKE24_LISTEN").map(str::to_owned);
        let listen = listen.unwrap_or_else(|| format!("127.0.0.1:{}", free_port()));
        self.env("MAKE24_WEB_URL", WEB_URL).env("MAKE24_LISTEN", listen)
    }

    /// Switches on both the bot's own pacing and Telegram's flood limits.
    pub fn paced(self) -> Self {
        self.0.enforce_flood_limits();
        self.env("MAKE24_PACING", "on")
    }

    /// Lets the bot hear all that groups say.
    pub fn privacy_mode_off(self) -> Self {
        self.0.disable_privacy_mode();
        self
    }

    /// Lets the bot panic without failing the test.
    pub fn may_panic(mut self) -> Self {
        self.0.may_panic = true;
        self
    }

    /// Any other change to how the process is started.
    pub fn launch(mut self, change: impl FnOnce(Launch) -> Launch) -> Self {
        self.0.reconfigure(change);
        self
    }

    /// Starts the bot and waits until it listens.
    #[track_caller]
    pub fn start(mut self) -> Bot {
        self.0.restart();
        self.0
    }

    /// Starts only the API, so that faults, files or updates can be in place before
    /// [`Bot::restart`] or [`Bot::spawn`].
    pub fn stopped(self) -> Bot {
        self.0
    }
}

impl Bot {
    /// A polling bot with the default rules, new data and no pacing, ready to play.
    #[track_caller]
    pub fn start() -> Self {
        Self::setup().start()
    }

    /// As [`Bot::start`], with changes: `Bot::setup().round_seconds(2).mode(mode).start()`.
    pub fn setup() -> Setup {
        let api = TestApi::start();
        let launch = make24(&[])
            .env("TELOXIDE_TOKEN", TOKEN)
            .env("TELOXIDE_API_URL", api.url())
            .env("MAKE24_PACING", "off");
        Setup(Self { runs: Vec::new(), launch, may_panic: false, api })
    }

    /// Changes how the process is started from now on.
    pub fn reconfigure(&mut self, change: impl FnOnce(Launch) -> Launch) {
        self.launch = change(self.launch.clone());
    }

    /// The working folder, where `.env` is looked for.
    pub fn dir(&self) -> &Path {
        self.launch.dir()
    }

    /// Where it listens.
    #[track_caller]
    pub fn site(&self) -> Site {
        let listen = self.launch.value_of("MAKE24_LISTEN").and_then(|at| at.rsplit(':').next());
        Site { port: listen.and_then(|port| port.parse().ok()).expect("the bot listens") }
    }

    /// The default data folder.
    pub fn data_dir(&self) -> PathBuf {
        self.dir().join("make24-data")
    }

    /// Another command with the bot's settings and data: `bot.command(&["export"]).run()`.
    pub fn command(&self, args: &[&str]) -> Launch {
        self.launch.clone().args(args)
    }

    /// Kills the bot if it runs, starts it on the same data, and waits until it listens.
    #[track_caller]
    pub fn restart(&mut self) {
        self.kill();
        let api = self.api.clone();
        let listens = || api.call_count("getUpdates") + api.call_count("setWebhook");
        let before = listens();
        self.spawn();
        api.wait_until("the bot to ask for updates", || {
            assert!(self.process().is_running(), "the bot exited at its start");
            listens() > before
        });
    }

    /// As [`Bot::restart`], but does not wait: for a start that is meant to be slow or to fail.
    #[track_caller]
    pub fn spawn(&mut self) {
        self.kill();
        self.runs.push(self.launch.spawn());
    }

    /// `kill -9`, if it runs.
    pub fn kill(&mut self) {
        if let Some(process) = self.runs.last_mut() {
            self.api.world().repeats_expected = true;
            process.kill();
        }
    }

    /// Sends SIGTERM and waits for the exit.
    #[track_caller]
    pub fn terminate(&mut self) -> Output {
        self.process().signal(Signal::TERM);
        self.wait_for_exit()
    }

    /// Stops the bot once it has confirmed every update. One that it had not would come again, and
    /// data that a test changes meanwhile would not know it.
    #[track_caller]
    pub fn close(&mut self) {
        self.wait_until_heard();
        assert_eq!(self.terminate().code, Some(0));
    }

    /// Sends SIGINT, as Ctrl-C does, and waits for the exit.
    #[track_caller]
    pub fn interrupt(&mut self) -> Output {
        self.process().signal(Signal::INT);
        self.wait_for_exit()
    }

    /// Freezes the process with SIGSTOP, and waits until it stands still.
    #[track_caller]
    pub fn freeze(&mut self) {
        use rustix::process::{Pid, WaitOptions, waitpid};
        self.api.world().repeats_expected = true;
        self.process().signal(Signal::STOP);
        let pid = Pid::from_raw(self.pid() as i32).expect("a process id");
        waitpid(Some(pid), WaitOptions::UNTRACED).expect("the process stops");
    }

    /// Lets a frozen process go on.
    #[track_caller]
    pub fn thaw(&mut self) {
        self.process().signal(Signal::CONT);
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> Output {
        self.process().wait()
    }

    /// The process that was started last.
    #[track_caller]
    pub fn process(&mut self) -> &mut Process {
        self.runs.last_mut().expect("the bot was started")
    }

    #[track_caller]
    pub fn pid(&self) -> u32 {
        self.runs.last().expect("the bot was started").pid()
    }

    /// All that the bot has printed, over all its runs.
    pub fn log(&self) -> String {
        self.runs.iter().map(Process::log).collect()
    }

    /// Waits until the current run has printed `part`, and returns all that it has printed.
    #[track_caller]
    pub fn wait_for_log(&self, part: &str) -> String {
        self.runs.last().expect("the bot was started").wait_for_log(part)
    }
}

impl Deref for Bot {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if std::thread::panicking() {
            return;
        }
        self.kill();
        let log = self.log();
        let (_, secret) = TOKEN.split_once(':').expect("a token has two parts");
        assert!(!log.contains(secret), "the bot printed its token");
        assert!(self.may_panic || !log.contains("panicked at"), "the bot panicked");
    }
}

/// A port of 127.0.0.1 for the bot to listen on. It is below the range that the system hands
/// out by itself, so no connection takes it while the bot restarts.
pub fn free_port() -> u16 {
    static TAKEN: AtomicU32 = AtomicU32::new(0);
    let start = std::process::id() % 60 * 200;
    (0..12_000)
        .map(|_| 20_000 + ((start + TAKEN.fetch_add(1, Ordering::Relaxed)) % 12_000) as u16)
        .find(|port| TcpListener::bind(("127.0.0.1", *port)).is_ok())
        .expect("a free port")
}
