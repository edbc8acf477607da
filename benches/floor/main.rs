//! The benchmarks of `docs/performance.md`, through the real binary and the test Bot API.
//!
//! `cargo bench` runs all; `cargo bench -- cpu memory` runs those named. They need Linux's `/proc`.

#[path = "../../tests/support/mod.rs"]
mod support;

mod board;
mod crowd;
mod echo;
mod memory;
mod meter;
mod players;
mod race;
mod reader;
mod solver;
mod speed;

const BENCHMARKS: &[(&str, fn())] = &[
    ("solver", solver::all_hands),
    ("reader", reader::worst_messages),
    ("cpu", speed::cpu_per_answer),
    ("latency", speed::answer_to_next_hand),
    ("memory", memory::per_game),
    ("soak", memory::over_a_million_hands),
    ("board", board::top_and_start),
    ("players", players::by_way_of_playing),
    ("race", race::ordinary_races),
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments == [echo::ARGUMENT] {
        return echo::run();
    }
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let named: Vec<&String> = arguments.iter().filter(|name| !name.starts_with('-')).collect();
    for &(name, benchmark) in BENCHMARKS {
        if named.is_empty() || named.iter().any(|wanted| *wanted == name) {
            println!("{name}");
            benchmark();
        }
    }
}
