//! What requests take of the writer, as `make24_writer_cpu_seconds` gives it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use serde_json::Value;

use crate::support::{Screen, Site};

const METRIC: &str = "make24_writer_cpu_seconds";
const TARGET_MS: f64 = 5.0;
/// With no commit for this long, a request and all that it has left for later are done.
const QUIET: Duration = Duration::from_millis(25);

pub struct Stopwatch {
    metrics: Site,
    rows: RefCell<BTreeMap<String, Row>>,
}

/// The worst of a kind of request, in milliseconds.
#[derive(Clone, Copy, Default)]
struct Row {
    /// The bound of the bucket of its longest commit.
    at_once: f64,
    in_all: f64,
}

#[derive(PartialEq)]
struct Reading {
    /// Each bound, with the commits that took no longer.
    buckets: Vec<(f64, f64)>,
    sum: f64,
}

impl Stopwatch {
    pub fn new(metrics: SocketAddr) -> Self {
        Self { metrics: Site { port: metrics.port() }, rows: RefCell::default() }
    }

    pub fn time<T>(&self, kind: &str, request: impl FnOnce() -> T) -> T {
        let before = self.read();
        let result = request();
        // One that is not waited for may not have come yet, and some never reach the writer.
        (0..10).take_while(|_| self.read() == before).for_each(|_| std::thread::sleep(QUIET));
        let after = self.when_quiet();
        let new =
            after.buckets.iter().zip(&before.buckets).map(|(new, old)| (new.0, new.1 - old.1));
        let (mut new, all) = (new.clone(), new.clone().next_back().expect("buckets").1);
        let (longest, _) = new.find(|(_, commits)| *commits == all).expect("the last bucket");
        let mut rows = self.rows.borrow_mut();
        let row = rows.entry(kind.to_owned()).or_default();
        row.at_once = row.at_once.max(longest * 1e3);
        row.in_all = row.in_all.max((after.sum - before.sum) * 1e3);
        result
    }

    /// As [`Screen::ask`].
    #[track_caller]
    pub fn ask(&self, kind: &str, screen: &Screen, frame: Value, answer: &str) -> Value {
        self.time(kind, || screen.ask(frame, answer))
    }

    /// So that what came before is not counted.
    pub fn settle(&self) {
        self.when_quiet();
    }

    pub fn report(self) {
        let mut rows = Vec::from_iter(self.rows.into_inner());
        rows.sort_by(|(_, a), (_, b)| a.at_once.total_cmp(&b.at_once));
        for (kind, Row { at_once, in_all }) in &rows {
            println!("  {kind:34} under {at_once:>5} ms at once, {in_all:7.2} ms in all");
        }
        let over = rows.iter().filter(|(_, row)| row.at_once > TARGET_MS).count();
        println!("  {} kinds of request, {over} of them over {TARGET_MS} ms at once", rows.len());
    }

    fn when_quiet(&self) -> Reading {
        let mut last = self.read();
        loop {
            std::thread::sleep(QUIET);
            if std::mem::replace(&mut last, self.read()) == last {
                return last;
            }
        }
    }

    fn read(&self) -> Reading {
        let (text, number) =
            (self.metrics.get("/metrics").body, |n: &str| n.parse().expect("a number"));
        let lines = || text.lines().filter_map(|line| line.strip_prefix(METRIC));
        let buckets =
            lines().filter_map(|line| line.strip_prefix(r#"_bucket{le=""#)?.split_once("\"} "));
        Reading {
            buckets: buckets.map(|(bound, commits)| (number(bound), number(commits))).collect(),
            sum: number(lines().find_map(|line| line.strip_prefix("_sum ")).expect("the metric")),
        }
    }
}
