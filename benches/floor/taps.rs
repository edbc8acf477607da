//! What a tap writes to the database, in a small race and in a large one.

use crate::crowd::Crowd;
use crate::meter::bytes_written;
use crate::players::FALSE_START;
use crate::support::Player;

/// Each player's own part of the game has stopped growing after this many false starts.
const WARM_UP: usize = 8;
const FALSE_STARTS: usize = 1200;

pub fn bytes_per_tap() {
    let [few, many] = [3, 300].map(measure);
    println!("  ratio: {:.2}", many / few);
}

/// The players take turns, and each tap is a commit of its own.
fn measure(size: usize) -> f64 {
    let bot = Crowd::bot().start();
    let club = bot.supergroup("Club");
    let players: Vec<Player> = (0..size).map(|n| club.member(&format!("Player {n}"))).collect();
    let hand = players[0].deal();
    let tap = |false_starts| {
        for player in players.iter().cycle().take(false_starts) {
            player.tap_keys(&hand, &FALSE_START);
        }
    };
    tap(size * WARM_UP);
    let before = bytes_written(bot.pid());
    tap(FALSE_STARTS);
    let taps = FALSE_STARTS * FALSE_START.len();
    let each = (bytes_written(bot.pid()) - before) as f64 / taps as f64;
    println!("  among {size} players: {each:.0} bytes a tap");
    each
}
