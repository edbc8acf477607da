//! Running the real binary in a folder of its own, with nothing from the test's environment.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

pub use rustix::process::Signal;
use rustix::process::{Pid, kill_process};
use tempfile::TempDir;

use super::api::PATIENCE;

/// The one that cargo has built, unless `MAKE24_TEST_BINARY` names another, such as a release's.
pub fn binary() -> String {
    std::env::var("MAKE24_TEST_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_make24").into())
}

/// A `make24` command in a fresh folder, with no token: `make24(&["solve", "3"]).run()`.
pub fn make24(args: &[&str]) -> Launch {
    let launch = Launch {
        program: vec![binary()],
        args: Vec::new(),
        env: BTreeMap::new(),
        dir: Arc::new(tempfile::tempdir().expect("a temporary folder")),
    };
    // Tests answer faster than any person. Those of holding set this themselves.
    let launch = launch.env("MAKE24_HOLD_UNDER_MS", 0);
    // A restart with the clock ahead stands for time that has passed. Tests of wrong clocks unset this.
    launch.env("MAKE24_TEST_NEVER_STOPPED", 1).args(args)
}

/// How to start a process. Clones share the working folder, and so the data in it.
#[derive(Clone)]
#[must_use]
pub struct Launch {
    program: Vec<String>,
    args: Vec<String>,
    env: BTreeMap<String, String>,
    dir: Arc<TempDir>,
}

/// What a finished process left.
#[derive(Debug)]
pub struct Output {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Launch {
    /// Replaces the arguments.
    pub fn args(self, args: &[&str]) -> Self {
        Self { args: args.iter().map(|arg| (*arg).to_owned()).collect(), ..self }
    }

    pub fn env(mut self, name: &str, value: impl ToString) -> Self {
        self.env.insert(name.to_owned(), value.to_string());
        self
    }

    pub(super) fn value_of(&self, name: &str) -> Option<&str> {
        self.env.get(name).map(String::as_str)
    }

    /// Leaves a variable unset.
    pub fn without(mut self, name: &str) -> Self {
        self.env.remove(name);
        self
    }

    /// Runs another program in its place, such as a benchmark's echo bot.
    pub fn program(self, path: &Path) -> Self {
        Self { program: vec![path.display().to_string()], ..self }
    }

    /// Runs a line of `sh` first, in the same process: `after_shell("ulimit -n 64")`.
    pub fn after_shell(mut self, line: &str) -> Self {
        let shell = ["/bin/sh", "-c", &format!("{line}; exec \"$@\""), "sh"].map(str::to_owned);
        self.program.splice(..0, shell);
        self
    }

    /// Runs it on a pseudo-terminal, which util-linux's `script` joins to the pipes.
    pub fn on_a_terminal(self) -> Self {
        let line =
            format!("stty cols 200 rows 50; exec '{}' {}", self.program[0], self.args.join(" "));
        Self { program: vec!["/usr/bin/script".into()], ..self }.args(&[
            "-qefc",
            &line,
            "/dev/null",
        ])
    }

    /// The working folder, where `.env` is looked for.
    pub fn dir(&self) -> &Path {
        self.dir.path()
    }

    /// Runs to the end, with nothing on standard input.
    #[track_caller]
    pub fn run(&self) -> Output {
        self.run_with_input("")
    }

    /// Runs to the end, with `input` on standard input.
    #[track_caller]
    pub fn run_with_input(&self, input: impl Into<Vec<u8>>) -> Output {
        let mut process = self.spawn();
        let (mut stdin, input) = (process.child.stdin.take().expect("a pipe"), input.into());
        // A program may rightly exit without reading it all.
        thread::spawn(move || _ = stdin.write_all(&input));
        process.wait()
    }

    /// Starts it and leaves it running.
    #[track_caller]
    pub fn spawn(&self) -> Process {
        assert!(self.stays_local(), "a process with a token needs a TELOXIDE_API_URL on 127.0.0.1");
        let mut child = Command::new(&self.program[0])
            .args(self.program[1..].iter().chain(&self.args))
            .env_clear()
            .envs(&self.env)
            .current_dir(self.dir())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .expect("the binary starts");
        let stdout = Capture::of(child.stdout.take().expect("a pipe"));
        let stderr = Capture::of(child.stderr.take().expect("a pipe"));
        Process { child, stdout, stderr, read_up_to: 0, _dir: self.dir.clone() }
    }

