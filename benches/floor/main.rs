//! The benchmarks of `docs/performance.md`, through the real binary and the test Bot API.
//!
//! `cargo bench` runs all; `cargo bench -- cpu memory` runs those named. They need Linux's `/proc`.

#[path = "../../tests/support/mod.rs"]
mod support;

mod board;
mod crowd;
mod disk;
mod echo;
mod memory;
mod meter;
mod openings;
mod players;
mod race;
mod rank;
mod reader;
mod solver;
mod speed;
mod taps;

const BENCHMARKS: &[(&str, fn())] = &[
    ("solver", solver::all_hands),
    ("reader", reader::worst_messages),
    ("cpu", speed::cpu_per_answer),
    ("latency", speed::answer_to_next_hand),
    ("memory", memory::per_game),
    ("soak", memory::over_a_million_hands),
    ("taps", taps::bytes_per_tap),
    ("openings", openings::daily_against_deal),
    ("disk", disk::after_a_soak),
    ("board", board::top_and_start),
    ("rank", rank::of_the_daily),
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
