//! The sender on a paused clock, with a transport that plays Telegram and the host.

mod faults;
mod limits;
mod queueing;
mod races;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::outgoing::{Content, Kind, Outgoing, Subject, Text};
use super::sender::Sender;
use super::transport::Transport;
use crate::game::ShowId;
use crate::host::Report;
use crate::ids::{ChatId, ChatTopic, GameId, MessageId, PlayerId, Stamp, TopicId};
use crate::store;
use crate::telegram::failure::Failure;

const GROUP: ChatId = ChatId(-1);
const PRIVATE: ChatId = ChatId(1);

/// What becomes of a call.
enum Answer {
    /// It is posted after this many seconds, whether or not the caller has waited.
    After(f64),
    Fails(Failure),
    Panics,
}

type Script = Box<dyn FnMut(&str) -> Answer + Send>;

struct FakeTransport {
    /// Answers each call by its words.
    script: Mutex<Script>,
    log: Arc<Mutex<Log>>,
}

#[derive(Default)]
struct Log {
    posted: Vec<(Instant, String)>,
    reports: Vec<Report>,
    reported: Arc<Notify>,
}

impl Transport for FakeTransport {
    async fn send(
        &self,
        _: ChatTopic,
        message: &Outgoing,
        limit: Duration,
    ) -> Result<Option<Stamp>, Failure> {
        let words = words(&message.content);
        let answer = self.script.lock().unwrap()(&words);
        let delay = match answer {
            Answer::After(delay) => seconds(delay),
            Answer::Fails(failure) => return Err(failure),
            Answer::Panics => panic!("a bug"),
        };
        self.log.lock().unwrap().posted.push((Instant::now() + delay, words));
        if !delay.is_zero() {
            timeout(limit, sleep(delay)).await.map_err(|_| Failure::Outage("timed out".into()))?;
        }
        Ok(Some(Stamp { second: 0, edited: false, message: MessageId(1) }))
    }

    async fn report(&self, report: Report) -> store::Result<()> {
        let mut log = self.log.lock().unwrap();
        log.reports.push(report);
        log.reported.notify_one();
        Ok(())
    }
}

struct Simulation {
    sender: Arc<Sender<FakeTransport>>,
    log: Arc<Mutex<Log>>,
    start: Instant,
}

impl Simulation {
    fn new(pacing: bool, script: impl FnMut(&str) -> Answer + Send + 'static) -> Self {
        let log = Arc::<Mutex<Log>>::default();
        let transport = FakeTransport { script: Mutex::new(Box::new(script)), log: log.clone() };
        Self { sender: Sender::new(transport, pacing), log, start: Instant::now() }
    }

    fn post(&self, chat: ChatId, messages: impl IntoIterator<Item = Outgoing>) {
        messages.into_iter().for_each(|message| self.sender.post(chat, message));
    }

    /// Seconds since the start.
    fn now(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }

    async fn run_until(&self, time: f64) {
        sleep_until(self.start + seconds(time)).await;
    }

    /// Runs to the end. Returns when each message was posted, and its words, in order of time.
    async fn posted(&self) -> Vec<(f64, String)> {
        sleep(seconds(10_000.0)).await;
        assert_eq!(self.sender.depth(), 0);
        let mut posted = self.log.lock().unwrap().posted.clone();
        posted.sort_by_key(|(at, _)| *at);
        posted.into_iter().map(|(at, words)| ((at - self.start).as_secs_f64(), words)).collect()
    }

    /// As [`Self::posted`], in lines such as `2.5 hand 1`.
    async fn timeline(&self) -> Vec<String> {
        self.posted().await.iter().map(|(at, words)| format!("{at:.1} {words}")).collect()
    }
}

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

fn words(content: &Content) -> String {
    match content {
        Content::Message(text, _) => text.html.clone(),
        Content::Lines(lines, _) => lines.iter().map(|(_, line)| line.as_str()).collect(),
        Content::Keyboard(..) => "relabel".into(),
        _ => "👍".into(),
    }
}

fn text(kind: Kind, html: &str) -> Outgoing {
    let text = Text { html: html.into(), keyboard: None };
    Outgoing::new(TopicId::GENERAL, kind, Content::Message(text, None))
}

fn show_id(round: u32) -> ShowId {
    ShowId { game: GameId(1), round, serial: 1 }
}

fn hand(round: u32) -> Outgoing {
    text(Kind::Hand { show_id: show_id(round), again: false }, &format!("hand {round}"))
}

fn result() -> Outgoing {
    text(Kind::Result(GameId(1)), "result")
}

fn reply(html: &str) -> Outgoing {
    text(Kind::Reply, html)
}

fn remark(player: i64, line: &str) -> Outgoing {
    let lines = Content::Lines(vec![(PlayerId(player), line.into())], Some(MessageId(1)));
    Outgoing::new(TopicId::GENERAL, Kind::Remark, lines)
}

fn reaction() -> Outgoing {
    Outgoing::new(TopicId::GENERAL, Kind::Reaction, Content::Reaction(MessageId(1)))
}

fn relabel() -> Outgoing {
    let keyboard = Content::Keyboard(MessageId(1), None);
    Outgoing::new(TopicId::GENERAL, Kind::Latest(Subject::Keypad), keyboard)
}

/// The most messages that any `window` of seconds holds.
fn fullest(posted: &[(f64, String)], window: f64) -> usize {
    let held =
        |index: usize| posted[index..].partition_point(|(at, _)| *at <= posted[index].0 + window);
    (0..posted.len()).map(held).max().unwrap_or(0)
}
