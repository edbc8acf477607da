//! The server and its people, and the ways in which they ask it for something.

use std::collections::BTreeMap;
use std::fmt::Arguments;
use std::time::{Duration, Instant, UNIX_EPOCH};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use super::checks;
use super::features::Known;
use super::person::{Person, Post, Tab, Who};
use super::sums::{Answer, outline, row_of, row_on_page};
use crate::calendar::MONDAY;
use crate::support::{
    Bot, Clock, Message, Player, Screen, Site, TOKEN, free_port, init_data_at, new_id,
};

/// Longer than any step, so that no hand runs out unless an action means it to.
pub const ROUND_SECONDS: u32 = 600;
const IN_TELEGRAM: usize = 4;
const GUESTS: usize = 4;
const MOST_TABS: usize = 2;

/// If the test has failed, dropping it prints the last steps.
pub struct World {
    pub people: Vec<Person>,
    pub known: Known,
    pub rng: StdRng,
    pub step: u64,
    pub journal: Vec<String>,
    /// How often each thing was done or checked.
    pub counts: BTreeMap<&'static str, u32>,
    /// Every name that was given out.
    pub names: Vec<String>,
    /// Every sum that was sent for a hand.
    pub answers: Vec<Answer>,
    /// What has been sent to people, and is not checked yet.
    pub post: Vec<(Who, Post)>,
    /// Until then a room may still find that someone has left.
    pub rooms_rest_at: Instant,
    pub bot: Bot,
    /// They only moderate.
    pub operator: Player,
    pub clock: Clock,
    /// In seconds, and always whole minutes, so that the server's minutes stay the real ones.
    pub ahead: u64,
    seed: u64,
    metrics: Site,
    version: String,
    /// A guest who does nothing but wait for the writer.
    bystander: String,
}

impl World {
    pub fn new(seed: u64) -> Self {
        let (clock, metrics) = (Clock::new(), Site { port: free_port() });
        let ahead = MONDAY - UNIX_EPOCH.elapsed().unwrap().as_secs() / 60 * 60;
        clock.set_ahead(ahead as i64);
        let setup = Bot::setup().table().round_seconds(ROUND_SECONDS);
        let setup = setup.env("MAKE24_METRICS_LISTEN", format!("127.0.0.1:{}", metrics.port));
        let mut bot = setup.launch(|launch| clock.in_use(launch)).stopped();
        let operator = bot.private("Operator");
        bot.reconfigure(|launch| launch.env("MAKE24_ADMINS", operator.id()));
        bot.enable_inline_mode();
        bot.restart();
        let mut world = Self {
            people: Vec::new(),
            known: Known::default(),
            rng: StdRng::seed_from_u64(seed),
            step: 0,
            journal: Vec::new(),
            counts: BTreeMap::new(),
            names: Vec::new(),
            answers: Vec::new(),
            post: Vec::new(),
            rooms_rest_at: Instant::now(),
            version: bot.site().version(),
            bystander: bot.site().ask_for_session(&[]).token(),
            bot,
            operator,
            clock,
            ahead,
            seed,
            metrics,
        };
        (0..IN_TELEGRAM + GUESTS).for_each(|number| _ = world.newcomer(number < IN_TELEGRAM));
        world
    }

    pub fn note(&mut self, what: Arguments) {
        self.journal.push(what.to_string());
    }

    pub fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    /// By the server's clock, in seconds since 1970.
    pub fn now(&self) -> u64 {
        UNIX_EPOCH.elapsed().unwrap().as_secs() + self.ahead
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.rng.random_ratio(1, times)
    }

    pub fn pick<T: Clone>(&mut self, among: &[T]) -> Option<T> {
        among.choose(&mut self.rng).cloned()
    }

    /// A place in a list of this length, most often one of the last.
    pub fn pick_recent(&mut self, length: usize) -> Option<usize> {
        let from = if self.one_in(4) { 0 } else { length.saturating_sub(2) };
        self.pick(&Vec::from_iter(from..length))
    }

    /// Those who are not gone.
    pub fn everyone(&self) -> Vec<Who> {
        (0..self.people.len()).filter(|who| !self.people[*who].is_gone).collect()
    }

    pub fn anyone(&mut self) -> Who {
        self.pick(&self.everyone()).expect("whoever goes is replaced")
    }

