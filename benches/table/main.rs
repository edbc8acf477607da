//! The table's benchmarks in `docs/performance.md`, through the real binary and its sockets.
//!
//! `cargo bench --bench table` runs all; `cargo bench -- hand rooms` runs those named. They need
//! Linux's `/proc`, and a hard limit of 13,000 open files or more.

#[path = "../../tests/support/mod.rs"]
mod support;

#[path = "../floor/choice.rs"]
mod choice;
#[allow(dead_code, reason = "the chat's benchmarks use the rest")]
#[path = "../floor/crowd.rs"]
mod crowd;
#[allow(dead_code, reason = "the chat's benchmarks use the rest")]
#[path = "../floor/meter.rs"]
mod meter;

mod bare;
mod chat_requests;
mod contest;
mod hall;
mod limits;
mod neighbour;
mod requests;
mod room;
mod school;
mod server;
mod sockets;
mod stopwatch;

const BENCHMARKS: &[(&str, fn())] = &[
    ("idle", school::idle_memory),
    ("hand", hall::hands_and_answers),
    ("rush", hall::rush),
    ("contest", contest::table),
    ("traffic", hall::bytes_per_hand),
    ("rooms", school::many_rooms),
    ("frames", requests::at_the_table),
    ("commands", chat_requests::in_the_chat),
    ("neighbour", neighbour::beside_a_flood),
];

fn main() {
    rlimit::increase_nofile_limit(u64::MAX).expect("the limit on open files");
    if std::env::args().skip(1).eq([bare::ARGUMENT]) {
        return bare::run();
    }
    choice::run(BENCHMARKS);
}
