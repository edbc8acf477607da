//! A player's own games, in the chat and at the table.

use rand::Rng;
use serde_json::{Value, json};

use super::super::person::Who;
use super::super::sums::{standard, values_of};
use super::super::world::{ROUND_SECONDS, World};
use super::{Feature, NOTHING, plain};
use crate::support::{Hand, Message, Puzzle, answer_to, move_on};

pub const FEATURE: Feature = Feature {
    actions: &[
        (7, "someone starts a game", start),
        (10, "someone plays on", |world| {
            let who = world.anyone();
            play_on(world, who, 5)
        }),
        (1, "a hand runs out", run_out),
    ],
    reads: |_, _| plain(&["games", "news"]),
    // Keys could add up to an answer.
    avoids: |data| data.starts_with("key:"),
    compare,
    ..NOTHING
};

pub fn game(world: &mut World, who: Who) -> Option<Value> {
    world.read(who, json!({ "type": "game" })).filter(|game| game["type"] == "hand")
}

/// Gives up if they still have a game after that.
pub fn stop(world: &mut World, who: Who) -> Option<()> {
    if let Some(hand) = game(world, who) {
        world.command(who, move_on(&hand, "stop"));
    }
    game(world, who).is_none().then_some(())
}

/// Returns the sum, for the caller to send.
pub fn solve(world: &mut World, who: Who, hand: &Value, place: &str) -> String {
    let sum = standard(hand).map_or_else(|| Puzzle::at_table(hand).answer(), |hand| hand.answer());
    world.people[who].solved.insert(values_of(hand));
    world.note_answer(who, &sum, place);
    sum
}

/// The same for a wrong one, where the hand is a standard one.
pub fn miss(world: &mut World, who: Who, hand: &Value, place: &str) -> String {
    let Some(sum) = standard(hand).map(|hand| hand.wrong_answer()) else {
        return solve(world, who, hand, place);
    };
    world.note_answer(who, &sum, place);
    sum
}

/// Most often, so that another game can begin.
pub fn make_way(world: &mut World, who: Who) {
    if let Some(hand) = game(world, who).filter(|_| !world.one_in(5)) {
        world.command(who, move_on(&hand, "stop"));
    }
}

fn start(world: &mut World) -> Option<()> {
    let who = world.anyone();
    let kinds = [("run", "/deal"), ("run", "/deal"), ("rush", "/rush"), ("practice", "/practice")];
    let (kind, command) = world.pick(&kinds)?;
    make_way(world, who);
    match world.people[who].in_telegram() && world.one_in(2) {
        true => _ = world.say(who, command),
        false => _ = world.command(who, json!({ "type": kind }))?,
    }
    play_on(world, who, 4)
}

/// Makes up to so many moves in whatever game they have, each in the chat or at the table.
pub fn play_on(world: &mut World, who: Who, most: u32) -> Option<()> {
    for _ in 0..world.rng.random_range(most / 2..=most) {
        let hand = game(world, who)?;
        world.known.player = Some(who);
        if !hand["cards"].is_array() {
            world.command(who, move_on(&hand, "next"));
            continue;
        }
        let in_chat = world.people[who].in_telegram() && world.one_in(3);
        let place = hand["set"].as_str().unwrap_or_default();
        let sum = match world.rng.random_range(0..12) {
            0..7 => solve(world, who, &hand, place),
            7 => miss(world, who, &hand, place),
            other => {
                let action = ["hint", "skip", "skip", "stop"][other - 8];
                match in_chat {
                    true => _ = world.say(who, &format!("/{action}")),
                    false => _ = world.command(who, move_on(&hand, action)),
                }
                continue;
            }
        };
        match in_chat {
            true => _ = world.say(who, &sum),
            false => _ = world.command(who, answer_to(&hand, &sum)),
        }
    }
    Some(())
}

/// For this one game, the server has a clock of a second.
fn run_out(world: &mut World) -> Option<()> {
    let who = world.anyone();
    game(world, who).is_none().then_some(())?;
    let start_with = |world: &mut World, seconds: u32| {
        world.bot.reconfigure(|launch| launch.env("MAKE24_ROUND_SECONDS", seconds));
        world.restart();
    };
    start_with(world, 1);
    let tab = world.open(who);
    let waiting = tab.screen.run_out(&tab.screen.get("run", "hand"));
    assert!(
        waiting["hand"] == 2 && waiting["cards"].is_null(),
        "an unseen hand is open: {waiting}"
    );
    tab.screen.ask(move_on(&waiting, "stop"), "result");
    world.close(who, tab);
    start_with(world, ROUND_SECONDS);
    Some(())
}

fn compare(world: &mut World) -> Option<()> {
    let who = world.known.player.filter(|who| !world.people[*who].is_gone)?;
    let chat = world.people[who].chat.clone()?;
    // A life that a wrong answer costs is not taken off the hand's own message.
    let game = game(world, who).filter(|game| game["strict"] == false)?;
    (game["in_chat"] == true && game["mode"] == "run").then_some(())?;
    // A hand that was dealt at the table is not sent again when a move brings it to the chat.
    let hand = standard(&game)?;
    let is_open = |message: &Message| Hand::find(&message.text) == Some(hand);
    let message = chat.bot_messages().into_iter().rfind(is_open)?;
    let in_chat =
        json!([message.number_after("Hand"), message.lives(), message.number_before("points")]);
    assert_eq!(in_chat, json!([game["hand"], game["lives"]["left"], game["points"]]), "{message}");
    world.count("hands compared");
    Some(())
}