    pub fn one_of(&mut self, among: &[Who]) -> Option<Who> {
        self.pick(&Vec::from_iter(among.iter().copied().filter(|who| !self.people[*who].is_gone)))
    }

    pub fn one_in_telegram(&mut self) -> Option<Who> {
        let all = self.everyone().into_iter().filter(|who| self.people[*who].in_telegram());
        self.pick(&Vec::from_iter(all))
    }

    pub fn new_name(&mut self, kind: &str) -> String {
        let name = format!("{kind}{}q", self.names.len());
        self.names.push(name.clone());
        name
    }

    pub fn newcomer(&mut self, in_telegram: bool) -> Who {
        let name = self.new_name(if in_telegram { "Tele" } else { "Guest" });
        let (mut person, who) =
            (Person { name: name.clone(), ..Person::default() }, self.people.len());
        match in_telegram {
            true => person.chat = Some(self.bot.private(&name)),
            false => person.token = self.bot.site().ask_for_session(&[]).token(),
        }
        self.people.push(person);
        match in_telegram {
            true => _ = self.say(who, "/start"),
            false => _ = self.command(who, json!({ "type": "rename", "name": name })),
        }
        who
    }

    /// From now on they may all be told one another's names.
    pub fn introduce(&mut self, all: &[Who]) {
        all.iter().for_each(|who| self.people[*who].knows.extend(all));
    }

    /// For when a seat of this name goes to another device.
    pub fn move_name(&mut self, name: &Value) {
        let name = name.as_str().expect("a name");
        self.people.iter_mut().for_each(|one| one.has_moved |= name.contains(&one.name));
    }

    pub fn note_answer(&mut self, by: Who, sum: &str, place: &str) {
        self.answers.push(Answer { by, outline: outline(sum), place: place.to_owned() });
    }

    /// A new socket, from the person's own address. It has not waited for its welcome.
    pub fn open(&self, who: Who) -> Tab {
        let (person, site) = (&self.people[who], self.bot.site());
        let token = person.chat.as_ref().map_or(person.token.clone(), |chat| {
            let launch = format!("tma {}", init_data_at(&chat.user, TOKEN, self.now()));
            site.ask_for_session(&[("authorization", &launch)]).token()
        });
        Tab::new(self.greet(&token, &format!("198.18.{}.{}", who / 200, who % 200 + 1)))
    }

    /// Keeps what it was sent for the checks.
    pub fn close(&mut self, who: Who, mut tab: Tab) {
        self.post.extend(tab.new_frames().into_iter().map(|frame| (who, Post::Frame(frame))));
        if tab.room.is_some() {
            self.disturb_rooms();
        }
    }

    pub fn disturb_rooms(&mut self) {
        self.rooms_rest_at = Instant::now() + Duration::from_secs(15);
    }

    /// The place of one of their open tabs, which may be a new one.
    pub fn tab(&mut self, who: Who) -> usize {
        let place = self.rng.random_range(0..MOST_TABS).min(self.people[who].tabs.len());
        if place == self.people[who].tabs.len() {
            let tab = self.open(who);
            self.people[who].tabs.push(tab);
        }
        place
    }

    /// What a fresh screen gets for each of these reads, refusals too.
    pub fn read_all(&mut self, who: Who, requests: &[Value]) -> Vec<Value> {
        let tab = self.open(who);
        let answers = tab.screen.replies_to(requests);
        self.close(who, tab);
        answers
    }

    /// `None` if it is refused.
    pub fn read(&mut self, who: Who, request: Value) -> Option<Value> {
        self.read_all(who, &[request]).pop().filter(|answer| answer["type"] != "notice")
    }

    /// The rows of the file that this read offers, the heading first.
    pub fn download(&mut self, who: Who, request: Value) -> Option<Vec<Vec<String>>> {
        let file = self.read(who, request)?;
        let (_, id) = file["url"].as_str()?.rsplit_once('/')?;
        let body = self.bot.site().get(&format!("/api/files/{id}")).body;
        Some(self.open_file(who, body))
    }

    pub fn open_file(&mut self, who: Who, body: String) -> Vec<Vec<String>> {
        let mut file = csv::ReaderBuilder::new().has_headers(false).from_reader(body.as_bytes());
        let rows = file.records().map(|row| row.unwrap().iter().map(String::from).collect());
        let rows = rows.collect();
        self.post.push((who, Post::Shared(body)));
        rows
    }

