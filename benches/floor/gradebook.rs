//! The gradebook of a class with 200 pupils and 200 pieces of work, and a game beside it.

use std::io::Write;
use std::time::{Duration, Instant, UNIX_EPOCH};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use serde_json::json;

use crate::board::{await_backup, import};
use crate::meter::{percentile, resident_mib};
use crate::support::{Bot, Player};

const PUPILS: u64 = 200;
const WORK: u64 = 200;
const HANDS: usize = 10;
const CLASS: &str = "00000000000000ab";
const OPENINGS: usize = 30;
/// Any quicker, and the teacher would be made to wait for taking more than a share of the server.
const BETWEEN_OPENINGS: Duration = Duration::from_millis(500);
const ANSWERS: usize = 500;

pub fn of_a_large_class() {
    let mut bot = Bot::setup().table().stopped();
    let (teacher, player) = (bot.private("Teacher"), bot.private("Player"));
    import(&bot, |out| write_class(out, teacher.id()));
    bot.restart();
    await_backup(&bot);

    let (page, screen) = (teacher.ask("/class"), bot.site().mini_app(&teacher.user));
    let as_a_file = || {
        teacher.press(&page, &format!("1:class::csv:{CLASS}"));
        let lines = teacher.next_document().bytes.into_iter().filter(|byte| *byte == b'\n');
        assert_eq!(lines.count() as u64, PUPILS + 1);
    };
    let on_screen = || {
        let book = screen.ask(
            json!({ "type": "class", "id": CLASS, "request": { "type": "gradebook" } }),
            "gradebook",
        );
        assert_eq!(book["pupils"].as_array().map(Vec::len), Some(PUPILS as usize));
    };
    let before = resident_mib(bot.pid());
    let opened = |open: &dyn Fn()| {
        let after_a_rest = |_| {
            std::thread::sleep(BETWEEN_OPENINGS);
            timed(open)
        };
        (0..OPENINGS).map(after_a_rest).collect()
    };
    report("on screen, to the parsed frame", opened(&on_screen));
    report("as a CSV file in the chat", opened(&as_a_file));
    println!("  {before:.0} MiB resident before, {:.0} MiB after", resident_mib(bot.pid()));
    let join = |_| {
        let pupil = bot.private("Newcomer");
        let question = pupil.ask("/class AAAA-AAAA");
        timed(|| _ = pupil.tap_on(&question, "Join"))
    };

    report("right answer to next hand, alone", answer_times(&player));
    std::thread::scope(|scope| {
        let playing = scope.spawn(|| answer_times(&player));
        while !playing.is_finished() {
            on_screen();
            as_a_file();
        }
        let times = playing.join().expect("the player's times");
        report("the same, with gradebooks opened without pause", times);
    });
    report("joining the class", (0..OPENINGS).map(join).collect());
}

fn timed(act: impl FnOnce()) -> Duration {
    let started = Instant::now();
    act();
    started.elapsed()
}

fn report(what: &str, mut times: Vec<Duration>) {
    let [median, p99, slowest] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
    println!("  {what}: median {median:.1?}, p99 {p99:.1?}, slowest {slowest:.1?}");
}

fn answer_times(player: &Player) -> Vec<Duration> {
    let mut hand = player.deal();
    let answer = |_| {
        std::thread::sleep(Duration::from_millis(10));
        let sum = hand.hand().answer();
        timed(|| {
            player.say(sum);
            hand = player.next_hand();
        })
    };
    (0..ANSWERS).map(answer).collect()
}

/// Of a hundred cells, 90 are finished, 5 started and 5 missing. Each go has its answers.
fn write_class(out: &mut dyn Write, teacher: i64) -> std::io::Result<()> {
    let mut rng = StdRng::seed_from_u64(24);
    let now = UNIX_EPOCH.elapsed().expect("a clock").as_millis() as i64;
    let today = crate::support::date_at(now / 1000);
    let work = |n| json!({ "id": 1000 + n, "title": format!("Homework {n}"), "made": now, "due": now, "hands": HANDS });
    let class = json!({
        "kind": "class", "id": CLASS, "name": "7B", "zone": "Europe/Berlin", "code": "AAAA-AAAA",
        "teachers": [{ "id": 1, "player": teacher, "is_owner": true }], "seen": today,
        "work": Vec::from_iter((0..WORK).map(work)), "numbered": 2000,
    });
    writeln!(out, "{class}")?;
    for number in 0..PUPILS {
        let (player, mut marks) = ((1 << 62) + number, Vec::new());
        for work in 1000..1000 + WORK {
            let (go, played) = match rng.random_range(0..100) {
                0..5 => continue,
                5..10 => ("started", HANDS / 2),
                _ => ("done", HANDS),
            };
            marks.push(json!([work, player, go, now + rng.random_range(-900..100), played]));
            let hand = r#"{"hand":"5577","answer":"5 + 7 + 5 + 7","tries":1,"hints":0,"ms":12345}"#;
            writeln!(
                out,
                r#"{{"kind":"attempt","player":{player},"set":"work-{CLASS}-{work}","finished":{},"at":{now},"marks":[{}]}}"#,
                played == HANDS,
                vec![hand; played].join(",")
            )?;
        }
        let code = format!("AAAAAAA{number:03o}").replace('0', "8").replace('1', "9");
        let pupil = json!({
            "kind": "pupil", "class": CLASS, "id": 10 + number, "name": format!("Pupil {number}"),
            "code": code, "accounts": [{ "player": player, "entered": "as_own_guest" }], "marks": marks,
        });
        writeln!(out, "{pupil}")?;
    }
    Ok(())
}
