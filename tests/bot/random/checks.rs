//! What must hold after each step.
//!
//! 1. Nobody has been sent a name, an answer, a mark or a solution that is withheld from them.
//! 2. A clock runs only on a hand that was shown to its player.
//! 3. A read has changed no record, and a repeated command nothing more.
//! 4. Every watching screen holds the view that a fresh one would get.
//! 5. A number is the same in the chat, on the page and in the file.

use std::collections::BTreeSet;
use std::time::{Duration, Instant, UNIX_EPOCH};

use serde_json::{Value, json};

use super::features::ALL;
use super::person::{Post, Values, Who};
use super::records::Snapshot;
use super::upsets::any_read;
use super::world::World;
use crate::support::{Hand, timeless};

/// How long a watch may lag behind.
const LAG: Duration = Duration::from_secs(10);

/// What one person may not be sent.
#[derive(Clone, Default)]
pub struct Withheld {
    pub names: BTreeSet<String>,
    pub solutions: BTreeSet<Values>,
    /// Those that `id` names, for the views that have a `class`, with the kinds of view.
    pub views: BTreeSet<(String, &'static str)>,
}

/// For each person.
pub fn all_withheld(world: &World) -> Vec<Withheld> {
    let of = |who: Who| {
        let mut withheld =
            Withheld { names: world.names.iter().cloned().collect(), ..Withheld::default() };
        let known = world.people[who].knows.iter().filter(|one| !world.people[**one].is_erased);
        known.chain([&who]).for_each(|one| _ = withheld.names.remove(&world.people[*one].name));
        ALL.iter().for_each(|feature| (feature.withholds)(world, who, &mut withheld));
        withheld
    };
    (0..world.people.len()).map(of).collect()
}

/// `before` is what was withheld when the step began.
pub fn after_a_step(world: &mut World, before: &[Withheld]) {
    world.settle();
    let now = all_withheld(world);
    nothing_is_leaked(world, &now, Some(before));
    let mut reads = Vec::new();
    for _ in 0..4 {
        let who = world.anyone();
        reads.extend(any_read(world, who).map(|request| (who, request)));
    }
    changes_no_record(world, "a read", |world| {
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
        if changes.is_empty() {
            return world.count(what);
        }
        let is_excused = tries_left > 0 && (had_upkeep || has_lost_someone);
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
        let was_shown = world.people[who].dealt.contains(&Hand::shown(game));
        assert!(was_shown, "a clock runs on a hand that {name} was not shown: {game}");
    } else {
        std::thread::sleep(Duration::from_millis(3));
        let later = world.read(who, json!({ "type": "game" })).expect("a game");
        assert_eq!(later["ms_left"], game["ms_left"], "a clock runs on {name}'s hidden hand");
    }
}

/// What was sent during a step may go by how things stood `before` it.
fn nothing_is_leaked(world: &mut World, now: &[Withheld], before: Option<&[Withheld]>) {
    let mut post = std::mem::take(&mut world.post);
    for (who, person) in world.people.iter_mut().enumerate() {
        let frames = person.tabs.iter_mut().flat_map(|tab| tab.new_frames());
        post.extend(frames.map(|frame| (who, Post::Frame(frame))));
        let transcript = person.chat.as_ref().map(|chat| chat.transcript()).unwrap_or_default();
        let checked = std::mem::replace(&mut person.checked, transcript.len());
        post.push((who, Post::Text(transcript[checked..].to_owned())));
    }
    for (who, sent) in post {
        let mut withheld = now[who].clone();
        if let Some(before) = before {
            let Withheld { names, solutions, views } = before.get(who).unwrap_or(&now[who]);
            // A name that is new was withheld from all.
            let is_new = |name: &String| before.iter().all(|one| !one.names.contains(name));
            withheld.names.retain(|name| names.contains(name) || is_new(name));
            withheld.solutions.retain(|hand| solutions.contains(hand));
            withheld.views.retain(|view| views.contains(view));
        }
        let (text, leak) = match &sent {
            Post::Frame(frame) => (frame.to_string(), leak_in(world, who, &withheld, frame, frame)),
            Post::Text(text) => {
                // Their own answers are quoted.
                withheld.solutions.retain(|hand| !world.people[who].solved.contains(hand));
                (text.clone(), solution_in(text, &withheld))
            }
        };
        let name = withheld.names.iter().find(|name| text.contains(*name));
        if let Some(leak) = leak.or(name.map(|name| format!("the name {name}"))) {
            panic!("{} was sent {leak}, in:\n{text}", world.people[who].name);
        }
    }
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
    let hand = || serde_json::from_value::<Values>(part["values"].clone()).ok();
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
        && part["cards"].is_array()
        && withheld.solutions.contains(&Hand::shown(part).sorted())
    {
        return Some("a hint to a hand that is held".to_owned());
    }
    let own = part["sum"].as_str().and_then(|sum| solution_in(sum, withheld));
    let items = part.as_array().into_iter().flatten();
    let mut inner = items.chain(part.as_object().into_iter().flat_map(|fields| fields.values()));
    own.or_else(|| inner.find_map(|part| leak_in(world, who, withheld, view, part)))
}

fn solution_in(text: &str, withheld: &Withheld) -> Option<String> {
    let mut sums = text.split(|c: char| !c.is_ascii_digit() && !" +−×÷()".contains(c));
    sums.find_map(|sum| {
        let numbers = sum.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
        let mut values: Values = Vec::from_iter(numbers).try_into().ok()?;
        values.sort_unstable();
        let cards = withheld.solutions.get(&values)?.map(|value| value.to_string()).join(" ");
        let is_right = make24::check(cards.parse().ok()?, sum) == make24::Verdict::Right;
        is_right.then(|| format!("the solution {}, which is held", sum.trim()))
    })
}
