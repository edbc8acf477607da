//! The database after long use, against the same records freshly imported.

use std::time::Instant;

use crate::crowd::Crowd;
use crate::memory::RUN_LENGTH;
use crate::meter::database_mib;

const CHATS: usize = 1000;
const ROUNDS: usize = 5;
const TYPED_PER_ROUND: usize = 30_000;
const TAPPED_PER_ROUND: usize = 10_000;

pub fn after_a_soak() {
    let mut bot = Crowd::bot().start();
    let mut crowd = Crowd::gather(&bot, CHATS);
    let sizes = (0..ROUNDS).map(|_| {
        crowd.play(TYPED_PER_ROUND, RUN_LENGTH);
        crowd.tap(TAPPED_PER_ROUND, RUN_LENGTH);
        format!("{:.1}", database_mib(&bot))
    });
    println!("  MiB after each fifth of the soak: {}", sizes.collect::<Vec<_>>().join(", "));

    bot.terminate();
    let started = Instant::now();
    bot.restart();
    let ready = started.elapsed();
    bot.terminate();
    let used = database_mib(&bot);

    let export = bot.command(&["export"]).run().stdout;
    assert_eq!(bot.command(&["import", "--replace"]).run_with_input(export).code, Some(0));
    let fresh = database_mib(&bot);
    println!("  after a restart of {ready:.2?}: {used:.1} MiB; imported again: {fresh:.1} MiB");
    println!("  ratio: {:.2}", used / fresh);
}
