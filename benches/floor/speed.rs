//! What a right answer costs, and how long it takes.

use std::time::{Duration, Instant};

use crate::crowd::Crowd;
use crate::echo;
use crate::meter::{cpu_time, percentile};
use crate::support::Bot;

const CHATS: usize = 1000;
const ROUNDS: usize = 5;
const ANSWERS_PER_ROUND: usize = 10_000;

/// The two bots take turns, so that both meet the same noise.
pub fn cpu_per_answer() {
    let game = Crowd::bot().start();
    let mut players = Crowd::gather(&game, CHATS);
    players.play(CHATS, i64::MAX);
    let echo = echo::setup(players.sample()).start();
    let mut talkers = Crowd::gather(&echo, CHATS);
    talkers.play(CHATS, i64::MAX);

    let (mut ours, mut floor) = (Cost::default(), Cost::default());
    for _ in 0..ROUNDS {
        ours.add(&game, &mut players);
        floor.add(&echo, &mut talkers);
    }
    ours.print("make24");
    floor.print("echo bot");
    println!("  ratio: {:.2}", ours.cpu.div_duration_f64(floor.cpu));
}

pub fn answer_to_next_hand() {
    let bot = Crowd::bot().start();
    let mut waits = Crowd::gather(&bot, CHATS).play_steadily(300, 30);
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&mut waits, percent));
    println!(
        "  {} answers at 300/s: median {median:.1?}, p99 {p99:.1?}, worst {worst:.1?}",
        waits.len()
    );
}

#[derive(Default)]
struct Cost {
    cpu: Duration,
    wall: Duration,
}

impl Cost {
    fn add(&mut self, bot: &Bot, crowd: &mut Crowd) {
        let (cpu, wall) = (cpu_time(bot.pid()), Instant::now());
        crowd.play(ANSWERS_PER_ROUND, i64::MAX);
        self.cpu += cpu_time(bot.pid()) - cpu;
        self.wall += wall.elapsed();
    }

    fn print(&self, name: &str) {
        let answers = (ROUNDS * ANSWERS_PER_ROUND) as u32;
        let rate = f64::from(answers) / self.wall.as_secs_f64();
        println!("  {name}: {:.0?} of CPU per answer, at {rate:.0} answers/s", self.cpu / answers);
    }
}
