//! The picture of `/stats`: its time, the memory that it leaves, and answers while it is drawn.

use std::time::Instant;

use crate::crowd::Crowd;
use crate::meter::{cpu_time, percentile, resident_mib};

/// Twice this is as many as the bot draws in a minute.
const PICTURES: usize = 60;

pub fn beside_the_games() {
    let bot = Crowd::bot().start();
    let players: Vec<_> = (0..PICTURES).map(|nth| bot.private(&format!("Player {nth}"))).collect();
    for player in &players {
        player.play(player.deal(), "ssx");
    }
    let (memory, cpu) = (resident_mib(bot.pid()), cpu_time(bot.pid()));
    for player in &players {
        assert!(player.ask("/stats picture").photo.is_some());
    }
    println!("  CPU for a picture: {:.1?}", (cpu_time(bot.pid()) - cpu) / PICTURES as u32);
    println!("  memory: {memory:.1} MiB before, {:.1} MiB after", resident_mib(bot.pid()));

    let runner = bot.private("Runner");
    let (mut hand, mut waits) = (runner.ask("/practice"), Vec::new());
    // One at a time: the test Bot API decodes each on its only thread, and would be the stall.
    for player in &players {
        let answer = hand.hand().answer();
        player.say("/stats picture");
        let sent = Instant::now();
        hand = runner.ask(answer);
        waits.push(hand.at - sent);
        assert!(player.next().photo.is_some());
    }
    println!(
        "  an answer just after each request for one: median {:.1?}, p99 {:.1?}",
        percentile(&mut waits, 50),
        percentile(&mut waits, 99),
    );
}
