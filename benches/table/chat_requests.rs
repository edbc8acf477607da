//! Every command of the chat, and every kind of button that they lead to, on data that is at the
//! limits. The commands are read from the features and the buttons found by tapping, so a new one
//! has its row without any change here.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::limits::*;
use crate::stopwatch::Stopwatch;
use crate::support::{Bot, Message, Player};

/// These buttons are tapped after all others, in this order, since they take something away.
const LAST: [&str; 6] = [
    "class::archive",
    "class::leave",
    "class::remove",
    "class::dismiss",
    "class::delete",
    "erase:#",
];

/// Buttons that ask a question, each with its costliest answer.
const QUESTIONS: [(&str, &str); 5] = [
    ("class::new", "Seven B"),
    ("class::name", "Seven C"),
    ("class::zone", "Buenos Aires"),
    ("class::draft", "50 hard, due tomorrow"),
    ("class::due", "tomorrow 17:00"),
];

pub fn in_the_chat() {
    let server = AtTheLimits::start();
    let watch = Stopwatch::new(server.metrics);
    let (teacher, veteran) = (&server.teacher, &server.veteran);
    let commands = commands(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/features"));
    assert!(commands.contains("deal"), "the commands were not found: {commands:?}");
    let mut last = Vec::new();
    for (player, place) in [(veteran, "pupil"), (teacher, "teacher"), (&server.admin, "group")] {
        let mut visit =
            Visit { watch: &watch, player, place, tapped: HashSet::new(), last: Vec::new() };
        let with_words = [
            "solve 3 3 8 8".into(),
            format!("challenge {HANDS} hard"),
            format!("class {}", code(FULL_CLASS, 8)),
            format!("start c_{CHALLENGE}"),
            "start daily".into(),
            "start rated".into(),
            "drill fraction".into(),
            "timezone Europe/Berlin".into(),
            format!("ban {}", veteran.id()),
            format!("release {}", veteran.id()),
            format!("unban {}", veteran.id()),
        ];
        commands.iter().cloned().chain(with_words).for_each(|words| visit.command(&words));
        visit.play();
        last.extend(visit.last.into_iter().map(|tap| (player, tap)));
    }
    fullest_cup(&server.bot, &watch);
    server.bot.enable_inline_mode();
    for text in ["", "3 3 8 8"] {
        watch.time("inline query", || veteran.query(text));
    }
    last.sort_by_key(|(_, (kind, ..))| LAST.iter().position(|last| kind.contains(last)));
    for (player, (kind, message, data)) in last {
        watch.time(&kind, || player.press(&message, &data).toast());
    }
    watch.report();
}

/// All solve the first hand, and one the second.
fn fullest_cup(bot: &Bot, watch: &Stopwatch) {
    let group = bot.supergroup("Cup");
    let admin = group.admin("Admin");
    let others = Vec::from_iter((1..200).map(|number| group.member(&format!("Player {number}"))));
    admin.choose(&["30 s"]);
    let hand = watch.time("cup: joining", || admin.start_cup(&Vec::from_iter(&others)));
    let solve = |player: &Player, hand: &Message| {
        hand.hand().taps().into_iter().for_each(|key| _ = player.press(hand, hand.data_of_key(key)))
    };
    let hand = watch.time("cup: a hand", || {
        others.iter().chain([&admin]).for_each(|player| solve(player, &hand));
        group.next_hand()
    });
    watch.time("cup: its end", || {
        solve(&admin, &hand);
        std::thread::sleep(Duration::from_secs(20));
        group.next().says("/league");
    });
}

/// Those that the files in this folder declare.
fn commands(path: &Path) -> BTreeSet<String> {
    if let Ok(folder) = fs::read_dir(path) {
        return folder.flatten().flat_map(|entry| commands(&entry.path())).collect();
    }
    let source = fs::read_to_string(path).unwrap_or_default();
    let name =
        |before: &str| Some(before.trim_end().strip_suffix("\",")?.rsplit('"').next()?.to_owned());
    source.split("Offered::").filter_map(name).collect()
}

struct Visit<'a> {
    watch: &'a Stopwatch,
    player: &'a Player,
    place: &'a str,
    tapped: HashSet<String>,
    last: Vec<(String, Message, String)>,
}

impl Visit<'_> {
    fn command(&mut self, words: &str) {
        let name = words.split(' ').next().unwrap_or_default();
        self.watch
            .time(&format!("{}: /{name}", self.place), || self.player.say(format!("/{words}")));
        let replies = self.player.drain();
        self.tap_all(replies);
        // So that the next command finds no game in its way.
        self.watch.time(&format!("{}: /stop", self.place), || self.player.say("/stop"));
        self.player.drain();
    }

    fn tap_all(&mut self, messages: Vec<Message>) {
        for message in messages {
            for data in message.keyboard.iter().flatten().filter_map(|button| button.data.clone()) {
                let kind = format!("{}: {}", self.place, kind_of(&data));
                if !self.tapped.insert(kind.clone()) {
                    continue;
                } else if LAST.iter().any(|last| kind.contains(last)) {
                    self.last.push((kind, message.clone(), data));
                    continue;
                }
                self.watch.time(&kind, || self.player.press(&message, &data).toast());
                if let Some((_, answer)) = QUESTIONS.iter().find(|(one, _)| kind.contains(one)) {
                    self.watch.time(&format!("{kind}, answered"), || self.player.say(*answer));
                }
                let mut replies = self.player.drain();
                replies.extend(
                    self.player.bot_messages().into_iter().filter(|one| one.id == message.id),
                );
                self.tap_all(replies);
            }
        }
    }

    fn play(&self) {
        self.player.say("/deal");
        let hand = self.player.next_hand();
        // The buttons that were tapped have turned traps on.
        if !hand.hand().is_solvable() {
            self.player.say("/stop");
            return self.play();
        }
        self.watch.settle();
        let longest = "(1+2)*3 ".repeat(512);
        self.watch
            .time(&format!("{}: the longest message", self.place), || self.player.say(&longest));
        self.watch.time(&format!("{}: a right answer", self.place), || {
            self.player.solve(&hand);
            self.player.next_hand()
        });
    }
}

/// A button's data, with `#` for each id and number, and without a setting's value.
fn kind_of(data: &str) -> String {
    let is_word = |field: &str| field.chars().all(|c| c.is_ascii_lowercase());
    let most = if data.starts_with("1:class") {
        6
    } else if data.starts_with("1:set:") {
        1
    } else {
        2
    };
    let fields = data.split(':').skip(1).take(most);
    Vec::from_iter(fields.map(|field| if is_word(field) { field } else { "#" })).join(":")
}
