//! A server whose data is at every stated limit, put there by an import.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::Command;
use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{Bot, Player, Screen, date_in, free_port};

pub const CLASSES: u64 = 100;
const CLASSES_OF_A_PUPIL: u64 = 20;
const HELD: u64 = 20;
pub const PUPILS: u64 = 250;
pub const WORK: u64 = 250;
pub const HANDS: usize = 50;
pub const SEATS: u64 = 1000;
/// These have no limit. They are of a player who has played every day for three years.
const DAYS: i64 = 1000;
const RUNS: u64 = 5000;
const CHALLENGES: u64 = 1000;
/// Players of one group, and of one challenge.
const CROWD: u64 = 2000;

/// Guests, by number. The full class has a row for each of the first, but for the last few rows.
pub const TEACHER: u64 = 5000;
/// A pupil of as many classes as one can be, with a long history.
pub const VETERAN: u64 = 0;
/// The first pupils have all their answers stored, and all have those of the first work.
pub const WITH_ANSWERS: u64 = 6;
/// Rows and work that are left free, for the requests that add some.
pub const FREE: u64 = 4;
pub const FULL_CLASS: u64 = 1;
pub const FIRST_PUPIL: u64 = 10;
pub const FIRST_WORK: u64 = 1000;
/// Nobody has begun it.
pub const OPEN_WORK: u64 = FIRST_WORK + WORK - FREE - 1;
/// The veteran's in Telegram, which the crowd has played.
pub const CHALLENGE: &str = "0000000000000001";

pub struct AtTheLimits {
    pub bot: Bot,
    pub metrics: SocketAddr,
    /// As the teacher and the veteran are, but in Telegram. The teacher is an operator too.
    pub teacher: Player,
    pub veteran: Player,
    pub admin: Player,
    version: String,
}

impl AtTheLimits {
    pub fn start() -> Self {
        let metrics = SocketAddr::from((Ipv4Addr::LOCALHOST, free_port()));
        let mut bot =
            Bot::setup().privacy_mode_off().table().env("MAKE24_METRICS_LISTEN", metrics).stopped();
        let (teacher, veteran) = (bot.private("Teacher"), bot.private("Veteran"));
        let group = bot.supergroup("Crowd");
        let admin = group.admin("Admin");
        bot.reconfigure(|launch| launch.env("MAKE24_ADMINS", teacher.id()));

        let path = bot.dir().join("export.jsonl");
        let mut export = Export::new(File::create(&path).expect("room for the export"));
        export.all(teacher.id(), veteran.id(), group.id()).expect("room for the export");
        let mut import = Command::new(crate::support::binary());
        import.arg("import").current_dir(bot.dir()).env_clear();
        let imported = import.stdin(File::open(&path).expect("the export")).output();
        assert!(imported.as_ref().is_ok_and(|run| run.status.success()), "{imported:?}");

        bot.restart();
        while !bot.log().contains("wrote the backup") {
            std::thread::sleep(Duration::from_millis(100));
        }
        let version = bot.site().version();
        Self { bot, metrics, teacher, veteran, admin, version }
    }

    /// A socket of this guest's, from an address of their own.
    pub fn guest(&self, number: u64) -> Screen {
        let address = Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 1).to_bits() + number as u32);
        let screen = Screen::connect(self.bot.site(), &[("x-forwarded-for", &address.to_string())]);
        let screen = screen.expect("a socket");
        screen.ask(self.hello(&token(number)), "welcome");
        screen
    }

    pub fn hello(&self, token: &str) -> Value {
        json!({ "type": "hello", "token": token, "version": self.version, "language": "en" })
    }
}

pub fn token(guest: u64) -> String {
    format!("guest.{}.secret", id_of(guest))
}

pub fn class_id(number: u64) -> String {
    format!("{number:016x}")
}

/// A class's code is its number, and a pupil's their guest's.
pub fn code(number: u64, length: usize) -> String {
    format!("{number:A>length$o}").replace('0', "8").replace('1', "9")
}

