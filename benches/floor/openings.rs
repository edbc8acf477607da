//! A rush on `/daily` against one on `/deal`, on this disk and on a slow one.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use crate::crowd::Crowd;
use crate::meter::percentile;
use crate::support::{PATIENCE, Player};

const PLAYERS: usize = 1000;
const TURNS: usize = 15;

pub fn daily_against_deal() {
    for (disk, preload) in [("this disk", PathBuf::new()), ("a 10 ms sync", slow_sync())] {
        let turn = |_| (rush("/daily", &preload), rush("/deal", &preload));
        let (daily, deal): (Vec<_>, Vec<_>) = (0..TURNS).map(turn).unzip();
        let [daily, deal] = [daily, deal].map(|mut times| percentile(&mut times, 50));
        let ratio = daily.div_duration_f64(deal);
        println!("  with {disk}: /daily {daily:.2?}, /deal {deal:.2?}, ratio {ratio:.2}");
    }
}

/// On a new bot, the time from the first player's command to the last one's hand.
fn rush(command: &str, preload: &Path) -> Duration {
    let bot = Crowd::bot().env("LD_PRELOAD", preload.display()).start();
    assert!(!bot.log().contains("LD_PRELOAD"), "the loader refused {}", preload.display());
    bot.forget_history();
    let players: Vec<Player> = (0..PLAYERS).map(|n| bot.private(&format!("Player {n}"))).collect();
    let (sent, started) = (bot.watch(), Instant::now());
    players.iter().for_each(|player| _ = player.say(command));
    let messages = std::iter::from_fn(|| sent.recv_timeout(PATIENCE).ok());
    let last = messages.filter(|message| message.has_hand()).nth(PLAYERS - 1);
    last.expect("a hand for everyone").at - started
}

fn slow_sync() -> PathBuf {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/floor/slow_sync.c");
    let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join("slow_sync.so");
    let built = Command::new("cc").args(["-shared", "-fPIC", source, "-o"]).arg(&library).status();
    assert!(built.expect("a C compiler").success());
    library
}