    /// Without an API address of its own, a bot with a token would call the real Telegram.
    fn stays_local(&self) -> bool {
        let file = std::fs::read(self.dir().join(".env")).unwrap_or_default();
        let file = String::from_utf8_lossy(&file);
        let has_token = self.env.contains_key("TELOXIDE_TOKEN") || file.contains("TELOXIDE_TOKEN");
        match self.env.get("TELOXIDE_API_URL") {
            // One that is no URL at all is a bad setting, which tests may try.
            Some(url) if !url.trim().is_empty() => reqwest::Url::parse(url)
                .ok()
                .is_none_or(|url| url.host_str().is_none_or(|host| host == "127.0.0.1")),
            _ => !has_token || (file.contains("TELOXIDE_API_URL") && file.contains("//127.0.0.1")),
        }
    }
}

/// A running process. Dropping it kills it, and prints its output if the test has failed.
pub struct Process {
    child: Child,
    stdout: Capture,
    stderr: Capture,
    read_up_to: usize,
    _dir: Arc<TempDir>,
}

impl Process {
    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Its standard output so far, then its standard error.
    pub fn log(&self) -> String {
        self.stdout.text() + &self.stderr.text()
    }

    /// Waits until either stream contains `part`, and returns the [`Process::log`].
    #[track_caller]
    pub fn wait_for_log(&self, part: &str) -> String {
        poll(&format!("{part:?} in the log"), || Some(self.log()).filter(|log| log.contains(part)))
    }

    /// Waits until the standard output not read before satisfies `is_complete`, and reads it.
    #[track_caller]
    pub fn read_until(&mut self, is_complete: impl Fn(&str) -> bool) -> String {
        let fresh = poll("more output", || {
            let bytes = self.stdout.bytes.lock().expect("a capture");
            let fresh = str::from_utf8(&bytes[self.read_up_to..]).ok();
            fresh.filter(|fresh| is_complete(fresh)).map(str::to_owned)
        });
        self.read_up_to += fresh.len();
        fresh
    }

    /// Writes a line to its standard input.
    #[track_caller]
    pub fn type_line(&mut self, line: &str) {
        self.type_keys(&format!("{line}\n"));
    }

    #[track_caller]
    pub fn type_keys(&mut self, keys: &str) {
        let stdin = self.child.stdin.as_mut().expect("standard input is open");
        stdin.write_all(keys.as_bytes()).expect("the process reads its input");
    }

    /// Ends its standard input, as Ctrl-D does.
    pub fn close_input(&mut self) {
        self.child.stdin = None;
    }

    #[track_caller]
    pub fn signal(&mut self, signal: Signal) {
        // Once it has been waited for, its id may be another process's.
        assert!(self.is_running(), "the process has exited already: {:?}", self.status());
        kill_process(Pid::from_child(&self.child), signal).expect("the signal is sent");
    }

    pub fn is_running(&mut self) -> bool {
        self.status().is_none()
    }

    /// Waits for it to exit.
    #[track_caller]
    pub fn wait(&mut self) -> Output {
        let status = poll("the process to exit", || self.status());
        Output { code: status.code(), stdout: self.stdout.finish(), stderr: self.stderr.finish() }
    }

    /// Ends it as `kill -9` does, unless it has ended already.
    pub fn kill(&mut self) -> Output {
        _ = self.child.kill();
        self.wait()
    }

    fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().expect("a child's status")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let state = self.status().map_or("still running".to_owned(), |status| status.to_string());
        self.kill();
        if thread::panicking() {
            eprintln!("── output of process {} ({state}) ──\n{}", self.pid(), self.log());
        }
    }
}

/// A stream that a thread keeps reading, so that the process never blocks on it.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: Option<JoinHandle<()>>,
}

impl Capture {
    fn of(mut stream: impl Read + Send + 'static) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = bytes.clone();
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = stream.read(&mut chunk) {
                shared.lock().expect("a capture").extend(&chunk[..length]);
            }
        });
        Self { bytes, reader: Some(reader) }
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes.lock().expect("a capture")).into_owned()
    }

    fn finish(&mut self) -> String {
        if let Some(reader) = self.reader.take() {
            _ = reader.join();
        }
        self.text()
    }
}

#[track_caller]
pub fn poll<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(2));
    }
}