/// As long as a name or a title may be.
pub fn long_name(number: u64) -> String {
    format!("{} {number:04}", "ש".repeat(55))
}

/// A request about a class.
pub fn about(class: u64, request: Value) -> Value {
    json!({ "type": "class", "id": class_id(class), "request": request })
}

fn id_of(guest: u64) -> i64 {
    (1 << 62) + guest as i64
}

struct Export {
    out: BufWriter<File>,
    now: u64,
    today: String,
    /// Hands that have a solution, as a set stores them.
    hands: Vec<String>,
}

impl Export {
    fn new(file: File) -> Self {
        let now = UNIX_EPOCH.elapsed().expect("a clock").as_millis() as u64;
        let today = date_in(0);
        let ranks = || "A23456789".chars();
        let hands = ranks().flat_map(|a| ranks().map(move |b| (a, b))).flat_map(|(a, b)| {
            ranks().filter(move |c| a <= b && b <= *c).map(move |c| [a, b, c, 'Q'])
        });
        let is_solvable = |ranks: &[char; 4]| {
            let hand = ranks.map(String::from).join(" ").parse().expect("a hand");
            !make24::solve(hand).is_empty()
        };
        let hands = hands.filter(is_solvable).map(|[a, b, c, d]| format!("{a}c{b}d{c}h{d}s"));
        Self { out: BufWriter::new(file), now, today, hands: hands.take(HANDS).collect() }
    }

    fn line(&mut self, record: Value) -> io::Result<()> {
        writeln!(self.out, "{record}")
    }

    fn all(&mut self, teacher: i64, veteran: i64, group: i64) -> io::Result<()> {
        self.line(json!({ "kind": "format", "version": 2 }))?;
        let secret_hash = hex::encode(Sha256::digest("secret"));
        for id in (0..CROWD).chain([TEACHER]).map(id_of) {
            let seen = self.today.clone();
            self.line(
                json!({ "kind": "guest", "id": id, "secret_hash": secret_hash, "seen": seen }),
            )?;
            self.line(
                json!({ "kind": "player", "id": id, "name": format!("Player {}", id % 9973) }),
            )?;
        }
        // One place is left for a new class.
        for class in 1..CLASSES {
            self.class(class, [id_of(TEACHER), teacher], [id_of(VETERAN), veteran])?;
        }
        self.history(1, id_of(VETERAN), "guest-daily")?;
        self.history(0, veteran, "set")?;
        self.line(json!({ "kind": "player", "id": veteran, "name": "Veteran" }))?;
        self.crowd(group, veteran)?;
        self.line(json!({ "kind": "end" }))?;
        self.out.flush()
    }

    fn class(&mut self, number: u64, teachers: [i64; 2], veterans: [i64; 2]) -> io::Result<()> {
        let (id, now, all_work) = (class_id(number), self.now, FIRST_WORK..=OPEN_WORK);
        let work = all_work.clone().map(|id| {
            json!({
                "id": id, "title": long_name(id), "made": now, "due": now + 9_000_000_000,
                "hands": HANDS, "holds_solutions": id > OPEN_WORK - (HELD - FREE), "begun": id != OPEN_WORK,
            })
        });
        let teacher = |(id, player)| json!({ "id": id, "player": player, "is_owner": true });
        self.line(json!({
            "kind": "class", "id": id, "name": long_name(number), "zone": "Europe/Berlin",
            "code": code(number, 8), "teachers": Vec::from_iter((1..).zip(teachers).map(teacher)),
            "seen": self.today, "board": true, "work": Vec::from_iter(work), "numbered": 2000,
        }))?;
        for work in all_work {
            self.set(&format!("work-{id}-{work}"), None, now)?;
        }
        for pupil in 0..if number == FULL_CLASS {
            PUPILS - FREE
        } else {
            (number <= CLASSES_OF_A_PUPIL).into()
        } {
            let players = if pupil == VETERAN { veterans.to_vec() } else { vec![id_of(pupil)] };
            let account = |player| json!({ "player": player, "entered": "by_class_code" });
            let marks =
                (FIRST_WORK..OPEN_WORK).map(|work| json!([work, players[0], "done", now, 40]));
            self.line(json!({
                "kind": "pupil", "class": id, "id": FIRST_PUPIL + pupil, "name": long_name(pupil),
                "code": code(number * 1000 + pupil, 10), "marks": Vec::from_iter(marks),
                "accounts": Vec::from_iter(players.iter().map(account)),
            }))?;
            let has_all = number == FULL_CLASS && pupil < WITH_ANSWERS;
            for work in FIRST_WORK..if has_all { OPEN_WORK } else { FIRST_WORK + 1 } {
                self.attempt(players[0], &format!("work-{id}-{work}"), HANDS)?;
            }
        }
        Ok(())
    }

