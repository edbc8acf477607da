//! From nobody to many rooms at once: the memory that they take, and what the chat notices.

use std::time::Duration;

use futures::future::{join_all, try_join_all};
use tokio::runtime::Builder;
use tokio::time::{Instant, sleep, sleep_until};

use crate::crowd::Crowd;
use crate::meter::{cpu_time, percentile, resident_kib, resident_mib};
use crate::room::Room;
use crate::server::Server;
use crate::support::{Bot, make24};

const SEATS: usize = 10_000;
const ROOMS: usize = 300;
/// Each hand is thought about, answered, and looked back on.
const THINKING: Duration = Duration::from_secs(4);
const ANSWERING: Duration = Duration::from_secs(8);
const WHOLE_HAND: Duration = Duration::from_secs(20);
const HANDS: u32 = 3;
/// As in the chat's own `latency`.
const CHATS: usize = 1000;
const CHAT_RATE: u32 = 300;
const CHAT_SECONDS: u32 = 30;

#[tokio::main(flavor = "current_thread")]
pub async fn idle_memory() {
    let server = Server::new();
    let alone = make24(&["serve"]).env("MAKE24_LISTEN", server.address).spawn();
    alone.wait_for_log("The table is at");
    server.page_version().await;
    println!("  make24 serve: {:.1} MiB", resident_mib(alone.pid()));

    let server = Server::new();
    let bot = server.start();
    bot.wait_until("a second poll", || bot.call_count("getUpdates") > 1);
    server.page_version().await;
    println!("  the bot with its table: {:.1} MiB", resident_mib(bot.pid()));
}

pub fn many_rooms() {
    let server = Server::new();
    let mut bot = server.start();
    back_up_first(&mut bot);
    let mut crowd = Crowd::gather(&bot, CHATS);
    let mut time_the_chat = |when: &str| {
        let cpu = cpu_time(bot.pid());
        let mut waits = crowd.play_steadily(CHAT_RATE, CHAT_SECONDS);
        let worst = waits.chunks(CHAT_RATE as usize).filter_map(|second| second.iter().max());
        println!(
            "  each second's worst, in ms: {:?}",
            Vec::from_iter(worst.map(Duration::as_millis))
        );
        let [median, p99] = [50, 99].map(|percent| percentile(&mut waits, percent));
        let cores = (cpu_time(bot.pid()) - cpu).as_secs_f64() / f64::from(CHAT_SECONDS);
        println!("  the chat {when}: median {median:.1?}, p99 {p99:.1?}; {cores:.2} of a core");
        p99
    };
    let alone = time_the_chat("alone");
    let before = resident_kib(bot.pid());
    let report_memory = |when: &str| {
        let each = (resident_kib(bot.pid()) - before) / SEATS as f64;
        let all = resident_mib(bot.pid());
        println!("  {SEATS} seats, {when}: {all:.0} MiB, {each:.1} KiB a seat");
    };

    // The seats stand for other machines, so their thread takes no core that the server wants.
    let give_way = || _ = rustix::process::nice(19).expect("a lower priority");
    let mut runtime = Builder::new_multi_thread();
    let runtime = runtime.worker_threads(1).on_thread_start(give_way).enable_all().build();
    let runtime = runtime.expect("a runtime");
    let gather = |number| Room::gather(&server, (SEATS + number) / ROOMS, serde_json::json!({}));
    let rooms = runtime.block_on(join_all((0..ROOMS).map(gather)));
    report_memory("in their lobbies");

    let start = Instant::now();
    let games = (0..).zip(rooms).map(|(number, room)| {
        runtime.spawn(play(room, start + WHOLE_HAND * number / ROOMS as u32))
    });
    let games: Vec<_> = games.collect();
    // By then every room has started, and none ends before the chat does.
    std::thread::sleep(WHOLE_HAND);
    let beside = time_the_chat("beside the rooms");
    println!("  ratio of p99s: {:.2}", beside.div_duration_f64(alone));
    let games = runtime.block_on(try_join_all(games)).expect("every room plays to the end");
    report_memory(&format!("{HANDS} hands in"));

    let mut waits = games.concat();
    let [median, p99] = [50, 99].map(|percent| percentile(&mut waits, percent));
    println!("  {} answers in the rooms: median {median:.1?}, p99 {p99:.1?}", waits.len());
}

/// The day's one backup follows the first data by a minute, and so would fall into one of the two
/// timings. A start that finds data writes it at once.
fn back_up_first(bot: &mut Bot) {
    let player = bot.private("First");
    player.deal();
    player.ask("/stop");
    bot.close();
    bot.restart();
    bot.wait_for_log("wrote the backup");
}

/// The seats stay connected afterwards, for as long as the runtime reads their sockets.
async fn play(mut room: Room, start: Instant) -> Vec<Duration> {
    let mut waits = Vec::new();
    for number in 0..HANDS {
        sleep_until(start + WHOLE_HAND * number).await;
        let hand = room.deal().await;
        sleep(THINKING).await;
        waits.extend(room.answer(&hand, ANSWERING).await);
    }
    waits
}
