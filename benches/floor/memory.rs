//! Resident memory: idle, for each live game, and over time.

use crate::crowd::Crowd;
use crate::meter::{resident_kib, resident_mib};

const GAMES: usize = 10_000;
/// Well past the shrinking of the clock, where a good player's run ends.
pub const RUN_LENGTH: i64 = 40;

pub fn per_game() {
    let bot = Crowd::bot().start();
    bot.wait_until("a second poll", || bot.call_count("getUpdates") > 1);
    let idle = resident_kib(bot.pid());
    println!("  idle: {:.1} MiB", idle / 1024.0);

    let report = |when: &str| {
        let each = (resident_kib(bot.pid()) - idle) / GAMES as f64;
        println!(
            "  {GAMES} games, {when}: {:.1} MiB, {each:.2} KiB a game",
            resident_mib(bot.pid())
        );
    };
    let mut crowd = Crowd::gather(&bot, GAMES);
    report("just dealt");
    crowd.play(10 * GAMES, RUN_LENGTH);
    report("ten hands in");
}
