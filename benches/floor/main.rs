//! The benchmarks of `docs/performance.md`, through the real binary and the test Bot API.
//!
//! `cargo bench` runs all; `cargo bench -- cpu memory` runs those named. They need Linux's `/proc`.

#[path = "../../tests/support/mod.rs"]
mod support;

mod board;
mod choice;
mod crowd;
mod echo;
mod gradebook;
mod memory;
mod meter;
mod players;
mod reader;
mod solver;
mod speed;

const BENCHMARKS: &[(&str, fn())] = &[
    ("solver", solver::all_hands),
    ("reader", reader::worst_messages),
    ("cpu", speed::cpu_per_answer),
    ("latency", speed::answer_to_next_hand),
    ("memory", memory::per_game),
    ("board", board::top_and_start),
    ("gradebook", gradebook::of_a_large_class),
    ("players", players::by_way_of_playing),
];

fn main() {
    if std::env::args().skip(1).eq([echo::ARGUMENT]) {
        return echo::run();
    }
    choice::run(BENCHMARKS);
}
