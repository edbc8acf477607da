//! The benchmarks of `docs/performance.md`, through the real binary and the test Bot API.
//!
//! `cargo bench` runs all; `cargo bench -- cpu memory` runs those named. They need Linux's `/proc`.

#[path = "../../tests/support/mod.rs"]
mod support;

mod board;
mod choice;
mod crowd;
mod disk;
mod echo;
mod gradebook;
mod matchmaking;
mod memory;
mod meter;
mod openings;
mod picture;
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
    ("matchmaking", matchmaking::finding_an_opponent),
    ("gradebook", gradebook::of_a_large_class),
    ("picture", picture::beside_the_games),
    ("players", players::by_way_of_playing),
    ("race", race::ordinary_races),
];

fn main() {
    if std::env::args().skip(1).eq([echo::ARGUMENT]) {
        return echo::run();
    }
    choice::run(BENCHMARKS);
}
