//! What must hold after each step.
//!
//! 1. Nobody has been sent a name, an answer, a mark or a solution that is withheld from them.
//! 2. A clock runs only on a hand that was shown to its player, in a room too.
//! 3. A read, on a screen or in a chat, has changed no record, and a repeated command nothing more.
//! 4. Every watching screen holds the view that a fresh one would get.
//! 5. A number is the same in the chat, on the page and in the file.

use std::collections::BTreeSet;
use std::time::{Duration, Instant, UNIX_EPOCH};

use serde_json::{Value, json};

use super::features::ALL;
use super::person::{Person, Post, Values, Who};
use super::records::Snapshot;
use super::sums::{as_hand, is_the_server_s_own, outline, row_on_page, standard, sums_in};
use super::upsets::{any_chat_read, any_read};
use super::world::World;
use crate::support::timeless;

/// How long a watch may lag behind.
pub const LAG: Duration = Duration::from_secs(10);

/// What one person may not be sent.
#[derive(Clone, Default)]
pub struct Withheld {
    pub names: BTreeSet<String>,
    pub solutions: BTreeSet<Values>,
    /// Those that `id` names, for the views that have a `class`, with the kinds of view.
    pub views: BTreeSet<(String, &'static str)>,
    /// Places in the world's list of answers.
    pub answers: BTreeSet<usize>,
    /// The names of pupils whose marks they may not see, even where they may see the name.
    pub marks: BTreeSet<String>,
}

impl Withheld {
    pub fn allow_name(&mut self, person: &Person) {
        if person.has_a_name() {
            self.names.remove(&person.name);
        }
    }

    pub fn allow_answers(&mut self, world: &World, is_allowed: impl Fn(Who, &str) -> bool) {
        self.answers.retain(|at| !is_allowed(world.answers[*at].by, &world.answers[*at].place));
    }
}

/// For each person.
pub fn all_withheld(world: &World) -> Vec<Withheld> {
    let of = |who: Who| {
        let mut withheld =
            Withheld { names: world.names.iter().cloned().collect(), ..Withheld::default() };
        withheld.names.remove(&world.people[who].name);
        world.people[who].knows.iter().for_each(|one| withheld.allow_name(&world.people[*one]));
        withheld.answers.extend((0..world.answers.len()).filter(|at| world.answers[*at].by != who));
        ALL.iter().for_each(|feature| (feature.withholds)(world, who, &mut withheld));
        withheld
    };
    (0..world.people.len()).map(of).collect()
}

/// How things stood when a step began.
pub struct Before {
    withheld: Vec<Withheld>,
    /// How many there were.
    answers: usize,
}

impl Before {
    pub fn of(world: &World) -> Self {
        Self { withheld: all_withheld(world), answers: world.answers.len() }
    }

