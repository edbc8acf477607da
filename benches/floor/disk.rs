//! The database at its largest in long use with no restart, against the same records freshly imported.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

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
    let (data, is_over) = (bot.data_dir(), AtomicBool::new(false));
    let most = thread::scope(|scope| {
        let watcher = scope.spawn(|| {
            let mut most = 0.0;
            while !is_over.load(Ordering::Relaxed) {
                most = database_mib(&data).max(most);
                thread::sleep(Duration::from_millis(50));
            }
            most
        });
        let sizes = (0..ROUNDS).map(|_| {
            crowd.play(TYPED_PER_ROUND, RUN_LENGTH);
            crowd.tap(TAPPED_PER_ROUND, RUN_LENGTH);
            format!("{:.1}", database_mib(&data))
        });
        println!("  MiB after each fifth of the soak: {}", sizes.collect::<Vec<_>>().join(", "));
        is_over.store(true, Ordering::Relaxed);
        watcher.join().expect("the watcher ends")
    });
    bot.terminate();

    let export = bot.command(&["export"]).run().stdout;
    assert_eq!(bot.command(&["import", "--replace"]).run_with_input(export).code, Some(0));
    let (fresh, rewrites) = (database_mib(&data), bot.log().matches("rewrote").count());
    println!("  at most {most:.1} MiB, over {rewrites} rewrites; imported again: {fresh:.1} MiB");
    println!("  ratio: {:.2}", most / fresh);
}