    fn history(&mut self, number: u64, player: i64, daily_board: &str) -> io::Result<()> {
        let rules = json!({ "seconds": 60, "lives": 3, "ranked": true });
        for game in 0..RUNS {
            self.line(json!({
                "kind": "run", "player": player, "game": game, "points": 10 + game % 50 * 10,
                "hands": 50, "at": self.now - (RUNS - game) * 17_000_000, "rules": rules,
            }))?;
        }
        for day in (1..=DAYS).map(|ago| date_in(-ago)) {
            self.attempt(player, &day, 5)?;
            self.row(&format!("{daily_board}/{day}"), player, 5_000_000_000)?;
        }
        for challenge in 1..=CHALLENGES {
            let made = self.now - 86_400_000 - challenge;
            self.set(&class_id(number * CHALLENGES + challenge), Some(player), made)?;
        }
        let circles = Vec::from_iter(0..100);
        self.line(json!({ "kind": "circles", "player": player, "circles": circles }))
    }

    fn crowd(&mut self, group: i64, veteran: i64) -> io::Result<()> {
        for number in 1..=CROWD {
            let (id, guest) = (number as i64, id_of(number));
            self.line(json!({ "kind": "player", "id": id, "name": "Member", "groups": [group] }))?;
            self.line(json!({ "kind": "circles", "player": id, "circles": [number % 100] }))?;
            for board in [format!("group/{group}"), "world".into(), format!("set/{}", self.today)] {
                self.row(&board, id, 10 * number)?;
            }
            self.attempt(id, &self.today.clone(), 5)?;
            self.row("guests", guest, 10 * number)?;
            self.row(&format!("set/{CHALLENGE}"), guest, number)?;
            self.attempt(guest, CHALLENGE, if number < 100 { HANDS } else { 1 })?;
        }
        let shut_out = Vec::from_iter(1..200);
        self.row(&format!("group/{group}"), veteran, 5)?;
        self.line(json!({
            "kind": "settings", "venue": { "group": group }, "chosen": {}, "shut_out": shut_out,
        }))
    }

    fn set(&mut self, id: &str, maker: Option<i64>, made: u64) -> io::Result<()> {
        let (hands, rules) = (self.hands.join(r#"",""#), format!(r#"{{"hands":{HANDS}}}"#));
        let maker = json!(maker);
        writeln!(
            self.out,
            r#"{{"kind":"set","id":"{id}","maker":{maker},"made":{made},"rules":{rules},"hands":["{hands}"]}}"#
        )
    }

    fn attempt(&mut self, player: i64, set: &str, hands: usize) -> io::Result<()> {
        let hand = r#"{"hand":"5577","answer":"5 + 7 + 5 + 7","tries":1,"hints":0,"ms":12345}"#;
        let (at, marks) = (self.now, vec![hand; hands].join(","));
        writeln!(
            self.out,
            r#"{{"kind":"attempt","player":{player},"set":"{set}","finished":true,"at":{at},"marks":[{marks}]}}"#
        )
    }

    fn row(&mut self, board: &str, player: i64, score: u64) -> io::Result<()> {
        let at = self.now;
        self.line(
            json!({ "kind": "row", "board": board, "player": player, "score": score, "at": at }),
        )
    }
}
