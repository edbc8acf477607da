//! `/top` on a large world board, and the start that follows the writing of it.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::meter::{database_mib, percentile, resident_mib};
use crate::support::{Bot, Message, PATIENCE, Player};

const ASKERS: usize = 2000;

pub fn top_and_start() {
    let [small, large] = [100_000, 1_000_000].map(measure);
    println!("  ratio of the medians: {:.2}", large.div_duration_f64(small));
}

/// Returns the median time from a `/top` to its answer.
fn measure(players: usize) -> Duration {
    let mut bot = Bot::setup().stopped();
    bot.forget_history();
    let askers: Vec<Player> = (0..ASKERS).map(|_| bot.private("Asker")).collect();
    let importing = import(&bot, |out| write_runs(out, players, &askers));
    let sent = bot.watch();
    let ready = time_to_a_hand(&mut bot, &sent);
    let backup = await_backup(&bot);

    // Each asker asks once, so their rows are not in the cache.
    let ask = |asker: &Player| {
        let asked = Instant::now();
        asker.say("/top");
        sent.recv_timeout(PATIENCE).expect("a board").says("Your rank").at - asked
    };
    let mut times: Vec<Duration> = askers.iter().map(ask).collect();
    let [median, p99] = [50, 99].map(|percent| percentile(&mut times, percent));
    println!("  {players} players: /top through HTTP, median {median:.2?}, p99 {p99:.2?}");
    println!(
        "    import {importing:.1?}, then first hand {ready:.2?} after the start; backup {backup:.1?}"
    );
    println!(
        "    {:.0} MiB resident, {:.0} MiB on disk",
        resident_mib(bot.pid()),
        database_mib(&bot.data_dir())
    );

    bot.kill();
    forget_summary(&bot.data_dir().join("db")).expect("sled's folder");
    println!(
        "    first hand with the whole log to replay: {:.2?}",
        time_to_a_hand(&mut bot, &sent)
    );
    median
}

/// Imports the lines that `write` gives, and returns how long the import took.
pub fn import(bot: &Bot, write: impl FnOnce(&mut dyn Write) -> std::io::Result<()>) -> Duration {
    let export = bot.dir().join("export.jsonl");
    let written = File::create(&export).map(BufWriter::new).and_then(|mut out| {
        writeln!(out, r#"{{"kind":"format","version":2}}"#)?;
        write(&mut out)?;
        writeln!(out, r#"{{"kind":"end"}}"#)?;
        out.flush()
    });
    written.expect("room for the export");

    let started = Instant::now();
    let mut import = Command::new(crate::support::binary());
    import.arg("import").current_dir(bot.dir()).env_clear();
    let imported = import.stdin(File::open(&export).expect("the export")).output();
    assert!(imported.expect("the import runs").status.success());
    started.elapsed()
}

/// The day's backup reads everything, and would be measured too. Returns how long it took.
pub fn await_backup(bot: &Bot) -> Duration {
    let started = Instant::now();
    while !bot.log().contains("wrote the backup") {
        std::thread::sleep(Duration::from_millis(100));
    }
    started.elapsed()
}

/// The id of one of `players`, among whom the askers are evenly spread.
pub fn id_among(players: usize, number: usize, askers: &[Player]) -> i64 {
    let stride = players / askers.len();
    if number.is_multiple_of(stride) { askers[number / stride].id() } else { number as i64 }
}

/// Starts the bot, and has a newcomer deal.
fn time_to_a_hand(bot: &mut Bot, sent: &Receiver<Message>) -> Duration {
    let started = Instant::now();
    bot.restart();
    let newcomer = bot.private("Newcomer");
    newcomer.say("/deal");
    let messages = std::iter::from_fn(|| sent.recv_timeout(PATIENCE).ok());
    let mut theirs = messages.filter(|message| message.chat_id == newcomer.id());
    theirs.next().expect("a hand").at - started
}

/// Leaves sled as if all had been written since the last start: its slowest case.
fn forget_summary(database: &Path) -> std::io::Result<()> {
    let files = std::fs::read_dir(database)?.flatten();
    let mut summaries =
        files.filter(|file| file.file_name().to_string_lossy().starts_with("snap."));
    summaries.try_for_each(|file| std::fs::remove_file(file.path()))
}

/// Each player has one run, on the boards of all time and of its week. Scores thin out upwards,
/// so that tens of thousands tie at the low ones.
fn write_runs(out: &mut dyn Write, players: usize, askers: &[Player]) -> std::io::Result<()> {
    let mut rng = StdRng::seed_from_u64(24);
    let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("a clock").as_millis() as usize;
    for number in 0..players {
        let id = id_among(players, number, askers);
        let hands = 1 + (-12.0 * (1.0 - rng.random::<f64>()).ln()) as u32;
        let (points, at) =
            (hands * 10 - [0, 0, 5, 8][rng.random_range(0..4)], now - players + number);
        let best = format!(r#""points":{points},"at":{at}"#);
        let rules = r#""rules":{"seconds":60,"lives":3,"ranked":true}"#;
        writeln!(
            out,
            r#"{{"kind":"player","id":{id},"name":"Player {number}","best":{{{best}}}}}"#
        )?;
        writeln!(
            out,
            r#"{{"kind":"run","player":{id},"game":{number},"hands":{hands},{best},{rules}}}"#
        )?;
        for board in ["world", "world/2026-01-05"] {
            writeln!(
                out,
                r#"{{"kind":"row","board":"{board}","player":{id},"score":{points},"at":{at}}}"#
            )?;
        }
    }
    Ok(())
}