    /// What was withheld both then and `now`. A name or an answer that is new was withheld from all.
    fn throughout(&self, who: Who, now: &Withheld) -> Withheld {
        let (then, mut both) = (self.withheld.get(who).unwrap_or(now), now.clone());
        let is_new = |name: &String| self.withheld.iter().all(|one| !one.names.contains(name));
        both.names.retain(|name| then.names.contains(name) || is_new(name));
        both.marks.retain(|name| then.marks.contains(name) || is_new(name));
        both.answers.retain(|at| then.answers.contains(at) || *at >= self.answers);
        both.solutions.retain(|hand| then.solutions.contains(hand));
        both.views.retain(|view| then.views.contains(view));
        both
    }
}

pub fn after_a_step(world: &mut World, before: &Before) {
    world.settle();
    let now = all_withheld(world);
    nothing_is_leaked(world, &now, Some(before));
    let mut reads = Vec::new();
    for _ in 0..4 {
        let who = world.anyone();
        reads.extend(any_read(world, who).map(|request| (who, request)));
    }
    let in_chat = world.one_in_telegram().zip(any_chat_read(world));
    // Any message notes that its writer is in the chat, and not at the table.
    in_chat.inspect(|(who, _)| _ = world.ask_once(*who, "/hello"));
    changes_no_record(world, "a read", |world| {
        if let Some((who, command)) = in_chat {
            world.ask_once(who, command);
        }
        for who in world.everyone() {
            let own = reads.iter().filter(|read| read.0 == who).map(|read| read.1.clone());
            let game = screens_are_fresh(world, who, own.collect());
            a_clock_runs_only_on_a_shown_hand(world, who, &game);
        }
    });
    ALL.iter().for_each(|feature| _ = (feature.compare)(world));
    nothing_is_leaked(world, &now, None);
}

/// Asserts that `act` changes no record. If the server may have done so by itself, it is tried again.
pub fn changes_no_record(world: &mut World, what: &'static str, mut act: impl FnMut(&mut World)) {
    let data = world.bot.data_dir();
    for tries_left in (0..4).rev() {
        world.settle();
        let (before, began) = (Snapshot::of(&data), UNIX_EPOCH.elapsed().unwrap().as_secs());
        act(world);
        world.settle();
        let (after, ended) = (Snapshot::of(&data), UNIX_EPOCH.elapsed().unwrap().as_secs());
        let Some(changes) = before.changes_to(&after) else { continue };
        let had_upkeep = (began - 2) / 60 != ended / 60;
        let has_lost_someone = Instant::now() < world.rooms_rest_at
            && changes.iter().any(|record| record.contains(r#""room""#));
        // No front shows that a chore is left, or that a message is still being worded.
        let was_under_way = |record: &String| {
            record.starts_with(r#"- {"kind":"chore""#) || record.starts_with(r#"- {"kind":"owed""#)
        };
        let had_work_left = changes.iter().any(was_under_way);
        if changes.is_empty() {
            return world.count(what);
        }
        let is_excused = tries_left > 0 && (had_upkeep || has_lost_someone || had_work_left);
        assert!(is_excused, "{what} has changed records:\n{}", changes.join("\n"));
    }
    panic!("the data folder could not be copied");
}

/// Also sends `reads`. Returns their game.
fn screens_are_fresh(world: &mut World, who: Who, reads: Vec<Value>) -> Value {
    let (deadline, game) = (Instant::now() + LAG, json!({ "type": "game" }));
    let mut watches = Vec::new();
    for (place, tab) in world.people[who].tabs.iter().enumerate() {
        let of_game = tab.screen.is_watching("game").then(|| ("game".to_owned(), game.clone()));
        watches.extend(of_game.into_iter().chain(tab.watch.clone()).map(|watch| (place, watch)));
    }
    let watched = watches.iter().map(|(_, (_, request))| request.clone());
    let mut requests = Vec::from_iter([game.clone()].into_iter().chain(watched).chain(reads));
    let mut seen = BTreeSet::new();
    requests.retain(|request| seen.insert(request.to_string()));
    loop {
        let mut fresh = world.read_all(who, &requests);
        assert!(fresh.iter().all(|view| view["key"] != "request-failed"), "{requests:?} {fresh:?}");
        let stale = watches.iter().find_map(|(place, (id, request))| {
            let screen = &world.people[who].tabs[*place].screen;
            screen.drain();
            let fresh = &fresh[requests.iter().position(|one| one == request)?];
            let (held, fresh) = (timeless(screen.view(id)), timeless(fresh.clone()));
            (held != fresh).then(|| format!("of {request} holds\n{held}\nand not\n{fresh}"))
        });
        let Some(stale) = stale else {
            watches.iter().for_each(|_| world.count("watches"));
            return fresh.swap_remove(0);
        };
        assert!(Instant::now() < deadline, "{}'s watch {stale}", world.people[who].name);
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn a_clock_runs_only_on_a_shown_hand(world: &mut World, who: Who, game: &Value) {
    if game["type"] != "hand" || game["ms_left"].is_null() {
        return;
    }
    world.count("clocks");
    world.new_messages(who);
    let name = world.people[who].name.clone();
    if game["cards"].is_array() {
        let was_shown = world.people[who].dealt.contains(&row_on_page(game));
        assert!(was_shown, "a clock runs on a hand that {name} was not shown: {game}");
    } else {
        std::thread::sleep(Duration::from_millis(3));
        let later = world.read(who, json!({ "type": "game" })).expect("a game");
        assert_eq!(later["ms_left"], game["ms_left"], "a clock runs on {name}'s hidden hand");
    }
}

/// What was sent during a step may go by how things stood `before` it.
fn nothing_is_leaked(world: &mut World, now: &[Withheld], before: Option<&Before>) {
    world.everyone().into_iter().for_each(|who| _ = world.new_messages(who));
    let mut post = std::mem::take(&mut world.post);
    for (who, person) in world.people.iter_mut().enumerate() {
        let frames = person.tabs.iter_mut().flat_map(|tab| tab.new_frames());
        post.extend(frames.map(|frame| (who, Post::Frame(frame))));
        let transcript = person.chat.as_ref().map(|chat| chat.transcript()).unwrap_or_default();
        let checked = std::mem::replace(&mut person.checked, transcript.len());
        post.push((who, Post::Text(without_taps(&transcript[checked..]))));
    }
    let all = Vec::from_iter(now.iter().enumerate().map(|(who, now)| match before {
        Some(before) => before.throughout(who, now),
        None => now.clone(),
    }));
    for (who, sent) in post {
        let withheld = &all[who];
        let (text, leak) = match sent {
            Post::Frame(frame) => {
                (frame.to_string(), leak_in(world, who, withheld, &frame, &frame))
            }
            Post::Text(text) => {
                // Their own answers are quoted, and so are those of another account of theirs.
                let is_quoted = |sum: &str, hand: Values| {
                    world.people[who].solved.contains(&hand[..])
                        || authors_of(world, sum).any(|at| !withheld.answers.contains(&at))
                };
                let leak = solution_in(&text, withheld, is_quoted).or(mark_in(&text, withheld));
                (text, leak)
            }
            Post::Shared(text) => {
                let leak = mark_in(&text, withheld);
                (text, leak)
            }
        };
        let name = withheld.names.iter().find(|name| text.contains(*name));
        let name = name.map(|name| format!("the name {name}"));
        if let Some(leak) = leak.or(name).or_else(|| answer_in(world, &text, withheld)) {
            panic!("{} was sent {leak}, in:\n{text}", world.people[who].name);
        }
    }
}

/// A tap is noted with the label of its button, which may be long out of date.
pub fn without_taps(transcript: &str) -> String {
    Vec::from_iter(transcript.lines().filter(|line| !line.contains(" (taps "))).join("\n")
}

/// The places of this sum in the world's list of answers.
fn authors_of(world: &World, sum: &str) -> impl Iterator<Item = usize> {
    let sum = outline(sum);
    (0..world.answers.len()).filter(move |at| world.answers[*at].outline == sum)
}

/// A sum that only others have written.
fn answer_in(world: &mut World, text: &str, withheld: &Withheld) -> Option<String> {
    for (sum, values) in sums_in(text) {
        let authors = Vec::from_iter(authors_of(world, sum));
        if authors.iter().any(|at| !withheld.answers.contains(at)) {
            world.count("answers recognised");
        } else if let Some(at) = authors.first().filter(|_| !is_the_server_s_own(sum, values)) {
            return Some(format!("{}'s answer {sum}", world.people[world.answers[*at].by].name));
        }
    }
    None
}

/// A line that has such a pupil's name with a status or a score, or that heads their own page.
fn mark_in(text: &str, withheld: &Withheld) -> Option<String> {
    let signs =
        ["to do", "missing", "started", "done", "late", "as a team", "erased", "absent", "👤"];
    let is_score = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1] == b'/';
    text.lines().find_map(|line| {
        let name = withheld.marks.iter().find(|name| line.contains(*name))?;
        (signs.iter().any(|sign| line.contains(sign)) || line.as_bytes().windows(2).any(is_score))
            .then(|| format!("a mark of {name}'s"))
    })
}

/// Looks through `part`, which lies in `view`.
fn leak_in(
    world: &World,
    who: Who,
    withheld: &Withheld,
    view: &Value,
    part: &Value,
) -> Option<String> {
    let view = if part["class"]["id"].is_string() { part } else { view };
    let class = part["class"]["id"].as_str().or(part["class"].as_str());
    let hand = || serde_json::from_value::<Vec<i64>>(part["values"].clone()).ok();
    let is_withheld = |(id, kind): &(String, &str)| class == Some(id) && part["type"] == *kind;
    if withheld.views.iter().any(is_withheld) {
        return Some(format!("a class's {}", part["type"]));
    }
    // Whether they may see a class's answers is decided for the view, and a row's are all its accounts'.
    if part["answer"].is_string()
        && !view["class"]["id"].is_string()
        && part["values"].is_array()
        && !world.people[who].solved.contains(&hand()?)
        && view["mode"] != "work"
    {
        return Some(format!("another's answer, {}", part["answer"]));
    }
    if part["hint"].is_string()
        && standard(part).is_some_and(|hand| withheld.solutions.contains(&hand.sorted()))
    {
        return Some("a hint to a hand that is held".to_owned());
    }
    let own = part["sum"].as_str().and_then(|sum| solution_in(sum, withheld, |_, _| false));
    let items = part.as_array().into_iter().flatten();
    let mut inner = items.chain(part.as_object().into_iter().flat_map(|fields| fields.values()));
    own.or_else(|| inner.find_map(|part| leak_in(world, who, withheld, view, part)))
}

fn solution_in(
    text: &str,
    withheld: &Withheld,
    is_quoted: impl Fn(&str, Values) -> bool,
) -> Option<String> {
    let mut sums = text.split(|c: char| !c.is_ascii_digit() && !" +−×÷()".contains(c));
    sums.find_map(|sum| {
        let (sum, values) = sums_in(sum).find(|one| withheld.solutions.contains(&one.1))?;
        let is_right = make24::check(as_hand(values)?, sum) == make24::Verdict::Right;
        (is_right && !is_quoted(sum, values)).then(|| format!("the solution {sum}, which is held"))
    })
}