    /// Sends it from one of their tabs, and at times again, as a double tap or a cut would. So of
    /// the answer only `made` is sure to be there. `None` if it is refused.
    pub fn command(&mut self, who: Who, request: Value) -> Option<Value> {
        let (id, place) = (new_id(), self.tab(who));
        self.note(format_args!("{} asks {request}", self.people[who].name.clone()));
        self.count("commands");
        let place = if self.one_in(12) {
            self.note(format_args!("  and is cut off before the answer"));
            let tab = self.people[who].tabs.remove(place);
            tab.screen.send_as(&id, request.clone());
            self.close(who, tab);
            self.tab(who)
        } else {
            place
        };
        let answer = self.send(who, place, &id, &request);
        if answer["type"] == "notice" {
            self.note(format_args!("  refused: {}", answer["key"]));
            self.count("refusals");
            assert_ne!(answer["key"], "request-failed");
            return None;
        }
        if self.one_in(6) {
            self.note(format_args!("  and asks it again"));
            if self.one_in(12) {
                self.restart();
            }
            let place = self.tab(who);
            // So that signing in is not taken for the command's doing.
            self.people[who].tabs[place].screen.get("games", "games");
            checks::changes_no_record(self, "a repeated command", |world| {
                let again = world.send(who, place, &id, &request);
                assert_eq!(again["made"], answer["made"], "a repeated command made something else");
            });
        }
        Some(answer)
    }

    /// As [`World::command`], but only once, for one whose answer has a secret or closes the socket.
    pub fn command_once(&mut self, who: Who, request: Value) -> Option<Value> {
        self.note(format_args!("{} asks {request}", self.people[who].name.clone()));
        let tab = self.open(who);
        let answer = tab.screen.reply_as(&new_id(), request);
        self.close(who, tab);
        answer.filter(|answer| answer["type"] != "notice")
    }

    /// Returns what the bot then sends to their private chat.
    pub fn say(&mut self, who: Who, text: &str) -> Vec<Message> {
        let chat = self.people[who].chat.clone().expect("one who is in Telegram");
        self.write(&chat, None, text);
        self.new_messages(who)
    }

    /// As [`World::say`], for what is always answered, though perhaps away from the writer. Returns
    /// the answer.
    pub fn ask(&mut self, who: Who, text: &str) -> Message {
        self.new_messages(who);
        let chat = self.people[who].chat.clone().expect("one who is in Telegram");
        self.write(&chat, None, text);
        self.await_reply(who, &chat)
    }

    /// As [`World::ask`], but it is never delivered again.
    pub fn ask_once(&mut self, who: Who, text: &str) -> Message {
        self.new_messages(who);
        let chat = self.people[who].chat.clone().expect("one who is in Telegram");
        self.note(format_args!("{} writes {text:?}", chat.user.first_name));
        chat.say(text);
        self.await_reply(who, &chat)
    }

    /// In any chat. At times Telegram delivers it twice.
    pub fn write(&mut self, player: &Player, reply_to: Option<&Message>, text: &str) {
        self.note(format_args!("{} writes {text:?} in {}", player.user.first_name, player.id()));
        self.count("messages");
        let before = player.bot_messages().len();
        let sent = reply_to.map_or_else(|| player.say(text), |hand| player.reply(hand, text));
        // A group's command may wait for a look-up of rights, which settling does not see.
        if player.id() != player.user.id && text.starts_with('/') {
            self.bot.wait_until("a reply to a command", || player.bot_messages().len() > before);
        }
        if self.one_in(8) {
            self.note(format_args!("  and it is delivered again"));
            checks::changes_no_record(self, "a repeated message", |world| {
                world.bot.redeliver_with_new_id(sent.update());
            });
        }
        self.settle();
    }

    /// Taps a button in their private chat, if the message has it, and returns the message as it
    /// then stands.
    pub fn tap(&mut self, who: Who, message: &Message, label: &str) -> Option<Message> {
        self.press(who, message, message.button(label)?.data.as_ref()?);
        Some(self.people[who].chat.as_ref()?.current(message))
    }

    /// Sends a button's data from a message of their private chat, and returns the toast.
    pub fn press(&mut self, who: Who, message: &Message, data: &str) -> String {
        let chat = self.people[who].chat.clone().expect("one who is in Telegram");
        self.press_as(&chat, message, data)
    }

