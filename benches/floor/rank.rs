//! A player's rank in the daily five, among a thousand players and among a million.

use std::io::Write;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, UNIX_EPOCH};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::board::{await_backup, id_among, import};
use crate::meter::percentile;
use crate::support::{Bot, Message, PATIENCE, Player};

const ASKERS: usize = 1000;
const HANDS: [&str; 5] = ["5577", "A3KK", "69TJ", "567Q", "4489"];

/// A bot on which everyone has played today's set.
struct Played {
    askers: Vec<Player>,
    sent: Receiver<Message>,
    _bot: Bot,
}

/// The two bots take turns, so that both meet the same noise.
pub fn of_the_daily() {
    let (small, large) = (Played::by(1000), Played::by(1_000_000));
    let turn = |asker| (small.ask(asker), large.ask(asker));
    let (few, many): (Vec<_>, Vec<_>) = (0..ASKERS).map(turn).unzip();
    let [few, many] = [("1,000", few), ("1,000,000", many)].map(|(players, mut times)| {
        let [median, p99] = [50, 99].map(|percent| percentile(&mut times, percent));
        println!("  {players} players: /daily through HTTP, median {median:.2?}, p99 {p99:.2?}");
        median
    });
    println!("  ratio of the medians: {:.2}", many.div_duration_f64(few));
}

impl Played {
    fn by(players: usize) -> Self {
        let mut bot = Bot::setup().stopped();
        bot.forget_history();
        let askers: Vec<Player> = (0..ASKERS).map(|_| bot.private("Asker")).collect();
        import(&bot, |out| write_attempts(out, players, &askers));
        bot.restart();
        await_backup(&bot);
        Self { askers, sent: bot.watch(), _bot: bot }
    }

    fn ask(&self, asker: usize) -> Duration {
        let asked = Instant::now();
        self.askers[asker].say("/daily");
        self.sent.recv_timeout(PATIENCE).expect("a result").says("#").at - asked
    }
}

/// All solve the first hand, and seven in ten of the others, each in 3 to 60 s. That makes
/// thousands of different scores.
fn write_attempts(out: &mut dyn Write, players: usize, askers: &[Player]) -> std::io::Result<()> {
    let mut rng = StdRng::seed_from_u64(24);
    let now = UNIX_EPOCH.elapsed().expect("a clock").as_millis() as i64;
    let today = crate::support::date_at(now / 1000);
    for number in 0..players {
        let (id, at) = (id_among(players, number, askers), now - (players - number) as i64);
        let results = HANDS.map(|hand| {
            (hand, hand == HANDS[0] || rng.random_bool(0.7), rng.random_range(3000..60_000))
        });
        let marks = results.map(|(hand, solved, ms)| {
            let answer = if solved { r#""answer":"5 + 7 + 5 + 7","# } else { "" };
            format!(r#"{{"hand":"{hand}",{answer}"tries":1,"hints":0,"ms":{ms}}}"#)
        });
        let solved = results.iter().filter(|result| result.1).count() as u64;
        let ms: u64 = results.iter().filter(|result| result.1).map(|result| result.2).sum();
        let (score, marks) = ((solved + 1) * 1_000_000_000 - 1 - ms / 100, marks.join(","));
        let by = format!(r#""player":{id},"at":{at}"#);
        writeln!(out, r#"{{"kind":"player","id":{id},"name":"Player {number}"}}"#)?;
        writeln!(
            out,
            r#"{{"kind":"attempt",{by},"set":"{today}","finished":true,"marks":[{marks}]}}"#
        )?;
        writeln!(out, r#"{{"kind":"row",{by},"board":"set/{today}","score":{score}}}"#)?;
    }
    Ok(())
}