    /// In any chat.
    pub fn press_as(&mut self, player: &Player, message: &Message, data: &str) -> String {
        self.note(format_args!("{} taps {data} in {}", player.user.first_name, player.id()));
        self.count("taps");
        let toast = player.press(message, data).toast();
        self.settle();
        toast.text
    }

    pub fn new_messages(&mut self, who: Who) -> Vec<Message> {
        let messages = self.people[who].chat.as_ref().map(|chat| chat.drain()).unwrap_or_default();
        messages.iter().for_each(|message| self.receive(who, message));
        messages
    }

    /// Waits until the bot has heard all, sent all that follows from it, and noted that it has.
    pub fn settle(&mut self) {
        let bystander = self.greet(&self.bystander, "198.19.0.1");
        let is_idle = || self.metrics.get("/metrics").body.contains("\nmake24_outbox_depth 0\n");
        loop {
            let calls = self.bot.call_count("sendMessage") + self.bot.call_count("editMessageText");
            self.bot.wait_until_heard();
            self.bot.wait_until("an empty outbox", is_idle);
            bystander.get("active", "done");
            let after = self.bot.call_count("sendMessage") + self.bot.call_count("editMessageText");
            if is_idle() && after == calls {
                return;
            }
        }
    }

    /// By `kill -9`. Each tab that watched something comes back to it, as the page does.
    pub fn restart(&mut self) {
        self.settle();
        self.note(format_args!("the server is killed, and starts again"));
        self.count("restarts");
        let mut watching = Vec::new();
        for who in self.everyone() {
            self.new_messages(who);
            self.people[who].dealt.clear();
            for tab in std::mem::take(&mut self.people[who].tabs) {
                watching.extend(tab.watch.clone().map(|(_, request)| (who, request)));
                self.close(who, tab);
            }
        }
        self.bot.restart();
        self.version = self.bot.site().version();
        self.disturb_rooms();
        for (who, request) in watching {
            let mut tab = self.open(who);
            // A command that is yet to be repeated may have signed them out. The checks find any other.
            if tab.screen.reply_as(&new_id(), json!({ "type": "games" })).is_none() {
                continue;
            }
            tab.watch = Some((tab.screen.watch(request.clone()), request));
            self.people[who].tabs.push(tab);
        }
        self.settle();
    }

    /// They are replaced, so that the world keeps its size.
    pub fn see_off(&mut self, who: Who) {
        for tab in std::mem::take(&mut self.people[who].tabs) {
            if !self.people[who].in_telegram() {
                tab.screen.next("refused");
            }
            self.close(who, tab);
        }
        self.people[who].is_gone = true;
        if self.everyone().len() < IN_TELEGRAM + GUESTS || self.people[who].in_telegram() {
            self.newcomer(self.people[who].in_telegram());
        }
    }

    fn await_reply(&mut self, who: Who, chat: &Player) -> Message {
        let first = chat.next();
        self.receive(who, &first);
        self.new_messages(who).pop().unwrap_or(first)
    }

    fn receive(&mut self, who: Who, message: &Message) {
        self.people[who].dealt.extend(message.text.lines().map(row_of));
        // A workbook is not text.
        let file = message.document.clone().and_then(|file| String::from_utf8(file.bytes).ok());
        self.post.extend(file.map(|file| (who, Post::Shared(file))));
    }

    fn send(&mut self, who: Who, place: usize, id: &str, request: &Value) -> Value {
        let person = &mut self.people[who];
        let screen = &person.tabs[place].screen;
        let answer = screen.reply_as(id, request.clone()).expect("the socket stays open");
        let game = screen.view("game");
        if game["cards"].is_array() && super::features::deals(request) {
            person.dealt.insert(row_on_page(&game));
        }
        answer
    }

    fn greet(&self, token: &str, address: &str) -> Screen {
        let screen = Screen::connect(self.bot.site(), &[("x-forwarded-for", address)]);
        let screen = screen.expect("a socket");
        screen.send(
            json!({ "type": "hello", "token": token, "version": self.version, "language": "en" }),
        );
        screen
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let last = &self.journal[self.journal.len().saturating_sub(60)..];
            eprintln!("── the last steps ──\n{}", last.join("\n"));
            eprintln!("MAKE24_TEST_SEED={} MAKE24_TEST_STEPS={}", self.seed, self.step + 1);
        }
    }
}
